"""Each view's numbers, against a calculation that shares nothing with the engine."""

import itertools
import math
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QSize
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from pytest import approx

from lrviz.data.dataset import Dataset
from lrviz.data.names import Names
from lrviz.explain.worksheet import Worksheet
from lrviz.gui.controls.buttons import Chooser
from lrviz.gui.storage.figures import off_screen
from lrviz.gui.style.theme import Look
from tests.examples import (
    TABLE,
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
from tests.gui.driver import LEFT, PANELS

SPATIAL = Dataset.of(X, Y, spatial=True)


def written(number, decimals):
    return f"{number:.{decimals}f}".replace("-", "−")


def test_the_step_matches_a_hand_calculation(start):
    app = start(stepped(scene_of(scaling="none", alpha=0.1), 2))
    texts = set(app.texts(app.show("step")))
    w = [0.035, 0.03, 0]
    assert {"0.054342", "0.044828", "−0.004617", "0.676926", "0.672032"} <= texts
    assert {
        written(-10 * plain_loss(w, X, Y), 6),
        written(math.exp(-10 * plain_loss(w, X, Y)), 6),
    } <= texts
    assert {
        written(probability(score(w, x)) - y, 3) for x, y in zip(X[:5], Y, strict=False)
    } <= texts
    app.press("Copy")
    lines = QGuiApplication.clipboard().text().splitlines()
    for line, x, y in zip(lines[2:12], X, Y, strict=True):
        p = probability(score(w, x))
        assert [float(cell) for cell in line.split("\t")] == approx(
            [*x, y, score(w, x), p, p - y], abs=1e-6
        )
    assert f"w₁ ← 0.035000 − 0.1 × ({written(plain_gradient(w, X, Y)[0], 6)}) =\t0.054342" in lines


def test_a_scaled_step_says_so_and_shows_the_conversion(start):
    app = start(stepped(scene_of(), 1))
    app.window.resize(1320, 800)  # room for all six decimals
    texts = set(app.texts(app.show("step")))
    assert {
        "0.414201",
        "0.340909",
        "−2.155729",
        "0.540815",
        "u₁ = (x₁ − 2.9) / 1.3   u₂ = (x₂ − 2.8) / 1.327",
        "Step 1: 10 of 10 points, scaled",
    } <= texts


def test_the_likelihood_leaves_the_penalty_out(start):
    app = start(stepped(scene_of(scaling="none", alpha=0.1, l2=5), 1))
    assert written(-10 * plain_loss(app.weights, X, Y), 6) in app.texts(app.show("step"))


def test_pointing_at_a_row_marks_its_point(start):
    app = start(stepped(scene_of(noisy(), scaling="none", alpha=0.1), 1))
    step = app.show("step")
    QTest.mouseMove(step.rows.viewport(), QPoint(50, round(2.5 * step.look.line)))
    before = app.window.snapshot.pointed.ids
    app.key("Right")
    app.settle()
    ((x1, x2),) = app.window.snapshot.pointed.x
    assert app.window.snapshot.pointed.ids != before
    assert app.cells(step.rows)[3][:2] == [written(x1, 3), written(x2, 3)]
    halo = app.colour(app.pixel((x1, x2)) + QPoint(16, 0))
    assert halo[2] > 2 * halo[0]


def test_a_table_selects_and_copies(start):
    app = start(stepped(scene_of(scaling="none", alpha=0.1), 1))
    rows = app.show("step").rows
    QTest.mouseClick(rows.viewport(), LEFT, pos=QPoint(5, 5))
    app.key("Ctrl+A", "Ctrl+C")
    lines = QGuiApplication.clipboard().text().splitlines()
    assert (len(lines), lines[-1]) == (10, "4\t5\t1\t0.000\t0.500\t-0.500")


def test_a_slice_of_scaled_weights_says_so(start):
    app = start(finished(scene_of()))
    assert any("scaled b held at " in text for text in app.texts(app.show("landscape")))


def test_the_side_view_and_its_handles(start):
    app = start(scene_of(SPATIAL, (0.6, 0.8, -4)))
    side = app.panel
    assert side.distances == approx(X @ (0.6, 0.8) - 4)
    app.drag((1.5, probability(1.5)), (0.5, 0.8), view=side)
    assert np.divide(app.weights, (0.6, 0.8, -4)) == approx(3, rel=0.05)
    assert side.distances == approx(X @ (0.6, 0.8) - 4)
    app.drag((-2, 0.5), (-2, 0.8), view=side)
    assert app.scene.threshold == 0.8


def test_the_landscape_is_the_loss_and_a_click_sets_the_weights(start):
    app = start(stepped(scene_of(scaling="none", alpha=0.1, l2=1, batch_size=3), 4))
    view = app.show("landscape")
    bias = best_of(app.scene).model.display_weights[2]
    left, right, bottom, top = view.surface.bounds
    corners = [plain_loss([w1, w2, bias], X, Y, 1) for w2 in (bottom, top) for w1 in (left, right)]
    assert view.surface.losses[[0, 0, -1, -1], [0, -1, 0, -1]] == approx(corners)
    assert "w₂  ·  b held at −2.64" in app.texts(view)
    taken = app.window.snapshot.step_detail
    assert view._losses.gradient(taken.before) == approx(plain_gradient(taken.before, X, Y, 0.1))
    assert taken.step.gradient == approx(
        plain_gradient(taken.before, X[taken.batch], Y[taken.batch], 0.1)
    )
    app.click((0.2, 0.4), view=view)
    assert (app.weights, app.scene.step) == (approx([0.2, 0.4, bias], abs=0.01), 0)


def test_the_neuron_carries_the_probes_numbers(start):
    app = start(replace(scene_of(line=(0.5, -2, 1)), probes=((9, 9), (3.0, 0.25))))
    texts = set(app.texts(app.show("neuron")))
    assert {"3", "0.25", "× 0.5", "× −2", "× 1", "z = 2", f"p = {probability(2):.3f}"} <= texts


@pytest.mark.parametrize("held", [False, True])
def test_scores(start, held):
    app = start(scene_of(noisy(), (1, 0.2, -3), test_fraction=0.3, decision_threshold=0.7))
    view = app.show("scores")
    if held:
        app.press("Test points")
        app.settle()
    chosen = app.points.held_out(0.3, 0) == held
    p = np.array([probability(score(app.weights, x)) for x in app.points.x[chosen]])
    y = app.points.y[chosen]
    a, b, c, d = (
        int(np.sum((y == truth) & ((p >= 0.7) == call))) for truth in (0, 1) for call in (0, 1)
    )
    area = np.mean([green > red for green, red in itertools.product(p[y], p[~y])])
    texts = app.texts(view)
    assert app.cells(view.counts) == [
        ["true class", "predicted red", "predicted green"],
        ["red", str(a), str(b)],
        ["green", str(c), str(d)],
    ]
    assert texts[texts.index("accuracy") + 1 :][:9:2] == [
        f"{(a + d) / len(y):.1%}",
        f"{max(y.mean(), 1 - y.mean()):.1%}",
        f"{d / (b + d):.1%}",
        f"{d / (c + d):.1%}",
        f"{area:.3f}",
    ]


def test_a_held_out_set_that_lacks_a_class_says_so(start):
    app = start(displayed(scene_of(test_fraction=0.1, seed=2), held_out_scores=True))
    assert "accuracy, red only" in app.texts(app.show("scores"))


def test_the_chart_of_a_large_table_says_that_it_shows_checkpoints(start):
    app = start(stepped(scene_of(noisy(20_001)), 301))
    texts = app.texts(app.view("loss"))
    assert np.isnan(app.scene.run.losses[-1]) and "loss at checkpoints only" in texts
    assert f"Loss {plain_loss(app.weights, app.points.x, app.points.y):.4f}" in texts


@pytest.mark.parametrize("log", [False, True])
def test_the_loss_chart_follows_the_cursor(start, log):
    app = start(stepped(scene_of(noisy(), (3, -3, 0), alpha=0.3, test_fraction=0.5), 15).at(7))
    chart = app.view("loss")
    matrix = app.scene.matrix
    training, held = (
        plain_loss(app.weights, p.points.x, p.y) for p in (matrix.train, matrix.held_out)
    )
    app.act("log_loss" if log else "log_steps")
    assert {
        f"Loss {training:.4f}",
        f"test loss {held:.4f}",
        f"best possible {best_of(app.scene).loss:.4f}",
    } <= set(app.texts(chart))
    at = (3, app.scene.run.losses[3])
    on_curve = app.colour((np.log1p(3), np.log10(at[1])) if log else at, chart)
    assert on_curve[2] > 1.5 * on_curve[0]


def test_the_first_twenty_steps_keep_their_room_and_the_axis_can_count_epochs(start):
    app = start(finished(scene_of(noisy(), loss_threshold=0)))
    chart = app.view("loss")
    app.click(
        QPoint(round(chart.area.left + 0.3 * chart.area.width), round(chart.area.top + 9)),
        view=chart,
    )
    assert 10 < app.scene.step <= 20 and "step" in app.texts(chart)
    app.act("log_steps")
    app.act("epochs")
    app.click((1000, 0.5), view=chart)
    assert app.scene.step == approx(4000, abs=40) and "epoch" in app.texts(chart)


def test_each_stretch_has_the_best_loss_of_its_own_points(start):
    before = stepped(scene_of(loss_threshold=0), 30)
    after = stepped(before.with_points(TABLE.add([(9, 9)], False)), 30)
    app = start(after)
    app.until(lambda: len(app.window.snapshot.best_losses) == 2)
    first, second = app.window.snapshot.best_losses
    assert (first, second[::2]) == ((0, 30, best_of(before).loss), (30, best_of(after).loss))


def test_the_chart_can_show_the_weights_length(start):
    app = start(stepped(scene_of(scaling="none", alpha=0.1), 2))
    app.act("weights_length")
    assert f"Weights' length {math.hypot(0.054342, 0.044828):.4f}" in app.texts(app.view("loss"))


def test_the_side_view_can_show_log_odds(start):
    app = start(scene_of(SPATIAL, (0.6, 0.8, -4)))
    app.pick(app.panel.findChild(Chooser), "log-odds")
    on_line = app.colour((-2.2, -2.2), app.panel)
    assert on_line[2] > 2 * on_line[0] and "log-odds of green" in app.texts(app.panel)


def test_point_loss_puts_the_points_at_their_margins(start):
    app = start(scene_of(line=(1, 1, -6)))
    view = app.show("point_loss")
    assert view.margins == approx((X.sum(axis=1) - 6) * (2 * Y - 1))
    on_curve = app.colour((-4, math.log1p(math.exp(4))), view)
    assert on_curve[2] > 2 * on_curve[0]


@pytest.mark.parametrize(
    "make",
    [
        lambda: scene_of(Dataset.empty()),
        lambda: scene_of(Dataset.empty(), (1, 2, -9)),
        lambda: scene_of(Dataset.of(X[:3], Y[:3])),
        lambda: finished(scene_of(noisy(features=1), degree=3, max_steps=50)),
        lambda: finished(scene_of(noisy(), degree=6, max_steps=50)),
        lambda: finished(scene_of(alpha=100, l2=100)),
        lambda: finished(scene_of(alpha=100, l2=100, degree=8, scaling="none")),
        lambda: stepped(scene_of(noisy(1_000_000)), 2),
        lambda: stepped(scene_of(noisy(features=60)), 20),
        lambda: stepped(scene_of(noisy(features=4), degree=3, l2=1), 20),
    ],
)
def test_every_view_copes(start, make):
    scene = make()
    app = start(replace(scene, probes=((1.0,) * scene.model.basis.features,)))
    for view in [*app.window.workspace.grid.visible_views[:2], *PANELS]:
        words = " ".join(app.texts(app.show(view) if view in PANELS else app.view(view)))
        assert words and "nan" not in words and "inf" not in words


def test_a_hidden_view_does_no_work(start, monkeypatch):
    app = start(scene_of())
    landscape = app.show("landscape")
    app.show("step")
    monkeypatch.setattr(landscape, "prepare", lambda: pytest.fail("it was prepared"))
    app.train()
    landscape.show_snapshot(app.window.snapshot)
    assert landscape.snapshot.scene.finished


def test_names_stay_text(start):
    app = start(
        scene_of(Dataset.of(X, Y, Names(("<b>x</b>", "=1+1"), ("<i>a", "{b}"))), scaling="none")
    )
    assert {"x₁: <b>x</b>", "x₂: =1+1", "<i>a", "{b}"} <= set(app.texts(app.canvas))
    app.show("step")
    app.press("Copy")
    assert "\t=" not in QGuiApplication.clipboard().text()


def test_the_likelihood_is_right_when_the_penalty_dwarfs_it(start):
    app = start(stepped(scene_of(scaling="none", alpha=100, l2=100), 12))
    z = app.scene.model.score(X)
    log = Worksheet(app.window.snapshot).totals(6)[1][2]
    assert float(log.replace("−", "-")) == approx(
        -np.logaddexp(0, np.where(Y, -z, z)).sum(), rel=0.01
    )


def test_a_curves_step_is_converted_to_the_weights_of_the_equation(start):
    app = start(stepped(scene_of(degree=2), 2))
    app.window.resize(1600, 860)
    assert {"in the equation", written(app.weights[2], 6)} <= set(app.texts(app.show("step")))


@pytest.mark.parametrize("width", [1100, 1280, 1440, 1800])
def test_no_sum_of_a_step_is_cut_short(start, width):
    app = start(stepped(scene_of(noisy(), (-1, -1.5, -1)), 3))
    app.window.resize(width, 860)
    table = app.show("step").updates
    assert max(table.look.width(row[0]) for row in app.cells(table)) < table.columnWidth(0)


@pytest.mark.parametrize("width", [1200, 1230, 1280, 1400])
def test_a_late_step_fits_beside_the_scroll_bar(app, width):
    app.window.resize(width, 760)
    app.train()
    updates = app.show("step").updates
    assert updates.horizontalHeader().length() <= updates.viewport().width()


@pytest.mark.parametrize("log", [False, True])
def test_the_best_loss_has_room_for_its_label_below_every_curve(start, log):
    app = start(displayed(finished(scene_of(line=[9, -9, 0])), log_loss=log))
    chart = app.view("loss")
    best = app.window.snapshot.best.loss
    level = chart.area.point(0, math.log10(best) if log else best).y()
    assert chart.area.rect.bottom() - level >= 0.9 * chart.look.line


def test_a_run_that_parts_the_points_is_offered_no_jump(start):
    app = start(finished(scene_of(Dataset.of([(0, 0), (1, 0), (3, 3), (4, 3)], [0, 0, 1, 1]))))
    assert app.verdict == "Linearly separable" and not app.window.menus.actions["jump"].isEnabled()


@pytest.mark.parametrize("length", [False, True])
def test_a_log_axis_spans_only_the_decades_that_the_curve_needs(start, length):
    scene = finished(scene_of(line=(0, 0, 0)))
    app = start(displayed(scene, log_loss=True, weights_length=length, best_loss=False))
    app.settle()
    bottom, top = app.view("loss").area.bounds[2:]
    assert (bottom, top) == approx((-1, 1) if length else (-1, 0))


def test_steps_are_written_alike_on_a_plain_axis(start):
    app = start(displayed(scene_of(), log_steps=False))
    assert app.view("loss").x_axis.tickStrings([500, 2000], 1, 500) == ["500", "2,000"]


@pytest.mark.parametrize("name", ["neuron", "scores"])
def test_a_figure_cuts_no_name_that_it_has_room_for(start, name):
    names = Names(("Hours studied per week", "Sleep"), ("Failed", "Passed the exam"))
    app = start(scene_of(Dataset.of(X, ~Y.astype(bool) | (X[:, 0] > 2), names)))
    context = replace(app.window.context, look=Look(app.canvas.theme, 15))
    with off_screen(context, name, app.window.snapshot, QSize(720, 480)) as view:
        texts = " ".join(app.texts(view))
    assert "…" not in texts and ("per week" in texts or "guessing Passed the exam" in texts)


@pytest.mark.parametrize("width", [50, 80, 130, 300])
def test_a_short_axis_has_fewer_labels_and_none_collide(app, width):
    axis = app.view("loss").x_axis
    look = app.canvas.look
    ((spacing, _),) = axis.tickSpacing(0, 5000, width)
    assert width * spacing / 5000 > look.width("5,000")


def test_the_prompt_offers_no_line_that_is_not_there(start):
    assert "drag the decision boundary" in start(scene_of(line=(1, 1, -5))).message
    assert start(scene_of(line=(0, 0, 0))).message == "Press Space to train. Click to add points."
