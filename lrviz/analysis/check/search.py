"""Trying the candidates with each form of update, the simplest first."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple, get_args

import numpy as np

from lrviz.analysis.check.batching import Batching, Ending, Order
from lrviz.analysis.check.demands import Demands, annealed
from lrviz.analysis.check.evidence import can_test
from lrviz.analysis.check.misfits import Family
from lrviz.analysis.check.moves import Candidate, Moves, moves_of
from lrviz.analysis.check.readings import other_class, readings
from lrviz.analysis.check.shortlist import Shortlist, versions
from lrviz.analysis.check.steps import Steps, spread
from lrviz.analysis.check.tracks import Fit, Track, stretches
from lrviz.analysis.check.updates import FALLS, NEVER, SLACK, Comparison, Update, rate_for, solved
from lrviz.base.typing import Indices, Progress
from lrviz.training.rules import STANDARD, Rule
from lrviz.training.run import Leg

_PLAIN = Update()
_PENALISED = (
    _PLAIN.solving_for("decay", 0.0),
    _PLAIN.solving_for("decay", 0.0, shrinks_the_bias=True),
)
_WITHOUT_MOMENTUM = (_PLAIN, *_PENALISED)
_WITH_MOMENTUM = tuple(form.solving_for("momentum", 0.5) for form in _WITHOUT_MOMENTUM)
_NEWTONS = (*(form.fixing(alpha=1.0) for form in _WITHOUT_MOMENTUM), _PLAIN)

_LONG = 1024  # steps
_MOST_LONG = 2  # candidates that are followed further than that
_SAMPLE = 200  # steps


class Scope(NamedTuple):
    """How far a search goes. More than one candidate is left only where the digits are few."""

    steady: int = 10  # candidates that are tried with a steady alpha
    falling: int = 2  # and with a falling one
    choices: int = 4  # the most that an update may have
    last: int | None = None  # the step at which to stop
    lacks_start: bool = False


class Search:
    """It yields every fit that it tries, however few steps that reaches."""

    def __init__(self, leg: Leg, steps: Steps, demands: Demands, progress: Progress) -> None:
        self.steps = steps
        self.demands = demands
        self.progress = progress
        self.start = leg.start
        self.readings = readings(leg)
        self.shortlist = Shortlist(steps, self.readings, demands, progress)
        self._tracks: dict[Candidate, Track] = {}
        self._long_tracks: set[Track] = set()
        self._fits: dict[tuple[Track, Update, int | None], Fit] = {}

    def as_demanded(self, rule: Rule, scope: Scope) -> Iterator[Fit]:
        """With the stated settings, and with nothing added to them."""
        demands = self.demands.by_rule(rule) if rule.kind == "variant" else self.demands
        forms = [_PLAIN]
        if self.steps.last > demands.settings.anneal_every and not rule.uses_the_hessian:
            forms.append(annealed(_PLAIN, demands.settings))
        for candidate in filter(demands.allows, self._demanded(rule, demands, scope)):
            updates = [update for form in forms for update in demands.versions_of(form, candidate)]
            for update in updates:
                if update.decay or not rule.differs_only_in_the_penalty:
                    yield self._follow(candidate, update, scope)

    def _demanded(self, rule: Rule, demands: Demands, scope: Scope) -> Iterator[Candidate]:
        if demands.is_document or demands.batching.ending == "summed":
            for reading in self.readings:
                yield from versions(Candidate(rule, reading, demands.batching, scope.lacks_start))
        if demands.is_document:
            return
        if rule is STANDARD and not scope.lacks_start:
            # Most programs are one of these, and ranking a large table takes long.
            whole = Batching("all", demands.batches.rows)
            for batching in dict.fromkeys([whole, demands.batching]):
                for reading in self.readings:
                    if reading.scaling.name in ("none", "each") and not reading.red_is_1:
                        yield Candidate(rule, reading, batching)
        families = [Family.PLAIN, Family.STEADY]
        if demands.states("anneal_factor") or demands.states("anneal_every"):
            families.append(Family.FALLING)
        closest = []
        for family in families:
            closest += _first(
                filter(demands.allows, self._fitting(rule, family, scope)), scope.steady
            )
        yield from _usual_first(closest)

    def in_themselves(self, rule: Rule, scope: Scope) -> Iterator[Fit]:
        """With any conventions, whatever was stated."""
        forms = _NEWTONS if rule.uses_the_hessian else _WITHOUT_MOMENTUM + _WITH_MOMENTUM
        if rule.reverses_the_penalty:
            forms = tuple(form for form in forms if "decay" in form.unknowns)
        plain = self._fitting(rule, Family.PLAIN, scope)
        steady = self._fitting(rule, Family.STEADY, scope)
        for form in forms:
            if self._can_test(form, scope):
                closest = _first(plain, scope.steady) + _first(steady, scope.steady)
                for candidate in _usual_first(closest):
                    yield self._follow(candidate, form, scope)
        if rule.uses_the_hessian:
            return
        for form in forms:
            has_momentum = "momentum" in form.unknowns
            family = Family.FALLING_WITH_MOMENTUM if has_momentum else Family.FALLING
            falling = self._fitting(rule, family, scope)
            # Among so many batch sizes, some come close by chance.
            whole = [candidate for candidate in falling if candidate.batching.order == "all"]
            closest = _first(falling, scope.falling) + _first(whole, scope.falling)
            # Alpha may first be cut after the steps that were ranked on.
            closest += _first(plain if form == _PLAIN else steady, 1)
            for candidate in _usual_first(closest):
                yield from self._with_falling_alpha(candidate, form, scope)

    def meeting(self, fit: Fit, demands: Demands, *, slack: float = SLACK) -> Fit | None:
        """The fit with the stated constants in place of those that were solved for."""
        if demands.allows(fit.candidate):
            for update in demands.versions_of(fit.update, fit.candidate):
                found = fit.with_update(update) or fit.track.follow(update, slack=slack)
                if found.is_complete:
                    return found
        return None

    def by_the_standard_rule(self, mistake: Fit, *, swaps_classes: bool = False) -> Track:
        return self._track(self._changed(mistake.candidate, STANDARD, swaps_classes))

    def _changed(self, candidate: Candidate, rule: Rule, swaps_classes: bool) -> Candidate:
        reading = candidate.reading
        if swaps_classes:
            reading = other_class(reading, self.readings)
        return replace(candidate, rule=rule, reading=reading, changes_bias_first=False)

    def cannot_exclude(self, rule: Rule, fit: Fit, *, swaps_classes: bool = False) -> bool:
        """Whether the rule, with the conventions of the fit, reproduces a sample of the steps."""
        if rule.reverses_the_penalty and (not fit.update.decay or "decay" in fit.update.unknowns):
            return False
        candidate = self._changed(fit.candidate, rule, swaps_classes)
        second_step = np.array([min(1, fit.reach - 1)])  # at which most fail, for little work
        samples = [second_step, spread(fit.reach, _SAMPLE)]
        return any(
            all(self._fits_at(places, version, fit.update) for places in samples)
            for version in versions(candidate)
            if version.batching == candidate.batching
        )

    def _fits_at(self, places: Indices, candidate: Candidate, update: Update) -> bool:
        size = candidate.batching.size
        pieces = [moves_of(candidate, self.steps, each) for each in stretches(places, size)]
        moves = Moves.joined(pieces)
        update = solved(update, moves)
        return update.alpha > 0 and bool(Comparison(update, moves).misses.max() <= SLACK)

    def _with_falling_alpha(
        self, candidate: Candidate, form: Update, scope: Scope
    ) -> Iterator[Fit]:
        if not self._can_test(form.solving_for("rate", 0), scope):
            return
        steady = self._follow(candidate, form, scope)
        has_momentum = "momentum" in form.unknowns
        for cuts_the_velocity in (False, True) if has_momentum else (False,):
            for fall in FALLS:
                smooth = form.solving_for(
                    "rate", rate_for(fall, 1), fall=fall, cuts_the_velocity=cuts_the_velocity
                )
                yield self._follow(candidate, smooth, scope)
            if steady.reach:
                update = replace(steady.update, cuts_the_velocity=cuts_the_velocity)
                yield from self._in_stairs(candidate, replace(steady, update=update), scope)

    def _in_stairs(self, candidate: Candidate, steady: Fit, scope: Scope) -> Iterator[Fit]:
        """Alpha is first cut where a steady one fails, and again where a single cut does."""
        first_cut = steady.reach + 1
        cut_once = steady.update.solving_for(
            "rate", 0.5, fall="geometric", first_cut=first_cut, every=NEVER
        )
        if not self._can_test(cut_once, scope):
            return
        once = self._follow(candidate, cut_once, scope)
        yield once
        every = once.reach + 1 - first_cut
        share = once.update.rate
        if every > 0 and 1e-9 < share < 1:
            for fall in FALLS:
                stairs = replace(once.update, fall=fall, rate=rate_for(fall, share), every=every)
                yield self._follow(candidate, stairs, scope)

    def _can_test(self, form: Update, scope: Scope) -> bool:
        return form.choices <= scope.choices and can_test(self.steps, form)

    def _fitting(self, rule: Rule, family: Family, scope: Scope) -> list[Candidate]:
        return self.shortlist.of(rule, family, lacks_start=scope.lacks_start)

    def _follow(self, candidate: Candidate, update: Update, scope: Scope) -> Fit:
        track = self._track(candidate)
        last = scope.last
        key = (track, update, last)
        if key not in self._fits:
            self.progress(0)
            if track not in self._long_tracks and len(self._long_tracks) == _MOST_LONG:
                last = min(last or self.steps.last_to_check, _LONG)
            self._fits[key] = track.follow(update, last=last)
            if len(track.moves.numbers) > _LONG:
                self._long_tracks.add(track)
        return self._fits[key]

    def _track(self, candidate: Candidate) -> Track:
        if candidate not in self._tracks:
            self._tracks[candidate] = Track(candidate, self.steps, self.progress)
        return self._tracks[candidate]


def _first(candidates: Iterable[Candidate], count: int) -> list[Candidate]:
    """Those that differ only at the end of the file count as one: the ranking may not reach it."""
    alike: dict[Candidate, list[Candidate]] = {}
    for candidate in candidates:
        key = replace(candidate, batching=replace(candidate.batching, ending="short"))
        if key in alike or len(alike) < count:
            alike.setdefault(key, []).append(candidate)
    return [candidate for group in alike.values() for candidate in group]


def _usual_first(candidates: Iterable[Candidate]) -> list[Candidate]:
    """Where few digits let several fit, the usual one is the likeliest."""
    ordered = list(dict.fromkeys(candidates))
    # The last sort decides most.
    ordered.sort(key=lambda each: get_args(Ending).index(each.batching.ending))
    ordered.sort(key=lambda each: each.reading.place)
    ordered.sort(key=lambda each: get_args(Order).index(each.batching.order))
    return ordered
