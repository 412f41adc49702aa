"""The threshold applies to what the rule predicts."""

import numpy as np
from pytest import approx

from lrviz.state.saved_model import SavedModel
from lrviz.state.snapshot import Snapshot
from tests.examples import finished, noisy, probability, scene_of


def test_a_least_squares_line_calls_green_from_the_threshold_on_and_so_do_its_weights():
    scene = finished(scene_of(noisy(), rule="no-sigmoid", alpha=0.3, batch_size=200))
    points = scene.dataset.points
    X = np.c_[points.x, np.ones(len(points))]
    fitted = X @ np.linalg.lstsq(X, points.y.astype(float))[0]
    assert Snapshot(scene).counts().accuracy == np.mean((fitted >= 0.5) == points.y)
    saved = SavedModel.of(scene)
    assert saved.threshold == approx(probability(0.5))
    assert saved.applied_to(scene).threshold == approx(0.5)
    assert Snapshot(saved.applied_to(scene_of(noisy()))).counts() == Snapshot(scene).counts()
