"""The loss at every step, with alpha's staircase beneath."""

import math
from functools import lru_cache
from itertools import chain

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent

from lrviz.base.i18n import tr, tr_later
from lrviz.base.numbers import fixed, significant
from lrviz.base.typing import Floats
from lrviz.gui.drawing.ink import LEFT, RIGHT, Ink, LegendEntry, flow, tinted
from lrviz.gui.drawing.plot import Plot, run_keys
from lrviz.gui.drawing.plot_area import PlotArea
from lrviz.gui.session.intents import Context
from lrviz.state.snapshot import Snapshot
from lrviz.training.checkpoints import LARGE
from lrviz.training.run import Run

_SEGMENTS = 200  # a longer curve is drawn as this many stretches, each with its range of values
_FLOOR = 1e-12  # of the log axis


class LossChart(Plot):
    title = tr_later("Loss")
    help = tr_later("The loss at every step. Click or drag to go to a step.")

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context, snapshot)
        self.setObjectName("loss")
        self.x_axis.counts = True
        self._marks: list[int] = []
        self._beside: list[LegendEntry] = []
        self._legend: list[list[LegendEntry]] = []

    def prepare(self) -> None:
        scene, look = self.snapshot.scene, self.look
        runs = [scene.run, *scene.pins]
        self._marks = [leg.start_step for leg in scene.run.legs if leg.marked]
        last = max(run.last for run in runs)
        # The axis grows by doubling, so that it holds still while the curve grows.
        right = 20 * 2 ** math.ceil(math.log2(max(scene.run.last, 20) / 20))
        right = max(scene.run.last if scene.run.end else right, last, 2)
        right = min(right, max(scene.leg.schedule_start + scene.leg.settings.max_steps, last, 2))
        for axis, log in (
            (self.x_axis, scene.display.log_steps),
            (self.y_axis, scene.display.log_loss),
        ):
            if axis.powers != log:
                axis.powers, axis.picture = log, None
        # The legend starts in the header. A low chart leaves out what would not fit there.
        room = self.header.width() - self._figure_width()
        figures, runs_and_marks = self._keys()
        self._beside, *self._legend = flow(figures, self.width() - look.px(8), look, room) or [[]]
        self._legend = self.legend_rows([*chain(*self._legend), *runs_and_marks])
        if self.height() < (6.5 + len(self._legend)) * look.line:
            self._legend = []
        start, end = self._across(np.array([0.0, right]))
        self.arrange(
            (start, end, *self._height_range(runs)),
            above=look.px(4),
            strip=look.line + look.px(4),
            below=len(self._legend) * look.line,
        )

    def _figure_width(self) -> float:
        name, figure = (
            self.look.width(tr("Loss"), bold=True),
            self.look.width("0.0000", self._scale, bold=True),
        )
        return name + figure + self.look.px(24)

    @property
    def _scale(self) -> float:
        return 1 if self.look.presenting else 1.35

    def _curves(self, run: Run) -> tuple["_Curve", "_Curve"]:
        return _curves(run, self.display.log_steps)

    def _height_range(self, runs: list[Run]) -> tuple[float, float]:
        curves = [curve for run in runs for curve in self._curves(run)]
        known = [np.fmax.reduce(curve.high) for curve in curves] + [self.snapshot.loss]
        top = float(np.fmax.reduce([*known, 1e-3])) if np.isfinite(known).any() else 1
        if not self.display.log_loss:
            top = max(top, math.log(2))  # so that the dot moves, not the axis, as a line is dragged
            decade = 10 ** math.floor(math.log10(top))
            return 0, next(decade * k for k in (1, 1.5, 2, 3, 4, 6, 8, 10, 15) if decade * k > top)
        best = self.snapshot.best
        lows = [np.fmin.reduce(curve.low) for curve in curves] + [best.loss or top if best else top]
        low = max(float(np.fmin.reduce([*lows, top / 10])), _FLOOR)
        return math.floor(math.log10(low)), math.ceil(math.log10(top))

    def _across(self, steps: Floats) -> Floats:
        # Step 0 has no logarithm, so it stands at one half.
        return np.log10(np.maximum(steps, 0.5)) if self.display.log_steps else steps

    def _up(self, losses: Floats) -> Floats:
        return np.log10(np.maximum(losses, _FLOOR)) if self.display.log_loss else losses

    def _pixels(self, steps: Floats, losses: Floats) -> Floats:
        return self.area.pixels(self._across(steps), self._up(losses))

    def _keys(self) -> tuple[list[LegendEntry], list[LegendEntry]]:
        shown, theme, keys = self.snapshot, self.theme, []
        if len(shown.matrix.held_out):
            keys.append(
                LegendEntry(
                    tr("held out {loss}", loss=_figure(shown.held_out_loss)), "line", theme.held_out
                )
            )
        if shown.matrix.trainable:
            best = _figure(shown.best.loss) if shown.best else "…"
            best = tr("unknown") if shown.best and shown.best.kind == "unknown" else best
            keys.append(
                LegendEntry(
                    tr("best possible {loss}", loss=f"{best:\u2007<6}"), "dashes", theme.muted
                )
            )
        others = run_keys(shown, theme, theme.accent)
        if self._marks:
            others.append(LegendEntry(tr("a change"), "dashes", theme.caution[0]))
        if len(shown.matrix.train) > LARGE:
            others.append(LegendEntry(tr("loss at checkpoints only")))
        return keys, others

    def draw(self, ink: Ink) -> None:
        shown, scene, area, theme = self.snapshot, self.snapshot.scene, self.area, self.theme
        self._draw_header(ink)
        self.draw_grid(ink)
        self.draw_legend(ink, self._legend)
        if math.isnan(shown.loss) and not scene.run.last:
            return
        self._draw_alpha(ink)
        margin = self.look.px(3)
        ink.painter.setClipRect(area.rect.adjusted(-margin, -margin, margin, margin))
        marks = np.unique(area.across(self._across(np.array(self._marks, float))).round())
        ends = np.broadcast_arrays(marks, area.top, marks, area.rect.bottom())
        ink.segments(
            np.stack(ends, axis=1), tinted(theme.caution[0], 0.7), 1, dashed=len(marks) < 30
        )
        for pin, colour in zip(scene.pins, theme.pins, strict=False):
            self._draw_curve(ink, self._curves(pin)[0], colour, 1.7)
        training, held = self._curves(scene.run)
        self._draw_curve(ink, held, theme.held_out, 1.7)
        self._draw_curve(ink, training, theme.accent, 2.3, fade_after=scene.step)
        self._draw_best(ink)
        ink.painter.setClipping(False)
        x, y = self._pixels(np.array([scene.step], float), np.array([shown.loss]))[0]
        ink.line(QPointF(x, area.top), QPointF(x, self.x_axis.geometry().top()), theme.muted, 1)
        if not math.isnan(y):
            ink.dot(QPointF(x, y), 4, theme.accent)

    def _draw_header(self, ink: Ink) -> None:
        look, rect = self.look, self.header
        ink.text(rect, tr("Loss"), LEFT, bold=True)
        if not math.isnan(self.snapshot.loss):
            room = rect.adjusted(look.width(tr("Loss"), bold=True) + look.px(8), 0, 0, 0)
            ink.text(room, _figure(self.snapshot.loss), LEFT, scale=self._scale, bold=True)
        corner = QPointF(rect.left() + self._figure_width(), rect.center().y() - look.line / 2)
        ink.legend([self._beside], corner, rect.right() - corner.x())

    def _draw_curve(
        self, ink: Ink, curve: "_Curve", colour: str, width: float, fade_after: float = math.inf
    ) -> None:
        steps, values = curve.steps, curve.values
        if curve.is_thinned:
            ranges = np.hstack(
                [self._pixels(curve.steps, ends) for ends in (curve.low, curve.high)]
            )
            tall = np.abs(ranges[:, 1] - ranges[:, 3]) > self.look.stroke(width)
            ink.bars(ranges[tall], tinted(colour, 0.35), self.area.width / len(curve.steps))
        pixels, cut = self._pixels(steps, values), int(np.searchsorted(steps, fade_after, "right"))
        ink.curve(pixels[max(cut - 1, 0) :], self.theme.faded, width)
        ink.curve(pixels[:cut], colour, width)

    def _draw_best(self, ink: Ink) -> None:
        if (best := self.snapshot.best) and best.kind != "unknown":
            y, rect = self._pixels(np.zeros(1), np.array([best.loss]))[0, 1], self.area.rect
            ends = QPointF(rect.left(), y), QPointF(rect.right(), y)
            ink.line(*ends, self.theme.muted, 1.2, dashed=True)

    def _draw_alpha(self, ink: Ink) -> None:
        area, look, run = self.area, self.look, self.snapshot.scene.run
        top = area.rect.bottom() + look.px(7)
        ink.text(QRectF(0, top, area.left - look.px(5), look.line), "α", RIGHT, self.theme.muted)
        if run.last:
            steps = np.unique(
                np.geomspace(1, run.last, 300)
                if self.x_axis.powers
                else np.linspace(1, run.last, 300)
            ).round()
            alphas = run.alphas[steps.astype(np.intp)]
            stairs = np.flatnonzero(np.diff(alphas, prepend=-1))
            edges = np.append(steps[stairs] - 1, run.last).repeat(2)[1:-1]
            strip = PlotArea(
                (*area.bounds[:2], 0, alphas.max() or 1),
                area.left,
                top,
                area.width,
                look.line - look.px(3),
            )
            ink.curve(
                strip.pixels(self._across(edges), alphas[stairs].repeat(2)), self.theme.accent, 1.5
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            x = self.area.value(event.position())[0]
            self.intents.seek(round(10 ** min(x, 7) if self.x_axis.powers else x))

    mouseMoveEvent = mousePressEvent


class _Curve:
    """A column of a run, thinned to what a chart can show."""

    def __init__(self, values: Floats, log_steps: bool) -> None:
        known = np.flatnonzero(~np.isnan(values))  # of a large table, only the checkpoints
        known = known if len(known) else np.zeros(1, np.intp)
        last = int(known[-1])
        stride = 1 << max(math.ceil(math.log2((last + 1) / _SEGMENTS)), 0)
        starts = np.append(np.arange(0, last, stride), last)
        if log_steps and stride > 1:
            starts = np.union1d(np.geomspace(1, last, _SEGMENTS).astype(np.intp), [0, last])
        starts = np.unique(known[np.searchsorted(known, starts)])
        self.is_thinned = stride > 1
        self.steps, self.values = starts.astype(float), values[starts]
        self.low = self.high = self.values
        if not np.isnan(self.values).all():
            self.low, self.high = np.fmin.reduceat(values, starts), np.fmax.reduceat(values, starts)


@lru_cache(maxsize=6)
def _curves(run: Run, log_steps: bool) -> tuple[_Curve, _Curve]:
    return _Curve(run.losses, log_steps), _Curve(run.held_out_losses, log_steps)


def _figure(loss: float) -> str:
    """Never much wider than 0.0000."""
    return fixed(loss, 4) if loss < 10 else significant(loss, 3 if loss < 1e6 else 1)
