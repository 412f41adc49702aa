"""A legend's entries, and how they break into rows."""

from collections.abc import Sequence
from typing import NamedTuple

from lrviz.gui.drawing.strokes import Dashes, Stroke, pin_stroke
from lrviz.gui.style.theme import Look, Theme
from lrviz.state.snapshot import Snapshot

LINE_WIDTH = 2
_GAP = 10  # after an entry


class LegendEntry(NamedTuple):
    """`sign` is a marker's kind, "line", or "" for a remark."""

    text: str
    sign: str = ""
    colour: str = ""
    dashes: Dashes = ()
    is_drawn: bool = True  # if not, it is left out, and room is kept for it


Rows = Sequence[Sequence[LegendEntry]]


def line_entry(text: str, stroke: Stroke) -> LegendEntry:
    return LegendEntry(text, "line", stroke.colour, stroke.dashes)


def run_entries(snapshot: Snapshot, theme: Theme, own_colour: str) -> list[LegendEntry]:
    """The pinned runs in their colours, and this run where it differs from them."""
    own_label, *pin_labels = snapshot.run_labels
    entries = [
        line_entry(label, pin_stroke(number, theme, LINE_WIDTH))
        for number, label in enumerate(pin_labels)
    ]
    if own_label:
        entries.append(LegendEntry(own_label, "line", own_colour))
    return entries


def sign_width(entry: LegendEntry, look: Look) -> int:
    if not entry.sign:
        return 0
    if entry.sign != "line":
        return look.px(16)
    return look.px(26 if entry.dashes else 18)


def entry_width(entry: LegendEntry, look: Look) -> float:
    """With the gap after it."""
    return look.width(entry.text) + sign_width(entry, look) + look.px(_GAP)


def wrapped(entries: Sequence[LegendEntry], first_width: float, width: float, look: Look) -> Rows:
    """The entries that are drawn, in as many rows as all would need, so that a plot holds still."""
    most_rows = len(_broken_into_rows(entries, first_width, width, look))
    drawn = [entry for entry in entries if entry.is_drawn]
    rows = _broken_into_rows(drawn, first_width, width, look)
    return rows + [[] for _ in range(most_rows - len(rows))]


def _broken_into_rows(
    entries: Sequence[LegendEntry], first_width: float, width: float, look: Look
) -> list[list[LegendEntry]]:
    """The first row may be narrower than the others, and may then stay empty."""
    rows: list[list[LegendEntry]] = [[]] if entries else []
    room = first_width
    for entry in entries:
        fits = entry_width(entry, look) - look.px(_GAP) <= room
        new_row_has_more_room = bool(rows[-1]) or room < width
        if not fits and new_row_has_more_room:
            rows.append([])
            room = width
        rows[-1].append(entry)
        room -= entry_width(entry, look)
    return rows
