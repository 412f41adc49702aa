"""A student's steps beside the gradient that each should follow, with the doubt of both."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lrviz.analysis.check.batching import Batching
from lrviz.analysis.check.readings import Reading
from lrviz.analysis.check.steps import Steps
from lrviz.base.typing import Floats, Indices
from lrviz.engine.newton import curvature
from lrviz.training.rules import Rule

_CLIPPING = 1e-7  # of a probability, in a program that clips its scores
UNKNOWN = 1e100  # the doubt of a number of which nothing is known
MOST_IN_TURN = 30  # weights; each costs a gradient, and so many are proof enough of one-by-one
_FLAT = 1e-9  # a point with less curvature is lost in the Hessian's rounding


@dataclass(frozen=True)
class Candidate:
    """A guess at the gradient that each step followed."""

    rule: Rule
    reading: Reading
    batching: Batching
    lacks_start: bool = False  # the first row holds the weights after step 1
    changes_bias_first: bool = False  # where the rule changes the weights in turn

    def numbers(self, places: Indices) -> Indices:
        """The program's own count of the steps that start from these rows."""
        return places + (2 if self.lacks_start else 1)


class Moves(NamedTuple):
    """The parts of Δw = α·(due + decay·pull) + β·previous, with a row for each step."""

    numbers: Indices
    taken: Floats  # Δw
    due: Floats  # −gradient
    pull: Floats  # of the penalty on the weights
    bias_pull: Floats  # and on the bias
    previous: Floats  # the Δw of the step before
    # How far the digits leave each open.
    taken_doubt: Floats
    due_doubt: Floats
    pull_doubt: Floats
    previous_doubt: Floats

    def at(self, places: Indices) -> "Moves":
        return Moves._make(part[places] for part in self)

    @staticmethod
    def joined(pieces: list["Moves"]) -> "Moves":
        return Moves._make(np.concatenate(parts) for parts in zip(*pieces, strict=True))


class _Points(NamedTuple):
    """The points of some steps' batches. Where all steps take all points, X is theirs once."""

    X: Floats  # (steps, batch, terms + 1), or (batch, terms + 1)
    sizes: Floats  # |X|
    y: Floats
    shares: Floats | float


def moves_of(candidate: Candidate, steps: Steps, places: Indices) -> Moves:
    """Of the steps that start from these rows, in the order and units that the file has."""
    if candidate.rule.uses_the_hessian:
        return _newtons_moves(candidate, steps, places)
    rule = candidate.rule
    reading = candidate.reading
    numbers = candidate.numbers(places)
    w = reading.taken(steps.weights[places])
    w_doubt = reading.taken(steps.doubt[places], are_doubts=True)
    points = _points(candidate, numbers)
    if rule.changes_weights_in_turn:
        gradient, gradient_doubt = _gradient_in_turn(candidate, points, steps, places)
    else:
        gradient, gradient_doubt = _gradient(rule, points, w, w_doubt, steps.noise)

    penalty = -w if rule.reverses_the_penalty else w
    shares = candidate.batching.penalty_shares(numbers, len(reading.y))[:, None]
    on_weights, on_bias = _parted(shares * penalty)

    def as_written(slope: Floats) -> Floats:
        return reading.written(-direction(rule, slope))

    def doubt_as_written(doubt: Floats) -> Floats:
        return reading.written(np.abs(direction(rule, doubt)), are_doubts=True)

    earlier = np.maximum(places - 1, 0)
    previous_doubt = steps.doubt[places] + steps.doubt[earlier]
    previous_doubt[places == 0] = UNKNOWN if candidate.lacks_start else 0
    return Moves(
        numbers,
        taken=steps.weights[places + 1] - steps.weights[places],
        due=as_written(gradient),
        pull=as_written(on_weights),
        bias_pull=as_written(on_bias),
        previous=steps.weights[places] - steps.weights[earlier],
        taken_doubt=steps.doubt[places + 1] + steps.doubt[places],
        due_doubt=doubt_as_written(gradient_doubt),
        pull_doubt=doubt_as_written(shares * w_doubt),
        previous_doubt=previous_doubt,
    )


def errors(rule: Rule, scores: Floats, y: Floats) -> Floats:
    """The rule's E. A single column with a weight of 1 hands it any scores."""
    labels = np.broadcast_to(y, scores.shape).ravel()
    return rule.step(np.ones(1), scores.reshape(-1, 1), labels, 0, 0).E.reshape(scores.shape)


def direction(rule: Rule, gradient: Floats) -> Floats:
    """What the rule makes of XᵀE / batch, along the last axis. A sum is left to alpha."""
    if rule.goes_uphill:
        return -gradient
    if rule.fixes_the_bias:
        return _parted(gradient)[0]
    if rule.sums_over_the_weights:
        return np.broadcast_to(gradient.sum(axis=-1, keepdims=True), gradient.shape)
    return gradient


def _parted(w: Floats) -> tuple[Floats, Floats]:
    """With the bias set to 0, and with all else set to 0."""
    without_bias = w.copy()
    without_bias[..., -1] = 0
    return without_bias, w - without_bias


def _points(candidate: Candidate, numbers: Indices) -> _Points:
    scaling = candidate.reading.scaling
    y = candidate.reading.y
    if candidate.batching.order == "all":
        return _Points(scaling.X, scaling.sizes, y, 1 / len(y))
    rows, shares = candidate.batching.drawn(numbers, len(y))
    X = scaling.X[rows]
    return _Points(X, np.abs(X), y[rows], shares)


def _scores(X: Floats, w: Floats) -> Floats:
    """(steps, batch), for a row of weights for each step."""
    return w @ X.T if X.ndim == 2 else (X @ w[:, :, None])[:, :, 0]


def _summed(values: Floats, X: Floats) -> Floats:
    """Xᵀ·values, for each step."""
    return values @ X if X.ndim == 2 else (values[:, None] @ X)[:, 0]


def _gradient(
    rule: Rule, points: _Points, w: Floats, w_doubt: Floats, noise: float
) -> tuple[Floats, Floats]:
    """XᵀE / batch and its doubt, from the errors at both ends of each score's range."""
    scores = _scores(points.X, w)
    score_doubt = _scores(points.sizes, w_doubt)
    low = errors(rule, scores - score_doubt, points.y)
    high = errors(rule, scores + score_doubt, points.y)
    E = (low + high) / 2
    E_doubt = np.abs(high - E) + noise * np.abs(E) + (noise + _CLIPPING)
    return _summed(E * points.shares, points.X), _summed(E_doubt * points.shares, points.sizes)


def _gradient_in_turn(
    candidate: Candidate, points: _Points, steps: Steps, places: Indices
) -> tuple[Floats, Floats]:
    """The changed weights are taken from the student's next row, so alpha need not be known."""
    reading = candidate.reading
    w = reading.taken(steps.weights[places])
    w_doubt = reading.taken(steps.doubt[places], are_doubts=True)
    after = reading.taken(steps.weights[places + 1])
    after_doubt = reading.taken(steps.doubt[places + 1], are_doubts=True)
    gradient = np.zeros_like(w)
    doubt = np.full_like(w, UNKNOWN)
    order = np.roll(np.arange(w.shape[1]), 1 if candidate.changes_bias_first else 0)
    for j in order[:MOST_IN_TURN]:
        so_far, doubt_so_far = _gradient(candidate.rule, points, w, w_doubt, steps.noise)
        gradient[:, j] = so_far[:, j]
        doubt[:, j] = doubt_so_far[:, j]
        w[:, j] = after[:, j]
        w_doubt[:, j] = after_doubt[:, j]
    return gradient, doubt


def _newtons_moves(candidate: Candidate, steps: Steps, places: Indices) -> Moves:
    """Newton's step solves H·Δw = −gradient − decay·(w + Δw), so H·Δw stands for the step taken.

    That needs no inverse, and accepts every solution where H is singular.
    """
    reading = candidate.reading
    numbers = candidate.numbers(places)
    points = _points(candidate, numbers)
    w = reading.taken(steps.weights[places])
    w_doubt = reading.taken(steps.doubt[places], are_doubts=True)
    after = reading.taken(steps.weights[places + 1])
    after_doubt = reading.taken(steps.doubt[places + 1], are_doubts=True)
    gradient, gradient_doubt = _gradient(candidate.rule, points, w, w_doubt, steps.noise)

    curvatures = curvature(_scores(points.X, w))
    # A change of δ in a score changes its curvature by a factor of at most e^δ.
    score_doubt = np.minimum(_scores(points.sizes, w_doubt), 50)
    curvature_doubt = curvatures * np.expm1(score_doubt) + steps.noise + _CLIPPING
    changes = _scores(points.X, after - w)
    change_doubt = _scores(points.sizes, w_doubt + after_doubt)
    doubts = curvatures * change_doubt + curvature_doubt * np.abs(changes)
    taken_doubt = _summed(doubts * points.shares, points.sizes)
    # After an overshoot H has all but vanished, and each solver then takes another step.
    has_vanished = np.count_nonzero(curvatures > _FLAT, axis=1) < min(points.X.shape)
    taken_doubt[has_vanished] = UNKNOWN

    pull, bias_pull = _parted(-after)
    return Moves(
        numbers,
        taken=_summed(curvatures * changes * points.shares, points.X),
        due=-gradient,
        pull=pull,
        bias_pull=bias_pull,
        previous=np.zeros_like(w),
        taken_doubt=taken_doubt + 1e-300,  # a column of 0s leaves none
        due_doubt=gradient_doubt,
        pull_doubt=after_doubt,
        previous_doubt=np.zeros_like(w),
    )
