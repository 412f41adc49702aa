"""The neuron's numbers, worked as they are written."""

from decimal import Decimal

import numpy as np
import pytest
from pytest import approx

from lrviz.data.model import Model
from lrviz.data.names import Names
from lrviz.marks.neuron import wiring
from tests.examples import noisy, scene_of, score, stepped


def read(text):
    return Decimal(text.replace("−", "-"))


def assert_adds_up(wires, score_text):
    total = sum(read(wire.weight_text or "1") * read(wire.input_text) for wire in wires)
    # Zeros at the end are not written, but the score holds to two decimals all the same.
    last_digit = Decimal(10) ** read(score_text).as_tuple().exponent
    if abs(read(score_text)) < 1000:
        last_digit = min(last_digit, Decimal("0.01"))
    assert abs(total - read(score_text)) <= last_digit / 2


def test_a_small_weight_on_a_large_income_adds_up():
    model = Model.line(np.array([0.0000838216, 0.0337449, -6.04871]))
    wires, score_text = wiring(model, Names(("income", "age")), (60000.0, 40.0))
    assert [(wire.name, wire.input_text) for wire in wires] == [
        ("income", "60000"),
        ("age", "40"),
        ("constant", "1"),
    ]
    assert score_text == "0.33"
    assert_adds_up(wires, score_text)


@pytest.mark.parametrize("seed", range(40))
def test_the_wires_add_up_at_any_scale_and_with_terms_left_out(seed):
    rng = np.random.default_rng(seed)
    features = int(rng.integers(1, 9))
    scales = 10 ** rng.uniform(-6, 8, features)
    probe = rng.normal(rng.choice([0, 300]), 1, features) * scales
    weights = rng.normal(size=features) / scales
    weights = np.append(weights, rng.normal() - weights @ probe)  # the terms all but cancel
    names = Names(tuple(f"column {j}" for j in range(features)))
    wires, score_text = wiring(Model.line(weights), names, tuple(probe))
    assert_adds_up(wires, score_text)
    assert float(read(score_text)) == approx(score(weights, probe), abs=0.005)
    assert len(wires) == min(features, 5) + 1


def test_a_curve_adds_up():
    scene = stepped(scene_of(noisy(), degree=4, alpha=0.1), 30)
    assert_adds_up(*wiring(scene.model, scene.dataset.names, (3.0, 1.0)))
