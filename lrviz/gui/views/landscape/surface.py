"""The loss over two weights, as a picture of shading and labelled contours."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter, QRegion

from lrviz.analysis.landscape import LossSurface
from lrviz.base.typing import Floats, Progress
from lrviz.data.bounds import Bounds
from lrviz.gui.drawing.colours import blend, mixed
from lrviz.gui.drawing.ink import CENTRE, Ink
from lrviz.gui.drawing.plot_area import PlotArea
from lrviz.gui.style.theme import Look
from lrviz.marks.landscape import Axes, loss_contours, relief


@dataclass(frozen=True, eq=False)
class Surface:
    losses: Floats  # on a grid that covers `bounds`, the bottom row first
    bounds: Bounds
    fixed: Floats  # the weights that are not on the axes


def survey(
    losses: LossSurface, fixed: Floats, axes: Axes, bounds: Bounds, progress: Progress
) -> Surface:
    return Surface(losses.surface(fixed, axes, bounds, progress), bounds, fixed)


def picture_of(surface: Surface, area: PlotArea, look: Look, ratio: float) -> QImage:
    """As large as `area`, which may have moved on since the surface was surveyed."""
    left, right, bottom, top = surface.bounds
    rect = QRectF(area.point(left, top), area.point(right, bottom))
    rect.translate(-area.rect.topLeft())
    surveyed = PlotArea(surface.bounds, rect.x(), rect.y(), rect.width(), rect.height())
    losses = np.nan_to_num(surface.losses, nan=1e300).clip(0, 1e300)
    image = QImage((area.rect.size() * ratio).toSize(), QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(look.theme.card)
    if rect.isEmpty():  # the area has moved far away
        return image
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        ink = Ink(painter, look)
        _draw_shading(ink, losses, surveyed)
        _draw_contours(ink, losses, surveyed, QRectF(QPointF(), area.rect.size()))
    return image


def _draw_shading(ink: Ink, losses: Floats, area: PlotArea) -> None:
    top_row_first = relief(losses)[::-1]
    rgb = blend(ink.theme.card, ink.theme.faded, 0.75 * top_row_first.ravel()).astype(np.uint8)
    rows, columns = losses.shape
    image = QImage(rgb.data, columns, rows, 3 * columns, QImage.Format.Format_RGB888)
    ink.grid_image(area.rect, image)


def _draw_contours(ink: Ink, losses: Floats, area: PlotArea, within: QRectF) -> None:
    """Each with its value in a gap in the line, where there is room."""
    look = ink.look
    label_area = within.adjusted(look.px(16), look.px(10), -look.px(16), -look.px(10))
    paths: list[Floats] = []
    labels: list[str] = []
    label_rects: list[QRectF] = []
    for contour in loss_contours(losses, area.bounds):
        own_paths = [area.pixels(path) for path in contour.paths]
        paths += own_paths
        rect = _label_rect(contour.label, own_paths, label_area, label_rects, look)
        if rect:
            labels.append(contour.label)
            label_rects.append(rect)

    unlabelled = QRegion(within.toRect())
    for rect in label_rects:
        unlabelled -= QRegion(rect.toRect())
    ink.painter.setClipRegion(unlabelled)
    colour = mixed(ink.theme.faded, ink.theme.muted, 0.3)
    for path in paths:
        ink.curve(path, colour, 1.1)
    ink.painter.setClipping(False)
    for label, rect in zip(labels, label_rects, strict=True):
        ink.text(rect, label, CENTRE, ink.theme.muted)


def _label_rect(
    label: str, paths: list[Floats], within: QRectF, taken: list[QRectF], look: Look
) -> QRectF | None:
    """The free place on a contour that is nearest to the top right."""
    if not paths:
        return None
    pixels = np.concatenate(paths)
    top_right_first = np.argsort(pixels[:, 1] - 0.5 * pixels[:, 0])
    rect = QRectF(0, 0, look.width(label) + look.px(8), look.line)
    for pixel in pixels[top_right_first]:
        rect.moveCenter(QPointF(*pixel))
        if within.contains(rect.center()) and not any(map(rect.intersects, taken)):
            return rect
    return None
