"""Which column looks like the label."""

import re
from collections.abc import Sequence

from lrviz.files.tables.cells import folded
from lrviz.files.tables.choosing.roles import is_measured
from lrviz.files.tables.labels import identity, opposite
from lrviz.files.tables.table import Table

_LABEL_NAME = re.compile(r"y|label|class|target|outcome|result|response|标签|类别|结果")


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
        return few and (j == last or is_named(j)) and not is_measured(table, j)

    def is_filled(j: int) -> bool:
        return 2 * table.data[j].coded > len(table)

    candidates = [j for j in candidates if is_filled(j)] or candidates
    plain = [j for j in candidates if is_plain(j)]
    pairs = [j for j in plain if len(table.values(j)) == 2]
    named = [j for j in plain if is_named(j)]
    if len(named) == 1 and (named[0] in pairs or not pairs):
        return named[0], named
    # Without a header the label is last by custom, but some tables have it first. In a tiny
    # table, a first column with two values is likely to be chance.
    first_is_rival = 0 in pairs and len(table) > 8
    if last in pairs and not table.has_header and not first_is_rival:
        return last, [last]

    def plausibility(j: int) -> tuple[int, ...]:
        values = [identity(v) for v, _ in table.values(j)]
        named = is_named(j) and is_category(j)
        if j not in pairs:
            return named, False, j in plain, is_category(j), -len(values), j
        # A label that is not last tends to come early, and to be a yes or no rather than a kind.
        return named, True, j == last, opposite(values[0]) == values[1], -j

    best = max(candidates, key=plausibility)
    # A last column of a few words may be the label, with a third value in it.
    rivals = [
        j
        for j in candidates
        if is_category(j) and (is_named(j) or not pairs or not table.data[j].is_numeric)
    ]
    return best, sorted({*(pairs or plain), *named, *rivals})
