"""Newton's method with a line search, which says whether it truly found the minimum.

A problem is given by its signed rows, A = s·X, with s = +1 for green and −1 for red. Then A·w
holds each point's margin: its score, counted positive on its right side.
"""

from typing import NamedTuple

import numpy as np

from lrviz.base.typing import Floats, Progress
from lrviz.engine.newton import summed_hessian
from lrviz.fast.losses import summed_loss

_MOST_STEPS = 150
_SETTLED = 1e-4  # no margin moves by more than this share of itself
_FLAT = 1e-10  # the summed loss that a step still promises to gain
_CHUNK = 16_384  # rows at a time, to stay in the processor's cache


class Descent(NamedTuple):
    """Where the steps ended, and whether that is truly the minimum."""

    weights: Floats
    is_minimum: bool


def minimise(
    A: Floats,
    start: Floats,
    progress: Progress,
    penalty: Floats | None = None,
    *,
    stop_when_flat: bool = False,
) -> Descent:
    """Minimise Σ log(1 + e^−margin) + ½ Σ penaltyⱼ·wⱼ². Without a penalty, stop if A·w > 0.

    A small gradient proves nothing, as it is also small while weights grow for ever. The minimum
    is reached when a full step leaves every margin where it is.
    """
    w = start
    ridge = np.zeros(len(start)) if penalty is None else penalty
    with np.errstate(all="ignore"):
        for number in range(_MOST_STEPS):
            progress(number / (number + 5))  # most fits take under ten steps
            margins = A @ w
            if penalty is None and separates(A, w, margins):
                break
            error = 1 / (1 + np.exp(margins))  # the probability of each point's wrong class
            curvature = error / (1 + np.exp(-margins))  # p·(1 − p)
            downhill = error @ A - ridge * w
            try:
                step = _newton_step(A, curvature, ridge, downhill)
            except np.linalg.LinAlgError:
                break
            moves = A @ step
            is_settled = np.abs(moves) <= _SETTLED * np.maximum(np.abs(margins), 1)
            if is_settled.all():
                return Descent(w + step, True)
            if stop_when_flat and downhill @ step < _FLAT:
                break
            share = _line_search(margins, moves, w, step, ridge)
            if share is None:
                break
            w = w + share * step
    return Descent(w, False)


def _line_search(
    margins: Floats, moves: Floats, w: Floats, step: Floats, ridge: Floats
) -> float | None:
    """The first of 1, ½, ¼, … of the step that raises the loss by no more than rounding."""
    highest_loss = _loss(margins, w, ridge) * (1 + 1e-13)
    for halvings in range(80):
        share = 0.5**halvings
        if _loss(margins + share * moves, w + share * step, ridge) <= highest_loss:
            return share
    return None


def separates(A: Floats, w: Floats, margins: Floats) -> bool:
    """Whether every margin is positive by more than its rounding error."""
    if not (margins > 0).all():
        return False
    rounding = 1e-14 * (np.abs(A) @ np.abs(w))
    return bool((margins > rounding).all())


def margin_loss(margins: Floats) -> float:
    """Σ log(1 + e^−margin): the summed loss of green points with these scores."""
    all_green = np.ones(1, np.bool_)
    return float(summed_loss(margins.copy(), all_green))


def _loss(margins: Floats, w: Floats, ridge: Floats) -> float:
    return float(margin_loss(margins) + ridge @ w**2 / 2)


def _newton_step(A: Floats, curvature: Floats, ridge: Floats, downhill: Floats) -> Floats:
    """Solve H·step = downhill, where H = Aᵀ·diag(curvature)·A + diag(ridge)."""
    hessian = summed_hessian(A, curvature) + np.diag(ridge)
    try:
        root = np.linalg.cholesky(hessian).T
        is_accurate = bool((np.diag(root) ** 2 > 1e-7 * np.diag(hessian)).all())
    except np.linalg.LinAlgError:
        is_accurate = False
    if not is_accurate:  # forming H lost half of the digits, which the slower QR keeps
        root = np.diag(np.sqrt(ridge))
        for first in range(0, len(A), _CHUNK):
            rows = slice(first, first + _CHUNK)
            chunk = A[rows] * np.sqrt(curvature[rows, None])
            root = np.asarray(np.linalg.qr(np.vstack([chunk, root]), mode="r"))
    return np.linalg.solve(root, np.linalg.solve(root.T, downhill))
