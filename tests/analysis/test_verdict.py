from dataclasses import asdict, replace

import numpy as np
import pytest
from pytest import approx

from lrviz.analysis import newton
from lrviz.analysis.best_fit import BestFit
from lrviz.analysis.verdict.causes import Cause
from lrviz.analysis.verdict.judge import judge
from lrviz.data.dataset import Dataset
from lrviz.data.generators import Recipe, generate
from lrviz.data.names import Names
from lrviz.state.snapshot import Snapshot
from lrviz.training.settings import ARTICLE_RECIPE, SPECS
from tests.examples import TABLE, X, Y, best_of, finished, noisy, scene_of, verdict_of
from tests.students import MISTAKES

ARTICLE = generate("article")
SHIFTED = Dataset.of(ARTICLE.points.x + 30, ARTICLE.points.y, spatial=True)
UNEVEN = Dataset.of(X * (10, 1000) + (2000, 0), Y)


def thin_gap():
    x = np.random.default_rng(3).uniform(size=(400, 2))
    x = x[abs(x.sum(axis=1) - 1) > 0.001]
    return Dataset.of(x, x.sum(axis=1) > 1)


@pytest.mark.parametrize(
    ("dataset", "kind"),
    [
        (TABLE, "converged"),
        (UNEVEN, "converged"),
        (ARTICLE, "converged"),
        (SHIFTED, "converged"),
        (Dataset.of(X * (1, 0) + (0, 7), Y), "converged"),
        (Dataset.of([(0, 0), (1, 1)], [0, 1]), "separable"),
    ],
)
def test_the_defaults_succeed(dataset, kind):
    scene = finished(scene_of(dataset))
    verdict = verdict_of(scene)
    assert (verdict.kind, verdict.tone, verdict.changes) == (kind, "good", {})
    assert np.isfinite(scene.model.display_weights).all()
    assert (best_of(scene).model is None) == (kind == "separable")


def test_a_penalty_gives_separable_points_a_best_fit():
    assert (
        verdict_of(finished(scene_of(Dataset.of([(0, 0), (1, 1)], [0, 1]), l2=0.1))).kind
        == "converged"
    )


def test_both_classes_in_one_place():
    scene = finished(scene_of(Dataset.of([(1, 1), (1, 1)], [0, 1])))
    verdict = verdict_of(scene)
    assert scene.model.score(np.ones((1, 2))) == 0
    assert (verdict.kind, verdict.tone, verdict.changes) == ("converged", "caution", {})


def test_the_articles_recipe_stops_on_noise():
    recipes = [asdict(replace(ARTICLE_RECIPE, seed=seed)) for seed in range(21)]
    scenes = [finished(scene_of(ARTICLE, **recipe)) for recipe in recipes]
    assert np.median([scene.step for scene in scenes]) == 2
    assert np.median([Snapshot(scene).loss for scene in scenes]) == approx(0.039, abs=0.015)
    assert sum(verdict_of(scene).kind == "stalled" for scene in scenes) > 10
    assert Snapshot(finished(scene_of(SHIFTED, **recipes[0]))).loss == approx(0.24, abs=0.03)


def test_rare_classes_get_no_free_pass():
    rare = generate("blobs", Recipe(count=2000, green_share=0.005, distance=2))
    scene = scene_of(rare)
    near = best_of(scene).model.display_weights + np.array([0, 0, -0.8])
    scene = finished(scene_of(rare, near, alpha=1e-9, max_steps=1))
    assert 0.02 * scene.matrix.baseline < scene.run.losses[-1] - best_of(scene).loss < 0.01
    assert verdict_of(scene).kind == "unfinished"


def test_overflow_stops_at_the_last_finite_step():
    scene = finished(scene_of(alpha=100, l2=100))
    assert scene.run.end == "overflow"
    assert np.isfinite(scene.run.losses).all() and np.isfinite(scene.model.display_weights).all()
    assert scene.run.losses[-1] > 1e280


@pytest.mark.parametrize(
    ("cause", "kind", "dataset", "settings"),
    [
        ("PENALTY", "diverged", TABLE, {"alpha": 100, "l2": 100}),
        ("PENALTY", "diverged", TABLE, {"alpha": 5, "l2": 5}),
        ("SCALE", "diverged", UNEVEN, {"scaling": "none", "batch_size": 1, "max_steps": 3}),
        ("HIGH_POWERS", "unfinished", generate("blobs", Recipe(distance=2)), {"degree": 8}),
        ("TOO_LARGE", "diverged", noisy(), {"alpha": 300, "anneal_factor": 1}),
        (
            "NOISY",
            "unfinished",
            noisy(),
            {"alpha": 1, "batch_size": 1, "anneal_factor": 1, "max_steps": 600},
        ),
        ("TOO_LARGE", "unfinished", noisy(), {"batch_size": 4, "anneal_factor": 1}),
        ("SCALE", "diverged", UNEVEN, {"scaling": "none"}),
        ("SCALE", "stalled", SHIFTED, asdict(ARTICLE_RECIPE)),
        ("LUCKY", "stalled", ARTICLE, asdict(ARTICLE_RECIPE)),
        ("LUCKY", "stalled", noisy(), {"alpha": 0.6, "loss_threshold": 0.1, "patience": 1}),
        ("FROZEN", "stalled", noisy(), {"alpha": 0.3, "anneal_factor": 0.5, "anneal_every": 1}),
        ("SLOW", "stalled", noisy(), {"alpha": 0.001}),
        ("SLOW", "unfinished", ARTICLE, {"max_steps": 5}),
        ("THIN_GAP", "stalled", thin_gap(), {}),
    ],
)
def test_each_cause_is_named_and_its_advice_succeeds(cause, kind, dataset, settings):
    before = finished(scene_of(dataset, **settings))
    verdict = verdict_of(before)
    assert (verdict.causes[0], verdict.kind) == (Cause[cause], kind)
    assert "Try" in verdict.advice and "{" not in verdict.advice and verdict.tone != "good"
    after = finished(before.restarted(verdict.changes))
    assert verdict_of(after).kind in ("converged", "close", "separable")


def test_a_run_that_is_bad_but_better_than_its_start_has_not_diverged():
    scene = finished(scene_of(line=(-9, -9, 50), alpha=0.01, max_steps=3))
    assert scene.run.losses[-1] > 2 and verdict_of(scene).kind == "unfinished"


def test_overflow_at_the_first_step_is_divergence():
    scene = finished(scene_of(line=(1e145, 0, 0), alpha=1e6, l2=1e9))
    assert (scene.step, verdict_of(scene).kind) == (0, "diverged")


def test_a_close_run_names_its_furthest_weight_with_both_values():
    scene = finished(scene_of(line=(1.1, 0.35, -4.17), alpha=1e-9))
    verdict = verdict_of(scene)
    assert (verdict.kind, verdict.tone, verdict.changes) == ("close", "neutral", {})
    assert "“x₁” is 1.1, where the best is 0.805" in verdict.advice
    assert verdict.jump.display_weights == approx([0.804546, 0.350640, -3.316849], abs=1e-6)


def test_a_tie_on_the_boundary_is_partly_separable():
    doses = Dataset.of(np.c_[[1, 2, 3, 4, 4, 5, 6, 7]], [0] * 4 + [1] * 4, Names(("dose",)))
    scene = finished(scene_of(doses))
    best, verdict = best_of(scene), verdict_of(scene)
    assert (best.model, best.unbounded, best.loss) == (None, (0, 1), approx(2 * np.log(2) / 8))
    assert verdict.kind == "partly-separable" and "“dose”" in verdict.advice


def test_a_marker_of_one_class_leaves_the_other_weights_finite():
    x = np.r_[np.c_[X[:, 0], np.zeros(10)], [(1, 1), (3, 1)]]
    scene = finished(scene_of(Dataset.of(x, [*Y, 1, 1], Names(("age", "marker")))))
    best, advice = best_of(scene), verdict_of(scene).advice
    assert (best.unbounded, best.loss) == ((1,), approx(0.532623 * 10 / 12, abs=1e-6))
    assert best.nearest.display_weights[[0, 2]] == approx([1.028902, -3.001954], abs=1e-6)
    assert "“marker”" in advice and "“age”" not in advice


def test_separable_points_that_the_run_has_not_parted_are_never_close():
    scene = finished(scene_of(thin_gap(), line=(1e3, 1e3, -1002.5), alpha=1e-9))
    assert scene.run.losses[-1] < 0.02 * np.log(2) and verdict_of(scene).kind == "stalled"


@pytest.mark.parametrize(("noise", "cause"), [(0, Cause.COPIES), (0.003, Cause.NEAR_COPIES)])
def test_copies_are_named(noise, cause):
    points = noisy(features=3).points
    x = np.c_[points.x[:, :2], 10 * points.x[:, 0] + 10 * noise * points.x[:, 2]]
    verdict = verdict_of(finished(scene_of(Dataset.of(x, points.y, Names(("cm", "age", "mm"))))))
    assert cause in verdict.causes and "“cm”, “mm”" in verdict.advice


def test_a_best_fit_that_was_not_reached_is_unknown_and_so_is_the_verdict(monkeypatch):
    monkeypatch.setattr(newton, "_MOST_STEPS", 2)
    scene = finished(scene_of())
    assert (best_of(scene).kind, verdict_of(scene).kind) == ("unknown", "unknown")
    assert verdict_of(finished(scene_of(alpha=100, l2=100))).kind == "diverged"


def test_a_best_loss_above_the_runs_own_is_not_believed():
    scene = finished(scene_of())
    assert judge(scene.run, BestFit("found", 0.6, scene.model)).kind == "unknown"


@pytest.mark.parametrize("rule", MISTAKES)
@pytest.mark.parametrize(
    ("dataset", "settings"),
    [(noisy(), {"test_fraction": 0.3, "l2": 1}), (TABLE, {"scaling": "none", "max_steps": 500})],
)
def test_another_rule_is_named_first_and_the_advice_is_the_standard_one(rule, dataset, settings):
    before = finished(scene_of(dataset, rule=rule, **settings))
    verdict = verdict_of(before)
    assert verdict.advice.startswith(f"The rule “{SPECS['rule'].show(rule)}” ")
    assert "{" not in verdict.advice and "nan" not in verdict.advice
    if verdict.kind != "converged":
        assert verdict.changes["rule"] == "standard"
        assert verdict_of(finished(before.restarted(verdict.changes))).kind in (
            "converged",
            "close",
        )


@pytest.mark.parametrize(
    ("settings", "kind", "words", "changes"),
    [
        ({"rule": "ascent"}, "diverged", "drove the loss up", {"rule": "standard"}),
        ({"rule": "no-sigmoid"}, "diverged", "overflow", {"rule": "standard"}),
        ({"rule": "one-by-one"}, "converged", "all the same", {}),
        ({"rule": "sum", "alpha": 0.2}, "converged", "all the same", {}),
    ],
)
def test_the_verdict_says_what_came_of_the_rule(settings, kind, words, changes):
    verdict = verdict_of(finished(scene_of(**settings)))
    assert (verdict.kind, verdict.changes) == (kind, changes) and words in verdict.advice


def test_dividing_by_zero_is_an_overflow():
    scene = finished(scene_of(line=(0, 0, -1), scaling="none", rule="no-exp"))
    assert (scene.step, verdict_of(scene).kind) == (0, "diverged")
