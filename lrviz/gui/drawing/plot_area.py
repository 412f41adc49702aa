"""A plot's frame, in Qt's points and rectangles."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from lrviz.base.typing import Floats
from lrviz.marks.frame import Frame


@dataclass(frozen=True)
class PlotArea(Frame):
    @property
    def rect(self) -> QRectF:
        return QRectF(self.left, self.top, self.width, self.height)

    def point(self, x: float, y: float) -> QPointF:
        (pixel,) = self.pixels(np.array([(x, y)], float)).tolist()
        return QPointF(*pixel)

    def value(self, pixel: QPointF) -> Floats:
        """(x, y) under a pixel."""
        return self.place_at(pixel.x(), pixel.y())
