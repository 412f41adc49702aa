"""Points that lie in one place, and how many they are."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from lrviz.data.dataset import Points
from lrviz.gui.drawing.ink import Ink, LegendEntry, key_width
from lrviz.gui.drawing.plot_area import PlotArea, point_pixels
from lrviz.state.scene import Plane

_FEW = 400  # with more, a shared pixel is mere chance unless the values repeat
_MOST_LABELS = 150


def draw_stacks(ink: Ink, points: Points, plane: Plane, area: PlotArea, radius: float) -> None:
    """The largest stacks first, as far as their labels have room."""
    sample = points.sample(2000)[1]
    places = np.unique(point_pixels(sample.x, sample.y, area, plane), axis=0)
    if len(points) > _FEW and len(places) > 0.9 * len(sample):
        return
    pixels = point_pixels(points.x, points.y, area, plane)
    inside = area.holds(pixels)
    side = max(radius, 1) if len(points) <= _FEW else 1
    cells = ((pixels[inside] - (area.left, area.top)) / side).astype(np.intp)
    across = int(area.width / side) + 1
    cell = cells[:, 1] * across + cells[:, 0]
    counts, greens = np.bincount(cell), np.bincount(cell, points.y[inside]).astype(np.intp)
    stacks, taken = np.flatnonzero(counts > 1), list[QRectF]()
    for stack in stacks[np.argsort(-counts[stacks], kind="stable")][:_MOST_LABELS]:
        at = QPointF(
            area.left + (stack % across + 0.5) * side, area.top + (stack // across + 0.5) * side
        )
        by_class = {"red": counts[stack] - greens[stack], "green": greens[stack]}
        is_mixed = all(by_class.values())
        texts = (
            [LegendEntry(f"{n:,}", kind) for kind, n in by_class.items()]
            if is_mixed
            else [LegendEntry(f"×{counts[stack]:,}")]
        )
        rect = QRectF(
            0, 0, sum(key_width(text, ink.look) for text in texts) - ink.look.px(6), ink.look.line
        )
        rect.moveBottomLeft(at + QPointF(1.2 * radius, -0.3 * radius))
        if rect.right() > area.rect.right():
            rect.moveRight(at.x() - 1.2 * radius)
        rect.moveTop(max(rect.top(), area.top))
        if not any(rect.intersects(other) for other in taken):
            taken.append(rect)
            if is_mixed:
                ink.plate(rect)
            ink.legend([texts], rect.topLeft(), rect.width() + ink.look.px(6), ink.theme.text)
