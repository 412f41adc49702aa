"""Between a plot's own numbers and its pixels."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from lrviz.base.typing import Flags, Floats
from lrviz.data.bounds import Bounds
from lrviz.state.scene import Plane

_FAR = 1e6  # pixels; Qt draws coordinates much beyond this wrongly


@dataclass(frozen=True)
class PlotArea:
    bounds: Bounds
    left: float
    top: float
    width: float
    height: float

    @property
    def rect(self) -> QRectF:
        return QRectF(self.left, self.top, self.width, self.height)

    def across(self, x: Floats) -> Floats:
        left, right, _, _ = self.bounds
        return _mapped(x, left, self.width / (right - left), self.left)

    def down(self, y: Floats) -> Floats:
        _, _, bottom, top = self.bounds
        return _mapped(y, top, self.height / (bottom - top), self.top)

    def pixels(self, x: Floats, y: Floats) -> Floats:
        """(n, 2)."""
        return np.array([self.across(x), self.down(y)]).T

    def point(self, x: float, y: float) -> QPointF:
        return QPointF(*self.pixels(np.array([x], float), np.array([y], float))[0].tolist())

    def value(self, pixel: QPointF) -> Floats:
        """(x, y) under a pixel."""
        left, right, bottom, top = self.bounds
        across, down = (pixel.x() - self.left) / self.width, (pixel.y() - self.top) / self.height
        return np.array([left + across * (right - left), top - down * (top - bottom)])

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


def point_pixels(x: Floats, y: Flags | Floats, area: PlotArea, plane: Plane) -> Floats:
    """With one feature, a point's height is its label."""
    return area.pixels(x[:, plane[0]], x[:, plane[1]] if len(plane) > 1 else y.astype(float))
