"""Points that lie in one place, and how many they are."""

from typing import NamedTuple

import numpy as np

from lrviz.base.typing import Flags, Floats, Indices
from lrviz.data.dataset import Points
from lrviz.marks.frame import Frame
from lrviz.marks.points import point_pixels
from lrviz.state.scene import Plane

_MOST_SORTED = 20_000  # points; more are counted by pixel, and only where their values repeat


class Stack(NamedTuple):
    pixel: Floats
    reds: int
    greens: int


class _InView(NamedTuple):
    pixels: Floats
    green: Flags
    spots: Indices  # a number that the points in one place share


def largest_stacks(points: Points, plane: Plane, frame: Frame, count: int) -> list[Stack]:
    """Up to `count` of the places in view that hold several points, the largest first."""
    if len(points) > _MOST_SORTED and not _values_repeat(points, plane, frame):
        return []
    pixels, green, spots = _in_view(points, plane, frame)
    totals = np.bincount(spots)
    greens = np.bincount(spots, green).astype(np.intp)
    reds = totals - greens
    member = np.empty(len(totals), np.intp)  # the row of one point in each spot
    member[spots] = np.arange(len(spots))
    stacked = np.flatnonzero(totals > 1)
    largest = stacked[np.argsort(-totals[stacked], kind="stable")][:count]
    return [Stack(pixels[member[spot]], int(reds[spot]), int(greens[spot])) for spot in largest]


def _values_repeat(points: Points, plane: Plane, frame: Frame) -> bool:
    _, sample = points.sample(2000)
    spots = _in_view(sample, plane, frame).spots
    return len(np.unique(spots)) < 0.9 * len(spots)


def _in_view(points: Points, plane: Plane, frame: Frame) -> _InView:
    pixels = point_pixels(points.x, points.y, frame, plane)
    inside = frame.holds(pixels)
    pixels = pixels[inside]
    if len(points) <= _MOST_SORTED:
        as_complex = pixels @ (1, 1j)  # which sorts much faster than rows do
        _, spots = np.unique(as_complex, return_inverse=True)
    else:
        across, down = (pixels - (frame.left, frame.top)).astype(np.intp).T
        spots = down * (int(frame.width) + 1) + across
    return _InView(pixels, points.y[inside], spots)
