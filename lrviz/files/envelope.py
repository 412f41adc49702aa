"""What weights files and documents share: JSON with a format name and a version."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.files.atomic import check_file_size, not_read

WEIGHTS = "lrviz-weights"
DOCUMENT = "lrviz-document"
VERSIONS = {WEIGHTS: 2, DOCUMENT: 3}


class Strict(msgspec.Struct, forbid_unknown_fields=True):
    """A part of a file's schema. A misspelt key is declined, and never passed over."""


class Envelope(msgspec.Struct):
    format: str = ""
    version: int = 0


def is_json(path: Path) -> bool:
    """By its name, or else by its start, which no table shares."""
    if path.suffix.lower() in (".json", ".lrviz"):
        return True
    with suppress(OSError):  # the table reader names the cause
        if path.is_file():
            with path.open("rb") as file:
                return re.match(rb'\{\s*"format"', file.read(64)) is not None
    return False


def read(path: Path) -> tuple[Envelope, bytes]:
    """The file's format and version, which this release can read, and its JSON."""
    try:
        check_file_size(path)
        data = path.read_bytes().removeprefix(codecs.BOM_UTF8)
    except OSError as error:
        raise not_read(path, error) from error
    with checking(path):
        try:
            envelope = msgspec.json.decode(data, type=Envelope)
        except msgspec.ValidationError:
            envelope = Envelope()
    if envelope.format not in VERSIONS or envelope.version < 1:
        raise Refusal(tr("{name} is not a document or weights file of lrviz.", name=path.name))
    if envelope.version > VERSIONS[envelope.format]:
        raise Refusal(tr("{name} was saved by a newer lrviz. Update to open it.", name=path.name))
    return envelope, data


@contextmanager
def checking(path: Path) -> Iterator[None]:
    """Turn whatever is found wrong with the file's content into one refusal."""
    try:
        yield
    except (msgspec.DecodeError, ValueError, OverflowError, RecursionError, Refusal) as error:
        cause = str(error).rstrip(".。")
        raise Refusal(tr("{name} is damaged: {cause}.", name=path.name, cause=cause)) from error


def require(condition: object, field: str) -> None:
    if not condition:
        raise ValueError(tr("`{field}` does not fit the rest of the file", field=field))
