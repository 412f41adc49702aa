"""Alpha's staircase, in a strip under the loss."""

import numpy as np
from PySide6.QtCore import QRectF

from lrviz.base.numbers import significant
from lrviz.base.typing import Indices
from lrviz.gui.drawing.ink import LEFT, RIGHT, Ink
from lrviz.gui.drawing.plot_area import PlotArea
from lrviz.marks.loss_axes import StepAxis
from lrviz.marks.loss_curves import alpha_stairs
from lrviz.state.snapshot import Snapshot


def draw_alpha_strip(
    ink: Ink, snapshot: Snapshot, steps: Indices, axis: StepAxis, area: PlotArea
) -> None:
    """`steps` are those that the chart shows, from 1 on."""
    look = ink.look
    run = snapshot.scene.run
    strip = QRectF(area.left, area.rect.bottom() + look.px(6), area.width, look.line)
    text_colour, fill = ink.theme.alpha
    if snapshot.scene.pins:  # it takes this run's colour, or it would pass for theirs
        text_colour = ink.theme.text
        fill = ink.theme.faded
    ink.text(QRectF(0, strip.top(), area.left - look.px(5), look.line), "α", RIGHT, text_colour)

    stairs = alpha_stairs(run, steps)
    largest = max((stair.alpha for stair in stairs), default=snapshot.alpha or 0)
    lefts = area.across(axis.positions(run, np.array([stair.start for stair in stairs]))).round()
    rights = area.across(axis.positions(run, np.array([stair.end for stair in stairs]))).round()
    for stair, left, right in zip(stairs, lefts, rights, strict=True):
        height = max(round(strip.height() * stair.alpha / max(largest, 1e-300)), 1)
        ink.painter.fillRect(QRectF(left, strip.bottom() - height, right - left, height), fill)

    if snapshot.alpha is None:
        return
    first = significant(largest)
    current = significant(snapshot.alpha)
    has_sunk = current != first
    text = f"{first} → {current}" if has_sunk else current
    has_room_on_the_right = has_sunk and not axis.is_stretched
    align = RIGHT if has_room_on_the_right else LEFT
    ink.text(strip.adjusted(look.px(3), 0, 0, 0), text, align, text_colour)
