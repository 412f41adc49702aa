"""`engine.logistic`'s loss and `engine.sgd`'s stop rule, for many steps at once."""

import numpy as np

from lrviz.base.typing import Flags, Floats, Indices

_AT_ONCE = 400_000  # scores; many more would spill out of the processor's cache


def summed_loss(z: Floats, y: Flags) -> Floats:
    """Σ −log P(y|x) along the last axis. It writes over `z`."""
    s: Floats = np.multiply(z, 1.0 - 2.0 * y, out=z)
    if s.max(initial=0) < 700:
        np.log1p(np.exp(s, out=s), out=s)
    else:  # e^s would overflow, but so far out the loss is s itself, to the last digit
        np.maximum(s, np.log1p(np.exp(np.minimum(s, 700))), out=s)
    return np.asarray(s.sum(axis=-1))


def losses(w: Floats, X: Floats, y: Flags, l2: float = 0.0) -> Floats:
    """J for weights (n + 1,), or for each row of (k, n + 1)."""
    chunk = max(_AT_ONCE * X.shape[1] // w.size, 1)
    total = sum(
        summed_loss(w @ X[i : i + chunk].T, y[i : i + chunk]) for i in range(0, len(y), chunk)
    )
    penalty = l2 / 2 * np.sum(w[..., :-1] ** 2, axis=-1) if l2 else 0
    return np.asarray((total + penalty) / len(y))


def calm_steps(losses: Floats, threshold: float, calm_before: int) -> Indices:
    """For each loss after the first: how many steps in a row have had |ΔJ| < threshold."""
    position = np.arange(1, len(losses))
    calm = np.abs(np.diff(losses)) < threshold
    last_move: Indices = np.maximum.accumulate(np.where(calm, -calm_before, position))
    return position - last_move
