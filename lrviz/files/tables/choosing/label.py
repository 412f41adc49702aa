"""Which column is the label, and which of its values is green and which red."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr, tr_later
from lrviz.files.tables.cells import folded
from lrviz.files.tables.choosing.naming import listed
from lrviz.files.tables.choosing.roles import FEW_VALUES, is_measured
from lrviz.files.tables.column import MAX_VALUES
from lrviz.files.tables.labels import green_of, identity, opposite
from lrviz.files.tables.layout import FEW_ROWS
from lrviz.files.tables.table import Table

_LABEL_NAME = re.compile(r"y|label|class|target|outcome|result|response|标签|类别|结果")
_NO_VALUE = tr_later("“{column}” has no value “{value}”; its values are {values}.")


class Classes(NamedTuple):
    positive: str
    negative: str | None  # None: all other values are red
    are_plain: bool = True  # beyond doubt


def likely_labels(table: Table, candidates: Sequence[int]) -> list[int]:
    """Those that look like a label, the likeliest first. One that is alone is beyond doubt."""
    if marked := [j for j in candidates if table.headings[j].green]:
        return marked[::-1]
    mostly_filled = [j for j in candidates if 2 * table.data[j].coded > len(table)]
    candidates = mostly_filled or candidates
    named = [j for j in candidates if _is_named(table, j)]
    two_valued = [j for j in candidates if len(table.data[j].values) == 2]
    if len(named) == 1 and named[0] in two_valued:
        return named
    # Without a header the label is last by custom, but some tables have it first.
    last = len(table.columns) - 1
    first_is_rival = 0 in two_valued and len(table) > FEW_ROWS
    if last in two_valued and not table.has_header and not first_is_rival:
        return [last]
    # A named or last column may be the label with a third value in it, or with only one class.
    suspects = {j for j in named if _has_few_values(table, j)}
    last_is_outdone = bool(two_valued) and table.data[last].is_numeric
    if last in candidates and not last_is_outdone and _has_few_values(table, last):
        suspects.add(last)
    in_order = [*named, last, *two_valued] if last in two_valued else [*named, *two_valued, last]
    return sorted(suspects.union(two_valued), key=in_order.index)


def _is_named(table: Table, j: int) -> bool:
    names = [folded(heading.name) for heading in table.headings[max(j - 1, 0) : j + 1]]
    is_coordinate = names == ["x", "y"] and j != len(table.columns) - 1
    return bool(_LABEL_NAME.fullmatch(names[-1])) and not is_coordinate


def _has_few_values(table: Table, j: int) -> bool:
    column = table.data[j]
    if len(column.values) == 1:
        return bool(opposite(*column.values)) or _is_named(table, j) or not column.is_numeric
    most = len(table) // 2 if column.is_numeric else len(table) - 1
    return len(column.values) <= min(FEW_VALUES, most) and not is_measured(table, j)


def guess_classes(
    table: Table, label: int, green: str | None = None, red: str | None = None
) -> Classes:
    """The classes, of which the user may have given either."""
    counts = Counter(table.data[label].values)
    stated = table.headings[label].green
    if len(counts) == 1:  # one class implies the other
        is_absent = stated is not None and table.data[label].find(stated) is None
        if other := stated if is_absent else opposite(*counts):
            counts[other] = 0
    if stated and not green and not red and identity(stated) in map(identity, counts):
        return guess_classes(table, label, stated)._replace(are_plain=len(counts) <= 2)
    green = green and value_named(table, label, green, counts)
    red = red and value_named(table, label, red, counts)
    rest = [value for value, _ in counts.most_common() if value not in (green, red)]
    if green:
        return Classes(green, red or (rest[0] if len(rest) == 1 else None))
    if red:
        return Classes(rest[0] if rest else rest_of(red), red, len(rest) <= 1)
    # A single value, or a third that is too common to be a slip: guess one against the rest.
    if len(rest) == 1 or (len(rest) > 2 and 2 * counts[rest[2]] > counts[rest[1]]):
        return Classes(rest[0], None, len(rest) == 1)
    green = green_of(rest[0], rest[1])
    red = rest[1] if green == rest[0] else rest[0]
    return Classes(green, red, are_plain=len(rest) == 2 and stated is None)


def value_named(table: Table, j: int, wanted: str, values: Iterable[str]) -> str:
    """The one of a column's values that the user means."""
    for value in values:
        if identity(value) == identity(wanted):
            return value
    raise Refusal(tr(_NO_VALUE, column=table.columns[j], value=wanted, values=values_of(table, j)))


def values_of(table: Table, j: int) -> str:
    counts = table.data[j].values
    return listed((f"{value} ({count})" for value, count in counts.items()), MAX_VALUES)


def rest_of(value: str) -> str:
    return tr("not {value}", value=value)
