"""Red circles, green triangles and rings, copied from one picture so that thousands are quick."""

import math
from functools import lru_cache

import numpy as np
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPaintEngine, QPainter, QPen, QPixmap, QPolygonF

from lrviz.base.typing import Floats, Indices
from lrviz.gui.style.theme import Theme

# A point's kind is its place here: green + 2·held out.
KINDS = ("red", "green", "held red", "held green", "wrong", "batch")
WRONG, BATCH = 4, 5


def is_raster(painter: QPainter) -> bool:
    """It draws pixels, and not a PDF."""
    return painter.paintEngine().type() == QPaintEngine.Type.Raster


def draw_marker(painter: QPainter, kind: str, at: QPointF, radius: float, theme: Theme) -> None:
    green, hollow = kind.endswith("green"), kind.startswith("held")
    if kind in ("wrong", "batch"):
        colour, width = (
            (theme.text, radius / 4.5) if kind == "wrong" else (theme.accent, radius / 2.8)
        )
        painter.setPen(QPen(QColor(colour), max(width, 0.7)))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        reach = radius * (1.9 if kind == "wrong" else 2.3)
        painter.drawEllipse(at, reach, reach)
        return
    fill, edge = (theme.green, theme.green_edge) if green else (theme.red, theme.red_edge)
    if hollow:  # the outline alone has to stand out from the card
        is_dark = QColor(theme.card).lightness() < 128
        edge = edge if green and not is_dark else fill
    pen = QPen(QColor(edge), radius / (2.6 if hollow else 5))
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    painter.setBrush(QColor(theme.card if hollow else fill))
    if green:
        corners = ((0, -1.3), (1.2, 0.85), (-1.2, 0.85))
        painter.drawPolygon(QPolygonF([at + QPointF(x, y) * radius for x, y in corners]))
    else:
        painter.drawEllipse(at, radius, radius)


@lru_cache(maxsize=64)
def _atlas(radius: float, theme: Theme) -> tuple[QPixmap, Floats]:
    """Every kind side by side, in device pixels, and the side of the square that each needs."""
    reach = np.array([1.5, 1.5, 1.5, 1.5, 2.1, 2.8])
    sides = 2 * np.ceil(reach * radius + 1)
    cell = int(sides.max())
    pixmap = QPixmap(cell * len(KINDS), cell)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for place, (kind, side) in enumerate(zip(KINDS, sides, strict=True)):
            draw_marker(painter, kind, QPointF(place * cell + side / 2, side / 2), radius, theme)
    return pixmap, sides


_fragments = PrimitiveArray(QPainter.PixmapFragment, 10)


def stamp(
    painter: QPainter,
    pixels: Floats,
    kinds: Indices | int,
    radius: float,
    theme: Theme,
    shrink: Floats | float = 1.0,
) -> None:
    """Draw a marker at each of `pixels` (n, 2), in order."""
    if not len(pixels):
        return
    if not is_raster(painter):  # a PDF gets true shapes
        for at, kind, size in np.broadcast(np.arange(len(pixels)), kinds, shrink):
            draw_marker(painter, KINDS[kind], QPointF(*pixels[at]), radius * size, theme)
        return
    ratio = math.hypot(painter.deviceTransform().m11(), painter.deviceTransform().m12())
    atlas, sides = _atlas(radius * ratio, theme)
    _fragments.resize(len(pixels))
    fragments = _fragments.ndarray()
    fragments[:, :2] = np.rint(pixels * ratio) / ratio  # on whole device pixels, to stay crisp
    fragments[:, 2], fragments[:, 3] = kinds * atlas.height(), 0
    fragments[:, 4] = fragments[:, 5] = sides[kinds]
    fragments[:, 6] = fragments[:, 7] = shrink / ratio
    fragments[:, 8:] = 0, 1
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, isinstance(shrink, np.ndarray))
    painter.drawPixmapFragments(*_fragments.drawargs(), atlas)  # type: ignore[call-arg]
    painter.restore()


def radius_for(count: int) -> float:
    """Markers shrink as they crowd, in steps, so that adding a point seldom changes the rest."""
    return next(
        r for most, r in ((60, 5.5), (400, 4.4), (1200, 3.4), (math.inf, 2.7)) if count <= most
    )
