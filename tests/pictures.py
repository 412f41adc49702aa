"""Pictures to test with."""

import io
import struct
import zlib

from PIL import Image
from sklearn.datasets import load_sample_image

RED = (255, 0, 0)
BLUE = (0, 0, 255)


def saved(image, format="PNG", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def photograph():
    return Image.fromarray(load_sample_image("china.jpg"))


def flag(width=300, height=200):
    """Blue, with a red top left quarter."""
    image = Image.new("RGB", (width, height), BLUE)
    image.paste(RED, (0, 0, width // 2, height // 2))
    return image


def png_that_claims(width, height):
    """A small file whose header gives this size."""
    png = saved(flag())
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]
