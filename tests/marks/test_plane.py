"""The canvas's marks, against the plain formulas of `tests.examples`."""

import math

import numpy as np
import pytest
from pytest import approx

from lrviz.data.basis import Basis
from lrviz.data.dataset import Dataset
from lrviz.data.model import Model
from lrviz.marks.arrows import weight_vector
from lrviz.marks.boundary import boundary, handles, prediction_curve
from lrviz.marks.dashes import dash_segments
from lrviz.marks.dots import dot_grid
from lrviz.marks.frame import Frame, panned, zoomed
from lrviz.marks.points import (
    GREEN,
    HELD_OUT,
    RED,
    largest_losses,
    nearest_first,
    on_wrong_side,
    point_kinds,
    point_pixels,
    swellings,
)
from lrviz.marks.shading import CUT_LEVEL, TOP_LEVEL, depths, levels, line_shading
from lrviz.marks.stacks import largest_stacks
from tests.examples import probability, scene_of, score

SQUARE = Frame((-4, 4, -3, 3), 10, 20, 800, 600)  # 100 pixels to the unit
SQUASHED = Frame((-4, 4, -30, 30), 10, 20, 800, 600)


def line_through_the_view(seed):
    """Its weights, its model and a threshold."""
    rng = np.random.default_rng(seed)
    angle = rng.uniform(0, 2 * math.pi)
    length = rng.uniform(1, 3)
    weights = [length * math.cos(angle), length * math.sin(angle), rng.uniform(-1, 1)]
    return weights, Model.line(np.array(weights)), rng.uniform(0.2, 0.8)


def test_a_frame_has_y_upwards_and_maps_both_ways():
    assert SQUARE.pixels(np.array([(-4.0, 3), (1, -2)])).tolist() == [[10, 20], [510, 520]]
    assert SQUARE.place_at(510, 520) == approx((1, -2))
    assert SQUASHED.pixel_size == approx((0.01, 0.1))
    assert SQUARE.holds(np.array([(10, 620), (9, 300), (300, 621)])).tolist() == [1, 0, 0]


def test_zooming_holds_one_place_still_and_stops_where_digits_run_out():
    assert zoomed((0, 4, 0, 8), 0.5, np.array([1, 8])) == (0.5, 2.5, 4, 8)
    assert zoomed((0, 4, 0, 8), 2) == (-2, 6, -4, 12)
    assert zoomed((1, 2, 1, 2), 1e-12) == zoomed((1, 2, 1, 2), 1e200) == (1, 2, 1, 2)
    assert panned((0, 4, 0, 8), np.array([1, -2])) == (1, 5, -2, 6)


@pytest.mark.parametrize("seed", range(12))
def test_a_line_runs_from_edge_to_edge_at_the_threshold_with_green_on_its_left(seed):
    weights, model, threshold = line_through_the_view(seed)
    ((start, end),) = boundary(model, threshold, SQUARE.bounds)
    grips = handles(model, threshold, SQUARE.bounds)
    for place in (start, end, *grips):
        assert probability(score(weights, place)) == approx(threshold)
    for x, y in (start, end):
        assert max(abs(x) / 4, abs(y) / 3) == approx(1)
    for first, second in ((start, end), grips):
        dx, dy = second - first
        assert probability(score(weights, first + np.array([-dy, dx]))) > threshold


@pytest.mark.parametrize("weights", [(0, 0, 0), (1, 0, 9), (1e150, 1e150, -1e152)])
def test_no_line_is_drawn_where_none_is_in_view(weights):
    model = Model.line(np.array(weights, float))
    assert not boundary(model, 0.5, SQUARE.bounds)
    assert not handles(model, 0.5, SQUARE.bounds)
    assert weight_vector(model, 0.5, SQUARE, 26) is None


def test_a_curved_boundary_is_the_circle_of_its_equation():
    # z = 4 − (x₁ − 1)² − (x₂ + 0.5)², in the terms x₁, x₂, x₁², x₁x₂, x₂² and 1.
    model = Model(Basis.plain(2, 2), np.array([2, -1, -1, 0, -1, 2.75]))
    (path,) = boundary(model, 0.8, SQUARE.bounds)
    radii = np.hypot(path[:, 0] - 1, path[:, 1] + 0.5)
    assert radii == approx(math.sqrt(4 - math.log(4)), abs=0.002)
    assert path[0] == approx(path[-1])


def test_one_feature_has_the_sigmoid_or_the_score_as_its_curve():
    model = Model.line(np.array([2.0, -1]))
    curve = prediction_curve(model, SQUARE.bounds, has_sigmoid=True)
    assert curve[:, 1] == approx([probability(2 * x - 1) for x in curve[:, 0]])
    straight = prediction_curve(model, SQUARE.bounds, has_sigmoid=False)
    assert straight[[0, -1]].tolist() == [[-4, -9], [4, 7]]


@pytest.mark.parametrize("seed", range(12))
def test_the_weight_vector_is_the_weights_and_starts_on_the_line(seed):
    weights, model, threshold = line_through_the_view(seed)
    tail, tip = weight_vector(model, threshold, SQUARE, unit=50)
    assert probability(score(weights, tail)) == approx(threshold)
    assert tip - tail == approx(np.multiply(weights[:2], 0.5))


@pytest.mark.parametrize("seed", range(12))
def test_on_unequal_axes_the_vector_still_crosses_the_line_squarely_towards_green(seed):
    weights, model, threshold = line_through_the_view(seed)
    arrow = weight_vector(model, threshold, SQUASHED, unit=1000)
    (line,) = boundary(model, threshold, SQUASHED.bounds)
    (along_arrow,) = np.diff(SQUASHED.pixels(np.array(arrow)), axis=0)
    (along_line,) = np.diff(SQUASHED.pixels(line), axis=0)
    assert along_arrow @ along_line == approx(0, abs=1e-6)
    assert math.hypot(*along_arrow) == approx(0.45 * 600)
    assert probability(score(weights, arrow.tip)) > threshold


@pytest.mark.parametrize("seed", range(6))
def test_the_shading_of_a_line_follows_the_probability(seed):
    weights, model, threshold = line_through_the_view(seed)
    red_end, green_end = line_shading(model, threshold, SQUARE)
    ramp = green_end - red_end
    for pixel in np.random.default_rng(seed).uniform((200, 150), (600, 450), (20, 2)):
        z = score(weights, SQUARE.place_at(*pixel))
        level = TOP_LEVEL * np.clip((pixel - red_end) @ ramp / (ramp @ ramp), 0, 1)
        assert levels(np.array(z), threshold) == approx(level)
        p = probability(z)
        assert (level >= CUT_LEVEL) == (p >= threshold)
        wanted = (p - threshold) / (1 - threshold) if p >= threshold else 1 - p / threshold
        assert depths(threshold)[round(level)] == approx(wanted, abs=0.03)


@pytest.mark.parametrize(("bias", "level"), [(-99, 0), (0, CUT_LEVEL), (99, TOP_LEVEL)])
def test_an_even_probability_is_one_level(bias, level):
    assert line_shading(Model.line(np.array([0, 0, bias], float)), 0.5, SQUARE) == level


def test_a_point_stands_at_its_features_in_the_plane_or_else_at_its_label():
    x = np.array([(1.0, 9, -2)])
    assert point_pixels(x, np.array([True]), SQUARE, (2, 0)).tolist() == [[210, 220]]
    assert point_pixels(x[:, :1], np.array([True]), SQUARE, (0,)).tolist() == [[510, 220]]


def test_each_class_and_split_has_its_own_kind():
    kinds = point_kinds(np.array([0, 1, 0, 1], bool), np.array([0, 0, 1, 1], bool))
    assert kinds.tolist() == [RED, GREEN, RED | HELD_OUT, GREEN | HELD_OUT]


def test_points_are_singled_out_by_their_own_call_and_loss():
    z = np.array([1, 1, -2, 5, 2, -30.0])
    green = np.array([1, 0, 1, 1, 1, 1], bool)
    losses = [-math.log(probability(s if y else -s)) for s, y in zip(z, green, strict=True)]
    assert on_wrong_side(z, green, 0.5).tolist() == [0, 1, 1, 0, 0, 1]
    assert on_wrong_side(z, green, 0.8).tolist() == [1, 0, 1, 0, 0, 1]
    assert largest_losses(z, green, 3) == approx({5: losses[5], 2: losses[2], 1: losses[1]})
    rows, scales = swellings(z, green)
    assert rows.tolist() == [5, 2, 1, 0, 4]
    assert scales**2 - 1 == approx([3 * min(losses[row], 8) for row in rows])


def test_the_nearest_pixel_within_reach_comes_first():
    pixels = np.array([(13.0, 24), (10, 26), (11, 20)])
    assert nearest_first(pixels, 10, 20, reach=5).tolist() == [2, 0]


@pytest.mark.parametrize("copies", [1, 5_000])
def test_stacks_count_each_class_in_view(copies):
    x = np.repeat([(0, 0), (1, 1), (1, 1), (1, 1), (0, 0), (9, 9), (9, 9)], copies, axis=0)
    y = np.repeat([1, 0, 0, 1, 1, 0, 0], copies)
    stacks = largest_stacks(Dataset.of(x, y).points, (0, 1), SQUARE, 9)
    assert [(*pixel, reds, greens) for pixel, reds, greens in stacks] == [
        (510, 220, 2 * copies, copies),
        (410, 320, 0, 2 * copies),
    ]


def test_dots_cover_their_own_pixels_and_no_others():
    matrix = scene_of(Dataset.of([(1.5, 4.5), (5.5, 1.5), (99, 2)], [0, 1, 1])).matrix
    wanted = np.zeros((6, 8), int)
    wanted[0:3, 1] = 1 + RED
    wanted[3:6, 5] = 1 + GREEN
    grid = dot_grid(matrix, (0, 1), Frame((0, 8, 0, 6), 30, 40, 8, 6), dot_width=1, dot_height=3)
    assert grid.tolist() == wanted.tolist()


def test_dashes_keep_their_pattern_round_a_corner():
    path = np.array([(0.0, 0), (7, 0), (7, 8)])
    assert dash_segments(path, np.array([4, 2])).tolist() == [
        [0, 0, 4, 0],
        [6, 0, 7, 0],
        [7, 0, 7, 3],
        [7, 5, 7, 8],
    ]
