"""A model as the canvas shows it: where it cuts, and the shading on either side."""

from functools import lru_cache

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter

from lrviz.base.typing import Floats
from lrviz.data.basis import Basis
from lrviz.data.model import Model
from lrviz.engine.logistic import logit, sigmoid
from lrviz.gui.drawing.ink import blend
from lrviz.gui.drawing.isolines import isolines
from lrviz.gui.drawing.plot_area import PlotArea
from lrviz.gui.style.theme import Theme

_GRID = 96  # scores a side, for a curved boundary
_REACH = 8.0  # scores further than this from the cut are all shaded alike


@lru_cache(maxsize=16)
def boundary(model: Model, threshold: float, area: PlotArea) -> list[Floats]:
    """Pixel paths. A straight boundary is one path of two points, with green on its left."""
    if model.basis.degree > 1:
        return isolines(_scores(model, area), logit(threshold), area)
    corners, z = _corners(model, area)
    z = z - logit(threshold)
    crossings = {}
    for a, b in ((0, 1), (1, 2), (2, 3), (3, 0)):
        if (z[a] >= 0) != (z[b] >= 0):
            share = z[a] / 2 / (z[a] / 2 - z[b] / 2)
            crossings[bool(z[a] >= 0)] = corners[a] + share * (corners[b] - corners[a])
    return [np.array([crossings[True], crossings[False]])] if crossings else []


def shade(painter: QPainter, model: Model, threshold: float, area: PlotArea, theme: Theme) -> None:
    """Red and green deepen with the probability, from the card's colour at the threshold."""
    colours = _colours(threshold, theme)
    if model.basis.degree > 1:
        levels = _levels(_scores(model, area)[::-1], threshold)
        pixels = np.ascontiguousarray(colours[np.rint(levels).astype(np.intp)])
        image = QImage(pixels.data, _GRID, _GRID, QImage.Format.Format_RGB32)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.drawImage(area.rect, image, image.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5))
        painter.restore()
        return
    corners, z = _corners(model, area)
    z = np.clip(z, -1e300, 1e300)
    low, high = _levels(np.array([z.min(), z.max()]), threshold)
    if high - low < 0.5:
        painter.fillRect(area.rect, QColor.fromRgb(int(colours[round(low)])))
        return
    slope = np.array([(z[1] - z[0]) / area.width, (z[0] - z[3]) / area.height])
    steepness = np.hypot(*slope)
    uphill = slope / steepness
    cut = corners[0] + uphill * (logit(threshold) - z[0]) / steepness
    reach = uphill * max(_REACH / steepness, 0.5)
    gradient = QLinearGradient(QPointF(*(cut - reach)), QPointF(*(cut + reach)))
    gradient.setStops(_stops(threshold, theme))
    painter.fillRect(area.rect, gradient)


@lru_cache(maxsize=2)
def _corners(model: Model, area: PlotArea) -> tuple[Floats, Floats]:
    """The frame's corners, anticlockwise from the bottom left, and their scores."""
    pixels, x = _corners_of(area)
    return pixels, model.score(x[:, : model.basis.features])


@lru_cache(maxsize=2)
def _corners_of(area: PlotArea) -> tuple[Floats, Floats]:
    left, right, bottom, top = area.bounds
    x = np.array([(left, bottom), (right, bottom), (right, top), (left, top)])
    return area.pixels(*x.T), x


@lru_cache(maxsize=8)
def _scores(model: Model, area: PlotArea) -> Floats:
    """The bottom row first."""
    with np.errstate(over="ignore", invalid="ignore"):
        z = np.nan_to_num(_grid_terms(model.basis, area) @ model.weights)
    return z.reshape(_GRID, _GRID).clip(-1e300, 1e300)


@lru_cache(maxsize=6)
def _grid_terms(basis: Basis, area: PlotArea) -> Floats:
    left, right, bottom, top = area.bounds
    grid = np.meshgrid(np.linspace(left, right, _GRID), np.linspace(bottom, top, _GRID))
    return basis.terms(np.reshape(grid, (2, -1)).T[:, : basis.features])


def _levels(z: Floats, threshold: float) -> Floats:
    """Scores as places in `_colours`."""
    return np.asarray(128 + 128 * (z - logit(threshold)).clip(-_REACH, _REACH) / _REACH)


@lru_cache(maxsize=4)
def _colours(threshold: float, theme: Theme) -> np.typing.NDArray[np.uint32]:
    p = sigmoid(logit(threshold) + np.linspace(-_REACH, _REACH, 257))
    red = blend(theme.card, theme.red_shade, 1 - p[:128] / threshold)
    green = blend(theme.card, theme.green_shade, (p[128:] - threshold) / (1 - threshold))
    rgb = np.rint(np.concatenate([red, green])).astype(np.uint32)
    return np.asarray(0xFF000000 | rgb[:, 0] << 16 | rgb[:, 1] << 8 | rgb[:, 2], np.uint32)


@lru_cache(maxsize=4)
def _stops(threshold: float, theme: Theme) -> list[tuple[float, QColor]]:
    colours = _colours(threshold, theme)
    return [(level / 256, QColor.fromRgb(int(colours[level]))) for level in range(0, 257, 8)]
