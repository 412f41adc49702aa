"""Loss contours over two weights, and the run's path across them."""

import math
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QMouseEvent, QPainter

from lrviz.analysis.landscape import SAMPLE, LossSurface
from lrviz.base.i18n import tr, tr_later
from lrviz.base.numbers import significant
from lrviz.base.typing import Floats, Progress
from lrviz.data.bounds import Bounds
from lrviz.data.model import Model
from lrviz.data.term_names import column_names, weight_names
from lrviz.gui.controls.buttons import Chooser, with_axis
from lrviz.gui.drawing.ink import LEFT, PIN_DASHES, Ink, LegendEntry, Stroke, blend, tinted
from lrviz.gui.drawing.isolines import draw_contours
from lrviz.gui.drawing.plot import Plot
from lrviz.gui.drawing.plot_area import PlotArea
from lrviz.gui.session.intents import Context, Gesture
from lrviz.gui.workers.jobs import LatestResult
from lrviz.state.snapshot import Snapshot
from lrviz.training.run import Run

_PATH_STEPS = 150  # each about 8% later than the last, so they reach step 1,000,000


@dataclass(frozen=True, eq=False)
class Surface:
    losses: Floats
    bounds: Bounds
    fixed: Floats


class Landscape(Plot):
    title = tr_later("Landscape")
    help = tr_later("The loss over two of the weights. Click to set them.")
    rest_ms = 55

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context, snapshot)
        self.surface: Surface | None = None
        self._latest = LatestResult[Surface](self, context.jobs, 100, self.refresh)
        self._losses: LossSurface | None = None
        self._problem: object = None
        self._bounds: Bounds = (-1, 1, -1, 1)
        self._fixed = np.empty(0)
        self._way = np.empty((0, 2))  # of this run, up to the cursor
        self._picture: tuple[object, QImage] | None = None
        self._legend: list[list[LegendEntry]] = []
        self._gesture: Gesture | None = None
        self._choosers = [
            Chooser(tip, partial(self._choose, place))
            for place, tip in enumerate(
                [tr("The weight along the bottom."), tr("The weight up the side.")]
            )
        ]
        self.add_options(*self._choosers)

    @property
    def axes(self) -> tuple[int, int]:
        axes = self.display.landscape_axes
        return axes if max(axes) < len(self.snapshot.model.weights) else (0, 1)

    def _choose(self, place: int, weight: int) -> None:
        self.intents.set_display(
            replace(self.display, landscape_axes=with_axis(self.axes, place, weight))
        )

    def summary(self) -> str:
        names, weights = self._weight_names(), self.snapshot.model.weights
        return ", ".join(f"{self._unit(names[j])} = {significant(weights[j])}" for j in self.axes)

    def _weight_names(self) -> list[str]:
        model, names = self.snapshot.model, weight_names(self.snapshot.model)
        if model.basis.features <= 2 or model.basis.degree > 1:
            return names
        return [*(f"w[{name}]" for name in column_names(self.snapshot.scene.dataset.names)), "b"]

    def _best(self) -> Floats | None:
        best = self.snapshot.best
        return best.model.weights_in(self.snapshot.model.basis) if best and best.model else None

    def _pins(self) -> list[tuple[Run, str, Stroke]]:
        shown = self.snapshot
        strokes = (
            Stroke(colour, 1.7, dashes)
            for colour, dashes in zip(self.theme.pins, PIN_DASHES, strict=True)
        )
        pins = zip(shown.scene.pins, shown.run_labels[1:], strokes, strict=False)
        return [pin for pin in pins if pin[0].legs[0].settings.degree == shown.model.basis.degree]

    def prepare(self) -> None:
        shown, names = self.snapshot, self._weight_names()
        for chooser, weight, arrow in zip(self._choosers, self.axes, "→↑", strict=True):
            chooser.offer({j: f"{arrow} {name}" for j, name in enumerate(names)}, weight)
        if not shown.matrix.trainable:
            self.surface, self._problem, self._legend = None, None, []
            self.arrange((-1, 1, -1, 1))
            return
        best, l2 = self._best(), shown.scene.leg.settings.l2
        problem = (
            shown.matrix.basis,
            shown.scene.dataset,
            l2,
            self.axes,
            shown.best,
            shown.scene.pins,
        )
        is_new = problem != self._problem
        if is_new:
            self._problem, self._losses = problem, LossSurface.of(shown.matrix.train, l2)
        self._way = self._path(shown.scene.run, shown.scene.step)
        self._way[-1] = shown.model.weights[list(self.axes)]
        has_left = not self.area.holds(self.area.pixels(*self._way.T)).all()
        if is_new or (has_left and not self._gesture):
            self._bounds = self._surroundings(best)
        if best is not None or is_new or has_left or not shown.playing:
            self._fixed = (shown.model.weights if best is None else best).copy()
            self._fixed[list(self.axes)] = 0
        self._legend = self.legend_rows(
            self._legend_entries(), beside=self._unit(names[self.axes[0]])
        )
        self.arrange(self._bounds, equal=True, below=len(self._legend) * self.look.line)
        assert self._losses
        work = partial(_survey, self._losses, self._fixed, self.axes, self.area.bounds)
        self._latest.want((problem, self._fixed.tobytes(), self.area.bounds), work)
        # While the next one is computed, the last surface is near enough to keep on screen.
        surface = self._latest.result
        self.surface = surface if surface and len(surface.fixed) == len(self._fixed) else None

    def _surroundings(self, best: Floats | None) -> Bounds:
        """Zero, the starts, the minimum and the path, unless the run has flown far away."""
        shown, axes = self.snapshot, list(self.axes)
        basis, runs = shown.model.basis, [shown.scene.run, *(pin for pin, _, _ in self._pins())]
        places = [np.zeros(2), *(run.model_at(0).weights_in(basis)[axes] for run in runs)]
        places += [] if best is None else [best[axes]]
        known = np.nan_to_num(places).clip(-1e100, 1e100)
        limit = max(np.abs(known).max(), 1) * (1e3 if best is None else 8)
        near = 1.5 * np.abs(known).max()  # a wild pinned run must not shrink this one to a dot
        pinned = [self._path(pin, pin.last).clip(-near, near) for pin in runs[1:]]
        known = np.vstack([known, (1.1 * self._way).clip(-limit, limit), *pinned])
        low, high = known.min(axis=0), known.max(axis=0)
        margin = 0.25 * (high - low).max() or 2
        return low[0] - margin, high[0] + margin, low[1] - margin, high[1] + margin

    def _legend_entries(self) -> list[LegendEntry]:
        shown, theme = self.snapshot, self.theme
        entries = [LegendEntry(label, "line", s.colour, s.dashes) for _, label, s in self._pins()]
        entries += [LegendEntry(own, "line", theme.accent) for own in shown.run_labels[:1] if own]
        if "batch" in self.display.layers:
            entries.append(LegendEntry(tr("downhill: batch"), "line", theme.held_out))
            entries.append(LegendEntry(tr("all points"), "line", theme.text))
        minimum = {
            "found": tr("+ minimum"),
            "separable": tr("no minimum: separable"),
            "partly-separable": tr("no minimum: partly separable"),
            "unknown": tr("minimum unknown"),
        }
        entries.append(LegendEntry(minimum[shown.best.kind if shown.best else "found"]))
        if len(shown.matrix.train) > SAMPLE:
            entries.append(LegendEntry(tr("a sample of {count:,}", count=SAMPLE)))
        return entries

    def _unit(self, name: str) -> str:
        return name if self.snapshot.model.basis.is_plain else tr("scaled {name}", name=name)

    def _slice_note(self) -> str:
        names = self._weight_names()
        others = [j for j in range(len(names)) if j not in self.axes]
        if len(others) == 1:
            name, value = self._unit(names[others[0]]), significant(self._fixed[others[0]])
            return tr("{name} held at {value}", name=name, value=value)
        if self._best() is None:
            return tr("others fixed as they are") if others else ""
        return tr("others fixed at the best fit") if others else ""

    def draw(self, ink: Ink) -> None:
        shown, area, theme = self.snapshot, self.area, self.theme
        if self._problem is None:
            ink.hint(area.rect, tr("The landscape needs both red and green points."))
            return
        across, up = (self._weight_names()[j] for j in self.axes)
        ink.text(
            self.header,
            "  ·  ".join(filter(None, [self._unit(up), self._slice_note()])),
            LEFT,
            theme.muted,
        )
        self.draw_legend(ink, self._legend, beside=self._unit(across))
        ink.painter.setClipRect(area.rect)
        if self.surface:
            self._draw_surface(ink, self.surface)
        for pin, _, stroke in self._pins():
            path = area.pixels(*self._path(pin, shown.step_of(pin)).T)
            ink.curve(path, *stroke)
            ink.dot(QPointF(*path[-1]), 3, stroke.colour, stroke.colour)
        if not (shown.scene.at_last or self.hides_the_future):
            whole = self._path(shown.scene.run, shown.scene.run.last)
            ink.curve(area.pixels(*whole.T), tinted(theme.accent, 0.3), 1)
        ink.curve(area.pixels(*self._way.T), theme.accent, 2)
        if (best := self._best()) is not None:
            at, arm = self._pixel(best), self.look.px(6)
            for offset in (QPointF(arm, 0), QPointF(0, arm)):
                ink.line(at - offset, at + offset, theme.text, 2)
        if "batch" in self.display.layers and not shown.scene.finished:
            self._draw_gradients(ink)
        ink.dot(self._pixel(shown.model.weights), 4.5, theme.accent)

    def _pixel(self, weights: Floats) -> QPointF:
        return self.area.point(*weights[list(self.axes)])

    def _path(self, run: Run, last: int) -> Floats:
        """Every early step, and ever fewer of the later ones, which hardly move."""
        steps = np.unique((1.08 ** np.arange(_PATH_STEPS) * 12 - 12).round().clip(0, last))
        steps = np.union1d(steps, np.r_[: min(last, 80), max(last - 8, 0) : last + 1]).astype(
            np.intp
        )
        weights = np.nan_to_num(run.path(steps, self.snapshot.model.basis))
        return weights[:, self.axes]

    def _draw_gradients(self, ink: Ink) -> None:
        """From where the step began. Both arrows share one scale, so that they can be compared."""
        taken = self.snapshot.step_detail
        if not taken or not self.snapshot.scene.is_recorded or not self._losses:
            return
        slopes = np.array([self._losses.gradient(taken.before), taken.step.gradient])[:, self.axes]
        longest, start = np.hypot(*slopes.T).max(), self._pixel(taken.before)
        if 0 < longest < math.inf:
            for (x, y), colour in zip(
                slopes / longest, (self.theme.text, self.theme.held_out), strict=True
            ):
                ink.arrow(
                    start,
                    start + QPointF(-x, y) * min(self.look.px(80), self.area.height / 3),
                    colour,
                    2,
                )

    def _draw_surface(self, ink: Ink, surface: Surface) -> None:
        ratio = ink.ratio
        if not self._picture or self._picture[0] != (surface, self.area, ratio):
            self._picture = (surface, self.area, ratio), self._contours(surface, ratio)
        ink.painter.drawImage(self.area.rect.topLeft(), self._picture[1])

    def _contours(self, surface: Surface, ratio: float) -> QImage:
        left, right, bottom, top = surface.bounds
        a, b = (
            self.area.point(*at) - self.area.rect.topLeft() for at in ((left, top), (right, bottom))
        )
        area = PlotArea(surface.bounds, a.x(), a.y(), b.x() - a.x(), b.y() - a.y())
        losses = np.nan_to_num(surface.losses, nan=1e300).clip(0, 1e300)
        # The cube root spreads the contours over the floor of the valley too.
        height = np.cbrt((losses - losses.min()) / (np.ptp(losses) or 1))
        rgb = blend(self.theme.card, self.theme.faded, 0.75 * height[::-1].ravel()).astype(np.uint8)
        rows, columns = losses.shape
        shading = QImage(rgb.data, columns, rows, 3 * columns, QImage.Format.Format_RGB888)
        image = QImage((self.area.rect.size() * ratio).toSize(), QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(ratio)
        image.fill(self.theme.card)
        with QPainter(image) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.drawImage(
                area.rect, shading, shading.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5)
            )
            draw_contours(
                Ink(painter, self.look), losses, area, QRectF(QPointF(), self.area.rect.size())
            )
        return image

    def mousePressEvent(self, event: QMouseEvent) -> None:
        inside = self._problem is not None and self.area.rect.contains(event.position())
        if event.button() == Qt.MouseButton.LeftButton and inside:
            self._gesture = Gesture()
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._gesture and self._problem is not None:
            weights = self._fixed.copy()
            weights[list(self.axes)] = self.area.value(event.position())
            self.intents.set_model(Model(self.snapshot.model.basis, weights), self._gesture)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.let_go()

    def let_go(self) -> None:
        self._gesture = None


def _survey(
    losses: LossSurface, fixed: Floats, axes: tuple[int, int], bounds: Bounds, progress: Progress
) -> Surface:
    return Surface(losses.surface(fixed, axes, bounds, progress), bounds, fixed)
