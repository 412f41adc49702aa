"""The role that a column seems to have, judged by its name and its values."""

import re
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

import numpy as np

from lrviz.base.i18n import tr, tr_later
from lrviz.files.tables.column import MAX_VALUES, Column, Kind
from lrviz.files.tables.lines import INDEX_NAME
from lrviz.files.tables.table import Table

_COUNT_NAME = re.compile(r"freq|frequency|counts?|n|频数|人数", re.IGNORECASE)
_NUMBER_WITH_UNIT = re.compile(r"\W*\d[\d.,]*+\D*")
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
DATE = re.compile(
    r"\d{1,4}([-/.])\d\d?\1\d{1,4}(?!\d)|(19|20)\d\d[-/年]\d\d?(?!\d)|\d\d?:\d\d"
    rf"|\d\d?[- ]?{_MONTH}[- ,]*\d\d|{_MONTH}\.?[- ]\d",
    re.IGNORECASE,
)
FEW_VALUES = 10  # so few are kinds, even if they are written like 1st or 5 mg
_MANY_WORDS = 3  # more than the one or two ways in which a table says "unknown"
_STRAY_SHARE = 0.05  # of a column's cells: so few words among numbers are slips

_RISING = tr_later("The numbers in {columns} rise evenly, so they could just number the rows.")
_COUNTS = tr_later("The numbers in {columns} could say how many times each row counts.")
_ONLY_INDICES = tr_later("The only numbers are in {columns}, which may just identify the rows.")
_EMPTY = tr_later("There are no usable values in {columns}.")
_MIXED = tr_later("Numbers are mixed with text in {columns}.")


class Role(Enum):
    FEATURE = tr_later("feature")
    CATEGORY = tr_later("category")
    LABEL = tr_later("label")
    COUNT = tr_later("count")
    LEFT_OUT = tr_later("left out")


USED = (Role.FEATURE, Role.CATEGORY)


class Guess(NamedTuple):
    role: Role
    reason: str  # a few words
    doubt: str = ""  # if the user must be asked: a sentence for `tr`, about {columns}


def guess_roles(table: Table, known: dict[int, Role], *, has_features: bool) -> dict[int, Guess]:
    """For the columns whose roles are not `known`. The label's is."""
    label = next(j for j, role in known.items() if role is Role.LABEL)
    own_guesses = {j: guess_role(table, j) for j in range(len(table.columns)) if j != label}
    unknown = {j: guess for j, guess in own_guesses.items() if j not in known}
    guesses = {} if has_features else dict(unknown)
    if Role.COUNT not in known.values():  # without its counts, a table gives another fit
        features = [j for j, guess in own_guesses.items() if guess.role in USED]
        counts = [j for j in unknown if unknown[j].doubt == _COUNTS]  # by their names
        counts = counts or [j for j in unknown if _pairs_off(table, j, label, features)]
        if counts:
            guesses[counts[0]] = Guess(Role.COUNT, "", _COUNTS)
    roles = list(known.values()) + [guess.role for guess in guesses.values()]
    if not any(role in USED for role in roles):
        guesses |= _last_resorts(table, unknown)
    return guesses


def _last_resorts(table: Table, guesses: dict[int, Guess]) -> dict[int, Guess]:
    """Where there is no other feature, numbers that would have been left out must serve."""
    numeric = [j for j in guesses if table.data[j].is_numeric]
    chosen = [j for j in numeric if guesses[j].doubt] or numeric
    is_plain = len(chosen) == 1 and guesses[chosen[0]].doubt == _RISING  # like hours from 1 to 20
    return dict.fromkeys(chosen, Guess(Role.FEATURE, "", "" if is_plain else _ONLY_INDICES))


def guess_role(table: Table, j: int) -> Guess:
    """For a column that is not the label."""
    column = table.data[j]
    heading = table.headings[j]
    if heading.is_category:
        return Guess(Role.CATEGORY, tr("its heading says so"))
    if is_index(table, j):
        return Guess(Role.LEFT_OUT, tr("identifies the rows"))
    if not column.usable and not column.words:
        return Guess(Role.LEFT_OUT, tr("empty"), _EMPTY if heading.name else "")
    is_unnamed = table.has_header and not heading.name  # as notes beside the table are
    is_sparse = 2 * max(column.coded, column.usable + column.words) < len(table)
    if is_sparse and (is_unnamed or not column.usable):
        return Guess(Role.LEFT_OUT, tr("empty in most rows"))
    if not column.is_numeric or column.words >= max(_MANY_WORDS, _STRAY_SHARE * column.usable):
        return _guess_with_text(column)
    if _COUNT_NAME.fullmatch(heading.name) and not non_counts(column):
        return Guess(Role.FEATURE, tr("looks like counts"), _COUNTS)
    if _rises_evenly(table, j):
        return Guess(Role.LEFT_OUT, tr("rises evenly, like row numbers"), _RISING)
    return Guess(Role.FEATURE, tr("numbers"))


def _guess_with_text(column: Column) -> Guess:
    words = [word.strip() for word in column.examples[Kind.WORD].values()] or [""]
    is_few = has_recurring_values(column) and len(column.values) <= FEW_VALUES
    if not column.is_numeric and DATE.match(words[0]):
        return Guess(Role.LEFT_OUT, tr("dates or times"))
    if not column.is_numeric and not is_few and _NUMBER_WITH_UNIT.fullmatch(words[0]):
        return Guess(Role.LEFT_OUT, tr("numbers with units"), _MIXED)
    if column.usable and is_few:
        return Guess(Role.CATEGORY, tr("mixes text with numbers"), _MIXED)
    if column.usable and len(set(words)) >= _MANY_WORDS:
        return Guess(Role.LEFT_OUT, tr("mixes codes with numbers"))
    if column.usable:
        role = Role.FEATURE if column.is_numeric else Role.LEFT_OUT
        return Guess(role, tr("mixes text with numbers"), _MIXED)
    if not column.values:
        return Guess(Role.LEFT_OUT, tr("text with over {limit} values", limit=MAX_VALUES))
    if len(column.values) == 1:
        return Guess(Role.LEFT_OUT, tr("has only one value"))
    if not has_recurring_values(column):
        return Guess(Role.LEFT_OUT, tr("text that seldom repeats"))
    return Guess(Role.CATEGORY, tr("text with {count} values", count=len(column.values)))


def role_if_used(table: Table, j: int) -> Role:
    """For a column that the user wants as a feature, of whichever kind."""
    is_text = not table.data[j].is_numeric and has_recurring_values(table.data[j])
    return Role.CATEGORY if is_text or table.headings[j].is_category else Role.FEATURE


def has_recurring_values(column: Column) -> bool:
    return 1 < len(column.values) <= column.coded / 2


def non_counts(column: Column) -> list[int]:
    """The first row whose number is negative or not whole, if there is one."""
    return list(np.flatnonzero((column.numbers < 0) | (column.numbers % 1 > 0))[:1])


def _pairs_off(table: Table, count: int, label: int, features: Sequence[int]) -> bool:
    """Whether the rows come in pairs, alike but for the label and this column, as counts do."""
    column = table.data[count]
    is_small = len(table) <= 5000 and 1 < len(features) <= 12  # as a table of counts is
    varies = column.is_numeric and count in features and len(column.values) not in (1, 2)
    is_exported = is_measured(table, count) and not is_measured(table, label)
    if not is_small or not varies or is_exported or non_counts(column):
        return False
    others = [table.data[j] for j in features if j != count]
    cells = np.column_stack([each.codes if each.values else each.numbers for each in others])
    _, groups, sizes = np.unique(cells, axis=0, return_inverse=True, return_counts=True)
    labels = table.data[label].codes
    each_is_once = len(set(zip(groups.ravel(), labels, strict=True))) == len(table)
    # A table of counts may omit those that are zero.
    return each_is_once and bool(sizes[sizes > 1].sum() >= 0.75 * len(table))


def is_measured(table: Table, j: int) -> bool:
    """Whether the numbers are all written like 1.0, as features are in exported points."""
    cells = [row[j] for row in table.first_rows]
    return table.data[j].is_numeric and all("." in cell or "e" in cell for cell in cells)


def is_index(table: Table, j: int) -> bool:
    name = table.headings[j].name
    is_unnamed_first = j == 0 and table.has_header and not name
    if not is_unnamed_first and not INDEX_NAME.fullmatch(name):
        return False
    if not is_measured(table, j):
        return True
    # pandas writes whole numbers as 1.0 where any is missing.
    start = table.data[j].numbers[:1000]
    return len(np.unique(start)) == len(start) >= 8 and not non_counts(table.data[j])


def _rises_evenly(table: Table, j: int) -> bool:
    """Whether it goes like 1, 2, 3 or 100, 110, 120: row numbers, or perhaps a feature."""
    start = table.data[j].numbers[:1000]
    start = start[~np.isnan(start)]  # such as those of a footer
    fewest = 5 if j == 0 and not table.has_header else 20
    if len(start) < fewest or is_measured(table, j) or (start % 1).any():
        return False
    steps = np.diff(start)
    return bool(steps[0] > 0 and (steps == steps[0]).all())
