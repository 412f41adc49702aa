"""Where the points are on the canvas, and which of them are singled out."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lrviz.base.typing import Flags, Floats, Indices
from lrviz.engine.logistic import point_losses
from lrviz.engine.metrics import called_green
from lrviz.marks.frame import Frame
from lrviz.state.scene import Plane

Kinds = NDArray[np.uint8]
RED = 0
GREEN = 1
HELD_OUT = 2  # a bit that is set beside either

_MOST_SWOLLEN = 400
_LARGEST_LOSS = 8  # that still makes a marker larger
_LEAST_SWELLING = 1.1  # that shows round a marker


class Swellings(NamedTuple):
    rows: Indices  # the largest first, so that it hides no smaller one
    scales: Floats  # of each marker's radius


def point_pixels(x: Floats, y: Flags | Floats, frame: Frame, plane: Plane) -> Floats:
    """(n, 2). With one feature, a point's height is `y`."""
    heights = x[:, plane[1]] if len(plane) > 1 else y.astype(float)
    return np.array([frame.across(x[:, plane[0]]), frame.down(heights)]).T


def point_kinds(green: Flags, held_out: Flags | None = None) -> Kinds:
    """`RED` or `GREEN` for each point, with the bit `HELD_OUT` where it is held out."""
    kinds = green.astype(np.uint8)
    if held_out is not None:
        kinds |= held_out.astype(np.uint8) << 1
    return kinds


def on_wrong_side(z: Floats, green: Flags, threshold: float) -> Flags:
    is_wrong: Flags = called_green(z, threshold) != green
    return is_wrong


def swellings(z: Floats, green: Flags) -> Swellings:
    """The area that is added to a marker is in proportion to its loss, up to a limit."""
    losses = np.minimum(point_losses(z, green), _LARGEST_LOSS)
    scales = np.sqrt(1 + 3 * losses)
    rows = np.argsort(-scales)[:_MOST_SWOLLEN]
    rows = rows[scales[rows] > _LEAST_SWELLING]
    return Swellings(rows, scales[rows])


def largest_losses(z: Floats, green: Flags, count: int) -> dict[int, float]:
    """By row, the largest first."""
    losses = point_losses(z, green)
    return {int(row): float(losses[row]) for row in np.argsort(-losses)[:count]}


def nearest_first(pixels: Floats, x: float, y: float, reach: float) -> Indices:
    """The rows of `pixels` that lie within `reach` of the pixel (x, y)."""
    distances = np.hypot(pixels[:, 0] - x, pixels[:, 1] - y)
    near = np.flatnonzero(distances <= reach)
    return near[np.argsort(distances[near])]
