"""A run's numbers step by step, thinned to what a chart can show."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from lrviz.base.typing import Floats, Indices
from lrviz.training.history import HELD_OUT_LOSS, LOSS, WEIGHTS, History
from lrviz.training.run import Run

_MOST_SEGMENTS = 200  # a longer curve is drawn as stretches, each with its range of values
_NO_ALPHA = -1
_STRETCHED_STEPS = np.unique((1.04 ** np.arange(360)).astype(np.intp)) - 1


class Curve(NamedTuple):
    steps: Indices
    values: Floats
    low: Floats  # the range of the values from each step up to the next one
    high: Floats

    @staticmethod
    def of(history: History, column: int, is_stretched: bool) -> "Curve":
        """A large table has values at its checkpoints only, and NaN between them."""
        values = history.rows[:, column]
        steps = _thinned(len(history) - 1, is_stretched)
        if np.isnan(values[steps]).any():
            measured = history.measured_steps(column)
            if not len(measured):
                return Curve.through(measured, values[measured])
            next_measured = np.searchsorted(measured, steps).clip(0, len(measured) - 1)
            steps = np.unique(measured[next_measured])
        low, high = history.ranges(column, steps)
        return Curve(steps, values[steps], low, high)

    @staticmethod
    def through(steps: Indices, values: Floats) -> "Curve":
        """With no range between the steps."""
        return Curve(steps, values, low=values, high=values)


class Curves(NamedTuple):
    training: Curve
    held_out: Curve | None


class Stair(NamedTuple):
    """A stretch of steps with one alpha."""

    start: int  # the step before its first
    end: int
    alpha: float


@lru_cache(maxsize=6)
def curves_of(run: Run, is_stretched: bool, weights_length: bool) -> Curves:
    """Of the loss, or else of the weights' length without the bias."""
    if weights_length:
        steps = _thinned(run.last, is_stretched)
        lengths = np.abs(np.hypot.reduce(run.history.rows[steps, WEIGHTS:-1], axis=1))
        return Curves(Curve.through(steps, lengths), None)
    training = Curve.of(run.history, LOSS, is_stretched)
    if not any(leg.settings.test_fraction for leg in run.legs):
        return Curves(training, None)
    return Curves(training, Curve.of(run.history, HELD_OUT_LOSS, is_stretched))


def alpha_stairs(run: Run, steps: Indices) -> list[Stair]:
    """Alpha's staircase, as far as it shows at these ascending steps from 1 on.

    Steps without an alpha leave a gap.
    """
    alphas = np.nan_to_num(run.alphas[steps], nan=_NO_ALPHA)
    changes = np.flatnonzero(np.diff(alphas, prepend=np.inf))
    starts = np.append(0, steps)[changes].tolist()
    ends = starts[1:] + steps[-1:].tolist()
    stairs = zip(starts, ends, alphas[changes].tolist(), strict=True)
    return [Stair(start, end, alpha) for start, end, alpha in stairs if alpha != _NO_ALPHA]


def _thinned(last: int, is_stretched: bool) -> Indices:
    """Steps that stay the same while the run grows, so that the curve holds still."""
    if is_stretched:
        steps = _STRETCHED_STEPS[: np.searchsorted(_STRETCHED_STEPS, last)]
    else:
        doublings = max(math.ceil(math.log2((last + 1) / _MOST_SEGMENTS)), 0)
        steps = np.arange(0, last, 2**doublings)
    return np.append(steps, last)
