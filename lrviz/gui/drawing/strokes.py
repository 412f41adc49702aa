"""The styles of lines, which differ in their dashes as well as their colours."""

from typing import NamedTuple

from lrviz.gui.style.theme import Theme

Dashes = tuple[float, ...]  # a length that is drawn, a length that is skipped, and so on
DASHED: Dashes = (6, 4)
HELD_OUT_DASHES: Dashes = (12, 3)
PIN_DASHES: tuple[Dashes, ...] = ((8, 4), (2, 3), (9, 3, 2, 3), (4, 3, 4, 8))


class Stroke(NamedTuple):
    colour: str
    width: float
    dashes: Dashes = ()


def pin_stroke(number: int, theme: Theme, width: float) -> Stroke:
    """For a pinned run, which looks the same in every view."""
    return Stroke(theme.pins[number], width, PIN_DASHES[number])
