"""Draws lines, text and legends at the sizes and in the colours of a `Look`."""

from functools import cache, lru_cache
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPen, QPolygonF

from lrviz.base.typing import Floats
from lrviz.gui.drawing.colours import mixed, tinted
from lrviz.gui.drawing.legend import LINE_WIDTH, LegendEntry, Rows, entry_width, sign_width
from lrviz.gui.drawing.markers import KINDS, draw_marker, is_raster
from lrviz.gui.drawing.strokes import Dashes
from lrviz.gui.style.theme import Look
from lrviz.marks.dashes import dash_segments

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
_WRAPPED = (Qt.TextFlag.TextDontClip | Qt.TextFlag.TextWordWrap).value
_ONE_LINE = (Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine).value
_NEAR = 1e4  # pixels; Qt is slow to dash a line that runs further out of view


@lru_cache(maxsize=64)
def _text_pen(colour: str) -> QPen:
    return QPen(QColor(colour))


@cache
def _curve_item() -> Any:
    """pyqtgraph's curve, which every view borrows in turn to paint with."""
    item = pg.PlotCurveItem()
    item.setSegmentedLineMode("on")  # Qt strokes one long thick path many times more slowly
    return item


class Ink:
    def __init__(self, painter: QPainter, look: Look) -> None:
        self.painter = painter
        self.look = look
        self.theme = look.theme

    @property
    def ratio(self) -> float:
        """Device pixels for each of the view's. What a PDF holds as a picture gets plenty."""
        return self.painter.deviceTransform().m11() if is_raster(self.painter) else 3

    def pen(
        self, colour: str | QColor, width: float, *, dashed: bool = False, flat: bool = False
    ) -> None:
        self.painter.setPen(self._pen(colour, width, dashed=dashed, flat=flat))

    def _pen(
        self, colour: str | QColor, width: float, *, dashed: bool = False, flat: bool = False
    ) -> QPen:
        pen = QPen(QColor(colour), self.look.stroke(width))
        pen.setCapStyle(Qt.PenCapStyle.FlatCap if dashed or flat else Qt.PenCapStyle.SquareCap)
        if dashed:
            pen.setDashPattern([4, 2.5])
        return pen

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
        """A path of (n, 2) pixels."""
        pen = self._pen(colour, width, flat=bool(dashes))
        is_one_short_line = len(pixels) == 2 and np.abs(pixels).max() < _NEAR
        if is_one_short_line:  # as a frame's many boundaries are, and Qt alone is quickest at it
            pen.setDashPattern([length / width for length in dashes])
            self.painter.setPen(pen)
            self.painter.drawLine(QLineF(*pixels.ravel().tolist()))
        elif dashes:
            # pyqtgraph would start the pattern afresh in each segment, and so leave no gaps.
            path = pixels[~np.isnan(pixels).any(axis=1)]
            if len(path) > 1:
                ends = dash_segments(path, self.look.stroke(1) * np.array(dashes))
                self._paint_lines(ends.reshape(-1, 2), "pairs", pen)
        else:
            self._paint_lines(pixels, "finite", pen)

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
        pen = self._pen(colour, width, dashed=dashed, flat=flat)
        self._paint_lines(ends.reshape(-1, 2), "pairs", pen)

    def bars(self, ends: Floats, colour: QColor, width: float) -> None:
        """Upright segments, `width` pixels wide and not antialiased."""
        pen = self._pen(colour, width / self.look.stroke(1), flat=True)
        self._paint_lines(ends.reshape(-1, 2), "pairs", pen, antialias=False)
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def _paint_lines(
        self, pixels: Floats, connect: str, pen: QPen, *, antialias: bool = True
    ) -> None:
        if len(pixels) > 1:
            item = _curve_item()
            item.setData(pixels[:, 0], pixels[:, 1], connect=connect, pen=pen, antialias=antialias)
            item.paint(self.painter, None, None)

    def arrow(self, start: QPointF, end: QPointF, colour: str, width: float) -> None:
        length = QLineF(start, end).length()
        if length < 1:
            return
        head_length = min(self.look.stroke(5 + 2 * width), length)
        along = (end - start) * (head_length / length)
        side = QPointF(-along.y(), along.x()) * 0.5
        neck = end - along
        self.line(start, neck, colour, width)
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(QColor(colour))
        self.painter.drawPolygon(QPolygonF([end, neck + side, neck - side]))

    def grid_image(self, rect: QRectF, image: QImage) -> None:
        """A grid of colours, smoothly, with its outermost pixels' centres on the edges."""
        self.painter.save()
        self.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        self.painter.drawImage(rect, image, image.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5))
        self.painter.restore()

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
        self.painter.setPen(_text_pen(colour or self.theme.text))
        self.painter.drawText(rect, align.value | _ONE_LINE, text)

    def paragraph(self, rect: QRectF, text: str, align: Qt.AlignmentFlag, colour: str) -> None:
        self.painter.setFont(self.look.font())
        self.painter.setPen(_text_pen(colour))
        self.painter.drawText(rect, align.value | _WRAPPED, text)

    def label(
        self, at: QPointF, text: str, within: QRectF, colour: str = "", *, bold: bool = False
    ) -> None:
        """Text on a plate."""
        rect = self.label_rect(at, text, within, bold=bold)
        self.plate(rect)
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

    def legend(self, rows: Rows, top_left: QPointF, width: float, colour: str = "") -> None:
        look = self.look
        right = top_left.x() + width
        y = top_left.y()
        for row in rows:
            x = top_left.x()
            for entry in row:
                self._legend_sign(entry, x, y + look.line / 2)
                text_left = x + sign_width(entry, look)
                room = QRectF(text_left, y, right - text_left, look.line)
                self.text(room, entry.text, LEFT, colour or self.theme.muted)
                x += entry_width(entry, look)
            y += look.line

    def _legend_sign(self, entry: LegendEntry, left: float, middle: float) -> None:
        look = self.look
        if entry.sign in KINDS:
            radius = {"wrong": 2.9, "batch": 2.2}.get(entry.sign, 4)
            at = QPointF(left + look.px(7), middle)
            draw_marker(self.painter, entry.sign, at, look.stroke(radius), self.theme)
        elif entry.sign:
            right = left + sign_width(entry, look) - look.px(4)
            ends = np.array([(left, middle), (right, middle)])
            self.curve(ends, entry.colour, LINE_WIDTH, entry.dashes)
