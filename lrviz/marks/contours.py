"""Contours of a grid of numbers."""

import numpy as np

from lrviz.base.typing import Floats
from lrviz.data.bounds import Bounds


def contours(grid: Floats, level: float, bounds: Bounds) -> list[Floats]:
    """The paths along which `grid` equals `level`. It covers `bounds`, the bottom row first."""
    from contourpy import LineType, contour_generator  # not needed for the first frame

    left, right, bottom, top = bounds
    rows, columns = grid.shape
    origin = np.array([left, bottom])
    cell = np.array([(right - left) / (columns - 1), (top - bottom) / (rows - 1)])
    paths = contour_generator(z=grid, line_type=LineType.Separate).lines(level)
    return [origin + np.asarray(path) * cell for path in paths]
