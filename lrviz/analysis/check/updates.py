"""How a program turns gradients into steps, and the least squares that finds its constants."""

from dataclasses import dataclass, replace
from functools import reduce
from typing import Any, Literal

import numpy as np

from lrviz.analysis.check.moves import Moves
from lrviz.base.typing import Floats, Indices

# How alpha falls, after c cuts and with a rate of k.
Fall = Literal[
    "none",
    "geometric",  # k^c
    "inverse",  # 1 / (1 + k·c)
    "root",  # 1 / √(1 + k·c), which for k = 1 is 1 / √t
]
FALLS: tuple[Fall, ...] = "geometric", "inverse", "root"
NEVER = 10**9  # steps until the second cut, where a file shows only one

# Least squares leaves some steps a little further off than the true constants would.
SLACK = 2.0
_MOST_ROUNDS = 12
_NUDGE = 1e-8  # of the rate, to find its slope


def clarity_needed(choices: int) -> float:
    """Times its doubt. A gradient must at least show its sign, and more for each choice."""
    return float(1.5 * 4**choices)


@dataclass(frozen=True)
class Update:
    """Δwₜ = −αₜ·(gₜ + decay·wₜ) + momentum·Δwₜ₋₁, where gₜ is the mean gradient of the batch."""

    alpha: float = 1.0
    decay: float = 0.0  # λ/m
    shrinks_the_bias: bool = False
    momentum: float = 0.0
    cuts_the_velocity: bool = False  # a fall of alpha shortens Δwₜ₋₁ too, as in PyTorch
    fall: Fall = "none"
    rate: float = 0.0
    first_cut: int = 2  # the first step with a smaller alpha
    every: int = 1  # steps between two cuts
    unknowns: tuple[str, ...] = ("alpha",)  # the constants that are solved for

    def fixing(self, **constants: Any) -> "Update":
        unknowns = tuple(name for name in self.unknowns if name not in constants)
        return replace(self, unknowns=unknowns, **constants)

    def solving_for(self, name: str, guess: float, **others: Any) -> "Update":
        changes: dict[str, Any] = {name: guess, **others}
        return replace(self, unknowns=(*self.unknowns, name), **changes)

    @property
    def falls_in_stairs(self) -> bool:
        return self.fall != "none" and self.every > 1

    @property
    def choices(self) -> int:
        """How many constants besides alpha are chosen to suit the steps."""
        count = len(set(self.unknowns) - {"alpha"})
        stairs_were_found = "rate" in self.unknowns and self.falls_in_stairs
        return count + 1 if stairs_were_found else count

    def share_after(self, cuts: Indices) -> Floats:
        """Of alpha."""
        if self.fall == "none":
            return np.ones(cuts.shape)
        if self.fall == "geometric":
            return np.asarray(float(self.rate) ** cuts)
        inverse = 1 / (1 + self.rate * cuts)
        return inverse if self.fall == "inverse" else np.sqrt(inverse)

    def alphas(self, numbers: Indices) -> Floats:
        if self.fall == "none":
            return np.full(len(numbers), self.alpha)
        cuts = np.maximum((numbers - self.first_cut) // self.every + 1, 0)
        return self.alpha * self.share_after(cuts)


class Comparison:
    """The steps that an update takes, beside those that the student took."""

    def __init__(self, update: Update, moves: Moves) -> None:
        self.update = update
        self.moves = moves
        self.alphas = update.alphas(moves.numbers)[:, None]
        self.pull = moves.pull + moves.bias_pull if update.shrinks_the_bias else moves.pull
        self.previous = moves.previous
        if update.cuts_the_velocity:
            alphas_before = update.alphas(moves.numbers - 1)[:, None]
            self.previous = moves.previous * np.nan_to_num(self.alphas / alphas_before)

        self.descent = self.alphas * (moves.due + update.decay * self.pull)
        self.expected = self.descent + update.momentum * self.previous
        descent_doubt = moves.due_doubt + abs(update.decay) * moves.pull_doubt
        self.doubt = moves.taken_doubt + np.abs(self.alphas) * descent_doubt
        self.doubt += abs(update.momentum) * moves.previous_doubt

    @property
    def misses(self) -> Floats:
        """For each step, how far off its worst weight is, in units of the doubt."""
        misses = np.abs(self.moves.taken - self.expected) / self.doubt
        worst = reduce(np.maximum, misses.T)  # several times quicker than max(axis=1)
        return np.where(np.isnan(worst), np.inf, worst)

    @property
    def clarity(self) -> Floats:
        """For each step and weight, how far the gradient's part stands out from the doubt."""
        return np.asarray(np.nan_to_num(np.abs(self.alphas * self.moves.due) / self.doubt / SLACK))

    def slope(self, name: str) -> Floats:
        """How the expected steps change with one of the constants."""
        if name == "alpha":
            return self.descent / self.update.alpha
        if name == "decay":
            return self.alphas * self.pull
        if name == "momentum":
            return self.previous
        nudged = Comparison(replace(self.update, rate=self.update.rate + _NUDGE), self.moves)
        return (nudged.expected - self.expected) / _NUDGE


def rate_for(fall: Fall, share: float, cuts: int = 1) -> float:
    """The rate at which alpha falls to this share of itself."""
    if fall == "geometric":
        return float(share ** (1 / cuts))
    return ((share**-1 if fall == "inverse" else share**-2) - 1) / cuts


def guessed(update: Update, moves: Moves) -> Update:
    """With a start for `solved`. A step's doubt depends on alpha, and the rate is not linear."""
    ratio = float(np.abs(moves.taken).sum() / np.abs(moves.due).sum())
    if not 0 < ratio < np.inf:
        return update
    update = replace(update, alpha=ratio)
    steps = len(moves.numbers)
    if "rate" not in update.unknowns:
        return update
    # Each step gets an alpha of its own, and the first and the last give the rate.
    comparison = Comparison(update, moves)
    others = [comparison.slope(name) for name in ("decay", "momentum") if name in update.unknowns]
    slopes = np.array([*np.eye(steps)[:, :, None] * moves.due, *others])
    scale = np.abs(moves.taken).mean(axis=0) + comparison.doubt
    slopes = np.nan_to_num(slopes / scale).reshape(len(slopes), -1)
    alphas = _least_squares(slopes, (moves.taken / scale).ravel())[:steps]
    if not 0 < alphas[-1] < alphas[0] < 1e6 * alphas[-1]:
        return update
    rate = rate_for(update.fall, float(alphas[-1] / alphas[0]), steps - 1)
    return replace(update, alpha=float(alphas[0]), rate=rate)


def _least_squares(slopes: Floats, misses: Floats) -> Floats:
    """How much of each row of `slopes` comes closest to `misses`. All 0 after an overflow."""
    lengths = np.sqrt(np.einsum("ij,ij->i", slopes, slopes)) + 1e-300
    if not np.isfinite(misses @ misses + lengths.sum()):
        return np.zeros(len(slopes))
    return np.asarray(np.linalg.lstsq(slopes.T / lengths, misses, rcond=1e-10)[0] / lengths)


def solved(update: Update, moves: Moves) -> Update:
    """With the unknowns that come closest to the steps, each weighted by its doubt.

    The steps are linear in all but the rate, so Gauss-Newton needs only a few rounds.
    """
    if not update.unknowns:
        return update
    for _ in range(_MOST_ROUNDS):
        comparison = Comparison(update, moves)
        misses = ((moves.taken - comparison.expected) / comparison.doubt).ravel()
        slopes = np.array([comparison.slope(name) / comparison.doubt for name in update.unknowns])
        slopes = slopes.reshape(len(slopes), -1)
        changes = _least_squares(slopes, misses)
        constants: dict[str, Any] = {
            name: getattr(update, name) + change
            for name, change in zip(update.unknowns, changes.tolist(), strict=True)
        }
        update = replace(update, **constants)
        gain = changes @ slopes
        is_still_gaining = gain @ gain > 0.05 * max(float(misses @ misses), 1)
        if not is_still_gaining:
            break
    return update
