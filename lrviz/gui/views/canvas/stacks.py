"""Points that lie in one place, and how many they are."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from lrviz.base.typing import Flags, Floats, Indices
from lrviz.data.dataset import Points
from lrviz.gui.drawing.ink import Ink, LegendEntry, entry_width
from lrviz.gui.drawing.plot_area import PlotArea, point_pixels
from lrviz.state.scene import Plane

_SORTED = 20_000  # points; more are counted by pixel, and only where their values repeat
_MOST_LABELS = 60  # with more stacks than this, labels would hide the points
_LARGEST = 6  # and only so many get one


def _places(points: Points, plane: Plane, area: PlotArea) -> tuple[Floats, Flags, Indices]:
    """For the points in view: their pixels, their labels, and a number that each place shares."""
    pixels = point_pixels(points.x, points.y, area, plane)
    inside = area.holds(pixels)
    pixels, green = pixels[inside], points.y[inside]
    if len(points) <= _SORTED:
        return pixels, green, np.unique(pixels @ (1, 1j), return_inverse=True)[1]
    across, down = (pixels - (area.left, area.top)).astype(np.intp).T
    return pixels, green, down * (int(area.width) + 1) + across


def draw_stacks(ink: Ink, points: Points, plane: Plane, area: PlotArea, radius: float) -> None:
    """The largest stacks first, as far as their labels have room."""
    if len(points) > _SORTED:
        places = _places(points.sample(2000)[1], plane, area)[2]
        if len(np.unique(places)) >= 0.9 * len(places):
            return
    pixels, green, places = _places(points, plane, area)
    counts, greens = np.bincount(places), np.bincount(places, green).astype(np.intp)
    member = np.empty(len(counts), np.intp)
    member[places] = np.arange(len(places))
    stacks, taken = np.flatnonzero(counts > 1), list[QRectF]()
    is_crowded = len(stacks) > _MOST_LABELS
    largest_first = stacks[np.argsort(-counts[stacks], kind="stable")]
    for stack in largest_first[: _LARGEST if is_crowded else None]:
        at = QPointF(*pixels[member[stack]])
        by_class = {"red": counts[stack] - greens[stack], "green": greens[stack]}
        is_mixed = all(by_class.values()) and not is_crowded
        texts = (
            [LegendEntry(f"{n:,}", kind) for kind, n in by_class.items()]
            if is_mixed
            else [LegendEntry(f"×{counts[stack]:,}")]
        )
        rect = QRectF(
            0, 0, sum(entry_width(text, ink.look) for text in texts) - ink.look.px(6), ink.look.line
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
