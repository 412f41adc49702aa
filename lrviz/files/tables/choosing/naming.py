"""Finding columns by name, and naming them in sentences."""

from collections.abc import Iterable, Sequence

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.base.wording import first_few
from lrviz.files.tables.cells import folded
from lrviz.files.tables.choosing.label import likely_label
from lrviz.files.tables.table import Table

_MOST_LISTED = 40


def listed(items: Iterable[object], most: int = _MOST_LISTED) -> str:
    texts = [text if len(text := str(item)) <= 60 else text[:59] + "…" for item in items]
    return first_few(texts, most)


def quoted(table: Table, columns: Sequence[int]) -> str:
    """The columns' names for a sentence. Of many, those at both ends, where labels usually are."""
    names = [f"“{listed([table.columns[j]])}”" for j in columns]
    return ", ".join(names if len(names) <= 10 else [*names[:5], "…", *names[-4:]])


def listed_columns(table: Table) -> str:
    """All the columns; of many, those at both ends and those that look most like a label."""
    everything = range(len(table.columns))
    if len(everything) <= _MOST_LISTED:
        return listed(table.columns)
    named = {*everything[:10], *everything[-5:]}
    if candidates := [j for j in everything if table.data[j].values]:
        best, possible = likely_label(table, candidates)
        named |= {best, *possible[:10]}
    # One ellipsis stands for each run of columns that are left out.
    return listed(
        (table.columns[j] if j in named else "…" for j in everything if named & {j, j - 1}),
        len(everything),
    )


def column_named(table: Table, name: str) -> int | None:
    if name in table.columns:
        return table.columns.index(name)
    alike = [j for j, column in enumerate(table.columns) if folded(column) == folded(name)]
    return alike[0] if len(alike) == 1 else None


def column_asked(table: Table, wanted: str) -> int:
    """The column with this name, or this number from 1."""
    if (j := column_named(table, wanted)) is not None:
        return j
    if wanted.isdecimal() and len(wanted) < 9 and 1 <= int(wanted) <= len(table.columns):
        return int(wanted) - 1
    raise Refusal(
        tr(
            "{name} has no column “{column}”; its columns are {columns}.",
            name=table.name,
            column=wanted,
            columns=listed_columns(table),
        )
    )
