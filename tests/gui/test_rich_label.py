"""Captions with formulas."""

import subprocess
import sys

import numpy as np
import pytest

from lrviz.data.notation import NOTATIONS, USUAL
from lrviz.gui.controls.boxes import label
from lrviz.gui.controls.rich_label import RichLabel
from lrviz.gui.drawing.typesetting import typeset
from lrviz.gui.storage.gif_export import pixels_of
from lrviz.gui.style.style_sheet import style_sheet
from lrviz.gui.style.theme import THEMES, Look

LOOK = Look(THEMES["light"], 40)
THETA = NOTATIONS["theta"]

pytestmark = pytest.mark.usefixtures("prepared")


def rich(text, notation=USUAL):
    widget = RichLabel(LOOK, "caption")
    widget.setStyleSheet(style_sheet(LOOK))
    widget.show_text(text, notation)
    return widget


def pixels(widget, colour="black"):
    widget.setStyleSheet(style_sheet(LOOK) + f"QLabel {{ background: white; color: {colour}; }}")
    widget.setFixedSize(600, 300)
    return pixels_of(widget.grab().toImage())


def inked_rows(ink):
    rows = np.flatnonzero(ink.any(axis=1))
    return rows[0], rows[-1]


@pytest.mark.parametrize(
    ("latex", "in_theta"),
    [
        (r"\weight_1 + \weight^\top \prob", r"\theta_1 + \theta^\top h"),
        (r"\bias^2", r"\theta_0^2"),
        (r"e^\bias \frac\bias2", r"e^{\theta_0} \frac{\theta_0}2"),
        (r"\hat\bias^2 + \hat{\bias}", r"\hat\theta_0^2 + \hat\theta_0"),
        (r"\bias_{t}^2", r"\theta_{0,t}^2"),
        (r"\boldsymbol{\weight}", r"\boldsymbol{\theta}"),
    ],
)
def test_a_symbol_is_typeset_as_if_it_were_written_out(latex, in_theta):
    assert typeset(latex, "black", (), THETA).svg == typeset(in_theta, "black").svg


def test_the_usual_notation_is_w_b_and_p():
    assert typeset(r"\weight^2 \bias \prob", "black").svg == typeset("w^2 b p", "black").svg


def test_a_plain_caption_looks_like_any_label():
    text = "It costs $5 and $10, <b>twice</b> as much as x_1 * x_2 does."
    assert np.array_equal(pixels(rich(text)), pixels(label(text, "caption", wrap=True)))


def test_a_formula_has_the_baseline_size_and_colour_of_the_words():
    image = pixels(rich(r"H    $\mathrm{H}$"), "red")
    assert (image[..., 0] == 255).all()
    ink = image[..., 1] < 128
    word_top, word_bottom = inked_rows(ink[:, :50])
    top, bottom = inked_rows(ink[:, 50:])
    assert abs(bottom - word_bottom) <= 1 and abs(top - word_top) <= 3


def test_it_keeps_its_source_and_follows_the_notation():
    widget = rich(r"Is $\bias^2$ small?", THETA)
    assert widget.text() == r"Is $\bias^2$ small?"
    assert widget.property("text") == "Is θ₀² small?"
    assert np.array_equal(pixels(widget), pixels(rich(r"Is $\theta_0^2$ small?")))


def test_a_formula_that_cannot_be_read_stays_as_typed():
    assert np.array_equal(pixels(rich(r"$x$ $\oops$")), pixels(rich(r"$x$ \$\oops\$")))


@pytest.mark.parametrize("text", [r"So $\dfrac{a}{b}$ is " * 5, "$" + "x + " * 30 + "y$"])
def test_its_height_holds_all_that_it_draws(text):
    widget = rich(text)
    ink = pixels(widget)[..., 0] < 128
    top, bottom = inked_rows(ink)
    assert bottom - top < widget.height_for(text, 600) == widget.heightForWidth(600) < 300
    assert not ink[:, -1].any()


def test_a_plain_caption_does_not_load_the_typesetter():
    program = """
import sys
from PySide6.QtWidgets import QApplication
from lrviz.data.notation import USUAL
from lrviz.gui.controls.rich_label import RichLabel
from lrviz.gui.style.theme import THEMES, Look
app = QApplication(["", "-platform", "offscreen"])
label = RichLabel(Look(THEMES["light"]), "caption")
label.show_text("From $5 to $10", USUAL)
label.grab()
print(sorted({"ziamath", "latex2mathml"} & set(sys.modules)))
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert result.stdout.strip() == "[]", result.stderr
