"""Looking along the line: labels against signed distance, under the sigmoid."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QMouseEvent

from lrviz.base.i18n import tr, tr_later
from lrviz.base.numbers import exact, significant
from lrviz.base.typing import Floats
from lrviz.data.model import Model
from lrviz.engine.logistic import logit, sigmoid
from lrviz.engine.metrics import called_green
from lrviz.gui.controls.buttons import Toggle
from lrviz.gui.drawing.ink import LEFT, Ink, LegendEntry
from lrviz.gui.drawing.markers import radius_for, stamp
from lrviz.gui.drawing.plot import Plot
from lrviz.gui.session.intents import Context, Gesture
from lrviz.state.snapshot import Snapshot

SAMPLE = 2_000


class SideView(Plot):
    title = tr_later("Side view")
    help = tr_later("Look along the line. Drag the handle to scale the weights, or the threshold.")

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context, snapshot)
        self.length = 0.0  # of the weights, without the bias
        self.distances: Floats = np.empty(0)
        self._legend: list[list[LegendEntry]] = []
        self._drag: Callable[[Floats], None] | None = None
        self._sigmoid = Toggle(
            tr("Sigmoid"),
            tr("Show the sigmoid, the smooth stand-in for the perceptron's step."),
            lambda on: self.intents.set_display(replace(self.display, sigmoid=on)),
        )
        if not self.look.presenting:
            self.add_to_corner(self._sigmoid)

    @property
    def _in_data_units(self) -> bool:
        """Distance means little across columns of different units, so those stay scaled."""
        scene = self.snapshot.scene
        basis = scene.model.basis
        return basis.degree == 1 and bool((basis.scale == basis.scale[0]).all())

    def prepare(self) -> None:
        shown, model, theme = self.snapshot, self.snapshot.model, self.theme
        points, display = shown.matrix.points, shown.scene.display
        self._sigmoid.setChecked(display.sigmoid)
        self.length = math.hypot(
            *(model.display_weights if self._in_data_units else model.weights)[:-1]
        )
        z = model.score(points.sample(SAMPLE)[1].x)
        with np.errstate(over="ignore"):
            self.distances = z / self.length if self.length else z * 0
        far = np.abs(self.distances)
        reach = (
            float(far.max() if model.basis.degree == 1 else np.quantile(far, 0.95))
            if far.any()
            else 5
        )
        reach = 1.5 ** math.ceil(math.log(min(max(reach * 1.05, 1e-100), 1e200), 1.5))
        keys = [LegendEntry(tr("perceptron's step"), "dashes", theme.muted)]
        if display.sigmoid:
            keys += [
                LegendEntry("σ(z)", "line", theme.accent),
                LegendEntry(tr("threshold"), "line", theme.pins[0]),
            ]
        if len(points) > SAMPLE:
            keys.append(LegendEntry(tr("a sample of {count:,}", count=SAMPLE)))
        self._legend = self.legend_rows(keys)
        self.arrange((-reach, reach, -0.12, 1.12), below=(len(self._legend) + 1) * self.look.line)

    def draw(self, ink: Ink) -> None:
        shown, area, theme = self.snapshot, self.area, self.theme
        ink.text(self.header, tr("probability of green"), LEFT, theme.muted)
        if shown.model.basis.degree > 1:
            self.draw_x_name(ink, tr("score ÷ length of the weights"))
        else:
            scaled = tr("scaled distance from the line")
            self.draw_x_name(ink, tr("distance from the line") if self._in_data_units else scaled)
        self.draw_legend(ink, self._legend)
        if not self.length:
            ink.hint(
                area.rect, tr("There is no line to look along yet. Train, or take a random line.")
            )
            return
        self.draw_grid(ink)
        ink.painter.setClipRect(area.rect)
        self._draw_points(ink)
        left, right, _, _ = area.bounds
        step = area.pixels(np.array([left, 0, 0, right]), np.array([0, 0, 1, 1.0]))
        ink.segments(np.hstack([step[:-1], step[1:]]), theme.muted, 1.5, dashed=True)
        if shown.scene.display.sigmoid:
            self._draw_sigmoid(ink)
        _, z, p = shown.probed
        green = called_green(z, shown.scene.threshold).astype(np.intp)
        height = p if shown.scene.display.sigmoid else (z >= 0).astype(float)
        stamp(ink.painter, area.pixels(z / self.length, height), green, self.look.stroke(7), theme)

    def _draw_points(self, ink: Ink) -> None:
        matrix = self.snapshot.matrix
        rows, points = matrix.points.sample(SAMPLE)
        green = points.y
        jitter = (points.priority % 1024 / 1024 - 0.5) * (0.14 if len(rows) > 60 else 0)
        pixels = self.area.pixels(self.distances, green + jitter)
        radius = self.look.stroke(0.8 * radius_for(len(rows)))
        stamp(ink.painter, pixels, green + 2 * matrix.is_held_out[rows], radius, self.theme)

    def _draw_sigmoid(self, ink: Ink) -> None:
        area, threshold, colour = self.area, self.snapshot.scene.threshold, self.theme.pins[0]
        left, right, _, _ = area.bounds
        cut = area.point(logit(threshold) / self.length, threshold)
        ink.line(area.point(left, threshold), area.point(right, threshold), colour, 1.5)
        bend = min(9 / self.length, right)
        x = np.concatenate([[left], np.linspace(-bend, bend, 61), [right]])
        with np.errstate(over="ignore"):
            ink.curve(area.pixels(x, sigmoid(x * self.length)), self.theme.accent, 2.6)
        ink.dot(cut, 3.5, colour, colour)
        ink.label(area.point(left, threshold), exact(threshold), area.rect, colour, bold=True)
        if not self.is_picture:
            ink.dot(self._handle(), 6, self.theme.accent)
        beside = area.point(right, 0.25 if threshold > 0.4 else 0.65)
        ink.label(beside, f"‖w‖ = {significant(self.length)}", area.rect, self.theme.accent)

    def _handle_score(self) -> float:
        return min(1.5, 0.7 * self.area.bounds[1] * self.length)

    def _handle(self) -> QPointF:
        z = self._handle_score()
        return self.area.point(z / self.length, float(sigmoid(np.array(z))))

    def _grab(self, at: QPointF) -> Callable[[Floats], None] | None:
        shown, gesture, reach = self.snapshot, Gesture(), self.look.px(12)
        if not self.length or not shown.scene.display.sigmoid:
            return None
        if QLineF(at, self._handle()).length() < reach:
            model, start = shown.model, self._handle_score() / self.length
            nearest = min(self.area.bounds[1] / 200, start)
            return lambda to: self.intents.set_model(
                Model(model.basis, model.weights * start / max(to[0], nearest)), gesture
            )
        if abs(at.y() - self.area.point(0, shown.scene.threshold).y()) < reach:
            return lambda to: self.intents.set_threshold(
                round(min(max(float(to[1]), 0.01), 0.99), 2), gesture
            )
        return None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._drag = self._grab(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag:
            self._drag(self.area.value(event.position()))
        else:
            self.offer_grab(self._grab(event.position()) is not None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._drag = None
