"""The loss at every step, with alpha's staircase beneath."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent

from lrviz.base.i18n import tr, tr_later
from lrviz.base.numbers import fixed, significant
from lrviz.base.typing import Floats, Indices
from lrviz.gui.drawing.ink import (
    DASHED,
    HELD_OUT_DASHES,
    LEFT,
    PIN_DASHES,
    RIGHT,
    Ink,
    LegendEntry,
    Stroke,
    tinted,
)
from lrviz.gui.drawing.plot import Plot, run_entries
from lrviz.gui.session.intents import Context
from lrviz.gui.views.loss.curves import Curve, StepAxis, curves_of
from lrviz.state.snapshot import Snapshot
from lrviz.training.checkpoints import LARGE
from lrviz.training.run import Run
from lrviz.training.settings import MAX_STEPS

_FLOOR = 1e-12  # of the log axis
_LEAST_HEIGHT = 150  # of the plot, in pixels


class LossChart(Plot):
    title = tr_later("Loss")
    help = tr_later("The loss at every step. Click or drag to go to a step.")
    rest_ms = 40

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context, snapshot)
        self.axis = StepAxis(True, False, 1)
        self.x_axis.groups_digits = True
        self._legend: list[list[LegendEntry]] = []
        self._ticks_for: object = None
        self._end = 1.0
        margins = self.look.header + 3 * self.look.line + self.look.px(17)
        self.setMinimumHeight(margins + _LEAST_HEIGHT)

    @property
    def _strip(self) -> int:
        """Alpha's room. A lesson's scene in which it never changes does without."""
        scene = self.snapshot.scene
        is_constant = len(scene.run.legs) == 1 and scene.settings.anneal_factor == 1
        is_lesson = self.look.presenting and scene.slide.title
        return 0 if is_lesson and is_constant else self.look.line + self.look.px(6)

    @property
    def _value(self) -> float:
        shown = self.snapshot
        return math.hypot(*shown.model.weights[:-1]) if self.display.weights_length else shown.loss

    @property
    def _name(self) -> str:
        if not self.display.weights_length:
            return tr("Loss")
        is_plain = self.snapshot.model.basis.is_plain
        return tr("Weights' length") if is_plain else tr("Scaled weights' length")

    def summary(self) -> str:
        value = _figure(self._value) if math.isfinite(self._value) else "–"
        return tr(
            "{name} {value} at step {step:,}",
            name=self._name,
            value=value,
            step=self.snapshot.scene.step,
        )

    def prepare(self) -> None:
        scene, display = self.snapshot.scene, self.display
        unit = float(scene.run.epochs_at(np.ones(1))[0]) if display.epochs else 1
        self.axis = StepAxis(display.log_steps, display.epochs, unit)
        self._end = self._horizon()
        self.x_axis.counts = not display.epochs
        if self.y_axis.powers != display.log_loss:
            self.y_axis.powers, self.y_axis.picture = display.log_loss, None
            self.y_axis.update()
        self._legend = self.legend_rows(self._legend_entries(), beside=self._count_name) or [[]]
        self.arrange(
            (
                0,
                float(self.axis.place(np.array(self._end))),
                *self._with_room_for_best(*self._height_range()),
            ),
            above=self.look.px(3),
            strip=self._strip,
            below=len(self._legend) * self.look.line,
            right=self.look.px(22),
        )
        if (wanted := (self.axis, self._end, self.area.width)) != self._ticks_for:
            self._ticks_for = wanted
            ticks = self.axis.ticks(self._end, self.area.width, self.look)
            self.x_axis.setTicks([ticks] if display.log_steps else None)

    @property
    def _count_name(self) -> str:
        return tr("epoch") if self.display.epochs else tr("step")

    def _horizon(self) -> float:
        """Where the axis ends. It holds still, or grows by doubling, while the curve grows."""
        scene, run = self.snapshot.scene, self.snapshot.scene.run
        last = max(
            run.last, 0 if self.display.epochs else max((p.last for p in scene.pins), default=0), 2
        )
        limit = scene.leg.schedule_start + scene.leg.settings.max_steps
        if not self.display.log_steps:
            limit = min(limit, 20 * 2 ** math.ceil(math.log2(max(run.last, 20) / 20)))
        return float(
            self.axis.counted(run, np.array([last if run.end else max(limit, last)], float))[0]
        )

    def _curves(self, run: Run) -> tuple[Curve, Curve | None]:
        return curves_of(run, self.display.log_steps, self.display.weights_length)

    def _height_range(self) -> tuple[float, float]:
        shown, display = self.snapshot, self.display
        runs = [shown.scene.run, *shown.scene.pins]
        curves = [curve for run in runs for curve in self._curves(run) if curve]
        values = np.concatenate(
            [[self._value], *(ends for c in curves for ends in (c.low, c.high))]
        )
        values = values[np.isfinite(values)]
        if display.log_loss and display.weights_length:  # they often start at 0, which has no log
            values = values[values > 0]
        top, low = (values.max(), values.min()) if len(values) else (1, 0)
        if display.log_loss:
            if not display.weights_length:
                low = min([low, *(loss for *_, loss in shown.best_losses if loss)])
            top = math.ceil(math.log10(max(top, 1e-3)))
            return min(math.floor(math.log10(max(low, _FLOOR))), top - 1), top
        # In a few round sizes, so that the dot moves, not the axis, as a line is dragged.
        top = max(top, 1 if display.weights_length else math.log(2))
        decade = 10 ** math.floor(math.log10(top))
        top = next(decade * k for k in (1, 1.2, 1.5, 2, 3, 4, 6, 7.5, 10, 12) if decade * k > top)
        if display.weights_length or not (shown.best_losses and display.best_loss):
            return 0, top
        low = min(low, *(loss for *_, loss in shown.best_losses))
        return max(math.floor((low - 0.14 * (top - low)) / top * 10), 0) * top / 10, top

    def _with_room_for_best(self, bottom: float, top: float) -> tuple[float, float]:
        """Its label goes under its line, where no curve can cross it."""
        best, display, look = self.snapshot.best, self.display, self.look
        if not best or display.weights_length or not display.best_loss or math.isnan(best.loss):
            return bottom, top
        level = math.log10(max(best.loss, _FLOOR)) if display.log_loss else best.loss
        around = look.header + self._strip + (len(self._legend) + 2) * look.line + look.px(10)
        room = (top - level) * look.line / max(self.height() - around, look.line)
        return min(bottom, level - room) if bottom <= level < top else bottom, top

    def _pixels(self, run: Run, steps: Floats | Indices, values: Floats) -> Floats:
        across = self.axis.place(self.axis.counted(run, np.asarray(steps, float)))
        return self.area.pixels(
            across, np.log10(np.maximum(values, _FLOOR)) if self.display.log_loss else values
        )

    def _legend_entries(self) -> list[LegendEntry]:
        shown, theme = self.snapshot, self.theme
        entries = run_entries(shown, theme, theme.accent)
        if len(shown.matrix.held_out) and not self.display.weights_length:
            text = tr("held out {loss}", loss=_figure(shown.held_out_loss))
            entries.insert(0, LegendEntry(text, "line", theme.held_out, HELD_OUT_DASHES))
        if any(leg.marked for leg in shown.scene.run.legs if self._is_known(leg.start_step)):
            entries.append(LegendEntry(tr("a change"), "line", theme.caution[0], DASHED))
        if len(shown.matrix.train) > LARGE:
            entries.append(LegendEntry(tr("loss at checkpoints only")))
        return entries

    def _is_known(self, step: int) -> bool:
        return step < self.snapshot.scene.step or not self.hides_the_future

    def draw(self, ink: Ink) -> None:
        shown, scene, area, theme = self.snapshot, self.snapshot.scene, self.area, self.theme
        text = self._name if math.isnan(self._value) else f"{self._name} {_figure(self._value)}"
        ink.text(self.header, text, LEFT, scale=self.look.heading, bold=True)
        self.draw_grid(ink)
        self.draw_legend(ink, self._legend, beside=self._count_name)
        if math.isnan(shown.loss) and not scene.run.last:
            ink.hint(area.rect, tr("The loss appears here once there are points."))
            return
        if self._strip:
            self._draw_alpha(ink)
        margin = self.look.px(3)
        ink.painter.setClipRect(area.rect.adjusted(-margin, -margin, margin, margin))
        self._draw_marks(ink)
        x, y = self._pixels(scene.run, np.array([scene.step]), np.array([self._value]))[0]
        if has_cursor := not (self.look.is_figure or math.isnan(y) or scene.finished):
            ink.line(
                QPointF(x, area.top), QPointF(x, area.rect.bottom()), tinted(theme.muted, 0.6), 1
            )
        self._draw_best(ink)
        for pin, colour, dashes in zip(scene.pins, theme.pins, PIN_DASHES, strict=False):
            self._draw_curve(
                ink, pin, self._curves(pin)[0], shown.step_of(pin), Stroke(colour, 1.8, dashes)
            )
        training, held_out = self._curves(scene.run)
        if held_out:
            self._draw_curve(
                ink, scene.run, held_out, scene.step, Stroke(theme.held_out, 1.8, HELD_OUT_DASHES)
            )
        self._draw_curve(ink, scene.run, training, scene.step, Stroke(theme.accent, 2.3))
        ink.painter.setClipping(False)
        if has_cursor:
            ink.dot(QPointF(x, y), 4, theme.accent)

    def _draw_marks(self, ink: Ink) -> None:
        run, area = self.snapshot.scene.run, self.area
        steps = np.array(
            [leg.start_step for leg in run.legs if leg.marked and self._is_known(leg.start_step)]
        )
        if len(steps):
            marks = np.unique(self._pixels(run, steps, np.ones(len(steps)))[:, 0].round())
            ends = np.stack(np.broadcast_arrays(marks, area.top, marks, area.rect.bottom()), axis=1)
            ink.segments(ends, tinted(self.theme.caution[0], 0.7), 1, dashed=len(marks) < 30)

    def _draw_curve(self, ink: Ink, run: Run, curve: Curve, cursor: int, stroke: Stroke) -> None:
        """Faded beyond the cursor."""
        pixels = self._pixels(run, curve.steps, curve.values)
        cut = int(np.searchsorted(curve.steps, cursor, "right"))
        known = slice(max(cut - 1, 0) if self.hides_the_future else None)
        low, high = (
            self._pixels(run, curve.steps, ends)[known] for ends in (curve.low, curve.high)
        )
        tall = np.abs(low[:, 1] - high[:, 1]) > self.look.stroke(stroke.width)
        width = np.diff(pixels[-3:-1, 0]).max(initial=1)
        ink.bars(np.hstack([low, high])[tall], tinted(stroke.colour, 0.3), width)
        if not self.hides_the_future:
            ink.curve(pixels[max(cut - 1, 0) :], ink.faded(stroke.colour), *stroke[1:])
        ink.curve(pixels[:cut], *stroke)

    def _draw_best(self, ink: Ink) -> None:
        shown, rect, run = self.snapshot, self.area.rect, self.snapshot.scene.run
        if self.display.weights_length or not self.display.best_loss:
            return
        if shown.best and shown.best.kind == "unknown":
            ink.text(
                rect.adjusted(self.look.px(4), rect.height() - self.look.line, 0, 0),
                tr("best possible: unknown"),
                LEFT,
                self.theme.muted,
            )
        for first, last, loss in shown.best_losses:
            if first and not self._is_known(first):
                continue
            (left, y), (right, _) = self._pixels(run, np.array([first, last]), np.full(2, loss))
            right = rect.right() if last == MAX_STEPS or not self._is_known(last) else right
            ink.line(QPointF(left, y), QPointF(right, y), self.theme.muted, 1.2, dashed=True)
            if shown.best and loss == shown.best.loss:
                text = tr("best possible {loss}", loss=_figure(loss))
                left = max(
                    min(left, rect.right() - self.look.width(text) - self.look.px(6)), rect.left()
                )
                room = QRectF(left + self.look.px(3), y, self.look.width(text), self.look.line)
                ink.painter.fillRect(room.adjusted(0, 2, 2, -2), self.theme.card)
                ink.text(room, text, LEFT, self.theme.muted)

    def _draw_alpha(self, ink: Ink) -> None:
        area, look, scene = self.area, self.look, self.snapshot.scene
        strip = QRectF(area.left, area.rect.bottom() + look.px(6), area.width, look.line)
        # Beside pinned runs it takes this run's colour, or it would pass for theirs.
        colour, fill = (self.theme.text, self.theme.faded) if scene.pins else self.theme.alpha
        ink.text(QRectF(0, strip.top(), area.left - look.px(5), look.line), "α", RIGHT, colour)
        steps = self._curves(scene.run)[0].steps[1:]
        steps = steps[steps <= scene.step] if self.hides_the_future else steps
        alphas = scene.run.alphas[steps]
        stairs = np.flatnonzero(np.diff(alphas, prepend=-1))
        edges = np.append(np.append(0, steps)[stairs], steps[-1:])
        across = self._pixels(scene.run, edges, np.ones(len(edges)))[:, 0].round()
        top = alphas.max(initial=1e-300)
        for left, right, alpha in zip(across, across[1:], alphas[stairs], strict=False):
            height = max(round(strip.height() * alpha / top), 1)
            ink.painter.fillRect(QRectF(left, strip.bottom() - height, right - left, height), fill)
        first, now = (
            significant(top if len(steps) else self.snapshot.alpha),
            significant(self.snapshot.alpha),
        )
        text = now if now == first else f"{first} → {now}"
        has_sunk = now != first and not self.axis.is_stretched  # which leaves room on the right
        ink.text(strip.adjusted(look.px(3), 0, 0, 0), text, RIGHT if has_sunk else LEFT, colour)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (
            event.buttons() & Qt.MouseButton.LeftButton
            and event.position().y() > self.header.bottom()
        ):
            place = self.area.value(event.position())[0]
            self.intents.seek(self.axis.step_at(self.snapshot.scene.run, place))

    mouseMoveEvent = mousePressEvent


def _figure(loss: float) -> str:
    """Never much wider than 0.0000."""
    return fixed(loss, 4) if loss < 10 else significant(loss, 3 if loss < 1e6 else 1)
