"""The model as one neuron, with a probe's numbers flowing through it."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from lrviz.base.i18n import tr, tr_later
from lrviz.base.numbers import probability, significant
from lrviz.data.term_names import term_names
from lrviz.engine.logistic import sigmoid
from lrviz.engine.metrics import called_green
from lrviz.explain.notation import heaviest
from lrviz.gui.drawing.ink import CENTRE, LEFT, RIGHT, Ink
from lrviz.gui.drawing.markers import draw_marker
from lrviz.gui.drawing.view import View
from lrviz.state.snapshot import Snapshot

_MOST_TERMS = 5


@dataclass(frozen=True)
class Wire:
    name: str
    value: float | None  # of the input; None without a probe
    weight: float | None  # None for the terms that are summed up as "more"


def wires(shown: Snapshot) -> list[Wire]:
    """The heaviest terms, the rest as one wire, and last the constant 1 with the bias."""
    model, probes = shown.model, shown.scene.probes
    basis, weights = model.basis.display_basis, model.display_weights
    names = term_names(basis, shown.scene.dataset.names)
    inputs = basis.terms(np.array(probes[-1:]))[0] if probes else None
    count = len(names) if len(names) <= _MOST_TERMS else _MOST_TERMS - 1
    kept = heaviest(model, count)
    found = [Wire(names[j], None if inputs is None else inputs[j], weights[j]) for j in kept]
    if count < len(names):
        found.append(Wire(tr("{count} more", count=len(names) - count), None, None))
    return [*found, Wire(tr("constant"), 1, weights[-1])]


class Neuron(View):
    title = tr_later("Neuron")
    help = tr_later("The model as one neuron, with the last probe's numbers on its wires.")
    rest_ms = 105

    def summary(self) -> str:
        return ", ".join(
            f"{w.name} × {significant(w.weight)}"
            for w in wires(self.snapshot)
            if w.weight is not None
        )

    def draw(self, ink: Ink) -> None:
        shown, look, theme = self.snapshot, self.look, self.theme
        probed = bool(shown.scene.probes)
        flow, hint = (
            tr("inputs × weights → sum → sigmoid"),
            tr("Drop a probe to see its numbers flow."),
        )
        ink.text(self.header, flow if probed else hint, LEFT, theme.muted)
        area = self.rect().toRectF().adjusted(look.px(4), self.header.bottom(), -look.px(4), 0)
        y = area.center().y()
        total, curve, out = (
            QPointF(area.left() + area.width() * at, y) for at in (0.62, 0.79, 0.94)
        )
        self._draw_inputs(ink, area, total)
        radius = min(19.0, area.width() / look.stroke(19))
        gap = QPointF(look.stroke(radius), 0)
        ink.arrow(total + gap, curve - gap, theme.muted, 1.5)
        ink.arrow(curve + gap, out - gap * 0.7, theme.muted, 1.5)
        ink.dot(total, radius, theme.text)
        ink.text(self._box(total), "Σ", CENTRE, scale=1.3)
        ink.dot(curve, radius, theme.text)
        x = np.linspace(-1, 1, 21)
        bend = np.stack([x * 0.65, 0.5 - sigmoid(7 * x)], axis=1) * gap.x()
        ink.curve(bend + np.array([curve.x(), y]), theme.accent, 2)
        below = QPointF(0, gap.x() + look.line * 0.7)
        if not probed:
            ink.label(total + below, "z", area)
            ink.text(self._box(out), "p", CENTRE, scale=1.3)
            return
        _, z, p = shown.probed
        kind = "green" if called_green(z, shown.scene.threshold)[-1] else "red"
        draw_marker(ink.painter, kind, out, gap.x() * 0.5, theme)
        ink.label(
            total + below + QPointF(gap.x() * 1.6, 0), f"z = {significant(z[-1])}", area, bold=True
        )
        ink.label(out - below, f"p = {probability(p[-1])}", area, bold=True)

    def _draw_inputs(self, ink: Ink, area: QRectF, total: QPointF) -> None:
        look, theme, found = self.look, self.theme, wires(self.snapshot)
        largest = max([1.0, *(abs(wire.weight or 0) for wire in found)])
        pitch = min(area.height() / len(found), look.px(90))
        # Long names may take the room that the weights do not need, up to where the wires bend.
        names = max(look.width(wire.name) for wire in found) + look.px(12)
        bend = area.width() * 0.52
        spare = bend - look.width("× −0.0000")
        x = area.left() + max(area.width() * 0.22, min(names, spare))
        starts = [
            QPointF(x, total.y() + (n - (len(found) - 1) / 2) * pitch) for n in range(len(found))
        ]
        # Each weight is written over this stretch.
        straight = QPointF(min(area.width() * 0.24, area.left() + bend - x), 0)
        for wire, start in zip(found, starts, strict=True):
            weight = wire.weight or 0
            colour = theme.muted if not weight else theme.accent if weight > 0 else theme.pins[0]
            ink.pen(colour, 1 + 6 * abs(weight) / largest, dashed=wire.weight is None)
            ink.painter.drawPolyline([start, start + straight, total])
        for wire, start in zip(found, starts, strict=True):
            ink.dot(start, 6, theme.text)
            lines = [wire.name] if wire.value is None else [wire.name, significant(wire.value)]
            if pitch < 2 * look.line:
                lines = lines[-1:] if wire.value == 1 else [" ".join(lines)]
            rect = QRectF(
                area.left(),
                start.y() - len(lines) * look.line / 2,
                x - area.left() - look.px(10),
                look.line,
            )
            for number, text in enumerate(lines):
                ink.text(
                    rect.translated(0, number * look.line),
                    text,
                    RIGHT,
                    "" if number else theme.muted,
                    bold=bool(number),
                )
            if wire.weight is not None:
                above = QRectF(
                    start.x(),
                    start.y() - look.line - look.px(3),
                    straight.x() + look.px(8),
                    look.line,
                )
                ink.text(above, f"× {significant(wire.weight)}", CENTRE)

    def _box(self, centre: QPointF) -> QRectF:
        side = 2 * self.look.line
        return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)
