"""Draws lines, text and legends at the sizes and in the colours of a `Look`."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPolygonF

from lrviz.base.typing import Floats
from lrviz.gui.drawing.markers import KINDS, draw_marker
from lrviz.gui.style.theme import Look

_MIDDLE = Qt.AlignmentFlag.AlignVCenter
LEFT, RIGHT = Qt.AlignmentFlag.AlignLeft | _MIDDLE, Qt.AlignmentFlag.AlignRight | _MIDDLE
CENTRE = Qt.AlignmentFlag.AlignCenter
_WRAPPED = Qt.TextFlag.TextWordWrap
_ONE_LINE = (Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine).value
_segments = PrimitiveArray(QLineF, 4)


class LegendEntry(NamedTuple):
    """A legend's entry. `sign` is a marker's kind, "line", "dashes", or "" for a remark."""

    text: str
    sign: str = ""
    colour: str = ""


@lru_cache(maxsize=64)
def _solid(colour: str) -> QPen:
    return QPen(QColor(colour))


def tinted(colour: str, opacity: float) -> QColor:
    tint = QColor(colour)
    tint.setAlphaF(opacity)
    return tint


def blend(start: str, end: str, share: Floats) -> Floats:
    """(n, 3) RGB from 0 to 255."""
    a, b = (np.array(QColor(colour).getRgb())[:3] for colour in (start, end))
    return np.asarray(a + share[:, None] * (b - a))


class Ink:
    def __init__(self, painter: QPainter, look: Look) -> None:
        self.painter, self.look, self.theme = painter, look, look.theme

    def pen(self, colour: str | QColor, width: float, *, dashed: bool = False) -> None:
        pen = QPen(QColor(colour), self.look.stroke(width))
        pen.setCapStyle(Qt.PenCapStyle.FlatCap if dashed else Qt.PenCapStyle.SquareCap)
        if dashed:
            pen.setDashPattern([4, 2.5])
        self.painter.setPen(pen)

    def line(
        self,
        start: QPointF,
        end: QPointF,
        colour: str | QColor,
        width: float,
        *,
        dashed: bool = False,
    ) -> None:
        self.pen(colour, width, dashed=dashed)
        self.painter.drawLine(start, end)

    def curve(
        self, pixels: Floats, colour: str | QColor, width: float, *, dashed: bool = False
    ) -> None:
        """As separate segments: Qt strokes a long thick path a hundred times more slowly."""
        segments = np.hstack([pixels[:-1], pixels[1:]])
        if dashed and len(segments) > 1:
            travelled = np.cumsum(np.hypot(*np.diff(pixels, axis=0).T))
            segments, dashed = segments[travelled % self.look.px(14) < self.look.px(8)], False
        self.segments(segments, colour, width, dashed=dashed)

    def segments(
        self, ends: Floats, colour: str | QColor, width: float, *, dashed: bool = False
    ) -> None:
        """(n, 4): x and y of each start, then of each end."""
        ends = ends[~np.isnan(ends).any(axis=1)]
        if len(ends):
            _segments.resize(len(ends))
            _segments.ndarray()[:] = ends
            self.pen(colour, width, dashed=dashed)
            self.painter.drawLines(*_segments.drawargs())

    def bars(self, ends: Floats, colour: QColor, width: float) -> None:
        """Upright segments, `width` pixels wide and not antialiased."""
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        self.segments(ends, colour, width / self.look.stroke(1))
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def arrow(self, start: QPointF, end: QPointF, colour: str, width: float) -> None:
        length = QLineF(start, end).length()
        if length < 1:
            return
        along = (end - start) * (min(self.look.stroke(5 + 2 * width), length) / length)
        side = QPointF(-along.y(), along.x()) * 0.5
        self.line(start, end - along, colour, width)
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(QColor(colour))
        self.painter.drawPolygon(QPolygonF([end, end - along + side, end - along - side]))

    def dot(
        self, at: QPointF, radius: float, edge: str, fill: str | QColor = "", width: float = 1.8
    ) -> None:
        self.pen(edge, width)
        self.painter.setBrush(QColor(fill or self.theme.card))
        self.painter.drawEllipse(at, self.look.stroke(radius), self.look.stroke(radius))

    def outline(self, rect: QRectF) -> None:
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        self.painter.setPen(QPen(QColor(self.theme.border), 0))
        self.painter.setBrush(Qt.BrushStyle.NoBrush)
        self.painter.drawRect(rect.adjusted(0, 0, -1, -1))
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def plate(self, rect: QRectF, colour: str = "") -> None:
        """A background for text that lies over a picture."""
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(QColor(colour) if colour else tinted(self.theme.card, 0.92))
        self.painter.drawRoundedRect(rect, self.look.px(5), self.look.px(5))

    def text(
        self,
        rect: QRectF,
        text: str,
        align: Qt.AlignmentFlag = LEFT,
        colour: str = "",
        scale: float = 1,
        *,
        bold: bool = False,
    ) -> None:
        """One line of plain text, cut short with … where it does not fit."""
        font = self.look.font(scale, bold=bold)
        might_not_fit = len(text) * font.pixelSize() > rect.width()
        if might_not_fit and self.look.width(text, scale, bold=bold) > rect.width() + 1:
            text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, rect.width())
        self.painter.setFont(font)
        self.painter.setPen(_solid(colour or self.theme.text))
        self.painter.drawText(rect, align.value | _ONE_LINE, text)

    def label(
        self, at: QPointF, text: str, within: QRectF, colour: str = "", *, bold: bool = False
    ) -> None:
        """Text on a plate, centred on a point but kept inside `within`."""
        rect = QRectF(0, 0, self.look.width(text, bold=bold) + self.look.px(8), self.look.line)
        rect.setWidth(min(rect.width(), within.width()))
        rect.moveCenter(at)
        rect.moveLeft(max(min(rect.left(), within.right() - rect.width()), within.left()))
        rect.moveTop(max(min(rect.top(), within.bottom() - rect.height()), within.top()))
        self.plate(rect)
        self.text(rect, text, CENTRE, colour, bold=bold)

    def hint(self, rect: QRectF, text: str) -> None:
        """What to do, in the middle of a view that has nothing to show."""
        margin = min(self.look.px(24), rect.width() / 10)
        self.painter.setFont(self.look.font(1.1))
        self.painter.setPen(QColor(self.theme.muted))
        self.painter.drawText(rect.adjusted(margin, 0, -margin, 0), CENTRE | _WRAPPED, text)

    def legend(
        self, rows: Sequence[Sequence[LegendEntry]], top_left: QPointF, width: float
    ) -> None:
        look, y = self.look, top_left.y()
        for row in rows:
            x = top_left.x()
            for key in row:
                middle = QPointF(x + look.px(7), y + look.line / 2)
                if key.sign in KINDS:
                    radius = {"wrong": 2.9, "batch": 2.2}.get(key.sign, 4)
                    draw_marker(self.painter, key.sign, middle, look.stroke(radius), self.theme)
                elif key.sign:
                    ends = (-7, -1.5, 1.5, 7) if key.sign == "dashes" else (-7, 7)
                    for a, b in zip(ends[::2], ends[1::2], strict=True):
                        corner = middle + QPointF(a, -1) * look.stroke(1)
                        self.painter.fillRect(
                            QRectF(corner, QSizeF(b - a, 2) * look.stroke(1)), key.colour
                        )
                start = x + look.px(18) * bool(key.sign)
                room = QRectF(start, y, top_left.x() + width - start, look.line)
                self.text(room, key.text, LEFT, self.theme.muted)
                x += key_width(key, look)
            y += look.line


def key_width(key: LegendEntry, look: Look) -> float:
    return look.width(key.text) + look.px(18) * bool(key.sign) + look.px(10)


def flow(
    keys: Sequence[LegendEntry], width: float, look: Look, first: float | None = None
) -> list[list[LegendEntry]]:
    """Break a legend into rows. The first row may have less room, and may stay empty."""
    rows: list[list[LegendEntry]] = [[]] if keys else []
    room = width if first is None else first
    for key in keys:
        if key_width(key, look) - look.px(10) > room and (rows[-1] or room < width):
            rows.append([])
            room = width
        rows[-1].append(key)
        room -= key_width(key, look)
    return rows
