"""Arithmetic that is written out holds, when it is worked with exact fractions."""

import math
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

from lrviz.data.dataset import Dataset
from lrviz.explain.digits import with_decimals, written_sum
from lrviz.explain.live_numbers import filled, live_numbers
from lrviz.state.snapshot import Snapshot
from tests.examples import displayed, probability, scene_of

SUM = ["w1", "x1", "w2", "x2", "b", "z"]


def read(text):
    return Fraction(Decimal(text.replace("−", "-")))


def last_digit(text):
    return Fraction(10) ** Decimal(text.replace("−", "-")).as_tuple().exponent


def rounds_to(number, text):
    return abs(Fraction(number) - read(text)) <= last_digit(text) * Fraction(5_000_001, 10**7)


def scene_around(weights, point, y=1):
    points = [point, np.multiply(point, 1.5), np.multiply(point, 0.7)]
    return scene_of(Dataset.of(points, [y, 0, 1]), weights)


def probed(weights, probe):
    return Snapshot(replace(scene_around(weights, probe), probes=(tuple(probe),)))


def ringed(weights, point, y):
    scene = scene_around(weights, point, y)
    return Snapshot(displayed(scene, ringed=int(scene.dataset.points.ids[0])))


def any_scale(seed):
    """Weights and a point in units of any size, at times far off centre as years are."""
    rng = np.random.default_rng(seed)
    units = 10.0 ** rng.integers(-12, 13, 2)
    centre = units * rng.choice([0, 0, 5, 2000], 2)
    weights = rng.normal(size=2) / units * 10.0 ** rng.choice([-2, 0, 0, 0, 1, 6])
    return [*weights, rng.normal() - weights @ centre], centre + rng.normal(size=2) * units


def score_of(numbers):
    w1, x1, w2, x2, b = (read(numbers[name]) for name in SUM[:-1])
    return w1 * x1 + w2 * x2 + b


def test_an_income_and_an_age_add_up():
    numbers = live_numbers(probed([8.4137e-5, 0.033291, -6.04871], (60000, 40)), SUM)
    line = filled("@w1 · @x1 + @w2 · @x2 + @b = @z", numbers)
    assert line == "0.0000841 · 60000 + 0.0333 · 40.00 + (−6.05) = 0.33"


def test_round_numbers_keep_their_two_decimals():
    numbers = live_numbers(probed([1.5, -2, 0.25], (3, 40)), SUM)
    assert [numbers[name] for name in SUM] == ["1.50", "3.00", "−2.00", "40.00", "0.25", "−75.25"]


def test_a_sum_holds_at_any_scale_and_each_number_is_rightly_rounded():
    for seed in range(400):
        weights, point = any_scale(seed)
        snapshot = probed(weights, point)
        numbers = live_numbers(snapshot, SUM)
        assert rounds_to(score_of(numbers), numbers["z"]), numbers
        w1, w2, b = snapshot.model.display_weights
        truths = w1, point[0], w2, point[1], b, snapshot.probed[1][0]
        assert all(map(rounds_to, truths, (numbers[name] for name in SUM))), numbers


def test_while_numbers_move_their_digits_hold_still_and_the_sum_nearly_holds():
    lengths = set()
    for income in np.linspace(61_000, 79_000, 97) + 0.37:
        snapshot = probed([8.4137e-5, 0.033291, -6.04871], (income, 40.1234))
        numbers = live_numbers(snapshot, SUM, is_moving=True)
        lengths.add(tuple(len(numbers[name]) for name in SUM))
        assert abs(score_of(numbers) - read(numbers["z"])) <= last_digit(numbers["z"])
    assert len(lengths) == 1


def test_the_sigmoid_the_odds_the_loss_and_the_gradient_hold_too():
    names = [*SUM, "p", "odds", "y", "P", "l", "g1", "g2"]
    checked = 0
    for seed in range(300):
        numbers = live_numbers(ringed(*any_scale(seed), y=seed % 2), names)
        z, p, y = (read(numbers[name]) for name in ("z", "p", "y"))
        assert rounds_to(score_of(numbers), numbers["z"]), numbers
        assert rounds_to((p - y) * read(numbers["x1"]), numbers["g1"]), numbers
        if abs(z) < 12:  # further out, floating point cannot tell p from 1 finely enough
            checked += 1
            assert rounds_to(probability(z), numbers["p"]), numbers
            assert rounds_to(math.exp(z), numbers["odds"]), numbers
            assert rounds_to(p / (1 - p), numbers["odds"]), numbers
            assert rounds_to(p if y else 1 - p, numbers["P"]), numbers
            assert rounds_to(-math.log(read(numbers["P"])), numbers["l"]), numbers
    assert checked > 150


def test_a_small_weight_on_its_own_is_not_written_as_zero():
    assert live_numbers(probed([8.4137e-5, 1, 0], (1, 1)), ["w1"])["w1"] == "0.000084"


@pytest.mark.parametrize("weight", [1e90, -1e90, 1e-300, 900])
def test_numbers_at_the_ends_of_floating_point_are_written(weight):
    scene = replace(scene_of(line=[weight, weight, 0]), probes=((1e290, 1),))
    numbers = live_numbers(Snapshot(scene), [*SUM, "p", "odds"])
    assert all(0 < len(text) < 26 for text in numbers.values()), numbers
    assert (numbers["odds"] == ">1e304") == (weight > 1)


def test_a_sum_of_many_terms_holds():
    for seed in range(100):
        rng = np.random.default_rng(seed)
        units = 10.0 ** rng.integers(-9, 10, 12)
        weights = rng.normal(size=12) / units
        inputs = rng.normal(size=12) * units
        written = written_sum(weights, inputs, weights @ inputs)
        pairs = zip(written.weights, written.inputs, strict=True)
        assert rounds_to(sum(read(w) * read(x) for w, x in pairs), written.total)
        assert rounds_to(weights @ inputs, written.total)


@pytest.mark.parametrize(
    ("number", "decimals", "text"),
    [
        (-0.001, 2, "0.00"),
        (0.007, 2, "0.01"),
        (1234567.0, -4, "1.23e6"),
        (-1.25e-7, 9, "−1.25e−7"),
        (9.996e6, -4, "1.000e7"),
        (math.inf, 2, "∞"),
    ],
)
def test_a_number_ends_at_the_decimal_that_was_asked_for(number, decimals, text):
    assert with_decimals(number, decimals) == text


@pytest.mark.parametrize(
    ("text", "read_out"),
    [
        ("2@w1", "2(1.23)"),
        ("@w2^2", "(−4.56)^2"),
        ("@w1 @w1", "1.23 (1.23)"),
        ("z = @w2", "z = −4.56"),
    ],
)
def test_a_screen_reader_hears_numbers_apart(text, read_out):
    assert filled(text, {"w1": "1.23", "w2": "−4.56"}) == read_out
