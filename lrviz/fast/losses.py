"""`engine.logistic`'s loss and `engine.sgd`'s stop rule, for many steps at once."""

import numpy as np

from lrviz.base.typing import Flags, Floats, Indices

_AT_ONCE = 400_000  # scores; many more would spill out of the processor's cache
_FACTORS = 16  # that share one log
_CERTAIN = 40.0  # from here on log(1 + e^s) is s, and below it the factors cannot overflow


def summed_loss(z: Floats, y: Flags) -> Floats:
    """Σ −log P(y|x) along the last axis. It writes over `z`.

    A point's loss is log(1 + e^s), where s is −z for a green point and z for a red one. The log
    costs most, so Σ log(1 + e^s) is taken as log Π (1 + e^s), sixteen factors at a time.
    """
    labels = y.view(np.int8)
    signs = (1 - 2 * labels).astype(float)  # several times quicker than np.where
    s: Floats = np.multiply(z, signs, out=z)
    excess = 0.0  # of s over _CERTAIN, which adds to the loss as it is
    if not s.max(initial=0) < _CERTAIN:
        excess = np.maximum(s - _CERTAIN, 0).sum(axis=-1)
        np.minimum(s, _CERTAIN, out=s)
    powers = np.exp(s, out=s)
    count = s.shape[-1]
    # Adding 1 would cost very small losses their digits.
    if powers.sum(axis=-1).min() < 1e-3 * count:
        return np.asarray(np.log1p(powers, out=powers).sum(axis=-1) + excess)
    factors = np.add(powers, 1, out=powers)
    groups = count // _FACTORS
    grouped = factors[..., : groups * _FACTORS].reshape(*s.shape[:-1], _FACTORS, groups)
    left_over = factors[..., groups * _FACTORS :]
    total = np.log(grouped.prod(axis=-2)).sum(axis=-1) + np.log(left_over).sum(axis=-1)
    return np.asarray(total + excess)


def losses(w: Floats, X: Floats, y: Flags, l2: float = 0.0) -> Floats:
    """J for weights (n + 1,), or for each row of (k, n + 1)."""
    points_at_once = max(_AT_ONCE * X.shape[1] // w.size, 1)
    total = np.zeros(w.shape[:-1])
    for first in range(0, len(y), points_at_once):
        rows = slice(first, first + points_at_once)
        total += summed_loss(w @ X[rows].T, y[rows])
    penalty = l2 / 2 * np.sum(w[..., :-1] ** 2, axis=-1) if l2 else 0
    return np.asarray((total + penalty) / len(y))


def calm_steps(losses: Floats, threshold: float, calm_before: int) -> Indices:
    """For each loss after the first: how many steps in a row have had |ΔJ| < threshold."""
    steps = np.arange(1, len(losses))
    is_calm = np.abs(np.diff(losses)) < threshold
    # The latest step so far that was not calm. Before these, that was step −calm_before.
    last_move: Indices = np.maximum.accumulate(np.where(is_calm, -calm_before, steps))
    return steps - last_move
