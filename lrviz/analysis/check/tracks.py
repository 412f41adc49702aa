"""Following one candidate through the file, for as long as one set of constants holds."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from lrviz.analysis.check.moves import Candidate, Moves, moves_of
from lrviz.analysis.check.single_rows import further_picks
from lrviz.analysis.check.steps import Steps, spread
from lrviz.analysis.check.updates import SLACK, Comparison, Update, clarity_needed, guessed, solved
from lrviz.base.typing import Floats, Indices, Progress

_FIRST_STRETCH = 16  # steps; stretches start short, as most candidates fail at once
_AT_ONCE = 20_000  # scores, to stay in the processor's cache
_GUESSED_ON = 4  # steps
_SOLVED_ON = 40
_LEAST_SHARE = 0.02  # of the gradient in the first steps
_MOST_REFITS = 40


class Track:
    """A candidate's moves, worked out only as far as some update has fitted them."""

    def __init__(self, candidate: Candidate, steps: Steps, progress: Progress) -> None:
        self.candidate = candidate
        self.steps = steps
        self.progress = progress
        known = len(candidate.batching.picks) or _FIRST_STRETCH
        self.moves = self._moves(0, min(known, self._at_once, steps.last_to_check))

    def follow(
        self,
        update: Update,
        *,
        last: int | None = None,
        slack: float = SLACK,
        without: int | None = None,
    ) -> "Fit":
        """Solve on some steps and test on all. Take in the first that misses, and solve again.

        `without` is a step that is passed over.
        """
        last = last or self.steps.last_to_check
        fit = Fit(self, update, 0)
        passed_over = [] if without is None else [without - 1]
        known = len(self.moves.numbers)
        # Without the start, the first step says nothing about momentum.
        count = len(update.unknowns) + 1 if self.candidate.lacks_start else len(update.unknowns)
        missed = list(range(min(max(count, 1), known)))
        if update.alpha == Update.alpha and "alpha" in update.unknowns:
            update = guessed(update, self.moves.at(np.arange(min(_GUESSED_ON, known))))
        for _ in range(_MOST_REFITS):
            places = {*spread(missed[-1] + 1, _SOLVED_ON).tolist(), *missed} - {*passed_over}
            chosen = self.moves.at(np.array(sorted(places)))
            update = solved(update, chosen)
            comparison = Comparison(update, chosen)
            if not (update.alpha > 0 and comparison.misses.max() <= slack):
                break
            if "momentum" in update.unknowns and _is_coasting(comparison):
                break
            reach = self._reach(update, last, slack, passed_over)
            if reach >= fit.reach:
                fit = Fit(self, update, reach)
            if reach == last or not update.unknowns:
                break
            missed = sorted({*missed, reach})
        return fit

    def _reach(self, update: Update, last: int, slack: float, passed_over: list[int]) -> int:
        """How many steps in a row the update fits."""
        while True:
            fits = Comparison(update, self.moves).misses <= slack
            fits[passed_over] = True
            reach = int(np.argmin(np.append(fits, False)))
            if reach < len(fits) or reach >= last:
                return min(reach, last)
            self._extend(update, min(4 * reach, last))

    def _extend(self, update: Update, stop: int) -> None:
        first = len(self.moves.numbers)
        batching = self.candidate.batching
        if batching.order == "any":
            picks = list(batching.picks)
            for places in self._stretches(len(picks), stop, len(self.candidate.reading.y)):
                picks += further_picks(self.candidate, update, self.steps, places).tolist()
            self.candidate = replace(self.candidate, batching=replace(batching, picks=tuple(picks)))
        self.moves = Moves.joined([self.moves, self._moves(first, stop)])

    @property
    def _at_once(self) -> int:
        return max(_AT_ONCE // self.candidate.batching.size, 2)

    def _moves(self, first: int, stop: int) -> Moves:
        stretches = self._stretches(first, stop, self.candidate.batching.size)
        return Moves.joined([moves_of(self.candidate, self.steps, each) for each in stretches])

    def _stretches(self, first: int, stop: int, points: int) -> Iterator[Indices]:
        for places in stretches(np.arange(first, stop), points):
            self.progress(int(places[0]) / self.steps.last)
            yield places


def _is_coasting(comparison: Comparison) -> bool:
    """Momentum alone continues any smooth run, with a gradient that plays no part."""
    early = slice(0, _GUESSED_ON)
    share = np.abs(comparison.descent[early]).max() / np.abs(comparison.moves.taken[early]).max()
    return bool(share < _LEAST_SHARE or comparison.clarity.max() < clarity_needed(1))


def stretches(places: Indices, points: int) -> list[Indices]:
    """So many steps at a time as suits steps with that many points."""
    count = max(_AT_ONCE // points, 1)
    return [places[first : first + count] for first in range(0, len(places), count)]


@dataclass(frozen=True, eq=False)
class Fit:
    """A candidate and an update that reproduce the steps up to `reach`."""

    track: Track
    update: Update
    reach: int

    @property
    def candidate(self) -> Candidate:
        return self.track.candidate

    @property
    def is_complete(self) -> bool:
        return self.reach == self.track.steps.last_to_check

    @cached_property
    def clarity(self) -> Floats:
        """(reach, weights): see `Comparison.clarity`."""
        return Comparison(self.update, self.track.moves).clarity[: self.reach]

    def polished(self) -> "Fit":
        """With the constants that suit all its steps best, and not only the first few."""
        return self.with_update(self.update) or self

    def with_update(self, update: Update) -> "Fit | None":
        """With that update's unknowns solved for, if it then fits as far."""
        moves = self.track.moves
        update = solved(update, moves.at(spread(self.reach, 4 * _SOLVED_ON)))
        fits = update.alpha > 0 and Comparison(update, moves).misses[: self.reach].max() <= SLACK
        return replace(self, update=update) if fits else None
