"""Where a pixel is on the board, in terms that hold for the same board at another size.

It is measured from the nearest anchor: a character of a text, a formula, a picture or a remark.
A place has only two numbers, so the anchor's own number is added to the second, in large steps.
"""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from lrviz.gui.drawing.board_places import Anchor, Placed

_STEP = 10_000  # more than twice as many units as any pixel is from its anchor
_PARTS = 10_000  # more than any line has
_REMARK = _PARTS - 1  # the remark's number among the parts of its line


def anchored_place(pixel: QPointF, lines: Sequence[Placed], unit: float) -> tuple[float, float]:
    """`unit` is the size of the remarks' type."""
    # What is drawn between two lines more often underlines the upper one.
    probe = pixel - QPointF(0, unit / 4)

    def distance(number: int) -> float:
        line = lines[number]
        return min(_distance(probe, line.body), _distance(probe, line.remark_words))

    number = min(range(len(lines)), key=distance)
    line = lines[number]
    is_at_remark = _distance(probe, line.remark_words) < _distance(probe, line.body)
    is_at_remark = is_at_remark and not line.body.contains(pixel)
    part = _REMARK if is_at_remark else line.part_near(pixel)
    anchor = _anchor(line, part, unit)
    offset = (pixel - anchor.point) / anchor.unit
    anchor_number = 1 + number * _PARTS + part  # 0 is for places that have no anchor
    return offset.x(), offset.y() + anchor_number * _STEP


def anchored_pixel(
    place: tuple[float, float], lines: Sequence[Placed], unit: float
) -> QPointF | None:
    """None if the place has no anchor among these lines."""
    across, down = place
    anchor_number = round(down / _STEP)
    number, part = divmod(anchor_number - 1, _PARTS)
    if not 0 <= number < len(lines):
        return None
    anchor = _anchor(lines[number], part, unit)
    return anchor.point + QPointF(across, down - anchor_number * _STEP) * anchor.unit


def is_anchored(place: tuple[float, float]) -> bool:
    _, down = place
    return down > _STEP / 2


def _anchor(line: Placed, part: int, unit: float) -> Anchor:
    return Anchor(line.remark_words.topLeft(), unit) if part == _REMARK else line.anchor(part)


def _distance(point: QPointF, rect: QRectF) -> float:
    if rect.isEmpty():
        return math.inf
    across = max(rect.left() - point.x(), 0, point.x() - rect.right())
    down = max(rect.top() - point.y(), 0, point.y() - rect.bottom())
    return math.hypot(across, down)
