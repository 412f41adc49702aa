import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from lrviz.base.errors import Refusal
from lrviz.data.dataset import Dataset
from lrviz.fast.batches import Batches
from lrviz.fast.losses import calm_steps
from lrviz.state.snapshot import Snapshot
from lrviz.training.checkpoints import next_checkpoint
from tests.examples import (
    TABLE,
    X,
    Y,
    finished,
    noisy,
    plain_gradient,
    plain_loss,
    scene_of,
    stepped,
)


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
        rows = Batches(len(y), batch, seed).of(t)
        alpha = 0.1 * 0.5 ** ((t - 1) // 3)
        w = w - alpha * np.array(plain_gradient(w, u[rows], y[rows], l2 / len(y)))
        in_data_units = [*(w[:-1] / spread), w[-1] - np.sum(w[:-1] * centre / spread)]
        assert run.model_at(t).display_weights == approx(in_data_units)
        assert (run.alphas[t], run.losses[t]) == approx((alpha, plain_loss(w, u, y, l2)))
        if held:
            assert run.held_out_losses[t] == approx(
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
    assert (scene.step, scene.model.display_weights) == (steps, approx(weights, rel=1e-12))


def test_a_large_table_takes_its_loss_at_checkpoints_and_stays_exact():
    start = scene_of(noisy(30_000), test_fraction=0.2, loss_threshold=0)
    scene = finished(start)
    taken = np.flatnonzero(~np.isnan(scene.run.losses))
    assert 280 < len(taken) < 340 and taken[-1] == scene.step == 10_000
    assert (np.diff(taken)[:-1] <= np.ceil(0.02 * taken[:-2] + 1e-9).clip(1)).all()
    between, matrix = Snapshot(scene.at(taken[200] + 1)), scene.matrix
    for loss, part in ((between.loss, matrix.train), (between.held_out_loss, matrix.held_out)):
        assert loss == approx(plain_loss(between.model.display_weights, part.points.x, part.y))


@pytest.mark.parametrize(
    ("rows", "later"), [(20_001, 0.02), (240_000, 0.02), (500_000, 0.05), (5_000_000, 0.1)]
)
def test_checkpoints_thin_out_as_the_table_grows(rows, later):
    first = next_checkpoint(100_000, rows)
    assert next_checkpoint(first + 1, rows) / first == approx(1 + later, abs=1e-4)
    assert next_checkpoint(1_000_000, rows) >= 1_000_000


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
    assert calm_steps(np.array([1, 1, 2, 2, 2.0]), 0.5, 4).tolist() == [5, 0, 1, 2]


@pytest.mark.parametrize(
    ("dataset", "settings", "cause"),
    [
        (Dataset.empty(), {}, "no points"),
        (Dataset.of(X[:3], [0, 0, 0]), {}, "Add some green"),
        (Dataset.of(X[:3], [1, 1, 1]), {}, "Add some red"),
        (Dataset.of(X[4:6], [0, 1]), {"test_fraction": 0.9}, "among the test points"),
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
