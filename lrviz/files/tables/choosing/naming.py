"""Finding columns by name, and naming them in sentences."""

from collections.abc import Iterable, Sequence

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr, tr_later
from lrviz.base.wording import first_few
from lrviz.data.names import place_of
from lrviz.files.tables.table import Table

_MOST_LISTED = 40
_NO_COLUMN = tr_later("{name} has no column “{column}”; its columns are {columns}.")


def short(text: str) -> str:
    return text if len(text) <= 60 else text[:59] + "…"


def listed(items: Iterable[object], most: int = _MOST_LISTED) -> str:
    return first_few([short(str(item)) for item in items], most)


def quoted(table: Table, columns: Sequence[int]) -> str:
    """The columns' names for a sentence. Of many, those at both ends, where labels usually are."""
    names = [f"“{short(table.columns[j])}”" for j in columns]
    return ", ".join(names if len(names) <= 10 else [*names[:5], "…", *names[-4:]])


def listed_columns(table: Table) -> str:
    """All the columns; of many, those at both ends."""
    names = table.columns
    return listed(names if len(names) <= _MOST_LISTED else [*names[:10], "…", *names[-5:]])


def column_asked(table: Table, wanted: str) -> int:
    """The column with this name, or this number from 1."""
    if (j := place_of(wanted, table.columns)) is not None:
        return j
    if wanted.isdecimal() and len(wanted) < 9 and 1 <= int(wanted) <= len(table.columns):
        return int(wanted) - 1
    raise Refusal(tr(_NO_COLUMN, name=table.name, column=wanted, columns=listed_columns(table)))
