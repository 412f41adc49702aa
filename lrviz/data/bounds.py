"""Which part of the plane to show."""

import numpy as np

from lrviz.base.typing import Floats
from lrviz.data.dataset import MAX_VALUE
from lrviz.data.model import Model

Bounds = tuple[float, float, float, float]  # left, right, bottom, top


def around(x: Floats) -> Bounds:
    """A view of all the points, with a margin."""
    left, right = _range_around(x[:, 0])
    bottom, top = _range_around(x[:, 1]) if x.shape[1] > 1 else (0.0, 1.0)
    return left, right, bottom, top


def _range_around(values: Floats) -> tuple[float, float]:
    if not len(values):
        values = np.array([0.7, 9.3])  # with the margins, about 0 to 10
    low = float(values.min())
    high = float(values.max())
    is_one_value = high - low <= 1e-100
    margin = max(0.08 * (high - low), 1e-9 * abs(high))
    if is_one_value:
        margin = max(abs(high) / 4, 1)
    return low - margin, high + margin


def boundary_corners(model: Model) -> Floats:
    """Two corners of a view that shows a model's boundary, if it has one."""
    basis = model.basis
    w = model.display_weights[:-1]
    bias = model.display_weights[-1]
    if not w.any():
        return np.empty((0, basis.features))
    if basis.degree > 1:
        middle = basis.centre
        reach = 3 * basis.scale
    else:
        middle, reach = _middle_and_reach_of_line(w, bias)
    middle, reach = np.nan_to_num([middle, reach]).clip(-MAX_VALUE / 2, MAX_VALUE / 2)
    return np.array([middle - reach, middle + reach])


def _middle_and_reach_of_line(w: Floats, bias: float) -> tuple[Floats, Floats]:
    """A point on the line, and how far to look from it along each column.

    The columns may have any units, so each takes an equal share in cancelling the bias.
    """
    largest = np.abs(w).max()
    matters = np.abs(w) > 1e-6 * largest
    with np.errstate(over="ignore", invalid="ignore"):
        unit = 1 / np.where(matters, w, largest).clip(-1e100, 1e100)  # changes the score by 1
        middle = np.where(matters, -bias * unit / np.count_nonzero(matters), 0)
        reach = np.maximum(np.abs(middle), 5 * np.abs(unit))
    return middle, reach
