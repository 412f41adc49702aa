"""Rows of totals, which are no points. A word makes a row suspect, and its numbers decide."""

import re
from collections.abc import Mapping, Sequence

import numpy as np

from lrviz.base.typing import Floats, Indices

_WORDS = ("total", "sum", "mean", "average", "合计", "总计", "小计", "汇总", "平均")
_WORD = re.compile(r"(grand |sub-?)?(totals?|sum|mean|average):?|合计|总计|小计|汇总|平均值?")
_LAST_ROWS = 5


def suspects_in(cells: list[str], first_row: int) -> dict[int, str]:
    """By row, each such word that stands alone; or "" for one like `North Total`."""
    text = " ".join(cells).lower()
    if not any(word in text for word in _WORDS):
        return {}
    named = {cell for cell in set(cells) if any(map(_WORD.fullmatch, cell.lower().split()))}
    words = {cell: cell if _WORD.fullmatch(cell.lower().strip()) else "" for cell in named}
    return {row: words[cell] for row, cell in enumerate(cells, first_row) if cell in words}


def totals_among(suspects: Mapping[int, str], columns: Sequence[Floats], rows: int) -> list[int]:
    """The rows that are totals: all with a certain word or none, as `Total` may be a value."""
    plain = np.delete(np.arange(rows), list(suspects))
    groups: dict[str, dict[int, slice]] = {}  # by word and row: which plain rows it follows
    group = slice(0, 0)
    for row in sorted(suspects):
        if row - 1 not in suspects:
            group = slice(group.stop, int(np.searchsorted(plain, row)))
        groups.setdefault(suspects[row], {})[row] = group

    def adds_up(row: int, group: slice) -> bool:
        return _adds_up(columns, row, plain[group]) or _adds_up(columns, row, plain[: group.stop])

    totals: list[int] = []
    for word, own in groups.items():
        is_footer = bool(word) and len(own) == 1 and min(own) >= rows - _LAST_ROWS
        if is_footer or all(adds_up(row, group) for row, group in own.items()):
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
