"""The role that a column seems to have, judged by its name and values alone."""

import re
from enum import Enum
from typing import NamedTuple

import numpy as np

from lrviz.base.i18n import tr, tr_later
from lrviz.base.typing import Indices
from lrviz.data.names import Category
from lrviz.files.tables.cells import is_word
from lrviz.files.tables.column import MANY_WORDS, MAX_VALUES, Column
from lrviz.files.tables.labels import CATEGORY_MARK
from lrviz.files.tables.table import Table

_INDEX_NAME = re.compile(
    r"(?i:#|id|idx|index|no\.?|nr\.?|obs|row|row[ ._]?names?|unnamed: 0|\.\.\.1|编号|序号|学号"
    r"|.*[ ._]id|(row|sample|serial|case)[ ._]?(no\.?|number))|.*[a-z](Id|ID)"
)
_COUNT_NAME = re.compile(r"freq|frequency|counts?|n|频数|人数", re.IGNORECASE)
_NUMBER_WITH_UNIT = re.compile(r"\W*\d[\d.,]*+\D*")
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = re.compile(
    r"\d{1,4}([-/.])\d\d?\1\d{1,4}(?!\d)|(19|20)\d\d[-/年]\d\d?(?!\d)|\d\d?:\d\d"
    rf"|\d\d?[- ]?{_MONTH}[- ,]*\d\d|{_MONTH}\.?[- ]\d",
    re.IGNORECASE,
)
_FEW_VALUES = 10  # so few are kinds, even if they are written like 1st or 5 mg
_STRAY_SHARE = 0.05  # of a column's cells: so few words among numbers are slips


class Role(Enum):
    FEATURE = tr_later("feature")
    CATEGORY = tr_later("category")
    LABEL = tr_later("label")
    COUNT = tr_later("count")
    LEFT_OUT = tr_later("left out")


class Guess(NamedTuple):
    role: Role
    reason: str  # a few words
    doubt: str = ""  # if the user must be asked: a sentence for `tr`, about {columns}


RISING = tr_later("The numbers in {columns} rise evenly, so they could just number the rows.")
COUNTS = tr_later("The numbers in {columns} could say how many times each row counts.")
_EMPTY = tr_later("There are no usable values in {columns}.")
_MIXED = tr_later("Numbers are mixed with text in {columns}.")


def guess_role(table: Table, j: int) -> Guess:
    """For a column that is not the label."""
    column = table.data[j]
    if j in table.stated_categories:
        return Guess(Role.CATEGORY, tr("its heading says so"))
    if is_index(table, j):
        return Guess(Role.LEFT_OUT, tr("identifies the rows"))
    if not column.usable and not column.words:
        return Guess(Role.LEFT_OUT, tr("empty"), _EMPTY if table.headings[j] else "")
    has_only_slips = column.words < max(MANY_WORDS, _STRAY_SHARE * column.usable)
    if not (column.is_numeric and has_only_slips):
        return _guess_with_text(table, j)
    if _COUNT_NAME.fullmatch(table.headings[j]) and not len(non_counts(column)):
        return Guess(Role.COUNT, tr("looks like counts"), COUNTS)
    if _rises_evenly(table, j):
        return Guess(Role.LEFT_OUT, tr("rises evenly, like row numbers"), RISING)
    return Guess(Role.FEATURE, tr("numbers"))


def _guess_with_text(table: Table, j: int) -> Guess:
    column, values = table.data[j], len(table.data[j].values)
    word = next((row[j] for row in table.first_rows if is_word(row[j])), "")
    is_few = has_recurring_values(column) and values <= _FEW_VALUES
    if not column.is_numeric and _DATE.match(word):
        return Guess(Role.LEFT_OUT, tr("dates or times"))
    if not column.is_numeric and not is_few and _NUMBER_WITH_UNIT.fullmatch(word):
        return Guess(Role.LEFT_OUT, tr("numbers with units"), _MIXED)
    if column.usable:
        if is_few:
            return Guess(Role.CATEGORY, tr("mixes text with numbers"), _MIXED)
        if column.different_words >= MANY_WORDS:
            return Guess(Role.LEFT_OUT, tr("mixes codes with numbers"))
        role = Role.FEATURE if column.is_numeric else Role.LEFT_OUT
        return Guess(role, tr("mixes text with numbers"), _MIXED)
    if not values:
        return Guess(Role.LEFT_OUT, tr("text with over {limit} values", limit=MAX_VALUES))
    if 2 * column.coded < len(table):
        return Guess(Role.LEFT_OUT, tr("empty in most rows"))
    if values == 1:
        return Guess(Role.LEFT_OUT, tr("has only one value"))
    if not has_recurring_values(column):
        return Guess(Role.LEFT_OUT, tr("text that seldom repeats"))
    return Guess(Role.CATEGORY, tr("text with {count} values", count=values))


def role_if_used(table: Table, j: int) -> Role:
    """For a column that the user wants as a feature, of whichever kind."""
    is_text = not table.data[j].is_numeric and has_recurring_values(table.data[j])
    return Role.CATEGORY if is_text or j in table.stated_categories else Role.FEATURE


def has_recurring_values(column: Column) -> bool:
    return 1 < len(column.values) <= column.coded / 2


def category_heading(category: Category, rows: int) -> str:
    """The heading under which a text column of so many rows reads back as one."""
    name, values = category.column, category.values
    are_words = all(value[0].isalpha() and not _DATE.match(value) for value in values)
    is_plain = are_words and 2 * len(values) <= rows and not _INDEX_NAME.fullmatch(name)
    return name if is_plain else name + CATEGORY_MARK


def non_counts(column: Column) -> Indices:
    """The rows whose numbers are negative or not whole."""
    return np.flatnonzero((column.numbers < 0) | (column.numbers % 1 > 0))


def is_measured(table: Table, j: int) -> bool:
    """Whether the numbers are all written like 1.0, as features are in exported points."""
    return table.data[j].is_numeric and all(
        "." in row[j] or "e" in row[j] for row in table.first_rows[:10]
    )


def is_index(table: Table, j: int) -> bool:
    heading, column = table.headings[j], table.data[j]
    unnamed_first = j == 0 and table.has_header and not heading
    if not unnamed_first and not _INDEX_NAME.fullmatch(heading):
        return False
    if not is_measured(table, j):
        return True
    # pandas writes whole numbers as 1.0 where any is missing.
    start = column.numbers[:1000]
    return len(np.unique(start)) == len(start) >= 8 and not len(non_counts(column))


def _rises_evenly(table: Table, j: int) -> bool:
    """Whether it goes like 1, 2, 3 or 100, 110, 120: row numbers, or perhaps a feature."""
    start = table.data[j].numbers[:1000]
    steps = np.diff(start)
    return (
        len(start) >= (5 if j == 0 and not table.has_header else 20)
        and bool(steps[0] > 0 and (steps == steps[0]).all() and not (start % 1).any())
        and not is_measured(table, j)
    )
