"""Mini-batch stochastic gradient descent: one step, its size, and when to stop."""

from typing import NamedTuple

import numpy as np

from lrviz.core.kinds import Floats, Indices
from lrviz.core.logistic import sigmoid


class Step(NamedTuple):
    A: Floats  # the batch's scores
    p: Floats  # σ(A)
    E: Floats  # σ(A) − y
    gradient: Floats
    w: Floats  # the weights after the step


def step(w: Floats, X: Floats, y: Floats, alpha: float, decay: float) -> Step:
    """w ← w − α · (Xᵀ·E / batch + λ/m · w), where `decay` is λ/m and spares the bias.

    X is (batch, n + 1), y is (batch,) and w is (n + 1,).
    """
    A = X.dot(w)
    p = sigmoid(A)
    E = p - y
    gradient = E.dot(X) / len(y)
    if decay:
        gradient[:-1] += decay * w[:-1]
    return Step(A, p, E, gradient, w - alpha * gradient)


def annealed(alpha: float, factor: float, every: int, t: int) -> float:
    """Step t, counted from 1, uses α · factor^⌊(t − 1) / every⌋."""
    return alpha * factor ** ((t - 1) // every)


def calm_steps(losses: Floats, threshold: float, calm_before: int) -> Indices:
    """For each loss after the first: how many steps in a row have had |ΔJ| < threshold.

    The run stops when this reaches the patience.
    """
    position = np.arange(1, len(losses))
    calm = np.abs(np.diff(losses)) < threshold
    last_move: Indices = np.maximum.accumulate(np.where(calm, -calm_before, position))
    return position - last_move
