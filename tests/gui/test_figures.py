"""A figure holds everything, on a larger page or on more, or it says what it leaves out."""

import re
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
import pytest
import statsmodels.api as sm
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QGuiApplication, QImage, QPainter, QPdfWriter
from pytest import approx

from lrviz.base.errors import Refusal
from lrviz.base.numbers import parse_number
from lrviz.data.dataset import Dataset
from lrviz.data.names import Names
from lrviz.data.notation import USUAL
from lrviz.gui.storage import figures, lesson_pdf
from lrviz.gui.storage.figures import Pdf, figure_image, figure_pdf
from lrviz.gui.storage.gif_export import pixels_of
from lrviz.gui.storage.lesson_pdf import LessonPdf, played
from lrviz.gui.views.catalogue import VIEWS
from lrviz.state.board import BoardLine
from lrviz.state.slide import Slide
from lrviz.state.snapshot import Snapshot
from tests.examples import best_of, noisy, scene_of, stepped

LONG_NAME = "How satisfied were you, overall, with the service during your last visit to our shop?"


class Drawn(NamedTuple):
    text: str
    box: QRectF  # of its letters, on the page


def survey(terms, rows=None):
    rng = np.random.default_rng(0)
    x = rng.normal(size=(rows or 100 + 10 * terms, terms)) * 10.0 ** rng.integers(-2, 4, terms)
    y = rng.logistic(size=len(x)) < x[:, 0] / x[:, 0].std()
    names = Names(("Income per household", *(f"q{j}" for j in range(1, terms))))
    return Dataset.of(x, y, names)


def pages_drawn(make):
    """The texts on each page of the PDF that this makes. None may leave its page or overlap."""
    pages = []
    papers = []
    start_page = Pdf.start_page
    draw_text = QPainter.drawText

    def start(pdf, size):
        pages.append([])
        papers.append(QRectF(0, 0, size.width(), size.height()))
        start_page(pdf, size)

    def draw(painter, *arguments):
        if (
            pages
            and len(arguments) == 3
            and arguments[2]
            and isinstance(painter.device(), QPdfWriter)
        ):
            rect, flags, text = arguments
            box = QFontMetricsF(painter.font()).boundingRect(rect, flags, text)
            pages[-1].append(Drawn(text, painter.worldTransform().mapRect(box)))
        draw_text(painter, *arguments)

    with patch.object(Pdf, "start_page", start), patch.object(QPainter, "drawText", draw):
        content = make()
    assert len(re.findall(rb"/Type /Page\b", content)) == len(pages)
    for page, paper in zip(pages, papers, strict=True):
        assert all(paper.contains(each.box) for each in page)
        for row in rows_of(page):
            assert all(a.box.right() <= b.box.left() for a, b in pairwise(row))
    return pages


def rows_of(page):
    rows = {}
    for each in sorted(page, key=lambda each: each.box.left()):
        rows.setdefault(round(each.box.center().y()), []).append(each)
    return [rows[level] for level in sorted(rows)]


def lines_of(pages):
    return [[each.text for each in row] for page in pages for row in rows_of(page)]


def figure_lines(app, name, scene):
    snapshot = Snapshot(scene, best=best_of(scene))
    return lines_of(pages_drawn(lambda: figure_pdf(app.window.context, name, snapshot)))


def lesson_pages(app, scene):
    def make():
        pdf = LessonPdf(app.window, app.window.context, played((scene,), USUAL, lambda _: None), {})
        job = app.window.context.jobs.start(pdf.content, contents.append)
        app.until(lambda: contents or job.cancelled)
        return contents[0]

    contents = []
    return pages_drawn(make)


@pytest.mark.parametrize("terms", [2, 16, 200])
def test_weights_has_every_term_and_the_bias_with_errors_and_p(app, terms):
    dataset = survey(terms)
    lines = figure_lines(app, "weights", scene_of(dataset))
    names = [*dataset.names.features, "bias"]
    rows = [line for line in lines if line[0] in names]
    x = sm.add_constant(dataset.points.x, prepend=False)
    oracle = sm.Logit(dataset.points.y, x).fit(disp=False)
    assert [row[0] for row in rows] == names
    for column, wanted in {2: oracle.params, 5: oracle.bse, 6: oracle.pvalues}.items():
        assert [parse_number(row[column]) for row in rows] == approx(wanted, rel=1e-3)


def test_each_page_of_a_long_table_has_the_headings(app):
    scene = scene_of(survey(120))
    pages = pages_drawn(lambda: figure_pdf(app.window.context, "weights", Snapshot(scene)))
    assert len(pages) == 3
    assert all([each.text for each in page].count("odds ratio") == 1 for page in pages)


def test_a_long_name_wraps_and_costs_no_column(app):
    points = noisy().points
    scene = scene_of(Dataset.of(points.x, points.y, Names((LONG_NAME, "age"))))
    lines = figure_lines(app, "weights", scene)
    assert lines[1][:5] == ["term", "scaled weight", "this run", "best", "odds ratio"]
    assert lines[1][-1] == "p" and f"{lines[2][0]} {lines[4][0]}" == LONG_NAME


@pytest.mark.parametrize("terms", [2, 16, 200])
def test_step_has_every_input_and_every_update(app, terms):
    scene = stepped(scene_of(survey(terms), batch_size=10), 3)
    detail = Snapshot(scene).step_detail
    lines = figure_lines(app, "step", scene)
    numbers = np.array([parse_number(text) or 0 for line in lines for text in line])
    for wanted in (scene.matrix.train.X[detail.batch, :-1], detail.step.A, detail.step.E):
        assert all(abs(numbers - number).min() < 1e-6 for number in wanted.flat)
    updates = [line for line in lines if line[0].endswith(") =")]
    assert [parse_number(line[1]) for line in updates] == approx(detail.step.w, abs=1e-6)
    assert parse_number(lines[-1][-1]) == approx(scene.run.losses[-1], abs=1e-6)


def test_a_steps_sum_holds_with_a_large_alpha(app):
    lines = figure_lines(app, "step", stepped(scene_of(noisy(), alpha=100), 1))
    updates = [line for line in lines if line[0].endswith(") =")]
    for sum_, result, _ in updates:
        old, alpha, slope = map(parse_number, re.findall(r"−?\d[\d.]*", sum_))
        assert old - alpha * slope == approx(parse_number(result), abs=1.5e-6)
    assert len(updates) == 3


def test_step_says_how_many_rows_it_leaves_out(app):
    lines = figure_lines(app, "step", scene_of(survey(2, rows=1200)))
    assert sum(len(line) == 6 and line[2] in "01" for line in lines) == 500
    assert any(line[0].startswith("700 more rows are left out") for line in lines)


def test_a_picture_grows_with_its_table_up_to_a_limit(start, monkeypatch):
    heights = []
    for terms in (2, 100):
        app = start(scene_of(survey(terms)))
        app.act("copy_weights")
        image = QGuiApplication.clipboard().image()
        heights.append(image.height())
        assert pixels_of(image)[-100:].std() > 10  # the last line is drawn
    assert heights[1] - heights[0] > 98 * 55

    monkeypatch.setattr(figures, "MOST_LINES", 50)
    app.act("copy_weights")
    assert "holds at most 50. Save it as a PDF" in app.message


@pytest.mark.parametrize("name", VIEWS)
def test_every_view_has_a_figure_without_points_and_with_many_terms(app, name):
    empty = scene_of(Dataset.of(np.empty((0, 2)), []))
    for scene in (empty, stepped(scene_of(survey(40), batch_size=5), 3)):
        assert pixels_of(figure_image(app.window.context, name, Snapshot(scene))).std() > 1
        assert figure_pdf(app.window.context, name, Snapshot(scene)).startswith(b"%PDF")


def with_board(lines, **slide):
    return replace(scene_of(), slide=Slide(board=tuple(map(BoardLine, lines)), **slide))


def test_a_full_board_gets_a_larger_figure_up_to_a_limit(app):
    def size(*lines):
        return figure_image(app.window.context, "board", Snapshot(with_board(lines))).size()

    usual = size("z = 1")
    assert size("z = " + "w x + " * 30 + "b").width() > 1.5 * usual.width()
    assert size(*[r"p = \frac{1}{2}"] * 30).height() > 2 * usual.height()
    with pytest.raises(Refusal, match="more than 100 inches"):
        size(*[r"p = \frac{1}{2}"] * 400)


def test_long_words_go_on_after_the_page_and_leave_the_views_their_room(app):
    notes = [f"Note {number}: say this." for number in range(80)]
    caption = " ".join(f"word{number}" for number in range(300))
    slide = Slide(title="T", caption=caption, closing_caption="Answer", notes="\n".join(notes))
    heights = []
    draw = lesson_pdf.draw_as_vectors

    def note_the_height(painter, view, at):
        heights.append(view.height())
        draw(painter, view, at)

    with patch.object(lesson_pdf, "draw_as_vectors", note_the_height):
        pages = lesson_pages(app, replace(scene_of(), slide=slide))
    texts = [line[0] for line in lines_of(pages)]
    assert len(heights) == 2 and min(heights) > 450
    assert [text for text in texts if text.startswith("Note")] == notes
    assert " ".join(text for text in texts if text.startswith("word")) == caption
    assert [each.text for each in pages[0]].count("Continued on the next page.") == 2


def test_a_lessons_table_that_outgrows_its_card_follows_whole(app):
    scene = replace(scene_of(survey(60)), slide=Slide(views=("canvas", "weights")))
    first, *further = lesson_pages(app, scene)
    assert "The whole of it follows this page." in [each.text for each in first]
    names = [*scene.dataset.names.features, "bias"]
    rows = [line for line in lines_of(further) if line[0] in names]
    assert [row[0] for row in rows] == names and {len(row) for row in rows} == {7}


def test_only_a_cramped_board_is_repeated_on_a_page_of_its_own(app):
    views = ("canvas", "board")
    assert len(lesson_pages(app, with_board(["z = w x + b"] * 4, views=views))) == 1
    assert len(lesson_pages(app, with_board([r"p = \frac{1}{2}"] * 30, views=views))) == 2


def test_a_lesson_marks_the_best_loss_of_each_penalty():
    first = stepped(scene_of(noisy(), l2=0), 5)
    second = stepped(first.with_settings({"l2": 10}), 5)
    (snapshot,) = played((second,), USUAL, lambda _: None)
    stretches = [(each.first_step, each.loss) for each in snapshot.best_losses]
    assert stretches == [(0, approx(best_of(first).loss)), (5, approx(best_of(second).loss))]


def test_the_interval_is_painted_where_the_bar_says(start):
    view = start(scene_of(noisy(), (0, 0, 0))).show("weights")
    image = QImage(1000, 40, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        view.paint_bar(painter, QRectF(image.rect()), 0)
    dark = np.flatnonzero((pixels_of(image)[18:22].max(axis=2) < 100).any(axis=0))
    assert (dark[[0, -1]] - 500) / 496 == approx(view.bars[0, 3:], abs=0.01)
