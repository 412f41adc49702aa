"""How well scores sort the points into their classes."""

from typing import NamedTuple

import numpy as np

from lrviz.base.typing import Flags, Floats
from lrviz.engine.logistic import logit


def called_green(z: Floats, threshold: float) -> Flags:
    """Whether p reaches the threshold. The line, the counts, probes and `predict` all use this."""
    return z >= logit(threshold)


class Confusion(NamedTuple):
    """The confusion matrix. A false green is a red point that was called green.

    A share is None where there are no points to take it of.
    """

    true_red: int
    false_green: int
    false_red: int
    true_green: int

    @staticmethod
    def of(z: Floats, y: Flags, threshold: float) -> "Confusion":
        called = called_green(z, threshold)
        hits = int(np.count_nonzero(called & y))
        alarms = int(np.count_nonzero(called)) - hits
        misses = int(np.count_nonzero(y)) - hits
        rest = len(y) - hits - alarms - misses
        return Confusion(true_red=rest, false_green=alarms, false_red=misses, true_green=hits)

    @property
    def accuracy(self) -> float | None:
        return _share(self.true_red + self.true_green, self.false_red + self.false_green)

    @property
    def precision(self) -> float | None:
        return _share(self.true_green, self.false_green)

    @property
    def recall(self) -> float | None:
        return _share(self.true_green, self.false_red)

    @property
    def false_alarm_rate(self) -> float | None:
        return _share(self.false_green, self.true_red)


def _share(part: int, rest: int) -> float | None:
    return part / (part + rest) if part + rest else None
