"""A rule's gradient at the student's rows, and how far their rounding could move it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from lrviz.base.typing import Floats
from lrviz.training.rules import STANDARD, Rule

_MOST_IN_TURN = 30  # weights; each costs a gradient, and so many are proof enough of one-by-one


class Stretch(NamedTuple):
    """Some steps in a row, in the basis that they were taken in."""

    before: Floats  # (steps, terms + 1)
    after: Floats
    rounding_before: Floats
    rounding_after: Floats
    X: Floats  # (steps, batch, terms + 1)
    y: Floats  # (steps, batch)
    decay: float
    noise: float


Gradient = Callable[[Stretch], tuple[Floats, Floats]]  # each step's gradient, and its doubt


def versions_of(rule: Rule) -> list[Gradient]:
    """The ways in which a program may follow the rule."""
    own = partial(gradient_by, rule)
    if rule.changes_weights_in_turn:
        return [partial(_one_by_one, bias_first=first) for first in (False, True)]
    if rule.sums_over_the_batch:  # the penalty may or may not have grown with the sum
        return [own, lambda s: own(s._replace(decay=s.decay / s.y.shape[1]))]
    return [own]


def gradient_by(rule: Rule, s: Stretch) -> tuple[Floats, Floats]:
    step = rule.step
    taken = [step(w, X, y, 0, s.decay) for w, X, y in zip(s.before, s.X, s.y, strict=True)]
    A, E = np.array([each.A for each in taken]), np.array([each.E for each in taken])

    def errors_at(scores: Floats) -> Floats:
        """A single column with a weight of 1 hands the rule any scores."""
        return step(np.ones(1), scores.reshape(-1, 1), s.y.ravel(), 0, 0).E.reshape(A.shape)

    sizes, batch = np.abs(s.X), s.y.shape[1]
    A_doubt = (sizes @ s.rounding_before[:, :, None])[:, :, 0]
    E_doubt = np.maximum(np.abs(errors_at(A + A_doubt) - E), np.abs(errors_at(A - A_doubt) - E))
    E_doubt += s.noise * (1 + np.abs(E))
    doubt = (E_doubt[:, None] @ sizes)[:, 0] / batch + s.decay * s.rounding_before
    if rule.sums_over_the_batch:
        doubt *= batch
    elif rule.sums_over_the_weights:
        doubt[:] = doubt.sum(axis=1, keepdims=True)
    return np.array([each.gradient for each in taken]), doubt


def _one_by_one(s: Stretch, *, bias_first: bool) -> tuple[Floats, Floats]:
    """The changed weights are taken from the student's next row, so alpha need not be known."""
    gradient, doubt = np.zeros_like(s.before), np.full_like(s.before, 1e200)
    mixed = s._replace(before=s.before.copy(), rounding_before=s.rounding_before.copy())
    for j in np.roll(np.arange(s.before.shape[1]), int(bias_first))[:_MOST_IN_TURN]:
        gradient[:, j], doubt[:, j] = (part[:, j] for part in gradient_by(STANDARD, mixed))
        mixed.before[:, j], mixed.rounding_before[:, j] = s.after[:, j], s.rounding_after[:, j]
    return gradient, doubt
