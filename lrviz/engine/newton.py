"""Newton's method: each step jumps to the bottom of the quadratic that fits the loss there."""

from typing import NamedTuple

import numpy as np

from lrviz.base.typing import Floats
from lrviz.engine.logistic import sigmoid
from lrviz.engine.sgd import Step, gradient_of

_CHUNK = 16_384  # rows at a time, to stay in the processor's cache
_CLEAR_PIVOT = 1e-9  # with no Cholesky pivot below this, H is far from singular
_FLAT = 1e-13  # an eigenvalue below this share of the largest is only rounding


class Solution(NamedTuple):
    """Of H·d = g."""

    d: Floats
    is_singular: bool  # and so d is the shortest of the least-squares solutions


class WorkedStep(NamedTuple):
    step: Step
    H: Floats
    solution: Solution


def step(w: Floats, X: Floats, y: Floats, alpha: float, decay: float) -> Step:
    """w ← w − H⁻¹·gradient. It takes what `sgd.step` does, but has no use for alpha."""
    return worked_step(w, X, y, decay).step


def worked_step(w: Floats, X: Floats, y: Floats, decay: float) -> WorkedStep:
    """H = Xᵀ·diag(p·(1 − p))·X / m, plus λ/m on the diagonal but for the bias.

    X is (m, n + 1), y is (m,), w is (n + 1,) and `decay` is λ/m.
    """
    A = X.dot(w)
    p = sigmoid(A)
    E = p - y
    gradient = gradient_of(E, X, w, decay)
    penalty = np.append(np.full(len(w) - 1, decay), 0)
    H = summed_hessian(X, curvature(A)) / len(y) + np.diag(penalty)
    solution = solve(H, gradient)
    return WorkedStep(Step(A, p, E, gradient, w - solution.d), H, solution)


def curvature(z: Floats) -> Floats:
    """p·(1 − p), written so that it keeps its digits where p rounds to 1."""
    odds = np.exp(-np.abs(z))  # of the less likely class
    return np.asarray(odds / (1 + odds) ** 2)


def summed_hessian(X: Floats, curvatures: Floats) -> Floats:
    """Xᵀ·diag(curvatures)·X."""
    total = np.zeros((X.shape[1], X.shape[1]))
    for first in range(0, len(X), _CHUNK):
        rows = slice(first, first + _CHUNK)
        weighted = X[rows] * np.sqrt(curvatures[rows, None])
        total += weighted.T @ weighted
    return total


def solve(H: Floats, g: Floats) -> Solution:
    """d = H⁻¹·g, or where H is singular the least-squares step.

    H is first scaled to a diagonal of 1s. Otherwise a column of incomes beside one of ages would
    pass for singular, as it does in `np.linalg.lstsq`.
    """
    if not np.isfinite(H).all():
        return Solution(np.full(len(g), np.nan), False)
    scale = np.sqrt(np.diag(H))
    scale[scale == 0] = 1
    balanced = H / scale / scale[:, None]
    if _is_clearly_invertible(balanced):
        return Solution(np.linalg.solve(balanced, g / scale) / scale, False)

    eigenvalues, eigenvectors = np.linalg.eigh(balanced)
    is_flat = eigenvalues <= _FLAT * eigenvalues[-1]
    directions = eigenvectors / scale[:, None]
    curved = directions[:, ~is_flat]
    flat = np.linalg.qr(directions[:, is_flat]).Q
    # No step can answer the part of g along the flat directions, and the shortest has none.
    answerable = g - flat @ (g @ flat)
    d = curved @ (answerable @ curved / eigenvalues[~is_flat])
    return Solution(d - flat @ (d @ flat), bool(is_flat.any()))


def _is_clearly_invertible(balanced: Floats) -> bool:
    try:
        pivots = np.diag(np.linalg.cholesky(balanced)) ** 2
    except np.linalg.LinAlgError:
        return False
    return bool(pivots.min() > _CLEAR_PIVOT)
