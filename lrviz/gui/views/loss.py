"""The loss at every step, with alpha's staircase beneath."""

import math
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent

from lrviz.core.kinds import Floats
from lrviz.core.numbers import fixed
from lrviz.core.run import Leg, Run
from lrviz.core.snapshot import Snapshot
from lrviz.core.text import tr, tr_later
from lrviz.gui.drawing.frame import Frame
from lrviz.gui.drawing.ink import LEFT, RIGHT, Ink, Key, tinted
from lrviz.gui.drawing.plot import Plot
from lrviz.gui.intents import Context

_SEGMENTS = 200  # a longer curve is drawn as this many stretches, each with its range of values
_FLOOR = 1e-12  # of the log axis


class LossChart(Plot):
    title = tr_later("Loss")
    help = tr_later("The loss at every step. Click or drag to go to a step.")

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context, snapshot)
        self.setObjectName("loss")
        self.x_axis.least_spacing = 1
        self._legend: list[list[Key]] = []

    def prepare(self) -> None:
        scene, look = self.snapshot.scene, self.look
        runs = [scene.run, *scene.pins]
        last = max(run.last for run in runs)
        # The axis grows by doubling, so that it holds still while the curve grows.
        right = 20 * 2 ** math.ceil(math.log2(max(scene.run.last, 20) / 20))
        right = max(scene.run.last if scene.run.end else right, last, 2)
        right = min(right, max(scene.leg.clock + scene.leg.settings.max_steps, last, 2))
        for axis, log in (
            (self.x_axis, scene.staging.log_steps),
            (self.y_axis, scene.staging.log_loss),
        ):
            if axis.powers != log:
                axis.powers, axis.picture = log, None
        self._legend = self.legend_rows(self._keys())
        start, end = self._across(np.array([0.0, right]))
        self.arrange(
            (start, end, *self._height_range(runs)),
            left=look.px(46 if scene.staging.log_loss else 38),
            strip=look.line + look.px(6),
            below=len(self._legend) * look.line,
        )

    def _height_range(self, runs: list[Run]) -> tuple[float, float]:
        curves = [curve for run in runs for curve in _curves(run)]
        known = [np.fmax.reduce(curve.high) for curve in curves] + [self.snapshot.loss]
        top = float(np.fmax.reduce([*known, 1e-3])) if np.isfinite(known).any() else 1
        if not self.snapshot.scene.staging.log_loss:
            decade = 10 ** math.floor(math.log10(top))
            return 0, next(decade * k for k in (1, 1.5, 2, 3, 4, 6, 8, 10, 15) if decade * k > top)
        best = self.snapshot.best
        lows = [np.fmin.reduce(curve.low) for curve in curves] + [best.loss or top if best else top]
        low = max(float(np.fmin.reduce([*lows, top / 10])), _FLOOR)
        return math.floor(math.log10(low)), math.ceil(math.log10(top))

    def _across(self, steps: Floats) -> Floats:
        # Step 0 has no logarithm, so it stands at one half.
        return np.log10(np.maximum(steps, 0.5)) if self.snapshot.scene.staging.log_steps else steps

    def _up(self, losses: Floats) -> Floats:
        return (
            np.log10(np.maximum(losses, _FLOOR)) if self.snapshot.scene.staging.log_loss else losses
        )

    def _pixels(self, steps: Floats, losses: Floats) -> Floats:
        return self.frame.pixels(self._across(steps), self._up(losses))

    def _keys(self) -> list[Key]:
        shown, theme = self.snapshot, self.theme
        own, *labels = shown.run_labels
        keys = [Key(own, "line", theme.accent)] if own else []
        keys += [
            Key(text, "line", colour) for text, colour in zip(labels, theme.pins, strict=False)
        ]
        if len(shown.design.held):
            keys += [] if own else [Key(tr("training"), "line", theme.accent)]
            keys.append(Key(tr("held out"), "line", theme.held))
        if _marks(shown.scene.run.legs):
            keys.append(Key(tr("a change"), "dashes", theme.caution[0]))
        return keys

    def draw(self, ink: Ink) -> None:
        shown, scene, frame, theme = self.snapshot, self.snapshot.scene, self.frame, self.theme
        self._draw_header(ink)
        self.draw_grid(ink)
        self.draw_legend(ink, self._legend)
        if math.isnan(shown.loss) and not scene.run.last:
            return
        self._draw_alpha(ink)
        margin = self.look.px(3)
        ink.painter.setClipRect(frame.rect.adjusted(-margin, -margin, margin, margin))
        marks = np.unique(
            frame.across(self._across(np.array(_marks(scene.run.legs), float))).round()
        )
        ends = np.broadcast_arrays(marks, frame.top, marks, frame.rect.bottom())
        ink.segments(
            np.stack(ends, axis=1), tinted(theme.caution[0], 0.7), 1, dashed=len(marks) < 30
        )
        for pin, colour in zip(scene.pins, theme.pins, strict=False):
            self._draw_curve(ink, _curves(pin)[0], colour, 1.7)
        training, held = _curves(scene.run)
        self._draw_curve(ink, held, theme.held, 1.7)
        self._draw_curve(ink, training, theme.accent, 2.3, fade_after=scene.step)
        ink.painter.setClipping(False)
        self._draw_best(ink)
        x, y = self._pixels(np.array([scene.step], float), np.array([shown.loss]))[0]
        ink.line(QPointF(x, frame.top), QPointF(x, self.x_axis.geometry().top()), theme.muted, 1)
        if not math.isnan(y):
            ink.dot(QPointF(x, y), 4, theme.accent)

    def _draw_header(self, ink: Ink) -> None:
        shown, rect = self.snapshot, self.header
        parts = [(tr("Loss"), self.theme.text, 1.0)]
        if not math.isnan(shown.loss):
            parts.append(
                (fixed(shown.loss, 4), self.theme.text, 1 if self.look.presenting else 1.35)
            )
        if not math.isnan(shown.held_loss):
            parts.append((fixed(shown.held_loss, 4), self.theme.held, 1))
        for text, colour, scale in parts:
            ink.text(rect, text, LEFT, colour, scale, bold=True)
            rect.setLeft(rect.left() + self.look.width(text, scale, bold=True) + self.look.px(10))

    def _draw_curve(
        self, ink: Ink, curve: "_Curve", colour: str, width: float, fade_after: float = math.inf
    ) -> None:
        steps, values = curve.steps, curve.values
        if self.snapshot.scene.staging.log_steps:
            steps, values = curve.with_early_steps()
        if curve.is_thinned:
            ranges = np.hstack(
                [self._pixels(curve.steps, ends) for ends in (curve.low, curve.high)]
            )
            tall = np.abs(ranges[:, 1] - ranges[:, 3]) > self.look.stroke(width)
            ink.bars(ranges[tall], tinted(colour, 0.35), self.frame.width / len(curve.steps))
        pixels, cut = self._pixels(steps, values), int(np.searchsorted(steps, fade_after, "right"))
        ink.curve(pixels[max(cut - 1, 0) :], self.theme.faded, width)
        ink.curve(pixels[:cut], colour, width)

    def _draw_best(self, ink: Ink) -> None:
        best, rect = self.snapshot.best, self.frame.rect
        if not best or not best.model:
            return
        y = self._pixels(np.zeros(1), np.array([best.loss]))[0, 1]
        ink.line(
            QPointF(rect.left(), y), QPointF(rect.right(), y), self.theme.muted, 1.2, dashed=True
        )
        text = tr("best possible {loss}", loss=fixed(best.loss, 4))
        below = y + self.look.line < rect.bottom()
        top = y + 1 if below else rect.top() if y > rect.center().y() else y - self.look.line
        ink.text(
            QRectF(rect.left(), top, rect.width() - self.look.px(4), self.look.line),
            text,
            RIGHT,
            self.theme.muted,
        )

    def _draw_alpha(self, ink: Ink) -> None:
        frame, look, run = self.frame, self.look, self.snapshot.scene.run
        top = frame.rect.bottom() + look.px(7)
        ink.text(QRectF(0, top, frame.left - look.px(5), look.line), "α", RIGHT, self.theme.muted)
        if run.last:
            steps = np.unique(
                np.geomspace(1, run.last, 300)
                if self.x_axis.powers
                else np.linspace(1, run.last, 300)
            ).round()
            alphas = run.alphas[steps.astype(np.intp)]
            stairs = np.flatnonzero(np.diff(alphas, prepend=-1))
            edges = np.append(steps[stairs] - 1, run.last).repeat(2)[1:-1]
            strip = Frame(
                (*frame.bounds[:2], 0, alphas.max() or 1),
                frame.left,
                top,
                frame.width,
                look.line - look.px(3),
            )
            ink.curve(
                strip.pixels(self._across(edges), alphas[stairs].repeat(2)), self.theme.accent, 1.5
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            x = self.frame.value(event.position())[0]
            self.intents.seek(round(10 ** min(x, 7) if self.x_axis.powers else x))

    mouseMoveEvent = mousePressEvent


class _Curve:
    """A column of a run, thinned to what a chart can show."""

    def __init__(self, values: Floats) -> None:
        self._all = values
        stride = 1 << max(math.ceil(math.log2(len(values) / _SEGMENTS)), 0)
        starts = np.append(np.arange(0, len(values) - 1, stride), len(values) - 1)
        self.is_thinned = stride > 1
        self.steps, self.values = starts * 1.0, values[starts]
        if np.isnan(self.values).all():
            self.low = self.high = self.values
        else:
            self.low, self.high = np.fmin.reduceat(values, starts), np.fmax.reduceat(values, starts)

    def with_early_steps(self) -> tuple[Floats, Floats]:
        """For a log axis, which spreads the first steps out."""
        steps = np.unique(np.geomspace(1, len(self._all), _SEGMENTS).round() - 1)
        return steps, self._all[steps.astype(np.intp)]


@lru_cache(maxsize=6)
def _curves(run: Run) -> tuple[_Curve, _Curve]:
    return _Curve(run.losses), _Curve(run.held_losses)


def _marks(legs: tuple[Leg, ...]) -> list[int]:
    return [leg.after for leg in legs if leg.marked]
