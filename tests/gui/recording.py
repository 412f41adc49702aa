"""What a view really paints, in the plot's own numbers."""

from contextlib import ExitStack
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QColor, QPainter, QPicture
from PySide6.QtWidgets import QWidget

from lrviz.gui.drawing import markers
from lrviz.gui.drawing.ink import Ink


class Mark(NamedTuple):
    shape: str
    style: str  # a colour, or a marker's kind
    pixels: np.ndarray


class Recording:
    def __init__(self, view):
        self.area = view.area
        self.marks = []
        with ExitStack() as patches:
            for shape in ("curve", "line", "dot", "bars", "segments"):
                patches.enter_context(patch.object(Ink, shape, self._recorder(shape)))
            patches.enter_context(patch.object(markers, "draw_marker", self._record_marker))
            picture = QPicture()  # on which, as in a PDF, each marker is drawn by itself
            with QPainter(picture) as painter:
                QWidget.render(view, painter, QPoint())

    def _recorder(self, shape):
        def record(ink, *arguments, **_):
            if markers.is_raster(ink.painter):
                return
            points = [(each.x(), each.y()) for each in arguments if isinstance(each, QPointF)]
            pixels = np.reshape(points or arguments[0], (-1, 2))
            colour = next(each for each in arguments if isinstance(each, str | QColor))
            self.marks.append(Mark(shape, QColor(colour).name(), pixels))

        return record

    def _record_marker(self, painter, kind, at, radius, theme):
        if not markers.is_raster(painter):
            self.marks.append(Mark("marker", kind, np.array([(at.x(), at.y())])))

    def paths(self, shape, style, area=None):
        """Each mark's (n, 2) places, for those that reach into the area."""
        area = area or self.area
        left, right, bottom, top = area.bounds
        paths = []
        for mark in self.marks:
            if (mark.shape, mark.style) == (shape, style) and area.holds(mark.pixels, 3).any():
                shares = (mark.pixels - (area.left, area.top)) / (area.width, area.height)
                paths.append((left, top) + shares * (right - left, bottom - top))
        return paths

    def places(self, shape, style, area=None):
        """All of them together."""
        return np.concatenate([np.empty((0, 2)), *self.paths(shape, style, area)])
