import numpy as np
import pytest
from pytest import approx
from scipy.optimize import minimize
from sklearn.preprocessing import PolynomialFeatures

from lrviz.data.basis import Basis
from lrviz.data.dataset import Dataset
from lrviz.data.generators import Recipe, generate
from lrviz.data.model import Model
from lrviz.state.snapshot import Snapshot
from tests.examples import (
    X,
    Y,
    best_of,
    plain_loss,
    scene_of,
)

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
    assert best.model.display_weights == approx(weights, rel=3e-6, abs=1e-9)
    assert loss is None or best.loss == approx(loss, abs=1e-6)


def test_the_articles_data():
    data = generate("article")
    assert data.points.x[0] == approx([-18.748827, -8.286598], abs=1e-6)
    best = best_of(scene_of(data))
    assert [*best.model.display_weights, best.loss] == approx(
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
    assert best.model.display_weights == approx(oracle.x, abs=1e-3)


def test_the_best_fit_weighs_the_penalty_as_the_loss_does():
    oracle = minimize(plain_loss, np.zeros(3), (X, Y, 7), tol=1e-10)
    assert best_of(scene_of(l2=7, scaling="none")).model.display_weights == approx(
        oracle.x, abs=1e-4
    )


@pytest.mark.parametrize("seed", range(3))
def test_points_that_a_curve_parts_by_a_hair_are_found_separable(seed):
    x = np.random.default_rng(seed).normal(size=(600, 2))
    hidden = Model(Basis.plain(2, 6), np.random.default_rng(seed).normal(size=28))
    assert best_of(scene_of(Dataset.of(x, hidden.score(x) > 0), degree=6)).model is None
