"""What a student is told about a wrong step."""

import math

import numpy as np

from lrviz.analysis.check.fitting import Moves
from lrviz.base.i18n import tr
from lrviz.base.numbers import significant, told_apart
from lrviz.base.typing import Floats


def cosine(moves: Moves) -> float:
    """Of the angle between the first step and the right one; −1 where there is none."""
    taken, due = (move[0] / np.float64(math.hypot(*move[0])) for move in (moves.taken, moves.due))
    return float(np.nan_to_num(taken @ due, nan=-1).clip(-1, 1))


def difference(moves: Moves, before: Floats, alpha: float | None) -> str:
    """How the first of these moves differs from the right one, where no rule explains it."""
    taken = moves.taken[0]
    if not np.isfinite(taken).all():
        return tr("Its weights are not all numbers: look for an overflow or a division by zero.")
    if not taken.any():
        return tr("The weights do not move. If you change them in place, record a copy each time.")
    angle = significant(round(math.degrees(math.acos(cosine(moves))), 2))
    if alpha is None or not (due := alpha * moves.due[0]).any():
        return tr("Its direction is {angle}° off, and no known mistake explains that.", angle=angle)
    j = int(np.nanargmax(np.abs(taken - due) - moves.rounding[0] - alpha * moves.doubt[0]))
    yours, right = told_apart(before[j] + taken[j], before[j] + due[j], fewest=4, most=17)
    return tr(
        "Its direction is {angle}° off and its length is {ratio} times the right one: "
        "weight {place} of the row is {yours}, where it should be {right}. "
        "No known mistake explains that.",
        angle=angle,
        ratio=significant(math.hypot(*taken) / math.hypot(*due)),
        place=j + 1,
        yours=yours,
        right=right,
    )
