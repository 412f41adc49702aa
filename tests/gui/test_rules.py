"""Other rules in the window, and the lab."""

import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtWidgets import QComboBox
from pytest import approx

from lrviz.data.dataset import Dataset
from lrviz.files.opening import open_file
from lrviz.training.rules import RULES
from tests.examples import noisy, scene_of, stepped


def test_another_rule_is_plain_on_screen_until_new_data_comes(start):
    app = start(scene_of(noisy()))
    assert not app.transport.rule.isVisible()
    app.type("l2", "0")  # which opens More
    chooser = app.window.findChild(QComboBox, "rule")
    app.pick(chooser, chooser.itemText(list(RULES).index("ascent")))
    assert app.scene.settings.rule == "ascent" and app.transport.rule.isVisible()
    app.train()
    assert app.window.snapshot.verdict.rule == "ascent"
    app.key("F5")
    app.settle()
    assert app.window.workspace.bar.rule.isVisible()
    app.key("Esc", "Ctrl+G")
    app.press("Generate", app.dialog())
    app.settle()
    assert app.scene.settings.rule == "standard" and not app.transport.rule.isVisible()


def test_step_shows_the_arithmetic_of_the_rule(start):
    app = start(stepped(scene_of(noisy(), (1, -1, 0.5), rule="squared-error"), 1))
    headings, first, *_ = app.cells(app.show("step").rows)
    y, _, p, error = (float(cell.replace("−", "-")) for cell in first[-4:])
    assert headings[-1] == "E = (p − y)·p·(1 − p)"
    assert error == approx((p - y) * p * (1 - p), abs=1e-3)


def test_one_point_can_be_stepped_on_by_hand(start):
    app = start(scene_of(Dataset.of([[1.0, 2.0]], [1]), alpha=1, scaling="none"))
    app.key("Right")
    app.settle()
    assert app.weights == approx([0.5, 1, 0.5])


@pytest.mark.parametrize(("divisor", "words"), [("len(y)", "right"), ("1", "sum")])
def test_a_lab_is_exported_filled_in_and_checked(start, tmp_path, divisor, words):
    app = start(scene_of(noisy()))
    app.act("export_lab")
    app.choose_file(folder := tmp_path / "lab 1")
    program = (folder / "starter.py").read_text("utf-8")
    answers = "sigmoid = lambda z: 1 / (1 + np.exp(-z))\n"
    answers += (
        f"step = lambda w, X, y, alpha, *_: w - alpha * (sigmoid(X @ w) - y) @ X / {divisor}\n"
    )
    (folder / "mine.py").write_text(
        program.replace("def main():", f"{answers}def main():"), "utf-8"
    )
    subprocess.run([sys.executable, "mine.py"], cwd=folder, check=True, capture_output=True)

    student = start(open_file(folder / "lab.lrviz").scene)
    for _ in range(2):  # a second try takes the place of the first
        student.act("check_my_steps")
        student.choose_file(folder / "steps.txt")
        assert words in student.answer()
    (theirs,), right = student.scene.pins, student.scene.run
    assert student.window.snapshot.run_labels[1] == "steps.txt" and right.last > 10
    assert np.allclose(theirs.losses[:10], right.losses[:10]) == (words == "right")
