"""The steps at which a run on a large table takes its full loss.

A step should not cost more as the table grows, and the loss over all points would make it so.
"""

import math
from bisect import bisect_left
from itertools import accumulate, repeat

import numpy as np

from lrviz.base.typing import Floats
from lrviz.training.settings import MAX_STEPS

LARGE = 20_000  # training points; up to here every step is a checkpoint

# Each is 2% later than the last, counted from the start of the schedule, so that runs repeat.
_STEPS = list(accumulate(repeat(1.02, 600), lambda step, by: math.ceil(step * by), initial=1))
assert _STEPS[-1] > MAX_STEPS


def next_checkpoint(step: int) -> int:
    """The first one from `step` on."""
    return _STEPS[bisect_left(_STEPS, step)]


def last_measured(losses: Floats, after: int, step: int) -> float | None:
    """The loss at the last checkpoint that is later than `after`, and no later than `step`."""
    recent = losses[max(after + 1, step - step // 40 - 1) : step + 1]
    measured = recent[~np.isnan(recent)]
    return float(measured[-1]) if len(measured) else None
