"""What the views paint, by their pixels or their painter's calls, against the plain formulas."""

import math
from dataclasses import replace
from unittest.mock import patch

import numpy as np
import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from pytest import approx

from lrviz.data.basis import Basis
from lrviz.data.dataset import Dataset
from lrviz.data.model import Model
from lrviz.data.names import Names
from lrviz.gui.drawing.ink import Ink
from lrviz.gui.storage.figures import image_of, off_screen
from lrviz.gui.storage.gif_export import pixels_of
from lrviz.gui.style.theme import THEMES, Look
from lrviz.gui.views.canvas.point_image import PointImage
from lrviz.gui.views.landscape.surface import picture_of
from tests.examples import (
    X,
    Y,
    best_of,
    displayed,
    finished,
    noisy,
    plain_gradient,
    plain_loss,
    probability,
    scene_of,
    score,
    stepped,
)
from tests.gui.recording import Recording

SPATIAL = Dataset.of(X, Y, spatial=True)
THEME = THEMES["light"]
PLAIN = {"scaling": "none", "alpha": 0.1, "anneal_factor": 1, "loss_threshold": 0}


def descent(start, steps, alpha=0.1):
    weights = [np.array(start, float)]
    for _ in range(steps):
        weights.append(weights[-1] - alpha * np.array(plain_gradient(weights[-1], X, Y)))
    return np.array(weights)


def in_order(places):
    return np.array(sorted(np.round(places, 6).tolist()))


def painted_in(colour, image):
    return (np.abs(pixels_of(image).astype(int) - QColor(colour).getRgb()[:3]) < 12).all(axis=2)


def places_painted_in(colour, view):
    """The plot's own numbers at each pixel of that colour."""
    rows, columns = np.nonzero(painted_in(colour, image_of(view, 1)))
    pixels = np.column_stack([columns, rows]) + 0.5
    return np.array([view.area.place_at(*pixel) for pixel in pixels[view.area.holds(pixels)]])


def cosine(a, b):
    return np.dot(a, b) / math.hypot(*a) / math.hypot(*b)


def assert_is_an_arrow(places, tail, direction):
    """The places lie along `direction` from `tail`, and are widest at the far end."""
    direction = np.divide(direction, math.hypot(*direction))
    along = (places - tail) @ direction
    aside = np.abs((places - tail) @ (-direction[1], direction[0]))
    assert cosine((places - tail).mean(axis=0), direction) > 0.995
    assert along[aside.argmax()] > 0.6 * along.max()


@pytest.mark.parametrize("w", [(3, 1), (-1, 3), (-2, -2), (0.5, -3)])
def test_the_weight_vector_points_at_green(start, w):
    weights = (*w, -3 * sum(w))  # through (3, 3), the middle of the view
    app = start(displayed(scene_of(SPATIAL, weights), layers=("vector",)))
    places = places_painted_in(THEME.accent, app.canvas)
    assert_is_an_arrow(places, (3, 3), w)
    assert np.mean([score(weights, place) > 0 for place in places]) > 0.95


@pytest.mark.parametrize("axes", [(0, 1), (2, 0)])
@pytest.mark.parametrize("line", [(1, -1, 0), (-1, -0.5, 2)])
def test_the_downhill_arrows_point_downhill(start, line, axes):
    scene = stepped(scene_of(line=line, batch_size=3, **PLAIN | {"alpha": 1e-4}), 1)
    app = start(displayed(scene, landscape_axes=axes, filling="landscape"))
    view = app.show("landscape")
    batch = app.window.snapshot.batch
    tail = np.take(line, axes)
    downhill = -np.take(plain_gradient(line, X, Y), axes)
    batch_downhill = -np.take(plain_gradient(line, X[batch], Y[batch]), axes)
    places = places_painted_in(THEME.held_out, view)
    assert_is_an_arrow(places, tail, batch_downhill)

    recording = Recording(view)
    *_, shaft = recording.paths("line", THEME.text)
    (batch_shaft,) = recording.paths("line", THEME.held_out)
    assert shaft[0] == approx(tail) and cosine(shaft[1] - tail, downhill) == approx(1)
    is_steeper = math.hypot(*downhill) > math.hypot(*batch_downhill)
    assert (math.dist(*shaft) > math.dist(*batch_shaft)) == is_steeper


def test_the_canvas_draws_each_line_at_its_own_weights(start):
    weights = descent((1, -1, 0), 9)
    pin = stepped(scene_of(SPATIAL, (1, -1, 0), **PLAIN | {"alpha": 0.3}), 20).run
    scene = stepped(scene_of(SPATIAL, (1, -1, 0), decision_threshold=0.6, **PLAIN), 12).at(9)
    app = start(displayed(scene.pinned(pin), layers=("trail", "best")))
    recording = Recording(app.canvas)

    def assert_cuts(places, weights):
        assert [probability(score(weights, place)) for place in places] == approx([0.6] * 2)

    assert_cuts(recording.places("curve", THEME.text), weights[9])
    assert_cuts(recording.places("dot", THEME.text), weights[9])  # the handles
    assert_cuts(recording.places("curve", THEME.pins[0]), descent((1, -1, 0), 9, alpha=0.3)[9])
    *trail, best = recording.paths("curve", THEME.muted)
    for path, step in zip(trail, (1, 3, 5, 6, 7, 8), strict=True):
        assert_cuts(path, weights[step])
    best_weights = best_of(scene).model.display_weights
    assert plain_gradient(best_weights, X, Y) == approx([0, 0, 0], abs=1e-6)
    assert_cuts(best, best_weights)


def test_the_canvas_marks_the_points_that_it_should(start):
    scene = stepped(scene_of(SPATIAL, (1, -1, 0), 0.7, batch_size=3, **PLAIN), 2)
    app = start(displayed(scene, layers=("wrong", "batch")))
    recording = Recording(app.canvas)
    called_green = np.array([probability(score(app.weights, x)) >= 0.7 for x in X])
    for kind, points in {
        "red": X[Y == 0],
        "green": X[Y == 1],
        "wrong": X[called_green != Y],
        "batch": X[app.window.snapshot.batch],
    }.items():
        assert in_order(recording.places("marker", kind)) == approx(in_order(points))


def test_the_worst_points_swell_the_most_and_have_their_losses_written(start):
    x = [(1, 1), (2, 1), (5, 1), (5, 5)]
    app = start(displayed(scene_of(Dataset.of(x, [1, 1, 1, 0]), (1, 0, -3)), layers=("losses",)))
    losses = [-math.log(probability(z)) for z in (-2, -1, 2)]
    assert {f"{loss:.2f}" for loss in losses} <= set(app.texts(app.canvas))
    app.act("layer_losses")
    app.act("layer_sizes")
    is_green = np.diff(pixels_of(image_of(app.canvas, 1)).astype(int))[..., 0] > 30
    centres = [app.pixel(at) for at in x[:3]]
    areas = [is_green[p.y() - 30 : p.y() + 30, p.x() - 30 : p.x() + 30].sum() for p in centres]
    wanted = 1 + 3 * np.array(losses)
    assert np.divide(areas, areas[0]) == approx(wanted / wanted[0], abs=0.05)


def test_a_curve_is_shaded_green_inside_its_boundary_and_red_outside(start):
    # z = 6 − 6 (x₁ − 2)² − 6 (x₂ − 4)², which is off centre both ways.
    circle = Model(Basis.plain(2, 2), np.array([24, 48, -6, 0, -6, -114.0]))
    app = start(
        displayed(scene_of(SPATIAL, scaling="none").with_model(circle), layers=("shading",))
    )
    path = Recording(app.canvas).places("curve", THEME.text)
    assert np.hypot(*(path - (2, 4)).T) == approx(1, abs=0.01)
    for place, shade in (((2, 4), THEME.green_shade), ((2, 1.5), THEME.red_shade)):
        assert app.colour(place) == approx(QColor(shade).getRgb()[:3], abs=2)


def test_a_probe_on_one_feature_sits_on_the_curve_in_the_colour_of_its_call(start):
    scene = scene_of(Dataset.of(X[:, :1], Y, Names(("hours",))), (1, -3), decision_threshold=0.8)
    recording = Recording(start(replace(scene, probes=((3.5,),))).canvas)
    assert recording.places("marker", "red")[-1] == approx((3.5, probability(0.5)))


def test_the_landscape_draws_the_path_and_the_minimum(start):
    scene = stepped(scene_of(line=(1, -1, 0), **PLAIN), 30).at(20)
    app = start(displayed(scene, landscape_axes=(1, 2), layers=()))
    recording = Recording(app.show("landscape"))
    wanted = descent((1, -1, 0), 30)[:, 1:]
    whole, so_far = recording.paths("curve", THEME.accent)
    assert whole == approx(wanted) and so_far == approx(wanted[:21])
    assert recording.places("dot", THEME.accent) == approx(wanted[[20]])
    cross = recording.places("line", THEME.text)
    assert cross.mean(axis=0) == approx(best_of(scene).model.display_weights[1:])


def test_the_landscape_is_palest_where_the_loss_is_lowest(start):
    app = start(displayed(scene_of(line=(2, -2, 0), **PLAIN), layers=()))
    view = app.show("landscape")
    bias = best_of(app.scene).model.display_weights[2]
    left, right, bottom, top = view.area.bounds
    places = np.random.default_rng(0).uniform((left, bottom), (right, top), (200, 2))
    image = pixels_of(image_of(view, 1))
    pixels = view.area.pixels(places).astype(int)
    lightness = image[pixels[:, 1], pixels[:, 0], 0]
    losses = [plain_loss([*place, bias], X, Y) for place in places]
    ranks = np.argsort(np.argsort([lightness, losses]))
    assert np.corrcoef(ranks)[0, 1] < -0.7  # lines and labels cover some of the places


def test_the_side_view_draws_the_points_the_sigmoid_and_the_cut(start):
    scene = scene_of(SPATIAL, (1.2, 1.6, -8), decision_threshold=0.8)
    recording = Recording(start(replace(scene, probes=((3.0, 3.0),))).panel)
    places = np.column_stack([X @ (0.6, 0.8) - 4, Y])
    *reds, probe = recording.places("marker", "red")
    assert np.array(reds) == approx(places[Y == 0])
    assert recording.places("marker", "green") == approx(places[Y == 1])
    assert probe == approx((0.2, probability(0.4)))
    curve = recording.places("curve", THEME.accent)
    assert curve[:, 1] == approx([probability(2 * distance) for distance in curve[:, 0]])
    step = recording.places("curve", THEME.muted)
    assert np.sign(step[:, 0].round(9)).tolist() == [-1, 0, 0, 1]
    assert step[:, 1] == approx([0, 0, 1, 1])
    assert recording.places("line", THEME.pins[0])[:, 1] == approx(0.8)
    assert recording.places("dot", THEME.pins[0]) == approx(np.array([(math.log(4) / 2, 0.8)]))


def test_in_log_odds_green_points_stand_above_and_groups_follow_the_model(start):
    app = start(displayed(finished(scene_of(noisy(2000))), log_odds=True))
    recording = Recording(app.panel)
    assert recording.places("marker", "green")[:, 1].min() > 5
    assert recording.places("marker", "red")[:, 1].max() < -5
    distances, log_odds = recording.places("dot", THEME.text).T
    assert log_odds == approx(distances * math.hypot(*app.scene.model.weights[:2]), abs=0.6)


@pytest.mark.parametrize("log_loss", [False, True])
def test_the_loss_chart_draws_each_run_up_to_the_cursor(start, log_loss):
    pin = stepped(scene_of(line=(1, -1, 0), **PLAIN | {"alpha": 0.3}), 20).run
    scene = stepped(scene_of(line=(1, -1, 0), **PLAIN), 15).at(9).pinned(pin)
    app = start(displayed(scene, log_steps=False, log_loss=log_loss))
    recording = Recording(app.view("loss"))
    height = math.log10 if log_loss else float

    def curve(alpha):
        losses = [plain_loss(weights, X, Y) for weights in descent((1, -1, 0), 9, alpha)]
        return np.array(list(enumerate(map(height, losses))))

    assert recording.places("curve", THEME.accent) == approx(curve(0.1))
    assert recording.places("curve", THEME.pins[0]) == approx(curve(0.3))
    assert recording.places("dot", THEME.accent) == approx(curve(0.1)[-1:])
    cursor, best = recording.paths("line", THEME.muted)
    assert cursor[:, 0] == approx(9)
    assert best[:, 1] == approx(height(plain_loss(best_of(scene).model.display_weights, X, Y)))


def test_the_held_out_curve_and_a_change_stand_at_their_steps(start):
    before = stepped(scene_of(noisy(), (1, -1, 0), test_fraction=0.5, **PLAIN), 6)
    scene = stepped(before.with_settings({"alpha": 0.05}), 6)
    recording = Recording(start(displayed(scene, log_steps=False)).view("loss"))
    held_out = scene.matrix.held_out
    weights = [scene.at(step).model.display_weights for step in range(13)]
    losses = [plain_loss(each, held_out.points.x, held_out.y) for each in weights]
    assert recording.places("curve", THEME.held_out) == approx(np.array(list(enumerate(losses))))
    assert recording.places("segments", THEME.caution[0])[:, 0] == approx([6, 6], abs=0.05)


def test_a_thinned_curves_bars_span_the_losses_between_its_steps(start):
    scene = stepped(
        scene_of(noisy(), alpha=3, batch_size=1, anneal_factor=1, loss_threshold=0), 790
    )
    chart = start(displayed(scene, log_steps=False)).view("loss")
    bars = Recording(chart).places("bars", THEME.accent).reshape(-1, 4)
    assert len(bars) > 100
    for step, low, _, high in bars:
        losses = scene.run.losses[round(step) :][:4]
        assert (low, high) == approx((losses.min(), losses.max()))


def test_alphas_staircase_sinks_with_alpha(start):
    scene = stepped(scene_of(**PLAIN | {"anneal_factor": 0.5, "anneal_every": 10}), 30)
    app = start(displayed(scene, log_steps=False))
    chart = app.view("loss")
    is_filled = painted_in(THEME.alpha[1], image_of(chart, 1))
    heights = [is_filled[:, app.pixel((step, 0), chart).x()].sum() for step in (5, 15, 25, 35)]
    assert heights == approx(chart.look.line * np.array([1, 0.5, 0.25, 0]), abs=1)


@pytest.mark.parametrize("rule", ["standard", "squared-error"])
def test_point_loss_puts_the_points_on_the_measure_that_is_descended(start, rule):
    app = start(displayed(scene_of(line=(1, 1, -6), rule=rule), filling="point_loss"))
    view = app.show("point_loss")
    recording = Recording(view)

    def loss(margin):
        p = probability(margin)
        return -math.log(p) if rule == "standard" else (1 - p) ** 2

    def slope(margin):
        return (loss(margin + 1e-6) - loss(margin - 1e-6)) / 2e-6

    colour = THEME.accent if rule == "standard" else THEME.pins[0]
    for area, formula in ((view.area, loss), (view.slope_area, slope)):
        for kind, margins in (("green", X[Y == 1].sum(1) - 6), ("red", 6 - X[Y == 0].sum(1))):
            wanted = np.array([(margin, formula(margin)) for margin in margins])
            assert recording.places("marker", kind, area) == approx(wanted, abs=1e-6)
        curve = recording.places("curve", colour, area)
        assert curve[:, 1] == approx([formula(margin) for margin in curve[:, 0]], abs=1e-6)


def test_the_roc_curve_and_its_dot_have_false_alarms_along_the_bottom(start):
    app = start(displayed(scene_of(line=(1, 0.9, -5), decision_threshold=0.7), filling="scores"))
    recording = Recording(app.show("scores"))
    p = np.array([probability(score((1, 0.9, -5), x)) for x in X])

    def place(threshold):
        return np.mean(p[Y == 0] >= threshold), np.mean(p[Y == 1] >= threshold)

    corners = {place(threshold) for threshold in [*p, 1]}
    path = recording.places("curve", THEME.accent).round(9)
    assert len(path) > 4 and set(map(tuple, path.tolist())) <= corners
    assert recording.places("dot", THEME.pins[0]) == approx(np.array([place(0.7)]))


@pytest.mark.parametrize("size", [(330, 150), (400, 400), (720, 480)])
@pytest.mark.parametrize("type_size", [13, 22])
def test_the_neuron_writes_numbers_that_add_up_and_cuts_none(start, size, type_size):
    table = Dataset.of(X * (20_000, 10), Y, Names(("income", "age")))
    scene = scene_of(table, (0.00008384, 0.03374, -6.046))
    app = start(replace(scene, probes=((60000.0, 40.0),)))
    context = replace(app.window.context, look=Look(THEME, type_size))
    with off_screen(context, "neuron", app.window.snapshot, QSize(*size)) as view:
        texts = [text.replace("−", "-") for text in app.texts(view)]
    income, age, bias = (float(text[2:]) for text in texts if text.startswith("× "))
    assert {"60000", "40", f"z = {income * 60000 + age * 40 + bias:.2f}"} <= set(texts)
    assert "z = 0.33" in texts


@pytest.mark.parametrize(("dashes", "share"), [((), 1), ((8, 4), 2 / 3), ((2, 6), 1 / 4)])
@pytest.mark.parametrize("corners", [2, 200])
def test_ink_leaves_a_curves_gaps_however_short_its_segments_are(qapp, corners, dashes, share):
    image = QImage(300, 40, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    path = np.linspace((30, 10), (270, 10), corners)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        Ink(painter, Look(THEME)).curve(path, "black", 2, dashes)
    darkness = 1 - pixels_of(image)[..., 0] / 255
    assert (darkness[9:11, 30:270] > 0.5).mean() == approx(share, abs=0.02)
    assert not darkness[12:].any() and not darkness[:8].any()


def test_ink_breaks_a_curve_where_a_value_is_missing_and_draws_bars_apart(qapp):
    image = QImage(100, 40, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        ink = Ink(painter, Look(THEME))
        ink.curve(np.array([(5, 5), (30, 5), (50, np.nan), (70, 5), (95, 5)]), "black", 2)
        ink.bars(np.array([(20.0, 20, 20, 30), (60, 15, 60, 35)]), QColor("black"), 4)
    is_black = painted_in("black", image)
    assert is_black[5, [10, 50, 90]].tolist() == [True, False, True]
    assert is_black[10:, :40].sum() == 4 * 10 and is_black[10:, 40:].sum() == 4 * 20


def test_a_pinned_path_keeps_pace_and_a_prediction_is_not_given_away(start):
    pin = stepped(scene_of(line=(1, -1, 0), **PLAIN | {"alpha": 0.3}), 20).run
    scene = stepped(scene_of(line=(1, -1, 0), **PLAIN), 15).at(9).pinned(pin)
    app = start(replace(scene, slide=replace(scene.slide, plays=True)))
    context = replace(app.window.context, look=Look(THEME, presenting=True))
    with off_screen(context, "landscape", app.window.snapshot, QSize(600, 500)) as view:
        recording = Recording(view)
    assert recording.places("curve", THEME.pins[0]) == approx(descent((1, -1, 0), 9, 0.3)[:, :2])
    assert recording.places("curve", THEME.accent) == approx(descent((1, -1, 0), 9)[:, :2])


def test_a_contours_label_is_the_loss_where_it_stands(start):
    app = start(displayed(scene_of(line=(1, -1, 0), **PLAIN), filling="landscape"))
    view = app.show("landscape")
    bias = best_of(app.scene).model.display_weights[2]
    labels = {}
    with patch.object(Ink, "text", lambda ink, rect, text, *_: labels.update({text: rect})):
        picture_of(view.surface, view.area, view.look, 1)
    assert len(labels) > 3
    for text, rect in labels.items():
        place = view.area.value(rect.center() + view.area.rect.topLeft())
        assert plain_loss([*place, bias], X, Y) == approx(float(text), rel=0.03)


@pytest.mark.parametrize("test_fraction", [0, 0.9])
def test_in_a_crowd_each_class_has_dots_of_its_own_colour(start, test_fraction):
    y = np.arange(20_000) % 2
    x = np.random.default_rng(0).normal(size=(20_000, 2)) + np.outer(y, (8, 8))
    app = start(displayed(scene_of(Dataset.of(x, y), test_fraction=test_fraction), layers=()))
    red = app.colour((0, 0))
    green = app.colour((8, 8))
    assert red[0] > red[1] + 50 and green[1] > green[0] + 50


def test_a_stack_of_both_classes_puts_each_count_beside_its_own_marker(start):
    app = start(scene_of(Dataset.of([(0, 0), (0, 0), (0, 0), (1, 1)], [0, 0, 1, 1])))
    with patch.object(Ink, "legend") as legend:
        PointImage(app.scene.matrix, (0, 1), app.canvas.area, app.canvas.look, 1)
    (entries,) = legend.call_args.args[0]
    assert [(entry.sign, entry.text) for entry in entries] == [("red", "2"), ("green", "1")]


def test_a_rule_without_the_sigmoid_draws_the_score_itself(start):
    table = Dataset.of(X[:, :1], Y, Names(("hours",)))
    app = start(scene_of(table, (0.25, -0.2), rule="no-sigmoid"))
    x, height = Recording(app.canvas).places("curve", THEME.accent).T
    assert len(x) and height == approx(0.25 * x - 0.2)


def test_the_canvas_rings_a_point_with_its_probability_and_counts_all_mistakes(start):
    app = start(displayed(scene_of(SPATIAL, (1, 1, -5.5)), layers=("shading", "count"), ringed=2))
    mistakes = np.sum((X.sum(axis=1) >= 5.5) != Y)
    assert Recording(app.canvas).places("dot", THEME.accent) == approx(X[[2]])
    assert {f"p = {probability(-1.5):.2f}", f"{mistakes} wrong"} <= set(app.texts(app.canvas))


def test_the_side_view_draws_held_out_points_hollow(start):
    app = start(scene_of(SPATIAL, (0.6, 0.8, -4), test_fraction=0.4))
    recording = Recording(app.panel)
    is_held_out = app.points.held_out(0.4, 0)
    for kind, label in (("held red", 0), ("held green", 1)):
        points = X[is_held_out & (label == Y)]
        assert len(points)
        assert recording.places("marker", kind)[:, 0] == approx(points @ (0.6, 0.8) - 4)


def test_along_epochs_each_run_counts_by_its_own_batches(start):
    pin = stepped(scene_of(batch_size=2, **PLAIN), 10).run
    scene = stepped(scene_of(batch_size=10, **PLAIN), 4).pinned(pin)
    recording = Recording(start(displayed(scene, log_steps=False, epochs=True)).view("loss"))
    assert recording.places("curve", THEME.accent)[:, 0] == approx(np.arange(5))
    assert recording.places("curve", THEME.pins[0])[:, 0] == approx(np.arange(11) / 5)


def test_each_best_loss_spans_only_the_steps_of_its_own_points(start):
    before = stepped(scene_of(**PLAIN), 8)
    after = stepped(before.with_points(before.dataset.add([(9, 9)], False)), 8)
    app = start(displayed(after, log_steps=False))
    app.until(lambda: len(app.window.snapshot.best_losses) == 2)
    _, first, second = Recording(app.view("loss")).paths("line", THEME.muted)
    assert first == approx(np.array([(0, best_of(before).loss), (8, best_of(before).loss)]))
    assert second[0] == approx((8, best_of(after).loss))


@pytest.mark.parametrize(("threshold", "call"), [(0.5, "green"), (0.8, "red")])
def test_the_neuron_colours_wires_by_sign_and_its_output_by_the_call(start, threshold, call):
    scene = scene_of(line=(2, -2, 0), decision_threshold=threshold)
    view = start(replace(scene, probes=((1.5, 1.0),))).show("neuron")
    image = image_of(view, 1)
    inputs_half = slice(view.width() // 2)
    positive, _ = np.nonzero(painted_in(THEME.accent, image)[:, inputs_half])
    negative, _ = np.nonzero(painted_in(THEME.pins[0], image)[:, inputs_half])
    assert positive.mean() < negative.mean()  # the first wire is the upper one
    colours = {"red": THEME.red, "green": THEME.green}
    assert [name for name in colours if painted_in(colours[name], image).any()] == [call]
