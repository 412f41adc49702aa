"""What a press, a drag and a release do on the canvas."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QLineF, QPointF

from lrviz.base.i18n import tr
from lrviz.base.typing import Floats
from lrviz.data.dataset import MAX_VALUE
from lrviz.data.model import Model
from lrviz.gui.drawing.plot_area import PlotArea
from lrviz.gui.session.intents import Gesture
from lrviz.gui.views.canvas.hits import (
    CanvasState,
    handle_points,
    is_on_line,
    points_near,
    probes_near,
)
from lrviz.marks.frame import panned
from lrviz.state import manual_weights

BRUSH = 22  # radius of the spray and the eraser
_LEAST_DRAG = 4  # pixels
_LEAST_PAN = 16  # with nothing under the press, a shaky click is still a click
_MOST_ERASER_STOPS = 20  # between two places of the pointer

Drag = Callable[[QPointF], None]  # is given each place that the pointer moves to


class Press:
    """One press of a button, up to its release."""

    def __init__(self, canvas: CanvasState, at: QPointF, *, other_class: bool, pan: bool) -> None:
        self._canvas = canvas
        self._intents = canvas.intents
        self._start = at
        self._last = at
        self._tool = self._intents.tool
        self._other_class = other_class
        self._green = not self._intents.green if other_class else self._intents.green
        self._features = len(canvas.snapshot.scene.dataset.names.features)
        self._is_editable = self._features <= 2
        self._gesture = Gesture()
        self._rng = np.random.default_rng()
        self._drag: Drag | None = None
        if pan:
            self._drag = partial(self._pan, canvas.area)
        elif self._tool == "erase":
            self._drag = self._erase
            self._erase(at)
        elif self._tool == "spray" and self._is_editable:
            self._drag = self._spray
            self._spray(at)

    @property
    def repeats(self) -> bool:
        """A spray goes on while the pointer rests."""
        return self._drag == self._spray

    def move(self, at: QPointF) -> None:
        if self._drag is None:
            self._drag = self._begin_drag(QLineF(self._start, at).length())
        if self._drag:
            self._drag(at)
            self._last = at

    def release(self) -> None:
        if self._drag is None:
            self._click()

    def _click(self) -> None:
        canvas = self._canvas
        scene = canvas.snapshot.scene
        reach = canvas.look.px(8)
        probes = probes_near(canvas, self._start, 1.5 * reach)
        needs_point = self._tool in ("flip", "ring") or self._other_class
        point = self._nearest_point(reach) if needs_point else None
        if probes:
            canvas.ask_probe(probes[0], scene.probes[probes[0]])
        elif self._tool == "ring":
            self._intents.set_display(replace(scene.display, ringed=point))
        elif self._tool == "probe":
            self._add_probe()
        elif not self._is_editable:
            self._intents.notify(tr("With more than two features, points cannot be edited here."))
        elif point is not None:
            self._intents.edit_points(lambda dataset: dataset.flip(point), self._gesture)
        elif self._tool != "flip":
            self._add_point(self._start)

    def _nearest_point(self, reach: float) -> int | None:
        ids = points_near(self._canvas, self._start, reach)
        return int(ids[0]) if len(ids) else None

    def _add_probe(self) -> None:
        position = tuple(self._position(self._start).tolist())
        if self._is_editable:
            self._intents.set_probes((*self._canvas.snapshot.scene.probes, position), self._gesture)
        else:
            self._canvas.ask_probe(None, position)  # for the other features

    def _add_point(self, at: QPointF) -> None:
        position = self._position(at)
        self._intents.edit_points(lambda data: data.add([position], self._green), self._gesture)

    def _position(self, at: QPointF, others: Floats | None = None) -> Floats:
        """The features that the canvas does not show are taken from `others`, or are the means."""
        snapshot = self._canvas.snapshot
        position = np.array(snapshot.matrix.points.means if others is None else others)
        plane = list(snapshot.scene.plane)
        position[plane] = self._canvas.area.value(at)[: len(plane)]
        return position.clip(-MAX_VALUE, MAX_VALUE)

    def _begin_drag(self, distance: float) -> Drag | None:
        """None while the press may still be a click."""
        look = self._canvas.look
        if distance <= look.px(_LEAST_DRAG):
            return None
        grabbed = None if self._other_class else self._grab()
        if grabbed is None and distance > look.px(_LEAST_PAN):
            return partial(self._pan, self._canvas.area)
        return grabbed

    def _grab(self) -> Drag | None:
        """The drag of what was under the press."""
        canvas = self._canvas
        model = canvas.snapshot.model
        reach = canvas.look.px(9)
        probes = probes_near(canvas, self._start, 1.4 * reach)
        if probes:
            return partial(self._move_probe, probes[0])
        if not self._is_editable:
            return None
        ids = points_near(canvas, self._start, reach)
        ringed = canvas.snapshot.scene.display.ringed
        if ringed is not None and ringed in ids:
            return partial(self._move_point, ringed)
        handles = handle_points(canvas) if self._features == 2 else []
        for number, handle in enumerate(handles):
            if QLineF(handle, self._start).length() < 1.4 * reach:
                ends = [self._position(each) for each in handles]
                return partial(self._turn_line, model, ends, number)
        is_on_a_lone_point = len(ids) == 1
        if is_on_line(canvas, self._start) and not is_on_a_lone_point:
            return partial(self._shift_line, model)
        if len(ids):
            return partial(self._move_point, int(ids[0]))
        return None

    def _move_point(self, point: int, at: QPointF) -> None:
        position = self._position(at)
        self._intents.edit_points(lambda dataset: dataset.move(point, position), self._gesture)

    def _move_probe(self, place: int, at: QPointF) -> None:
        probes = list(self._canvas.snapshot.scene.probes)
        if place < len(probes):
            probes[place] = tuple(self._position(at, np.array(probes[place])).tolist())
            self._intents.set_probes(tuple(probes), self._gesture)

    def _shift_line(self, model: Model, at: QPointF) -> None:
        threshold = self._canvas.snapshot.scene.sigmoid_threshold
        shifted = manual_weights.shifted(model, self._position(at), threshold)
        self._intents.set_model(shifted, self._gesture)

    def _turn_line(self, model: Model, ends: list[Floats], dragged: int, at: QPointF) -> None:
        """About the end that is not dragged."""
        ends[dragged] = self._position(at)
        threshold = self._canvas.snapshot.scene.sigmoid_threshold
        turned = manual_weights.turned(model, ends[0], ends[1], threshold)
        self._intents.set_model(turned, self._gesture)

    def _pan(self, first_area: PlotArea, at: QPointF) -> None:
        shift = first_area.value(self._start) - first_area.value(at)
        bounds = panned(first_area.bounds, shift)
        self._intents.set_display(replace(self._canvas.snapshot.scene.display, bounds=bounds))

    def _spray(self, at: QPointF) -> None:
        scatter = self._rng.normal(0, self._canvas.look.px(BRUSH) / 2, 2)
        self._add_point(at + QPointF(*scatter))

    def _erase(self, at: QPointF) -> None:
        canvas = self._canvas
        reach = canvas.look.px(BRUSH)
        hit_probes = probes_near(canvas, at, reach)
        if hit_probes:
            probes = enumerate(canvas.snapshot.scene.probes)
            kept = tuple(probe for place, probe in probes if place not in hit_probes)
            self._intents.set_probes(kept, self._gesture)
        if not self._is_editable:
            return
        # A fast pointer skips pixels, so erase along the whole way from its last place.
        way = QLineF(self._last, at)
        stops = min(int(way.length() / reach), _MOST_ERASER_STOPS) + 1
        shares = np.linspace(1, 0, stops, endpoint=False)
        hits = [points_near(canvas, way.pointAt(share), reach) for share in shares]
        ids = np.unique(np.concatenate(hits))
        if len(ids):
            self._intents.edit_points(lambda dataset: dataset.erase(ids), self._gesture)
