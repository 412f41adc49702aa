"""What a press, a drag and a release do on the canvas."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

import numpy as np
from PySide6.QtCore import QLineF, QPointF

from lrviz.base.typing import Floats, Indices
from lrviz.data.bounds import Bounds
from lrviz.data.dataset import MAX_VALUE
from lrviz.data.model import Model
from lrviz.gui.drawing.plot_area import PlotArea
from lrviz.gui.session.intents import Gesture, Intents
from lrviz.gui.style.theme import Look
from lrviz.gui.views.canvas.boundary import boundary
from lrviz.gui.views.canvas.point_image import point_pixels
from lrviz.state import manual_weights
from lrviz.state.snapshot import Snapshot

BRUSH = 22  # radius of the spray and the eraser
Move = Callable[[QPointF], None]


class CanvasState(Protocol):
    snapshot: Snapshot
    area: PlotArea
    look: Look
    intents: Intents


def handles(canvas: CanvasState) -> list[QPointF]:
    """Two points on a straight boundary, with green on the left from the first to the second."""
    shown = canvas.snapshot
    if shown.model.basis.degree > 1:
        return []
    paths = boundary(shown.model, shown.scene.threshold, canvas.area)
    return [QPointF(*(a + share * (b - a))) for a, b in paths for share in (0.17, 0.83)]


def probe_pixels(canvas: CanvasState) -> Floats:
    """With one feature a probe sits on the curve."""
    x, _, p = canvas.snapshot.probed
    return point_pixels(x, p, canvas.area)


def zoomed(bounds: Bounds, factor: float, about: Floats | None = None) -> Bounds:
    edges = np.reshape(bounds, (2, 2))
    centre = (edges.mean(axis=1) if about is None else about)[:, None]
    edges = centre + (edges - centre) * factor
    size, far = np.diff(edges).ravel(), np.abs(edges).max(axis=1)
    if (size < 1e-10 * far).any() or (size < 1e-100).any() or (far > 10 * MAX_VALUE).any():
        return bounds
    left, right, bottom, top = edges.ravel().tolist()
    return left, right, bottom, top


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
        self._tool = self._intents.tool
        self._green = self._intents.green != other_class
        self._names = canvas.snapshot.scene.dataset.names
        self._gesture = Gesture()
        self._rng = np.random.default_rng()
        self._last, self._is_click = at, True
        self._move: Move | None = None
        if pan:
            self._move = self._panning()
        elif self._tool in ("spray", "erase"):
            self._move = self._spray if self._tool == "spray" else self._erase
            self._move(at)

    @property
    def repeats(self) -> bool:
        """A spray goes on while the pointer rests."""
        return self._move == self._spray

    def move(self, at: QPointF) -> None:
        if self._is_stale():
            return
        if (
            self._move is None
            and self._is_click
            and QLineF(self._start, at).length() > self._canvas.look.px(4)
        ):
            self._move = self._grab()
            self._is_click &= QLineF(self._start, at).length() < self._canvas.look.px(16)
        if self._move:
            self._move(at)
            self._last = at

    def release(self) -> None:
        if self._move or not self._is_click or self._is_stale():
            return
        place = self._place(self._start)
        if self._tool == "probe":
            probes = self._canvas.snapshot.scene.probes
            self._intents.set_probes((*probes, tuple(place.tolist())), self._gesture)
        else:
            self._intents.edit_points(lambda d: d.add([place], self._green), self._gesture)

    def _is_stale(self) -> bool:
        """A key can bring other data while the button is down."""
        return self._canvas.snapshot.scene.dataset.names is not self._names

    def _place(self, at: QPointF) -> Floats:
        place = self._canvas.area.value(at)[: len(self._names.features)]
        return place.clip(-MAX_VALUE, MAX_VALUE)

    def _grab(self) -> Move | None:
        """What was under the press. With nothing there, a shaky click is still a click."""
        canvas, start = self._canvas, self._start
        reach = canvas.look.px(9)
        for place in self._near(probe_pixels(canvas), start, 1.4 * reach)[:1]:
            return lambda at: self._move_probe(int(place), at)
        if len(self._names.features) == 2:
            for number, handle in enumerate(handles(canvas)):
                if QLineF(handle, start).length() < 1.4 * reach:
                    return self._turning(number)
        rows = self._rows_near(start, reach)
        if on_line(canvas, start) and len(rows) != 1:
            model, threshold = canvas.snapshot.model, canvas.snapshot.scene.threshold
            return lambda at: self._set(manual_weights.shifted(model, self._place(at), threshold))
        if len(rows):
            point = int(canvas.snapshot.matrix.points.ids[rows[0]])
            return lambda at: self._intents.edit_points(
                lambda dataset: dataset.move(point, self._place(at)), self._gesture
            )
        return None

    def _turning(self, number: int) -> Move:
        shown = self._canvas.snapshot
        ends = [self._place(handle) for handle in handles(self._canvas)]

        def turn(at: QPointF) -> None:
            ends[number] = self._place(at)
            self._set(manual_weights.turned(shown.model, ends[0], ends[1], shown.scene.threshold))

        return turn

    def _set(self, model: Model) -> None:
        self._intents.set_model(model, self._gesture)

    def _panning(self) -> Move:
        area = self._canvas.area

        def pan(at: QPointF) -> None:
            shift = np.repeat(area.value(self._start) - area.value(at), 2)
            display = self._canvas.snapshot.scene.display
            self._intents.set_display(
                replace(display, bounds=tuple((area.bounds + shift).tolist()))
            )

        return pan

    def _move_probe(self, place: int, at: QPointF) -> None:
        probes = self._canvas.snapshot.scene.probes
        moved = (*probes[:place], tuple(self._place(at).tolist()), *probes[place + 1 :])
        self._intents.set_probes(moved, self._gesture)

    def _spray(self, at: QPointF) -> None:
        offsets = self._rng.normal(0, self._canvas.look.px(BRUSH) / 2, (1, 2))
        places = [self._place(at + QPointF(*offset)) for offset in offsets]
        self._intents.edit_points(lambda d: d.add(places, self._green), self._gesture)

    def _erase(self, at: QPointF) -> None:
        reach, probes = self._canvas.look.px(BRUSH), self._canvas.snapshot.scene.probes
        if len(hit := self._near(probe_pixels(self._canvas), at, reach)):
            kept = tuple(probe for place, probe in enumerate(probes) if place not in hit)
            self._intents.set_probes(kept, self._gesture)
        # A fast pointer skips pixels, so erase along the whole way from its last place.
        way = QLineF(self._last, at)
        stops = np.linspace(1, 0, min(int(way.length() / reach), 20) + 1, endpoint=False)
        rows = np.unique(np.concatenate([self._rows_near(way.pointAt(t), reach) for t in stops]))
        if len(rows):
            ids = self._canvas.snapshot.matrix.points.ids[rows]
            self._intents.edit_points(lambda dataset: dataset.erase(ids), self._gesture)

    def _rows_near(self, at: QPointF, reach: float) -> Indices:
        points, area = self._canvas.snapshot.matrix.points, self._canvas.area
        low, high = (area.value(at + QPointF(side, 0))[0] for side in (-reach, reach))
        rows = np.flatnonzero((points.x[:, 0] >= low) & (points.x[:, 0] <= high))
        return rows[self._near(point_pixels(points.x[rows], points.y[rows], area), at, reach)]

    @staticmethod
    def _near(pixels: Floats, at: QPointF, reach: float) -> Indices:
        """The nearest first."""
        distances = np.hypot(pixels[:, 0] - at.x(), pixels[:, 1] - at.y())
        near = np.flatnonzero(distances <= reach)
        return near[np.argsort(distances[near])]
