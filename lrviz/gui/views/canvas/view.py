"""The canvas: the points and the boundary, both of which the pointer changes."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QWheelEvent

from lrviz.base.i18n import tr, tr_later
from lrviz.base.numbers import probability
from lrviz.base.typing import Floats
from lrviz.engine.logistic import sigmoid
from lrviz.engine.metrics import called_green
from lrviz.explain.notation import axis_names, equation
from lrviz.gui.drawing.ink import CENTRE, LEFT, Ink, LegendEntry, tinted
from lrviz.gui.drawing.markers import stamp
from lrviz.gui.drawing.plot import Plot, run_keys
from lrviz.gui.session.intents import Context
from lrviz.gui.views.canvas import gestures
from lrviz.gui.views.canvas.boundary import shade
from lrviz.gui.views.canvas.layers import LAYERS, Layer, LayerTarget
from lrviz.gui.views.canvas.point_image import PointImage, point_pixels
from lrviz.state.snapshot import Snapshot

_LABELLED_PROBES = 12


class Canvas(Plot):
    title = tr_later("Canvas")
    help = tr_later("Click to add a point. Drag a point or the line to move it.")

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context, snapshot)
        self.setObjectName("canvas")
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

    def prepare(self) -> None:
        scene, look = self.snapshot.scene, self.look
        bounds = scene.display.bounds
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
        display = self.display
        return [layer for name, layer in LAYERS.items() if name in display.layers]

    def _keys(self) -> list[LegendEntry]:
        shown, theme = self.snapshot, self.theme
        red, green = shown.scene.dataset.names.classes
        keys = [LegendEntry(red, "red"), LegendEntry(green, "green")]
        if shown.scene.leg.settings.test_fraction:
            keys.append(LegendEntry(tr("held out"), "held red"))
        keys += [
            LegendEntry(tr(layer.name), layer.sign, layer.colour(theme)) for layer in self._layers()
        ]
        keys += run_keys(shown, theme, theme.text)
        return (
            keys
            if shown.model.basis.display_basis.is_plain
            else [*keys, LegendEntry(tr("u: x scaled"))]
        )

    def draw(self, ink: Ink) -> None:
        shown, scene, area = self.snapshot, self.snapshot.scene, self.area
        self._draw_header(ink)
        self.draw_legend(ink, self._legend, beside=self._names[0])
        ink.painter.setClipRect(area.rect)
        shade(ink.painter, shown.model, scene.threshold, area, self.theme)
        target = LayerTarget(ink, area, shown, self._draw_points(ink))
        for layer in self._layers() if len(shown.matrix.points) else []:
            layer.draw(target)
        for pin, colour in zip(scene.pins, self.theme.pins, strict=False):
            target.boundary(pin.model_at(shown.step_of(pin)), colour, 2)
        self._draw_model(target)
        self._draw_probes(ink)
        self._draw_pointers(ink)
        if target.remarks:
            corner = area.rect.bottomRight()
            ink.label(corner, "; ".join(sorted(target.remarks)), area.rect, self.theme.muted)
        if not len(shown.matrix.points) and not scene.probes:
            hint = tr("Click to add red and green points,\nor use Generate, or drop a table here.")
            ink.hint(area.rect, hint)
        ink.outline(area.rect)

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
        # The size follows the room, not the text, or it would flicker as the digits change.
        scale = 1.35 if rect.width() > look.px(400) and scene.model.basis.degree == 1 else 1
        for terms in (5, 3, 2, 1):
            text = equation(scene.model, scene.threshold, terms)
            if look.width(text, scale, bold=True) <= rect.width():
                break
        ink.text(rect, text, LEFT, scale=scale, bold=True)

    def _draw_points(self, ink: Ink) -> float:
        matrix, ratio = self.snapshot.matrix, ink.painter.deviceTransform().m11()
        if not self._point_image or not self._point_image.shows(matrix, self.area, ratio):
            self._point_image = PointImage(matrix, self.area, self.look, ratio)
        self._point_image.draw(ink.painter)
        return self._point_image.radius

    def _draw_model(self, target: LayerTarget) -> None:
        model, ink = self.snapshot.model, target.ink
        if model.basis.features == 1:
            x = np.linspace(*self.area.bounds[:2], 200)
            ink.curve(self.area.pixels(x, sigmoid(model.score(x[:, None]))), self.theme.accent, 3)
        target.boundary(model, self.theme.text, 2.8 if model.basis.features == 2 else 1.6)
        if model.basis.features == 2 and not self.is_picture:
            for handle in gestures.handles(self):
                ink.dot(handle, 6.5, self.theme.text)

    def _draw_probes(self, ink: Ink) -> None:
        if not self.snapshot.scene.probes:
            return
        look, (_, z, p) = self.look, self.snapshot.probed
        pixels, green = gestures.probe_pixels(self), called_green(z, self.snapshot.scene.threshold)
        stamp(ink.painter, pixels, green.astype(np.intp), look.stroke(6), self.theme)
        for place in np.flatnonzero(self.area.holds(pixels))[-_LABELLED_PROBES:]:
            at, mark = QPointF(*pixels[place]), QRectF(0, 0, look.line, look.line)
            mark.moveCenter(at)
            ink.dot(at, 11.5, self.theme.card, self.theme.card, 3)
            ink.dot(
                at, 10, self.theme.text, self.theme.green if green[place] else self.theme.red, 1.2
            )
            ink.text(mark, "?", CENTRE, "black" if green[place] else "white", bold=True)
            text = f"p = {probability(p[place])}"
            ink.label(at + QPointF(0, look.px(24)), text, self.area.rect, bold=True)

    def _draw_pointers(self, ink: Ink) -> None:
        if pointed := self.snapshot.pointed:
            (at,) = point_pixels(pointed.x, pointed.y, self.area)
            ink.dot(QPointF(*at), 16, self.theme.accent, tinted(self.theme.accent, 0.2), 3)
        if self._pointer and self.intents.tool in ("spray", "erase") and not self.is_picture:
            ink.dot(
                self._pointer, gestures.BRUSH, self.theme.muted, tinted(self.theme.muted, 0.1), 1
            )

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

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(0.85 ** (event.angleDelta().y() / 120), self.area.value(event.position()))

    def zoom(self, factor: float, about: Floats | None = None) -> None:
        self.intents.set_display(
            replace(self.display, bounds=gestures.zoomed(self.area.bounds, factor, about))
        )

    def leaveEvent(self, event: QEvent) -> None:
        if not self._press and self.intents.tool in ("spray", "erase"):
            self._pointer = None
            self.viewport().update()
