"""Open any file that the window takes: a document, weights or a table."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.base.typing import Progress, unwatched
from lrviz.files import envelope
from lrviz.files.documents import decode_document
from lrviz.files.tables import read_tables
from lrviz.files.tables.options import Doubt, Reading
from lrviz.files.tables.table import Table
from lrviz.files.weights import decode_weights
from lrviz.state.document import Document
from lrviz.state.saved_model import SavedModel

Tables = tuple[Table, ...]
Reader = Callable[[Progress, Reading], Tables]

_NOTHING_STATED = Reading()


@dataclass(frozen=True)
class Attempt:
    """One reading of a file or of pasted text: its tables, or the doubt that stopped it."""

    tables: Tables = ()
    doubt: Doubt | None = None
    reading: Reading = _NOTHING_STATED  # what the user stated
    reader: Reader | None = None  # to read it again in another way; a built-in sample has none

    @staticmethod
    def of(reader: Reader, progress: Progress, reading: Reading = _NOTHING_STATED) -> "Attempt":
        try:
            return Attempt(reader(progress, reading), None, reading, reader)
        except Doubt as doubt:
            return Attempt((), doubt.with_traceback(None), reading, reader)

    def tables_or_refusal(self) -> Tables:
        """For a command, which cannot ask."""
        if self.doubt:
            raise self.doubt
        return self.tables


Opened = Document | SavedModel | Attempt


def open_tables(path: Path, progress: Progress, reading: Reading) -> Tables:
    """For a command that takes nothing else."""
    content = open_file(path, progress, reading)
    if isinstance(content, Document):
        raise Refusal(
            tr(
                "{name} is a document, not a table. Open it in the window, and export its points.",
                name=path.name,
            )
        )
    if isinstance(content, SavedModel):
        raise Refusal(tr("{name} is a weights file, not a table.", name=path.name))
    return content.tables_or_refusal()


def open_file(
    path: Path, progress: Progress = unwatched, reading: Reading = _NOTHING_STATED
) -> Opened:
    if not envelope.is_json(path):
        return Attempt.of(partial(read_tables, path), progress, reading)
    header, data = envelope.read(path)
    with envelope.checking(path):
        if header.format == envelope.WEIGHTS:
            return decode_weights(data)
        return decode_document(data, header.version)
