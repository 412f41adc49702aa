import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from lrviz.engine import logistic, sgd
from lrviz.fast import losses as fast_losses
from lrviz.state.snapshot import Snapshot
from tests.examples import (
    finished,
    noisy,
    scene_of,
    stepped,
)


def numbers(scene):
    return [*scene.model.display_weights, Snapshot(scene).loss]


def test_the_table_by_hand():
    scene = scene_of(scaling="none", alpha=0.1)
    assert numbers(scene) == approx([0, 0, 0, 0.693147], abs=1e-6)
    assert numbers(stepped(scene, 1)) == approx([0.035, 0.03, 0, 0.676926], abs=1e-6)
    assert numbers(stepped(scene, 2)) == approx([0.054342, 0.044828, -0.004617, 0.672032], abs=1e-6)
    first = stepped(scene_of(), 1)
    assert numbers(first) == approx([0.414201, 0.340909, -2.155729, 0.540815], abs=1e-6)


@pytest.mark.parametrize("z", [1000.0, 1e300])
def test_a_confident_mistake_costs_its_score(z):
    assert logistic.loss(np.array([z, 0.0]), np.ones((1, 2)), np.array([False])) == z
    assert fast_losses.losses(np.array([z, 0.0]), np.ones((1, 2)), np.array([False])) == z
    assert logistic.sigmoid(np.array([-z, z])).tolist() == [0, 1]


def test_a_tiny_loss_keeps_its_digits():
    assert logistic.point_losses(np.array([50.0]), np.array([True])) == approx(
        math.exp(-50), rel=1e-12, abs=0
    )


@given(st.sampled_from([1, 20, 500]), st.sampled_from([0, 2.5]), st.sampled_from([1e-3, 1e-9]))
def test_the_quick_loop_gives_the_engines_weights(batch_size, l2, loss_threshold):
    shared = {"alpha": 0.5, "anneal_factor": 0.7, "anneal_every": 20, "patience": 3, "l2": l2}
    shared["loss_threshold"] = loss_threshold
    scene = finished(scene_of(noisy(), batch_size=batch_size, max_steps=300, **shared))
    train, batches = scene.matrix.train, map(scene.leg.batches.of, range(1, 301))
    plain = sgd.train(np.zeros(3), train.X, train.y, batches, **shared)
    assert scene.model.weights == approx(plain, rel=1e-12)
