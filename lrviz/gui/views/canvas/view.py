"""The canvas: the points and the boundary, both of which the pointer changes."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QMouseEvent

from lrviz.base.i18n import tr, tr_later
from lrviz.base.numbers import probability, significant
from lrviz.data.names import Names
from lrviz.data.term_names import column_names
from lrviz.engine.logistic import sigmoid
from lrviz.engine.metrics import called_green
from lrviz.explain.notation import axis_names, equation
from lrviz.gui.controls.buttons import Chooser, with_axis
from lrviz.gui.controls.probe_form import ProbeForm
from lrviz.gui.controls.prompts import open_dialog
from lrviz.gui.drawing.ink import CENTRE, LEFT, PIN_DASHES, RIGHT, Ink, LegendEntry, tinted
from lrviz.gui.drawing.markers import stamp
from lrviz.gui.drawing.plot import Plot, run_entries
from lrviz.gui.session.intents import Context
from lrviz.gui.views.canvas import gestures
from lrviz.gui.views.canvas.layers import LAYERS, Layer, LayerTarget, Level
from lrviz.gui.views.canvas.point_image import PointImage
from lrviz.gui.views.canvas.zooming import Zooming
from lrviz.marks.frame import panned, zoomed
from lrviz.state.scene import Position
from lrviz.state.snapshot import Snapshot

_LABELLED_PROBES = 12
_READABLE_STEPS = 4  # a frame; up to here the equation follows every move of the line


class Canvas(Plot):
    title = tr_later("Canvas")
    help = tr_later(
        "Click to add a point. Drag a point or the line to move it, or the background to pan."
    )
    rest_ms = 105  # of the equation and the legend; the line moves at every frame

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context, snapshot)
        self._context = context
        self._choosers = [
            Chooser(tip, partial(self._choose_axis, place))
            for place, tip in enumerate(
                [tr("The feature along the bottom."), tr("The feature up the side.")]
            )
        ]
        self.add_options(*self._choosers)
        self._names = ["", ""]
        self._legend: list[list[LegendEntry]] = []
        self._point_image: PointImage | None = None
        self._press: gestures.Press | None = None
        self._pointer: QPointF | None = None
        # Mice report up to a thousand moves a second; a stroke follows them once a frame.
        self._follow = QTimer(
            self, singleShot=True, interval=16, timerType=Qt.TimerType.PreciseTimer
        )
        self._has_moved = False
        self._follow.timeout.connect(self._continue_press)
        Zooming(self.viewport()).magnified.connect(self._magnify)

    def summary(self) -> str:
        shown = self.snapshot
        text = tr("{count:,} points", count=len(shown.matrix.points))
        return (
            f"{text}; {self._equation(5)}; {self._tally()}" if shown.model.weights.any() else text
        )

    def _choose_axis(self, place: int, feature: int) -> None:
        scene = self.snapshot.scene
        display = replace(scene.display, canvas_axes=with_axis(scene.plane, place, feature))
        self.intents.set_display(replace(scene, display=display).fitted().display)

    def ask_probe(self, place: int | None, position: Position) -> None:
        open_dialog(ProbeForm(self.window(), self._context, self.snapshot.scene, place, position))

    def follow(self, snapshot: Snapshot) -> bool:
        new, old = snapshot.scene, self.snapshot.scene
        is_racing = new.step - old.step > _READABLE_STEPS
        has_only_stepped = (new.leg, new.display, new.pins) == (old.leg, old.display, old.pins)
        if not (super().follow(snapshot) and is_racing and has_only_stepped):
            return False
        self.snapshot = snapshot
        self.viewport().update(self.area.rect.toRect())
        return True

    def prepare(self) -> None:
        scene, look = self.snapshot.scene, self.look
        names, bounds, plane = axis_names(scene.dataset.names), scene.display.bounds, scene.plane
        height = (
            tr("predicted y")
            if scene.leg.settings.step_rule.predicts_the_score
            else tr("probability of green")
        )
        self._names = [*(names[j] for j in plane), height][:2]
        for place, chooser in enumerate(self._choosers if not look.presenting else ()):
            chooser.setVisible(len(names) > 2)
            if len(names) > 2:
                chooser.offer(dict(enumerate(column_names(scene.dataset.names))), plane[place])
        if len(plane) == 1:
            bounds = (*bounds[:2], -0.15, 1.15)
        # The legend does not depend on the step or on the points, so the area holds still.
        self._legend = self.legend_rows(self._legend_entries(), beside=self._names[0]) or [[]]
        self.arrange(
            bounds,
            equal=scene.dataset.spatial and len(names) == 2,
            left=look.line * self._has_long_name,
            below=len(self._legend) * look.line,
            right=look.px(10),
        )

    @property
    def _has_long_name(self) -> bool:
        return len(self._names[1]) > 2

    def _layers(self) -> list[Layer]:
        return [layer for name, layer in LAYERS.items() if name in self.display.layers]

    def _legend_entries(self) -> list[LegendEntry]:
        shown, theme, is_terse = self.snapshot, self.theme, self.look.presenting
        red, green = classes = shown.scene.dataset.names.classes
        entries = [LegendEntry(red, "red"), LegendEntry(green, "green")]
        entries = [] if is_terse and classes == Names().classes else entries
        if shown.scene.leg.settings.test_fraction:
            entries.append(LegendEntry(tr("held out"), "held red"))
        named = [
            each
            for each in self._layers()
            if each.name and not (is_terse and each is LAYERS["trail"])
        ]
        entries += [
            LegendEntry(tr(each.name), each.sign, each.colour(theme), each.dashes) for each in named
        ]
        entries += run_entries(shown, theme, theme.text)
        if shown.model.basis.features > 2:
            entries.append(LegendEntry(tr("line: the other features at their means")))
        is_plain = shown.model.basis.display_basis.is_plain
        return entries if is_plain else [*entries, LegendEntry(tr("u: x scaled"))]

    def draw(self, ink: Ink) -> None:
        shown, scene, area = self.snapshot, self.snapshot.scene, self.area
        if not area.rect.adjusted(-3, -3, 3, 3).contains(self.exposed):
            self._draw_header(ink)
            self.draw_legend(ink, self._legend, beside=self._names[0])
        ink.painter.setClipRect(area.rect)
        points = self._points(ink)
        target = LayerTarget(ink, area, shown, points.radius)
        self._draw_layers(target, "under the points")
        points.draw(ink.painter)
        self._draw_layers(target, "under the line")
        for pin, colour, dashes in zip(scene.pins, self.theme.pins, PIN_DASHES, strict=False):
            target.boundary(pin.model_at(shown.step_of(pin)), colour, 2, dashes)
        self._draw_model(target)
        self._draw_layers(target, "on top")
        self._draw_probes(ink)
        self._draw_pointers(target)
        if target.remarks:
            ink.label(
                area.rect.bottomRight(),
                "; ".join(sorted(target.remarks)),
                area.rect,
                self.theme.muted,
            )
        if not len(shown.matrix.points) and not scene.probes:
            hint = tr("Click to add red and green points,\nor use Generate, or drop a table here.")
            ink.hint(area.rect, hint)
        ink.outline(area.rect)

    def _draw_layers(self, target: LayerTarget, level: Level) -> None:
        if len(self.snapshot.matrix.points) or level == "under the points":
            for layer in self._layers():
                if layer.level == level:
                    layer.draw(target)

    def _equation(self, terms: int, digits: int = 3) -> str:
        scene = self.snapshot.scene
        flat = scene.model.sliced(scene.plane, scene.matrix.points.means)
        return equation(flat, scene.threshold, terms, scene.plane, digits)

    def _tally(self) -> str:
        shown = self.snapshot
        if "count" in self.display.layers and len(shown.matrix.train) and not shown.is_hurried:
            return tr(
                "{count:,} wrong", count=shown.counts().false_red + shown.counts().false_green
            )
        return shown.accuracy_text

    def _draw_header(self, ink: Ink) -> None:
        scene, look, area, rect = self.snapshot.scene, self.look, self.area, self.header
        if self._has_long_name:
            ink.painter.save()
            ink.painter.rotate(-90)
            upright = QRectF(-area.rect.bottom(), 0, area.height, look.line)
            ink.text(upright, self._names[1], CENTRE, self.theme.muted)
            ink.painter.restore()
        else:
            ink.text(rect, self._names[1], LEFT, self.theme.muted)
        if not scene.model.weights.any():
            return
        rect.setLeft(area.left)
        # Size and digits follow the room, or they would flicker as the numbers change.
        long, short = "−0.888 x₁ − 0.888 x₂ − 0.888 = 0", "0.88 x₁ − 0.88 x₂ − 0.88 = 0"
        tally = look.width(tr("{share} right", share="88.8%"), bold=True) + look.px(8)
        has_room = rect.width() - tally > look.width(short, bold=True)
        # Beside the held-out points' scores, that of the training points would be taken for theirs.
        is_ambiguous = self.display.held_out_scores and "scores" in scene.slide.views
        if (look.presenting and has_room and not is_ambiguous) or "count" in self.display.layers:
            ink.text(rect, self._tally(), RIGHT, bold=True)
            rect.setRight(rect.right() - tally)
        is_roomy = rect.width() > look.width(long, look.heading, bold=True)
        scale = look.heading if is_roomy and scene.model.basis.degree == 1 else 1
        digits = 3 if rect.width() > look.width(long, bold=True) else 2
        # A line gives up its digits before any term, and a curve its terms first.
        briefer = [(5, 1)] if scene.model.basis.degree == 1 else [(3, 2), (2, 2)]
        for text in (self._equation(*each) for each in ((5, digits), (5, 2), *briefer, (1, 2))):
            if look.width(text, scale, bold=True) <= rect.width():
                ink.text(rect, text, LEFT, scale=scale, bold=True)
                break

    def _points(self, ink: Ink) -> PointImage:
        matrix, plane, ratio = self.snapshot.matrix, self.snapshot.scene.plane, ink.ratio
        if not self._point_image or not self._point_image.shows(matrix, plane, self.area, ratio):
            self._point_image = PointImage(matrix, plane, self.area, self.look, ratio)
        return self._point_image

    def _draw_model(self, target: LayerTarget) -> None:
        model, ink = self.snapshot.model, target.ink
        if model.basis.features == 1:
            x = np.linspace(*self.area.bounds[:2], 200)
            z = model.score(x[:, None])
            is_straight = self.snapshot.scene.leg.settings.step_rule.predicts_the_score
            ink.curve(self.area.pixels(x, z if is_straight else sigmoid(z)), self.theme.accent, 3)
        target.boundary(model, self.theme.text, 1.6 if model.basis.features == 1 else 2.6)
        is_watched = self.hides_the_future or (self.look.presenting and self.snapshot.scene.step)
        is_offered = not (self.look.is_figure or is_watched)
        if model.basis.features == 2 and is_offered:
            for handle in gestures.handles(self):
                ink.dot(handle, 6, self.theme.text)

    def _draw_probes(self, ink: Ink) -> None:
        if not self.snapshot.scene.probes:
            return
        look, theme, (x, z, p) = self.look, self.theme, self.snapshot.probed
        pixels, green = gestures.probe_pixels(self), called_green(z, self.snapshot.scene.threshold)
        is_riddle = "riddle" in self.display.layers and not self.snapshot.scene.is_answered
        stamp(ink.painter, pixels, green.astype(np.intp), look.stroke(6), theme)
        labelled, taken = np.flatnonzero(self.area.holds(pixels))[-_LABELLED_PROBES:], []
        for place in labelled:
            at, mark = QPointF(*pixels[place]), QRectF(0, 0, look.line, look.line)
            mark.moveCenter(at)
            fill, text = (theme.green, "black") if green[place] else (theme.red, "white")
            ink.dot(at, 11.5, theme.card, theme.card, 3)
            ink.dot(at, 10, theme.text, theme.card if is_riddle else fill, 1.2)
            ink.text(mark, "?", CENTRE, theme.text if is_riddle else text, bold=True)
            taken.append(mark)
        for place in labelled[::-1]:  # the newest has the first choice of room
            values = [significant(x[place, j]) for j in self.snapshot.scene.plane]
            where = f"({', '.join(values)})" if len(values) > 1 else f"x₁ = {values[0]}"
            has_p = "shading" in self.display.layers and not is_riddle
            answer = f"{where},  p = {probability(p[place])}" if has_p else where
            for side in (1, -1):
                at = QPointF(*pixels[place]) + QPointF(0, side * look.px(23))
                rect = ink.label_rect(at, answer, self.area.rect, bold=True)
                if not any(map(rect.intersects, taken)):
                    taken.append(rect)
                    ink.label(at, answer, self.area.rect, bold=True)
                    break

    def _draw_pointers(self, target: LayerTarget) -> None:
        ink, shown, theme = target.ink, self.snapshot, self.theme
        if pointed := shown.pointed:
            ink.dot(
                QPointF(*target.pixels(pointed)[0]), 16, theme.accent, tinted(theme.accent, 0.2), 3
            )
        if ringed := shown.ringed:
            at, p = QPointF(*target.pixels(ringed)[0]), sigmoid(shown.model.score(ringed.x))[0]
            ink.dot(at, 11, theme.accent, tinted(theme.accent, 0), 2.2)
            if "shading" in self.display.layers:  # without it, probabilities are not the subject
                ink.label(
                    at - QPointF(0, self.look.px(24)),
                    f"p = {probability(p)}",
                    self.area.rect,
                    bold=True,
                )
        if self._pointer and self.intents.tool in ("spray", "erase"):
            ink.dot(self._pointer, gestures.BRUSH, theme.muted, tinted(theme.muted, 0.1), 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        buttons = Qt.MouseButton
        if self._press and event.buttons() != event.button():
            return
        self._press, self._pointer = None, event.position()
        usable = event.button() in (buttons.LeftButton, buttons.RightButton, buttons.MiddleButton)
        if usable and self.area.rect.contains(event.position()):
            self._press = gestures.Press(
                self,
                event.position(),
                other_class=event.button() == buttons.RightButton,
                pan=event.button() == buttons.MiddleButton,
            )
            self._has_moved = False
            if self._press.repeats:
                self._follow.start()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer = event.position()
        if self._press:
            self._has_moved = True
            if not self._follow.isActive():
                self._continue_press()
        elif self.intents.tool in ("spray", "erase"):
            self.viewport().update()
            self.offer_grab(False)
        else:
            self.offer_grab(gestures.on_line(self, self._pointer))

    def _continue_press(self) -> None:
        if self._press and self._pointer is not None and (self._has_moved or self._press.repeats):
            self._has_moved = False
            self._follow.start()
            self._press.move(self._pointer)
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._press and not event.buttons():
            press, self._press = self._press, None
            self._follow.stop()
            if self._has_moved:
                press.move(event.position())
            press.release()

    def let_go(self) -> None:
        self._press = None

    def zoom(self, factor: float) -> None:
        bounds = zoomed(self.area.bounds, factor)
        self.intents.set_display(replace(self.display, bounds=bounds))

    def _magnify(self, magnification: float, source: QPointF, target: QPointF) -> None:
        """Zoom about the pixel `source`, and bring what is there to `target`."""
        self.let_go()  # a pinch's first finger is no click
        held = self.area.value(source)
        area = replace(self.area, bounds=zoomed(self.area.bounds, 1 / magnification, held))
        bounds = panned(area.bounds, area.value(source) - area.value(target))
        self.intents.set_display(replace(self.display, bounds=bounds))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Enter and watched is self.corner:
            self.leaveEvent(event)
        return super().eventFilter(watched, event)

    def leaveEvent(self, event: QEvent) -> None:
        if not self._press and self.intents.tool in ("spray", "erase"):
            self._pointer = None
            self.viewport().update()
