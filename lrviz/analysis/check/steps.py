"""A student's weights at each step, known only to the digits that they wrote."""

from typing import NamedTuple

import numpy as np

from lrviz.base.typing import Floats

# The share by which two right programs may differ, as each rounds and sums in its own way.
DOUBLE_NOISE, SINGLE_NOISE = 1e-11, 1e-6


class Steps(NamedTuple):
    weights: Floats  # (steps + 1, terms + 1), the start first, in the student's order and units
    rounding: Floats  # how far each may be from what the student's program held
    noise: float = DOUBLE_NOISE

    @property
    def last(self) -> int:
        return len(self.weights) - 1

    def last_below(self, limit: float) -> int:
        """The step before the first one with a weight that is this large, or no number."""
        below = np.all(np.abs(self.weights) < limit, axis=1)
        return int(np.argmin(np.append(below, False))) - 1
