"""The steps at which a run on a large table takes its full loss.

A step should not cost more as the table grows, and the loss over all points would make it so.
"""

import math
from bisect import bisect_left
from functools import cache

from lrviz.training.settings import MAX_STEPS

LARGE = 20_000  # training points; up to here every step is a checkpoint


def next_checkpoint(step: int, rows: int) -> int:
    """The first checkpoint from `step` on, for so many training points.

    Steps count from the start of the schedule, so that runs repeat.
    """
    percent_later = min(max(round(rows / 100_000), 2), 10)
    steps = _checkpoints(percent_later)
    return steps[bisect_left(steps, step)]


@cache
def _checkpoints(percent_later: int) -> list[int]:
    """All of them, where each is so much later than the one before."""
    steps = [1]
    while steps[-1] <= MAX_STEPS:
        steps.append(steps[-1] + math.ceil(steps[-1] * percent_later / 100))
    return steps
