from dataclasses import asdict, replace

import numpy as np
import pytest
from pytest import approx

from lrviz.core.dataset import Dataset
from lrviz.core.generators import Recipe, generate
from lrviz.core.settings import ARTICLE_RECIPE
from lrviz.core.snapshot import Snapshot
from tests.examples import TABLE, X, Y, best_of, finished, noisy, scene_of, verdict_of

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
    assert (verdict.kind, verdict.is_success, verdict.changes) == (kind, True, {})
    assert np.isfinite(scene.model.public).all()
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
    assert (verdict.kind, verdict.is_success, verdict.changes) == ("converged", False, {})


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
    near = best_of(scene).model.public + np.array([0, 0, -0.8])
    scene = finished(scene_of(rare, near, alpha=1e-9, max_steps=1))
    assert 0.02 * scene.leg.design.baseline < scene.run.losses[-1] - best_of(scene).loss < 0.01
    assert verdict_of(scene).kind == "unfinished"


def test_overflow_stops_at_the_last_finite_step():
    scene = finished(scene_of(alpha=100, l2=100))
    assert scene.run.end == "overflow"
    assert np.isfinite(scene.run.losses).all() and np.isfinite(scene.model.public).all()
    assert scene.run.losses[-1] > 1e280


@pytest.mark.parametrize(
    ("cause", "kind", "dataset", "settings"),
    [
        ("penalty", "diverged", TABLE, {"alpha": 100, "l2": 100}),
        ("penalty", "diverged", TABLE, {"alpha": 5, "l2": 5}),
        ("several", "diverged", UNEVEN, {"scaling": "none", "batch_size": 1, "max_steps": 3}),
        ("held back", "converged", generate("blobs"), {"alpha": 0.1, "l2": 3000}),
        ("high powers", "stalled", generate("blobs"), {"degree": 8}),
        ("no line", "converged", generate("rings"), {"alpha": 1e-4}),
        ("too large", "diverged", noisy(), {"alpha": 300, "anneal_factor": 1}),
        ("too large", "unfinished", noisy(), {"batch_size": 4, "anneal_factor": 1}),
        ("scale", "diverged", UNEVEN, {"scaling": "none"}),
        ("scale", "stalled", SHIFTED, asdict(ARTICLE_RECIPE)),
        ("lucky", "stalled", ARTICLE, asdict(ARTICLE_RECIPE)),
        ("lucky", "stalled", noisy(), {"alpha": 0.6, "loss_threshold": 0.1, "patience": 1}),
        ("frozen", "stalled", noisy(), {"alpha": 0.3, "anneal_factor": 0.5, "anneal_every": 1}),
        ("slow", "stalled", noisy(), {"alpha": 0.001}),
        ("slow", "unfinished", ARTICLE, {"max_steps": 5}),
        ("thin gap", "stalled", thin_gap(), {}),
        ("no line", "converged", generate("xor"), {}),
    ],
)
def test_each_cause_is_named_and_its_advice_helps(cause, kind, dataset, settings):
    before = finished(scene_of(dataset, **settings))
    verdict = verdict_of(before)
    assert (verdict.cause.name, verdict.kind, verdict.is_success) == (cause, kind, False)
    assert "Try" in verdict.advice and "{" not in verdict.advice
    after = finished(before.restarted(verdict.changes))
    if kind == "converged":  # the run was as good as it could be; the advice allows better
        assert best_of(after).loss < 0.9 * best_of(before).loss
    else:
        gaps = [scene.run.losses[-1] - best_of(scene).loss for scene in (before, after)]
        assert gaps[1] < 0.8 * gaps[0]


def test_a_run_that_is_bad_but_better_than_its_start_has_not_diverged():
    scene = finished(scene_of(line=(-9, -9, 50), alpha=0.01, max_steps=3))
    assert scene.run.losses[-1] > 2 and verdict_of(scene).kind == "unfinished"


def test_overflow_at_the_first_step_is_divergence():
    scene = finished(scene_of(line=(1e145, 0, 0), alpha=1e6, l2=1e9))
    assert (scene.step, verdict_of(scene).kind) == (0, "diverged")


def test_a_weak_signal_is_a_caution_and_gets_no_useless_advice():
    scene = finished(scene_of(generate("blobs", Recipe(count=2000, distance=0.6))))
    verdict = verdict_of(scene)
    assert 0.9 < best_of(scene).loss / scene.leg.design.baseline < 0.97
    assert (verdict.kind, verdict.is_success, verdict.changes) == ("converged", False, {})
