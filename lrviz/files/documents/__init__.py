"""The `.lrviz` document: JSON, with arrays in base64 so that a million points save at once."""

from lrviz.files.documents.reading import decode_document, load_document, origin_of
from lrviz.files.documents.schema import Origin
from lrviz.files.documents.writing import encode_document, save_document

__all__ = [
    "Origin",
    "decode_document",
    "encode_document",
    "load_document",
    "origin_of",
    "save_document",
]
