"""Rows of totals, which are no points. A word makes a row suspect, and its numbers decide."""

import re
from collections.abc import Mapping, Sequence

import numpy as np

from lrviz.base.typing import Floats, Indices

_WORDS = ("total", "sum", "mean", "average", "合计", "总计", "小计", "汇总", "平均")
_WORD = re.compile(r"\b(grand |sub-?)?(totals?|sum|mean|average)\b:?|合计|总计|小计|汇总|平均值?")
_LAST_ROWS = 5


def suspects_in(cells: list[str], first_row: int) -> dict[int, str]:
    """The cells that have such a word in them, by their rows."""
    text = " ".join(cells).lower()
    if not any(word in text for word in _WORDS):
        return {}
    names = {cell for cell in set(cells) if _WORD.search(cell.lower())}
    return {row: cell for row, cell in enumerate(cells, first_row) if cell in names}


def totals_among(suspects: Mapping[int, str], columns: Sequence[Floats], rows: int) -> list[int]:
    """The rows that are totals: all with a certain name or none, as `Total` may be a value."""
    is_plain = np.ones(rows, np.bool_)
    is_plain[list(suspects)] = False
    plain_rows = np.flatnonzero(is_plain)
    groups: dict[str, dict[int, slice]] = {}  # for each row of a name, the plain rows above it
    group = slice(0, 0)
    for row in sorted(suspects):
        if row and is_plain[row - 1]:
            group = slice(group.stop, int(np.searchsorted(plain_rows, row)))
        groups.setdefault(suspects[row], {})[row] = group
    totals: list[int] = []
    for name, own in groups.items():
        is_footer = len(own) == 1 and min(own) >= rows - _LAST_ROWS
        if (is_footer and _WORD.fullmatch(name.lower().strip())) or all(
            _adds_up(columns, row, plain_rows[group])
            or _adds_up(columns, row, plain_rows[: group.stop])
            for row, group in own.items()
        ):
            totals += own
    return totals


def _adds_up(columns: Sequence[Floats], row: int, group: Indices) -> bool:
    """Whether most of the row's numbers are the group's sums or means, rounded as they may be."""
    fits = []
    for numbers in columns:
        members = numbers[group]
        members = members[~np.isnan(members)]
        if len(members) and not np.isnan(numbers[row]):
            summaries = [members.sum(), members.mean()]
            fits.append(np.isclose(numbers[row], summaries, rtol=0.01, atol=0.005).any())
    return 2 * fits.count(True) > len(fits)
