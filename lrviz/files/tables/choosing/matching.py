"""The features of saved weights, found in another table."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lrviz.base.i18n import tr, tr_later
from lrviz.base.typing import Flags, Floats
from lrviz.data.names import Category, Names, place_of
from lrviz.files.tables.choosing.choice import check_roles, doubt_about_numbers
from lrviz.files.tables.choosing.guessing import doubt_about_sheets, where_possible
from lrviz.files.tables.choosing.label import likely_labels
from lrviz.files.tables.choosing.naming import column_asked, listed, listed_columns
from lrviz.files.tables.choosing.roles import Role
from lrviz.files.tables.labels import identity
from lrviz.files.tables.options import Doubt
from lrviz.files.tables.table import Table

_DIFFERENT = tr_later("The features differ: the weights use {features}, and {name} has {columns}.")


class Source(NamedTuple):
    """A table's column behind one feature, or behind those of a category."""

    name: str
    first: int  # the place of its first feature
    category: Category | None


class Unseen(NamedTuple):
    """Values of a text column that the weights know nothing of."""

    category: Category
    values: list[str]
    rows: Flags


class Cases(NamedTuple):
    table: Table
    x: Floats  # for every data row, with NaN where a cell is unusable or unseen
    unseen: list[Unseen]


def source_columns(names: Names) -> list[Source]:
    first = {category.first: category for category in names.categories}
    later = {j for group in names.groups for j in group[1:]}
    return [
        Source(first[j].column if j in first else name, j, first.get(j))
        for j, name in enumerate(names.features)
        if j not in later
    ]


def features_of(tables: Sequence[Table], names: Names, asked: tuple[str, ...]) -> Cases:
    found = where_possible(tables, lambda table: _cases(table, names, asked))
    if len(found) > 1:
        raise doubt_about_sheets(list(found))
    return next(iter(found.values()))


def _cases(table: Table, names: Names, asked: tuple[str, ...]) -> Cases:
    sources = source_columns(names)
    wanted = [source.name for source in sources]
    columns = [column_asked(table, name) for name in asked] or _matching(table, wanted)
    if len(columns) != len(wanted):
        own = listed_columns(table)
        reason = tr(_DIFFERENT, features=listed(wanted), name=table.name, columns=own)
        raise Doubt(reason, tr("Give --x once for each feature, or --header."))
    pairs = list(zip(columns, sources, strict=True))
    roles = [(j, Role.FEATURE) for j, source in pairs if not source.category]
    check_roles(table, roles)
    if doubt := doubt_about_numbers(table, dict(roles)):
        raise doubt
    cases = Cases(table, np.empty((len(table), len(names.features)), order="F"), [])
    for j, source in pairs:
        if source.category:
            _fill_category(cases, j, source.category)
        else:
            cases.x[:, source.first] = table.data[j].numbers
    return cases


def _fill_category(cases: Cases, j: int, category: Category) -> None:
    """Here text may have any number of values, as only those of the weights become features."""
    column = cases.table.data[j]
    # Numbers can stand in for the text of whole codes only: they do not tell 1.1 from 1.10.
    numbers_serve = column.usable > 0 and all(map(str.isdecimal, category.values))
    if not column.packed_text and not numbers_serve:
        check_roles(cases.table, [(j, Role.CATEGORY)])
    known = {identity(value): place for place, value in enumerate(category.values)}
    values, codes = column.all_values()
    own = [known.get(identity(value), -1) for value in values]
    places = np.array([*own, -1])[codes]  # the last is for the code of a missing value, −1
    for place, feature in enumerate(category.places, 1):
        cases.x[:, feature] = np.where(places < 0, np.nan, places == place)
    if unseen := [value for value in dict.fromkeys(values) if identity(value) not in known]:
        cases.unseen.append(Unseen(category, unseen, (places < 0) & (codes >= 0)))


def _matching(table: Table, names: list[str]) -> list[int]:
    """By name; without a header by position, with or without a label among the columns."""
    named = [j for name in names if (j := place_of(name, table.columns)) is not None]
    if table.has_header:
        return named
    others = list(range(len(table.columns)))
    if len(table.numeric) == len(names) == len(others) - 1:
        others = list(table.numeric)
    elif len(others) > len(names):
        labels = likely_labels(table, [j for j in others if table.data[j].values])
        if len(labels) != 1:
            return named
        others.remove(labels[0])
    # The names x1 and x2 only mean the first two columns, one of which may here be the label.
    return named if len(named) == len(names) and set(named) <= set(others) else others
