"""The probes on the canvas, each with its place and its probability."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from lrviz.base.numbers import probe_probability, significant
from lrviz.base.typing import Floats
from lrviz.engine.metrics import called_green
from lrviz.gui.drawing.ink import CENTRE, Ink
from lrviz.gui.drawing.markers import stamp
from lrviz.gui.drawing.plot_area import PlotArea
from lrviz.marks.points import point_kinds, point_pixels
from lrviz.state.snapshot import Snapshot

_MOST_LABELLED = 12


def probe_pixels(snapshot: Snapshot, area: PlotArea) -> Floats:
    """With one feature a probe sits on the curve."""
    x, _, p = snapshot.probed
    return point_pixels(x, p, area, snapshot.scene.plane)


def draw_probes(ink: Ink, snapshot: Snapshot, area: PlotArea) -> None:
    scene = snapshot.scene
    if not scene.probes:
        return
    x, z, p = snapshot.probed
    pixels = probe_pixels(snapshot, area)
    green = called_green(z, scene.sigmoid_threshold)
    stamp(ink.painter, pixels, point_kinds(green), ink.look.stroke(6), ink.theme)

    is_riddle = "riddle" in scene.display.layers and not scene.is_answered
    labelled = np.flatnonzero(area.holds(pixels))[-_MOST_LABELLED:]
    taken = []
    for probe in labelled:
        is_green = None if is_riddle else bool(green[probe])
        taken.append(_draw_badge(ink, QPointF(*pixels[probe]), is_green))

    gives_probability = "shading" in scene.display.layers and not is_riddle
    for probe in labelled[::-1]:  # the newest has the first choice of room
        text = _place_text(x[probe, list(scene.plane)])
        if gives_probability:
            text += f",  {snapshot.notation.probability} = {probe_probability(p[probe])}"
        _draw_label(ink, QPointF(*pixels[probe]), text, area, taken)


def _draw_badge(ink: Ink, at: QPointF, is_green: bool | None) -> QRectF:
    """A question mark in its class's colour, or in none. Gives the room that it takes."""
    theme = ink.theme
    if is_green is None:
        fill = theme.card
        text_colour = theme.text
    elif is_green:
        fill = theme.green
        text_colour = "black"
    else:
        fill = theme.red
        text_colour = "white"
    rect = QRectF(0, 0, ink.look.line, ink.look.line)
    rect.moveCenter(at)
    ink.dot(at, 11.5, theme.card, theme.card, 3)
    ink.dot(at, 10, theme.text, fill, 1.2)
    ink.text(rect, "?", CENTRE, text_colour, bold=True)
    return rect


def _place_text(place: Floats) -> str:
    if len(place) == 1:
        return f"x₁ = {significant(place[0])}"
    return f"({significant(place[0])}, {significant(place[1])})"


def _draw_label(ink: Ink, probe: QPointF, text: str, area: PlotArea, taken: list[QRectF]) -> None:
    """Below the probe, or else above it, or else not at all. Its room is added to `taken`."""
    offset = QPointF(0, ink.look.px(23))
    for at in (probe + offset, probe - offset):
        rect = ink.label_rect(at, text, area.rect, bold=True)
        if not any(map(rect.intersects, taken)):
            taken.append(rect)
            ink.label(at, text, area.rect, bold=True)
            return
