"""The rectangle of pixels in which a plot shows its own numbers."""

from dataclasses import dataclass

import numpy as np

from lrviz.base.typing import Flags, Floats
from lrviz.data.bounds import Bounds
from lrviz.data.dataset import MAX_VALUE

_FAR = 1e6  # pixels; Qt draws coordinates much beyond this wrongly


@dataclass(frozen=True)
class Frame:
    """Maps `bounds` onto a rectangle. A plot's y grows upwards, and a pixel's grows downwards."""

    bounds: Bounds
    left: float
    top: float
    width: float
    height: float

    def across(self, x: Floats) -> Floats:
        left, right, _, _ = self.bounds
        return _mapped(x, left, self.width / (right - left), self.left)

    def down(self, y: Floats) -> Floats:
        _, _, bottom, top = self.bounds
        return _mapped(y, top, self.height / (bottom - top), self.top)

    def pixels(self, places: Floats) -> Floats:
        """(n, 2) pixels for (n, 2) places in the plot's own numbers."""
        return np.array([self.across(places[:, 0]), self.down(places[:, 1])]).T

    def place_at(self, x: float, y: float) -> Floats:
        """The plot's own numbers under a pixel."""
        left, right, bottom, top = self.bounds
        share_across = (x - self.left) / self.width
        share_down = (y - self.top) / self.height
        return np.array([left + share_across * (right - left), top - share_down * (top - bottom)])

    @property
    def pixel_size(self) -> Floats:
        """A pixel's width and height in the plot's own numbers."""
        left, right, bottom, top = self.bounds
        return np.array([(right - left) / self.width, (top - bottom) / self.height])

    def holds(self, pixels: Floats, margin: float = 0) -> Flags:
        x, y = pixels.T
        inside: Flags = abs(x - self.left - self.width / 2) <= self.width / 2 + margin
        inside &= abs(y - self.top - self.height / 2) <= self.height / 2 + margin
        return inside


def _mapped(values: Floats, origin: float, scale: float, offset: float) -> Floats:
    far = _FAR / abs(scale)
    pixels: Floats = np.minimum(np.maximum(values - origin, -far), far)
    pixels *= scale
    pixels += offset
    return pixels


def zoomed(bounds: Bounds, factor: float, about: Floats | None = None) -> Bounds:
    """`factor` times as wide and high, with the place `about`, or else the middle, held still."""
    edges = np.reshape(bounds, (2, 2))
    centre = edges.mean(axis=1) if about is None else about
    edges = centre[:, None] + (edges - centre[:, None]) * factor
    sizes = np.diff(edges).ravel()
    furthest = np.abs(edges).max(axis=1)
    lacks_digits = (sizes < 1e-10 * furthest).any() or (sizes < 1e-100).any()
    is_too_wide = (furthest > 10 * MAX_VALUE).any()
    if lacks_digits or is_too_wide:
        return bounds
    return tuple(edges.ravel().tolist())


def panned(bounds: Bounds, shift: Floats) -> Bounds:
    """Moved by `shift`, an x and a y."""
    edges = bounds + np.repeat(shift, 2)
    return tuple(edges.clip(-100 * MAX_VALUE, 100 * MAX_VALUE).tolist())
