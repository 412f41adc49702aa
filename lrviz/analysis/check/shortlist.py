"""Ranking every reading and batch size on the first few steps, to follow only the best."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from lrviz.analysis.check import single_rows
from lrviz.analysis.check.batching import Batching, Ending, span
from lrviz.analysis.check.demands import Demands
from lrviz.analysis.check.misfits import Family, Misfits, newtons_misfit
from lrviz.analysis.check.moves import MOST_IN_TURN, Candidate, direction, errors, moves_of
from lrviz.analysis.check.readings import Reading, other_class
from lrviz.analysis.check.steps import Steps
from lrviz.base.typing import Floats, Indices, Progress
from lrviz.training.rules import STANDARD, Rule

LARGEST_SIZE = 1024  # of a batch that is found without being stated
_MOST_STEPS = 8
_FEWEST_STEPS = 3
_MOST_CELLS = 2_000_000  # steps × points × weights, so a large table is ranked on fewer steps
_KEPT = 2  # of each kind of batching, for each family
_KEPT_IF_RIGHT = 5


class Ranked(NamedTuple):
    candidate: Candidate
    family: Family
    misfit: float  # as a share of what the digits allow


class Shortlist:
    def __init__(
        self, steps: Steps, readings: list[Reading], demands: Demands, progress: Progress
    ) -> None:
        self.steps = steps
        self.readings = readings
        self.demands = demands
        self.progress = progress
        self.count = len(readings[0].y)
        affordable = max(_MOST_CELLS // (self.count * steps.weights.shape[1]), _FEWEST_STEPS)
        self.places = np.arange(min(_MOST_STEPS, affordable, steps.last_to_check))
        self._ranked = cache(self._rank)
        self._misfits = cache(self._make_misfits)
        self._fitting = cache(self._find_fitting)

    def of(self, rule: Rule, family: Family, *, lacks_start: bool) -> list[Candidate]:
        """Those that an update of this family may fit, the closest first."""
        ranked = [each for each in self._fitting(rule, lacks_start) if each.family is family]
        ranked.sort(key=lambda each: each.misfit)
        return list(dict.fromkeys(each.candidate for each in ranked))

    def _find_fitting(self, rule: Rule, lacks_start: bool) -> list[Ranked]:
        if rule.uses_the_hessian:
            ranked = list(self._newtons(rule))
        elif rule.changes_weights_in_turn:
            ranked = list(self._in_turn(rule))
        else:
            # A misfit is blind to the sign of the gradient, and to that of the penalty.
            ranked_by = STANDARD if rule.goes_uphill or rule.reverses_the_penalty else rule
            ranked = [
                each._replace(candidate=version)
                for each in self._ranked(ranked_by, lacks_start)
                for version in versions(replace(each.candidate, rule=rule))
            ]
            if not lacks_start:
                ranked += self._in_any_order(rule)
        return [each for each in ranked if each.misfit <= 1]

    def _rank(self, rule: Rule, lacks_start: bool) -> list[Ranked]:
        numbers = self.places + (2 if lacks_start else 1)
        kinds = self._kinds(rule, numbers)
        running_rows = np.arange(max(kind.rows_summed for kind in kinds)) % self.count
        pulling = rule if rule.sums_over_the_weights else STANDARD  # it sums the penalty too
        tables = []
        for reading in self.readings:
            self.progress(0)
            X = reading.scaling.X
            E = errors(rule, reading.taken(self.steps.weights[self.places]) @ X.T, reading.y)
            sums = np.zeros((len(running_rows) + 1, len(E), X.shape[1]))
            np.cumsum(E.T[running_rows, :, None] * X[running_rows, None], axis=0, out=sums[1:])
            gradients = np.concatenate([kind.gradients(E, X, sums) for kind in kinds])
            misfits = self._misfits(reading, lacks_start, pulling)
            dues = reading.written(direction(rule, gradients))
            tables.append(misfits.of(dues) / misfits.allowed[:, None])
        table = np.array(tables)  # (readings, families, batchings)

        ranked = []
        kept = _KEPT_IF_RIGHT if rule is STANDARD else _KEPT
        ends = np.cumsum([len(kind.sizes) for kind in kinds])
        for kind, of_kind in zip(kinds, np.split(table, ends[:-1], axis=2), strict=True):
            for family in Family:
                for place, column in self._lowest(of_kind[:, family], kept):
                    batching = replace(kind.batching, size=int(kind.sizes[column]))
                    candidate = Candidate(rule, self.readings[place], batching, lacks_start)
                    ranked.append(Ranked(candidate, family, of_kind[place, family, column]))
        return ranked

    def _lowest(self, misfits: Floats, kept: int) -> list[tuple[int, int]]:
        """The best readings, each with its best size, of all and of those that are allowed."""
        columns = misfits.argmin(axis=1).tolist()
        places = np.argsort(misfits.min(axis=1), kind="stable").tolist()
        allowed = [place for place in places if self._is_allowed[place]]
        return [(place, columns[place]) for place in sorted({*places[:kept], *allowed[:kept]})]

    @cached_property
    def _is_allowed(self) -> list[bool]:
        return [self.demands.allows_reading(reading) for reading in self.readings]

    def _kinds(self, rule: Rule, numbers: Indices) -> list["_Kind"]:
        own = self.demands.batching
        batchings = [Batching("all", self.count)]
        if own.order == "random":
            batchings.append(own)
        kinds: list[_Kind] = [_OneBatching(each, numbers, self.count) for each in batchings]
        sizes = np.arange(1, min(self.count, LARGEST_SIZE + 1))
        is_stated = own.order != "all" and self.demands.states("batch_size")
        endings: list[Ending] = ["short", "summed"]
        if rule is STANDARD:
            endings += ["dropped", "wrapped"]
        for ending in endings:
            # The endings differ only where rows are left over.
            if is_stated and (ending == "short" or self.count % own.size):
                kinds.append(_OneBatching(Batching("file", own.size, ending), numbers, self.count))
            distinct = sizes if ending == "short" else sizes[self.count % sizes > 0]
            if len(distinct):
                kinds.append(_EverySize(ending, distinct, numbers, self.count))
        return kinds

    def _make_misfits(self, reading: Reading, lacks_start: bool, rule: Rule) -> Misfits:
        if reading.red_is_1:  # the class has no bearing on them
            return self._misfits(other_class(reading, self.readings), lacks_start, rule)
        cheapest = Candidate(rule, reading, Batching("file", 1))
        return Misfits(moves_of(cheapest, self.steps, self.places), lacks_start=lacks_start)

    def _newtons(self, rule: Rule) -> Iterator[Ranked]:
        for reading in self.readings:
            self.progress(0)
            candidate = Candidate(rule, reading, Batching("all", self.count))
            moves = moves_of(candidate, self.steps, self.places[:_FEWEST_STEPS])
            yield Ranked(candidate, Family.STEADY, newtons_misfit(moves))

    def _in_turn(self, rule: Rule) -> Iterator[Ranked]:
        """Its steps are near the standard ones, so only the closest to those are worked out."""
        closest = []
        for family in (Family.PLAIN, Family.STEADY, Family.FALLING):
            ranked = [each for each in self._ranked(STANDARD, False) if each.family is family]
            closest += sorted(ranked, key=lambda each: each.misfit)[:_KEPT_IF_RIGHT]
        for standard in dict.fromkeys(each.candidate for each in closest):
            for candidate in versions(replace(standard, rule=rule)):
                if self.steps.weights.shape[1] > MOST_IN_TURN:  # it has only part of a gradient
                    yield Ranked(candidate, Family.STEADY, 1)
                else:
                    yield from self._measured(candidate)

    def _measured(self, candidate: Candidate) -> Iterator[Ranked]:
        misfits = self._misfits(candidate.reading, False, STANDARD)
        due = moves_of(candidate, self.steps, self.places).due
        shares = misfits.of(due[None])[:, 0] / misfits.allowed
        return (Ranked(candidate, family, shares[family]) for family in Family)

    @cached_property
    def _leads(self) -> list[single_rows.Lead]:
        return list(single_rows.leads(self.steps, self.readings, self.places))

    def _in_any_order(self, rule: Rule) -> Iterator[Ranked]:
        if rule.fixes_the_bias or rule.sums_over_the_weights:
            return  # its steps do not point along a row
        candidates = [single_rows.candidate_from(lead, rule, self.steps) for lead in self._leads]
        for candidate in dict.fromkeys(candidates):
            yield from self._measured(candidate)


def versions(candidate: Candidate) -> list[Candidate]:
    """With those that the ranking cannot tell from it."""
    if candidate.rule.changes_weights_in_turn:
        return [candidate, replace(candidate, changes_bias_first=True)]
    batching = candidate.batching
    if batching.ending != "summed":
        return [candidate]
    endings: list[Ending] = ["summed", "summed-penalty", "divided-penalty"]
    return [replace(candidate, batching=replace(batching, ending=ending)) for ending in endings]


class _OneBatching:
    rows_summed = 0

    def __init__(self, batching: Batching, numbers: Indices, count: int) -> None:
        self.batching = batching
        self.sizes = np.array([batching.size])
        rows, shares = batching.drawn(numbers, count)
        self.shares = np.zeros((len(numbers), count))
        np.add.at(self.shares, (np.arange(len(numbers))[:, None], rows), shares)

    def gradients(self, E: Floats, X: Floats, sums: Floats) -> Floats:
        return ((E * self.shares) @ X)[None]


class _EverySize:
    """A batch in file order is the difference of two running sums over the rows."""

    def __init__(self, ending: Ending, sizes: Indices, numbers: Indices, count: int) -> None:
        self.batching = Batching("file", 0, ending)
        self.sizes = sizes
        first, stop = span(numbers, sizes[:, None], ending, count)
        self.rows_summed = int(stop.max())
        self.divisors = (sizes[:, None] if ending == "summed" else stop - first)[:, :, None]
        # Places among the sums, which are (rows + 1, steps, weights).
        self.first = first * len(numbers) + np.arange(len(numbers))
        self.stop = stop * len(numbers) + np.arange(len(numbers))

    def gradients(self, E: Floats, X: Floats, sums: Floats) -> Floats:
        """(sizes, steps, weights)."""
        flat = sums.reshape(-1, X.shape[1])
        return (flat.take(self.stop, axis=0) - flat.take(self.first, axis=0)) / self.divisors


_Kind = _OneBatching | _EverySize  # batchings that compete with each other for a place
