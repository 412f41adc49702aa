"""A quick test of many gradients at once against the first few steps.

Solved for the gradient, an update reads −gₜ = (Δwₜ − β·Δwₜ₋₁)/αₜ + decay·wₜ. So a gradient that
fits lies in a small space, which the student's own rows span.
"""

from enum import IntEnum

import numpy as np

from lrviz.analysis.check.moves import Moves
from lrviz.base.typing import Floats

_MAGNIFIED = 30  # times; rounding moves the gradient too, which is not worked out here
_FINEST = 1e-11  # of a misfit, which clipped scores may cause
_ROUNDING = 1e-15
_STEADY_STEPS = 5  # so that a later step that is odd hides no candidate
_WIDEST = 0.05
_ROUGH = 1e-5  # where the space only comes near the true one


class Family(IntEnum):
    """Of updates. All but the first may have a penalty."""

    PLAIN = 0
    STEADY = 1  # alpha, with or without momentum
    FALLING = 2  # alpha, without momentum
    FALLING_WITH_MOMENTUM = 3


class Misfits:
    """For the steps of some moves, whose own gradient is not used."""

    def __init__(self, moves: Moves, *, lacks_start: bool = False) -> None:
        # Each step and each weight counts alike, unless it is too small for its digits.
        lengths = np.abs(moves.taken).max(axis=1, keepdims=True) + 1e-300
        usual = (lengths + 1e-3 * lengths.max()) * (np.abs(moves.taken) / lengths).mean(axis=0)
        self.weights = 1 / (usual + 10 * moves.taken_doubt)
        steps, width = moves.taken.shape

        def each_step(part: Floats) -> list[Floats]:
            return list(np.eye(steps)[:, :, None] * part)

        penalty = [moves.pull, moves.bias_pull]
        falling = [*each_step(moves.taken), *penalty]
        momentum = each_step(moves.previous)
        has_room = width > 2  # or any gradient would be a mix of two steps
        if not has_room:
            momentum = [moves.previous / moves.numbers[:, None] ** power for power in (0, 1, 2)]
        spans = [
            [moves.taken],
            [moves.taken, moves.previous, *penalty],
            falling,
            [*falling, *momentum],
        ]
        # Which steps each family is tested on.
        self.tested = np.ones((len(Family), steps))
        self.tested[[Family.PLAIN, Family.STEADY], _STEADY_STEPS:] = 0
        if lacks_start:  # the momentum in the first step may then be anything
            self.tested[[Family.STEADY, Family.FALLING_WITH_MOMENTUM], 0] = 0
        bases = [
            self._orthonormal(np.array(span) * tested[:, None])
            for span, tested in zip(spans, self.tested, strict=True)
        ]
        self.directions = np.hstack(bases)
        families = np.repeat(np.arange(len(bases)), [basis.shape[1] for basis in bases])
        self.membership = np.eye(len(bases))[:, families]  # of each direction, in each family

        doubt = np.linalg.norm(moves.taken_doubt * self.weights)
        share = _MAGNIFIED * doubt / np.linalg.norm(moves.taken * self.weights)
        self.allowed = np.full(len(Family), np.fmin(share**2 + _FINEST, _WIDEST))
        if not has_room:
            self.allowed[Family.FALLING_WITH_MOMENTUM] += _ROUGH

    def of(self, dues: Floats) -> Floats:
        """(families, gradients): the share of each one's squares that lies outside the space.

        `dues` is (gradients, steps, weights).
        """
        flat = (dues * self.weights).reshape(len(dues), -1)
        inside = self.membership @ np.square(flat @ self.directions).T
        misfits = 1 - inside / (np.repeat(self.tested, dues.shape[2], axis=1) @ np.square(flat).T)
        return np.where(np.isnan(misfits), np.inf, np.maximum(misfits, _ROUNDING))

    def _orthonormal(self, span: Floats) -> Floats:
        columns = (span * self.weights).reshape(len(span), -1).T
        columns = columns / np.abs(columns).max(axis=0)
        columns[~np.isfinite(columns)] = 0
        directions, sizes, _ = np.linalg.svd(columns, full_matrices=False)
        return np.asarray(directions[:, sizes > 1e-12])


def newtons_misfit(moves: Moves) -> float:
    """What least squares leaves, as a share of what the digits allow."""
    doubt = moves.taken_doubt + moves.due_doubt + moves.pull_doubt
    parts = np.array([moves.taken, moves.due, moves.pull, moves.bias_pull]) / doubt
    taken, due, *penalty = parts.reshape(len(parts), -1)
    shows_a_gradient = np.abs(parts[1, 0]).max() > 1  # in the first step
    if not shows_a_gradient or not np.isfinite(parts).all():
        return np.inf
    damped = _left_over(taken, [due])
    penalised = _left_over(taken - due, penalty)
    return max(min(damped, penalised), 1e-6)  # so that of equals the usual reading comes first


def _left_over(target: Floats, parts: list[Floats]) -> float:
    columns = np.array(parts).T
    left = target - columns @ np.linalg.lstsq(columns, target)[0]
    return float(np.mean(left**2))
