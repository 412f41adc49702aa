"""Draws lines, text and legends at the sizes and in the colours of a `Look`."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPolygonF

from lrviz.base.typing import Floats
from lrviz.gui.drawing.markers import KINDS, draw_marker, is_raster
from lrviz.gui.style.theme import Look

_MIDDLE = Qt.AlignmentFlag.AlignVCenter
LEFT, RIGHT = Qt.AlignmentFlag.AlignLeft | _MIDDLE, Qt.AlignmentFlag.AlignRight | _MIDDLE
CENTRE = Qt.AlignmentFlag.AlignCenter
_WRAPPED = Qt.TextFlag.TextWordWrap
_ONE_LINE = (Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine).value
_segments = PrimitiveArray(QLineF, 4)

# Lengths drawn and skipped by turns, so that lines differ in more than colour.
Dashes = tuple[float, ...]
DASHED: Dashes = (6, 4)
HELD_OUT_DASHES: Dashes = (12, 3)
PIN_DASHES: tuple[Dashes, ...] = ((8, 4), (2, 3), (9, 3, 2, 3), (4, 3, 4, 8))


class LegendEntry(NamedTuple):
    """A legend's entry. `sign` is a marker's kind, "line", or "" for a remark."""

    text: str
    sign: str = ""
    colour: str = ""
    dashes: Dashes = ()


class Stroke(NamedTuple):
    colour: str
    width: float
    dashes: Dashes = ()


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


def mixed(start: str, end: str, share: float) -> QColor:
    """The opaque colour that lies `share` of the way from one to the other."""
    return QColor(*map(int, blend(start, end, np.array([share]))[0]))


class Ink:
    def __init__(self, painter: QPainter, look: Look) -> None:
        self.painter, self.look, self.theme = painter, look, look.theme

    @property
    def ratio(self) -> float:
        """Device pixels for each of the view's. What a PDF holds as a picture gets plenty."""
        return self.painter.deviceTransform().m11() if is_raster(self.painter) else 3

    def pen(
        self, colour: str | QColor, width: float, *, dashed: bool = False, flat: bool = False
    ) -> None:
        pen = QPen(QColor(colour), self.look.stroke(width))
        pen.setCapStyle(Qt.PenCapStyle.FlatCap if dashed or flat else Qt.PenCapStyle.SquareCap)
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
        self, pixels: Floats, colour: str | QColor, width: float, dashes: Dashes = ()
    ) -> None:
        """As separate segments: Qt strokes a long thick path a hundred times more slowly."""
        if len(pixels) == 2 and np.abs(pixels).max() < 1e4:  # as most are, and Qt is quick at it
            self.pen(colour, width, flat=bool(dashes))
            pen = self.painter.pen()
            pen.setDashPattern([length / width for length in dashes])
            self.painter.setPen(pen)
            self.painter.drawLine(QLineF(*pixels.ravel().tolist()))
        elif dashes and len(pixels := pixels[~np.isnan(pixels).any(axis=1)]) > 1:
            self.segments(
                _dashed(pixels, self.look.stroke(1) * np.array(dashes)), colour, width, flat=True
            )
        else:
            self.segments(np.hstack([pixels[:-1], pixels[1:]]), colour, width)

    def faded(self, colour: str) -> QColor:
        """Opaque, as the ends of a curve's segments overlap."""
        return mixed(colour, self.theme.card, 0.65)

    def segments(
        self,
        ends: Floats,
        colour: str | QColor,
        width: float,
        *,
        dashed: bool = False,
        flat: bool = False,
    ) -> None:
        """(n, 4): x and y of each start, then of each end."""
        ends = ends[~np.isnan(ends).any(axis=1)]
        if len(ends):
            _segments.resize(len(ends))
            _segments.ndarray()[:] = ends
            self.pen(colour, width, dashed=dashed, flat=flat)
            self.painter.drawLines(*_segments.drawargs())

    def bars(self, ends: Floats, colour: QColor, width: float) -> None:
        """Upright segments, `width` pixels wide and not antialiased."""
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        self.segments(ends, colour, width / self.look.stroke(1), flat=True)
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

    def paragraph(self, rect: QRectF, text: str, align: Qt.AlignmentFlag, colour: str) -> None:
        self.painter.setFont(self.look.font())
        self.painter.setPen(_solid(colour))
        self.painter.drawText(rect, align.value | (_WRAPPED | Qt.TextFlag.TextDontClip).value, text)

    def label(
        self, at: QPointF, text: str, within: QRectF, colour: str = "", *, bold: bool = False
    ) -> None:
        """Text on a plate."""
        self.plate(rect := self.label_rect(at, text, within, bold=bold))
        self.text(rect, text, CENTRE, colour, bold=bold)

    def label_rect(self, at: QPointF, text: str, within: QRectF, *, bold: bool) -> QRectF:
        """Centred on a point, but kept inside `within`."""
        rect = QRectF(0, 0, self.look.width(text, bold=bold) + self.look.px(8), self.look.line)
        rect.setWidth(min(rect.width(), within.width()))
        rect.moveCenter(at)
        rect.moveLeft(max(min(rect.left(), within.right() - rect.width()), within.left()))
        rect.moveTop(max(min(rect.top(), within.bottom() - rect.height()), within.top()))
        return rect

    def hint(self, rect: QRectF, text: str) -> None:
        """What to do, in the middle of a view that has nothing to show."""
        margin = min(self.look.px(24), rect.width() / 10)
        self.paragraph(rect.adjusted(margin, 0, -margin, 0), text, CENTRE, self.theme.muted)

    def legend(
        self,
        rows: Sequence[Sequence[LegendEntry]],
        top_left: QPointF,
        width: float,
        colour: str = "",
    ) -> None:
        look, y = self.look, top_left.y()
        for row in rows:
            x = top_left.x()
            for entry in row:
                middle, start = y + look.line / 2, x + _sign_width(entry, look)
                if entry.sign in KINDS:
                    radius = {"wrong": 2.9, "batch": 2.2}.get(entry.sign, 4)
                    draw_marker(
                        self.painter,
                        entry.sign,
                        QPointF(x + look.px(7), middle),
                        look.stroke(radius),
                        self.theme,
                    )
                elif entry.sign:
                    self.curve(
                        np.array([(x, middle), (start - look.px(4), middle)]),
                        entry.colour,
                        2,
                        entry.dashes,
                    )
                room = QRectF(start, y, top_left.x() + width - start, look.line)
                self.text(room, entry.text, LEFT, colour or self.theme.muted)
                x += entry_width(entry, look)
            y += look.line


def _dashed(pixels: Floats, pattern: Floats) -> Floats:
    """The segments of a path that a pattern of dashes draws."""
    travelled = np.append(0, np.cumsum(np.hypot(*np.diff(pixels, axis=0).T)))
    repeats = min(int(travelled[-1] / pattern.sum()) + 1, 2000)
    switches = np.cumsum(np.tile(pattern, repeats))
    stops = np.union1d(travelled, switches[switches < travelled[-1]])
    ends = np.stack([np.interp(stops, travelled, axis) for axis in pixels.T], axis=1)
    is_drawn = np.searchsorted(switches, stops[:-1], "right") % 2 == 0
    return np.compress(is_drawn, np.hstack([ends[:-1], ends[1:]]), axis=0)


def _sign_width(entry: LegendEntry, look: Look) -> int:
    return (
        look.px(26 if entry.dashes else 18)
        if entry.sign == "line"
        else look.px(16) * bool(entry.sign)
    )


def entry_width(entry: LegendEntry, look: Look) -> float:
    return look.width(entry.text) + _sign_width(entry, look) + look.px(10)


def flow(
    entries: Sequence[LegendEntry], width: float, look: Look, first: float | None = None
) -> list[list[LegendEntry]]:
    """Break a legend into rows. The first row may have less room, and may stay empty."""
    rows: list[list[LegendEntry]] = [[]] if entries else []
    room = width if first is None else first
    for entry in entries:
        if entry_width(entry, look) - look.px(10) > room and (rows[-1] or room < width):
            rows.append([])
            room = width
        rows[-1].append(entry)
        room -= entry_width(entry, look)
    return rows
