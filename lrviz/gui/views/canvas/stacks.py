"""Labels that say how many points lie in one place."""

from PySide6.QtCore import QPointF, QRectF

from lrviz.data.dataset import Points
from lrviz.gui.drawing.ink import Ink
from lrviz.gui.drawing.legend import LegendEntry, entry_width
from lrviz.gui.drawing.plot_area import PlotArea
from lrviz.marks.stacks import largest_stacks
from lrviz.state.scene import Plane

_MOST_LABELS = 60  # with more stacks than this, labels would hide the points
_LABELS_IN_A_CROWD = 6


def draw_stacks(ink: Ink, points: Points, plane: Plane, area: PlotArea, radius: float) -> None:
    """The largest stacks first, as far as their labels have room."""
    look = ink.look
    stacks = largest_stacks(points, plane, area, _MOST_LABELS + 1)
    is_crowded = len(stacks) > _MOST_LABELS
    if is_crowded:
        stacks = stacks[:_LABELS_IN_A_CROWD]
    taken: list[QRectF] = []
    for pixel, reds, greens in stacks:
        counts_each_class = reds > 0 and greens > 0 and not is_crowded
        if counts_each_class:
            entries = [LegendEntry(f"{reds:,}", "red"), LegendEntry(f"{greens:,}", "green")]
        else:
            entries = [LegendEntry(f"×{reds + greens:,}")]
        width = sum(entry_width(entry, look) for entry in entries)
        rect = QRectF(0, 0, width - look.px(6), look.line)
        _move_beside(rect, QPointF(*pixel), radius, area)
        if any(map(rect.intersects, taken)):
            continue
        taken.append(rect)
        if counts_each_class:
            ink.plate(rect)
        ink.legend([entries], rect.topLeft(), width, ink.theme.text)


def _move_beside(rect: QRectF, marker: QPointF, radius: float, area: PlotArea) -> None:
    """To the marker's upper right, or to its left at the edge of the area."""
    rect.moveBottomLeft(marker + QPointF(1.2 * radius, -0.3 * radius))
    if rect.right() > area.rect.right():
        rect.moveRight(marker.x() - 1.2 * radius)
    rect.moveTop(max(rect.top(), area.top))
