"""Newton's step as it is written, worked again from the written numbers alone."""

import re
from decimal import Decimal

import numpy as np
import pytest
from pytest import approx

from lrviz.data.dataset import Dataset
from lrviz.data.notation import NOTATIONS
from lrviz.explain.newton_sheet import NewtonSheet
from lrviz.state.snapshot import Snapshot
from tests.examples import finished, noisy, scene_of, stepped


def sheet_of(scene, notation="w"):
    snapshot = Snapshot(scene, notation=NOTATIONS[notation])
    return NewtonSheet(snapshot, snapshot.step_detail)


def read(text):
    return Decimal(text.replace("−", "-"))


def rounds_to(number, text):
    half_digit = Decimal(10) ** read(text).as_tuple().exponent / 2
    return abs(number - read(text)) <= half_digit * Decimal("1.000001")


@pytest.mark.parametrize("digits", [2, 3, 6])
@pytest.mark.parametrize("seed", range(12))
def test_the_written_solve_and_updates_add_up(seed, digits):
    rng = np.random.default_rng(seed)
    features = int(rng.integers(1, 5))
    points = noisy(60, features, seed).points
    dataset = Dataset.of(points.x * 10.0 ** rng.integers(-3, 5, features), points.y)
    settings = {"scaling": ["each", "none"][seed % 2], "l2": [0, 0, 2][seed % 3]}
    scene = finished(scene_of(dataset, rule="newton", **settings))
    for step in range(1, scene.step + 1):
        sheet = sheet_of(scene.at(step), ["w", "theta"][step % 2])
        system = sheet.system(digits)
        d = [read(row[-2]) for row in system]
        for _, *H, _, g in system:
            assert rounds_to(sum(read(h) * each for h, each in zip(H, d, strict=True)), g)
        weights = sheet.notation.in_order(scene.run.model_at(step).weights)
        updates = sheet.updates(0, features + 1, digits)
        for (words, new, *_), weight in zip(updates, weights, strict=True):
            old, change = re.fullmatch(r"\S+ ← (\S+) − \((\S+)\) =", words).groups()
            assert rounds_to(read(old) - read(change), new)
            assert rounds_to(Decimal(weight), new)


def test_the_gradient_and_the_hessian_follow_from_the_written_rows():
    sheet = sheet_of(stepped(scene_of(rule="newton", scaling="none", l2=2), 2), "theta")
    assert sheet.columns(2)[-2:] == ["E", "h(1 − h)"]
    assert sheet.system_columns == ["H", "θ₀", "θ₁", "θ₂", "d", "g"]
    rows = np.array([[float(read(cell)) for cell in row] for row in sheet.rows(0, 10, 2, 6)])
    X = np.c_[np.ones(10), rows[:, :2]]
    system = np.array([[float(read(cell)) for cell in row[1:]] for row in sheet.system(6)])
    penalty = 0.2 * np.diag([0, 1, 1])
    before = np.roll(sheet.step_detail.before, 1)
    assert system[:, :3] == approx(X.T @ np.diag(rows[:, -1]) @ X / 10 + penalty, abs=1e-5)
    assert system[:, -1] == approx(X.T @ rows[:, -2] / 10 + penalty @ before, abs=1e-5)


def test_a_singular_hessian_is_said_to_be():
    points = noisy().points
    copies = Dataset.of(points.x[:, [0, 0]], points.y)
    assert "H is singular" in sheet_of(stepped(scene_of(copies, rule="newton"), 1)).as_text()
    assert "singular" not in sheet_of(stepped(scene_of(rule="newton"), 1)).as_text()


@pytest.mark.parametrize("line", [(-3, -3, 0), (0, 0, 700), (0, 0, 1e4), (-30, 9, 2)])
def test_every_step_of_an_overshoot_can_be_written(line):
    scene = finished(scene_of(noisy(), line, rule="newton", max_steps=20))
    for step in range(1, scene.step + 1):
        text = sheet_of(scene.at(step)).as_text()
        assert "H·d = g" in text and "nan" not in text and "?" not in text
