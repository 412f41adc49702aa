"""All the points as one picture, made again only when the points or the view change."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from lrviz.base.typing import Indices
from lrviz.data.design_matrix import DesignMatrix
from lrviz.gui.drawing.ink import Ink, mixed
from lrviz.gui.drawing.markers import is_raster, radius_for, stamp
from lrviz.gui.drawing.plot_area import PlotArea, point_pixels
from lrviz.gui.style.theme import Look
from lrviz.gui.views.canvas.stacks import draw_stacks
from lrviz.state.scene import Plane

_MOST_MARKERS = 12_000  # in view; more are drawn as dots
_CHUNK = 32_768  # points at a time, to stay in the processor's cache


class PointImage:
    def __init__(
        self, matrix: DesignMatrix, plane: Plane, area: PlotArea, look: Look, ratio: float
    ) -> None:
        self._plane = plane
        self._matrix, self._area, self._look, self._ratio = matrix, area, look, ratio
        points = matrix.points
        _, sample = points.sample(2000)
        in_view = area.holds(point_pixels(sample.x, sample.y, area, plane))
        count = int(in_view.mean() * len(points)) if len(sample) else 0
        roominess = min(max(round(min(area.width, area.height) / look.px(340), 1), 0.7), 1)
        self.radius = look.stroke(radius_for(count)) * roominess
        self._are_dots = count > _MOST_MARKERS
        self._is_fine = not (self._are_dots and look.is_figure)
        self._fineness = ratio if self._is_fine else min(ratio, 1.5)  # square dots lose nothing
        self._size = round(area.width * self._fineness), round(area.height * self._fineness)
        self.image = self._dots(count) if self._are_dots else self._blank()
        with QPainter(self.image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-area.left, -area.top)
            if self._is_fine:
                self._draw_marks(painter)

    def shows(self, matrix: DesignMatrix, plane: Plane, area: PlotArea, ratio: float) -> bool:
        return (matrix, plane, area, ratio) == (self._matrix, self._plane, self._area, self._ratio)

    def _kinds(self, rows: Indices | slice) -> NDArray[np.uint8]:
        green, held = self._matrix.points.y[rows], self._matrix.is_held_out[rows]
        return green.view(np.uint8) + held.view(np.uint8) * np.uint8(2)

    def _blank(self) -> QImage:
        image = QImage(*self._size, QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(self._fineness)
        image.fill(Qt.GlobalColor.transparent)
        return image

    def _draw_marks(self, painter: QPainter) -> None:
        points, area = self._matrix.points, self._area
        if not self._are_dots:
            pixels = point_pixels(points.x, points.y, area, self._plane)
            rows = np.flatnonzero(area.holds(pixels, 2 * self.radius))
            rows = rows[np.argsort(points.priority[rows])]  # or one class would hide the other
            stamp(
                painter,
                pixels[rows],
                self._kinds(rows).astype(np.intp),
                self.radius,
                self._look.theme,
            )
        draw_stacks(Ink(painter, self._look), points, self._plane, area, self.radius)

    def _dots(self, count: int) -> QImage:
        """Each pixel shows its point of highest priority, with the kind in the lowest bits."""
        points, (width, height) = self._matrix.points, self._size
        # Points out of view land on a border, which is cut off below.
        inner = PlotArea(self._area.bounds, 1, 1, width, height)
        grid = np.zeros((height + 2, width + 2), np.uint32)
        for start in range(0, len(points), _CHUNK):
            rows = slice(start, start + _CHUNK)
            x = points.x[rows]
            across = inner.across(x[:, self._plane[0]]).astype(np.int32).clip(0, width + 1)
            down = inner.down(
                x[:, self._plane[-1]] if x.shape[1] > 1 else points.y[rows].astype(float)
            )
            places = down.astype(np.int32).clip(0, height + 1) * (width + 2) + across
            keys = (points.priority[rows] & ~np.uint32(7)) | (self._kinds(rows) + 1)
            np.maximum.at(grid.ravel(), places.astype(np.intp), keys)
        grid = grid[1:-1, 1:-1]
        side = round(self._look.stroke(3 if count < 60_000 else 2) * self._fineness)
        tall = side if points.x.shape[1] > 1 else 4 * side
        kinds = _grown(_grown(grid, tall).T, side).T.astype(np.uint8, order="C") & 7
        image = QImage(kinds.data, width, height, width, QImage.Format.Format_Indexed8)
        image.setColorTable(self._colours())
        image = image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(self._fineness)
        return image

    def _colours(self) -> list[int]:
        theme = self._look.theme
        solid = [theme.red, theme.green]
        pale = [mixed(c, theme.card, 0.45) for c in solid]
        return [0, *(QColor(colour).rgba() for colour in [*solid, *pale])]

    def draw(self, painter: QPainter) -> None:
        if self._are_dots or is_raster(painter):
            painter.drawImage(QPointF(self._area.left, self._area.top), self.image)
        if not (self._is_fine and is_raster(painter)):
            self._draw_marks(painter)


def _grown(grid: NDArray[np.uint32], side: int) -> NDArray[np.uint32]:
    """Spread each cell over `side` rows."""
    grown = grid.copy(order="K")
    for shift in range(1, side // 2 + 1):
        np.maximum(grown[shift:], grid[:-shift], out=grown[shift:])
        if 2 * shift < side:
            np.maximum(grown[:-shift], grid[shift:], out=grown[:-shift])
    return grown
