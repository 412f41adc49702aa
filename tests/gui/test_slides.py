"""Texts and pictures on the board, and on paper."""

import re
from dataclasses import replace
from itertools import combinations
from unittest.mock import patch

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QSize
from pytest import approx

from lrviz.data.notation import NOTATIONS, USUAL
from lrviz.explain.latex import MOST_CHARACTERS
from lrviz.gui.drawing import board_lines
from lrviz.gui.storage.figures import figure_image, figure_pdf, image_of
from lrviz.gui.storage.gif_export import pixels_of
from lrviz.gui.storage.lesson_pdf import LessonPdf, chapter_numbers, played
from lrviz.gui.style.theme import THEMES, Look
from lrviz.gui.views.board import Board
from lrviz.state.board import MOST_PICTURES, BoardLine
from lrviz.state.document import Document
from lrviz.state.slide import Slide
from lrviz.state.snapshot import Snapshot
from tests.examples import scene_of
from tests.pictures import BLUE, RED, flag, png_that_claims, saved


def text(words, remark=""):
    return BoardLine(words, remark, "text")


def picture(remark="", content=None):
    return BoardLine("", remark, "picture", content or saved(flag()))


QUESTION = "A student scores 45 and 85, and the score is $1.24$. How likely is **admission** now?"
OPTIONS = [text("A. About $0.25$"), text(r"B. Exactly $\frac12$"), text("C. We cannot tell")]
SLIDES = {
    "title": [text("**Logistic regression**\nLecture 5")],
    "agenda": [text("1. The sigmoid\n2. Maximum likelihood\n  - the loss\n3. Gradient descent")],
    "photograph": [picture("A flag, with $p = 1$")],
    "question": [text(QUESTION), *OPTIONS],
    "chinese": [text("**决策边界是什么形状？**\nA、直线 $z = 0$\nB、曲线"), picture()],
    "beside": [text(QUESTION), picture("A flag"), *OPTIONS],
    "gallery": [text("Which?"), picture("one"), picture("two", saved(flag(100, 300))), picture()],
    "credited": [BoardLine("p"), picture("example.invalid/" + "x" * 120)],
    "alternating": [picture(), text("and"), picture()],
    "mixed": [text("The sigmoid:", "so"), BoardLine("p = @b", "now"), BoardLine("p", "", "code")],
}


def scene_with(lines, **slide):
    return replace(scene_of(), slide=Slide(board=tuple(lines), **slide))


@pytest.fixture
def board_of(app, qtbot):
    """A board as a projector of that height shows it."""

    def make(lines, size=(1260, 560), type_size=21, notation=USUAL):
        look = Look(THEMES["light"], type_size, presenting=True)
        context = replace(app.window.context, look=look, jobs=None)
        board = Board(context, Snapshot(scene_with(lines), notation=notation))
        qtbot.addWidget(board)
        board.setFixedSize(*size)
        board.show()
        return board

    return make


def pixels(board):
    return pixels_of(image_of(board, 1))


def share_of(colour, image):
    return (np.abs(image.astype(int) - colour).max(axis=2) < 10).mean()


@pytest.mark.parametrize("name", SLIDES)
@pytest.mark.parametrize(
    ("size", "type_size"), [((1260, 560), 21), ((1890, 840), 31), ((500, 560), 21)]
)
def test_a_slide_keeps_inside_its_room_and_reads_from_the_back(board_of, name, size, type_size):
    board = board_of(SLIDES[name], size, type_size)
    parts = [part for place in board.places() for part in (place.body, place.remark_words)]
    parts = [part.adjusted(0.5, 0.5, -0.5, -0.5) for part in parts if not part.isEmpty()]
    assert all(board.rect().toRectF().contains(part) for part in parts)
    assert not any(first.intersects(second) for first, second in combinations(parts, 2))
    least = 1.5 * type_size if size[0] > 1000 else type_size
    for line, place in zip(SLIDES[name], board.places(), strict=True):
        if line.kind == "text":
            assert place.text.style.font.pixelSize() >= least


def test_a_photograph_fills_the_room_in_its_own_shape(board_of):
    board = board_of([picture()])
    body = board.places()[0].body
    assert body.height() > 0.95 * board.height() and body.width() / body.height() == approx(1.5)
    image = pixels(board)
    assert share_of(BLUE, image) == approx(3 * share_of(RED, image), rel=0.03)
    assert tuple(image[round(body.top()) + 5, round(body.left()) + 5]) == RED


def test_a_title_is_centred_and_a_list_hangs_from_its_labels(board_of):
    (title,) = board_of(SLIDES["title"]).places()
    first, second = title.text.line_boxes()
    assert first.center().x() == approx(second.center().x(), abs=1)
    assert title.body.center().x() == approx(630, abs=5) and first.height() > 1.4 * second.height()

    (item,) = board_of([text("1. " + "word " * 30)]).places()
    first_word = item.text.on_baseline(len("1. ")).x()
    assert item.text.line_boxes()[1].left() == approx(first_word, abs=1) and first_word > 20


@pytest.mark.parametrize("size", [(1260, 560), (1500, 620), (1200, 750)])
def test_the_left_picture_is_on_the_left_on_every_screen(board_of, size):
    lines = [picture(), picture("", saved(flag(500, 200))), text("**Which?**\na) left\nb) right")]
    left, right, _ = board_of(lines, size).places()
    assert left.body.right() < right.body.left()


def test_a_line_that_nearly_fits_shrinks_and_does_not_wrap(board_of):
    short, longer, long = (board_of([text("word " * count)]).places()[0] for count in (2, 11, 30))
    assert long.text.wraps and not longer.text.wraps
    assert longer.text.style.font.pixelSize() < short.text.style.font.pixelSize()


def test_bold_is_darker_and_its_stars_are_gone(board_of):
    bold, plain = (board_of([text(f"a {word} b")]) for word in ("**word**", "word"))
    assert bold.summary() == plain.summary()
    assert (pixels(bold) < 128).sum() > 1.15 * (pixels(plain) < 128).sum()


def test_a_text_and_a_remark_follow_the_notation_and_the_scenes_numbers(board_of):
    lines = [text(r"So $\bias = @b$, mail a@b.c", r"of $\weight_1$"), picture(r"$\prob$")]
    theta = board_of(lines, notation=NOTATIONS["theta"])
    assert theta.summary() == "So θ₀ = 0.00, mail a@b.c of θ₁; A picture: h"
    written_out = board_of(
        [text(r"So $\theta_0 = @b$, mail a@b.c", r"of $\theta_1$"), picture("$h$")]
    )
    assert np.array_equal(pixels(theta), pixels(written_out))


def test_no_text_reads_a_file(board_of, tmp_path):
    path = tmp_path / "a.png"
    flag().save(path)
    for name in (path.as_posix(), path.as_uri()):
        typed = f'<img src="{name}"> ![a]({name}) $\\includegraphics{{{name}}}$ $\\input{{{name}}}$'
        board = board_of([text(typed, typed), picture("", name.encode())])
        assert share_of(BLUE, pixels(board)) == 0 and board.summary().count(typed) == 2


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (picture("A flag", saved(flag())[:200]), "The picture is not shown: it is damaged."),
        (picture("", png_that_claims(50_000, 50_000)), "more than 80 megapixels"),
        (text("a\n" * MOST_CHARACTERS), "more than 2,000 characters"),
    ],
)
def test_a_line_that_cannot_be_shown_says_why_and_spares_the_others(app, board_of, line, reason):
    board = board_of([line, picture()])
    assert any(reason in each for each in app.texts(board))
    assert share_of(BLUE, pixels(board)) > 0.1


def test_a_document_cannot_crowd_a_board_with_pictures(app, board_of):
    board = board_of([picture()] * (MOST_PICTURES + 1))
    assert sum("at most 12 pictures" in each for each in app.texts(board)) == 1


def test_the_clicker_reveals_a_line_at_a_time_and_none_moves(start):
    app = start(scene_with([text("Which?"), picture(), text("A) this")], views=("board",)))
    app.key("F5")
    app.settle()
    board = app.view("board")
    bodies = [place.body for place in board.places()]
    with patch.object(Board, "draw", autospec=True, side_effect=Board.draw) as draw:
        assert share_of(BLUE, pixels(board)) == 0 and "picture" not in board.summary()
        draw.reset_mock()
        app.key("PgDown")
        app.until(lambda: draw.called)
    assert share_of(BLUE, pixels(board)) > 0.1 and "this" not in board.summary()
    assert [place.body for place in board.places()] == bodies


def test_a_frame_that_changes_no_number_neither_paints_nor_decodes(start):
    app = start(scene_with([text("Which?"), picture()]))
    board = app.show("board")
    with (
        patch.object(Board, "draw") as draw,
        patch.object(board_lines, "image_of_picture") as decode,
    ):
        for step in range(3):
            board.show_snapshot(Snapshot(replace(app.scene, revision=str(step))))
            app.until(lambda: True)
    assert not draw.called and not decode.called


@pytest.mark.parametrize("name", SLIDES)
def test_ink_stays_where_it_was_drawn(board_of, name):
    board = board_of(SLIDES[name])
    for x, y in np.random.default_rng(0).uniform((-50, -50), (1300, 600), (200, 2)):
        pixel = board.pixel_of(board.place_of(QPointF(x, y)))
        assert pixel.toTuple() == approx((x, y), abs=0.01)


def test_ink_marks_the_same_word_and_the_same_spot_on_another_screen(board_of):
    lines = [text(QUESTION), picture("A flag"), BoardLine("z = w x + b")]
    wide, narrow = board_of(lines), board_of(lines, (300, 700), 15)

    def underline(board, position):
        place = board.places()[0]
        size = place.text.style.font.pixelSize()
        return place.box.topLeft() + place.text.on_baseline(position) + QPointF(0.1, 0.3) * size

    def marks(board):
        _, flag_place, formula = board.places()
        words = [underline(board, position) for position in range(0, 70, 3)]
        return [*words, flag_place.body.center(), flag_place.body.topLeft(), formula.body.center()]

    assert len({len(board.places()[0].text.line_boxes()) for board in (wide, narrow)}) == 2
    for drawn, wanted in zip(marks(wide), marks(narrow), strict=True):
        assert narrow.pixel_of(wide.place_of(drawn)).toTuple() == approx(wanted.toTuple(), abs=1)


def test_ink_follows_its_word_when_the_board_is_resized(board_of):
    board = board_of([picture()])
    place = board.place_of(board.places()[0].body.topLeft())
    board.pixel_of(place)
    board.setFixedSize(500, 600)
    assert board.pixel_of(place).toTuple() == approx(board.places()[0].body.topLeft().toTuple())


PIECES = ["$", "$x$", "$@w1$", "**", "\n", "\n- ", "\n\t1. ", " ", "\t", "x", "中", "😀", "\ufffc"]
PIECES += [r"\bias", r"\frac", "{", "^", "@b", "w" * 80]


def test_whatever_is_typed_is_drawn_and_can_be_marked(board_of):
    rng = np.random.default_rng(0)

    def typed():
        return "".join(rng.choice(PIECES, rng.integers(8)))

    for _ in range(100):
        kinds = rng.choice(["text", "text", "formula", "code", "picture"], rng.integers(1, 5))
        lines = [BoardLine(typed(), typed(), str(kind), saved(flag())) for kind in kinds]
        board = board_of(lines, rng.integers(200, 1300, 2).tolist())
        assert len(board.places()) == len(lines) and pixels(board).size
        pixel = board.pixel_of(board.place_of(QPointF(100, 100)))
        assert pixel.toTuple() == approx((100, 100), abs=0.01)
        board.hide()


def test_a_figure_has_the_picture_and_grows_with_its_text(app):
    def figure(lines):
        return figure_image(app.window.context, "board", Snapshot(scene_with(lines)))

    usual = figure(SLIDES["beside"])
    assert usual.size() == QSize(2160, 1440) and share_of(BLUE, pixels_of(usual)) > 0.1
    assert figure([text("- item\n" * 60)]).height() > 3 * usual.height()


def letters_in(pdf):
    """Those that a reader can select and search for."""
    maps = b"".join(re.findall(rb"beginbfrange(.*?)endbfrange", pdf, re.DOTALL))
    letters = set()
    for first, last, codes in re.findall(rb"<(\w{4})> <(\w{4})> (\[.*?\]|<\w{4}>)", maps):
        numbers = [int(code, 16) for code in re.findall(rb"\w{4}", codes)]
        if not codes.startswith(b"["):
            numbers = range(numbers[0], numbers[0] + int(last, 16) - int(first, 16) + 1)
        letters.update(map(chr, numbers))
    return letters - set(" \t\0")


def lesson_pdf(app, document):
    snapshots = played(document.scenes, document.notation, lambda _: None)
    pdf = LessonPdf(app.window, app.window.context, snapshots, chapter_numbers(document))
    contents = []
    app.window.context.jobs.start(pdf.content, contents.append)
    app.until(lambda: contents)
    return contents[0]


def test_a_figures_pdf_has_real_words_and_the_picture(app):
    scene = scene_with([text("**Q** j $x$"), picture("k")])
    pdf = figure_pdf(app.window.context, "board", Snapshot(scene))
    assert letters_in(pdf) == set("Qjk") and pdf.count(b"/Subtype /Image") == 1


def test_the_lessons_pdf_typesets_captions_in_the_documents_notation(app):
    scene = scene_with(
        [text("Q"), picture(), BoardLine(r"\weight")],
        views=("board",),
        caption=r"K $\bias$",
        closing_caption=r"J $\prob$",
    )
    document = Document(scene, (scene,), notation=NOTATIONS["theta"])
    typeset = board_lines.typeset
    with (
        patch("lrviz.gui.drawing.rich_text.typeset", side_effect=typeset) as in_captions,
        patch.object(board_lines, "typeset", side_effect=typeset) as on_board,
    ):
        pdf = lesson_pdf(app, document)
    calls = in_captions.call_args_list + on_board.call_args_list
    wanted = {(latex, document.notation) for latex in (r"\weight", r"\bias", r"\prob")}
    assert {(call.args[0], call.args[3]) for call in calls} == wanted
    assert letters_in(pdf) - set("1/") == set("QKJ") and b"/Subtype /Image" in pdf


def test_the_lessons_pdf_numbers_chapters_by_their_place(app):
    scenes = tuple(
        replace(scene_with([text("Q")], views=("board",), chapter=chapter), identity=chapter)
        for chapter in ("Lines", "Curves")
    )
    with patch.object(LessonPdf, "_fit_text", return_value=([], [])) as fit:
        lesson_pdf(app, Document(scenes[0], scenes))
    heads = [call.args[0] for call in fit.call_args_list if call.args[0]]
    assert heads == ["1 / 2  ·  1  Lines", "2 / 2  ·  2  Curves"]
