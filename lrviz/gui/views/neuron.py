"""The model as one neuron, with a probe's numbers flowing through it."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from lrviz.base.i18n import tr, tr_later
from lrviz.base.numbers import probe_probability
from lrviz.engine.logistic import sigmoid
from lrviz.engine.metrics import called_green
from lrviz.gui.drawing.ink import CENTRE, LEFT, RIGHT, Ink
from lrviz.gui.drawing.markers import draw_marker
from lrviz.gui.drawing.view import TEXT_REST_MS, View
from lrviz.marks.neuron import Wire, Wiring, wiring


class Neuron(View):
    title = tr_later("Neuron")
    help = tr_later(
        "The model as one neuron: each input times its weight, added up and turned into a "
        "probability."
    )
    rest_ms = TEXT_REST_MS

    def _wiring(self) -> Wiring:
        scene = self.snapshot.scene
        probe = scene.probes[-1] if scene.probes else None
        return wiring(scene.model, scene.dataset.names, probe)

    def summary(self) -> str:
        wires = self.snapshot.notation.in_order(self._wiring().wires)
        weighted = [wire for wire in wires if wire.weight is not None]
        return ", ".join(f"{wire.name} × {wire.weight_text}" for wire in weighted)

    def draw(self, ink: Ink) -> None:
        look = self.look
        theme = self.theme
        scene = self.snapshot.scene
        if scene.probes:
            heading = tr("inputs × weights → sum → sigmoid")
        else:
            heading = tr("Drop a probe to see its numbers flow.")
        ink.text(self.header, heading, LEFT, theme.muted)

        area = self.rect().toRectF().adjusted(look.px(4), self.header.bottom(), -look.px(4), 0)
        sum_node = _along_the_middle(area, 0.62)
        sigmoid_node = _along_the_middle(area, 0.79)
        output = _along_the_middle(area, 0.94)
        wires, score_text = self._wiring()
        self._draw_wires(ink, wires, area, sum_node)

        radius = min(19.0, area.width() / look.stroke(19))
        reach = look.stroke(radius)  # the same in pixels
        gap = QPointF(reach, 0)
        ink.arrow(sum_node + gap, sigmoid_node - gap, theme.muted, 1.5)
        ink.arrow(sigmoid_node + gap, output - gap * 0.7, theme.muted, 1.5)
        ink.dot(sum_node, radius, theme.text)
        self._draw_symbol(ink, sum_node, "Σ")
        ink.dot(sigmoid_node, radius, theme.text)
        self._draw_sigmoid(ink, sigmoid_node, reach)

        below = QPointF(0, reach + look.line * 0.7)
        if not scene.probes:
            ink.label(sum_node + below, "z", area)
            self._draw_symbol(ink, output, self.snapshot.notation.probability)
            return
        _, z, p = self.snapshot.probed
        kind = "green" if called_green(z, scene.sigmoid_threshold)[-1] else "red"
        draw_marker(ink.painter, kind, output, reach * 0.5, theme)
        ink.label(sum_node + below + gap * 1.6, f"z = {score_text}", area, bold=True)
        text = f"{self.snapshot.notation.probability} = {probe_probability(p[-1])}"
        ink.label(output - below, text, area, bold=True)

    def _draw_symbol(self, ink: Ink, centre: QPointF, symbol: str) -> None:
        room = QRectF(0, 0, 2 * self.look.line, 2 * self.look.line)
        room.moveCenter(centre)
        ink.text(room, symbol, CENTRE, scale=1.3)

    def _draw_sigmoid(self, ink: Ink, centre: QPointF, reach: float) -> None:
        x = np.linspace(-1, 1, 21)
        across = centre.x() + reach * 0.65 * x
        down = centre.y() + reach * (0.5 - sigmoid(7 * x))
        ink.curve(np.column_stack([across, down]), self.theme.accent, 2)

    def _draw_wires(self, ink: Ink, wires: list[Wire], area: QRectF, sum_node: QPointF) -> None:
        """Each runs level under its weight, and then bends towards the sum."""
        look = self.look
        constant = wires[-1]
        wires = self.snapshot.notation.in_order(wires)
        pitch = min(area.height() / len(wires), look.px(90))
        has_two_lines = pitch >= 2 * look.line
        weights_width = max(look.width(f"× {wire.weight_text}") for wire in wires)
        inputs_width = max(self._input_width(wire, has_two_lines) for wire in wires) + look.px(12)
        # Long names may take the room that the weights do not need, up to where the wires bend.
        bend = area.width() * 0.52
        spare = bend - max(weights_width, look.width("× −0.0000"))
        numbers_width = max(look.width(wire.input_text, bold=True) for wire in wires) + look.px(12)
        indent = max(area.width() * 0.22, numbers_width, min(inputs_width, spare))
        level_width = min(max(area.width() * 0.24, weights_width), max(bend - indent, 0))
        top = sum_node.y() - (len(wires) - 1) / 2 * pitch
        starts = [QPointF(area.left() + indent, top + row * pitch) for row in range(len(wires))]

        largest = max([1.0, *(abs(wire.weight or 0) for wire in wires)])
        for wire, start in zip(wires, starts, strict=True):
            weight = wire.weight or 0
            width = 1 + 6 * abs(weight) / largest
            ink.pen(self._colour_of(weight), width, dashed=wire.weight is None)
            ink.painter.drawPolyline([start, start + QPointF(level_width, 0), sum_node])
        for wire, start in zip(wires, starts, strict=True):
            ink.dot(start, 6, self.theme.text)
            room = QRectF(area.left(), start.y() - look.line / 2, indent - look.px(10), look.line)
            self._draw_input(ink, wire, room, has_two_lines, is_constant=wire is constant)
            if wire.weight is not None:
                text = f"× {wire.weight_text}"
                width = max(level_width + look.px(8), look.width(text))  # a number is never cut
                above = QRectF(start.x(), start.y() - look.line - look.px(3), width, look.line)
                ink.text(above, text, CENTRE)

    def _colour_of(self, weight: float) -> str:
        if not weight:
            return self.theme.muted
        return self.theme.accent if weight > 0 else self.theme.pins[0]

    def _input_width(self, wire: Wire, has_two_lines: bool) -> float:
        look = self.look
        if has_two_lines:
            return max(look.width(wire.name), look.width(wire.input_text, bold=True))
        return look.width(f"{wire.name} {wire.input_text}".strip())

    def _draw_input(
        self, ink: Ink, wire: Wire, room: QRectF, has_two_lines: bool, *, is_constant: bool
    ) -> None:
        """Its name and its number. `room` is one line, level with the wire."""
        look = self.look
        muted = self.theme.muted
        if not wire.input_text:
            ink.text(room, wire.name, RIGHT, muted)
        elif has_two_lines:
            ink.text(room.translated(0, -look.line / 2), wire.name, RIGHT, muted)
            ink.text(room.translated(0, look.line / 2), wire.input_text, RIGHT, bold=True)
        else:
            ink.text(room, wire.input_text, RIGHT, muted)
            if not is_constant:  # the name is cut short before the number is
                name_room = room.adjusted(0, 0, -look.width(f" {wire.input_text}"), 0)
                ink.text(name_room, wire.name, RIGHT, muted)


def _along_the_middle(area: QRectF, share: float) -> QPointF:
    return QPointF(area.left() + area.width() * share, area.center().y())
