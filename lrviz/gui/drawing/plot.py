"""A view with pyqtgraph's axes round its plot area."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap

from lrviz.data.bounds import Bounds
from lrviz.gui.drawing.axis import Axis
from lrviz.gui.drawing.colours import tinted
from lrviz.gui.drawing.ink import RIGHT, Ink
from lrviz.gui.drawing.legend import LegendEntry, Rows, wrapped
from lrviz.gui.drawing.markers import is_raster
from lrviz.gui.drawing.plot_area import PlotArea
from lrviz.gui.drawing.view import CHART_REST_MS, View
from lrviz.gui.session.annotations import Place
from lrviz.gui.session.intents import Context
from lrviz.gui.style.theme import Look
from lrviz.state.snapshot import Snapshot

_LABEL_WIDTHS = 24, 36, 56, 80  # only a few, so that the area seldom moves
_WIDEST_LABEL = 110
_SMALLEST_AREA = 20  # pixels a side


@lru_cache(maxsize=8)
def _legend_picture(rows: Rows, width: int, look: Look, ratio: float) -> QPixmap:
    height = len(rows) * look.line
    picture = QPixmap(round(width * ratio), max(round(height * ratio), 1))
    picture.setDevicePixelRatio(ratio)
    picture.fill(look.theme.card)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        Ink(painter, look).legend(rows, QPointF(), width)
    return picture


class Plot(View):
    rest_ms = CHART_REST_MS

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context, snapshot)
        self.box = pg.ViewBox(enableMouse=False, enableMenu=False, defaultPadding=0)
        self.x_axis = Axis("bottom", self.look)
        self.y_axis = Axis("left", self.look)
        for item in (self.box, self.x_axis, self.y_axis):
            self.scene().addItem(item)
        self.area = PlotArea((0, 1, 0, 1), 0, 0, 1, 1)
        self._arranged_for: object = None
        self._grid_lines: list[float] = []  # each one's y, in pixels

    def place_of(self, pixel: QPointF) -> Place:
        """In the plot's own numbers, so that ink stays on the point that it was drawn round."""
        if self._arranged_for is None:
            return super().place_of(pixel)
        x, y = self.area.value(pixel).tolist()
        return x, y

    def pixel_of(self, place: Place) -> QPointF:
        if self._arranged_for is None:
            return super().pixel_of(place)
        return self.area.point(*place)

    def arrange(
        self,
        bounds: Bounds,
        *,
        equal: bool = False,
        left: float = 0,
        above: float = 0,
        strip: float = 0,
        below: float = 0,
        right: float = 0,
    ) -> None:
        """Show at least `bounds`, leaving room round the area. `strip` is above the x axis.

        With `equal`, a unit is as long on one axis as on the other.
        """
        wanted = (bounds, equal, left, above, strip, below, right, self.size())
        if wanted == self._arranged_for:
            return
        self._arranged_for = wanted
        look = self.look
        x_range = bounds[:2]
        y_range = bounds[2:]
        left += self._y_labels_width(*y_range)
        right = right or look.px(14)
        top = self.header.bottom() + look.px(4) + above
        x_labels_height = look.line + look.px(3)
        width = max(self.width() - left - right, _SMALLEST_AREA)
        height = max(self.height() - top - strip - x_labels_height - below, _SMALLEST_AREA)
        rect = QRectF(round(left), round(top), round(width), round(height))

        self.box.setGeometry(rect)
        self.box.setAspectLocked(equal)
        self.box.setRange(xRange=x_range, yRange=y_range, padding=0)
        x_range, y_range = self.box.viewRange()
        self.area = PlotArea((*x_range, *y_range), rect.x(), rect.y(), rect.width(), rect.height())

        self.x_axis.setHeight(x_labels_height)
        self.x_axis.setGeometry(
            QRectF(rect.x(), rect.bottom() + strip, rect.width(), x_labels_height)
        )
        self.x_axis.setRange(*x_range)
        self.y_axis.setWidth(rect.x())
        self.y_axis.setGeometry(QRectF(0, rect.y(), rect.x(), rect.height()))
        self.y_axis.setRange(*y_range)
        _, ticks = self.y_axis.tickValues(*y_range, rect.height())[0]
        self._grid_lines = self.area.down(np.array(ticks, float)).round().tolist()

    def _y_labels_width(self, bottom: float, top: float) -> int:
        spacing, _ = self.y_axis.tickSpacing(bottom, top, self.height())[0]
        labels = self.y_axis.tickStrings([bottom, top, top - spacing], 1, spacing)
        needed = max(map(self.look.width, labels)) + self.look.px(6)
        for width in map(self.look.px, _LABEL_WIDTHS):
            if width >= needed:
                return width
        return self.look.px(_WIDEST_LABEL)

    def legend_rows(self, entries: Sequence[LegendEntry], beside: str = "") -> Rows:
        """The x axis's name, `beside`, takes the end of the first row. A low view keeps one row."""
        width = self.width() - self.look.px(12)
        first_width = width - self.look.width(beside) - self.look.px(14)
        rows = wrapped(entries, first_width, width, self.look)
        is_low = self.height() < 8 * self.look.line
        return rows[:1] if is_low else rows

    def draw_legend(self, ink: Ink, rows: Rows, beside: str = "") -> None:
        """Along the view's lower edge."""
        corner = QPointF(self.look.px(4), self.height() - len(rows) * self.look.line)
        width = self.width() - self.look.px(8)
        if self.snapshot.playing and is_raster(ink.painter):
            hashable_rows = tuple(map(tuple, rows))
            picture = _legend_picture(hashable_rows, width, self.look, ink.ratio)
            ink.painter.drawPixmap(corner, picture)
        else:
            ink.legend(rows, corner, width)
        if beside:
            self.draw_x_name(ink, beside)

    def draw_x_name(self, ink: Ink, name: str) -> None:
        top = self.x_axis.geometry().bottom()
        room = QRectF(0, top, self.area.rect.right(), self.look.line)
        ink.text(room, name, RIGHT, self.theme.muted)

    def has_tick_at(self, height: float) -> bool:
        return round(self.area.point(0, height).y()) in self._grid_lines

    def draw_grid(self, ink: Ink) -> None:
        colour = tinted(self.theme.muted, 0.15)
        for y in self._grid_lines:
            ink.painter.fillRect(QRectF(self.area.left, y, self.area.width, 1), colour)
