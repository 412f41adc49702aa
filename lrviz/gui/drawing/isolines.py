"""Contours of a grid of numbers that covers a frame."""

import numpy as np

from lrviz.base.typing import Floats
from lrviz.gui.drawing.plot_area import PlotArea


def isolines(grid: Floats, level: float, area: PlotArea) -> list[Floats]:
    """Pixel paths along which `grid`, bottom row first, equals `level`."""
    from contourpy import LineType, contour_generator  # not needed for the first frame

    steps = np.array(grid.shape[::-1]) - 1
    origin, size = (area.left, area.top + area.height), (area.width, -area.height)
    paths = contour_generator(z=grid, line_type=LineType.Separate).lines(level)
    return [origin + np.asarray(path) / steps * size for path in paths]
