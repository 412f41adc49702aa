"""The pictures in what is pasted or dropped."""

import io
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtGui import QImage

from lrviz.base.declined import Declined
from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.files.board_pictures import picture_from_bytes, picture_from_file

# Gives what a `BoardLine` stores, or raises a `Refusal`. It is slow, and safe on any thread.
Reader = Callable[[], bytes]

# These are taken as the files that they are, with their orientation and colour profile.
_FILE_TYPES = ("image/png", "image/jpeg")


def is_meant_as_picture(data: QMimeData) -> bool:
    """Office programs put a picture of copied words beside them, and browsers an address."""
    if _local_files(data):
        return True
    text = data.text().strip()
    is_address = len(text.split()) == 1 and QUrl(text).scheme() in ("http", "https", "data")
    return _has_pixels(data) and (not text or is_address)


def picture_readers(data: QMimeData) -> list[Reader]:
    """One for each picture. An address gives none, as nothing is ever fetched."""
    if files := _local_files(data):
        return [partial(picture_from_file, path) for path in files]
    for file_type in _FILE_TYPES:
        if content := bytes(data.data(file_type).data()):
            return [partial(_from_bytes, content)]
    image = data.imageData()
    if isinstance(image, QImage) and not image.isNull():
        return [partial(_from_image, image)]
    return []


def _has_pixels(data: QMimeData) -> bool:
    return data.hasImage() or any(map(data.hasFormat, _FILE_TYPES))


def _local_files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def _from_bytes(content: bytes) -> bytes:
    try:
        return picture_from_bytes(content)
    except Declined as declined:
        message = tr("The picture was not added: {reason}.", reason=declined.reason)
        raise Refusal(message) from declined


def _from_image(image: QImage) -> bytes:
    from PIL import Image  # not needed for the first frame

    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    pixels = Image.frombytes("RGBA", (image.width(), image.height()), bytes(image.constBits()))
    file = io.BytesIO()
    pixels.save(file, "PNG", compress_level=1)
    return _from_bytes(file.getvalue())
