"""Too many points for markers, as a grid of pixels."""

import numpy as np
from numpy.typing import NDArray

from lrviz.data.design_matrix import DesignMatrix
from lrviz.marks.frame import Frame
from lrviz.marks.points import point_kinds, point_pixels
from lrviz.state.scene import Plane

_CHUNK = 32_768  # points at a time, to stay in the processor's cache
_KIND_BITS = np.uint32(7)


def dot_grid(
    matrix: DesignMatrix, plane: Plane, frame: Frame, dot_width: int, dot_height: int
) -> NDArray[np.uint8]:
    """For each of the frame's pixels, the top row first: 0, or 1 + the kind of its point.

    Where dots overlap, the point of highest priority wins, so neither class hides the other.
    """
    points = matrix.points
    width = round(frame.width)
    height = round(frame.height)
    # Points out of view land on a border, which is cut off below.
    inside_border = Frame(frame.bounds, 1, 1, width, height)
    grid = np.zeros((height + 2, width + 2), np.uint32)
    for start in range(0, len(points), _CHUNK):
        rows = slice(start, start + _CHUNK)
        pixels = point_pixels(points.x[rows], points.y[rows], inside_border, plane).astype(np.int32)
        across = pixels[:, 0].clip(0, width + 1)
        down = pixels[:, 1].clip(0, height + 1)
        cells = down * (width + 2) + across
        kinds = point_kinds(points.y[rows], matrix.is_held_out[rows])
        # The priority decides which key is the largest, and the lowest bits carry the kind.
        keys = (points.priority[rows] & ~_KIND_BITS) | (kinds + 1)
        np.maximum.at(grid.ravel(), cells.astype(np.intp), keys)
    grid = _spread_over_rows(grid[1:-1, 1:-1], dot_height)
    grid = _spread_over_rows(grid.T, dot_width).T
    return grid.astype(np.uint8, order="C") & np.uint8(_KIND_BITS)


def _spread_over_rows(grid: NDArray[np.uint32], count: int) -> NDArray[np.uint32]:
    spread = grid.copy(order="K")
    for shift in range(1, count // 2 + 1):
        np.maximum(spread[shift:], grid[:-shift], out=spread[shift:])
        if 2 * shift < count:
            np.maximum(spread[:-shift], grid[shift:], out=spread[:-shift])
    return spread
