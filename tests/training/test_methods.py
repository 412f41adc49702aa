"""Newton's method and batches in file order, against plain loops and statsmodels."""

import csv
import json
from dataclasses import replace

import numpy as np
import pytest
import statsmodels.api as sm
from pytest import approx

from lrviz.analysis.verdict.causes import Cause
from lrviz.cli import main
from lrviz.data.dataset import Dataset
from lrviz.data.model import Model
from lrviz.engine import newton
from lrviz.files.documents import save_document
from lrviz.files.exports import save_trace
from lrviz.files.opening import open_file
from lrviz.files.resources import RESOURCES
from lrviz.marks.loss_curves import alpha_stairs
from lrviz.state.comparison import run_labels
from lrviz.state.document import Document
from lrviz.state.snapshot import Snapshot
from lrviz.training.rules import NEWTON
from lrviz.training.settings import SPECS
from tests.examples import (
    TABLE_CSV,
    best_of,
    finished,
    noisy,
    plain_gradient,
    scene_of,
    stepped,
    verdict_of,
)
from tests.students import update


def with_constant(x):
    return np.c_[x, np.ones(len(x))]


def newton_scene(dataset, line=None, **settings):
    return scene_of(dataset, line, rule="newton", **settings)


@pytest.mark.parametrize("scaling", SPECS["scaling"].choices)
def test_each_newton_step_is_that_of_statsmodels_at_any_scaling(scaling):
    points = noisy(features=3).points
    x = points.x * [1, 1e4, 1e-4] + [2000, 60_000, 0]  # years, incomes and concentrations
    run = finished(newton_scene(Dataset.of(x, points.y), scaling=scaling)).run
    model = sm.Logit(points.y * 1.0, with_constant(points.x))
    w = np.zeros(4)
    for step in range(1, run.last + 1):
        w = w - np.linalg.solve(model.hessian(w), model.score(w))
        assert run.model_at(step).score(x) == approx(model.exog @ w, abs=1e-6)
        assert run.losses[step] == approx(-model.loglike(w) / len(x))
    assert w == approx(model.fit(disp=False).params)


def test_the_penalty_is_on_the_hessians_diagonal_but_for_the_bias():
    points = noisy().points
    scene = stepped(newton_scene(noisy(), (0.2, 0.1, -1), scaling="none", l2=30), 2)
    w = np.array([0.2, 0.1, -1])
    for _ in range(2):
        w = update("newton", w, with_constant(points.x), points.y, None, 30 / 200, 2)
    assert scene.model.weights == approx(w)


@pytest.mark.parametrize("rows", [200, 30_000])
def test_newton_stops_after_its_first_calm_step(rows):
    run = finished(newton_scene(noisy(rows), patience=50)).run
    *earlier, last = np.abs(np.diff(run.losses))
    assert run.end == "calm" and last < 1e-7 <= min(earlier)


def test_the_settings_that_newton_ignores_change_nothing():
    others = {"alpha": 1e5, "batch_size": 1, "batch_order": "file", "anneal_every": 1}
    plain = finished(newton_scene(noisy())).run
    changed = finished(newton_scene(noisy(), anneal_factor=0.1, patience=3, **others)).run
    np.testing.assert_array_equal(plain.history.rows, changed.history.rows)


def test_newton_reaches_the_best_fit_in_seven_steps_from_the_opening_line():
    opening = open_file(RESOURCES / "opening.lrviz").scene
    scene = finished(opening.restarted({"rule": "newton"}))
    assert scene.run.losses[7] == approx(best_of(scene).loss, abs=1e-9)
    assert (scene.step, verdict_of(scene).kind) == (8, "converged")  # step 8 is the calm one


@pytest.mark.parametrize("third", ["copy", "mix", "constant", "zero"])
def test_a_singular_hessian_takes_the_least_squares_step(third):
    points = noisy().points
    a, b = points.x.T
    column = {"copy": 2.54 * a, "mix": a - 3 * b, "constant": 0 * a + 7, "zero": 0 * a}[third]
    X = with_constant(np.c_[a, b, column])
    w = np.array([0.1, -0.1, 0.05, 0.2])
    worked = newton.worked_step(w, X, points.y * 1.0, 0)
    assert worked.solution.is_singular
    assert worked.step.w == approx(update("newton", w, X, points.y, None, 0, 3))


def test_least_squares_holds_where_no_step_answers_the_gradient():
    rng = np.random.default_rng(0)
    root = rng.normal(size=(2, 5)) * [1, 10, 0.1, 3, 1]
    g = rng.normal(size=5)
    H = root.T @ root
    assert newton.solve(H, g).d == approx(np.linalg.pinv(H) @ g)


def test_newton_parts_separable_points_and_stays_there():
    points = noisy().points
    scene = newton_scene(Dataset.of(points.x, points.x[:, 0] > 3))
    assert verdict_of(finished(scene)).kind == "separable"
    for_ever = scene.with_settings({"loss_threshold": 0, "max_steps": 2000})
    assert verdict_of(finished(for_ever)).kind == "separable"


@pytest.mark.parametrize(
    ("line", "settings", "cause", "changes"),
    [
        ((-3, -3, 0), {}, Cause.OVERSHOT, {}),
        ((-3, -3, 0), {"l2": 1, "max_steps": 200}, Cause.OVERSHOT, {}),
        ((0, 0, 1e4), {}, Cause.NO_CURVATURE, {}),
        (None, {"max_steps": 1}, Cause.SLOW, {"max_steps": 10_000}),
        (None, {"loss_threshold": 0.9}, Cause.HASTY, {"loss_threshold": 1e-7}),
    ],
)
def test_the_verdict_explains_newtons_failures(line, settings, cause, changes):
    verdict = verdict_of(finished(newton_scene(noisy(features=2, seed=3), line, **settings)))
    assert (verdict.causes, verdict.changes) == ((cause,), changes)
    assert verdict.from_zero == (not changes)


@pytest.mark.parametrize("seed", range(40))
def test_advice_under_newton_works_and_names_no_setting_that_it_ignores(seed):
    rng = np.random.default_rng(seed)
    points = noisy(int(rng.choice([20, 200])), seed=seed).points
    settings = {
        "scaling": str(rng.choice(["each", "none"])),
        "degree": int(rng.choice([1, 1, 4])),
        "l2": float(rng.choice([0, 0, 1, 1e4])),
        "test_fraction": float(rng.choice([0, 0.4])),
        "max_steps": int(rng.choice([2, 100])),
    }
    scene = newton_scene(Dataset.of(points.x + rng.choice([0, 2000]), points.y), **settings)
    start = rng.normal(size=len(scene.model.weights)) * rng.choice([0, 0, 5])
    scene = finished(scene.with_model(Model(scene.model.basis, start)))
    verdict = verdict_of(scene)
    assert not {"rule", *NEWTON.ignores} & {*verdict.changes}
    for word in (
        "alpha",
        "learning rate",
        "batch",
        "anneal",
        "patience",
        "descent",
        "rule “",
        "nan",
    ):
        assert word not in verdict.advice.lower()
    if verdict.has_remedy:
        again = scene.restarted(verdict.changes)
        if verdict.from_zero:
            again = scene.with_model(Model(scene.model.basis, 0 * start))
        assert verdict_of(finished(again)).kind not in ("diverged", "stalled", "unfinished")


def test_newtons_steps_have_no_alpha_in_the_strip_the_trace_or_a_document(tmp_path):
    scene = stepped(scene_of(noisy(), alpha=0.1), 2)
    scene = stepped(scene.with_settings({"rule": "newton"}), 2)
    scene = stepped(scene.with_settings({"rule": "standard"}), 1)
    save_document(tmp_path / "a.lrviz", Document(scene))
    scene = open_file(tmp_path / "a.lrviz").scene
    assert alpha_stairs(scene.run, np.arange(1, 6)) == [(0, 2, 0.1), (4, 5, 0.1)]
    assert Snapshot(scene.at(3)).alpha is None
    assert scene.run.epochs_at(np.arange(6)) == approx([0, 0.25, 0.5, 1.5, 2.5, 2.75])
    save_trace(tmp_path / "trace.csv", scene.run)
    rows = list(csv.DictReader((tmp_path / "trace.csv").read_text().splitlines()))
    assert [row["alpha"] for row in rows] == ["", "0.1", "0.1", "", "", "0.1"]
    assert rows[3]["batch"] == "all"


def test_a_legend_gives_newton_no_alpha():
    pins = tuple(finished(scene_of(alpha=alpha, max_steps=5)).run for alpha in (1, 3))
    assert run_labels(replace(scene_of(rule="newton"), pins=pins)) == [
        "Rule: Newton's method",
        "Alpha 1, Rule: standard",
        "Alpha 3, Rule: standard",
    ]


@pytest.mark.parametrize("size", [1, 7, 10, 19, 25])
def test_batches_in_file_order_take_the_rows_in_turn(size, tmp_path):
    settings = {"alpha": 0.01, "anneal_factor": 1, "scaling": "none", "test_fraction": 0.2}
    scene = scene_of(noisy(25), (1, 1, 1), batch_size=size, batch_order="file", **settings)
    scene = stepped(stepped(scene, 13), 37)
    save_trace(tmp_path / "trace.csv", scene.run)
    trace = list(csv.DictReader((tmp_path / "trace.csv").read_text().splitlines()))
    points = scene.dataset.points
    training = np.flatnonzero(~scene.matrix.is_held_out)
    epoch = [training[first : first + size] for first in range(0, len(training), size)]
    w = np.ones(3)
    seen = 0
    for step, rows in enumerate((epoch * 50)[:50], 1):
        w = w - 0.01 * np.array(plain_gradient(w, points.x[rows], points.y[rows]))
        seen += len(rows)
        assert scene.run.model_at(step).weights == approx(w)
        assert Snapshot(scene.at(step)).step_detail.step.w == approx(w)
        assert Snapshot(scene.at(step)).epoch == approx(seen / len(training))
        assert scene.run.step_at_epoch(seen / len(training)) == step
        assert trace[step]["batch"] == (" ".join(map(str, rows + 1)) if epoch[1:] else "all")


def test_epochs_count_the_points_seen_through_changes_of_the_batches():
    scene = stepped(scene_of(noisy(10), batch_size=4, batch_order="file"), 4)
    scene = stepped(scene.with_settings({"batch_size": 3}), 5)
    run = stepped(scene.with_settings({"batch_order": "random"}), 5).run
    sizes = [len(run.leg_of(step).batches.of(step)) for step in range(1, 15)]
    epochs = np.cumsum([0, *sizes]) / 10
    assert run.epochs_at(np.arange(15)) == approx(epochs)
    assert [run.step_at_epoch(epoch) for epoch in epochs] == [*range(15)]


def test_rows_that_are_sorted_by_class_are_blamed_in_file_order():
    points = noisy(2000).points
    order = np.argsort(points.y)
    dataset = Dataset.of(points.x[order], points.y[order])
    scene = finished(scene_of(dataset, batch_order="file", max_steps=1000))
    verdict = verdict_of(scene)
    assert (verdict.causes, verdict.changes) == ((Cause.SORTED,), {"batch_order": "random"})


def test_fit_trains_by_newton_and_says_what_does_not_apply(tmp_path, capsys):
    (table := tmp_path / "table.csv").write_text(TABLE_CSV)
    assert main(["fit", str(table), "--rule", "newton", "--alpha", "9", "--json"]) == 0
    out, errors = capsys.readouterr()
    report = json.loads(out)
    assert [*report["weights"], report["bias"]] == approx(best_of(scene_of()).model.display_weights)
    assert errors == "Newton's method has no use for --alpha.\n"


def test_the_help_lists_the_rules_by_kind(capsys):
    with pytest.raises(SystemExit):
        main(["fit", "--help"])
    words = " ".join(capsys.readouterr().out.split())
    assert "[Methods] standard, newton. [Rivals]" in words and "--batch-order random|file" in words
