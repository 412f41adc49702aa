"""The canvas: the points, the boundary, and the hand that changes both."""

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QWheelEvent

from lrviz.core.kinds import Floats
from lrviz.core.logistic import sigmoid
from lrviz.core.notation import axis_names, equation
from lrviz.core.numbers import probability
from lrviz.core.scores import called_green
from lrviz.core.snapshot import Snapshot
from lrviz.core.text import tr, tr_later
from lrviz.gui.drawing.ink import CENTRE, LEFT, Ink, Key, tinted
from lrviz.gui.drawing.markers import stamp
from lrviz.gui.drawing.plot import Plot, run_keys
from lrviz.gui.intents import Context
from lrviz.gui.views.canvas import gestures
from lrviz.gui.views.canvas.boundary import shade
from lrviz.gui.views.canvas.cloud import Cloud, pixels_of
from lrviz.gui.views.canvas.layers import LAYERS, Layer, Sheet

_LABELLED_PROBES = 12


class Canvas(Plot):
    title = tr_later("Canvas")
    help = tr_later("Click to add a point. Drag a point or the line to move it.")

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context, snapshot)
        self.setObjectName("canvas")
        self._names = ["", ""]
        self._legend: list[list[Key]] = []
        self._cloud: Cloud | None = None
        self._stroke: gestures.Stroke | None = None
        self._pointer: QPointF | None = None
        # Mice report up to a thousand moves a second; a stroke follows them once a frame.
        self._follow = QTimer(
            self, singleShot=True, interval=16, timerType=Qt.TimerType.PreciseTimer
        )
        self._has_moved = False
        self._follow.timeout.connect(self._continue_stroke)

    def prepare(self) -> None:
        scene, look = self.snapshot.scene, self.look
        bounds = scene.staging.bounds
        self._names = [*axis_names(scene.dataset.names), tr("probability of green")][:2]
        if scene.model.basis.features == 1:
            bounds = (*bounds[:2], -0.15, 1.15)
        # The legend does not depend on the step or on the points, so the frame holds still.
        self._legend = self.legend_rows(self._keys(), beside=self._names[0])
        self.arrange(
            bounds,
            equal=scene.dataset.spatial and scene.model.basis.features == 2,
            left=look.line * self._has_long_name,
            below=len(self._legend) * look.line,
            right=look.px(10),
        )

    @property
    def _has_long_name(self) -> bool:
        return len(self._names[1]) > 2

    def _layers(self) -> list[Layer]:
        staging = self.snapshot.scene.staging
        return [layer for name, layer in LAYERS.items() if name in staging.layers]

    def _keys(self) -> list[Key]:
        shown, theme = self.snapshot, self.theme
        red, green = shown.scene.dataset.names.classes
        keys = [Key(red, "red"), Key(green, "green")]
        if shown.scene.leg.settings.test_fraction:
            keys.append(Key(tr("held out"), "held red"))
        keys += [Key(tr(layer.name), layer.sign, layer.colour(theme)) for layer in self._layers()]
        keys += run_keys(shown, theme, theme.text)
        return keys if shown.model.basis.public.is_plain else [*keys, Key(tr("u: x scaled"))]

    def draw(self, ink: Ink) -> None:
        shown, scene, frame = self.snapshot, self.snapshot.scene, self.frame
        self._draw_header(ink)
        self.draw_legend(ink, self._legend, beside=self._names[0])
        ink.painter.setClipRect(frame.rect)
        shade(ink.painter, shown.model, scene.threshold, frame, self.theme)
        sheet = Sheet(ink, frame, shown, self._draw_points(ink))
        for layer in self._layers() if len(shown.design.points) else []:
            layer.draw(sheet)
        for pin, colour in zip(scene.pins, self.theme.pins, strict=False):
            sheet.boundary(pin.model_at(shown.step_of(pin)), colour, 2)
        self._draw_model(sheet)
        self._draw_probes(ink)
        self._draw_pointers(ink)
        if sheet.remarks:
            corner = frame.rect.bottomRight()
            ink.label(corner, "; ".join(sorted(sheet.remarks)), frame.rect, self.theme.muted)
        if not len(shown.design.points) and not scene.probes:
            hint = tr("Click to add red and green points,\nor use Generate, or drop a table here.")
            ink.hint(frame.rect, hint)
        ink.outline(frame.rect)

    def _draw_header(self, ink: Ink) -> None:
        scene, look, frame, rect = self.snapshot.scene, self.look, self.frame, self.header
        if self._has_long_name:
            ink.painter.save()
            ink.painter.rotate(-90)
            upright = QRectF(-frame.rect.bottom(), 0, frame.height, look.line)
            ink.text(upright, self._names[1], CENTRE, self.theme.muted)
            ink.painter.restore()
        else:
            ink.text(rect, self._names[1], LEFT, self.theme.muted)
        if not scene.model.weights.any():
            return
        rect.setLeft(frame.left)
        # The size follows the room, not the text, or it would flicker as the digits change.
        scale = 1.35 if rect.width() > look.px(400) and scene.model.basis.degree == 1 else 1
        for terms in (5, 3, 2, 1):
            text = equation(scene.model, scene.threshold, terms)
            if look.width(text, scale, bold=True) <= rect.width():
                break
        ink.text(rect, text, LEFT, scale=scale, bold=True)

    def _draw_points(self, ink: Ink) -> float:
        design, ratio = self.snapshot.design, ink.painter.deviceTransform().m11()
        if not self._cloud or not self._cloud.shows(design, self.frame, ratio):
            self._cloud = Cloud(design, self.frame, self.look, ratio)
        self._cloud.draw(ink.painter)
        return self._cloud.radius

    def _draw_model(self, sheet: Sheet) -> None:
        model, ink = self.snapshot.model, sheet.ink
        if model.basis.features == 1:
            x = np.linspace(*self.frame.bounds[:2], 200)
            ink.curve(self.frame.pixels(x, sigmoid(model.score(x[:, None]))), self.theme.accent, 3)
        sheet.boundary(model, self.theme.text, 2.8 if model.basis.features == 2 else 1.6)
        if model.basis.features == 2 and not self.is_picture:
            for handle in gestures.handles(self):
                ink.dot(handle, 6.5, self.theme.text)

    def _draw_probes(self, ink: Ink) -> None:
        if not self.snapshot.scene.probes:
            return
        look, (_, z, p) = self.look, self.snapshot.probed
        pixels, green = gestures.probe_pixels(self), called_green(z, self.snapshot.scene.threshold)
        stamp(ink.painter, pixels, green.astype(np.intp), look.stroke(6), self.theme)
        for place in np.flatnonzero(self.frame.holds(pixels))[-_LABELLED_PROBES:]:
            at, mark = QPointF(*pixels[place]), QRectF(0, 0, look.line, look.line)
            mark.moveCenter(at)
            ink.dot(at, 11.5, self.theme.card, self.theme.card, 3)
            ink.dot(
                at, 10, self.theme.text, self.theme.green if green[place] else self.theme.red, 1.2
            )
            ink.text(mark, "?", CENTRE, "black" if green[place] else "white", bold=True)
            text = f"p = {probability(p[place])}"
            ink.label(at + QPointF(0, look.px(24)), text, self.frame.rect, bold=True)

    def _draw_pointers(self, ink: Ink) -> None:
        if self.snapshot.pointed:
            *x, label = self.snapshot.pointed
            (at,) = pixels_of(np.array([x]), np.array([label]), self.frame)
            ink.dot(QPointF(*at), 16, self.theme.accent, tinted(self.theme.accent, 0.2), 3)
        if self._pointer and self.intents.tool in ("spray", "erase") and not self.is_picture:
            ink.dot(
                self._pointer, gestures.BRUSH, self.theme.muted, tinted(self.theme.muted, 0.1), 1
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        buttons = Qt.MouseButton
        if self._stroke and event.buttons() != event.button():
            return
        self._stroke, self._pointer = None, event.position()
        usable = event.button() in (buttons.LeftButton, buttons.RightButton, buttons.MiddleButton)
        if usable and self.frame.rect.contains(event.position()):
            self._stroke = gestures.Stroke(
                self,
                event.position(),
                other_class=event.button() == buttons.RightButton,
                pan=event.button() == buttons.MiddleButton,
            )
            self._has_moved = False
            if self._stroke.repeats:
                self._follow.start()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer = event.position()
        if self._stroke:
            self._has_moved = True
            if not self._follow.isActive():
                self._continue_stroke()
        elif self.intents.tool in ("spray", "erase"):
            self.viewport().update()
            self.offer_grab(False)
        else:
            self.offer_grab(gestures.on_line(self, self._pointer))

    def _continue_stroke(self) -> None:
        if self._stroke and self._pointer is not None and (self._has_moved or self._stroke.repeats):
            self._has_moved = False
            self._follow.start()
            self._stroke.move(self._pointer)
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._stroke and not event.buttons():
            stroke, self._stroke = self._stroke, None
            self._follow.stop()
            if self._has_moved:
                stroke.move(event.position())
            stroke.release()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(0.85 ** (event.angleDelta().y() / 120), self.frame.value(event.position()))

    def zoom(self, factor: float, about: Floats | None = None) -> None:
        self.intents.stage(bounds=gestures.zoomed(self.frame.bounds, factor, about))

    def leaveEvent(self, event: QEvent) -> None:
        if not self._stroke and self.intents.tool in ("spray", "erase"):
            self._pointer = None
            self.viewport().update()
