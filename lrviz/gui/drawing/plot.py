"""A view with pyqtgraph's axes round its plot area."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap

from lrviz.base.numbers import significant
from lrviz.data.bounds import Bounds
from lrviz.gui.drawing.ink import PIN_DASHES, RIGHT, Ink, LegendEntry, flow, tinted
from lrviz.gui.drawing.markers import is_raster
from lrviz.gui.drawing.plot_area import PlotArea
from lrviz.gui.drawing.view import View
from lrviz.gui.session.intents import Context
from lrviz.gui.style.theme import Look, Theme
from lrviz.state.snapshot import Snapshot


class Axis(pg.AxisItem):  # type: ignore[misc]
    """Labels only, spaced for the look's type. With `powers`, a position is a power of ten."""

    def __init__(self, side: str, look: Look) -> None:
        self.look, self.powers, self.counts, self.groups_digits = look, False, False, False
        super().__init__(side, pen=pg.mkPen(None), textPen=look.theme.muted, maxTickLength=0)
        self.enableAutoSIPrefix(False)
        if not look.is_figure:
            self.setCacheMode(self.CacheMode.DeviceCoordinateCache)
        self.setStyle(tickFont=look.font(0.95), tickTextOffset=look.px(4), maxTextLevel=0)
        self.setTickDensity(1.7 * 13 / look.size if side == "left" else 1.2 * 13 / look.size)
        self.setStyle(maxTickLevel=0, hideOverlappingLabels=False, textFillLimits=[(0, 1.0)])

    def boundingRect(self) -> QRectF:
        """pyqtgraph drops the labels that stick out of this, and its own is for small type."""
        end = self.look.px(24 if self.orientation == "bottom" else 14)
        across, up = (end, 0) if self.orientation == "bottom" else (0, end)
        return QRectF(QPointF(), self.size()).adjusted(-2 * across, -up, across, up)

    def tickSpacing(self, low: float, high: float, size: float) -> list[tuple[float, float]]:
        spacing = super().tickSpacing(low, high, size)[0][0] if high > low else 1
        is_whole = self.powers or self.counts  # such as steps: no ticks at 2.5
        spacing = max(math.ceil(spacing), 1) if is_whole else spacing
        # pyqtgraph keeps a few ticks however short the axis is, even if their labels collide.
        span = high - low
        while spacing < span and size * spacing / span < self._room(low, high, spacing):
            decade = 10.0 ** math.floor(math.log10(spacing))
            spacing = next(k * decade for k in (2, 5, 10, 20) if k * decade > 1.01 * spacing)
        return [(spacing, 0)]

    def _room(self, low: float, high: float, spacing: float) -> float:
        """What one label needs along the axis."""
        if self.orientation == "left":
            return self.look.size
        labels = self.tickStrings([low, low + spacing, high - spacing, high], 1, spacing)
        return max(map(self.look.width, labels)) + self.look.px(6)

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        if self.powers:
            return [significant(10.0 ** min(value, 308)) for value in values]
        if self.groups_digits:
            return [f"{round(value / spacing) * spacing:,.10g}" for value in values]
        largest = max([spacing, *map(abs, values)])
        digits = min(max(math.floor(math.log10(largest / spacing)) + 2, 3), 12)
        return [significant(round(value / spacing) * spacing, digits) for value in values]


def run_entries(shown: Snapshot, theme: Theme, own_colour: str) -> list[LegendEntry]:
    """The pinned runs in their colours, and this run where it differs from them."""
    own, *labels = shown.run_labels
    styles = zip(labels, theme.pins, PIN_DASHES, strict=False)
    entries = [LegendEntry(label, "line", colour, dashes) for label, colour, dashes in styles]
    return [*entries, LegendEntry(own, "line", own_colour)] if own else entries


@lru_cache(maxsize=8)
def _legend_picture(
    rows: Sequence[Sequence[LegendEntry]], width: int, look: Look, ratio: float
) -> QPixmap:
    picture = QPixmap(round(width * ratio), max(round(len(rows) * look.line * ratio), 1))
    picture.setDevicePixelRatio(ratio)
    picture.fill(look.theme.card)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        Ink(painter, look).legend(rows, QPointF(), width)
    return picture


class Plot(View):
    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context, snapshot)
        self.box = pg.ViewBox(enableMouse=False, enableMenu=False, defaultPadding=0)
        self.x_axis, self.y_axis = Axis("bottom", self.look), Axis("left", self.look)
        for item in (self.box, self.x_axis, self.y_axis):
            self.scene().addItem(item)
        self.area = PlotArea((0, 1, 0, 1), 0, 0, 1, 1)
        self._arranged: object = None
        self._grid: list[float] = []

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
        """Show at least `bounds`, leaving room round the area. `strip` is above the x axis."""
        wanted = (bounds, equal, left, above, strip, below, right, self.size())
        if wanted == self._arranged:
            return
        self._arranged = wanted
        look = self.look
        left, top = left + self._label_room(*bounds[2:]), self.header.bottom() + look.px(4) + above
        labels = look.line + look.px(3)
        width = max(self.width() - left - (right or look.px(14)), 20)
        height = max(self.height() - top - strip - labels - below, 20)
        rect = QRectF(round(left), round(top), round(width), round(height))
        self.box.setGeometry(rect)
        self.box.setAspectLocked(equal)
        self.box.setRange(xRange=bounds[:2], yRange=bounds[2:], padding=0)
        across, up = self.box.viewRange()
        self.area = PlotArea((*across, *up), rect.x(), rect.y(), rect.width(), rect.height())
        self.x_axis.setHeight(labels)
        self.x_axis.setGeometry(QRectF(rect.x(), rect.bottom() + strip, rect.width(), labels))
        self.x_axis.setRange(*across)
        self.y_axis.setWidth(rect.x())
        self.y_axis.setGeometry(QRectF(0, rect.y(), rect.x(), rect.height()))
        self.y_axis.setRange(*up)
        ((_, ticks),) = self.y_axis.tickValues(*up, rect.height())
        self._grid = self.area.down(np.array(ticks, float)).round().tolist()

    def _label_room(self, bottom: float, top: float) -> int:
        """In a few fixed widths, so that the area seldom moves."""
        ((spacing, _),) = self.y_axis.tickSpacing(bottom, top, self.height())
        labels = self.y_axis.tickStrings([bottom, top, top - spacing], 1, spacing)
        needed = max(map(self.look.width, labels)) + self.look.px(6)
        return next(
            (w for w in map(self.look.px, (24, 36, 56, 80)) if w >= needed), self.look.px(110)
        )

    def legend_rows(
        self, entries: Sequence[LegendEntry], beside: str = ""
    ) -> list[list[LegendEntry]]:
        """The x axis's name, `beside`, takes the end of the first row. A low view keeps one row."""
        width = self.width() - self.look.px(12)
        first = width - self.look.width(beside) - self.look.px(14)
        rows = flow(entries, width, self.look, first)
        return rows[:1] if self.height() < 8 * self.look.line else rows

    def draw_legend(
        self, ink: Ink, rows: Sequence[Sequence[LegendEntry]], beside: str = ""
    ) -> None:
        """Along the view's lower edge."""
        corner = QPointF(self.look.px(4), self.height() - len(rows) * self.look.line)
        width = self.width() - self.look.px(8)
        if self.snapshot.playing and is_raster(ink.painter):
            picture = _legend_picture(tuple(map(tuple, rows)), width, self.look, ink.ratio)
            ink.painter.drawPixmap(corner, picture)
        else:
            ink.legend(rows, corner, width)
        if beside:
            self.draw_x_name(ink, beside)

    def draw_x_name(self, ink: Ink, name: str) -> None:
        top = self.x_axis.geometry().bottom()
        ink.text(
            QRectF(0, top, self.area.rect.right(), self.look.line), name, RIGHT, self.theme.muted
        )

    def has_tick_at(self, height: float) -> bool:
        return round(self.area.point(0, height).y()) in self._grid

    def draw_grid(self, ink: Ink) -> None:
        colour = tinted(self.theme.muted, 0.15)
        for y in self._grid:
            ink.painter.fillRect(QRectF(self.area.left, y, self.area.width, 1), colour)
