"""The points in the chosen columns."""

from typing import NamedTuple

import numpy as np

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr, tr_later
from lrviz.base.typing import Flags, Floats, Indices
from lrviz.data.dataset import MAX_ROWS, Dataset, Points
from lrviz.data.design_matrix import check_size
from lrviz.data.names import Category, Names
from lrviz.files.tables.choosing.account import Account, account_of
from lrviz.files.tables.choosing.choice import Choice, check_roles, doubt_about_numbers
from lrviz.files.tables.choosing.label import rest_of
from lrviz.files.tables.choosing.naming import listed
from lrviz.files.tables.choosing.roles import USED, Role
from lrviz.files.tables.table import Table

_ONE_VALUE = tr_later("“{column}” is “{value}” in every usable row, so leave that column out.")
_BAD_TOTAL = tr_later("The counts in “{column}” add up to {total:,.15g}, not 1 to {limit:,} rows.")
_CLASS_SKIPPED = tr_later("All rows where “{label}” is {values} were skipped. {note}")


class Extract(NamedTuple):
    dataset: Dataset
    account: Account


def extract(table: Table, choice: Choice) -> Extract:
    """The usable rows as points."""
    if (label := choice.column_with(Role.LABEL)) is None:
        raise Refusal(tr("Choose a column as the label."))
    if not choice.features:
        raise Refusal(tr("Choose at least one feature."))
    check_roles(table, list(choice.roles.items()))
    if choice.positive == choice.negative:
        raise Refusal(tr("“{value}” cannot be both green and red.", value=choice.positive))
    if doubt := doubt_about_numbers(table, choice.roles):
        raise doubt
    column = table.data[label]

    def rows_with(value: str) -> Flags:
        code = column.find(value)
        return np.zeros(len(table), np.bool_) if code is None else column.codes == code

    green = rows_with(choice.positive)
    labelled = column.codes >= 0 if choice.negative is None else green | rows_with(choice.negative)
    if not labelled.any():
        raise Refusal(tr("No row of {name} is usable in all the chosen columns.", name=table.name))
    gaps = {
        j: table.data[j].codes < 0 if role is Role.CATEGORY else np.isnan(table.data[j].numbers)
        for j, role in choice.roles.items()
        if role in USED or role is Role.COUNT
    }
    kept = labelled & ~np.logical_or.reduce(list(gaps.values()))
    account = account_of(table, label, {label: ~labelled} | gaps)
    for members in (green, labelled & ~green):
        if members.any() and not (members & kept).any():
            values = listed(_values_in(table, label, members))
            name = table.columns[label]
            raise Refusal(tr(_CLASS_SKIPPED, label=name, values=values, note=account.note))
    reds = _values_in(table, label, kept & ~green)
    red = choice.negative or (reds[0] if len(reds) == 1 else rest_of(choice.positive))
    rows = _repeated(table, choice.column_with(Role.COUNT), np.flatnonzero(kept))
    features, x = _features(table, choice, rows)
    label_name = table.columns[label] if table.has_header else "y"
    names = Names(features.features, (red, choice.positive), label_name, features.categories)
    dataset = Dataset(names, False, Points.of(x, green[rows], np.arange(len(rows))), len(rows))
    return Extract(dataset, account)


def _values_in(table: Table, j: int, rows: Flags | Indices) -> list[str]:
    """The column's values that occur in these rows."""
    column = table.data[j]
    counts = np.bincount(column.codes[rows], minlength=len(column.values))
    return [value for value, count in zip(column.values, counts, strict=True) if count]


def _repeated(table: Table, count: int | None, rows: Indices) -> Indices:
    if count is None:
        return rows
    counts = table.data[count].numbers[rows]
    total = counts.sum()
    if not 0 < total <= MAX_ROWS:
        raise Refusal(tr(_BAD_TOTAL, column=table.columns[count], total=total, limit=MAX_ROWS))
    return np.repeat(rows, counts.astype(np.intp))


def _features(table: Table, choice: Choice, rows: Indices) -> tuple[Names, Floats]:
    """A category has the values that occur in these rows, and a feature for all but one."""
    names: list[str] = []
    categories = []
    sources: list[tuple[int, int | None]] = []  # each feature's column, and its value's code
    for j in choice.features:
        if choice.roles[j] is Role.FEATURE:
            names.append(table.columns[j])
            sources.append((j, None))
            continue
        values = _values_in(table, j, rows)
        if len(values) < 2:
            raise Refusal(tr(_ONE_VALUE, column=table.columns[j], value=listed(values)))
        baseline = choice.baselines.get(j, table.headings[j].baseline)
        if j in choice.baselines and baseline not in values:
            raise Refusal(tr("No usable row has “{value}” to compare with.", value=baseline))
        values.sort(key=lambda value: value != baseline)
        categories.append(Category(table.columns[j], tuple(values), len(names)))
        names += categories[-1].features
        sources += [(j, table.data[j].find(value)) for value in values[1:]]
    check_size(len(rows), len(names))
    x = np.empty((len(rows), len(names)), order="F")
    for place, (j, code) in enumerate(sources):
        column = table.data[j]
        x[:, place] = column.numbers[rows] if code is None else column.codes[rows] == code
    return Names(tuple(names), categories=tuple(categories)), x
