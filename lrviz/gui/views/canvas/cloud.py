"""All the points as one picture, made again only when the points or the view change."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from lrviz.core.design import Design
from lrviz.core.kinds import Flags, Floats, Indices
from lrviz.gui.drawing.frame import Frame
from lrviz.gui.drawing.ink import blend
from lrviz.gui.drawing.markers import radius_for, stamp
from lrviz.gui.theme import Look

_MOST_MARKERS = 12_000  # in view; more are drawn as dots
_CHUNK = 32_768  # points at a time, to stay in the processor's cache


def pixels_of(x: Floats, y: Flags | Floats, frame: Frame) -> Floats:
    """With one feature, a point's height is its label."""
    return frame.pixels(x[:, 0], x[:, 1] if x.shape[1] > 1 else y.astype(float))


class Cloud:
    def __init__(self, design: Design, frame: Frame, look: Look, ratio: float) -> None:
        self._design, self._frame, self._look, self._ratio = design, frame, look, ratio
        self._size = round(frame.width * ratio), round(frame.height * ratio)
        points = design.points
        _, sample = points.sample(2000)
        in_view = frame.holds(pixels_of(sample.x, sample.y, frame))
        count = int(in_view.mean() * len(points)) if len(sample) else 0
        roominess = min(max(round(min(frame.width, frame.height) / look.px(340), 1), 0.7), 1)
        self.radius = look.stroke(radius_for(count)) * roominess
        self.image = self._markers() if count <= _MOST_MARKERS else self._dots(count)

    def shows(self, design: Design, frame: Frame, ratio: float) -> bool:
        return (design, frame, ratio) == (self._design, self._frame, self._ratio)

    def _kinds(self, rows: Indices | slice) -> NDArray[np.uint8]:
        green, held = self._design.points.y[rows], self._design.is_held[rows]
        return green.view(np.uint8) + held.view(np.uint8) * np.uint8(2)

    def _markers(self) -> QImage:
        points, frame = self._design.points, self._frame
        rows = np.flatnonzero(frame.holds(pixels_of(points.x, points.y, frame), 2 * self.radius))
        rows = rows[np.argsort(points.priority[rows])]  # or one class would hide the other
        image = QImage(*self._size, QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(self._ratio)
        image.fill(Qt.GlobalColor.transparent)
        pixels = pixels_of(points.x[rows], points.y[rows], frame) - (frame.left, frame.top)
        with QPainter(image) as painter:
            stamp(painter, pixels, self._kinds(rows).astype(np.intp), self.radius, self._look.theme)
        return image

    def _dots(self, count: int) -> QImage:
        """Each pixel keeps the point of highest priority, whose kind rides in the lowest bits."""
        points, (width, height) = self._design.points, self._size
        inner = Frame(self._frame.bounds, 1, 1, width, height)  # a rim catches what is outside
        grid = np.zeros((height + 2, width + 2), np.uint32)
        for start in range(0, len(points), _CHUNK):
            rows = slice(start, start + _CHUNK)
            x = points.x[rows]
            across = inner.across(x[:, 0]).astype(np.int32).clip(0, width + 1)
            down = inner.down(x[:, 1] if x.shape[1] > 1 else points.y[rows].astype(float))
            places = down.astype(np.int32).clip(0, height + 1) * (width + 2) + across
            keys = (points.priority[rows] & ~np.uint32(7)) | (self._kinds(rows) + 1)
            np.maximum.at(grid.ravel(), places.astype(np.intp), keys)
        grid = grid[1:-1, 1:-1]
        side = round(self._look.stroke(3 if count < 60_000 else 2) * self._ratio)
        tall = side if points.x.shape[1] > 1 else 4 * side
        kinds = _grown(_grown(grid, tall).T, side).T.astype(np.uint8, order="C") & 7
        image = QImage(kinds.data, width, height, width, QImage.Format.Format_Indexed8)
        image.setColorTable(self._colours())
        image = image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(self._ratio)
        return image

    def _colours(self) -> list[int]:
        theme = self._look.theme
        solid = [theme.red, theme.green]
        pale = [QColor(*map(int, blend(c, theme.card, np.array([0.45]))[0])) for c in solid]
        return [0, *(QColor(colour).rgba() for colour in [*solid, *pale])]

    def draw(self, painter: QPainter) -> None:
        painter.drawImage(QPointF(self._frame.left, self._frame.top), self.image)


def _grown(grid: NDArray[np.uint32], side: int) -> NDArray[np.uint32]:
    """Spread each cell over `side` rows."""
    grown = grid.copy(order="K")
    for shift in range(1, side // 2 + 1):
        np.maximum(grown[shift:], grid[:-shift], out=grown[shift:])
        if 2 * shift < side:
            np.maximum(grown[:-shift], grid[shift:], out=grown[:-shift])
    return grown
