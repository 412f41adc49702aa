"""How large each formula of the board is written, and where it starts."""

from collections.abc import Sequence
from typing import NamedTuple

LINE_GAP = 45  # at least, between formulas whose type is 100
_GIVE = 2 / 3  # lines shrink together this far, to stay of one size with a longer one


class Extent(NamedTuple):
    """A line's room at a scale of 1, from the point on its baseline where the lines are aligned."""

    left: float
    right: float
    ascent: float
    descent: float

    @property
    def width(self) -> float:
        return self.left + self.right

    @property
    def height(self) -> float:
        return self.ascent + self.descent


def natural_height(extents: Sequence[Extent]) -> float:
    return sum(extent.height + LINE_GAP for extent in extents)


def aligned_width(extents: Sequence[Extent]) -> float:
    return max(extent.left for extent in extents) + max(extent.right for extent in extents)


def scales(extents: Sequence[Extent], width: float, height: float, largest: float) -> list[float]:
    """One scale for the lines of ordinary length. A much longer line shrinks by itself."""
    width = max(width, 1)  # in a tiny view the margins leave less than nothing
    largest = min(largest, max(height, 1) / natural_height(extents))
    alone = [min(largest, width / max(extent.width, 1)) for extent in extents]
    typical = sorted(alone)[len(alone) // 2]
    ordinary = [
        extent for extent, scale in zip(extents, alone, strict=True) if scale >= _GIVE * typical
    ]
    common = min(largest, width / max(aligned_width(ordinary), 1))
    return [min(common, scale) for scale in alone]


def indents(extents: Sequence[Extent], scales: Sequence[float], width: float) -> list[float]:
    """From the left edge to each line's point of alignment. A long line keeps inside the edges."""
    lines = list(zip(extents, scales, strict=True))
    common = max(scales)
    indent = max(extent.left * scale for extent, scale in lines if scale == common)
    return [
        max(min(indent, width - extent.right * scale), extent.left * scale)
        for extent, scale in lines
    ]
