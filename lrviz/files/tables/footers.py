"""Rows such as Min, Max and SD below a table, known by their shape and in any language."""

from collections.abc import Sequence

import numpy as np

from lrviz.base.typing import Flags, Floats
from lrviz.files.tables.cells import is_number, is_word

FOOTER_ROWS = 12  # the most that a footer has
_MOST_ROWS = 20_000  # in a table whose statistics are quick to compute
_STATISTICS = 10  # how many `_statistics` gives
# A number that many rows have is no evidence, and no number is more than one chance in twenty.
_COMMON_SHARE = 0.25
_LEAST_SHARE = 0.05
_TELLING_SHARE = 0.1
# How unlikely it must be that ordinary rows have a footer's numbers.
_CHANCE_WITH_TITLE = 0.005
_CHANCE_WITHOUT_TITLE = 0.0001


def footer_below_index(last_cells: list[str], words: int, rows: int) -> range:
    """The last rows, if they alone have text in a column of row numbers that has so many words."""
    titles = [place for place, cell in enumerate(last_cells) if is_word(cell)]
    if not titles or len(titles) != words:
        return range(0)
    footer = last_cells[titles[0] :]
    is_code = any(map(str.isdigit, footer[0]))  # like 12b
    is_short = len(footer) <= FOOTER_ROWS and 2 * len(footer) < rows
    if is_code or not is_short or any(map(is_number, footer)):
        return range(0)
    return range(rows - len(footer), rows)


def footer_of_statistics(
    margin: Sequence[list[str]], columns: Sequence[Floats], totals: list[int]
) -> range:
    """The last rows, if they sum up those above. `margin` has the first columns' last cells."""
    rows = len(columns[0])
    footer = range(0)
    if rows > _MOST_ROWS:
        return footer
    least_chance = 1.0
    for length in range(1, min(FOOTER_ROWS, (rows - 1) // 2) + 1):
        start = rows - length
        has_title = any(
            is_word(cells[-length]) and cells.count(cells[-length]) == 1 for cells in margin
        )
        chances = _chances(columns, start, totals)
        is_enough = len(chances) >= (1 if has_title else 2)
        chance = float(np.prod(chances))
        limit = _CHANCE_WITH_TITLE if has_title else _CHANCE_WITHOUT_TITLE
        if is_enough and chance < min(limit, least_chance):
            footer = range(start, rows)
            least_chance = chance
    return footer


def _chances(columns: Sequence[Floats], start: int, totals: list[int]) -> list[float]:
    """For each statistic that a row from `start` on holds, the chance that this is an accident.

    There are none unless the first of these rows holds one in two telling columns, and most of
    the rows hold one. A single column's extremes recur too often to prove anything.
    """
    is_above = np.arange(len(columns[0])) < start
    is_above[totals] = False
    chances = np.ones(len(is_above) - start)
    fits = np.ones((len(chances), _STATISTICS), np.bool_)  # by row and statistic
    has_numbers = np.zeros(len(chances), np.bool_)
    telling_columns = 0  # of the first row
    for numbers in columns:
        is_filled = ~np.isnan(numbers)
        members = numbers[is_above & is_filled]
        if len(members) < 2:
            continue
        statistics = _statistics(members)
        for row in np.flatnonzero(is_filled[start:]):
            number = float(numbers[start + row])
            has_numbers[row] = True
            fits[row] &= _round_to(statistics, number)
            alike = int(_round_to(members, number).sum())
            share = (alike + 1) / (len(members) + 1)  # with this row, so a tiny table proves little
            if share < _COMMON_SHARE:
                chances[row] *= max(share, _LEAST_SHARE)
            if row == 0 and share < _TELLING_SHARE:
                telling_columns += 1
        if not fits[0].any():
            return []
    is_summary = fits.any(axis=1) & has_numbers
    # Sorted data may end in several rows of its maximum, but a footer repeats nothing.
    pair = np.array([numbers[start - 1 : start + 1] for numbers in columns])
    repeats_above = np.array_equal(pair[:, 0], pair[:, 1], equal_nan=True)
    by_statistic = dict(zip(fits[is_summary].argmax(axis=1), chances[is_summary], strict=True))
    if telling_columns < 2:
        return []
    if not is_summary[0] or repeats_above or 2 * len(by_statistic) <= len(is_summary):
        return []
    return list(by_statistic.values())


def _statistics(members: Floats) -> Floats:
    # Quartiles are left out: ordinary rows hit them too often, and a footer has others too.
    ranked = np.percentile(members, [0, 50, 100])
    variances = np.array([members.var(), members.var(ddof=1)])
    others = [len(members), members.sum(), members.mean()]
    return np.concatenate([ranked, variances, np.sqrt(variances), others])


def _round_to(values: Floats, number: float) -> Flags:
    """Which values give the number when they are rounded to as many decimals as it has."""
    _, _, decimals = np.format_float_positional(number).partition(".")
    tolerance = 0.5 * 10.0 ** -len(decimals) + 1e-9 * abs(number)
    return np.abs(values - number) <= tolerance
