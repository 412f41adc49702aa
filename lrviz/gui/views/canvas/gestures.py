"""What a press, a drag and a release do on the canvas."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

import numpy as np
from PySide6.QtCore import QLineF, QPointF

from lrviz.base.i18n import tr
from lrviz.base.typing import Floats, Indices
from lrviz.data.dataset import MAX_VALUE
from lrviz.data.model import Model
from lrviz.gui.drawing.plot_area import PlotArea, point_pixels
from lrviz.gui.session.intents import Gesture, Intents
from lrviz.gui.style.theme import Look
from lrviz.gui.views.canvas.boundary import boundary
from lrviz.state import manual_weights
from lrviz.state.scene import Position
from lrviz.state.snapshot import Snapshot

BRUSH = 22  # radius of the spray and the eraser
Move = Callable[[QPointF], None]


class CanvasState(Protocol):
    snapshot: Snapshot
    area: PlotArea
    look: Look
    intents: Intents

    def ask_probe(self, place: int | None, position: Position) -> None: ...


def handles(canvas: CanvasState) -> list[QPointF]:
    """Two points on a straight boundary, with green on the left from the first to the second."""
    shown = canvas.snapshot
    if shown.model.basis.degree > 1 or shown.model.basis.features > 2:
        return []
    paths = boundary(shown.model, shown.scene.threshold, canvas.area)
    return [QPointF(*(a + share * (b - a))) for a, b in paths for share in (0.17, 0.83)]


def probe_pixels(canvas: CanvasState) -> Floats:
    """With one feature a probe sits on the curve."""
    x, _, p = canvas.snapshot.probed
    return point_pixels(x, p, canvas.area, canvas.snapshot.scene.plane)


def on_line(canvas: CanvasState, at: QPointF) -> bool:
    ends = handles(canvas)
    if not ends:
        return False
    along, offset = ends[1] - ends[0], at - ends[0]
    area = abs(along.x() * offset.y() - along.y() * offset.x())
    return area < canvas.look.px(7) * QLineF(*ends).length()


class Press:
    """One press of a button, up to its release."""

    def __init__(self, canvas: CanvasState, at: QPointF, *, other_class: bool, pan: bool) -> None:
        self._canvas, self._intents, self._start = canvas, canvas.intents, at
        self._tool, self._other_class = self._intents.tool, other_class
        self._green = self._intents.green != other_class
        self._names = canvas.snapshot.scene.dataset.names
        self._is_editable = len(self._names.features) <= 2
        self._gesture = Gesture()
        self._rng = np.random.default_rng()
        self._last = at
        self._move: Move | None = None
        if pan:
            self._move = self._panning()
        elif self._tool == "erase" or (self._tool == "spray" and self._is_editable):
            self._move = self._spray if self._tool == "spray" else self._erase
            self._move(at)

    @property
    def repeats(self) -> bool:
        """A spray goes on while the pointer rests."""
        return self._move == self._spray

    def move(self, at: QPointF) -> None:
        moved, px = QLineF(self._start, at).length(), self._canvas.look.px
        if self._move is None and moved > px(4):
            grabbed = None if self._other_class else self._grab()
            # With nothing under the press, a shaky click is still a click.
            self._move = grabbed or (self._panning() if moved > px(16) else None)
        if self._move:
            self._move(at)
            self._last = at

    def release(self) -> None:
        if self._move:
            return
        scene, reach = self._canvas.snapshot.scene, self._canvas.look.px(8)
        probe = next(iter(self._near(probe_pixels(self._canvas), self._start, 1.5 * reach)), None)
        needs_point = self._tool in ("flip", "ring") or self._other_class
        point = self._point_near(self._start, reach) if needs_point else None
        if probe is not None:
            self._canvas.ask_probe(int(probe), scene.probes[probe])
        elif self._tool == "ring":
            self._intents.set_display(replace(scene.display, ringed=point))
        elif self._tool == "probe" and self._is_editable:
            self._intents.set_probes(
                (*scene.probes, tuple(self._position(self._start).tolist())), self._gesture
            )
        elif self._tool == "probe":
            self._canvas.ask_probe(None, tuple(self._position(self._start).tolist()))
        elif not self._is_editable:
            self._intents.notify(tr("With more than two features, points cannot be edited here."))
        elif point is not None:
            self._intents.edit_points(lambda dataset: dataset.flip(point), self._gesture)
        elif self._tool != "flip":
            position = self._position(self._start)
            self._intents.edit_points(lambda d: d.add([position], self._green), self._gesture)

    def _position(self, at: QPointF, others: Floats | None = None) -> Floats:
        """The features that the canvas does not show are taken from `others`, or are the means."""
        shown = self._canvas.snapshot
        position = np.array(shown.matrix.points.means if others is None else others)
        plane = list(shown.scene.plane)
        position[plane] = self._canvas.area.value(at)[: len(plane)]
        return position.clip(-MAX_VALUE, MAX_VALUE)

    def _grab(self) -> Move | None:
        """What was under the press."""
        canvas, start = self._canvas, self._start
        reach = canvas.look.px(9)
        for place in self._near(probe_pixels(canvas), start, 1.4 * reach)[:1]:
            return lambda at: self._move_probe(int(place), at)
        if not self._is_editable:
            return None
        rows, ids = self._rows_near(start, reach), canvas.snapshot.matrix.points.ids
        if canvas.snapshot.scene.display.ringed in ids[rows]:
            rows = rows[ids[rows] == canvas.snapshot.scene.display.ringed]
        elif len(self._names.features) == 2:
            for number, handle in enumerate(handles(canvas)):
                if QLineF(handle, start).length() < 1.4 * reach:
                    return self._turning(number)
        if on_line(canvas, start) and len(rows) != 1:
            model, threshold = canvas.snapshot.model, canvas.snapshot.scene.threshold
            return lambda at: self._set(
                manual_weights.shifted(model, self._position(at), threshold)
            )
        if len(rows):
            point = int(ids[rows[0]])
            return lambda at: self._intents.edit_points(
                lambda dataset: dataset.move(point, self._position(at)), self._gesture
            )
        return None

    def _turning(self, number: int) -> Move:
        shown = self._canvas.snapshot
        ends = [self._position(handle) for handle in handles(self._canvas)]

        def turn(at: QPointF) -> None:
            ends[number] = self._position(at)
            self._set(manual_weights.turned(shown.model, ends[0], ends[1], shown.scene.threshold))

        return turn

    def _set(self, model: Model) -> None:
        self._intents.set_model(model, self._gesture)

    def _panning(self) -> Move:
        area = self._canvas.area

        def pan(at: QPointF) -> None:
            shift = np.repeat(area.value(self._start) - area.value(at), 2)
            bounds = tuple((area.bounds + shift).clip(-100 * MAX_VALUE, 100 * MAX_VALUE).tolist())
            self._intents.set_display(replace(self._canvas.snapshot.scene.display, bounds=bounds))

        return pan

    def _move_probe(self, place: int, at: QPointF) -> None:
        probes = list(self._canvas.snapshot.scene.probes)
        if place < len(probes):
            probes[place] = tuple(self._position(at, np.array(probes[place])).tolist())
            self._intents.set_probes(tuple(probes), self._gesture)

    def _spray(self, at: QPointF) -> None:
        offset = QPointF(*self._rng.normal(0, self._canvas.look.px(BRUSH) / 2, 2))
        position = self._position(at + offset)
        self._intents.edit_points(lambda d: d.add([position], self._green), self._gesture)

    def _erase(self, at: QPointF) -> None:
        reach, probes = self._canvas.look.px(BRUSH), self._canvas.snapshot.scene.probes
        if len(hit := self._near(probe_pixels(self._canvas), at, reach)):
            kept = tuple(probe for place, probe in enumerate(probes) if place not in hit)
            self._intents.set_probes(kept, self._gesture)
        # A fast pointer skips pixels, so erase along the whole way from its last place.
        way = QLineF(self._last, at)
        stops = np.linspace(1, 0, min(int(way.length() / reach), 20) + 1, endpoint=False)
        rows = np.unique(np.concatenate([self._rows_near(way.pointAt(t), reach) for t in stops]))
        if len(rows) and self._is_editable:
            ids = self._canvas.snapshot.matrix.points.ids[rows]
            self._intents.edit_points(lambda dataset: dataset.erase(ids), self._gesture)

    def _point_near(self, at: QPointF, reach: float) -> int | None:
        rows = self._rows_near(at, reach)
        return int(self._canvas.snapshot.matrix.points.ids[rows[0]]) if len(rows) else None

    def _rows_near(self, at: QPointF, reach: float) -> Indices:
        shown, area = self._canvas.snapshot, self._canvas.area
        points, plane = shown.matrix.points, shown.scene.plane
        low, high = (area.value(at + QPointF(side, 0))[0] for side in (-reach, reach))
        rows = np.flatnonzero((points.x[:, plane[0]] >= low) & (points.x[:, plane[0]] <= high))
        return rows[
            self._near(point_pixels(points.x[rows], points.y[rows], area, plane), at, reach)
        ]

    @staticmethod
    def _near(pixels: Floats, at: QPointF, reach: float) -> Indices:
        """The nearest first."""
        distances = np.hypot(pixels[:, 0] - at.x(), pixels[:, 1] - at.y())
        near = np.flatnonzero(distances <= reach)
        return near[np.argsort(distances[near])]
