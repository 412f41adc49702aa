import math
from dataclasses import astuple

import numpy as np
import pytest
import statsmodels.api as sm
from pytest import approx

from lrviz.analysis.coefficients import coefficients
from lrviz.data.dataset import Dataset
from tests.examples import X, Y, best_of, noisy, scene_of


def table_of(x, y, **settings):
    scene = scene_of(Dataset.of(x, y), **settings)
    return coefficients(scene.matrix, scene.settings.l2, best_of(scene))


def oracle(terms, y):
    return sm.Logit(np.asarray(y, float), terms).fit(disp=False, tol=1e-12, maxiter=200)


def with_constant(x):
    return np.column_stack([x, np.ones(len(x))])


@pytest.mark.parametrize("seed", range(30))
def test_the_table_agrees_with_statsmodels(seed):
    rng = np.random.default_rng(seed)
    features, degree = rng.integers(1, 5), rng.choice([1, 1, 2])
    u = rng.normal(size=(rng.integers(150, 500), features))
    y = rng.random(len(u)) < 1 / (1 + np.exp(-u @ rng.normal(size=features) / 2))
    x = (u + rng.normal(size=features)) * 10 ** rng.uniform(-1, 2, features)
    scaling = rng.choice(["each", "shared", "none"]).item()
    scene = scene_of(
        Dataset.of(x, y), degree=int(degree), scaling=scaling, test_fraction=seed % 2 / 5
    )
    train = scene.matrix.train.points
    fit = oracle(scene.matrix.basis.display_basis.terms(train.x), train.y)
    rows = coefficients(scene.matrix, 0, best_of(scene))
    assert [row.best for row in rows] == approx(fit.params, rel=1e-5)
    assert [row.error for row in rows] == approx(fit.bse, rel=1e-5)
    assert [row.p for row in rows] == approx(fit.pvalues, rel=1e-4)
    for row, weight, interval in zip(rows, fit.params, fit.conf_int(), strict=True):
        if not row.withheld:
            logs = np.log([row.odds_ratio, row.low, row.high])
            assert logs == approx([weight, *interval], rel=1e-5, abs=1e-7)


def test_a_two_by_two_table_has_the_textbooks_odds_ratio_and_error():
    counts = [30, 10, 15, 25]
    row, _ = table_of(np.repeat([0, 0, 1, 1], counts)[:, None], np.repeat([0, 1, 0, 1], counts))
    assert (row.odds_ratio, row.error) == approx((5, math.sqrt(sum(1 / n for n in counts))))


@pytest.mark.parametrize("offset", [2000, 1.7e9])
def test_an_off_centre_column_keeps_its_digits(offset):
    centred, shifted = table_of(X, Y), table_of(X + np.array([offset, 0]), Y)
    for near, far in zip(centred[:2], shifted[:2], strict=True):
        assert astuple(far)[:-1] == approx(astuple(near)[:-1], rel=1e-7)
    covariance, along = oracle(with_constant(X), Y).cov_params(), np.array([-offset, 0, 1])
    assert shifted[2].error == approx(math.sqrt(along @ covariance @ along), rel=1e-7)
    assert shifted[2].odds_ratio is None and "too large or too small" in shifted[2].withheld


def test_partly_separable_points_keep_their_finite_weights():
    points = noisy(80, 1).points
    marked = points.y & (np.arange(80) < 20)
    slope, marker, bias = table_of(np.column_stack([points.x, marked]), points.y)
    fit = oracle(with_constant(points.x[~marked]), points.y[~marked])
    assert [slope.best, bias.best, slope.error, bias.error] == approx([*fit.params, *fit.bse])
    assert marker.best is marker.error is None and "no finite best" in marker.withheld


def test_copies_are_withheld_and_the_other_columns_are_not():
    first, other, copy, bias = table_of(np.column_stack([X, 10 * X[:, 0]]), Y)
    assert [other.error, bias.error] == approx(oracle(with_constant(X), Y).bse[1:])
    assert all(row.best and row.error is None and "copy" in row.withheld for row in (first, copy))


def test_a_penalty_or_separable_points_withhold_everything():
    assert all(r.best and r.p is None and "λ = 0" in r.withheld for r in table_of(X, Y, l2=1))
    assert all(r.best is None and "separable" in r.withheld for r in table_of(X, X[:, 0] > 2.5))
