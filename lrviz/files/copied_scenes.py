"""Scenes on the clipboard: a document that holds only them."""

from collections.abc import Sequence

import msgspec

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.files.documents import decode_document, encode_document
from lrviz.files.envelope import DOCUMENT, VERSIONS, Envelope, require
from lrviz.state.document import Document
from lrviz.state.scene import Scene

MIME_TYPE = "application/x-lrviz-scenes"
MAX_BYTES = 100_000_000


def encode_scenes(scenes: Sequence[Scene]) -> bytes:
    encoded = encode_document(Document(scenes[0], tuple(scenes)))
    check_size(encoded.size)
    return b"".join(encoded.pieces())


def decode_scenes(data: bytes) -> tuple[Scene, ...]:
    check_size(len(data))
    try:
        header = msgspec.json.decode(data, type=Envelope)
        require(header.format == DOCUMENT, "format")
        require(header.version >= 1, "version")
        if header.version <= VERSIONS[DOCUMENT]:
            scenes = decode_document(data, header.version).scenes
            require(scenes, "scenes")
            return scenes
    except (msgspec.DecodeError, ValueError, OverflowError, RecursionError, Refusal) as error:
        cause = str(error).rstrip(".。")
        raise Refusal(tr("The copied scenes are damaged: {cause}.", cause=cause)) from error
    raise Refusal(tr("These scenes were copied from a newer lrviz. Update to paste them."))


def check_size(size: float) -> None:
    if size > MAX_BYTES:
        raise Refusal(
            tr(
                "These scenes take {size:,.0f} MB, and the clipboard's limit is {limit} MB. "
                "Copy fewer at a time.",
                size=size / 1e6,
                limit=MAX_BYTES // 10**6,
            )
        )
