"""What a press, a drag and a release do on the canvas."""

from collections.abc import Callable
from typing import Protocol

import numpy as np
from PySide6.QtCore import QLineF, QPointF

from lrviz.core import handling
from lrviz.core.dataset import MAX_VALUE
from lrviz.core.features import Model
from lrviz.core.framing import Bounds
from lrviz.core.kinds import Floats, Indices
from lrviz.core.snapshot import Snapshot
from lrviz.gui.drawing.frame import Frame
from lrviz.gui.intents import Gesture, Intents
from lrviz.gui.theme import Look
from lrviz.gui.views.canvas.boundary import boundary
from lrviz.gui.views.canvas.cloud import pixels_of

BRUSH = 22  # radius of the spray and the eraser
Move = Callable[[QPointF], None]


class Surface(Protocol):
    snapshot: Snapshot
    frame: Frame
    look: Look
    intents: Intents


def handles(surface: Surface) -> list[QPointF]:
    """Two points on a straight boundary, with green on the left from the first to the second."""
    shown = surface.snapshot
    if shown.model.basis.degree > 1:
        return []
    paths = boundary(shown.model, shown.scene.threshold, surface.frame)
    return [QPointF(*(a + share * (b - a))) for a, b in paths for share in (0.17, 0.83)]


def probe_pixels(surface: Surface) -> Floats:
    """With one feature a probe sits on the curve."""
    x, _, p = surface.snapshot.probed
    return pixels_of(x, p, surface.frame)


def zoomed(bounds: Bounds, factor: float, about: Floats | None = None) -> Bounds:
    edges = np.reshape(bounds, (2, 2))
    centre = (edges.mean(axis=1) if about is None else about)[:, None]
    edges = centre + (edges - centre) * factor
    size, far = np.diff(edges).ravel(), np.abs(edges).max(axis=1)
    if (size < 1e-10 * far).any() or (size < 1e-100).any() or (far > 10 * MAX_VALUE).any():
        return bounds
    left, right, bottom, top = edges.ravel().tolist()
    return left, right, bottom, top


def on_line(surface: Surface, at: QPointF) -> bool:
    ends = handles(surface)
    if not ends:
        return False
    along, offset = ends[1] - ends[0], at - ends[0]
    area = abs(along.x() * offset.y() - along.y() * offset.x())
    return area < surface.look.px(7) * QLineF(*ends).length()


class Stroke:
    """One press of a button, up to its release."""

    def __init__(self, surface: Surface, at: QPointF, *, other_class: bool, pan: bool) -> None:
        self._surface, self._intents, self._start = surface, surface.intents, at
        self._tool = self._intents.tool
        self._green = self._intents.green != other_class
        self._names = surface.snapshot.scene.dataset.names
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
            and QLineF(self._start, at).length() > self._surface.look.px(4)
        ):
            self._move = self._grab()
            self._is_click &= QLineF(self._start, at).length() < self._surface.look.px(16)
        if self._move:
            self._move(at)
            self._last = at

    def release(self) -> None:
        if self._move or not self._is_click or self._is_stale():
            return
        place = self._place(self._start)
        if self._tool == "probe":
            probes = self._surface.snapshot.scene.probes
            self._intents.set_probes((*probes, tuple(place.tolist())), self._gesture)
        else:
            self._intents.edit_points(lambda d: d.add([place], self._green), self._gesture)

    def _is_stale(self) -> bool:
        """A key can bring other data while the button is down."""
        return self._surface.snapshot.scene.dataset.names is not self._names

    def _place(self, at: QPointF) -> Floats:
        place = self._surface.frame.value(at)[: len(self._names.features)]
        return place.clip(-MAX_VALUE, MAX_VALUE)

    def _grab(self) -> Move | None:
        """What was under the press. With nothing there, a shaky click is still a click."""
        surface, start = self._surface, self._start
        reach = surface.look.px(9)
        for place in self._near(probe_pixels(surface), start, 1.4 * reach)[:1]:
            return lambda at: self._move_probe(int(place), at)
        if len(self._names.features) == 2:
            for number, handle in enumerate(handles(surface)):
                if QLineF(handle, start).length() < 1.4 * reach:
                    return self._turning(number)
        rows = self._rows_near(start, reach)
        if on_line(surface, start) and len(rows) != 1:
            model, threshold = surface.snapshot.model, surface.snapshot.scene.threshold
            return lambda at: self._set(handling.shifted(model, self._place(at), threshold))
        if len(rows):
            point = int(surface.snapshot.design.points.ids[rows[0]])
            return lambda at: self._intents.edit_points(
                lambda dataset: dataset.move(point, self._place(at)), self._gesture
            )
        return None

    def _turning(self, number: int) -> Move:
        shown = self._surface.snapshot
        ends = [self._place(handle) for handle in handles(self._surface)]

        def turn(at: QPointF) -> None:
            ends[number] = self._place(at)
            self._set(handling.turned(shown.model, ends[0], ends[1], shown.scene.threshold))

        return turn

    def _set(self, model: Model) -> None:
        self._intents.set_model(model, self._gesture)

    def _panning(self) -> Move:
        frame = self._surface.frame

        def pan(at: QPointF) -> None:
            shift = np.repeat(frame.value(self._start) - frame.value(at), 2)
            self._intents.stage(bounds=tuple((frame.bounds + shift).tolist()))

        return pan

    def _move_probe(self, place: int, at: QPointF) -> None:
        probes = self._surface.snapshot.scene.probes
        moved = (*probes[:place], tuple(self._place(at).tolist()), *probes[place + 1 :])
        self._intents.set_probes(moved, self._gesture)

    def _spray(self, at: QPointF) -> None:
        offsets = self._rng.normal(0, self._surface.look.px(BRUSH) / 2, (1, 2))
        places = [self._place(at + QPointF(*offset)) for offset in offsets]
        self._intents.edit_points(lambda d: d.add(places, self._green), self._gesture)

    def _erase(self, at: QPointF) -> None:
        reach, probes = self._surface.look.px(BRUSH), self._surface.snapshot.scene.probes
        if len(hit := self._near(probe_pixels(self._surface), at, reach)):
            kept = tuple(probe for place, probe in enumerate(probes) if place not in hit)
            self._intents.set_probes(kept, self._gesture)
        # A fast hand skips pixels, so rub along the whole way from the last place.
        way = QLineF(self._last, at)
        stops = np.linspace(1, 0, min(int(way.length() / reach), 20) + 1, endpoint=False)
        rows = np.unique(np.concatenate([self._rows_near(way.pointAt(t), reach) for t in stops]))
        if len(rows):
            ids = self._surface.snapshot.design.points.ids[rows]
            self._intents.edit_points(lambda dataset: dataset.erase(ids), self._gesture)

    def _rows_near(self, at: QPointF, reach: float) -> Indices:
        points, frame = self._surface.snapshot.design.points, self._surface.frame
        low, high = (frame.value(at + QPointF(side, 0))[0] for side in (-reach, reach))
        rows = np.flatnonzero((points.x[:, 0] >= low) & (points.x[:, 0] <= high))
        return rows[self._near(pixels_of(points.x[rows], points.y[rows], frame), at, reach)]

    @staticmethod
    def _near(pixels: Floats, at: QPointF, reach: float) -> Indices:
        """The nearest first."""
        distances = np.hypot(pixels[:, 0] - at.x(), pixels[:, 1] - at.y())
        near = np.flatnonzero(distances <= reach)
        return near[np.argsort(distances[near])]
