"""pyqtgraph's axis, with labels that suit a look's type."""

import math

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF

from lrviz.base.numbers import significant
from lrviz.gui.style.theme import Look


class Axis(pg.AxisItem):  # type: ignore[misc]
    """Labels only, without a line or ticks."""

    def __init__(self, side: str, look: Look) -> None:
        self.look = look
        self.is_log = False  # a position is then a power of ten
        self.is_whole = False  # such as steps: no label at 2.5
        self.groups_digits = False
        super().__init__(side, pen=pg.mkPen(None), textPen=look.theme.muted, maxTickLength=0)
        self.enableAutoSIPrefix(False)
        if not look.is_figure:
            self.setCacheMode(self.CacheMode.DeviceCoordinateCache)
        self.setStyle(tickFont=look.font(0.95), tickTextOffset=look.px(4), maxTextLevel=0)
        density = 1.7 if side == "left" else 1.2
        self.setTickDensity(density * 13 / look.size)
        self.setStyle(maxTickLevel=0, hideOverlappingLabels=False, textFillLimits=[(0, 1.0)])

    def set_log(self, is_log: bool) -> None:
        if is_log != self.is_log:
            self.is_log = is_log
            self.picture = None  # pyqtgraph's recording of the labels
            self.update()

    def boundingRect(self) -> QRectF:
        """pyqtgraph drops the labels that stick out of this, and its own is for small type."""
        rect = QRectF(QPointF(), self.size())
        if self.orientation == "bottom":
            overhang = self.look.px(24)
            return rect.adjusted(-2 * overhang, 0, overhang, 0)
        overhang = self.look.px(14)
        return rect.adjusted(0, -overhang, 0, overhang)

    def tickSpacing(self, low: float, high: float, size: float) -> list[tuple[float, float]]:
        span = high - low
        spacing = super().tickSpacing(low, high, size)[0][0] if span > 0 else 1
        if self.is_log or self.is_whole:
            spacing = max(math.ceil(spacing), 1)
        # pyqtgraph keeps a few ticks however short the axis is, even if their labels collide.
        while spacing < span and size * spacing / span < self._label_size(low, high, spacing):
            spacing = _next_round_number(spacing)
        return [(spacing, 0)]

    def _label_size(self, low: float, high: float, spacing: float) -> float:
        """What one label needs along the axis."""
        if self.orientation == "left":
            return self.look.size
        labels = self.tickStrings([low, low + spacing, high - spacing, high], 1, spacing)
        return max(map(self.look.width, labels)) + self.look.px(6)

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        if self.is_log:
            return [significant(10.0 ** min(value, 308)) for value in values]
        ticks = [round(value / spacing) * spacing for value in values]
        if self.groups_digits:
            return [f"{tick:,.10g}" for tick in ticks]
        largest = max([spacing, *map(abs, values)])
        digits_apart = math.floor(math.log10(largest / spacing)) + 2
        digits = min(max(digits_apart, 3), 12)
        return [significant(tick, digits) for tick in ticks]


def _next_round_number(number: float) -> float:
    """After 1 comes 2, then 5, then 10."""
    decade = 10.0 ** math.floor(math.log10(number))
    return next(size * decade for size in (2, 5, 10, 20) if size * decade > 1.01 * number)
