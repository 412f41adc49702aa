"""Loss contours over two weights, and the run's path across them."""

import math
from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QMouseEvent, QPainter

from lrviz.core.features import Model
from lrviz.core.framing import Bounds
from lrviz.core.kinds import Floats, Progress
from lrviz.core.landscape import SAMPLE, Terrain
from lrviz.core.notation import weight_names
from lrviz.core.numbers import significant
from lrviz.core.run import Run
from lrviz.core.snapshot import Snapshot
from lrviz.core.text import tr, tr_later
from lrviz.gui.controls.buttons import Chooser
from lrviz.gui.drawing.frame import Frame
from lrviz.gui.drawing.ink import LEFT, Ink, Key, blend, tinted
from lrviz.gui.drawing.isolines import isolines
from lrviz.gui.drawing.plot import Plot, run_keys
from lrviz.gui.intents import Context, Gesture
from lrviz.gui.jobs import Latest

_PATH_STEPS = 150  # enough to reach a million
_CONTOURS = 11


@dataclass(frozen=True, eq=False)
class Surface:
    losses: Floats
    bounds: Bounds
    held: Floats


class Landscape(Plot):
    title = tr_later("Landscape")
    help = tr_later("The loss over two of the weights. Click to set them.")

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context, snapshot)
        self.setObjectName("landscape")
        self.surface: Surface | None = None
        self._latest = Latest(self, context.jobs, 100, self.refresh)
        self._terrain: Terrain | None = None
        self._problem: object = None
        self._bounds: Bounds = (-1, 1, -1, 1)
        self._held = np.empty(0)
        self._way = np.empty((0, 2))  # of this run, up to the cursor
        self._picture: tuple[object, QImage] | None = None
        self._legend: list[list[Key]] = []
        self._gesture: Gesture | None = None
        self._choosers = [
            Chooser(tip, partial(self._choose, place), "quiet")
            for place, tip in enumerate(
                [tr("The weight along the bottom."), tr("The weight up the side.")]
            )
        ]
        if not self.look.presenting:
            self.add_to_corner(*self._choosers)

    @property
    def axes(self) -> tuple[int, int]:
        axes = self.snapshot.scene.staging.axes
        return axes if max(axes) < len(self.snapshot.model.weights) else (0, 1)

    def _choose(self, place: int, weight: int) -> None:
        axes = list(self.axes)
        if axes[1 - place] == weight:
            axes[1 - place] = axes[place]
        axes[place] = weight
        self.intents.stage(axes=tuple(axes))

    def _best(self) -> Floats | None:
        best = self.snapshot.best
        return best.model.weights_in(self.snapshot.model.basis) if best and best.model else None

    def _pins(self) -> list[tuple[Run, str, str]]:
        shown = self.snapshot
        pins = zip(shown.scene.pins, shown.run_labels[1:], self.theme.pins, strict=False)
        return [pin for pin in pins if pin[0].legs[0].settings.degree == shown.model.basis.degree]

    def prepare(self) -> None:
        shown, names = self.snapshot, weight_names(self.snapshot.model)
        for chooser, weight, arrow in zip(self._choosers, self.axes, "→↑", strict=True):
            chooser.offer(dict(enumerate(names)), weight, f"{arrow} {names[weight]}")
        if not shown.design.trainable:
            self.surface, self._problem, self._legend = None, None, []
            self.arrange((-1, 1, -1, 1))
            return
        best, l2 = self._best(), shown.scene.leg.settings.l2
        problem = (
            shown.design.basis,
            shown.scene.dataset,
            l2,
            self.axes,
            shown.best,
            shown.scene.pins,
        )
        is_new = problem != self._problem
        if is_new:
            self._problem, self._terrain = problem, Terrain.of(shown.design.train, l2)
        self._way = self._path(shown.scene.run, shown.scene.step)
        self._way[-1] = shown.model.weights[list(self.axes)]
        has_left = not self.frame.holds(self.frame.pixels(*self._way.T)).all()
        if is_new or (has_left and not self._gesture):
            self._bounds = self._surroundings(best)
        if best is not None or is_new or has_left or not shown.playing:
            self._held = (shown.model.weights if best is None else best).copy()
            self._held[list(self.axes)] = 0
        self._legend = self.legend_rows(self._keys())
        self.arrange(self._bounds, equal=True, below=(len(self._legend) + 1) * self.look.line)
        assert self._terrain
        work = partial(_survey, self._terrain, self._held, self.axes, self.frame.bounds)
        self._latest.want((problem, self._held.tobytes(), self.frame.bounds), work)
        # While the next one is computed, the last surface is near enough to keep on screen.
        surface = self._latest.result
        self.surface = surface if surface and len(surface.held) == len(self._held) else None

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

    def _keys(self) -> list[Key]:
        shown, theme = self.snapshot, self.theme
        keys = run_keys(shown, theme, theme.accent)
        keys += [
            Key(tr("downhill: batch"), "line", theme.held),
            Key(tr("all points"), "line", theme.text),
        ]
        minimum = {
            "found": tr("+ minimum"),
            "separable": tr("no minimum: separable"),
            "partly-separable": tr("no minimum: partly separable"),
            "unknown": tr("minimum unknown"),
        }
        keys.append(Key(minimum[shown.best.kind if shown.best else "found"]))
        if len(shown.design.train) > SAMPLE:
            keys.append(Key(tr("a sample of {count:,}", count=SAMPLE)))
        return keys

    def _slice_note(self) -> str:
        names = weight_names(self.snapshot.model)
        others = [j for j in range(len(names)) if j not in self.axes]
        if len(others) == 1:
            return tr(
                "slice at {name} = {value}",
                name=names[others[0]],
                value=significant(self._held[others[0]]),
            )
        if not others:
            return ""
        return (
            tr("others held at the best fit")
            if self._best() is not None
            else tr("others held as they are")
        )

    def draw(self, ink: Ink) -> None:
        shown, frame, theme = self.snapshot, self.frame, self.theme
        if self._problem is None:
            ink.hint(frame.rect, tr("The landscape needs both red and green points."))
            return
        across, up = (weight_names(shown.model)[j] for j in self.axes)
        unit = "{}" if shown.model.basis.is_plain else tr("{name}, scaled", name="{}")
        ink.text(
            self.header, "  ·  ".join(filter(None, [up, self._slice_note()])), LEFT, theme.muted
        )
        self.draw_x_name(ink, unit.format(across))
        self.draw_legend(ink, self._legend)
        ink.painter.setClipRect(frame.rect)
        if self.surface:
            self._draw_surface(ink, self.surface)
        for pin, _, colour in self._pins():
            path = frame.pixels(*self._path(pin, shown.step_of(pin)).T)
            ink.curve(path, colour, 1.5)
            ink.dot(QPointF(*path[-1]), 3, colour, colour)
        if not shown.scene.at_last:
            whole = self._path(shown.scene.run, shown.scene.run.last)
            ink.curve(frame.pixels(*whole.T), tinted(theme.accent, 0.3), 1)
        ink.curve(frame.pixels(*self._way.T), theme.accent, 2)
        if (best := self._best()) is not None:
            at, arm = self._pixel(best), self.look.px(6)
            for offset in (QPointF(arm, 0), QPointF(0, arm)):
                ink.line(at - offset, at + offset, theme.text, 2)
        self._draw_gradients(ink)
        ink.dot(self._pixel(shown.model.weights), 4.5, theme.accent)

    def _pixel(self, weights: Floats) -> QPointF:
        return self.frame.point(*weights[list(self.axes)])

    def _path(self, run: Run, last: int) -> Floats:
        """Every early step, and ever fewer of the later ones, which hardly move."""
        steps = np.unique((1.08 ** np.arange(_PATH_STEPS) * 12 - 12).round().clip(0, last))
        steps = np.union1d(steps, np.arange(max(last - 8, 0), last + 1)).astype(np.intp)
        weights = np.nan_to_num(run.path(steps, self.snapshot.model.basis))
        return weights[:, self.axes]

    def _draw_gradients(self, ink: Ink) -> None:
        """From where the step began. Both arrows share one scale, so that they can be compared."""
        taken = self.snapshot.taken
        if not taken or not self.snapshot.is_recorded or not self._terrain:
            return
        slopes = np.array([self._terrain.gradient(taken.before), taken.step.gradient])[:, self.axes]
        longest, start = np.hypot(*slopes.T).max(), self._pixel(taken.before)
        if 0 < longest < math.inf:
            for (x, y), colour in zip(
                slopes / longest, (self.theme.text, self.theme.held), strict=True
            ):
                ink.arrow(start, start + QPointF(-x, y) * self.look.px(44), colour, 2)

    def _draw_surface(self, ink: Ink, surface: Surface) -> None:
        ratio = ink.painter.deviceTransform().m11()
        if not self._picture or self._picture[0] != (surface, self.frame, ratio):
            self._picture = (surface, self.frame, ratio), self._contours(surface, ratio)
        ink.painter.drawImage(self.frame.rect.topLeft(), self._picture[1])

    def _contours(self, surface: Surface, ratio: float) -> QImage:
        left, right, bottom, top = surface.bounds
        a, b = (
            self.frame.point(*at) - self.frame.rect.topLeft()
            for at in ((left, top), (right, bottom))
        )
        area = Frame(surface.bounds, a.x(), a.y(), b.x() - a.x(), b.y() - a.y())
        losses = np.nan_to_num(surface.losses, nan=1e300).clip(0, 1e300)
        # The cube root spreads the contours over the floor of the valley too.
        height = np.cbrt((losses - losses.min()) / (np.ptp(losses) or 1))
        rgb = blend(self.theme.card, self.theme.faded, 0.75 * height[::-1].ravel()).astype(np.uint8)
        rows, columns = losses.shape
        shading = QImage(rgb.data, columns, rows, 3 * columns, QImage.Format.Format_RGB888)
        image = QImage((self.frame.rect.size() * ratio).toSize(), QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(ratio)
        image.fill(self.theme.card)
        with QPainter(image) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.drawImage(
                area.rect, shading, shading.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5)
            )
            for level in np.linspace(0, 1, _CONTOURS + 2)[2:-1]:
                for path in isolines(height**3, level**3, area):
                    Ink(painter, self.look).curve(path, self.theme.faded, 1)
        return image

    def mousePressEvent(self, event: QMouseEvent) -> None:
        inside = self._problem is not None and self.frame.rect.contains(event.position())
        if event.button() == Qt.MouseButton.LeftButton and inside:
            self._gesture = Gesture()
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._gesture and self._problem is not None:
            weights = self._held.copy()
            weights[list(self.axes)] = self.frame.value(event.position())
            self.intents.set_model(Model(self.snapshot.model.basis, weights), self._gesture)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._gesture = None


def _survey(
    terrain: Terrain, held: Floats, axes: tuple[int, int], bounds: Bounds, progress: Progress
) -> Surface:
    return Surface(terrain.surface(held, axes, bounds, progress), bounds, held)
