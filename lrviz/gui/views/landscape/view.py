"""Loss contours over two weights, and the run's path across them."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QMouseEvent

from lrviz.analysis.landscape import SAMPLE, LossSurface
from lrviz.base.i18n import tr, tr_later
from lrviz.base.numbers import significant
from lrviz.base.typing import Floats
from lrviz.data.bounds import Bounds
from lrviz.data.model import Model
from lrviz.data.term_names import column_names
from lrviz.gui.controls.buttons import Chooser, with_axis
from lrviz.gui.drawing.colours import tinted
from lrviz.gui.drawing.ink import LEFT, Ink
from lrviz.gui.drawing.legend import LegendEntry, Rows, line_entry
from lrviz.gui.drawing.plot import Plot
from lrviz.gui.drawing.strokes import Stroke, pin_stroke
from lrviz.gui.session.intents import Context, Gesture
from lrviz.gui.views.landscape.surface import Surface, picture_of, survey
from lrviz.gui.workers.jobs import LatestResult
from lrviz.marks.arrows import downhill_arrows
from lrviz.marks.landscape import Axes, surroundings, weights_path
from lrviz.state.snapshot import Snapshot
from lrviz.training.run import Run


class _Pin(NamedTuple):
    run: Run
    label: str
    stroke: Stroke


class Landscape(Plot):
    title = tr_later("Landscape")
    help = tr_later(
        "A map of how wrong the model is for any values of two weights. Click to set them."
    )

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context, snapshot)
        self.surface: Surface | None = None
        self._latest = LatestResult[Surface](self, context.jobs, 100, self.refresh)
        self._losses: LossSurface | None = None  # None without both classes
        self._problem: object = None  # all that the losses and the bounds depend on
        self._bounds: Bounds = (-1, 1, -1, 1)
        self._fixed = np.empty(0)  # all the weights, with 0 for the two on the axes
        self._path = np.empty((0, 2))  # of this run, up to the cursor
        self._picture = QImage()
        self._picture_key: object = None
        self._legend: Rows = []
        self._gesture: Gesture | None = None
        self._choosers = [
            Chooser(tr("The weight along the bottom."), partial(self._choose_weight, 0)),
            Chooser(tr("The weight up the side."), partial(self._choose_weight, 1)),
        ]
        self.add_options(*self._choosers)

    @property
    def axes(self) -> Axes:
        axes = self.display.landscape_axes
        return axes if max(axes) < len(self.snapshot.model.weights) else (0, 1)

    def _choose_weight(self, axis: int, weight: int) -> None:
        axes = with_axis(self.axes, axis, weight)
        self.intents.set_display(replace(self.display, landscape_axes=axes))

    def summary(self) -> str:
        weights = self.snapshot.model.weights
        return ", ".join(f"{self._label_of(j)} = {significant(weights[j])}" for j in self.axes)

    def _weight_names(self) -> list[str]:
        model = self.snapshot.model
        notation = self.snapshot.notation
        if model.basis.features <= 2 or model.basis.degree > 1:
            return notation.weight_names(len(model.weights) - 1)
        columns = column_names(self.snapshot.scene.dataset.names)
        return [notation.weight_of(name) for name in columns] + [notation.bias]

    def _label_of(self, weight: int) -> str:
        name = self._weight_names()[weight]
        return name if self.snapshot.model.basis.is_plain else tr("scaled {name}", name=name)

    def _best_weights(self) -> Floats | None:
        best = self.snapshot.best
        if best is None or best.model is None:
            return None
        return best.model.weights_in(self.snapshot.model.basis)

    def _pins(self) -> list[_Pin]:
        """Those that have the same weights as this run."""
        snapshot = self.snapshot
        return [
            _Pin(run, snapshot.run_labels[1 + number], pin_stroke(number, self.theme, 1.7))
            for number, run in enumerate(snapshot.scene.pins)
            if run.legs[0].settings.degree == snapshot.model.basis.degree
        ]

    def _place_of(self, weights: Floats) -> Floats:
        return weights[list(self.axes)]

    def _path_of(self, run: Run, last: int) -> Floats:
        return weights_path(run, last, self.snapshot.model.basis, self.axes)

    def prepare(self) -> None:
        snapshot = self.snapshot
        scene = snapshot.scene
        names = self._weight_names()
        places = snapshot.notation.places(len(names))
        for chooser, weight, arrow in zip(self._choosers, self.axes, "→↑", strict=True):
            chooser.offer({j: f"{arrow} {names[j]}" for j in places}, weight)
        if not snapshot.matrix.trainable:
            self.surface = None
            self._losses = None
            self._problem = None
            self._legend = []
            self.arrange((-1, 1, -1, 1))
            return

        l2 = scene.leg.settings.l2
        problem = (snapshot.matrix.basis, scene.dataset, l2, self.axes, snapshot.best, scene.pins)
        is_new = problem != self._problem
        if is_new or self._losses is None:
            self._problem = problem
            self._losses = LossSurface.of(snapshot.matrix.train, l2)
        self._follow_the_run(is_new)
        self._legend = self.legend_rows(self._legend_entries(), beside=self._label_of(self.axes[0]))
        self.arrange(self._bounds, equal=True, below=len(self._legend) * self.look.line)

        work = partial(survey, self._losses, self._fixed, self.axes, self.area.bounds)
        self._latest.want((problem, self._fixed.tobytes(), self.area.bounds), work)
        # While the next one is computed, the last surface is near enough to keep on screen.
        surface = self._latest.result
        is_of_this_model = surface is not None and len(surface.fixed) == len(self._fixed)
        self.surface = surface if is_of_this_model else None

    def _follow_the_run(self, is_new: bool) -> None:
        """Bring the path up to date. The bounds and the fixed weights move only when they must."""
        snapshot = self.snapshot
        best = self._best_weights()
        self._path = self._path_of(snapshot.scene.run, snapshot.scene.step)
        self._path[-1] = self._place_of(snapshot.model.weights)
        has_left = not self.area.holds(self.area.pixels(self._path)).all()
        is_dragged = self._gesture is not None
        if is_new or (has_left and not is_dragged):
            pinned = [self._path_of(pin.run, pin.run.last) for pin in self._pins()]
            minimum = None if best is None else self._place_of(best)
            self._bounds = surroundings(self._path, pinned, minimum)
        if best is not None or is_new or has_left or not snapshot.playing:
            self._fixed = np.array(snapshot.model.weights if best is None else best)
            self._fixed[list(self.axes)] = 0

    @property
    def _has_arrows(self) -> bool:
        scene = self.snapshot.scene
        is_in_mid_run = scene.step > 0 and scene.is_recorded and not scene.finished
        return is_in_mid_run and "batch" in self.display.layers and not scene.run.is_imported

    def _legend_entries(self) -> list[LegendEntry]:
        snapshot = self.snapshot
        theme = self.theme
        entries = [line_entry(pin.label, pin.stroke) for pin in self._pins()]
        own_label = snapshot.run_labels[0]
        if own_label:
            entries.append(LegendEntry(own_label, "line", theme.accent))
        if snapshot.has_batches:
            colours = {tr("downhill: batch"): theme.held_out, tr("all points"): theme.text}
        else:
            colours = {tr("steepest way down"): theme.text}
        if "batch" in self.display.layers:
            for text, colour in colours.items():
                entries.append(LegendEntry(text, "line", colour, is_drawn=self._has_arrows))
        separable = tr("no minimum: linearly separable")
        if snapshot.model.basis.degree > 1:
            separable = tr("no minimum: separable")
        remarks = {
            "found": tr("+ minimum"),
            "separable": separable,
            "partly-separable": tr("no minimum: partly separable"),
            "unknown": tr("minimum unknown"),
        }
        remark = remarks[snapshot.best.kind if snapshot.best else "found"]
        entries.append(LegendEntry(remark, is_drawn=snapshot.best is not None))
        if len(snapshot.matrix.train) > SAMPLE:
            entries.append(LegendEntry(tr("a sample of {count:,}", count=SAMPLE)))
        return entries

    def _heading(self) -> str:
        """The weight up the side, and where the others are held."""
        y_name = self._label_of(self.axes[1])
        others = [j for j in range(len(self._fixed)) if j not in self.axes]
        if not others:
            return y_name
        if len(others) == 1:
            value = significant(self._fixed[others[0]])
            note = tr("{name} held at {value}", name=self._label_of(others[0]), value=value)
        elif self._best_weights() is None:
            note = tr("others fixed as they are")
        else:
            note = tr("others fixed at the best fit")
        return f"{y_name}  ·  {note}"

    def draw(self, ink: Ink) -> None:
        if self._losses is None:
            ink.hint(self.area.rect, tr("The landscape needs both red and green points."))
            return
        ink.text(self.header, self._heading(), LEFT, self.theme.muted)
        self.draw_legend(ink, self._legend, beside=self._label_of(self.axes[0]))
        ink.painter.setClipRect(self.area.rect)
        if self.surface:
            self._draw_surface(ink, self.surface)
        self._draw_paths(ink)
        self._draw_minimum(ink)
        if self._has_arrows:
            self._draw_downhill_arrows(ink, self._losses)
        ink.dot(self.area.point(*self._path[-1]), 4.5, self.theme.accent)

    def _draw_surface(self, ink: Ink, surface: Surface) -> None:
        key = (surface, self.area, ink.ratio)
        if key != self._picture_key:
            self._picture = picture_of(surface, self.area, self.look, ink.ratio)
            self._picture_key = key
        ink.painter.drawImage(self.area.rect.topLeft(), self._picture)

    def _draw_paths(self, ink: Ink) -> None:
        scene = self.snapshot.scene
        area = self.area
        for run, _, stroke in self._pins():
            pixels = area.pixels(self._path_of(run, self.snapshot.step_of(run)))
            ink.curve(pixels, *stroke)
            ink.dot(QPointF(*pixels[-1]), 3, stroke.colour, stroke.colour)
        if not (scene.at_last or self.hides_the_future):
            whole = self._path_of(scene.run, scene.run.last)
            ink.curve(area.pixels(whole), tinted(self.theme.accent, 0.3), 1)
        ink.curve(area.pixels(self._path), self.theme.accent, 2)

    def _draw_minimum(self, ink: Ink) -> None:
        best = self._best_weights()
        if best is None:
            return
        at = self.area.point(*self._place_of(best))
        arm = self.look.px(6)
        for offset in (QPointF(arm, 0), QPointF(0, arm)):
            ink.line(at - offset, at + offset, self.theme.text, 2)

    def _draw_downhill_arrows(self, ink: Ink, losses: LossSurface) -> None:
        """From where the step began: by all the points, and by the step's batch if it took one."""
        snapshot = self.snapshot
        scene = snapshot.scene
        area = self.area
        before = scene.run.weights_before(scene.step)
        gradients = np.array([losses.gradient(before)])
        if snapshot.has_batches and snapshot.step_detail:
            gradients = np.vstack([gradients, snapshot.step_detail.step.gradient])
        longest = min(self.look.px(80), area.height / 3) * area.pixel_size[0]
        arrows = downhill_arrows(self._place_of(before), gradients[:, self.axes], longest)
        colours = [self.theme.text, self.theme.held_out]
        for arrow, colour in zip(arrows, colours, strict=False):
            ink.arrow(area.point(*arrow.tail), area.point(*arrow.tip), colour, 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_on_surface = self._losses is not None and self.area.rect.contains(event.position())
        if event.button() == Qt.MouseButton.LeftButton and is_on_surface:
            self._gesture = Gesture()
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._gesture and self._losses is not None:
            weights = self._fixed.copy()
            weights[list(self.axes)] = self.area.value(event.position())
            self.intents.set_model(Model(self.snapshot.model.basis, weights), self._gesture)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.let_go()

    def let_go(self) -> None:
        self._gesture = None
