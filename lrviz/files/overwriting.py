"""What writing over an existing file would destroy."""

import hashlib
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Literal

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.files import envelope
from lrviz.files.tables import listed, read_tables

Content = Literal["document", "weights", "trace", "points", "picture"]
_TRACE_START = b"step,alpha,loss,"


def fingerprint(path: Path) -> str | None:
    """It changes when the file's content does. None where there is no file to lose."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return hashlib.file_digest(file, "blake2b").hexdigest()[:32]
    return None


def what_would_be_lost(
    path: Path, writing: Content, columns: Collection[str] = (), rows: int = 0
) -> str:
    """A sentence, or "" if the file is no document or table, or is just what is being written.

    Points come with their columns and their number of rows.
    """
    with suppress(OSError, Refusal):
        if not path.is_file():
            return ""
        if envelope.is_json(path):
            if writing != "document" and envelope.read(path)[0].format == envelope.DOCUMENT:
                return tr(
                    "{name} is a document, whose points and runs would be lost.", name=path.name
                )
            return ""
        with path.open("rb") as file:
            if writing == "trace" and file.read(len(_TRACE_START)) == _TRACE_START:
                return ""
        table, *other_sheets = read_tables(path)
        if not table.numeric or len(table.columns) < 2:
            return ""
        if lost := [name for name in table.columns if name not in columns or other_sheets]:
            return tr(
                "{name} is a table, whose columns {columns} would be lost.",
                name=path.name,
                columns=listed(lost, 12),
            )
        if len(table) > rows:
            return tr(
                "{name} is a table of {old:,} rows, and only {new:,} would be written.",
                name=path.name,
                old=len(table),
                new=rows,
            )
    return ""
