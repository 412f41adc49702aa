"""The loss at every step, with alpha's staircase beneath."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent

from lrviz.base.i18n import tr, tr_later
from lrviz.base.numbers import fixed, significant
from lrviz.base.typing import Floats, Indices
from lrviz.gui.drawing.colours import tinted
from lrviz.gui.drawing.ink import LEFT, Ink
from lrviz.gui.drawing.legend import LegendEntry, Rows, run_entries
from lrviz.gui.drawing.plot import Plot
from lrviz.gui.drawing.strokes import DASHED, HELD_OUT_DASHES, Stroke, pin_stroke
from lrviz.gui.session.intents import Context
from lrviz.gui.views.loss.alpha_strip import draw_alpha_strip
from lrviz.marks.loss_axes import StepAxis, height_range, heights
from lrviz.marks.loss_curves import Curve, Curves, curves_of
from lrviz.state.snapshot import Snapshot
from lrviz.training.run import Run
from lrviz.training.settings import MAX_STEPS

_LEAST_HEIGHT = 150  # of the plot, in pixels
_MOST_DOTS = 50
_MOST_DASHED_CHANGES = 30  # more are drawn solid, which is quicker


class LossChart(Plot):
    title = tr_later("Loss")
    help = tr_later("How wrong the model is at every step. Click or drag to go to a step.")

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context, snapshot)
        self.axis = StepAxis(is_stretched=True, in_epochs=False, unit=1)
        self.x_axis.groups_digits = True
        self._legend: Rows = []
        self._ticks_for: object = None
        margins = self.look.header + 3 * self.look.line + self.look.px(17)
        self.setMinimumHeight(margins + min(_LEAST_HEIGHT, self.look.px(_LEAST_HEIGHT)))

    @property
    def _strip_height(self) -> int:
        """Alpha's room, if the run has one. A lesson's scene does without a constant one."""
        scene = self.snapshot.scene
        uses_alpha = any(leg.settings.uses("alpha") for leg in scene.run.legs)
        if scene.run.is_imported or not uses_alpha:
            return 0
        is_constant = len(scene.run.legs) == 1 and scene.settings.anneal_factor == 1
        is_lesson = self.look.presenting and bool(scene.slide.title)
        if is_lesson and is_constant:
            return 0
        return self.look.line + self.look.px(6)

    @property
    def _value(self) -> float:
        """At the cursor."""
        if self.display.weights_length:
            return math.hypot(*self.snapshot.model.weights[:-1])
        return self.snapshot.loss

    @property
    def _value_name(self) -> str:
        if not self.display.weights_length:
            return tr("Loss")
        is_plain = self.snapshot.model.basis.is_plain
        return tr("Weights' length") if is_plain else tr("Scaled weights' length")

    @property
    def _x_name(self) -> str:
        return tr("epoch") if self.snapshot.scene.counts_epochs else tr("step")

    @property
    def _shows_best_loss(self) -> bool:
        return self.display.best_loss and not self.display.weights_length

    def summary(self) -> str:
        value = _loss_text(self._value) if math.isfinite(self._value) else "–"
        return tr(
            "{name} {value} at step {step:,}",
            name=self._value_name,
            value=value,
            step=self.snapshot.scene.step,
        )

    def prepare(self) -> None:
        scene = self.snapshot.scene
        look = self.look
        self.axis = StepAxis.of(scene)
        self.x_axis.is_whole = not self.axis.in_epochs
        self.y_axis.set_log(self.display.log_loss)
        self._legend = self.legend_rows(self._legend_entries(), beside=self._x_name) or [[]]
        horizon = self.axis.horizon(scene)
        bottom, top = self._height_range()
        bottom = self._bottom_with_room_for_best(bottom, top)
        self.arrange(
            (0, self.axis.position_of_count(horizon), bottom, top),
            above=look.px(3),
            strip=self._strip_height,
            below=len(self._legend) * look.line,
            right=look.px(22),
        )
        self._set_ticks(horizon)

    def _set_ticks(self, horizon: float) -> None:
        wanted = (self.axis, horizon, self.area.width)
        if wanted == self._ticks_for:
            return
        self._ticks_for = wanted
        if self.axis.is_stretched:
            ticks = self.axis.ticks(horizon, self.area.width, self.look.width, self.look.px(16))
            self.x_axis.setTicks([ticks])
        else:
            self.x_axis.setTicks(None)

    def _curves(self, run: Run) -> Curves:
        return curves_of(run, self.display.log_steps, self.display.weights_length)

    def _height_range(self) -> tuple[float, float]:
        snapshot = self.snapshot
        runs = [snapshot.scene.run, *snapshot.scene.pins]
        curves = [curve for run in runs for curve in self._curves(run) if curve]
        best_losses = [loss for _, _, loss in snapshot.best_losses]
        return height_range(curves, self._value, best_losses, self.display)

    def _bottom_with_room_for_best(self, bottom: float, top: float) -> float:
        """Its label goes under its line, where no curve can cross it."""
        best = self.snapshot.best
        look = self.look
        if not best or not self._shows_best_loss or math.isnan(best.loss):
            return bottom
        level = float(heights(np.array(best.loss), is_log=self.display.log_loss))
        if not bottom <= level < top:
            return bottom
        lines_below = len(self._legend) + 2
        margins = look.header + self._strip_height + lines_below * look.line + look.px(10)
        pixels_above_level = max(self.height() - margins, look.line)
        label_height = (top - level) * look.line / pixels_above_level
        return min(bottom, level - label_height)

    def _across(self, run: Run, steps: Indices) -> Floats:
        return self.area.across(self.axis.positions(run, steps))

    def _down(self, values: Floats) -> Floats:
        return self.area.down(heights(values, is_log=self.display.log_loss))

    def _point(self, step: int, value: float) -> QPointF:
        """Of the run on screen."""
        (x,) = self._across(self.snapshot.scene.run, np.array([step]))
        (y,) = self._down(np.array([value]))
        return QPointF(x, y)

    def _legend_entries(self) -> list[LegendEntry]:
        snapshot = self.snapshot
        theme = self.theme
        entries = []
        if len(snapshot.matrix.held_out) and not self.display.weights_length:
            text = tr("test loss {loss}", loss=_loss_text(snapshot.held_out_loss))
            entries.append(LegendEntry(text, "line", theme.held_out, HELD_OUT_DASHES))
        entries += self._run_entries()
        if self._changes():
            entries.append(LegendEntry(tr("a change"), "line", theme.caution[0], DASHED))
        if any(leg.has_checkpoints for leg in snapshot.scene.run.legs):
            entries.append(LegendEntry(tr("loss at checkpoints only")))
        return entries

    def _run_entries(self) -> list[LegendEntry]:
        """In a race with Newton's method the point is the count of steps, so that is given too."""
        scene = self.snapshot.scene
        entries = run_entries(self.snapshot, self.theme, self.theme.accent)
        runs = [*scene.pins, scene.run]
        if not (scene.pins and scene.finished and any(map(_takes_few_steps, runs))):
            return entries
        return [
            entry._replace(text=tr("{run} (to step {step:,})", run=entry.text, step=run.last))
            for entry, run in zip(entries, runs, strict=False)
        ]

    def _is_known(self, step: int) -> bool:
        return step < self.snapshot.scene.step or not self.hides_the_future

    def _changes(self) -> list[int]:
        """The steps at which the points or the settings were changed."""
        legs = self.snapshot.scene.run.legs
        return [leg.start_step for leg in legs if leg.marked and self._is_known(leg.start_step)]

    def draw(self, ink: Ink) -> None:
        scene = self.snapshot.scene
        rect = self.area.rect
        value = self._value
        heading = self._value_name
        if not math.isnan(value):
            heading += f" {_loss_text(value)}"
        ink.text(self.header, heading, LEFT, scale=self.look.heading, bold=True)
        self.draw_grid(ink)
        self.draw_legend(ink, self._legend, beside=self._x_name)
        if math.isnan(self.snapshot.loss) and not scene.run.last:
            ink.hint(rect, tr("The loss appears here once there are points."))
            return
        if self._strip_height:
            self._draw_alpha(ink)

        margin = self.look.px(3)
        ink.painter.setClipRect(rect.adjusted(-margin, -margin, margin, margin))
        self._draw_changes(ink)
        cursor = self._point(scene.step, value)
        has_cursor = not (self.look.is_figure or math.isnan(value) or scene.finished)
        if has_cursor:
            top = QPointF(cursor.x(), rect.top())
            bottom = QPointF(cursor.x(), rect.bottom())
            ink.line(top, bottom, tinted(self.theme.muted, 0.6), 1)
        if self._shows_best_loss:
            self._draw_best_losses(ink)
        self._draw_curves(ink)
        ink.painter.setClipping(False)
        if has_cursor:
            ink.dot(cursor, 4, self.theme.accent)

    def _draw_alpha(self, ink: Ink) -> None:
        scene = self.snapshot.scene
        steps = self._curves(scene.run).training.steps[1:]
        if self.hides_the_future:
            steps = steps[steps <= scene.step]
        draw_alpha_strip(ink, self.snapshot, steps, self.axis, self.area)

    def _draw_changes(self, ink: Ink) -> None:
        steps = self._changes()
        if not steps:
            return
        rect = self.area.rect
        columns = np.unique(self._across(self.snapshot.scene.run, np.array(steps)).round())
        ends = np.array([(x, rect.top(), x, rect.bottom()) for x in columns])
        colour = tinted(self.theme.caution[0], 0.7)
        ink.segments(ends, colour, 1, dashed=len(columns) < _MOST_DASHED_CHANGES)

    def _draw_curves(self, ink: Ink) -> None:
        scene = self.snapshot.scene
        theme = self.theme
        for number, pin in enumerate(scene.pins):
            curve = self._curves(pin).training
            cursor = self.snapshot.step_of(pin)
            self._draw_curve(ink, pin, curve, cursor, pin_stroke(number, theme, 1.8))
        training, held_out = self._curves(scene.run)
        if held_out:
            stroke = Stroke(theme.held_out, 1.8, HELD_OUT_DASHES)
            self._draw_curve(ink, scene.run, held_out, scene.step, stroke)
        self._draw_curve(ink, scene.run, training, scene.step, Stroke(theme.accent, 2.3))

    def _draw_curve(self, ink: Ink, run: Run, curve: Curve, cursor: int, stroke: Stroke) -> None:
        """Faded beyond the cursor, and with a bar wherever the values range beyond the line."""
        across = self._across(run, curve.steps)
        reached = int(np.searchsorted(curve.steps, cursor, "right"))  # how many of its steps
        at_cursor = max(reached - 1, 0)

        low = self._down(curve.low)
        high = self._down(curve.high)
        has_bar = np.abs(low - high) > self.look.stroke(stroke.width)
        if self.hides_the_future:
            has_bar[at_cursor:] = False
        bars = np.column_stack([across, low, across, high])[has_bar]
        bar_width = np.diff(across[-3:-1]).max(initial=1)  # the last stretch may be a short one
        ink.bars(bars, tinted(stroke.colour, 0.3), bar_width)

        pixels = np.column_stack([across, self._down(curve.values)])
        if not self.hides_the_future:
            ink.curve(pixels[at_cursor:], ink.faded(stroke.colour), stroke.width, stroke.dashes)
        ink.curve(pixels[:reached], *stroke)
        if _takes_few_steps(run):
            for x, y in pixels[1:reached]:
                ink.dot(QPointF(x, y), stroke.width + 0.5, stroke.colour, stroke.colour)

    def _draw_best_losses(self, ink: Ink) -> None:
        """A line for each stretch of steps with points of its own."""
        best = self.snapshot.best
        rect = self.area.rect
        if best and best.kind == "unknown":
            last_line = rect.adjusted(self.look.px(4), rect.height() - self.look.line, 0, 0)
            ink.text(last_line, tr("best possible: unknown"), LEFT, self.theme.muted)
        for first, last, loss in self.snapshot.best_losses:
            if first > 0 and not self._is_known(first):
                continue
            start = self._point(first, loss)
            end = self._point(last, loss)
            is_open_ended = last == MAX_STEPS or not self._is_known(last)
            if is_open_ended:
                end.setX(rect.right())
            ink.line(start, end, self.theme.muted, 1.2, dashed=True)
            if best and loss == best.loss:
                self._label_best_loss(ink, start, loss)

    def _label_best_loss(self, ink: Ink, line_start: QPointF, loss: float) -> None:
        look = self.look
        rect = self.area.rect
        text = tr("best possible {loss}", loss=_loss_text(loss))
        width = look.width(text)
        rightmost = rect.right() - width - look.px(6)
        left = max(min(line_start.x(), rightmost), rect.left())
        room = QRectF(left + look.px(3), line_start.y(), width, look.line)
        ink.painter.fillRect(room.adjusted(0, 2, 2, -2), self.theme.card)
        ink.text(room, text, LEFT, self.theme.muted)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_held = bool(event.buttons() & Qt.MouseButton.LeftButton)
        if is_held and event.position().y() > self.header.bottom():
            position, _ = self.area.value(event.position())
            self.intents.seek(self.axis.step_at(self.snapshot.scene.run, position))

    mouseMoveEvent = mousePressEvent


def _takes_few_steps(run: Run) -> bool:
    """Whether it is a run of Newton's method, in which every step is worth a dot."""
    return run.last <= _MOST_DOTS and run.leg_of(run.last).settings.step_rule.uses_the_hessian


def _loss_text(loss: float) -> str:
    """Never much wider than 0.0000."""
    if loss < 10:
        return fixed(loss, 4)
    return significant(loss, 3 if loss < 1e6 else 1)
