"""What a student is told about a wrong step."""

import math

import numpy as np

from lrviz.analysis.check.fitting import Moves
from lrviz.base.i18n import tr, tr_later
from lrviz.base.numbers import significant, told_apart
from lrviz.base.typing import Floats

MISTAKES = {
    "squared-error": tr_later(
        "You descend the squared error: your error is (p − y)·p·(1 − p), where it should be p − y."
    ),
    "no-sigmoid": tr_later(
        "You leave the sigmoid out: your error is z − y, where it should be σ(z) − y."
    ),
    "perceptron": tr_later(
        "You round the probability to 0 or 1, as a perceptron does: the error should be σ(z) − y."
    ),
    "no-bias": tr_later("Your bias never moves: it should step against the mean of p − y."),
    "sum": tr_later(
        "Each step is {batch:,} times too long: "
        "you sum over the points where you should take their mean."
    ),
    "ascent": tr_later(
        "Each step goes uphill: you add α times the gradient where you should subtract it."
    ),
    "flipped-sigmoid": tr_later(
        "Your sigmoid lacks its minus sign: it is 1/(1 + e^z), where it should be 1/(1 + e^−z)."
    ),
    "no-exp": tr_later(
        "Your sigmoid lacks its exponential: it is 1/(1 + z), where it should be 1/(1 + e^−z)."
    ),
    "one-by-one": tr_later(
        "You change the weights one by one, so each sees those already changed: "
        "work out the whole gradient first."
    ),
    "collapsed": tr_later(
        "All your weights move by the same amount: "
        "you sum the gradient to one number, where each weight should get its own entry."
    ),
    "penalised-bias": tr_later("Your penalty shrinks the bias too: λ should leave the bias alone."),
}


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
