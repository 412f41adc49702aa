"""All the points as one picture, made again only when the points or the view change."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from lrviz.data.design_matrix import DesignMatrix
from lrviz.gui.drawing.colours import mixed
from lrviz.gui.drawing.ink import Ink
from lrviz.gui.drawing.markers import is_raster, radius_for, stamp
from lrviz.gui.drawing.plot_area import PlotArea
from lrviz.gui.style.theme import Look
from lrviz.gui.views.canvas.stacks import draw_stacks
from lrviz.marks.dots import dot_grid
from lrviz.marks.points import point_kinds, point_pixels
from lrviz.state.scene import Plane

_MOST_MARKERS = 12_000  # in view; more are drawn as dots
_MOST_LARGE_DOTS = 60_000
_FORMAT = QImage.Format.Format_ARGB32_Premultiplied


class PointImage:
    def __init__(
        self, matrix: DesignMatrix, plane: Plane, area: PlotArea, look: Look, ratio: float
    ) -> None:
        self._matrix = matrix
        self._plane = plane
        self._area = area
        self._look = look
        self._ratio = ratio
        count = self._count_in_view()
        roominess = round(min(area.width, area.height) / look.px(340), 1)
        self.radius = look.stroke(radius_for(count)) * min(max(roominess, 0.7), 1)
        self._are_dots = count > _MOST_MARKERS
        # Square dots lose nothing in a coarse picture, which keeps a figure small. Labels would.
        self._is_coarse = self._are_dots and look.is_figure
        self._image_ratio = min(ratio, 1.5) if self._is_coarse else ratio
        self._width = round(area.width * self._image_ratio)
        self._height = round(area.height * self._image_ratio)
        self.image = self._dots(count) if self._are_dots else self._blank()
        self.image.setDevicePixelRatio(self._image_ratio)
        if not self._is_coarse:
            with QPainter(self.image) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.translate(-area.left, -area.top)
                self._draw_markers_and_labels(painter)

    def shows(self, matrix: DesignMatrix, plane: Plane, area: PlotArea, ratio: float) -> bool:
        return (matrix, plane, area, ratio) == (self._matrix, self._plane, self._area, self._ratio)

    def draw(self, painter: QPainter) -> None:
        """A PDF gets true shapes for all but the dots."""
        is_pdf = not is_raster(painter)
        if self._are_dots or not is_pdf:
            painter.drawImage(QPointF(self._area.left, self._area.top), self.image)
        if self._is_coarse or is_pdf:
            self._draw_markers_and_labels(painter)

    def _count_in_view(self) -> int:
        """Estimated from a sample."""
        points = self._matrix.points
        _, sample = points.sample(2000)
        if not len(sample):
            return 0
        in_view = self._area.holds(point_pixels(sample.x, sample.y, self._area, self._plane))
        return int(in_view.mean() * len(points))

    def _blank(self) -> QImage:
        image = QImage(self._width, self._height, _FORMAT)
        image.fill(Qt.GlobalColor.transparent)
        return image

    def _draw_markers_and_labels(self, painter: QPainter) -> None:
        points = self._matrix.points
        if not self._are_dots:
            pixels = point_pixels(points.x, points.y, self._area, self._plane)
            rows = np.flatnonzero(self._area.holds(pixels, 2 * self.radius))
            rows = rows[np.argsort(points.priority[rows])]  # or one class would hide the other
            kinds = point_kinds(points.y[rows], self._matrix.is_held_out[rows])
            stamp(painter, pixels[rows], kinds, self.radius, self._look.theme)
        draw_stacks(Ink(painter, self._look), points, self._plane, self._area, self.radius)

    def _dots(self, count: int) -> QImage:
        side = 3 if count < _MOST_LARGE_DOTS else 2
        dot_width = round(self._look.stroke(side) * self._image_ratio)
        # With one feature the points lie on two lines, which taller dots make visible.
        dot_height = dot_width if len(self._plane) > 1 else 4 * dot_width
        frame = replace(self._area, width=self._width, height=self._height)
        grid = dot_grid(self._matrix, self._plane, frame, dot_width, dot_height)
        indexed = QImage.Format.Format_Indexed8
        image = QImage(grid.data, self._width, self._height, self._width, indexed)
        image.setColorTable(self._dot_colours())
        return image.convertToFormat(_FORMAT)

    def _dot_colours(self) -> list[int]:
        """Transparent, and then one for each kind of point."""
        theme = self._look.theme
        solid = [QColor(theme.red), QColor(theme.green)]
        pale = [mixed(theme.red, theme.card, 0.45), mixed(theme.green, theme.card, 0.45)]
        return [0] + [colour.rgba() for colour in solid + pale]
