"""The Weights view's bars, against statsmodels."""

import numpy as np
import pytest
import statsmodels.api as sm
from pytest import approx

from lrviz.analysis.coefficients import coefficients
from lrviz.marks.weight_bars import Bar, scaled_bars, weight_bars
from tests.examples import best_of, noisy, scene_of

RUN = (0.2, -0.1, 0.3, 0.5)


def coefficients_of(scene):
    return coefficients(scene.matrix, scene.settings.l2, best_of(scene))


@pytest.mark.parametrize("seed", range(3))
def test_the_bars_are_the_weights_and_95_percent_intervals_on_standardised_columns(seed):
    scene = scene_of(noisy(features=3, seed=seed), RUN)
    x = scene.dataset.points.x
    standardised = sm.add_constant((x - x.mean(axis=0)) / x.std(axis=0), prepend=False)
    oracle = sm.Logit(scene.dataset.points.y, standardised).fit(disp=False)
    bars = Bar(*scaled_bars(scene.model, coefficients_of(scene)).T)
    assert bars.run == approx(RUN[:-1] * x.std(axis=0))
    assert bars.best == approx(oracle.params[:-1], rel=1e-6)
    assert np.c_[bars.low, bars.high] == approx(oracle.conf_int(0.05)[:-1], rel=1e-5)


def test_in_the_column_all_bars_share_one_scale_and_end_at_its_edges():
    scene = scene_of(noisy(features=3), (50, -0.1, 0.3, 0.5))
    scaled = scaled_bars(scene.model, coefficients_of(scene))
    drawn = weight_bars(scene.model, coefficients_of(scene))
    best = Bar(*drawn.T).best
    assert drawn == approx((scaled * best[0] / Bar(*scaled[0]).best).clip(-1, 1))
    assert Bar(*drawn[0]).run == 1 and 0.7 < abs(best).max() < 0.8


def test_a_penalised_fit_has_no_interval_and_an_unknown_one_no_tick():
    scene = scene_of(noisy(features=3), RUN, l2=1)
    penalised = Bar(*weight_bars(scene.model, coefficients_of(scene)).T)
    assert np.isfinite(penalised.best).all() and np.isnan([penalised.low, penalised.high]).all()
    unknown = Bar(*weight_bars(scene.model, []).T)
    assert np.isnan(unknown.best).all() and list(np.sign(unknown.run)) == [1, -1, 1]
