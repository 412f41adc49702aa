"""One point's loss and its slope, against its margin: the score, positive on the right side."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from lrviz.base.typing import Flags, Floats, read_only
from lrviz.engine.logistic import point_losses, sigmoid

REACH = 7.0  # of the margins that are drawn
TOP = 7.4  # of the losses that are drawn
# With one just below 0, so that the count's jump is upright.
_CURVE_MARGINS = np.union1d(np.linspace(-REACH, REACH, 81), [-1e-9])

Function = Callable[[Floats], Floats]


class Measure(NamedTuple):
    loss: Function
    slope: Function


def _log_loss(margins: Floats) -> Floats:
    return point_losses(margins, np.ones(1, np.bool_))


def _log_loss_slope(margins: Floats) -> Floats:
    return sigmoid(margins) - 1


def _squared_error(margins: Floats) -> Floats:
    return (1 - sigmoid(margins)) ** 2


def _squared_error_slope(margins: Floats) -> Floats:
    p = sigmoid(margins)
    return 2 * (p - 1) * p * (1 - p)


def _count(margins: Floats) -> Floats:
    return np.where(margins < 0, 1.0, 0.0)


LOG_LOSS = Measure(_log_loss, _log_loss_slope)
SQUARED_ERROR = Measure(_squared_error, _squared_error_slope)
COUNT = Measure(_count, np.zeros_like)


def margins_of(z: Floats, green: Flags) -> Floats:
    return np.nan_to_num(np.where(green, z, -z))


@cache
def curve(function: Function) -> Floats:
    return read_only(np.column_stack([_CURVE_MARGINS, function(_CURVE_MARGINS)]))


def on_curve(function: Function, margins: Floats) -> Floats:
    """The points' places. Those beyond the plot stand at its edge."""
    margins = margins.clip(-REACH, REACH)
    return np.column_stack([margins, np.minimum(function(margins), TOP)])
