import numpy as np
from pytest import approx
from sklearn import metrics

from lrviz.engine.metrics import Confusion, called_green


def test_a_point_on_the_boundary_is_green():
    assert called_green(np.array([-1e-300, 0.0]), 0.5).tolist() == [False, True]


def test_the_counts_and_shares_agree_with_scikit_learn():
    rng = np.random.default_rng(0)
    y = rng.random(300) < 0.3
    z = rng.normal(size=300) + 2 * y - 1
    predicted = 1 / (1 + np.exp(-z)) >= 0.4
    counts = Confusion.of(z, y, 0.4)
    assert list(counts) == metrics.confusion_matrix(y, predicted).ravel().tolist()
    assert counts.precision == approx(metrics.precision_score(y, predicted))
    assert counts.recall == approx(metrics.recall_score(y, predicted))
