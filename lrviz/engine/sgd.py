"""Mini-batch stochastic gradient descent: one step, its size, and the loop round them."""

from collections.abc import Iterable
from typing import NamedTuple

from lrviz.base.typing import Flags, Floats, Indices
from lrviz.engine.logistic import loss, sigmoid


class Step(NamedTuple):
    A: Floats  # the batch's scores
    p: Floats  # σ(A)
    E: Floats  # σ(A) − y
    gradient: Floats
    w: Floats  # the weights after the step


def step(w: Floats, X: Floats, y: Floats, alpha: float, decay: float) -> Step:
    """w ← w − α · gradient.

    X is (batch, n + 1), y is (batch,) and w is (n + 1,).
    """
    A = X.dot(w)
    p = sigmoid(A)
    E = p - y
    gradient = gradient_of(E, X, w, decay)
    return Step(A, p, E, gradient, w - alpha * gradient)


def gradient_of(E: Floats, X: Floats, w: Floats, decay: float) -> Floats:
    """Xᵀ·E / batch + λ/m · w, where `decay` is λ/m and spares the bias."""
    gradient: Floats = E.dot(X) / len(E)
    if decay:
        gradient[:-1] += decay * w[:-1]
    return gradient


def annealed(alpha: float, factor: float, every: int, t: int) -> float:
    """Step t, counted from 1, uses α · factor^⌊(t − 1) / every⌋."""
    return alpha * factor ** ((t - 1) // every)


def train(
    w: Floats,
    X: Floats,
    y: Flags,
    batches: Iterable[Indices],
    *,
    alpha: float,
    anneal_factor: float,
    anneal_every: int,
    loss_threshold: float,
    patience: int,
    l2: float,
) -> Floats:
    """Take a step for each batch of row numbers, or stop early once the loss is calm.

    The app runs `training.loop`, which is quicker and is tested to give these very weights.
    """
    last_loss = loss(w, X, y, l2)
    calm_steps = 0
    for t, rows in enumerate(batches, start=1):
        step_size = annealed(alpha, anneal_factor, anneal_every, t)
        w = step(w, X[rows], y[rows].astype(float), step_size, l2 / len(y)).w
        new_loss = loss(w, X, y, l2)
        calm_steps = calm_steps + 1 if abs(new_loss - last_loss) < loss_threshold else 0
        if calm_steps == patience:
            break
        last_loss = new_loss
    return w
