"""A student's weights at each step, known only to the digits that they wrote."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lrviz.base.typing import Floats, Indices

# The share by which two right programs may differ, as each rounds and sums in its own way.
DOUBLE_NOISE = 1e-11
SINGLE_NOISE = 1e-6

_HUGE = 1e100  # a right step from such weights may overflow
_HUGE_SINGLE = 1e30


@dataclass(frozen=True, eq=False)
class Steps:
    weights: Floats  # (steps + 1, terms + 1), the start first, in the student's order and units
    rounding: Floats  # how far the digits leave each from what the student's program held
    noise: float = DOUBLE_NOISE
    # What the file's layout showed.
    has_loss: bool = False  # in a last column without a name, which was left out
    is_transposed: bool = False
    skips_steps: bool = False  # its step numbers go up by more than one

    @property
    def last(self) -> int:
        return len(self.weights) - 1

    @cached_property
    def doubt(self) -> Floats:
        """How far each weight may be from that of a program with exact arithmetic."""
        return self.rounding + self.noise * np.abs(self.weights)

    @cached_property
    def last_to_check(self) -> int:
        """The last step before the weights grow too large to check, or stop being numbers."""
        return max(last_below(self.weights, self._huge), 0)

    @cached_property
    def clarity(self) -> float:
        """How many times its doubt the clearest change of a weight is."""
        rows = slice(0, self.last_to_check + 1)
        changes = np.abs(np.diff(self.weights[rows], axis=0))
        return float((changes / (self.doubt[rows][1:] + self.doubt[rows][:-1])).max(initial=0))

    @property
    def breaks_off(self) -> bool:
        """Whether weights of an ordinary size are followed by huge ones, or by no numbers."""
        last = self.last_to_check
        return last < self.last and bool(np.abs(self.weights[last]).max() < self._huge**0.3)

    @property
    def _huge(self) -> float:
        return _HUGE_SINGLE if self.noise == SINGLE_NOISE else _HUGE


def last_below(weights: Floats, limit: float) -> int:
    """The row before the first one with a weight that is this large, or no number."""
    is_below = np.all(np.abs(weights) < limit, axis=1)
    return int(np.argmin(np.append(is_below, False))) - 1


def spread(count: int, most: int) -> Indices:
    """About `most` places below `count`, with the first and the last.

    Half of them crowd at the start, where a run changes most.
    """
    if count <= most:
        return np.arange(count)
    shares = np.linspace(0, 1, most // 2)
    places = np.concatenate([count**shares - 1, (count - 1) * shares])
    return np.unique(places.round().astype(np.intp))
