"""What is markup in a user's text, and above all what is not."""

import numpy as np
import pytest

from lrviz.data.notation import NOTATIONS, USUAL
from lrviz.explain.markup import BULLET, escaped, has_formula, read_board_texts, read_caption
from lrviz.explain.plain_text import plain_text


def formulas_in(caption):
    return [span.latex for each in read_caption(caption) for span in each.spans if span.latex]


def words_of(paragraphs):
    return "\n".join("".join(span.text for span in each.spans) for each in paragraphs)


@pytest.mark.parametrize(
    ("caption", "formulas"),
    [
        (r"Is $\prob$ above $0.5$?", [r"\prob", "0.5"]),
        ("The $n$th of $$x^2$$ and $ y = 1 $", ["n", "x^2", "y = 1"]),
        ("概率$p$是$1/2$吗", ["p", "1/2"]),
        ("For $5, $x$ rises by $2 x$", ["x", "2 x"]),
        (r"10$\times$ more, in m$^2$", [r"\times", "^2"]),
    ],
)
def test_formulas_are_found(caption, formulas):
    assert formulas_in(caption) == formulas


@pytest.mark.parametrize(
    "caption",
    [
        "$5 and $10",
        "$5-$10, or $5/$10",
        "from $5 to 10$",
        "5$ or 10$",
        "5 $ = 4 € and 10 $",
        "US$5 or A$",
        "glm(df$y ~ df$x)",
        "$HOME/$USER",
        "rated $, $$ or $$$",
        "Income ($) against debt ($)",
        "Income in $1000s and debt in $",
        "$x\ny$",
        "**not bold** <b>x</b> x_1 * x_2",
    ],
)
def test_prices_and_code_stay_text(caption):
    assert not has_formula(caption)
    assert words_of(read_caption(caption)) == caption


def test_a_backslash_makes_a_dollar_sign():
    assert words_of(read_caption(r"\$x\$ and \\$")) == r"$x$ and \$"


def test_an_escaped_text_reads_as_before_unless_it_plainly_has_maths():
    assert formulas_in(escaped(r"Is $p$ $\frac12$?")) == ["p", r"\frac12"]
    rng = np.random.default_rng(0)
    for _ in range(2000):
        text = "".join(rng.choice(["$", "$", "\\", " ", "5", "+", ".", "\n"], 8)) + "!"
        assert not has_formula(escaped(text))
        assert words_of(read_caption(escaped(text))) == text


@pytest.mark.parametrize(
    ("latex", "usual", "theta"),
    [
        (r"\weight_1 x_1 + \bias", "w₁x₁ + b", "θ₁x₁ + θ₀"),
        (r"\weight^\top x", "wᵀx", "θᵀx"),
        (r"\bias^2", "b²", "θ₀²"),
        (r"\frac\bias2", "b/2", "θ₀/2"),
        (r"\bias_1", "b₁", "θ_(0, 1)"),
        (r"\prob = \frac{1}{1 + e^{-z}}", "p = 1/(1 + e^(−z))", "h = 1/(1 + e^(−z))"),
        (r"-y \log \prob", "−y log p", "−y log h"),
        (r"\binom{n}{k}", "(n; k)", "(n; k)"),
        (r"\oops", r"$\oops$", r"$\oops$"),
        ("@z", "$@z$", "$@z$"),
    ],
)
def test_plain_text_follows_the_notation(latex, usual, theta):
    assert plain_text(f"So ${latex}$.", USUAL) == f"So {usual}."
    assert plain_text(f"So ${latex}$.", NOTATIONS["theta"]) == f"So {theta}."


def bold_in(text):
    ((paragraph,),) = read_board_texts([text])
    return [span.text for span in paragraph.spans if span.is_bold]


def test_bold_words_may_have_a_formula_among_them():
    assert bold_in("a **big $x^{**}$ one**, **two**") == ["big ", "$x^{**}$", " one", "two"]
    assert bold_in("这是**重点**。") == ["重点"]


@pytest.mark.parametrize(
    "text",
    [
        "x_1 * x_2 * x_3 and _this_ or *that*",
        "x**2 + y**2, (a)**2 + (b)**2 and a ** b ** c",
        "f(**a, **b)",
        "** p < 0.01, *** p < 0.001",
        "# of points, > 5, `code` and ~~this~~",
        "<h1>x</h1> &amp; [a](b.html) ![a](b.png) <img src='b.png'>",
        "-1 is negative",
        "3.14 is π",
        "2024. A good year",
        "A. Turing",
        "e.g. this",
        "---",
    ],
)
def test_nothing_else_is_markup_on_the_board(text):
    ((paragraph,),) = read_board_texts([text])
    assert (words_of([paragraph]), paragraph.label, bold_in(text)) == (text, "", [])


@pytest.mark.parametrize(
    ("lines", "labels"),
    [
        (["- x", "* x", "•\tx", "•x", "\uf0b7\tx", "o\tx", "– x"], [BULLET] * 7),
        (["1. x", "2) x", "(3) x", "10.\tx"], ["1.", "2)", "(3)", "10."]),
        (["A. x", "B. x", "(c) x", "d) x", "iv. x"], ["A.", "B.", "(c)", "d)", "iv."]),
        (["A、x", "B．x", "（1）x", "①x", "一、x"], ["A、", "B．", "（1）", "①", "一、"]),
    ],
)
def test_lists_keep_their_labels_also_across_texts(lines, labels):
    paragraphs = [paragraph for (paragraph,) in read_board_texts(lines)]
    assert [paragraph.label for paragraph in paragraphs] == labels
    assert {words_of([paragraph]) for paragraph in paragraphs} == {"x"}


def test_an_indented_item_is_inside_the_one_before():
    (paragraphs,) = read_board_texts([" 1. a\n\t- b\n\t\t- c\n\t\t\t- d\n\t- e\n 2. f"])
    assert [paragraph.level for paragraph in paragraphs] == [0, 1, 2, 2, 1, 0]
