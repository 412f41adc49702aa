"""What the board draws: each number in its place, and LaTeX as people write it."""

import re
from dataclasses import replace
from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from pytest import approx

from lrviz.base.declined import Declined
from lrviz.data.dataset import Dataset
from lrviz.explain.latex import MOST_CHARACTERS, MOST_LEVELS
from lrviz.explain.mathml import MARK, prepared
from lrviz.gui.drawing.board_lines import halves_of
from lrviz.gui.drawing.typesetting import Formula, _outline, draw_formula, shapes_in, typeset
from lrviz.gui.storage.gif_export import pixels_of
from lrviz.state.board import BoardLine
from lrviz.state.slide import Slide
from tests.examples import X, Y, scene_of
from tests.explain.course_formulas import FORMULAS
from tests.explain.test_digits import read, rounds_to

NUMBERS = {"y": "1", "m": "150", "w1": "1.23", "w2": "−4.56", "b": "7.89", "loss": "0.693"}
NUMBERS |= {"x1": "1.25e−7"}

pytestmark = pytest.mark.usefixtures("qapp")


def formula_of(latex):
    formula = typeset(latex, "black", shapes_in(latex, NUMBERS))
    assert isinstance(formula, Formula), formula.reason
    return formula


def in_reading_order(latex):
    """The characters that are typeset, with the live digits in their places."""
    root, digits = prepared(latex, dict(shapes_in(latex, NUMBERS)))
    texts = []
    for element in root.iter():
        digit = digits.get(element.get(MARK))
        texts.append(NUMBERS[digit.name][digit.place] if digit else element.text or "")
    return re.sub(r"\s", "", "".join(texts))


def picture(latex):
    image = QImage(700, 500, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.translate(20, 250)
        draw_formula(painter, formula_of(latex), NUMBERS, "black")
    return pixels_of(image)[..., 0] < 128


def with_board(start, *lines, scene=None):
    slide = Slide(board=tuple(map(BoardLine, lines)))
    app = start(replace(scene or scene_of(), slide=slide))
    return app, app.show("board")


@pytest.mark.parametrize(
    ("latex", "upper", "lower"),
    [
        (r"\sum_{@y}^{@m}", "m", "y"),
        (r"\sum^{@y}_{@m}", "y", "m"),
        (r"w^{@w1}_{@b}", "w1", "b"),
        (r"w_@w1^@b", "b", "w1"),
        (r"\frac@y@m", "y", "m"),
        (r"\overset{@w1}{@b}", "w1", "b"),
        (r"\underset{@w1}{@b}", "b", "w1"),
        (r"\sqrt[@y]{@m}", "y", "m"),
        (r"\xrightarrow[@y]{@m}", "m", "y"),
        (r"\int_{@w2}^{@w1} \log x", "w1", "w2"),
    ],
)
def test_each_number_has_its_own_digits_in_its_own_place(latex, upper, lower):
    slots = sorted(formula_of(latex).slots, key=lambda slot: slot.box.x())
    levels = {}
    for name in (upper, lower):
        own = [slot for slot in slots if slot.digit.name == name]
        digits = "".join(NUMBERS[name][slot.digit.place] for slot in own)
        assert digits == re.sub(r"\D", "", NUMBERS[name])
        levels[name] = own[0].box.center().y()
    assert levels[upper] < levels[lower]


def test_live_digits_are_drawn_as_typed_ones_are():
    live = picture(r"\frac{@w1}{@b} + @m")
    typed = picture(r"\frac{1.23}{7.89} + 150")
    swapped = picture(r"\frac{7.89}{1.23} + 150")
    assert (live != typed).sum() < 0.5 * (live != swapped).sum()


@pytest.mark.parametrize(
    ("latex", "read_as"),
    [
        ("2@w1", "2·1.23"),
        (r"2\,{@w1}", "2·1.23"),
        (r"2\textcolor{red}{@w1}^2", "2·1.232"),
        ("@w1@b", "1.23·7.89"),
        ("@b 2", "7.89·2"),
        (r"@w1 \quad @b", "1.237.89"),
        ("@w2^2", "(−4.56)2"),
        ("{@w2}^2", "(−4.56)2"),
        ("(@w2)^2", "(−4.56)2"),
        ("a - {@w2}", "a−(−4.56)"),
        ("x@w2", "x(−4.56)"),
        ("z = @w2", "z=−4.56"),
        (r"z \le @w2", "z≤−4.56"),
        ("e^{-@w2}", "e−(−4.56)"),
        ("@x1^2", "(1.25×10−7)2"),
        ("1/@x1", "1/(1.25×10−7)"),
        (r"\text{loss: @loss}", "loss:0.693"),
        (r"\text{w is @w2 now}", "wis−4.56now"),
        ("@z", "?"),
    ],
)
def test_a_number_reads_rightly_between_its_neighbours(latex, read_as):
    assert in_reading_order(latex) == read_as
    assert b"digit" not in formula_of(latex).svg


@pytest.mark.parametrize(
    ("latex", "read_as"),
    [
        ("$a + b$", "a+b"),
        ("$$a + b$$", "a+b"),
        (r"\[ a + b \]", "a+b"),
        (r"\(a + b\)", "a+b"),
        (r"95\% + 3", "95%+3"),
        (r"\text{95% CI}", "95%CI"),
        (r"\text{p < 0.5 \& q}", "p<0.5&q"),
        (r"\text{if $\alpha > 0$, {so} \textbf{be} it}", "ifα>0,sobeit"),
        (r"\binom{n_{i}}{y_{i}}", "(niyi)"),
        (r"\mathop{\mathrm{argmax}}_w f", "argmaxwf"),
        (r"\mathop{x^2} \mathrel{R} y", "x2Ry"),
        (r"\operatorname{arg\,min} f", "argminf"),
        (r"\begin{align} a &= b \\[4pt] &= c \label{x} \end{align}", "a=b=c"),
        (r"a \\ \\ b \\", "ab"),
        (r"\big\{ a \big\}", "{a}"),
    ],
)
def test_nothing_is_lost_or_added(latex, read_as):
    assert in_reading_order(latex) == read_as
    assert 0 < formula_of(latex).box.height() < 500
    assert len(ElementTree.fromstring(formula_of(latex).svg)) == len(read_as) + latex.count("binom")


@pytest.mark.parametrize("latex", FORMULAS)
def test_formulas_of_course_notes_are_typeset_without_overprinting(latex):
    formula = formula_of(latex)
    assert formula.box.height() < 700 and formula.box.width() < 3500
    glyphs = [each for each in ElementTree.fromstring(formula.svg) if "d" in each.attrib]
    boxes = [_outline(glyph).boundingRect() for glyph in glyphs]
    if not re.search(r"\\(sqrt|cancel|int)", latex):  # their boxes take in their neighbours
        for first, second in combinations(boxes, 2):
            shared = first.intersected(second)
            smaller = min(box.width() * box.height() for box in (first, second))
            assert shared.width() * shared.height() < 0.6 * smaller


def nested(levels, pattern=r"\frac{1}{#}"):
    return "x" if not levels else pattern.replace("#", nested(levels - 1, pattern))


@pytest.mark.parametrize(
    ("latex", "reason"),
    [
        ("95% + 3", r"write \%"),
        ("$a$ and $b$", "$ may only stand round the whole formula"),
        ("a &= b", "& belongs in an environment"),
        (r"\left( a", r"needs its \right"),
        ("} a {", "braces"),
        (r"\begin{tabular}{c} a \end{tabular}", r"\begin{tabular} is not supported"),
        (r"\begin{array}{c|c} a & b \end{array}", "| is not supported"),
        (r"\mathfoo{a}", r"\mathfoo is not a known command"),
        (r"\text{a \alpha}", r"put \alpha between $ and $"),
        (r"\textcolor{blurple}{a}", "blurple is not a known colour"),
        (r"\def\a{b} \a", r"\def is not supported"),
        (r"\underbrace{\hspace{99999em}}", "too wide"),
        ("@bx", "@bx is not one of the scene's numbers"),
        ("a ก", "has no ก"),
        (nested(MOST_LEVELS + 1), "more than 10 levels"),
        (nested(MOST_LEVELS, r"\left(a + b + #\right)"), "too long for how deeply"),
        (r"\color{red} a" * 40, "too long for how deeply"),
        ("x" * (MOST_CHARACTERS + 1), "more than 2,000 characters"),
    ],
)
def test_what_cannot_be_typeset_is_declined_with_the_reason(latex, reason):
    declined = typeset(latex, "black")
    assert isinstance(declined, Declined) and reason in declined.reason


def test_a_formula_at_the_limit_of_nesting_is_typeset():
    assert in_reading_order(nested(MOST_LEVELS)) == "1" * MOST_LEVELS + "x"
    assert formula_of(nested(MOST_LEVELS)).box.height() > 200


@pytest.mark.parametrize(
    "latex", [r"\theta := 1", r"\color{red} a = b", r"a = b \\ c", r"a \over b = c", r"a \not= b"]
)
def test_alignment_cuts_no_formula_where_that_would_change_it(latex):
    assert halves_of(latex, is_aligned=True) == ("", latex)


def test_formulas_in_dollars_are_aligned(start):
    _, board = with_board(start, "$z = a + b$", "$= c$")
    first, second = board.places()
    assert first.origin.x() == second.origin.x() > board.look.px(15)


@pytest.mark.parametrize("long", ["p = " + " + ".join(["w x"] * 30), r"\oops " + "x" * 3000])
def test_one_long_line_does_not_shrink_the_others(start, long):
    _, alone = with_board(start, "z = w x + b")
    _, board = with_board(start, "z = w x + b", long)
    short, shrunk = board.places()
    assert short.scale == approx(alone.places()[0].scale) and shrunk.scale < 0.5 * short.scale
    assert shrunk.remark.left() < board.width()


def test_a_reason_follows_the_language(start):
    app, board = with_board(start, r"\frac{a")
    assert any("braces" in text for text in app.texts(board))
    app.act("language_zh_CN")
    assert not any("braces" in text for text in app.texts(app.show("board")))


def test_the_sum_holds_once_a_dragged_point_is_at_rest(start):
    scene = scene_of(Dataset.of(X, Y, spatial=True), (1.23456, -0.98765, 0.54321))
    app, board = with_board(start, r"@w1 \cdot @x1 + @w2 \cdot @x2 + @b = @z", scene=scene)
    app.key("O")
    app.click((4, 4))

    def holds():
        w1, x1, w2, x2, b, z = re.findall(r"−?\d+\.\d+", board.summary())
        is_present = rounds_to(app.points.x[4, 0], x1)
        return is_present and rounds_to(read(w1) * read(x1) + read(w2) * read(x2) + read(b), z)

    for end in np.linspace(4.2, 4.7, 6):
        app.drag(app.points.x[4], (4.5, 3.2), (end, 3.4))
        app.until(holds)
    assert app.points.x[4, 0] == approx(4.7, abs=0.05)


PIECES = r"""x 2 @w1 @w2 @m @x1 { } { } ^ _ + - = , ( ) ' ~ & \\ \, \quad \frac \sqrt \sum \log \hat
\left( \right) \text{a} \text{@b} \text{} \mathbf \mathop \color{red} \displaystyle \big[ \overset
\phantom \begin{cases} \end{cases} \binom \limits \operatorname{f} \over \boxed \underbrace"""


def test_whatever_is_typed_is_declined_or_shows_each_number_whole():
    rng = np.random.default_rng(0)
    with_numbers = 0
    for _ in range(1500):
        latex = " ".join(rng.choice(PIECES.split(), rng.integers(1, 8)))
        formula = typeset(latex, "black", shapes_in(latex, NUMBERS))
        if isinstance(formula, Declined):
            assert formula.reason
            continue
        assert 0 < formula.box.height() < 2000 and 0 < formula.box.width() < 4000, latex
        if "phantom" not in latex:
            names = re.findall(r"@(\w+)", latex)
            wanted = sorted(re.findall(r"\d", "".join(NUMBERS[name] for name in names)))
            drawn = sorted(NUMBERS[slot.digit.name][slot.digit.place] for slot in formula.slots)
            assert drawn == wanted, latex
            with_numbers += bool(names)
    assert with_numbers > 100


@pytest.mark.parametrize("kind", ["formula", "code", "text"])
def test_a_board_with_no_room_draws_without_a_fault(start, kind):
    lines = (BoardLine("a = b", "a remark", kind), BoardLine("c = d", "", kind))
    app = start(replace(scene_of(), slide=Slide(board=lines)))
    board = app.show("board")
    for size in ((300, 4), (4, 300)):
        board.setFixedSize(*size)
        app.settle()
        assert len(board.places()) == 2
