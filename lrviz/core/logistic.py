"""The logistic model: from a score to a probability, and from probabilities to a loss.

With the bias trick every point ends in a constant 1, x = [x1 … xn, 1], and the weights end in
the bias, w = [w1 … wn, b]. A point's score is z = x·w.
"""

import math

import numpy as np

from lrviz.core.kinds import Flags, Floats

_AT_ONCE = 400_000  # scores; many more would spill out of the processor's cache


def sigmoid(z: Floats) -> Floats:
    """σ(z) = 1 / (1 + e^−z), written so that it cannot overflow."""
    p: Floats = np.exp(-np.logaddexp(0.0, -z))
    return p


def logit(p: float) -> float:
    """The score whose probability is p. A point is called green where z ≥ logit(threshold)."""
    return math.log(p / (1 - p))


def point_losses(z: Floats, y: Flags, out: Floats | None = None) -> Floats:
    """−log P(y|x) = log(1 + e^s), where s is z for a red point and −z for a green one."""
    s: Floats = np.multiply(z, 1.0 - 2.0 * y, out=out)
    if s.max(initial=0) < 700:
        return np.log1p(np.exp(s, out=s), out=s)
    # e^s would overflow, but so far out the loss is s itself, to the last digit.
    return np.maximum(s, np.log1p(np.exp(np.minimum(s, 700))), out=s)


def loss(w: Floats, X: Floats, y: Flags, l2: float = 0.0) -> Floats:
    """J = mean(−log P(y|x)) + λ/(2m) · Σ wj², where the sum leaves out the bias.

    X is (m, n + 1) and y is (m,). w is (n + 1,), or (k, n + 1) for k losses at once.
    """
    m, total = len(y), 0
    chunk = max(_AT_ONCE * X.shape[1] // w.size, 1)
    for i in range(0, m, chunk):
        z = w @ X[i : i + chunk].T
        total += point_losses(z, y[i : i + chunk], out=z).sum(axis=-1)
    penalty = l2 / 2 * np.sum(w[..., :-1] ** 2, axis=-1) if l2 else 0
    return np.asarray((total + penalty) / m)
