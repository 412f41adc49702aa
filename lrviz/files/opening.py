"""Open any file that the window takes: a document, weights or a table."""

from pathlib import Path

from lrviz.core.classifier import Classifier
from lrviz.core.document import Document
from lrviz.core.kinds import Progress, unwatched
from lrviz.files import envelope
from lrviz.files.documents import decode_document
from lrviz.files.tables import Table, read_tables
from lrviz.files.weights import decode_weights

Content = Document | Classifier | tuple[Table, ...]


def open_file(path: Path, progress: Progress = unwatched) -> Content:
    if not envelope.is_json(path):
        return read_tables(path, progress)
    kind, data = envelope.read(path)
    with envelope.checking(path):
        return decode_weights(data) if kind == envelope.WEIGHTS else decode_document(data)
