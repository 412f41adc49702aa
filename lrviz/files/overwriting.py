"""What may be replaced without a question: an empty file, or one of the kind being written."""

import codecs
import csv
import hashlib
import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Literal

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.files import envelope
from lrviz.files.tables.table import Heading

Content = Literal["document", "weights", "trace", "points", "picture"]

_LONGEST_HEADER = 2**20  # bytes
_TRACE_HEADER = re.compile(rb"step,alpha,loss,(w\d+,)+bias,batch\n")
_PICTURE_STARTS = {".png": b"\x89PNG", ".gif": b"GIF8", ".pdf": b"%PDF"}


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
    """A sentence, or "" if the file may be replaced.

    Points come with their columns and their number of rows.
    """
    with suppress(OSError, Refusal):  # what cannot be read is not known to be of the kind
        if not path.is_file() or not path.stat().st_size:
            return ""
        if writing == "points":
            is_replaceable = _holds_exported_points(path, columns, rows)
        else:
            is_replaceable = _holds(path, writing)
        if is_replaceable:
            return ""
    sentences = {
        "document": tr("{name} is not a document that this lrviz can open.", name=path.name),
        "weights": tr("{name} is not a weights file that this lrviz can open.", name=path.name),
        "trace": tr("{name} is not a trace.", name=path.name),
        "points": tr("{name} is not an earlier export of these points.", name=path.name),
        "picture": tr("{name} is not a picture of this kind.", name=path.name),
    }
    return tr("{reason} What it holds would be lost.", reason=sentences[writing])


def _holds(path: Path, content: Content) -> bool:
    if content in ("document", "weights"):
        wanted = envelope.DOCUMENT if content == "document" else envelope.WEIGHTS
        return envelope.is_json(path) and envelope.read(path)[0].format == wanted
    with path.open("rb") as file:
        first_line = file.readline(_LONGEST_HEADER)
    if content == "trace":
        return _TRACE_HEADER.fullmatch(first_line) is not None
    start = _PICTURE_STARTS.get(path.suffix.lower())
    return start is not None and first_line.startswith(start)


def _holds_exported_points(path: Path, columns: Collection[str], rows: int) -> bool:
    """With no other column and no more rows. lrviz writes a BOM and ends lines with LF alone."""
    with path.open("rb") as file:
        header = file.readline(_LONGEST_HEADER)
        if not header.startswith(codecs.BOM_UTF8) or b"\r" in header:
            return False
        cells = next(csv.reader([header.decode("utf-8-sig", "replace")]), [])
        names = {Heading.of(cell).name for cell in cells}
        return names <= set(columns) and sum(1 for _ in file) <= rows
