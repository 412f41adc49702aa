"""Red circles, green triangles and rings, copied from one picture so that thousands are quick."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPaintEngine, QPainter, QPen, QPixmap, QPolygonF

from lrviz.base.typing import Floats
from lrviz.gui.style.theme import Theme
from lrviz.marks.points import Kinds

# How far each kind reaches, in radii. The first four are in the order of `point_kinds`.
_REACHES = {
    "red": 1.5,
    "green": 1.5,
    "held red": 1.5,
    "held green": 1.5,
    "wrong": 2.1,
    "batch": 2.8,
}
KINDS = tuple(_REACHES)
WRONG = KINDS.index("wrong")
BATCH = KINDS.index("batch")
_TRIANGLE = (0, -1.3), (1.2, 0.85), (-1.2, 0.85)
_RADII = {60: 5.5, 400: 4.4, 1200: 3.4}  # for up to so many points
_SMALLEST_RADIUS = 2.7
_fragments = PrimitiveArray(QPainter.PixmapFragment, 10)


def is_raster(painter: QPainter) -> bool:
    """It draws pixels, and not a PDF."""
    return painter.paintEngine().type() == QPaintEngine.Type.Raster


def radius_for(count: int) -> float:
    """Markers shrink as they crowd, in steps, so that adding a point seldom changes the rest."""
    for most, radius in _RADII.items():
        if count <= most:
            return radius
    return _SMALLEST_RADIUS


def draw_marker(painter: QPainter, kind: str, at: QPointF, radius: float, theme: Theme) -> None:
    if kind == "wrong":
        _draw_ring(painter, at, 1.9 * radius, theme.text, radius / 4.5)
    elif kind == "batch":
        _draw_ring(painter, at, 2.3 * radius, theme.accent, radius / 2.8)
    else:
        _draw_point(painter, kind, at, radius, theme)


def _draw_ring(painter: QPainter, at: QPointF, radius: float, colour: str, width: float) -> None:
    painter.setPen(QPen(QColor(colour), max(width, 0.7)))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(at, radius, radius)


def _draw_point(painter: QPainter, kind: str, at: QPointF, radius: float, theme: Theme) -> None:
    is_green = kind.endswith("green")
    is_hollow = kind.startswith("held")
    fill = theme.green if is_green else theme.red
    edge = theme.green_edge if is_green else theme.red_edge
    edge_width = radius / 5
    if is_hollow:  # the outline alone has to stand out from the card
        fill_is_too_light = is_green and QColor(theme.card).lightness() >= 128
        edge = edge if fill_is_too_light else fill
        edge_width = radius / 2.6
        fill = theme.card
    pen = QPen(QColor(edge), edge_width)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    painter.setBrush(QColor(fill))
    if is_green:
        painter.drawPolygon(QPolygonF([at + QPointF(x, y) * radius for x, y in _TRIANGLE]))
    else:
        painter.drawEllipse(at, radius, radius)


class _Atlas(NamedTuple):
    """Every kind side by side in square cells, in device pixels."""

    pixmap: QPixmap
    lefts: Floats  # of each kind's cell
    sides: Floats  # of the square that each kind needs, in its cell's top left corner


@lru_cache(maxsize=64)
def _atlas(radius: float, theme: Theme) -> _Atlas:
    sides = 2 * np.ceil(np.array(list(_REACHES.values())) * radius + 1)
    cell = int(sides.max())
    lefts = np.arange(len(KINDS), dtype=float) * cell
    pixmap = QPixmap(cell * len(KINDS), cell)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for kind, left, side in zip(KINDS, lefts, sides, strict=True):
            draw_marker(painter, kind, QPointF(left + side / 2, side / 2), radius, theme)
    return _Atlas(pixmap, lefts, sides)


def stamp(
    painter: QPainter,
    pixels: Floats,
    kinds: Kinds | int,
    radius: float,
    theme: Theme,
    shrink: Floats | float = 1.0,
) -> None:
    """Draw a marker at each of `pixels` (n, 2), in order. `shrink` scales each one down."""
    if not len(pixels):
        return
    if not is_raster(painter):  # a PDF gets true shapes
        for row, kind, scale in np.broadcast(np.arange(len(pixels)), kinds, shrink):
            draw_marker(painter, KINDS[kind], QPointF(*pixels[row]), radius * scale, theme)
        return
    transform = painter.deviceTransform()
    ratio = math.hypot(transform.m11(), transform.m12())
    atlas = _atlas(radius * ratio, theme)
    _fragments.resize(len(pixels))
    fragments = _fragments.ndarray()  # its columns are the fields of a `PixmapFragment`
    fragments[:, 0:2] = np.rint(pixels * ratio) / ratio  # on whole device pixels, to stay crisp
    fragments[:, 2] = atlas.lefts[kinds]  # sourceLeft
    fragments[:, 3] = 0  # sourceTop
    fragments[:, 4] = atlas.sides[kinds]  # width
    fragments[:, 5] = fragments[:, 4]  # height
    fragments[:, 6] = shrink / ratio  # scaleX
    fragments[:, 7] = fragments[:, 6]  # scaleY
    fragments[:, 8] = 0  # rotation
    fragments[:, 9] = 1  # opacity
    is_resized = isinstance(shrink, np.ndarray)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, is_resized)
    painter.drawPixmapFragments(*_fragments.drawargs(), atlas.pixmap)  # type: ignore[call-arg]
    painter.restore()
