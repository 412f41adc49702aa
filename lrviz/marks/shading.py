"""How deeply each place is shaded, on a scale of levels from full red to full green."""

from typing import NamedTuple

import numpy as np

from lrviz.base.typing import Floats
from lrviz.data.model import Model
from lrviz.engine.logistic import logit, sigmoid
from lrviz.marks.boundary import corner_scores
from lrviz.marks.frame import Frame

TOP_LEVEL = 256
CUT_LEVEL = 128  # of the boundary
_REACH = 8.0  # scores further than this from the cut are all shaded alike


class Ramp(NamedTuple):
    """The pixels between which a line's shading rises evenly from level 0 to the top level."""

    red_end: Floats
    green_end: Floats


def levels(z: Floats, threshold: float) -> Floats:
    margins = (z - logit(threshold)).clip(-_REACH, _REACH)
    return np.asarray(CUT_LEVEL + CUT_LEVEL * margins / _REACH)


def depths(threshold: float) -> Floats:
    """For each level: 0 at the threshold, rising to 1 as the probability nears 0 or 1."""
    p = sigmoid(logit(threshold) + np.linspace(-_REACH, _REACH, TOP_LEVEL + 1))
    reds = 1 - p[:CUT_LEVEL] / threshold
    greens = (p[CUT_LEVEL:] - threshold) / (1 - threshold)
    return np.concatenate([reds, greens])


def line_shading(model: Model, threshold: float, frame: Frame) -> Ramp | int:
    """A ramp, or a single level where the whole frame is shaded alike."""
    z = corner_scores(model, frame.bounds).clip(-1e300, 1e300)
    lowest, highest = levels(np.array([z.min(), z.max()]), threshold)
    if highest - lowest < 0.5:
        return round(float(lowest))
    bottom_left, bottom_right, _, top_left = z
    slope_across = (bottom_right - bottom_left) / frame.width
    slope_down = (bottom_left - top_left) / frame.height
    steepness = np.hypot(slope_across, slope_down)
    uphill = np.array([slope_across, slope_down]) / steepness
    corner = np.array([frame.left, frame.top + frame.height])
    cut = corner + uphill * (logit(threshold) - bottom_left) / steepness
    reach = uphill * max(_REACH / steepness, 0.5)
    return Ramp(cut - reach, cut + reach)
