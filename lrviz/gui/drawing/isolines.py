"""Contours of a grid of numbers that covers a frame."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QRegion

from lrviz.base.numbers import rounded, significant
from lrviz.base.typing import Floats
from lrviz.gui.drawing.ink import CENTRE, Ink, mixed
from lrviz.gui.drawing.plot_area import PlotArea


def isolines(grid: Floats, level: float, area: PlotArea) -> list[Floats]:
    """Pixel paths along which `grid`, bottom row first, equals `level`."""
    from contourpy import LineType, contour_generator  # not needed for the first frame

    steps = np.array(grid.shape[::-1]) - 1
    origin, size = (area.left, area.top + area.height), (area.width, -area.height)
    paths = contour_generator(z=grid, line_type=LineType.Separate).lines(level)
    return [origin + np.asarray(path) / steps * size for path in paths]


def draw_contours(ink: Ink, losses: Floats, area: PlotArea, within: QRectF) -> None:
    """At round values, closer together near the lowest, each with its value where there is room."""
    low, span = losses.min(), np.ptp(losses)
    levels = low + span * np.linspace(0, 1, 11)[2:-1] ** 3
    digits = 2 if span > low / 2 else 4
    inner, taken = (
        within.adjusted(ink.look.px(16), ink.look.px(10), -ink.look.px(16), -ink.look.px(10)),
        list[QRectF](),
    )
    labels, contours = [], []
    line_colour = mixed(ink.theme.faded, ink.theme.muted, 0.3)
    for level in sorted({rounded(level, digits) for level in levels}):
        paths, text = isolines(losses, level, area), significant(level, digits)
        contours += paths
        places = np.concatenate([np.empty((0, 2)), *paths])
        rect = QRectF(0, 0, ink.look.width(text) + ink.look.px(8), ink.look.line)
        for place in places[np.argsort(places[:, 1] - 0.5 * places[:, 0])]:  # from the top right
            rect.moveCenter(QPointF(*place))
            if inner.contains(rect.center()) and not any(map(rect.intersects, taken)):
                taken.append(QRectF(rect))
                labels.append(text)
                break
    unlabelled = QRegion(within.toRect())
    for rect in taken:
        unlabelled -= QRegion(rect.toRect())
    ink.painter.setClipRegion(unlabelled)
    for path in contours:
        ink.curve(path, line_colour, 1.1)
    ink.painter.setClipping(False)
    for rect, text in zip(taken, labels, strict=True):
        ink.text(rect, text, CENTRE, ink.theme.muted)
