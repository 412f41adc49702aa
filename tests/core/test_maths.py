import itertools
import math
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy.optimize import minimize
from sklearn.preprocessing import PolynomialFeatures

from lrviz.core import logistic, sgd
from lrviz.core.batches import batch_of, block_of
from lrviz.core.dataset import Dataset
from lrviz.core.features import Basis, Model
from lrviz.core.generators import GENERATORS, Recipe, generate
from lrviz.core.snapshot import Snapshot
from lrviz.core.text import Refusal
from tests.examples import (
    TABLE,
    X,
    Y,
    best_of,
    finished,
    noisy,
    plain_gradient,
    plain_loss,
    scene_of,
    stepped,
)


def numbers(scene):
    return [*scene.model.public, Snapshot(scene).loss]


def test_the_table_by_hand():
    scene = scene_of(scaling="none", alpha=0.1)
    assert numbers(scene) == approx([0, 0, 0, 0.693147], abs=1e-6)
    assert numbers(stepped(scene, 1)) == approx([0.035, 0.03, 0, 0.676926], abs=1e-6)
    assert numbers(stepped(scene, 2)) == approx([0.054342, 0.044828, -0.004617, 0.672032], abs=1e-6)
    first = stepped(scene_of(), 1)
    assert numbers(first) == approx([0.414201, 0.340909, -2.155729, 0.540815], abs=1e-6)


UPRIGHT = [(x, side) for x in range(1, 7) for side in (-1, 1)], np.repeat([0, 0, 1, 0, 1, 1], 2)


@pytest.mark.parametrize(
    ("x", "y", "settings", "weights", "loss"),
    [
        (X, Y, {}, [0.804546, 0.350640, -3.316849], 0.520655),
        (X, Y, {"scaling": "none"}, [0.804546, 0.350640, -3.316849], 0.520655),
        (X, Y, {"l2": 1, "scaling": "none"}, [0.579603, 0.342962, -2.639451], 0.549735),
        (X * (10, 1000) + (2000, 0), Y, {}, [0.0804546, 0.00035064, -164.226055], 0.520655),
        (X * (1, 0) + (0, 7), Y, {}, [1.028902, 0, -3.001954], 0.532623),
        (X[:, :1], Y, {}, [1.028902, -3.001954], 0.532623),
        (X[:, [0, 0]], Y, {}, [0.514451, 0.514451, -3.001954], 0.532623),
        (*UPRIGHT, {}, [1.214028, 0, -4.249097], None),
    ],
)
def test_best_fits(x, y, settings, weights, loss):
    best = best_of(scene_of(Dataset.of(x, y), **settings))
    assert best.model.public == approx(weights, rel=3e-6, abs=1e-9)
    assert loss is None or best.loss == approx(loss, abs=1e-6)


def test_the_articles_data():
    data = generate("article")
    assert data.points.x[0] == approx([-18.748827, -8.286598], abs=1e-6)
    best = best_of(scene_of(data))
    assert [*best.model.public, best.loss] == approx(
        [0.581304, 0.546249, -0.141902, 0.015544], abs=1e-6
    )
    misprint = Snapshot(scene_of(data, (123.016, 125.424, 11.782)))
    assert (misprint.loss, misprint.counts().accuracy) == approx((1.947, 0.9975), abs=5e-4)


def test_a_penalised_curve_matches_a_general_optimiser():
    data = generate("rings", Recipe(count=80, spread=3))
    terms = PolynomialFeatures(6, include_bias=False).fit_transform(data.points.x)
    signs = 2 * data.points.y - 1

    def objective(w):
        return (np.logaddexp(0, -signs * (terms @ w[:-1] + w[-1])).sum() + w[:-1] @ w[:-1] / 2) / 80

    oracle = minimize(objective, np.zeros(28), tol=1e-10)
    best = best_of(scene_of(data, degree=6, l2=1, scaling="none"))
    assert best.loss == approx(oracle.fun, abs=1e-8)
    assert best.model.public == approx(oracle.x, abs=1e-3)


@pytest.mark.parametrize("z", [1000.0, 1e300])
def test_a_confident_mistake_costs_its_score(z):
    assert logistic.loss(np.array([z, 0.0]), np.ones((1, 2)), np.array([False])) == z
    assert logistic.sigmoid(np.array([-z, z])).tolist() == [0, 1]


def test_a_tiny_loss_keeps_its_digits():
    assert logistic.point_losses(np.array([50.0]), np.array([True])) == approx(
        math.exp(-50), rel=1e-12, abs=0
    )


def test_losses_of_many_weights_and_points_at_once():
    data, weights = noisy(1000), np.random.default_rng(1).normal(size=(40, 3))
    together = logistic.loss(weights, np.c_[data.points.x, np.ones(1000)], data.points.y, 3)
    assert together == approx([plain_loss(w, data.points.x, data.points.y, 3) for w in weights])


@given(
    features=st.integers(1, 5),
    batch=st.sampled_from([1, 7, 30, 500]),
    l2=st.sampled_from([0, 2.5]),
    held=st.sampled_from([0, 0.3]),
    scaling=st.sampled_from(["each", "shared", "none"]),
    seed=st.integers(0, 99),
)
def test_every_step_matches_a_plain_loop(features, batch, l2, held, scaling, seed):
    data = noisy(60, features, seed)
    settings = {"batch_size": batch, "l2": l2, "test_fraction": held, "scaling": scaling}
    run = stepped(scene_of(data, alpha=0.1, anneal_every=3, seed=seed, **settings), 8).run
    out = data.points.held_out(held, seed)
    x, y = data.points.x[~out], data.points.y[~out]
    spread = {"each": x.std(axis=0), "shared": math.sqrt(x.var(axis=0).mean()), "none": 1}[scaling]
    centre = 0 if scaling == "none" else x.mean(axis=0)
    u, w = (x - centre) / spread, np.zeros(features + 1)
    for t in range(1, 9):
        rows = batch_of(t, len(y), batch, seed)
        alpha = 0.1 * 0.5 ** ((t - 1) // 3)
        w = w - alpha * np.array(plain_gradient(w, u[rows], y[rows], l2 / len(y)))
        in_data_units = [*(w[:-1] / spread), w[-1] - np.sum(w[:-1] * centre / spread)]
        assert run.model_at(t).public == approx(in_data_units)
        assert (run.alphas[t], run.losses[t]) == approx((alpha, plain_loss(w, u, y, l2)))
        if held:
            assert run.held_losses[t] == approx(
                plain_loss(in_data_units, data.points.x[out], data.points.y[out])
            )


@given(st.lists(st.integers(1, 200), min_size=1, max_size=6), st.sampled_from([1, 20, 150, 500]))
def test_how_a_run_is_cut_up_changes_no_bit(pieces, batch):
    scene = start = scene_of(noisy(300), batch_size=batch, loss_threshold=1e-4, max_steps=400)
    for count in pieces:
        scene = scene if scene.finished else stepped(scene, count)
    cut, whole = finished(scene).run, finished(start).run
    assert (cut.last, cut.end) == (whole.last, whole.end)
    assert all(
        (cut.model_at(t).weights == whole.model_at(t).weights).all() for t in range(cut.last + 1)
    )


@pytest.mark.parametrize("patience", [1, 3, 10])
def test_the_stop_rule_fires_at_the_first_calm_streak(patience):
    run = finished(scene_of(noisy(), loss_threshold=1e-3, patience=patience)).run
    calm = "".join("c" if abs(change) < 1e-3 else "." for change in np.diff(run.losses))
    assert run.end == "calm"
    assert calm.index("c" * patience) + patience == run.last


@pytest.mark.parametrize(
    ("count", "steps", "weights"),
    [
        (200, 1722, [0.8984451239131396, 0.5275659985265454, -3.680217780196745]),
        (20_000, 1730, [1.1420365731230304, 0.8248285866290228, -4.915371120200007]),
    ],
)
def test_the_settings_of_version_1_give_its_weights(count, steps, weights):
    old = {"anneal_factor": 0.8, "anneal_every": 100, "loss_threshold": 1e-5, "max_steps": 2000}
    scene = finished(scene_of(noisy(count), **old))
    assert (scene.step, scene.model.public) == (steps, approx(weights, rel=1e-12))


def test_a_large_table_takes_its_loss_at_checkpoints_and_stays_exact():
    start = scene_of(noisy(30_000), test_fraction=0.2, loss_threshold=0)
    scene = finished(start)
    taken = np.flatnonzero(~np.isnan(scene.run.losses))
    assert 280 < len(taken) < 340 and taken[-1] == scene.step == 10_000
    assert (np.diff(taken)[:-1] <= np.ceil(0.02 * taken[:-2] + 1e-9).clip(1)).all()
    between, design = Snapshot(scene.at(taken[200] + 1)), scene.leg.design
    for loss, part in ((between.loss, design.train), (between.held_loss, design.held)):
        assert loss == approx(plain_loss(between.model.public, part.points.x, part.y))


@pytest.mark.parametrize("piece", [7, 333])
def test_the_stop_rule_compares_checkpoints_however_the_run_is_cut(piece):
    scene = start = scene_of(noisy(20_001), loss_threshold=1e-3, patience=4)
    while not scene.finished:
        scene = stepped(scene, piece)
    whole = finished(start).run
    assert np.array_equal(scene.run.history.rows, whole.history.rows, equal_nan=True)
    losses = whole.losses[~np.isnan(whole.losses)]
    calm = "".join("c" if abs(change) < 1e-3 else "." for change in np.diff(losses))
    assert (whole.end, calm.index("cccc") + 4) == ("calm", len(calm))
    assert len(losses) < whole.last / 2


def test_a_threshold_of_zero_never_stops():
    same_place = Dataset.of([(1, 1), (1, 1)], [0, 1])
    run = finished(scene_of(same_place, loss_threshold=0, max_steps=77)).run
    assert (run.last, run.end) == (77, "limit")
    assert sgd.calm_steps(np.array([1, 1, 2, 2, 2.0]), 0.5, 4).tolist() == [5, 0, 1, 2]


@pytest.mark.parametrize(("m", "size"), [(8, 2), (5, 3)])
def test_every_batch_is_equally_likely(m, size):
    drawn = Counter(
        tuple(row) for block in range(200) for row in block_of(1 + 128 * block, m, size, 0)[1]
    )
    assert set(drawn) == set(itertools.combinations(range(m), size))
    assert max(drawn.values()) < 1.25 * min(drawn.values())


def test_batches_stay_as_released():
    """Documents store no batches, so a change here would change what they show."""
    assert batch_of(1, 1000, 4, 0).tolist() == [522, 557, 889, 992]
    assert batch_of(200, 10, 4, 7).tolist() == [0, 1, 5, 7]
    assert np.flatnonzero(TABLE.points.held_out(0.4, 0)).tolist() == [2, 4, 7, 9]


@given(st.integers(1, 3), st.integers(1, 4), st.integers(0, 99))
def test_a_change_of_basis_keeps_every_score(features, degree, seed):
    x, rng = noisy(30, features, seed).points.x, np.random.default_rng(seed)
    old, terms = Basis.fit(x, "each", degree)
    model = Model(old, rng.normal(size=terms.shape[1]))
    assert model.score(x) == approx(terms @ model.weights)
    for new in (
        Basis.fit(x[:9] + 1, "shared", degree + 1)[0],
        Basis.plain(features, degree),
        old.public,
    ):
        assert Model(new, model.weights_in(new)).score(x) == approx(model.score(x), abs=1e-6)


def test_terms_are_standardised_so_that_years_keep_their_digits():
    near, far = (Dataset.of(noisy().points.x + shift, noisy().points.y) for shift in (0, 2e6))
    terms = scene_of(far, degree=5).leg.design.train.X[:, :-1]
    assert (terms.mean(axis=0), terms.std(axis=0)) == (approx(0, abs=1e-8), approx(1))
    assert best_of(scene_of(far, degree=5)).loss == approx(best_of(scene_of(near, degree=5)).loss)


def test_a_constant_column_keeps_a_weight_of_exactly_zero():
    assert finished(scene_of(Dataset.of(X * (1, 0) + (0, 0.1), Y))).model.public[1] == 0


@pytest.mark.parametrize(
    ("dataset", "settings", "cause"),
    [
        (Dataset.empty(), {}, "no points"),
        (Dataset.of(X[:3], [0, 0, 0]), {}, "Add some green"),
        (Dataset.of(X[:3], [1, 1, 1]), {}, "Add some red"),
        (Dataset.of(X[4:6], [0, 1]), {"test_fraction": 0.9}, "held out"),
        (Dataset.of(X * 1e60, Y), {"degree": 8, "scaling": "none"}, "too large"),
        (noisy(10, 30), {"degree": 8}, "past the limit"),
        (TABLE, {"alpha": -1}, "Alpha must be a number from"),
        (TABLE, {"batch_size": 2.5}, "whole number"),
        (TABLE, {"max_steps": 1_000_001}, "1000000"),
        (TABLE, {"line": (1e300, 1e300, 0)}, "too large"),
    ],
)
def test_what_cannot_be_trained_is_declined_with_its_cause(dataset, settings, cause):
    with pytest.raises(Refusal, match=cause):
        finished(scene_of(dataset, **settings))


@pytest.mark.parametrize("shape", [name for name in GENERATORS if name != "article"])
def test_generators_follow_their_recipe(shape):
    recipe = Recipe(count=101, green_share=0.2, seed=5)
    points = generate(shape, recipe).points
    assert (len(points), points.y.sum()) == (101, 20)
    assert (points.x == generate(shape, recipe).points.x).all()
    assert (points.x != generate(shape, Recipe(count=101, green_share=0.2)).points.x).any()


def test_blobs_have_their_distance_and_spread():
    points = generate("blobs", Recipe(count=20_000, spread=2, distance=7)).points
    red, green = points.x[~points.y], points.x[points.y]
    assert math.dist(red.mean(axis=0), green.mean(axis=0)) == approx(7, abs=0.1)
    assert red.std(axis=0) == approx([2, 2], abs=0.1)


def test_the_best_fit_weighs_the_penalty_as_the_loss_does():
    oracle = minimize(plain_loss, np.zeros(3), (X, Y, 7), tol=1e-10)
    assert best_of(scene_of(l2=7, scaling="none")).model.public == approx(oracle.x, abs=1e-4)


@pytest.mark.parametrize("seed", range(3))
def test_points_that_a_curve_parts_by_a_hair_are_found_separable(seed):
    x = np.random.default_rng(seed).normal(size=(600, 2))
    hidden = Model(Basis.plain(2, 6), np.random.default_rng(seed).normal(size=28))
    assert best_of(scene_of(Dataset.of(x, hidden.score(x) > 0), degree=6)).model is None
