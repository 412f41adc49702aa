"""What lies under the pointer on the canvas."""

from typing import Protocol

import numpy as np
from PySide6.QtCore import QLineF, QPointF

from lrviz.base.typing import Indices
from lrviz.gui.drawing.plot_area import PlotArea
from lrviz.gui.session.intents import Intents
from lrviz.gui.style.theme import Look
from lrviz.gui.views.canvas.probes import probe_pixels
from lrviz.marks.boundary import handles
from lrviz.marks.points import nearest_first, point_pixels
from lrviz.state.scene import Position
from lrviz.state.snapshot import Snapshot


class CanvasState(Protocol):
    snapshot: Snapshot
    area: PlotArea
    look: Look
    intents: Intents

    def ask_probe(self, place: int | None, position: Position) -> None: ...


def handle_points(canvas: CanvasState) -> list[QPointF]:
    """Two pixels on a straight boundary, with green on the left from the first to the second."""
    snapshot = canvas.snapshot
    places = handles(snapshot.model, snapshot.scene.sigmoid_threshold, canvas.area.bounds)
    return [canvas.area.point(*place) for place in places]


def is_on_line(canvas: CanvasState, at: QPointF) -> bool:
    ends = handle_points(canvas)
    if not ends:
        return False
    start, end = ends
    along = end - start
    offset = at - start
    # The cross product is the distance from the line, times the length of `along`.
    cross_product = along.x() * offset.y() - along.y() * offset.x()
    return abs(cross_product) < canvas.look.px(7) * QLineF(start, end).length()


def probes_near(canvas: CanvasState, at: QPointF, reach: float) -> list[int]:
    """Their places among the scene's probes, the nearest first."""
    pixels = probe_pixels(canvas.snapshot, canvas.area)
    return [int(place) for place in nearest_first(pixels, at.x(), at.y(), reach)]


def points_near(canvas: CanvasState, at: QPointF, reach: float) -> Indices:
    """Their ids, the nearest first."""
    area = canvas.area
    points = canvas.snapshot.matrix.points
    plane = canvas.snapshot.scene.plane
    # Of a million points, only those in a narrow upright band are worth measuring.
    low, _ = area.place_at(at.x() - reach, at.y())
    high, _ = area.place_at(at.x() + reach, at.y())
    across = points.x[:, plane[0]]
    rows = np.flatnonzero((across >= low) & (across <= high))
    pixels = point_pixels(points.x[rows], points.y[rows], area, plane)
    return points.ids[rows[nearest_first(pixels, at.x(), at.y(), reach)]]
