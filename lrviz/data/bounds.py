"""Which part of the plane to show."""

import numpy as np

from lrviz.base.typing import Floats
from lrviz.data.dataset import MAX_VALUE
from lrviz.data.model import Model

Bounds = tuple[float, float, float, float]  # left, right, bottom, top


def around(x: Floats) -> Bounds:
    """A view of all the points, with a margin."""
    edges = []
    for column in x.T[:2]:
        low, high = (float(column.min()), float(column.max())) if len(x) else (0.7, 9.3)
        margin = max(0.08 * (high - low), 1e-9 * abs(high))
        margin = margin if high - low > 1e-100 else max(abs(high) / 4, 1)
        edges += [low - margin, high + margin]
    left, right, bottom, top = (*edges, 0.0, 1.0)[:4]
    return left, right, bottom, top


def boundary_corners(model: Model) -> Floats:
    """Two corners of a view that shows a model's boundary, if it has one."""
    basis = model.basis
    w, bias = model.display_weights[:-1], model.display_weights[-1]
    if not w.any():
        return np.empty((0, basis.features))
    if basis.degree > 1:
        middle, reach = basis.centre, 3 * basis.scale
    else:
        # The columns may have any units, so each takes an equal share in cancelling the bias.
        w = np.where(np.abs(w) > 1e-6 * np.abs(w).max(), w, 0)
        with np.errstate(over="ignore", invalid="ignore"):
            unit = 1 / np.where(w, w, np.abs(w).max()).clip(-1e100, 1e100)
            middle = -bias * unit * (w != 0) / np.count_nonzero(w)
            reach = np.maximum(np.abs(middle), 5 * np.abs(unit))
    middle, reach = np.nan_to_num([middle, reach]).clip(-MAX_VALUE / 2, MAX_VALUE / 2)
    return np.array([middle - reach, middle + reach])
