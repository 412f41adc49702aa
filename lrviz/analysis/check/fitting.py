"""How many of a student's steps one gradient, one convention and one alpha account for."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lrviz.analysis.check.conventions import Convention
from lrviz.analysis.check.gradients import Gradient, Stretch
from lrviz.analysis.check.steps import Steps
from lrviz.base.numbers import rounded
from lrviz.base.typing import Floats, Progress
from lrviz.engine.sgd import annealed

_AT_ONCE = 100_000  # numbers in the batches of one stretch


class Alphas(NamedTuple):
    """The alphas that are still possible."""

    low: float = 0.0
    high: float = np.inf

    @property
    def simplest(self) -> float:
        middle = (self.low + self.high) / 2 if self.high < np.inf else self.low
        shorter = (rounded(middle, digits) for digits in range(1, 12))
        return next((alpha for alpha in shorter if self.low <= alpha <= self.high), middle)


class Fit(NamedTuple):
    convention: Convention
    reach: int  # the last step that fits
    alphas: Alphas  # for which the steps up to there do


class Moves(NamedTuple):
    """As written: a step fits where |taken − α·due| ≤ rounding + α·doubt for each weight."""

    taken: Floats  # the student's change of each weight
    rounding: Floats  # how far the written digits leave `taken` open
    due: Floats  # the change that the rule makes with an alpha of 1
    doubt: Floats  # how far they leave `due` open


@dataclass(frozen=True, eq=False)
class Reading:
    """The steps, read by one convention."""

    steps: Steps
    convention: Convention
    progress: Progress

    def fit(self, gradient: Gradient, alphas: Alphas, first: int, last: int) -> Fit:
        """From step `first`, up to `last` at most. Stretches start short, as most fail at once."""
        c, size = self.convention, 1
        longest = max(_AT_ONCE // (min(c.batches.size, len(c.X)) * c.X.shape[1]), 1)
        while first <= last:
            self.progress(first / (self.steps.last + 1))
            stop = min(first + size, last + 1)
            lows, highs = _possible(self.moves(gradient, first, stop), alphas)
            fitting = int(np.count_nonzero(lows <= highs))
            if fitting:
                alphas = Alphas(float(lows[fitting - 1]), float(highs[fitting - 1]))
            if first + fitting < stop:
                return Fit(c, first + fitting - 1, alphas)
            first, size = stop, min(4 * size, longest)
        return Fit(c, last, alphas)

    def moves(self, gradient: Gradient, first: int, stop: int) -> Moves:
        c, s, rows = self.convention, self.convention.settings, slice(first - 1, stop)
        written = self.steps.weights[rows]
        into, back = c.matrix_into(c.basis), c.matrix_from(c.basis)
        rounding = self.steps.rounding[rows] + self.steps.noise * np.abs(written)
        w, w_rounding = written @ into, rounding @ np.abs(into)
        numbers = range(first, stop)
        if c.batches.are_whole:
            X = np.broadcast_to(c.X, (len(numbers), *c.X.shape))
            y = np.broadcast_to(c.y, X.shape[:2])
        else:
            batches = np.array([c.batches.of(t) for t in numbers])
            X, y = c.X[batches], c.y[batches]
        labels, decay, noise = y.astype(np.float64), s.l2 / len(c.X), self.steps.noise
        slope, doubt = gradient(
            Stretch(w[:-1], w[1:], w_rounding[:-1], w_rounding[1:], X, labels, decay, noise)
        )
        annealing = np.array([[annealed(1, s.anneal_factor, s.anneal_every, t)] for t in numbers])
        return Moves(
            np.diff(written, axis=0),
            rounding[:-1] + rounding[1:],
            -annealing * (slope @ back),
            annealing * (doubt @ np.abs(back)),
        )


def _possible(moves: Moves, alphas: Alphas) -> tuple[Floats, Floats]:
    """The lowest and the highest alpha that fit all the steps so far, after each step."""
    # Each weight gives two conditions of the form a·α ≤ b.
    a = np.hstack([moves.due - moves.doubt, -moves.due - moves.doubt])
    b = np.hstack([moves.rounding + moves.taken, moves.rounding - moves.taken])
    never = np.isnan(a) | ~np.isfinite(b) | (a == np.inf) | ((a == 0) & (b < 0))
    lows = np.where(a < 0, b / a, 0).max(axis=1, initial=alphas.low)
    highs = np.where(never, -1, np.where(a > 0, b / a, np.inf)).min(axis=1, initial=alphas.high)
    return np.maximum.accumulate(lows), np.minimum.accumulate(highs)
