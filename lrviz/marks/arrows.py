"""The weight vector on the canvas, and the ways downhill on the landscape."""

import math
from typing import NamedTuple

import numpy as np

from lrviz.base.typing import Floats
from lrviz.data.model import Model
from lrviz.marks.boundary import straight_boundary
from lrviz.marks.frame import Frame

_LONGEST_VECTOR = 0.45  # of the frame's height


class Arrow(NamedTuple):
    tail: Floats
    tip: Floats


def weight_vector(model: Model, threshold: float, frame: Frame, unit: float) -> Arrow | None:
    """From the middle of a straight boundary towards green, `unit` pixels for a length of 1.

    It stands at right angles to the boundary on screen, also where the axes differ in scale.
    """
    line = straight_boundary(model, threshold, frame.bounds)
    if line is None:
        return None
    start, end = line
    along = (end - start) / frame.pixel_size
    along /= max(math.hypot(*along), 1e-9)
    leftwards = np.array([-along[1], along[0]])
    length = min(unit * math.hypot(*model.weights[:-1]), _LONGEST_VECTOR * frame.height)
    middle = (start + end) / 2
    return Arrow(middle, middle + leftwards * length * frame.pixel_size)


def downhill_arrows(start: Floats, gradients: Floats, longest: float) -> list[Arrow]:
    """Against each of the (n, 2) gradients. They share one scale, so that they can be compared."""
    steepest = np.hypot(*gradients.T).max()
    if not 0 < steepest < math.inf:
        return []
    return [Arrow(start, start - gradient / steepest * longest) for gradient in gradients]
