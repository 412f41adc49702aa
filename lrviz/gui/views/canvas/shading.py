"""Red and green that deepen with the probability, from the card's colour at the threshold."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage, QLinearGradient

from lrviz.data.model import Model
from lrviz.gui.drawing.colours import blend
from lrviz.gui.drawing.ink import Ink
from lrviz.gui.drawing.plot_area import PlotArea
from lrviz.gui.style.theme import Theme
from lrviz.marks.boundary import grid_scores
from lrviz.marks.shading import CUT_LEVEL, TOP_LEVEL, Ramp, depths, levels, line_shading


def shade(ink: Ink, model: Model, threshold: float, area: PlotArea) -> None:
    if model.basis.degree > 1:
        _shade_a_curve(ink, model, threshold, area)
    else:
        _shade_a_line(ink, model, threshold, area)


def _shade_a_curve(ink: Ink, model: Model, threshold: float, area: PlotArea) -> None:
    top_row_first = grid_scores(model, area.bounds)[::-1]
    grid = np.rint(levels(top_row_first, threshold)).astype(np.intp)
    pixels = np.ascontiguousarray(_colours(threshold, ink.theme)[grid])
    rows, columns = grid.shape
    ink.grid_image(area.rect, QImage(pixels.data, columns, rows, QImage.Format.Format_RGB32))


def _shade_a_line(ink: Ink, model: Model, threshold: float, area: PlotArea) -> None:
    shading = line_shading(model, threshold, area)
    if isinstance(shading, Ramp):
        gradient = QLinearGradient(QPointF(*shading.red_end), QPointF(*shading.green_end))
        gradient.setStops(_gradient_stops(threshold, ink.theme))
        ink.painter.fillRect(area.rect, gradient)
    else:
        colour = _colours(threshold, ink.theme)[shading]
        ink.painter.fillRect(area.rect, QColor.fromRgb(int(colour)))


@lru_cache(maxsize=4)
def _colours(threshold: float, theme: Theme) -> NDArray[np.uint32]:
    """For each level, as 0xAARRGGBB."""
    shares = depths(threshold)
    reds = blend(theme.card, theme.red_shade, shares[:CUT_LEVEL])
    greens = blend(theme.card, theme.green_shade, shares[CUT_LEVEL:])
    red, green, blue = np.rint(np.concatenate([reds, greens])).astype(np.uint32).T
    return np.asarray(0xFF000000 | red << 16 | green << 8 | blue, np.uint32)


@lru_cache(maxsize=4)
def _gradient_stops(threshold: float, theme: Theme) -> list[tuple[float, QColor]]:
    colours = _colours(threshold, theme)
    return [
        (level / TOP_LEVEL, QColor.fromRgb(int(colours[level])))
        for level in range(0, TOP_LEVEL + 1, 8)
    ]
