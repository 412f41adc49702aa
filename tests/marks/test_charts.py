"""The other views' marks, against the plain formulas of `tests.examples`."""

import itertools
import math
from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from lrviz.data.dataset import Dataset
from lrviz.data.model import Model
from lrviz.engine.metrics import Confusion
from lrviz.marks import point_loss, side
from lrviz.marks.arrows import downhill_arrows
from lrviz.marks.landscape import loss_contours, relief, surroundings, weights_path
from lrviz.marks.loss_axes import StepAxis, height_range
from lrviz.marks.loss_curves import Curve, alpha_stairs, curves_of
from lrviz.marks.roc import roc_curve, threshold_place
from lrviz.state.display import Display
from lrviz.training.history import History
from tests.examples import (
    X,
    Y,
    displayed,
    noisy,
    plain_gradient,
    plain_loss,
    probability,
    scene_of,
    stepped,
)


def plain_descent(steps, alpha=0.1):
    weights = [[0, 0, 0]]
    for _ in range(steps):
        weights.append(
            np.subtract(weights[-1], alpha * np.array(plain_gradient(weights[-1], X, Y)))
        )
    return np.array(weights)


def descended(steps, **settings):
    plain = {"scaling": "none", "alpha": 0.1, "anneal_factor": 1, "loss_threshold": 0}
    return stepped(scene_of(**plain | settings), steps)


def test_downhill_arrows_lower_the_loss_and_share_a_scale():
    start = np.array([0.5, -0.2])
    gradient = np.array(plain_gradient([*start, 0], X, Y)[:2])
    steep, gentle = downhill_arrows(start, np.array([gradient, gradient / 4]), longest=0.01)
    assert plain_loss([*steep.tip, 0], X, Y) < plain_loss([*start, 0], X, Y)
    assert steep.tail.tolist() == gentle.tail.tolist() == start.tolist()
    assert steep.tip - start == approx(-0.01 * gradient / math.hypot(*gradient))
    assert gentle.tip - start == approx((steep.tip - start) / 4)


@pytest.mark.parametrize("slope", [0, math.inf, math.nan])
def test_without_a_direction_there_is_no_arrow(slope):
    assert downhill_arrows(np.zeros(2), np.full((2, 2), slope), 1) == []


def test_the_path_has_every_early_step_and_ends_at_the_cursor():
    scene = descended(400)
    wanted = plain_descent(300)[:, [2, 0]]
    path = weights_path(scene.run, 300, scene.model.basis, (2, 0))
    assert path[:80] == approx(wanted[:80])
    assert path[-9:] == approx(wanted[-9:])
    assert len(path) < 120


def test_the_landscape_holds_zero_the_minimum_and_the_path_but_not_a_wild_pin():
    path = np.array([(1.0, 1), (3, -2)])
    wild = np.array([(0.0, 2), (1e9, -1e9)])
    left, right, bottom, top = surroundings(path, [wild], minimum=np.array([-2.0, 4]))
    assert -9 < left < -2 and 3 < right < 12
    assert -12 < bottom < -2 and 4 < top < 9


def test_contours_lie_at_the_losses_that_they_are_labelled_with():
    x, y = np.meshgrid(np.linspace(-2, 4, 97), np.linspace(-1, 1, 49))
    losses = 0.3 + (x - 1) ** 2 + 4 * (y - 0.25) ** 2
    contours = loss_contours(losses, (-2, 4, -1, 1))
    assert len(contours) == 8
    for label, paths in contours:
        x, y = np.concatenate(paths).T
        assert 0.3 + (x - 1) ** 2 + 4 * (y - 0.25) ** 2 == approx(float(label), abs=0.01)
    assert relief(np.array([2, 3, 10.0])) == approx([0, 0.5, 1])


def test_distances_are_those_of_geometry_whatever_the_scaling():
    model = scene_of(Dataset.of(X, Y, spatial=True), (3, 4, -20)).model
    length = side.weights_length(model)
    foot = np.array([4, 2])  # on the line
    assert length == approx(5)
    assert side.distances(model.score(X), length) == approx((X - foot) @ (0.6, 0.8))
    assert 2.2 < side.axis_reach(np.array([-2.2, 1]), is_curved=False) < 1.6 * 2.2


@pytest.mark.parametrize("in_log_odds", [False, True])
def test_the_profile_is_the_model_and_cuts_at_the_threshold(in_log_odds):
    profile = side.Profile(length=2, reach=3, in_log_odds=in_log_odds, has_sigmoid=True)

    def height(distance):
        return 2 * distance if in_log_odds else probability(2 * distance)

    places = [*profile.curve(), *profile.on_model(np.array([-1.0, 3])), profile.handle()]
    for distance, drawn in [*places, profile.cut(0.8)]:
        assert drawn == approx(height(distance))
    assert profile.curve()[[0, -1], 0].tolist() == [-3, 3]
    assert probability(2 * profile.cut(0.8)[0]) == approx(0.8)
    assert profile.probability_at(profile.height_of(0.8)) == approx(0.8)
    assert profile.stretch(profile.handle()[0] / 3) == approx(3)


def test_observed_log_odds_are_counted_in_tenths():
    distances = np.arange(100.0)[::-1]
    green = distances % 10 < distances // 10  # none of the first ten, one of the next ten, …
    wanted = [(10 * k + 4.5, math.log(k / (10 - k))) for k in range(1, 10)]
    assert np.array(side.observed_log_odds(distances, green)) == approx(np.array(wanted))


@pytest.mark.parametrize(
    ("measure", "formula"),
    [
        (point_loss.LOG_LOSS, lambda z: -math.log(probability(z))),
        (point_loss.SQUARED_ERROR, lambda z: (1 - probability(z)) ** 2),
        (point_loss.COUNT, lambda z: 1 if z < 0 else 0),
    ],
)
def test_a_measure_is_its_formula_and_its_slope_is_its_derivative(measure, formula):
    for z, loss in point_loss.curve(measure.loss):
        assert loss == approx(formula(z))
    for z, slope in point_loss.curve(measure.slope):
        if abs(z) > 0.01:
            assert slope == approx((formula(z + 1e-6) - formula(z - 1e-6)) / 2e-6, abs=1e-6)


def test_a_margin_is_positive_on_the_right_side_and_stays_in_view():
    margins = point_loss.margins_of(np.array([2, 2, -99.0]), np.array([True, False, True]))
    assert margins.tolist() == [2, -2, -99]
    assert point_loss.on_curve(point_loss.LOG_LOSS.loss, margins)[2] == approx((-7, 7), abs=0.01)


@pytest.mark.parametrize("count", [12, 600])
def test_each_corner_of_the_roc_curve_belongs_to_a_threshold(count):
    rng = np.random.default_rng(count)
    green = np.arange(count) % 3 == 0
    z = rng.normal(size=count) + green
    corners = np.array([(np.mean(z[~green] >= t), np.mean(z[green] >= t)) for t in [*z, np.inf]])
    path, area = roc_curve(z, green)
    assert all(np.abs(corners - place).max(axis=1).min() < 1e-9 for place in path)
    assert path[[0, -1]].tolist() == [[0, 0], [1, 1]]
    assert area == approx(np.mean([g > r for g, r in itertools.product(z[green], z[~green])]))
    assert np.trapezoid(path[:, 1], path[:, 0]) == approx(area, abs=0.003)


def test_the_thresholds_dot_is_the_false_alarm_rate_and_the_recall():
    counts = Confusion(true_red=9, false_green=1, false_red=1, true_green=3)
    assert threshold_place(counts) == (0.1, 0.75)
    assert threshold_place(Confusion(4, 1, 0, 0)) is None


def test_the_loss_curve_and_the_weights_length_are_those_of_each_step():
    run = descended(20).run
    weights = plain_descent(20)
    losses, held_out = curves_of(run, False, False)
    lengths, _ = curves_of(run, False, True)
    assert losses.steps.tolist() == list(range(21)) and held_out is None
    assert losses.values == approx([plain_loss(w, X, Y) for w in weights])
    assert lengths.values == approx(np.hypot(weights[:, 0], weights[:, 1]))


def test_thinning_a_long_curve_keeps_its_spikes():
    losses = np.ones(100_001)
    losses[54_321] = 9
    for is_stretched in (False, True):
        curve = Curve.of(History.of(losses[:, None]), 0, is_stretched)
        assert len(curve.steps) < 300 and curve.high.max() == 9 and curve.steps[-1] == 100_000


def test_alphas_stairs_change_where_alpha_does():
    run = descended(25, anneal_factor=0.5, anneal_every=10).run
    assert alpha_stairs(run, np.arange(1, 26)) == [(0, 10, 0.1), (10, 20, 0.05), (20, 25, 0.025)]
    assert alpha_stairs(run, np.arange(1, 1)) == []


@pytest.mark.parametrize("log_steps", [False, True])
@pytest.mark.parametrize("epochs", [False, True])
def test_a_step_stands_at_its_count_and_is_found_there(log_steps, epochs):
    scene = stepped(scene_of(noisy(200), batch_size=50, loss_threshold=0), 60)
    axis = StepAxis.of(displayed(scene, log_steps=log_steps, epochs=epochs))
    count = 10 if epochs else 40
    (position,) = axis.positions(scene.run, np.array([40]))
    assert position == approx(math.log(41) if log_steps else count)
    assert axis.position_of_count(count) == approx(position)
    assert axis.step_at(scene.run, position) == 40
    assert axis.horizon(scene) >= 1.5 * count


def test_a_stretched_axis_has_its_labels_at_their_counts_and_apart():
    ticks = StepAxis(True, False, 1).ticks(10_000, 400, lambda text: 8 * len(text), gap=16)
    assert {"0", "10", "100", "10,000"} <= {text for _, text in ticks}
    for position, text in ticks:
        assert position == approx(math.log1p(float(text.replace(",", ""))))
    assert np.diff(sorted(at for at, _ in ticks)).min() * 400 / math.log(10_001) > 24


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("log_loss", [False, True])
def test_the_height_holds_every_value_and_the_best_loss(seed, log_loss):
    rng = np.random.default_rng(seed)
    best, current, *values = np.sort(10 ** rng.uniform(-3, 3, 6))
    curve = Curve.through(np.arange(5), np.array([*values, math.nan]))
    bottom, top = height_range([curve], current, [best], replace(Display(), log_loss=log_loss))
    if log_loss:
        assert 10.0**bottom <= best and values[-1] <= 10.0**top < 10 * values[-1]
    else:
        assert 0 <= bottom <= best and values[-1] < top <= max(1.5 * values[-1], 0.75)


def test_zero_weights_put_every_point_at_no_distance():
    length = side.weights_length(Model.line(np.array([0, 0, 3.0])))
    assert side.distances(np.full(2, 3.0), length).tolist() == [0, 0]
