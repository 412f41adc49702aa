"""Contours of a grid of numbers that covers a frame."""

import numpy as np

from lrviz.core.kinds import Floats
from lrviz.gui.drawing.frame import Frame


def isolines(grid: Floats, level: float, frame: Frame) -> list[Floats]:
    """Pixel paths along which `grid`, bottom row first, equals `level`."""
    from contourpy import LineType, contour_generator  # not needed for the first frame

    steps = np.array(grid.shape[::-1]) - 1
    origin, size = (frame.left, frame.top + frame.height), (frame.width, -frame.height)
    paths = contour_generator(z=grid, line_type=LineType.Separate).lines(level)
    return [origin + np.asarray(path) / steps * size for path in paths]
