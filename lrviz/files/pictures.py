"""Pictures on disk."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from lrviz.files.atomic import saving

Pixels = NDArray[np.uint8]  # (height, width, 3)


def save_bytes(path: Path, content: bytes) -> None:
    with saving(path) as file:
        file.write(content)


def save_png(path: Path, pixels: Pixels, per_inch: int) -> None:
    from PIL import Image  # not needed for the first frame

    with saving(path) as file:
        Image.fromarray(pixels).save(file, "PNG", dpi=(per_inch, per_inch))


def save_gif(path: Path, frames: Iterable[tuple[Pixels, int]]) -> None:
    """Each frame comes with its time on screen, in milliseconds."""
    from PIL import Image

    def pictures() -> Iterator[Image.Image]:
        for pixels, milliseconds in frames:
            picture = Image.fromarray(pixels).quantize(255, Image.Quantize.MEDIANCUT)
            picture.info["duration"] = milliseconds
            yield picture

    rest = pictures()
    with saving(path) as file:
        first = next(rest)
        first.save(file, "GIF", save_all=True, append_images=rest, loop=0)
