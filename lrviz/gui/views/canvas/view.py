"""The canvas: the points and the boundary, both of which the pointer changes."""

from dataclasses import dataclass, field, replace
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF
from PySide6.QtGui import QMouseEvent

from lrviz.base.i18n import tr, tr_later
from lrviz.base.numbers import probability
from lrviz.data.names import Names
from lrviz.data.term_names import column_names
from lrviz.engine.logistic import sigmoid
from lrviz.explain.equation import axis_names
from lrviz.gui.controls.buttons import Chooser, with_axis
from lrviz.gui.controls.probe_form import ProbeForm
from lrviz.gui.controls.prompts import open_dialog
from lrviz.gui.drawing.colours import tinted
from lrviz.gui.drawing.ink import CENTRE, LEFT, Ink
from lrviz.gui.drawing.legend import LegendEntry, Rows, run_entries
from lrviz.gui.drawing.plot import Plot
from lrviz.gui.drawing.strokes import pin_stroke
from lrviz.gui.drawing.view import TEXT_REST_MS
from lrviz.gui.session.intents import Context
from lrviz.gui.views.canvas.gestures import BRUSH
from lrviz.gui.views.canvas.header import draw_header, equation_text, tally_text
from lrviz.gui.views.canvas.hits import handle_points, is_on_line
from lrviz.gui.views.canvas.layers import LAYERS, Layer, Level
from lrviz.gui.views.canvas.mouse import Mouse
from lrviz.gui.views.canvas.point_image import PointImage
from lrviz.gui.views.canvas.probes import draw_probes
from lrviz.gui.views.canvas.target import LayerTarget
from lrviz.gui.views.canvas.zooming import Zooming
from lrviz.marks.boundary import prediction_curve
from lrviz.marks.frame import panned, zoomed
from lrviz.state.scene import Position
from lrviz.state.snapshot import Snapshot

_READABLE_STEPS = 4  # a frame; up to here the equation follows every move of the line


@dataclass
class _Drawn:
    """What a painting of the plot area came to hold, of all that the legend may list."""

    has_boundary: bool = False
    layers: list[Layer] = field(default_factory=list)


class Canvas(Plot):
    title = tr_later("Canvas")
    help = tr_later(
        "Click to add a point. Drag a point or the decision boundary to move it, or the "
        "background to pan."
    )
    rest_ms = TEXT_REST_MS  # of the equation and the legend; the line moves at every frame

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context, snapshot)
        self._context = context
        self._choosers = [
            Chooser(tr("The feature along the bottom."), partial(self._choose_feature, 0)),
            Chooser(tr("The feature up the side."), partial(self._choose_feature, 1)),
        ]
        self.add_options(*self._choosers)
        self._x_name = ""
        self._y_name = ""
        self._point_image: PointImage | None = None
        self._mouse = Mouse(self, self.viewport())
        zooming = Zooming(self.viewport())
        zooming.magnified.connect(self._magnify)
        zooming.second_finger_down.connect(self.let_go)  # the first was then no click

    def summary(self) -> str:
        snapshot = self.snapshot
        count = tr("{count:,} points", count=len(snapshot.matrix.points))
        if not snapshot.model.weights.any():
            return count
        return f"{count}; {equation_text(snapshot)}; {tally_text(snapshot)}"

    def _choose_feature(self, axis: int, feature: int) -> None:
        scene = self.snapshot.scene
        display = replace(scene.display, canvas_axes=with_axis(scene.plane, axis, feature))
        self.intents.set_display(replace(scene, display=display).fitted().display)

    def ask_probe(self, place: int | None, position: Position) -> None:
        open_dialog(ProbeForm(self.window(), self._context, self.snapshot, place, position))

    def follow(self, snapshot: Snapshot) -> bool:
        """While a run races, the plot area is drawn at once, and the words round it wait."""
        new = snapshot.scene
        old = self.snapshot.scene
        can_wait = super().follow(snapshot)
        is_racing = new.step - old.step > _READABLE_STEPS
        has_only_stepped = (new.leg, new.display, new.pins) == (old.leg, old.display, old.pins)
        if not (can_wait and is_racing and has_only_stepped):
            return False
        self.snapshot = snapshot
        self.viewport().update(self.area.rect.toRect())
        return True

    def prepare(self) -> None:
        scene = self.snapshot.scene
        look = self.look
        names = axis_names(scene.dataset.names)
        bounds = scene.display.bounds
        self._x_name = names[scene.plane[0]]
        if len(scene.plane) == 2:
            self._y_name = names[scene.plane[1]]
        else:
            self._y_name = tr("probability of green") if self._has_sigmoid else tr("predicted y")
            bounds = (bounds[0], bounds[1], -0.15, 1.15)
        if not look.presenting:
            self._offer_features()
        self.arrange(
            bounds,
            equal=scene.dataset.spatial and len(names) == 2,
            left=look.line if self._y_name_is_upright else 0,
            below=len(self._legend(_Drawn())) * look.line,
            right=look.px(10),
        )

    def _offer_features(self) -> None:
        scene = self.snapshot.scene
        has_choice = len(scene.dataset.names.features) > 2
        for axis, chooser in enumerate(self._choosers):
            chooser.setVisible(has_choice)
            if has_choice:
                chooser.offer(dict(enumerate(column_names(scene.dataset.names))), scene.plane[axis])

    @property
    def _has_sigmoid(self) -> bool:
        return not self.snapshot.scene.leg.settings.step_rule.predicts_the_score

    @property
    def _y_name_is_upright(self) -> bool:
        """A mere symbol stands above its axis instead."""
        return len(self._y_name) > 2

    def _layers(self) -> list[Layer]:
        chosen = [layer for name, layer in LAYERS.items() if name in self.display.layers]
        return [layer for layer in chosen if layer.applies(self.snapshot)]

    def _legend(self, drawn: _Drawn) -> Rows:
        """The layers come and go during a run, so they are last, where they move nothing else."""
        entries = self._point_entries() + self._boundary_entries(drawn) + self._layer_entries(drawn)
        return self.legend_rows(entries, beside=self._x_name) or [[]]

    def _point_entries(self) -> list[LegendEntry]:
        scene = self.snapshot.scene
        matrix = self.snapshot.matrix
        entries = []
        red, green = scene.dataset.names.classes
        classes_are_named = (red, green) != Names().classes
        if classes_are_named or not self.look.presenting:
            greens = matrix.train.greens + matrix.held_out.greens
            entries.append(LegendEntry(red, "red", is_drawn=greens < len(matrix.points)))
            entries.append(LegendEntry(green, "green", is_drawn=greens > 0))
        if scene.leg.settings.test_fraction:
            has_any = len(matrix.held_out) > 0
            entries.append(LegendEntry(tr("test points"), "held red", is_drawn=has_any))
        return entries

    def _boundary_entries(self, drawn: _Drawn) -> list[LegendEntry]:
        model = self.snapshot.model
        colour = self.theme.text
        entries = run_entries(self.snapshot, self.theme, colour)
        if not entries and not self.look.presenting:
            name = tr("decision boundary")
            entries.append(LegendEntry(name, "line", colour, is_drawn=drawn.has_boundary))
        if model.basis.features > 2:
            remark = tr("boundary: the other features at their means")
            entries.append(LegendEntry(remark, is_drawn=drawn.has_boundary))
        if not model.basis.display_basis.is_plain:
            has_equation = bool(model.weights.any())
            entries.append(LegendEntry(tr("u: x scaled"), is_drawn=has_equation))
        return entries

    def _layer_entries(self, drawn: _Drawn) -> list[LegendEntry]:
        entries = []
        for layer in self._layers():
            is_left_out = self.look.presenting and layer is LAYERS["trail"]
            if layer.name and not is_left_out:
                colour = layer.colour(self.theme)
                entry = LegendEntry(tr(layer.name), layer.sign, colour, layer.dashes)
                entries.append(entry._replace(is_drawn=layer in drawn.layers))
        return entries

    def draw(self, ink: Ink) -> None:
        ink.painter.save()
        drawn = self._draw_area(ink)
        ink.painter.restore()
        is_only_the_area_exposed = self.area.rect.adjusted(-3, -3, 3, 3).contains(self.exposed)
        if not is_only_the_area_exposed:
            self._draw_y_name(ink)
            header = self.header
            header.setLeft(self.area.left)
            draw_header(ink, header, self.snapshot)
            self.draw_legend(ink, self._legend(drawn), beside=self._x_name)

    def _draw_y_name(self, ink: Ink) -> None:
        if not self._y_name_is_upright:
            ink.text(self.header, self._y_name, LEFT, self.theme.muted)
            return
        ink.painter.save()
        ink.painter.rotate(-90)
        room = QRectF(-self.area.rect.bottom(), 0, self.area.height, self.look.line)
        ink.text(room, self._y_name, CENTRE, self.theme.muted)
        ink.painter.restore()

    def _draw_area(self, ink: Ink) -> _Drawn:
        snapshot = self.snapshot
        rect = self.area.rect
        ink.painter.setClipRect(rect)
        points = self._points(ink)
        target = LayerTarget(ink, self.area, snapshot, points.radius)
        drawn = _Drawn()
        drawn.layers += self._draw_layers(target, "under the points")
        points.draw(ink.painter)
        drawn.layers += self._draw_layers(target, "under the line")
        for number, pin in enumerate(snapshot.scene.pins):
            step = snapshot.step_of(pin)
            rule = pin.leg_of(step).settings.step_rule
            target.draw_boundary(pin.model_at(step), *pin_stroke(number, self.theme, 2), rule=rule)
        drawn.has_boundary = self._draw_model(target)
        drawn.layers += self._draw_layers(target, "on top")
        draw_probes(ink, snapshot, self.area)
        self._draw_chosen_points(target)
        if self._mouse.position and self._has_brush:
            ink.dot(self._mouse.position, BRUSH, self.theme.muted, tinted(self.theme.muted, 0.1), 1)
        if target.remarks:
            ink.label(rect.bottomRight(), "; ".join(sorted(target.remarks)), rect, self.theme.muted)
        if not len(snapshot.matrix.points) and not snapshot.scene.probes:
            hint = tr("Click to add red and green points,\nor use Generate, or drop a table here.")
            ink.hint(rect, hint)
        ink.outline(rect)
        return drawn

    def _draw_layers(self, target: LayerTarget, level: Level) -> list[Layer]:
        """Gives those that had something to draw."""
        needs_points = level != "under the points"
        if needs_points and not len(self.snapshot.matrix.points):
            return []
        drawn = []
        for layer in self._layers():
            if layer.draw and layer.level == level:
                has_drawn = layer.draw(target)
                if has_drawn:
                    drawn.append(layer)
        return drawn

    def _points(self, ink: Ink) -> PointImage:
        matrix = self.snapshot.matrix
        plane = self.snapshot.scene.plane
        ratio = ink.ratio
        if not self._point_image or not self._point_image.shows(matrix, plane, self.area, ratio):
            self._point_image = PointImage(matrix, plane, self.area, self.look, ratio)
        return self._point_image

    def _draw_model(self, target: LayerTarget) -> bool:
        """Whether its decision boundary is in sight."""
        model = self.snapshot.model
        ink = target.ink
        if model.basis.features == 1:
            curve = prediction_curve(model, self.area.bounds, has_sigmoid=self._has_sigmoid)
            ink.curve(self.area.pixels(curve), self.theme.accent, 3)
            return target.draw_boundary(model, self.theme.text, 1.6)
        is_in_sight = target.draw_boundary(model, self.theme.text, 2.6)
        has_run = self.hides_the_future or self.snapshot.scene.step > 0
        is_only_watched = self.look.is_figure or (self.look.presenting and has_run)
        if not is_only_watched:
            for handle in handle_points(self):
                ink.dot(handle, 6, self.theme.text)
        return is_in_sight

    def _draw_chosen_points(self, target: LayerTarget) -> None:
        """The one that is pointed at in a table, and the one whose numbers the board shows."""
        ink = target.ink
        accent = self.theme.accent
        pointed = self.snapshot.pointed
        if pointed:
            ink.dot(target.first_pixel(pointed), 16, accent, tinted(accent, 0.2), 3)
        ringed = self.snapshot.ringed
        if ringed:
            at = target.first_pixel(ringed)
            ink.dot(at, 11, accent, tinted(accent, 0), 2.2)
            if "shading" in self.display.layers:  # without it, probabilities are not the subject
                (p,) = sigmoid(self.snapshot.model.score(ringed.x))
                above = at - QPointF(0, self.look.px(24))
                text = f"{self.snapshot.notation.probability} = {probability(p)}"
                ink.label(above, text, self.area.rect, bold=True)

    @property
    def _has_brush(self) -> bool:
        return self.intents.tool in ("spray", "erase")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._mouse.press(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._mouse.move(event)
        if self._mouse.is_pressed:
            return
        if self._has_brush:
            self.viewport().update()
            self.offer_grab(False)
        else:
            self.offer_grab(is_on_line(self, event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._mouse.release(event)

    def let_go(self) -> None:
        self._mouse.let_go()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Enter and watched is self.corner:
            self.leaveEvent(event)
        return super().eventFilter(watched, event)

    def leaveEvent(self, event: QEvent) -> None:
        if self._has_brush and not self._mouse.is_pressed:
            self._mouse.position = None
            self.viewport().update()

    def zoom(self, factor: float) -> None:
        bounds = zoomed(self.area.bounds, factor)
        self.intents.set_display(replace(self.display, bounds=bounds))

    def _magnify(self, magnification: float, source: QPointF, target: QPointF) -> None:
        """Zoom about the pixel `source`, and bring what is there to `target`."""
        held = self.area.value(source)
        area = replace(self.area, bounds=zoomed(self.area.bounds, 1 / magnification, held))
        bounds = panned(area.bounds, area.value(source) - area.value(target))
        self.intents.set_display(replace(self.display, bounds=bounds))
