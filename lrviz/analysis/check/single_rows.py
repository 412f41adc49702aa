"""Finding the row that each step took, where a program takes one at a time in any order.

Such a step points along its row whatever the rule, once the penalty or the momentum is taken off.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from lrviz.analysis.check.batching import Batching
from lrviz.analysis.check.moves import Candidate, Moves, errors, moves_of
from lrviz.analysis.check.readings import Reading
from lrviz.analysis.check.steps import Steps
from lrviz.analysis.check.updates import SLACK, Comparison, Update
from lrviz.base.typing import Floats, Indices
from lrviz.training.rules import STANDARD, Rule

_FINEST = 1e-6  # of a step; the squares of finer misses are lost in rounding
_READINGS_KEPT = 2
_SIMPLE_UPDATES = (
    Update(),
    Update().solving_for("decay", 0),
    Update(shrinks_the_bias=True).solving_for("decay", 0),
    Update().solving_for("momentum", 0),
    Update().solving_for("decay", 0).solving_for("momentum", 0),
    Update(shrinks_the_bias=True).solving_for("decay", 0).solving_for("momentum", 0),
)


class Lead(NamedTuple):
    """A reading in which each of the first steps points along some row."""

    reading: Reading
    update: Update  # which says what else is in a step
    places: Indices  # of those steps


class _Alignment(NamedTuple):
    """Each step as a multiple of each row. Both are (steps, rows)."""

    multiples: Floats
    misses: Floats  # squared, in units of the doubt


def leads(steps: Steps, readings: list[Reading], places: Indices) -> Iterator[Lead]:
    frames = [reading for reading in readings if not reading.red_is_1]
    other_classes = [reading for reading in readings if reading.red_is_1]
    moves = [_without_gradient(reading, steps, places) for reading in frames]
    width = steps.weights.shape[1]
    for update in _SIMPLE_UPDATES:
        if len(update.unknowns) >= width:  # any row would fit
            break
        misses = [
            np.nan_to_num(_aligned(reading, update, each).misses, nan=np.inf).min(axis=1).max()
            for reading, each in zip(frames, moves, strict=True)
        ]
        best = [i for i in np.argsort(misses)[:_READINGS_KEPT] if misses[i] < SLACK**2 * width]
        found = [Lead(each[i], update, places) for i in best for each in (frames, other_classes)]
        yield from found
        if any(misses[i] < 1 and len(places) > 3 for i in best):
            break  # fuller updates would fit as well


def candidate_from(lead: Lead, rule: Rule, steps: Steps) -> Candidate:
    """With the rows of the first steps."""
    reading, update, places = lead
    moves = _without_gradient(reading, steps, places)
    dues = _dues(rule, reading, steps, places)
    alignment = _aligned(reading, update, moves)
    picks = _best_aligned(alignment, dues)

    # Several rows may point the same way. The usual step's constants choose among them.
    each_step = np.arange(len(places))
    multiples = alignment.multiples[each_step, picks]
    alphas = multiples / dues[each_step, picks]
    alphas = alphas[np.isfinite(alphas) & (alphas > 0)]
    if len(alphas):
        update = replace(update, alpha=float(np.median(alphas)))
    if len(update.unknowns) > 1:
        rest = moves.taken - multiples[:, None] * _rows(reading)[picks]
        names = update.unknowns[1:]
        slopes = np.stack([Comparison(update, moves).slope(name) for name in names], axis=2)
        constants = np.linalg.pinv(np.nan_to_num(slopes)) @ rest[:, :, None]
        usual = np.median(np.nan_to_num(constants[:, :, 0]), axis=0)
        update = update.fixing(**dict(zip(names, usual.tolist(), strict=True)))
    picks = _nearest(reading, update, moves, dues, otherwise=picks)
    return Candidate(rule, reading, Batching("any", 1, picks=tuple(picks.tolist())))


def further_picks(candidate: Candidate, update: Update, steps: Steps, places: Indices) -> Indices:
    """The rows of later steps, once the constants are known."""
    reading = candidate.reading
    moves = _without_gradient(reading, steps, places)
    if candidate.rule.reverses_the_penalty != candidate.rule.goes_uphill:
        update = replace(update, decay=-update.decay)
    dues = _dues(candidate.rule, reading, steps, places)
    return _nearest(reading, update, moves, dues)


def _without_gradient(reading: Reading, steps: Steps, places: Indices) -> Moves:
    moves = moves_of(Candidate(STANDARD, reading, Batching("file", 1)), steps, places)
    size = np.abs(moves.taken).max(axis=1, keepdims=True)
    doubt = moves.taken_doubt + _FINEST * np.minimum(size, np.abs(moves.taken).mean(axis=0))
    doubt += _FINEST * np.abs(moves.taken)
    return moves._replace(due=np.zeros_like(moves.due), taken_doubt=doubt)


def _rows(reading: Reading) -> Floats:
    return reading.written(reading.scaling.X)


def _dues(rule: Rule, reading: Reading, steps: Steps, places: Indices) -> Floats:
    """(steps, rows): the multiple of each row that the rule moves by, with an alpha of 1."""
    scores = reading.taken(steps.weights[places]) @ reading.scaling.X.T
    E = errors(rule, scores, reading.y)
    return E if rule.goes_uphill else -E


def _aligned(reading: Reading, update: Update, moves: Moves) -> _Alignment:
    """Each step may have its own amounts of the update's unknowns besides alpha."""
    rows = _rows(reading)
    weights = moves.taken_doubt**-2.0

    def overlap(a: Floats, b: Floats) -> Floats:
        return np.asarray((a * b * weights).sum(axis=1, keepdims=True))

    taken = moves.taken
    row_squares = weights @ (rows**2).T
    others: list[Floats] = []  # at right angles to each other
    for name in update.unknowns[1:]:
        other = Comparison(update, moves).slope(name)
        length = np.sqrt(overlap(other, other))
        for earlier in others:
            other = other - overlap(other, earlier) * earlier
        length_left = np.sqrt(overlap(other, other))
        other = np.where(length_left > _FINEST * length, other / length_left, 0)
        others.append(other)
        taken = taken - overlap(taken, other) * other
        row_squares -= ((other * weights) @ rows.T) ** 2
    along = (taken * weights) @ rows.T
    multiples = along / row_squares
    return _Alignment(multiples, overlap(taken, taken) - multiples * along)


def _best_aligned(alignment: _Alignment, dues: Floats) -> Indices:
    """For each step, the row that it is most nearly along, of those whose error has its sign."""
    is_possible = alignment.multiples * dues > 0
    return np.asarray(np.where(is_possible, alignment.misses, np.inf).argmin(axis=1))


def _nearest(
    reading: Reading, update: Update, moves: Moves, dues: Floats, otherwise: Indices | None = None
) -> Indices:
    """For each step, the row that gives it. If none does, alpha may have been cut."""
    comparison = Comparison(update, moves)
    rest = moves._replace(taken=moves.taken - comparison.expected)
    alignment = _aligned(reading, Update(), rest)
    row_squares = moves.taken_doubt**-2.0 @ (_rows(reading) ** 2).T
    # The length is in more doubt than the direction, as it follows from the rounded weights.
    wrong_length = (alignment.multiples - comparison.alphas * dues) ** 2 * row_squares
    misses = alignment.misses + wrong_length / SLACK**2
    picks = misses.argmin(axis=1)
    is_off = misses.min(axis=1) > SLACK**2 * moves.taken.shape[1]
    if is_off.any():
        aligned = _best_aligned(alignment, dues) if otherwise is None else otherwise
        picks[is_off] = aligned[is_off]
    return np.asarray(picks)
