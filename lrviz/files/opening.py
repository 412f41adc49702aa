"""Open any file that the window takes: a document, weights or a table."""

from pathlib import Path

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.base.typing import Progress, unwatched
from lrviz.files import envelope
from lrviz.files.documents import decode_document
from lrviz.files.tables import Table, read_tables
from lrviz.files.weights import decode_weights
from lrviz.state.document import Document
from lrviz.state.saved_model import SavedModel

Opened = Document | SavedModel | tuple[Table, ...]


def open_tables(path: Path, progress: Progress = unwatched) -> tuple[Table, ...]:
    """For a command that takes nothing else."""
    content = open_file(path, progress)
    if isinstance(content, Document):
        raise Refusal(
            tr(
                "{name} is a document, not a table. Open it in the window, and export its points.",
                name=path.name,
            )
        )
    if isinstance(content, SavedModel):
        raise Refusal(tr("{name} is a weights file, not a table.", name=path.name))
    return content


def open_file(path: Path, progress: Progress = unwatched) -> Opened:
    if not envelope.is_json(path):
        return read_tables(path, progress)
    header, data = envelope.read(path)
    with envelope.checking(path):
        if header.format == envelope.WEIGHTS:
            return decode_weights(data)
        return decode_document(data, header.version)
