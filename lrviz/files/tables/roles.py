"""Which columns look like an index, the label and the features."""

import re
from collections.abc import Sequence

import numpy as np

from lrviz.base.typing import Flags
from lrviz.files.tables.cells import folded
from lrviz.files.tables.labels import opposite
from lrviz.files.tables.table import Table

_INDEX_NAME = re.compile(
    r"(?i:#|id|idx|index|no\.?|nr\.?|obs|row|row[ ._]?names?|unnamed: 0|\.\.\.1|编号|序号|学号"
    r"|.*[ ._]id|(row|sample|serial|case)[ ._]?(no\.?|number))|.*[a-z](Id|ID)"
)
_LABEL_NAME = re.compile(r"y|label|class|target|outcome|result|response|标签|类别|结果")
_NUMBER_WITH_UNIT = re.compile(r"\W*\d[\d.,]*+\D*")


def _is_measured(table: Table, j: int) -> bool:
    """Whether the numbers are all written like 1.0, as features are in exported points."""
    return table.data[j].is_numeric and all(
        "." in row[j] or "e" in row[j] for row in table.first_rows[:10]
    )


def is_index(table: Table, j: int) -> bool:
    heading = table.headings[j]
    unnamed_first = j == 0 and table.has_header and not heading
    return (unnamed_first or bool(_INDEX_NAME.fullmatch(heading))) and not _is_measured(table, j)


def may_be_index(table: Table, j: int) -> bool:
    """Whether a first column goes 1, 2, 3: row numbers, or perhaps a feature such as hours."""
    start = table.data[j].numbers[:1000]
    return (
        j == 0
        and len(start) >= (20 if table.has_header else 5)
        and start[0] in (0, 1)
        and bool((np.diff(start) == 1).all())
        and not _is_measured(table, j)
    )


def may_be_feature(table: Table, j: int) -> bool:
    """Whether a column that is not numeric looks as if it was meant to be."""
    column = table.data[j]
    if not column.words:
        return bool(table.headings[j])
    return column.usable > 0 or bool(_NUMBER_WITH_UNIT.fullmatch(table.first_rows[0][j]))


def likely_label(table: Table, candidates: Sequence[int]) -> tuple[int, list[int]]:
    """The best candidate, and all that look like a label. It is beyond doubt if it is alone."""
    if stating_green := [j for j in candidates if table.greens[j]]:
        return stating_green[-1], stating_green
    names = [folded(heading) for heading in table.headings]
    last = len(names) - 1

    def is_named(j: int) -> bool:
        is_coordinate = j != last and names[max(j - 1, 0) : j + 1] == ["x", "y"]
        return bool(_LABEL_NAME.fullmatch(names[j])) and not is_coordinate

    def is_plain(j: int) -> bool:
        values = table.values(j)
        if len(values) == 1:
            implied = opposite(values[0][0]) or is_named(j) or not table.data[j].is_numeric
            return j == last and bool(implied)
        return len(values) == 2

    def is_category(j: int) -> bool:
        most = len(table) // 2 if table.data[j].is_numeric else len(table) - 1
        few = 1 < len(table.values(j)) <= min(10, most)
        return few and (j == last or is_named(j)) and not _is_measured(table, j)

    def is_filled(j: int) -> bool:
        return 2 * sum(count for _, count in table.values(j)) > len(table)

    candidates = [j for j in candidates if is_filled(j)] or candidates
    plain = [j for j in candidates if is_plain(j)]
    plain = [j for j in plain if not _is_measured(table, j)] or plain
    pairs = [j for j in plain if len(table.values(j)) == 2]
    named = [j for j in plain if is_named(j)]
    if len(named) == 1 and (named[0] in pairs or not pairs):
        return named[0], named
    # Without a header the label is last by custom, but some tables have it first. In a tiny
    # table, a first column with two values is likely to be chance.
    first_is_rival = 0 in pairs and len(table) > 8
    if last in pairs and not table.has_header and not first_is_rival:
        return last, [last]

    def likelihood(j: int) -> tuple[int, ...]:
        count = len(table.values(j))
        return is_named(j) and is_category(j), j in pairs, j in plain, is_category(j), -count, j

    best = max(candidates, key=likelihood)
    # A last column of a few words may be the label, with a third value in it.
    rivals = [
        j
        for j in candidates
        if is_category(j) and (is_named(j) or not pairs or not table.data[j].is_numeric)
    ]
    return best, sorted({*(pairs or plain), *named, *rivals})


def most_telling(table: Table, features: Sequence[int], green: Flags, count: int) -> list[int]:
    """The `count` features whose means differ most between the classes, in the file's order."""
    step = len(table) // 5000 + 1

    def merit(j: int) -> tuple[bool, bool, float]:
        column = table.data[j]
        x, y = column.numbers[::step], green[::step]
        x, y = x[~np.isnan(x)], y[~np.isnan(x)]
        gap = abs(x[y].mean() - x[~y].mean()) / x.std() if 0 < y.sum() < len(y) and x.std() else 0
        return 2 * column.usable > len(table), not 0 < len(column.values) <= 5, float(gap)

    return sorted(sorted(features, key=merit, reverse=True)[:count])
