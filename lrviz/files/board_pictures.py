"""A user's picture, made fit for the board and for a document.

It is turned upright, shrunk, put into the screen's colours and onto a backdrop. What is stored has
only its pixels, so that a photograph does not tell where it was taken.
"""

from __future__ import annotations

import io
import warnings
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from lrviz.base.declined import Declined
from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr, tr_later
from lrviz.files.atomic import not_read
from lrviz.files.pictures import Pixels

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_MEGABYTES = 100  # of a file
MOST_MEGAPIXELS = 80
MOST_STRETCH = 200  # the longer side, in multiples of the shorter
LONGEST_SIDE = 2560  # pixels, to which a larger picture is shrunk
SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".gif", ".webp", ".bmp", ".tif", ".tiff")

# Pillow knows more, among them some that it reads by running another program.
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")
_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"II*\0", b"MM\0*")
_MOST_PNG_BYTES = 1_500_000
_MOST_DRAWN_COLOURS = 30_000  # more than a chart or a screenshot has, and fewer than a photograph
_QUALITY = 88  # of a JPEG
_DARK_BACKDROP = "#1b202b"
_LIGHT = 170  # of 255: outlines that are lighter would be lost on white
_FAINT = 32  # of 255: what is less opaque counts as transparent

_DAMAGED = tr_later("it is damaged")
_TOO_MANY_PIXELS = tr_later("it has more than {most} megapixels")
_TOO_MANY_BYTES = tr_later("it is larger than {most} MB")


def picture_from_file(path: Path) -> bytes:
    """To be stored in a `BoardLine`."""
    try:
        with path.open("rb") as file:
            return picture_from_bytes(file.read(MOST_MEGABYTES * 1_000_000 + 1))
    except OSError as error:
        raise not_read(path, error) from error
    except Declined as declined:
        message = tr("{name} was not added: {reason}.", name=path.name, reason=declined.reason)
        raise Refusal(message) from declined


def picture_from_bytes(content: bytes) -> bytes:
    """The same, from a file's content."""
    image = _fit_for_the_board(content)
    is_jpeg = content.startswith(b"\xff\xd8")
    is_drawn = not is_jpeg and image.getcolors(_MOST_DRAWN_COLOURS) is not None
    if is_drawn:  # JPEG would blur its letters and lines
        png = _saved(image, "PNG")
        if len(png) <= _MOST_PNG_BYTES:
            return png
    return _saved(image, "JPEG", quality=_QUALITY, subsampling="4:4:4")


def picture_pixels(stored: bytes) -> Pixels:
    """A document can come from anywhere, so its picture is checked as a new one is."""
    return np.asarray(_fit_for_the_board(stored))


def _saved(image: Image, format: str, **options: object) -> bytes:
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def _fit_for_the_board(content: bytes) -> Image:
    if len(content) > MOST_MEGABYTES * 1_000_000:
        raise Declined(_TOO_MANY_BYTES, most=MOST_MEGABYTES)
    try:
        image = _opened(content)
        _check_size(*image.size)
        return _converted(image)
    except Declined:
        raise
    except Exception as error:  # Pillow raises many kinds
        raise Declined(_DAMAGED) from error


def _opened(content: bytes) -> Image:
    """Only its header is read."""
    from PIL import Image, UnidentifiedImageError  # not needed for the first frame

    warnings.filterwarnings("ignore", module="PIL")  # of odd metadata, and of what we decline
    try:
        return Image.open(io.BytesIO(content), formats=_FORMATS)
    except Image.DecompressionBombError as error:
        raise Declined(_TOO_MANY_PIXELS, most=MOST_MEGAPIXELS) from error
    except UnidentifiedImageError as error:
        if content.startswith(_SIGNATURES):
            raise Declined(_DAMAGED) from error
        reason = tr_later("it is not in one of the formats PNG, JPEG, GIF, WebP, BMP and TIFF")
        raise Declined(reason) from error


def _check_size(width: int, height: int) -> None:
    if width * height > MOST_MEGAPIXELS * 1_000_000:
        raise Declined(_TOO_MANY_PIXELS, most=MOST_MEGAPIXELS)
    if max(width, height) > MOST_STRETCH * min(width, height):
        reason = tr_later("at {width} × {height} pixels it is too thin to be seen")
        raise Declined(reason, width=width, height=height)


def _converted(image: Image) -> Image:
    from PIL import ImageOps
    from PIL.Image import Resampling

    shrinking = min(LONGEST_SIDE / max(image.size), 1)
    # A large JPEG can be read at a fraction of its size, which is much quicker.
    image.draft(None, (round(shrinking * image.width), round(shrinking * image.height)))
    ImageOps.exif_transpose(image, in_place=True)
    profile = image.info.get("icc_profile")
    image = _with_plain_channels(image)
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Resampling.LANCZOS)
    if image.mode == "RGBA":
        image = _on_backdrop(image)
    image = _in_screen_colours(image, profile)
    image.info.clear()
    return image


def _with_plain_channels(image: Image) -> Image:
    """Eight bits to a channel and no palette, as shrinking needs."""
    from PIL.Image import fromarray

    if image.mode.startswith(("I", "F")):  # a scientific camera's greys, of which it uses a part
        levels = np.nan_to_num(np.asarray(image, np.float32))
        levels = levels - min(levels.min(), 0)
        return fromarray((levels * (255 / (levels.max() or 1))).astype(np.uint8))
    if image.has_transparency_data:
        return image.convert("RGBA")
    return image if image.mode in ("RGB", "CMYK", "L") else image.convert("RGB")


def _on_backdrop(image: Image) -> Image:
    """On white, or on a dark colour if it was drawn for one. Then it reads in every theme."""
    from PIL.Image import new

    is_visible = np.asarray(image.getchannel("A")) > _FAINT
    is_outline = np.zeros_like(is_visible)
    is_outline[:, 1:] |= is_visible[:, 1:] & ~is_visible[:, :-1]
    is_outline[1:] |= is_visible[1:] & ~is_visible[:-1]
    outline = np.asarray(image.convert("L"))[is_outline]
    is_light = len(outline) > 0 and np.median(outline) > _LIGHT
    backdrop = new("RGB", image.size, _DARK_BACKDROP if is_light else "white")
    backdrop.paste(image, mask=image)
    return backdrop


def _in_screen_colours(image: Image, profile: bytes | None) -> Image:
    """In sRGB. A phone's photograph has wider colours, and would look pale without its profile."""
    if profile:
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError):  # a profile that does not fit is no reason to decline
            screen = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(
                image, io.BytesIO(profile), screen, outputMode="RGB"
            )
            image = converted or image
    return image.convert("RGB")
