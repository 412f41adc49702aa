"""The points in the chosen columns."""

from dataclasses import dataclass

import numpy as np

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.base.typing import Flags, Floats, Indices
from lrviz.base.wording import first_few
from lrviz.data.dataset import MAX_ROWS, Dataset, Points
from lrviz.data.design_matrix import check_size
from lrviz.data.names import Category, Names
from lrviz.files.tables.choosing.choice import Choice, check_roles
from lrviz.files.tables.choosing.classes import check_classes, rest_of
from lrviz.files.tables.choosing.naming import listed, quoted
from lrviz.files.tables.table import Table

_MOST_NAMED = 10  # lines, and columns


@dataclass(frozen=True)
class Extract:
    dataset: Dataset
    skipped: int
    note: str  # how many rows were skipped, where and why, or ""


def extract(table: Table, choice: Choice) -> Extract:
    """The usable rows as points."""
    if not choice.features:
        raise Refusal(tr("Choose at least one feature."))
    check_roles(table, choice.roles)
    check_classes(choice.positive, choice.negative)
    label = table.data[choice.label]

    def rows_with(value: str) -> Flags:
        code = label.find(value)
        return np.zeros(len(table), np.bool_) if code is None else label.codes == code

    green = rows_with(choice.positive)
    labelled = label.codes >= 0 if choice.negative is None else green | rows_with(choice.negative)
    gaps = {
        j: table.data[j].codes < 0 if j in choice.categories else np.isnan(numbers_of(table, j))
        for j, _ in choice.roles
        if j != choice.label
    }
    kept = labelled & ~np.logical_or.reduce(list(gaps.values()))
    if not labelled.any():
        raise Refusal(tr("No row of {name} is usable in all the chosen columns.", name=table.name))
    for members in (green, labelled & ~green):
        if members.any() and not (members & kept).any():
            raise _class_skipped(table, choice.label, gaps, members)
    red_codes = label.codes[kept & ~green]
    if not len(red_codes):
        red_codes = label.codes[(label.codes >= 0) & ~green]
    one_red = len(red_codes) and red_codes.min() == red_codes.max()
    red = choice.negative or (
        label.values[red_codes[0]][0] if one_red else rest_of(choice.positive)
    )
    rows = _repeated(table, choice.count, np.flatnonzero(kept))
    features, categories, x = _features(table, choice, rows)
    label_name = table.columns[choice.label] if table.has_header else "y"
    names = Names(features, (red, choice.positive), label_name, categories)
    points = Points.of(x, green[rows], np.arange(len(rows)))
    note = _note(table, choice.label, labelled, gaps, table.lines[~kept].tolist())
    return Extract(Dataset(names, False, points, len(rows)), int((~kept).sum()), note)


def numbers_of(table: Table, j: int) -> Floats:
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
    return table.data[j].numbers


def _repeated(table: Table, count: int | None, rows: Indices) -> Indices:
    if count is None:
        return rows
    counts = table.data[count].numbers[rows]
    if not 0 < counts.sum() <= MAX_ROWS:
        raise Refusal(
            tr(
                "The counts in “{column}” add up to {total:,.15g} rows; "
                "they must come to between 1 and {limit:,}.",
                column=table.columns[count],
                total=counts.sum(),
                limit=MAX_ROWS,
            )
        )
    return np.repeat(rows, counts.astype(np.intp))


def _features(
    table: Table, choice: Choice, rows: Indices
) -> tuple[tuple[str, ...], tuple[Category, ...], Floats]:
    """A category has the values that occur in these rows, and a feature for all but the first."""
    names: list[str] = []
    categories = []
    sources: list[tuple[int, int | None]] = []  # each feature's column, and its value's code
    for j in choice.features:
        if j not in choice.categories:
            names.append(table.columns[j])
            sources.append((j, None))
            continue
        codes = np.flatnonzero(np.bincount(table.data[j].codes[rows])).tolist()
        values = tuple(table.data[j].values[code][0] for code in codes)
        if len(values) < 2:
            raise Refusal(
                tr(
                    "“{column}” is “{value}” in every usable row, so leave that column out.",
                    column=table.columns[j],
                    value=listed(values),
                )
            )
        categories.append(Category(table.columns[j], values, len(names)))
        names += categories[-1].features
        sources += [(j, code) for code in codes[1:]]
    check_size(len(rows), len(names))
    x = np.empty((len(rows), len(names)), order="F")
    for place, (j, code) in enumerate(sources):
        column = table.data[j]
        x[:, place] = column.numbers[rows] if code is None else column.codes[rows] == code
    return tuple(names), tuple(categories), x


def _class_skipped(table: Table, label: int, gaps: dict[int, Flags], rows: Flags) -> Refusal:
    """Says which columns' gaps took all these rows, which make up one class."""
    causes = [j for j in gaps if gaps[j][rows].all()] or [j for j in gaps if gaps[j][rows].any()]
    column = table.data[label]
    return Refusal(
        tr(
            "All rows where “{label}” is {values} were skipped for a missing or unusable value "
            "in {columns} (first in line {line}), so that class is empty; fill in the values, "
            "or choose other features.",
            label=table.columns[label],
            values=listed(column.values[code][0] for code in np.unique(column.codes[rows])),
            columns=quoted(table, causes),
            line=table.lines[rows][0],
        )
    )


def _note(
    table: Table, label: int, labelled: Flags, gaps: dict[int, Flags], lines: list[int]
) -> str:
    """Each skipped row is counted once: under the label, or else its first column with a gap."""
    if not lines:
        return ""
    unlabelled = table.data[label].codes < 0
    uncounted = labelled.copy()
    lacking = {label: int(unlabelled.sum()) - table.totals}
    for j, gap in gaps.items():
        lacking[j] = int((gap & uncounted).sum())
        uncounted &= ~gap
    causes = [
        tr("{count:,} without a usable {column}", count=lacking[j], column=quoted(table, [j]))
        for j in sorted(lacking, key=lambda j: -lacking[j])
        if lacking[j]
    ]
    if others := int((~labelled & ~unlabelled).sum()):
        column = quoted(table, [label])
        causes.insert(0, tr("{count:,} with another {column}", count=others, column=column))
    if table.totals:
        causes.insert(0, tr("{count:,} with totals", count=table.totals))
    why = first_few(causes, _MOST_NAMED)
    if len(lines) == 1:
        return tr("Skipped 1 row: {why} (line {line}).", line=lines[0], why=why)
    where = listed(lines[: _MOST_NAMED + 1], _MOST_NAMED)
    return tr(
        "Skipped {count:,} rows: {why} (lines {lines}).", count=len(lines), why=why, lines=where
    )
