"""The logistic model: from a score to a probability, and from probabilities to a loss.

With the bias trick every point ends in a constant 1, x = [x1 … xn, 1], and the weights end in
the bias, w = [w1 … wn, b]. A point's score is z = x·w.
"""

import math

import numpy as np

from lrviz.core.kinds import Flags, Floats

_CACHE_SIZED = 16_000  # scores worked on at once; more would spill out of the processor's cache


def softplus(z: Floats) -> Floats:
    """log(1 + e^z), exact for any finite z: the exponent is never positive."""
    small: Floats = np.log1p(np.exp(-np.abs(z)))
    small += np.maximum(z, 0.0)
    return small


def sigmoid(z: Floats) -> Floats:
    """σ(z) = 1 / (1 + e^−z), written so that it cannot overflow."""
    p: Floats = np.exp(-np.logaddexp(0.0, -z))
    return p


def logit(p: float) -> float:
    """The score whose probability is p. A point is called green where z ≥ logit(threshold)."""
    return math.log(p / (1 - p))


def point_losses(z: Floats, y: Flags) -> Floats:
    """−log P(y|x) of each point: softplus(z) for a red one, softplus(−z) for a green one."""
    return softplus(z * (1.0 - 2.0 * y))


def loss(w: Floats, X: Floats, y: Flags, l2: float = 0.0) -> Floats:
    """J = mean(−log P(y|x)) + λ/(2m) · Σ wj², where the sum leaves out the bias.

    X is (m, n + 1) and y is (m,). w is (n + 1,), or (k, n + 1) for k losses at once.
    """
    m = len(y)
    chunk = max(_CACHE_SIZED * X.shape[1] // w.size, 256)
    total = sum(
        point_losses(w @ X[i : i + chunk].T, y[i : i + chunk]).sum(axis=-1)
        for i in range(0, m, chunk)
    )
    penalty = l2 / 2 * np.sum(w[..., :-1] ** 2, axis=-1) if l2 else 0
    return np.asarray((total + penalty) / m)
