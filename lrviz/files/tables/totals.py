"""Rows of totals, which are no points. A word makes a row suspect, and its numbers decide."""

import re
from collections.abc import Sequence

import numpy as np

from lrviz.base.typing import Floats, Indices

_WORDS = ("total", "sum", "mean", "average", "合计", "总计", "小计", "汇总", "平均")
_WORD = re.compile(r"(grand |sub-?)?(totals?|sum|mean|average):?|合计|总计|小计|汇总|平均值?")
_SUBTOTAL = re.compile(r"sub-?totals?:?|小计")
_LAST_ROWS = 5


class Suspects:
    """The rows with a word like `Total` in one column, whose cells come a chunk at a time."""

    def __init__(self) -> None:
        self.cells: dict[int, str] = {}  # by row
        self.certain: set[int] = set()  # `Subtotal`, and `North Total` below the rows of `North`
        self._group = ""  # the last value, as a pivot table leaves the cells below it empty

    def add(self, cells: list[str], first_row: int) -> None:
        text = " ".join(cells).lower()
        if not any(word in text for word in _WORDS):
            self._group = next(filter(None, reversed(cells)), self._group).lower().strip()
            return
        named = {cell for cell in set(cells) if _WORD.search(cell.lower())}
        for row, cell in enumerate(cells, first_row):
            name = cell.lower().strip()
            if cell in named and self._is_subtotal(name) and self.cells.get(row - 1) != name:
                self.cells[row] = name
                self.certain.add(row)
            elif cell in named and any(map(_WORD.fullmatch, name.split())):
                self.cells[row] = name
            elif name:
                self._group = name
            if name == self.cells.get(row - 1):  # a name that repeats is a value
                self.certain.discard(row - 1)

    def _is_subtotal(self, name: str) -> bool:
        if _SUBTOTAL.fullmatch(name):
            return True
        rests = {name.removeprefix(self._group), name.removesuffix(self._group)} - {name}
        return any(_WORD.fullmatch(rest.strip(" -:()")) for rest in rests)


def totals_among(margin: Sequence[Suspects], columns: Sequence[Floats], rows: int) -> list[int]:
    """The rows that are totals: all with a certain word or none, as `Total` may be a value."""
    suspects = {row: name for column in margin for row, name in column.cells.items()}
    plain = np.delete(np.arange(rows), list(suspects))
    groups: dict[str, dict[int, slice]] = {}  # by word and row: which plain rows it follows
    group = slice(0, 0)
    for row in sorted(suspects):
        if row - 1 not in suspects:
            group = slice(group.stop, int(np.searchsorted(plain, row)))
        groups.setdefault(suspects[row], {})[row] = group

    def adds_up(row: int, group: slice) -> bool:
        return _adds_up(columns, row, plain[group]) or _adds_up(columns, row, plain[: group.stop])

    totals = {row for column in margin for row in column.certain}
    for word, own in groups.items():
        is_footer = bool(_WORD.fullmatch(word)) and len(own) == 1 and min(own) >= rows - _LAST_ROWS
        if is_footer or all(adds_up(row, group) for row, group in own.items()):
            totals.update(own)
    return sorted(totals)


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
