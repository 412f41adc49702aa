"""The few icons, drawn so that they suit any theme and scale."""

from functools import lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap, QPolygonF

from lrviz.gui.drawing.markers import draw_marker
from lrviz.gui.style.theme import Theme

_SIDE = 96
Shape = list[tuple[float, float]]  # corners, in shares of the side


def _bar(left: float, right: float) -> Shape:
    return [(left, 0.2), (right, 0.2), (right, 0.8), (left, 0.8)]


def _arrow(base: float, tip: float) -> Shape:
    return [(base, 0.2), (tip, 0.5), (base, 0.8)]


_SHAPES = {
    "play": [_arrow(0.2, 0.8)],
    "pause": [_bar(0.2, 0.4), _bar(0.55, 0.75)],
    "start": [_bar(0.15, 0.27), _arrow(0.85, 0.3)],
    "back": [_arrow(0.72, 0.22)],
    "on": [_arrow(0.28, 0.78)],
    "finish": [_arrow(0.15, 0.7), _bar(0.73, 0.85)],
}

_LINES: dict[str, list[Shape]] = {
    "previous": [[(0.62, 0.2), (0.32, 0.5), (0.62, 0.8)]],
    "next": [[(0.38, 0.2), (0.68, 0.5), (0.38, 0.8)]],
    "menu": [[(0.18, y), (0.82, y)] for y in (0.25, 0.5, 0.75)],
    "close": [[(0.24, 0.24), (0.76, 0.76)], [(0.24, 0.76), (0.76, 0.24)]],
    "pen": [[(0.15, 0.85), (0.22, 0.6), (0.68, 0.14), (0.86, 0.32), (0.4, 0.78), (0.15, 0.85)]],
    "fill": [[(0.55, 0.2), (0.8, 0.2), (0.8, 0.45)], [(0.2, 0.55), (0.2, 0.8), (0.45, 0.8)]],
    "shrink": [
        [(0.58, 0.15), (0.58, 0.42), (0.85, 0.42)],
        [(0.15, 0.58), (0.42, 0.58), (0.42, 0.85)],
    ],
}


@lru_cache(maxsize=64)
def icon(name: str, theme: Theme) -> QIcon:
    pixmap = QPixmap(_SIDE, _SIDE)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if name in ("red", "green"):
            draw_marker(painter, name, QPointF(_SIDE / 2, _SIDE / 2), 0.33 * _SIDE, theme)
        elif name in _LINES:
            is_quiet = name in ("fill", "shrink")
            _draw_lines(painter, _LINES[name], theme.muted if is_quiet else theme.text)
        else:
            is_on_accent = name in ("play", "pause")
            _fill_shapes(painter, _SHAPES[name], theme.on_accent if is_on_accent else theme.text)
    return QIcon(pixmap)


def _draw_lines(painter: QPainter, lines: list[Shape], colour: str) -> None:
    pen = QPen(QColor(colour), 0.1 * _SIDE)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    for line in lines:
        painter.drawPolyline(_in_pixels(line))


def _fill_shapes(painter: QPainter, shapes: list[Shape], colour: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    for shape in shapes:
        painter.drawPolygon(_in_pixels(shape))


def _in_pixels(shape: Shape) -> QPolygonF:
    return QPolygonF([QPointF(x * _SIDE, y * _SIDE) for x, y in shape])
