"""The features of saved weights, found in another table."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.base.typing import Flags, Floats
from lrviz.data.names import Category, Names
from lrviz.files.tables.choosing.choice import check_one_role_each, check_roles
from lrviz.files.tables.choosing.extracting import numbers_of
from lrviz.files.tables.choosing.guessing import where_possible
from lrviz.files.tables.choosing.label import likely_label
from lrviz.files.tables.choosing.naming import column_asked, column_named, listed, listed_columns
from lrviz.files.tables.choosing.roles import Role
from lrviz.files.tables.labels import identity
from lrviz.files.tables.table import Table


class Unseen(NamedTuple):
    """Values of a text column that the weights know nothing of."""

    category: Category
    values: list[str]
    rows: Flags


class Cases(NamedTuple):
    x: Floats  # for every data row, with NaN where a cell is unusable or unseen
    unseen: list[Unseen]


def source_columns(names: Names) -> list[tuple[str, int, Category | None]]:
    """The table's columns behind the features: each one's name, first feature and category."""
    first = {category.first: category for category in names.categories}
    later = {j for group in names.groups for j in group[1:]}
    return [
        (first[j].column if j in first else name, j, first.get(j))
        for j, name in enumerate(names.features)
        if j not in later
    ]


def features_of(tables: Sequence[Table], names: Names, asked: tuple[str, ...]) -> Cases:
    return where_possible(tables, lambda table: _cases(table, names, asked))[0]


def _cases(table: Table, names: Names, asked: tuple[str, ...]) -> Cases:
    sources = source_columns(names)
    wanted = [name for name, _, _ in sources]
    columns = [column_asked(table, name) for name in asked] or _matching(
        table, wanted, bool(names.categories)
    )
    if len(columns) != len(wanted):
        raise Refusal(
            tr(
                "The features differ: the weights use {features}, and {name} has {columns}; "
                "give --x once for each feature.",
                features=listed(wanted),
                name=table.name,
                columns=listed_columns(table),
            )
        )
    pairs = list(zip(columns, sources, strict=True))
    roles = [(j, Role.CATEGORY if category else Role.FEATURE) for j, (_, _, category) in pairs]
    check_one_role_each(table, roles)
    for j, role in roles:
        # Here text may have any number of values, as only those of the weights become features.
        if not (role is Role.CATEGORY and table.data[j].packed_text):
            check_roles(table, [(j, role)])
    cases = Cases(np.empty((len(table), len(names.features)), order="F"), [])
    for j, (_, first, category) in pairs:
        if not category:
            cases.x[:, first] = numbers_of(table, j)
            continue
        known = {identity(value): place for place, value in enumerate(category.values)}
        values, codes = table.data[j].all_values()
        # The last entry is for the code of a missing value, which is -1.
        places = np.array([*(known.get(identity(value), -1) for value in values), -1])[codes]
        for place, feature in enumerate(category.places, 1):
            cases.x[:, feature] = np.where(places < 0, np.nan, places == place)
        if unseen := [value for value in dict.fromkeys(values) if identity(value) not in known]:
            cases.unseen.append(Unseen(category, unseen, (places < 0) & (codes >= 0)))
    return cases


def _matching(table: Table, names: list[str], has_text: bool) -> list[int]:
    named = [j for name in names if (j := column_named(table, name)) is not None]
    if table.has_header:
        return named
    everything = range(len(table.columns))
    if has_text and len(names) == len(everything):
        return list(everything)
    if not has_text and len(table.numeric) == len(names) >= len(everything) - 1:
        return named if sorted(named) == list(table.numeric) else list(table.numeric)
    label, is_plain = None, False
    if candidates := [j for j in everything if table.values(j)]:
        label, possible = likely_label(table, candidates)
        is_plain = possible == [label]
    # The names x1 and x2 only mean the first two columns, one of which may here be the label.
    if len(named) == len(names) and not (is_plain and label in named):
        return named
    return [j for j in everything if j != label] if is_plain else []
