import itertools
from collections import Counter

import numpy as np
import pytest
from pytest import approx

from lrviz.engine import logistic
from lrviz.engine.logistic import point_losses
from lrviz.fast import losses as fast_losses
from lrviz.fast.batches import Batches
from tests.examples import (
    TABLE,
    noisy,
    plain_loss,
)


def test_losses_of_many_weights_and_points_at_once():
    points, weights = noisy(25_000).points, np.random.default_rng(1).normal(size=(40, 3))
    X = np.c_[points.x, np.ones(25_000)]
    weights[0] *= 1e3  # so that e^z would overflow
    assert len(X) * len(weights) > 2 * fast_losses._AT_ONCE
    expected = [logistic.loss(w, X, points.y, 3) for w in weights]
    assert fast_losses.losses(weights, X, points.y, 3) == approx(expected, rel=1e-12)
    assert expected[1] == approx(plain_loss(weights[1], points.x, points.y, 3))


@pytest.mark.parametrize(("m", "size"), [(8, 2), (5, 3)])
def test_every_batch_is_equally_likely(m, size):
    drawn = Counter(
        tuple(row) for block in range(200) for row in Batches(m, size, 0).block(1 + 128 * block)[1]
    )
    assert set(drawn) == set(itertools.combinations(range(m), size))
    assert max(drawn.values()) < 1.25 * min(drawn.values())


def test_batches_stay_as_released():
    """Documents store no batches, so a change here would change what they show."""
    assert Batches(1000, 4, 0).of(1).tolist() == [522, 557, 889, 992]
    assert Batches(10, 4, 7).of(200).tolist() == [0, 1, 5, 7]
    assert np.flatnonzero(TABLE.points.held_out(0.4, 0)).tolist() == [2, 4, 7, 9]


@pytest.mark.parametrize("count", [1, 15, 16, 1001])
@pytest.mark.parametrize(
    ("centre", "spread"), [(0, 3), (-25, 2), (-8, 1), (38, 3), (0, 500), (1e200, 1)]
)
def test_the_product_of_factors_keeps_the_digits_of_tiny_and_huge_losses(count, centre, spread):
    rng = np.random.default_rng(count)
    y = rng.random(count) < 0.5
    z = np.where(y, -1, 1) * rng.normal(centre, spread, (3, count))
    expected = point_losses(z, y).sum(axis=1)
    assert fast_losses.summed_loss(z, y) == approx(expected, rel=1e-12, abs=0)
