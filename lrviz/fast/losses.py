"""`engine.logistic`'s loss and `engine.sgd`'s stop rule, for many steps at once."""

import numpy as np

from lrviz.base.typing import Flags, Floats, Indices

_AT_ONCE = 400_000  # scores; many more would spill out of the processor's cache
_FACTORS = 16  # that share one log
_CERTAIN = 40.0  # from here on log(1 + e^s) is s, and below it the factors cannot overflow


def summed_loss(z: Floats, y: Flags) -> Floats:
    """Σ −log P(y|x) along the last axis. It writes over `z`.

    The log costs most, so Σ log(1 + e^s) is taken as log Π (1 + e^s), sixteen at a time.
    """
    s: Floats = np.multiply(z, (1 - 2 * y.view(np.int8)).astype(float), out=z)
    beyond = 0.0
    if not s.max(initial=0) < _CERTAIN:
        beyond = np.maximum(s - _CERTAIN, 0).sum(axis=-1)
        np.minimum(s, _CERTAIN, out=s)
    powers, count = np.exp(s, out=s), s.shape[-1]
    # Adding 1 would cost very small losses their digits.
    if powers.sum(axis=-1).min() < 1e-3 * count:
        return np.asarray(np.log1p(powers, out=powers).sum(axis=-1) + beyond)
    factors, whole = np.add(powers, 1, out=powers), count - count % _FACTORS
    products = (
        factors[..., :whole].reshape(*s.shape[:-1], _FACTORS, whole // _FACTORS).prod(axis=-2)
    )
    total = np.log(products).sum(axis=-1) + np.log(factors[..., whole:]).sum(axis=-1)
    return np.asarray(total + beyond)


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
