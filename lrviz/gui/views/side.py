"""Looking along the decision boundary: labels against signed distance, under the sigmoid."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QMouseEvent

from lrviz.base.i18n import tr, tr_later
from lrviz.base.numbers import significant
from lrviz.base.typing import Floats
from lrviz.data.model import Model
from lrviz.data.names import Names
from lrviz.engine.metrics import called_green
from lrviz.explain.odds import green_name
from lrviz.gui.controls.buttons import Chooser
from lrviz.gui.drawing.ink import LEFT, Ink
from lrviz.gui.drawing.legend import LegendEntry, Rows, line_entry
from lrviz.gui.drawing.markers import radius_for, stamp
from lrviz.gui.drawing.plot import Plot
from lrviz.gui.drawing.strokes import DASHED, Stroke
from lrviz.gui.session.intents import Context, Gesture
from lrviz.marks.points import point_kinds
from lrviz.marks.side import (
    Profile,
    axis_reach,
    distances,
    is_in_data_units,
    observed_log_odds,
    weights_length,
)
from lrviz.state.snapshot import Snapshot

SAMPLE = 2_000

Drag = Callable[[Floats], None]  # is given each distance and height that the pointer moves to


class SideView(Plot):
    title = tr_later("Side view")
    help = tr_later(
        "Look along the decision boundary. Drag the handle to make the model more or less "
        "sure, or the level line to change what it predicts."
    )

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context, snapshot)
        self.profile = Profile(length=0, reach=1, in_log_odds=False, has_sigmoid=True)
        self.distances: Floats = np.empty(0)
        self._legend: Rows = []
        self._drag: Drag | None = None
        self._heights = Chooser(tr("What the height shows."), self._choose_heights)
        self.add_options(self._heights)

    def _choose_heights(self, heights: str) -> None:
        display = replace(self.display, sigmoid=heights != "step", log_odds=heights == "log-odds")
        self.intents.set_display(display)

    def _offer_heights(self) -> None:
        titles = {"sigmoid": tr("probability"), "log-odds": tr("log-odds"), "step": tr("step only")}
        if self.display.log_odds:
            chosen = "log-odds"
        elif self.display.sigmoid:
            chosen = "sigmoid"
        else:
            chosen = "step"
        self._heights.offer(titles, chosen)

    def summary(self) -> str:
        return tr("The weights' length is {length}", length=significant(self.profile.length))

    @property
    def _x_name(self) -> str:
        basis = self.snapshot.model.basis
        if basis.degree > 1:
            return tr("score ÷ length of the weights")
        if is_in_data_units(basis):
            return tr("distance to boundary")
        return tr("scaled distance to boundary")

    @property
    def _y_name(self) -> str:
        names = self.snapshot.scene.dataset.names
        name = tr("green") if names.classes == Names().classes else green_name(names)
        if self.display.log_odds:
            return tr("log-odds of {name}", name=name)
        if self.display.sigmoid:
            return tr("probability of {name}", name=name)
        return tr("predicted {name}", name=name)

    @property
    def _step_stroke(self) -> Stroke:
        if self.display.sigmoid:
            return Stroke(self.theme.muted, 1.5, DASHED)
        return Stroke(self.theme.text, 2.4)

    def prepare(self) -> None:
        model = self.snapshot.model
        self._offer_heights()
        length = weights_length(model)
        z = self.snapshot.matrix.sample(SAMPLE).scores(model.weights)
        self.distances = distances(z, length)
        reach = axis_reach(self.distances, is_curved=model.basis.degree > 1)
        self.profile = Profile(length, reach, self.display.log_odds, self.display.sigmoid)
        self._legend = self.legend_rows(self._legend_entries(), beside=self._x_name)
        bottom, top = self.profile.height_range
        self.arrange((-reach, reach, bottom, top), below=len(self._legend) * self.look.line)

    def _legend_entries(self) -> list[LegendEntry]:
        theme = self.theme
        entries = []
        if self.display.log_odds:
            entries.append(LegendEntry(tr("the model"), "line", theme.accent))
            entries.append(LegendEntry(tr("dots: observed, in groups")))
        else:
            entries.append(line_entry(tr("step function"), self._step_stroke))
            if self.display.sigmoid:
                entries.append(LegendEntry("σ(z)", "line", theme.accent))
        if self.display.sigmoid:
            entries.append(LegendEntry(tr("threshold"), "line", theme.pins[0]))
        if not self.profile.length:  # only the points are drawn
            entries = [entry._replace(is_drawn=False) for entry in entries]
        if len(self.snapshot.matrix.points) > SAMPLE:
            entries.append(LegendEntry(tr("a sample of {count:,}", count=SAMPLE)))
        return entries

    def draw(self, ink: Ink) -> None:
        area = self.area
        ink.text(self.header, self._y_name, LEFT, self.theme.muted)
        self.draw_legend(ink, self._legend, beside=self._x_name)
        if not self.profile.length:
            self._draw_points(ink)
            ink.hint(
                area.rect,
                tr("With every weight at 0, all points have the same score. Train, and they part."),
            )
            return
        self.draw_grid(ink)
        ink.painter.setClipRect(area.rect)
        self._draw_points(ink)
        if self.display.log_odds:
            self._draw_observed_log_odds(ink)
        else:
            ink.curve(area.pixels(self.profile.step_function()), *self._step_stroke)
        if self.display.sigmoid:
            self._draw_model(ink)
            self._draw_length(ink)
        self._draw_probes(ink)

    def _draw_points(self, ink: Ink) -> None:
        matrix = self.snapshot.matrix
        rows, points = matrix.points.sample(SAMPLE)
        pixels = self.area.pixels(self.profile.point_places(points, self.distances))
        kinds = point_kinds(points.y, matrix.is_held_out[rows])
        radius = self.look.stroke(0.8 * radius_for(len(rows)))
        stamp(ink.painter, pixels, kinds, radius, self.theme)

    def _draw_observed_log_odds(self, ink: Ink) -> None:
        green = self.snapshot.matrix.sample(SAMPLE).y
        for place in observed_log_odds(self.distances, green):
            ink.dot(self.area.point(*place), 3.5, self.theme.text, self.theme.text)

    def _draw_model(self, ink: Ink) -> None:
        """Its curve, the threshold that cuts it, and its handle."""
        area = self.area
        profile = self.profile
        colour = self.theme.pins[0]
        distance, height = profile.cut(self.snapshot.scene.sigmoid_threshold)
        left_end = area.point(-profile.reach, height)
        ink.line(left_end, area.point(profile.reach, height), colour, 1.5)
        ink.curve(area.pixels(profile.curve()), self.theme.accent, 2.6)
        ink.dot(area.point(distance, height), 3.5, colour, colour)
        if not self.has_tick_at(height):
            ink.label(left_end, significant(height), area.rect, colour, bold=True)
        if not self.look.is_figure:
            ink.dot(self._handle(), 6, self.theme.accent)

    def _draw_length(self, ink: Ink) -> None:
        profile = self.profile
        text = f"‖{self.snapshot.notation.weight}‖ = {significant(profile.length)}"
        if not is_in_data_units(self.snapshot.model.basis):
            text = tr("scaled {name}", name=text)
        clear_of_the_threshold = 0.25 if self.snapshot.scene.sigmoid_threshold > 0.4 else 0.65
        at = self.area.point(profile.reach, profile.height_of(clear_of_the_threshold))
        ink.label(at, text, self.area.rect, self.theme.accent)

    def _draw_probes(self, ink: Ink) -> None:
        _, z, _ = self.snapshot.probed
        pixels = self.area.pixels(self.profile.on_model(z))
        kinds = point_kinds(called_green(z, self.snapshot.scene.sigmoid_threshold))
        stamp(ink.painter, pixels, kinds, self.look.stroke(7), self.theme)

    def _handle(self) -> QPointF:
        return self.area.point(*self.profile.handle())

    def _grab(self, at: QPointF) -> Drag | None:
        """The drag of what is under a pixel."""
        if not self.profile.length or not self.display.sigmoid:
            return None
        reach = self.look.px(12)
        if QLineF(at, self._handle()).length() < reach:
            return partial(self._scale_weights, self.snapshot.model, self.profile, Gesture())
        threshold = self.area.point(
            0, self.profile.height_of(self.snapshot.scene.sigmoid_threshold)
        )
        if abs(at.y() - threshold.y()) < reach:
            return partial(self._move_threshold, Gesture())
        return None

    def _scale_weights(self, model: Model, profile: Profile, gesture: Gesture, to: Floats) -> None:
        """`model` and `profile` are as they were when the handle was grabbed."""
        distance, _ = to
        weights = model.weights * profile.stretch(distance)
        self.intents.set_model(Model(model.basis, weights), gesture)

    def _move_threshold(self, gesture: Gesture, to: Floats) -> None:
        _, height = to
        p = float(self.profile.probability_at(height))
        threshold = self.snapshot.scene.threshold_for(min(max(p, 0.01), 0.99))
        self.intents.set_threshold(min(max(round(threshold, 2), 0.01), 0.99), gesture)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._drag = self._grab(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag:
            self._drag(self.area.value(event.position()))
        else:
            self.offer_grab(self._grab(event.position()) is not None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.let_go()

    def let_go(self) -> None:
        self._drag = None
