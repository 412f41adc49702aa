"""Looking along the line: labels against signed distance, under the sigmoid."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QMouseEvent

from lrviz.base.i18n import tr, tr_later
from lrviz.base.numbers import significant
from lrviz.base.typing import Floats
from lrviz.data.model import Model
from lrviz.data.names import Names
from lrviz.engine.logistic import logit, sigmoid
from lrviz.engine.metrics import called_green
from lrviz.explain.odds import green_name
from lrviz.gui.controls.buttons import Chooser
from lrviz.gui.drawing.ink import DASHED, LEFT, Ink, LegendEntry
from lrviz.gui.drawing.markers import radius_for, stamp
from lrviz.gui.drawing.plot import Plot
from lrviz.gui.session.intents import Context, Gesture
from lrviz.state.snapshot import Snapshot

SAMPLE = 2_000
_LOG_ODDS = 6.0  # where the points stand, whose own log-odds are infinite


class SideView(Plot):
    title = tr_later("Side view")
    help = tr_later("Look along the line. Drag the handle to scale the weights, or the threshold.")
    rest_ms = 70

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context, snapshot)
        self.length = 0.0  # of the weights, without the bias
        self.distances: Floats = np.empty(0)
        self._legend: list[list[LegendEntry]] = []
        self._drag: Callable[[Floats], None] | None = None
        self._heights = Chooser(tr("What the height shows."), self._choose_heights)
        self.add_options(self._heights)

    def _choose_heights(self, heights: str) -> None:
        display = replace(self.display, sigmoid=heights != "step", log_odds=heights == "log-odds")
        self.intents.set_display(display)

    def summary(self) -> str:
        return tr("The weights' length is {length}", length=significant(self.length))

    def _height(self, z: Floats) -> Floats:
        if self.display.log_odds:
            return z.clip(-2 * _LOG_ODDS, 2 * _LOG_ODDS)
        return sigmoid(z) if self.display.sigmoid else (z >= 0).astype(float)

    @property
    def _in_data_units(self) -> bool:
        """Distance means little across columns of different units, so those stay scaled."""
        scene = self.snapshot.scene
        basis = scene.model.basis
        return basis.degree == 1 and bool((basis.scale == basis.scale[0]).all())

    @property
    def _x_name(self) -> str:
        if self.snapshot.model.basis.degree > 1:
            return tr("score ÷ length of the weights")
        return (
            tr("distance from the line")
            if self._in_data_units
            else tr("scaled distance from the line")
        )

    def prepare(self) -> None:
        shown, model, theme = self.snapshot, self.snapshot.model, self.theme
        points, display = shown.matrix.points, shown.scene.display
        heights = {
            "sigmoid": tr("probability"),
            "log-odds": tr("log-odds"),
            "step": tr("step only"),
        }
        self._heights.offer(
            heights, "log-odds" if display.log_odds else "sigmoid" if display.sigmoid else "step"
        )
        self.length = math.hypot(
            *(model.display_weights if self._in_data_units else model.weights)[:-1]
        )
        z = np.nan_to_num(shown.matrix.sample(SAMPLE).scores(model.weights))
        with np.errstate(over="ignore"):
            self.distances = z / self.length if self.length else z * 0
        far = np.abs(self.distances)
        reach = (
            float(far.max() if model.basis.degree == 1 else np.quantile(far, 0.95))
            if far.any()
            else 5
        )
        reach = 1.5 ** math.ceil(math.log(min(max(reach * 1.05, 1e-100), 1e200), 1.5))
        entries = [
            LegendEntry(
                tr("step function"),
                "line",
                *((theme.muted, DASHED) if display.sigmoid else (theme.text, ())),
            )
        ]
        if display.log_odds:
            entries = [
                LegendEntry(tr("the model"), "line", theme.accent),
                LegendEntry(tr("dots: observed, in groups")),
            ]
        elif display.sigmoid:
            entries.append(LegendEntry("σ(z)", "line", theme.accent))
        if display.sigmoid:
            entries.append(LegendEntry(tr("threshold"), "line", theme.pins[0]))
        if len(points) > SAMPLE:
            entries.append(LegendEntry(tr("a sample of {count:,}", count=SAMPLE)))
        self._legend = self.legend_rows(entries, beside=self._x_name)
        low, high = (-1.15 * _LOG_ODDS, 1.15 * _LOG_ODDS) if display.log_odds else (-0.12, 1.12)
        self.arrange((-reach, reach, low, high), below=len(self._legend) * self.look.line)

    def draw(self, ink: Ink) -> None:
        shown, area, theme = self.snapshot, self.area, self.theme
        names = shown.scene.dataset.names
        name = tr("green") if names.classes == Names().classes else green_name(names)
        if self.display.log_odds:
            title = tr("log-odds of {name}", name=name)
        else:
            title = (
                tr("probability of {name}", name=name)
                if self.display.sigmoid
                else tr("called green")
            )
        ink.text(self.header, title, LEFT, theme.muted)
        self.draw_legend(ink, self._legend, beside=self._x_name)
        if not self.length:
            self._draw_points(ink)
            ink.hint(
                area.rect,
                tr("With every weight at 0, all points have the same score. Train, and they part."),
            )
            return
        self.draw_grid(ink)
        ink.painter.setClipRect(area.rect)
        self._draw_points(ink)
        left, right, _, _ = area.bounds
        step = area.pixels(np.array([left, 0, 0, right]), np.array([0, 0, 1, 1.0]))
        if self.display.log_odds:
            self._draw_shares(ink)
        else:
            ink.curve(
                step,
                *((theme.muted, 1.5, DASHED) if self.display.sigmoid else (theme.text, 2.4, ())),
            )
        if shown.scene.display.sigmoid:
            self._draw_sigmoid(ink)
        _, z, _ = shown.probed
        green = called_green(z, shown.scene.threshold).astype(np.intp)
        stamp(
            ink.painter,
            area.pixels(z / self.length, self._height(z)),
            green,
            self.look.stroke(7),
            theme,
        )

    def _draw_points(self, ink: Ink) -> None:
        matrix = self.snapshot.matrix
        rows, points = matrix.points.sample(SAMPLE)
        green = points.y
        jitter = (points.priority % 1024 / 1024 - 0.5) * (0.14 if len(rows) > 60 else 0)
        heights = (2 * green - 1 + jitter) * _LOG_ODDS if self.display.log_odds else green + jitter
        pixels = self.area.pixels(self.distances, heights)
        radius = self.look.stroke(0.8 * radius_for(len(rows)))
        stamp(ink.painter, pixels, green + 2 * matrix.is_held_out[rows], radius, self.theme)

    def _draw_shares(self, ink: Ink) -> None:
        """The log-odds of green among each tenth of the points."""
        green, order = self.snapshot.matrix.sample(SAMPLE).y, np.argsort(self.distances)
        for rows in np.array_split(order, 10) if len(order) >= 50 else ():
            if 0 < (share := green[rows].mean()) < 1:
                ink.dot(
                    self.area.point(self.distances[rows].mean(), logit(share)),
                    3.5,
                    self.theme.text,
                    self.theme.text,
                )

    def _level(self, p: float) -> float:
        return logit(p) if self.display.log_odds else p

    def _draw_sigmoid(self, ink: Ink) -> None:
        area, threshold, colour = self.area, self.snapshot.scene.threshold, self.theme.pins[0]
        (left, right, _, _), level = area.bounds, self._level(threshold)
        ink.line(area.point(left, level), area.point(right, level), colour, 1.5)
        bend = min(2 * _LOG_ODDS / self.length, right)
        x = np.concatenate([[left], np.linspace(-bend, bend, 81), [right]])
        with np.errstate(over="ignore"):
            ink.curve(area.pixels(x, self._height(x * self.length)), self.theme.accent, 2.6)
        ink.dot(area.point(logit(threshold) / self.length, level), 3.5, colour, colour)
        if not self.has_tick_at(level):
            ink.label(area.point(left, level), significant(level), area.rect, colour, bold=True)
        if not self.look.is_figure:
            ink.dot(self._handle(), 6, self.theme.accent)
        length = f"‖w‖ = {significant(self.length)}"
        beside = area.point(right, self._level(0.25 if threshold > 0.4 else 0.65))
        ink.label(
            beside,
            length if self._in_data_units else tr("scaled {name}", name=length),
            area.rect,
            self.theme.accent,
        )

    def _handle_score(self) -> float:
        return min(1.5, 0.7 * self.area.bounds[1] * self.length)

    def _handle(self) -> QPointF:
        z = self._handle_score()
        return self.area.point(z / self.length, float(self._height(np.array(z))))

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
        if abs(at.y() - self.area.point(0, self._level(shown.scene.threshold)).y()) < reach:
            return lambda to: self.intents.set_threshold(
                round(
                    float(np.clip(sigmoid(to[1]) if self.display.log_odds else to[1], 0.01, 0.99)),
                    2,
                ),
                gesture,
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
        self.let_go()

    def let_go(self) -> None:
        self._drag = None
