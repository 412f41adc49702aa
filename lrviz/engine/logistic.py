"""The logistic model: from a score to a probability, and from probabilities to a loss.

Every point ends in a constant 1, x = [x1 … xn, 1], and the weights end in the bias,
w = [w1 … wn, b]. A point's score is z = x·w.
"""

import math

import numpy as np

from lrviz.base.typing import Flags, Floats


def sigmoid(z: Floats) -> Floats:
    """The probability of green: σ(z) = 1 / (1 + e^−z), written so that it cannot overflow."""
    p: Floats = np.exp(-np.logaddexp(0.0, -z))
    return p


def logit(p: float) -> float:
    """The score whose probability is p: the inverse of σ."""
    return math.log(p / (1 - p))


def point_losses(z: Floats, y: Flags) -> Floats:
    """−log P(y|x): log(1 + e^−z) for a green point, and log(1 + e^z) for a red one."""
    losses: Floats = np.logaddexp(0.0, np.where(y, -z, z))
    return losses


def loss(w: Floats, X: Floats, y: Flags, l2: float = 0.0) -> float:
    """J = mean(−log P(y|x)) + λ/(2m) · Σ wj², where the sum leaves out the bias.

    X is (m, n + 1), y is (m,) and w is (n + 1,).
    """
    penalty = l2 / (2 * len(y)) * np.sum(w[:-1] ** 2) if l2 else 0
    return float(point_losses(X @ w, y).mean() + penalty)
