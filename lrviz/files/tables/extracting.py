"""The numbers and labels in the chosen columns."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.base.typing import Flags, Floats
from lrviz.data.dataset import Dataset
from lrviz.data.names import Names
from lrviz.files.tables import roles
from lrviz.files.tables.choosing import (
    Choice,
    check_classes,
    check_roles,
    column_asked,
    column_named,
    listed,
    listed_columns,
    quoted,
    rest_of,
    where_possible,
)
from lrviz.files.tables.table import Table

_LINES_NAMED = 10


@dataclass(frozen=True)
class Extract:
    dataset: Dataset
    skipped: int
    note: str  # how many rows were skipped and where, or ""


def extract(table: Table, choice: Choice) -> Extract:
    """The usable rows as points."""
    if not choice.features:
        raise Refusal(tr("Choose at least one feature."))
    check_roles(table, choice.features, choice.label)
    check_classes(choice.positive, choice.negative)
    label = table.data[choice.label]

    def rows_with(value: str) -> Flags:
        code = label.find(value)
        return np.zeros(len(table), np.bool_) if code is None else label.codes == code

    green = rows_with(choice.positive)
    labelled = label.codes >= 0 if choice.negative is None else green | rows_with(choice.negative)
    columns = _numbers(table, choice.features)
    kept = labelled.copy()
    for numbers in columns:
        kept &= ~np.isnan(numbers)
    if not labelled.any():
        raise Refusal(tr("No row of {name} is usable in all the chosen columns.", name=table.name))
    for rows in (green, labelled & ~green):
        if rows.any() and not (rows & kept).any():
            raise _class_skipped(table, choice, rows)
    red_codes = label.codes[kept & ~green]
    if not len(red_codes):
        red_codes = label.codes[(label.codes >= 0) & ~green]
    one_red = len(red_codes) and red_codes.min() == red_codes.max()
    red = choice.negative or (
        label.values[red_codes[0]][0] if one_red else rest_of(choice.positive)
    )
    names = Names(
        tuple(table.columns[j] for j in choice.features),
        (red, choice.positive),
        table.columns[choice.label] if table.has_header else "y",
    )
    x = np.stack([numbers[kept] for numbers in columns]).T
    lines = table.lines[~kept]
    note = _note(len(lines), listed(lines[: _LINES_NAMED + 1], _LINES_NAMED)) if len(lines) else ""
    return Extract(Dataset.of(x, green[kept], names), len(lines), note)


def _class_skipped(table: Table, choice: Choice, rows: Flags) -> Refusal:
    """Says which features' gaps took all these rows, which make up one class."""
    gaps = {j: np.isnan(table.data[j].numbers[rows]) for j in choice.features}
    causes = [j for j in gaps if gaps[j].all()] or [j for j in gaps if gaps[j].any()]
    label = table.data[choice.label]
    return Refusal(
        tr(
            "All rows where “{label}” is {values} were skipped for a missing or unusable value "
            "in {columns} (first in line {line}), so that class is empty; fill in the values, "
            "or choose other features.",
            label=table.columns[choice.label],
            values=listed(label.values[code][0] for code in np.unique(label.codes[rows])),
            columns=quoted(table, causes),
            line=table.lines[rows][0],
        )
    )


def _note(count: int, lines: str) -> str:
    if count == 1:
        return tr(
            "Skipped 1 row with a missing or unusable value or another label (line {line}).",
            line=lines,
        )
    return tr(
        "Skipped {count:,} rows with a missing or unusable value or another label (lines {lines}).",
        count=count,
        lines=lines,
    )


def _numbers(table: Table, features: Sequence[int]) -> list[Floats]:
    for j in features:
        if ambiguous := table.data[j].ambiguous:
            raise Refusal(
                tr(
                    "The comma of “{cell}” in line {line} could mark decimals or thousands; "
                    "write “{column}” with decimal points and without thousands marks.",
                    line=ambiguous[0],
                    cell=ambiguous[1],
                    column=table.columns[j],
                )
            )
    return [table.data[j].numbers for j in features]


def features_of(tables: Sequence[Table], names: tuple[str, ...], asked: tuple[str, ...]) -> Floats:
    """All data rows of the features `names`, with NaN where a cell is unusable."""

    def matrix(table: Table) -> Floats:
        features = [column_asked(table, wanted) for wanted in asked] or _matching(table, names)
        if len(features) != len(names):
            raise Refusal(
                tr(
                    "The features differ: the weights use {features}, and {name} has {columns}; "
                    "give --x once for each feature.",
                    features=listed(names),
                    name=table.name,
                    columns=listed_columns(table),
                )
            )
        check_roles(table, features, None)
        return np.stack(_numbers(table, features)).T

    return where_possible(tables, matrix)[0]


def _matching(table: Table, names: tuple[str, ...]) -> list[int]:
    named = [j for name in names if (j := column_named(table, name)) is not None]
    if table.has_header:
        return named
    everything = range(len(table.columns))
    if len(table.numeric) == len(names) >= len(everything) - 1:
        return named if sorted(named) == list(table.numeric) else list(table.numeric)
    label, is_plain = None, False
    if candidates := [j for j in everything if table.values(j)]:
        label, possible = roles.likely_label(table, candidates)
        is_plain = possible == [label]
    # The names x1 and x2 only mean the first two columns, one of which may here be the label.
    if len(named) == len(names) and not (is_plain and label in named):
        return named
    return [j for j in everything if j != label] if is_plain else []
