"""What a history remembers for the chart, against reading all its rows."""

import numpy as np

from lrviz.training.history import History


def test_ranges_and_measured_steps_follow_growth_and_branches():
    rng = np.random.default_rng(0)
    history = History.of(np.ones((1, 1)))
    for _ in range(200):
        if rng.random() < 0.2:
            history = history.up_to(rng.integers(len(history)))
        history = history.extended(rng.choice([np.nan, *rng.random(3)], (rng.integers(30), 1)))
        values = history.rows[:, 0]
        measured = np.flatnonzero(~np.isnan(values))
        assert history.measured_steps(0).tolist() == measured.tolist()
        steps = measured[:: rng.choice([2, 2, 5])]
        parts = np.split(values, steps[1:])
        assert history.ranges(0, steps).T.tolist() == [[np.nanmin(p), np.nanmax(p)] for p in parts]
