"""Newton's method for the logistic loss, which says whether it truly found the minimum.

A problem is given by its signed rows, A = s·X, with s = +1 for green and −1 for red. Then A·w
holds each point's margin: its score, counted positive on its right side.
"""

from typing import NamedTuple

import numpy as np

from lrviz.base.typing import Floats, Progress
from lrviz.fast.losses import summed_loss

_MOST_STEPS = 150
_SETTLED = 1e-4  # no margin moves by more than this share of itself
_FLAT = 1e-10  # the summed loss that a step still promises to gain
_CHUNK = 16_384  # rows at a time, to stay in the processor's cache


class Descent(NamedTuple):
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
    w, ridge = start, np.zeros(len(start)) if penalty is None else penalty
    with np.errstate(all="ignore"):
        for number in range(_MOST_STEPS):
            progress(number / (number + 5))  # most fits take under ten steps
            margins = A @ w
            if penalty is None and separates(A, w, margins):
                break
            error = 1 / (1 + np.exp(margins))
            downhill = error @ A - ridge * w
            try:
                step = _newton_step(A, np.sqrt(error / (1 + np.exp(-margins))), ridge, downhill)
            except np.linalg.LinAlgError:
                break
            moves = A @ step
            if (np.abs(moves) <= _SETTLED * np.maximum(np.abs(margins), 1)).all():
                return Descent(w + step, True)
            if stop_when_flat and downhill @ step < _FLAT:
                break
            loss = _loss(margins, w, ridge)
            for share in 0.5 ** np.arange(80):
                if _loss(margins + share * moves, w + share * step, ridge) <= loss * (1 + 1e-13):
                    w = w + share * step
                    break
            else:
                break
    return Descent(w, False)


def separates(A: Floats, w: Floats, margins: Floats) -> bool:
    """Whether every margin is positive by more than its rounding error."""
    return bool((margins > 0).all() and (margins > 1e-14 * (np.abs(A) @ np.abs(w))).all())


def margin_loss(margins: Floats) -> float:
    """Summed. A margin is what a green point's score is."""
    return float(summed_loss(margins.copy(), np.ones(1, np.bool_)))


def _loss(margins: Floats, w: Floats, ridge: Floats) -> float:
    return float(margin_loss(margins) + ridge @ w**2 / 2)


def _newton_step(A: Floats, root_curvature: Floats, ridge: Floats, downhill: Floats) -> Floats:
    """Solve H·step = downhill, where H = Aᵀ·diag(curvature)·A + diag(ridge)."""

    def weighted(first: int) -> Floats:
        return A[first : first + _CHUNK] * root_curvature[first : first + _CHUNK, None]

    firsts = range(0, len(A), _CHUNK)
    hessian = np.diag(ridge) + sum(rows.T @ rows for rows in map(weighted, firsts))
    try:
        root = np.linalg.cholesky(hessian).T
        is_accurate = bool((np.diag(root) ** 2 > 1e-7 * np.diag(hessian)).all())
    except np.linalg.LinAlgError:
        is_accurate = False
    if not is_accurate:  # forming H lost half of the digits, which the slower QR keeps
        root = np.diag(np.sqrt(ridge))
        for first in firsts:
            root = np.asarray(np.linalg.qr(np.vstack([weighted(first), root]), mode="r"))
    return np.linalg.solve(root, np.linalg.solve(root.T, downhill))
