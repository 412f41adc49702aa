"""Looking along the line: labels against signed distance, under the sigmoid."""

import math
from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QMouseEvent

from lrviz.core.features import Model
from lrviz.core.kinds import Floats
from lrviz.core.logistic import logit, sigmoid
from lrviz.core.numbers import exact, significant
from lrviz.core.scores import called_green
from lrviz.core.settings import THRESHOLD
from lrviz.core.snapshot import Snapshot
from lrviz.core.text import tr, tr_later
from lrviz.gui.controls.buttons import Toggle
from lrviz.gui.drawing.ink import LEFT, Ink, Key
from lrviz.gui.drawing.markers import radius_for, stamp
from lrviz.gui.drawing.plot import Plot
from lrviz.gui.intents import Context, Gesture

SAMPLE = 2_000


class SideView(Plot):
    title = tr_later("Side view")
    help = tr_later("Look along the line. Drag the handle to scale the weights, or the threshold.")

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context, snapshot)
        self.setObjectName("side")
        self.length = 0.0  # of the weights, without the bias
        self.distances: Floats = np.empty(0)
        self._legend: list[list[Key]] = []
        self._drag: Callable[[Floats], None] | None = None
        self._sigmoid = Toggle(
            tr("Sigmoid"),
            tr("Show the sigmoid, the smooth stand-in for the perceptron's step."),
            lambda on: self.intents.stage(sigmoid=on),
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
        points, staging = shown.design.points, shown.scene.staging
        self._sigmoid.setChecked(staging.sigmoid)
        self.length = math.hypot(*(model.public if self._in_data_units else model.weights)[:-1])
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
        keys = [Key(tr("perceptron's step"), "dashes", theme.muted)]
        if staging.sigmoid:
            keys += [Key("σ(z)", "line", theme.accent), Key(tr("threshold"), "line", theme.pins[0])]
        if len(points) > SAMPLE:
            keys.append(Key(tr("a sample of {count:,}", count=SAMPLE)))
        self._legend = self.legend_rows(keys)
        self.arrange((-reach, reach, -0.12, 1.12), below=(len(self._legend) + 1) * self.look.line)

    def draw(self, ink: Ink) -> None:
        shown, frame, theme = self.snapshot, self.frame, self.theme
        ink.text(self.header, tr("probability of green"), LEFT, theme.muted)
        if shown.model.basis.degree > 1:
            self.draw_x_name(ink, tr("score ÷ length of the weights"))
        else:
            scaled = tr("scaled distance from the line")
            self.draw_x_name(ink, tr("distance from the line") if self._in_data_units else scaled)
        self.draw_legend(ink, self._legend)
        if not self.length:
            ink.hint(
                frame.rect, tr("There is no line to look along yet. Train, or take a random line.")
            )
            return
        self.draw_grid(ink)
        ink.painter.setClipRect(frame.rect)
        self._draw_points(ink)
        left, right, _, _ = frame.bounds
        step = frame.pixels(np.array([left, 0, 0, right]), np.array([0, 0, 1, 1.0]))
        ink.segments(np.hstack([step[:-1], step[1:]]), theme.muted, 1.5, dashed=True)
        if shown.scene.staging.sigmoid:
            self._draw_sigmoid(ink)
        _, z, p = shown.probed
        green = called_green(z, shown.scene.threshold).astype(np.intp)
        height = p if shown.scene.staging.sigmoid else (z >= 0).astype(float)
        stamp(ink.painter, frame.pixels(z / self.length, height), green, self.look.stroke(7), theme)

    def _draw_points(self, ink: Ink) -> None:
        design = self.snapshot.design
        rows, points = design.points.sample(SAMPLE)
        green = points.y
        jitter = (points.priority % 1024 / 1024 - 0.5) * (0.14 if len(rows) > 60 else 0)
        pixels = self.frame.pixels(self.distances, green + jitter)
        radius = self.look.stroke(0.8 * radius_for(len(rows)))
        stamp(ink.painter, pixels, green + 2 * design.is_held[rows], radius, self.theme)

    def _draw_sigmoid(self, ink: Ink) -> None:
        frame, threshold, colour = self.frame, self.snapshot.scene.threshold, self.theme.pins[0]
        left, right, _, _ = frame.bounds
        cut = frame.point(logit(threshold) / self.length, threshold)
        ink.line(frame.point(left, threshold), frame.point(right, threshold), colour, 1.5)
        bend = min(9 / self.length, right)
        x = np.concatenate([[left], np.linspace(-bend, bend, 61), [right]])
        with np.errstate(over="ignore"):
            ink.curve(frame.pixels(x, sigmoid(x * self.length)), self.theme.accent, 2.6)
        ink.dot(cut, 3.5, colour, colour)
        ink.label(frame.point(left, threshold), exact(threshold), frame.rect, colour, bold=True)
        if not self.is_picture:
            ink.dot(self._handle(), 6, self.theme.accent)
        beside = frame.point(right, 0.25 if threshold > 0.4 else 0.65)
        ink.label(beside, f"‖w‖ = {significant(self.length)}", frame.rect, self.theme.accent)

    def _handle_score(self) -> float:
        return min(1.5, 0.7 * self.frame.bounds[1] * self.length)

    def _handle(self) -> QPointF:
        z = self._handle_score()
        return self.frame.point(z / self.length, float(sigmoid(np.array(z))))

    def _grab(self, at: QPointF) -> Callable[[Floats], None] | None:
        shown, gesture, reach = self.snapshot, Gesture(), self.look.px(12)
        if not self.length or not shown.scene.staging.sigmoid:
            return None
        if QLineF(at, self._handle()).length() < reach:
            model, start = shown.model, self._handle_score() / self.length
            nearest = min(self.frame.bounds[1] / 200, start)
            return lambda to: self.intents.set_model(
                Model(model.basis, model.weights * start / max(to[0], nearest)), gesture
            )
        if abs(at.y() - self.frame.point(0, shown.scene.threshold).y()) < reach:
            return lambda to: self.intents.set_values(
                {THRESHOLD: round(min(max(float(to[1]), 0.01), 0.99), 2)}, gesture
            )
        return None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._drag = self._grab(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag:
            self._drag(self.frame.value(event.position()))
        else:
            self.offer_grab(self._grab(event.position()) is not None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._drag = None
