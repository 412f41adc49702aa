"""Weighing the fits, to reach one of the three answers."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

import numpy as np

from lrviz.analysis.check.evidence import choices, has_evidence, is_within_bounds
from lrviz.analysis.check.findings import Cause, Finding
from lrviz.analysis.check.search import Scope, Search
from lrviz.analysis.check.tracks import Fit
from lrviz.analysis.check.updates import SLACK, Comparison, Update
from lrviz.training.rules import NEWTON, RULES, STANDARD, Rule, rules_of_kind

_AROUND = 5  # right steps on each side of an odd one
_PROOF = 5 * SLACK  # times the doubt, by which steps must miss the right ones to be called wrong
_EARLY = 16  # steps, within which a missing start shows
_TOLD_APART = 300  # steps, on which the mistakes are compared
_LONG_RIGHT = 1000  # steps, after which no mistake is sought
_PLENTY = 1e4  # of clarity, at which no other account can fit by chance
_FAR_BETTER = 3  # times
_CLOSE = 0.05  # of a step
_ALMOST_1 = 0.995  # a momentum that a right program might have


class Judge:
    """Asks for fits, the right ones first, until one of them settles the answer."""

    def __init__(self, search: Search) -> None:
        self.search = search
        self.steps = search.steps
        self.demands = search.demands
        last = min(self.steps.last_to_check, _TOLD_APART)
        self._early = Scope(steady=2, falling=1, choices=2, last=last)  # for the mistakes
        self.as_demanded: list[Fit] = []  # by a right rule, however far they reach
        self.tried: list[Fit] = []  # those, and the ones with other conventions

    def finding(self) -> Finding:
        weights = self.steps.weights
        if self.steps.skips_steps:
            return Finding("skips-steps")
        if not self.steps.last_to_check:
            return self._without_proof("not-numbers")
        found = self._right_as_demanded()
        are_identical = len(weights) > 2 and (weights[1:] == weights[1]).all()
        if are_identical and not (found and found.right):
            return Finding("no-copies") if found else self._without_proof("no-copies")
        return (
            found
            or self._documents_mistake()
            or self._odd_step()  # now already, as the rest would follow a long run many times
            or self._right_in_themselves()
            or self._unbounded()
            or self._other_settings()
            or self._odd_step()
            or self._mistake()
            or self._unexplained()
        )

    # Right steps.

    def _right_as_demanded(self) -> Finding | None:
        for fit in self._by_right_rules(as_demanded=True):
            if not fit.candidate.lacks_start:
                self.as_demanded.append(fit)
            if fit.is_complete and is_within_bounds(fit):
                return self._right(fit)
        return None

    def _right_in_themselves(self) -> Finding | None:
        """With conventions that the demands leave open. A document leaves none."""
        for fit in self._by_right_rules(as_demanded=False):
            if fit.is_complete and self._momentum_may_be_1(fit):
                return None  # or a later fit would pass the bug off as a momentum just below 1
            if not fit.is_complete or not is_within_bounds(fit):
                continue
            if self.demands.is_document:
                return None
            met = self.search.meeting(fit.polished(), self.demands)
            if met and is_within_bounds(met):
                return self._right(met)
            if fit.clarity.max() > _PLENTY:  # so no other fit will meet the demands
                return None
        return None

    def _by_right_rules(self, *, as_demanded: bool) -> Iterator[Fit]:
        fits_by = self.search.as_demanded if as_demanded else self.search.in_themselves
        reach = 0
        for fit in chain(fits_by(STANDARD, Scope()), fits_by(NEWTON, Scope())):
            self.tried.append(fit)
            reach = max(reach, fit.reach)
            yield fit
        if reach < _EARLY:
            for fit in fits_by(STANDARD, Scope(steady=3, falling=1, lacks_start=True)):
                self.tried.append(fit)
                yield fit

    def _holds(self, fit: Fit) -> bool:
        return fit.is_complete and has_evidence(fit, self.demands)

    def _is_right_in_itself(self, fit: Fit) -> bool:
        return self._holds(fit) and is_within_bounds(fit) and not self._momentum_may_be_1(fit)

    def _right(self, fit: Fit) -> Finding:
        """Unless the fit, which reproduces every step as demanded, proves too little."""
        if self.steps.breaks_off:
            return self._unexplained()
        if not has_evidence(fit, self.demands):
            return Finding("weak-evidence", fit)
        if self.demands.is_document and fit.candidate.lacks_start:
            return Finding("no-start", fit)
        if simpler := self._simpler_mistakes(fit):
            return Finding("weak-evidence", fit, also=simpler)
        if outward := self._outward_penalty(fit):
            return Finding("weak-evidence", fit, also=outward)
        also = []
        if not fit.candidate.rule.uses_the_hessian:
            also = [rule for rule in _wrong_rules() if self.search.cannot_exclude(rule, fit)]
        return Finding("right", fit, also=tuple(also))

    def _simpler_mistakes(self, right: Fit) -> tuple[Rule, ...]:
        """With few digits, a mistake can pass for a right program with more conventions."""
        if self.demands.is_document or right.clarity.max() > _PLENTY:
            return ()
        chosen = choices(right, self.demands)
        rules = []
        for fit in self._mistakes(chosen):
            is_simpler = choices(fit, self.demands) <= chosen
            if is_simpler and self._clearly_differs(fit):
                rules.append(fit.candidate.rule)
        return tuple(rules)

    def _outward_penalty(self, right: Fit) -> tuple[Rule, ...]:
        """A slight one can pass for more momentum, but then fits far better."""
        update = right.update
        if "momentum" not in update.unknowns or update.decay:
            return ()
        penalised = right.with_update(update.solving_for("decay", 0.0))
        if not penalised or penalised.update.decay >= 0:
            return ()
        moves = right.track.moves
        miss = Comparison(right.polished().update, moves).misses.mean()
        if miss < _FAR_BETTER * Comparison(penalised.update, moves).misses.mean():
            return ()
        return tuple(rule for rule in _wrong_rules() if rule.reverses_the_penalty)

    def _clearly_differs(self, mistake: Fit) -> bool:
        """Whether the mistake would be plain to see, if its conventions were known."""
        track = self.search.by_the_standard_rule(mistake)
        update = mistake.update
        if mistake.candidate.rule.reverses_the_penalty:
            update = update.fixing(decay=update.decay)  # or solving would reverse it again
        return track.follow(update, last=mistake.reach).reach < mistake.reach

    # Wrong steps.

    @property
    def _first_undemanded(self) -> int:
        """The first step that no right program takes with the stated settings."""
        return min(max((fit.reach for fit in self.as_demanded), default=0) + 1, self.steps.last)

    def _momentum_may_be_1(self, fit: Fit) -> bool:
        """If alpha falls by k at each step, a gradient that is never zeroed is a momentum of k."""
        update = fit.update
        if update.momentum < (0.9 if update.fall == "none" else 0.1):
            return False
        return any(
            fit.track.follow(update.fixing(momentum=1.0, cuts_the_velocity=cuts)).is_complete
            for cuts in {update.cuts_the_velocity, update.fall != "none"}
        )

    def _unbounded(self) -> Finding | None:
        """Two bugs are right updates with a constant of 1."""
        for fit in self.tried:
            update = fit.update
            if not self._holds(fit) or fit.candidate.rule is not STANDARD:
                continue
            shrinking = update.alpha * update.decay
            is_overwritten = math.isclose(shrinking, 1, rel_tol=0.01) and update.fall == "none"
            if is_overwritten and "decay" in update.unknowns:
                if not update.shrinks_the_bias:  # as with lrviz's own penalty, if α·λ/m is 1
                    return self._without_proof("may-be-overwritten", fit)
                return self._from_first_difference("overwritten", fit, fit.update.fixing(decay=0.0))
            if self._momentum_may_be_1(fit):
                is_near = fit.track.follow(update.fixing(momentum=_ALMOST_1)).is_complete
                if is_near or update.momentum < _ALMOST_1 or update.fall == "geometric":
                    return self._without_proof("may-be-never-zeroed", fit)
                mended = fit.update.fixing(momentum=0.0)
                return self._from_first_difference("never-zeroed", fit, mended)
        return None

    def _without_proof(self, cause: Cause, fit: Fit | None = None) -> Finding:
        """Only a lab needs none."""
        return Finding(cause, fit, self._first_undemanded if self.demands.is_lab else None)

    def _from_first_difference(self, cause: Cause, fit: Fit, mended: Update) -> Finding:
        reach = fit.track.follow(replace(mended, unknowns=())).reach
        return Finding(cause, fit, self._first_wrong(reach + 1))

    def _first_wrong(self, step: int) -> int:
        if self.demands.is_document:
            return self._first_undemanded
        return min(step, self.steps.last)

    def _mistakes(self, most_choices: int) -> list[Fit]:
        """For each wrong rule that reproduces the early steps, its simplest fit."""
        scope = self._early._replace(choices=min(most_choices, self._early.choices))
        search = self.search
        return self._simplest(
            chain(search.as_demanded(rule, scope), search.in_themselves(rule, scope))
            for rule in _wrong_rules()
        )

    def _simplest(self, fits_of_each_rule: Iterable[Iterator[Fit]]) -> list[Fit]:
        last = self._early.last
        found = []
        for fits in fits_of_each_rule:
            for fit in fits:
                if fit.reach == last and is_within_bounds(fit) and has_evidence(fit, self.demands):
                    found.append(fit)
                    break
        # Near a score of 0, rounding lets the perceptron explain almost anything.
        return sorted(
            found,
            key=lambda fit: (
                choices(fit, self.demands),
                fit.candidate.rule.rounds_the_prediction,
                fit.candidate.reading.place,
            ),
        )

    def _documents_mistake(self) -> Finding | None:
        if not self.demands.is_document:
            return None
        rules = _wrong_rules()
        if self.demands.rule is STANDARD:
            rules += rules_of_kind("variant")
        fits = self._simplest(self.search.as_demanded(rule, self._early) for rule in rules)
        return self._blame(fits, needs_proof=not self.demands.is_lab)

    def _mistake(self) -> Finding | None:
        if any(fit.reach >= _LONG_RIGHT and is_within_bounds(fit) for fit in self.tried):
            return None
        return self._blame(self._mistakes(self._early.choices), needs_proof=not self.demands.is_lab)

    def _blame(self, fits: list[Fit], *, needs_proof: bool) -> Finding | None:
        for early in fits[:2]:
            fit = early.track.follow(early.update)
            if not fit.is_complete:
                continue
            rule = fit.candidate.rule
            others = self._rivalling(fit, [other.candidate.rule for other in fits])
            if needs_proof and self._may_be_right(fit):
                return Finding("weak-evidence", fit, also=(rule, *others))
            track = self.search.by_the_standard_rule(fit)
            reach = track.follow(replace(fit.update, unknowns=())).reach
            return Finding("mistake", fit, self._first_wrong(reach + 1), rule, others)
        return None

    def _rivalling(self, mistake: Fit, found: list[Rule]) -> tuple[Rule, ...]:
        """Uphill steps are those of a flipped sigmoid with the other class as 1, for one."""
        rules = list(found)
        if not self.demands.is_document:
            for rule in _wrong_rules():
                if self.search.cannot_exclude(rule, mistake, swaps_classes=True):
                    rules.append(rule)
        return tuple(rule for rule in dict.fromkeys(rules) if rule is not mistake.candidate.rule)

    def _may_be_right(self, mistake: Fit) -> bool:
        """Whether right steps come so near that an unknown convention may be the cause."""
        if self.demands.is_document and not mistake.update.unknowns:
            return False
        if any(fit.is_complete and is_within_bounds(fit) for fit in self.tried):
            return True
        reading = mistake.candidate.reading
        rarities = [reading.is_unscaled_again, reading.red_is_1].count(True)
        if not has_evidence(mistake, self.demands, margin=1 + rarities):
            return True
        update = mistake.update
        if mistake.candidate.rule.reverses_the_penalty:
            update = update.fixing(decay=0.0)
        # Near a score of 0, uphill for one class is downhill for the other.
        tracks = [self.search.by_the_standard_rule(mistake, swaps_classes=s) for s in (False, True)]
        return any(track.follow(update, slack=_PROOF).is_complete for track in tracks)

    def _other_settings(self) -> Finding | None:
        fit = next(filter(self._is_right_in_itself, self.tried), None)
        if not fit:
            return None
        fit = fit.polished()
        demands = self.demands
        if not demands.is_lab and self._may_meet_the_demands(fit):
            return Finding("weak-evidence", fit)
        step = self._first_undemanded
        if demands.rule is STANDARD:
            for variant in rules_of_kind("variant"):
                if met := self.search.meeting(fit, demands.by_rule(variant)):
                    return Finding("mistake", met, step, variant)
        return Finding("other-settings", fit, step, settings=self._unmet(fit))

    def _may_meet_the_demands(self, fit: Fit) -> bool:
        """With few digits, or a convention that is not known, they can pass for other settings."""
        demands = self.demands
        update = fit.update
        if not has_evidence(fit, demands, margin=2):
            return True
        if update.momentum and demands.allows(fit.candidate):  # which has many unknown variants
            found = Comparison(update, fit.track.moves).descent
            for demanded in demands.versions_of(update, fit.candidate):
                wanted = Comparison(demanded, fit.track.moves).descent
                if np.abs(wanted - found).max() < _CLOSE * np.abs(found).max():
                    return True
        return self.search.meeting(fit, demands, slack=_PROOF) is not None

    def _unmet(self, fit: Fit) -> tuple[str, ...]:
        demands = self.demands
        candidate = fit.candidate
        if not demands.allows_method(candidate.rule) or (demands.rule and fit.update.momentum):
            return ("rule",)
        is_met = {
            "scaling": demands.allows_scaling(candidate.reading),
            "positive": not (demands.is_document and candidate.reading.red_is_1),
            "batch_size": demands.allows_size(candidate.batching),
            "batch_order": demands.allows_order(candidate.batching),
        }
        for names in (("alpha",), ("l2",), ("anneal_factor", "anneal_every")):
            updates = demands.only(*names).versions_of(fit.update, candidate)
            is_met[names[0]] = any(fit.track.follow(update).is_complete for update in updates)
        return tuple(name for name in is_met if not is_met[name])

    def _odd_step(self) -> Finding | None:
        """One alpha and one set of conventions reproduce all the steps but one."""
        last = self.steps.last_to_check
        for before in self._furthest_first()[:3]:
            step = before.reach + 1
            candidate = before.candidate
            is_surrounded = _AROUND < step <= last - _AROUND
            # Programs differ on a short batch, and Newton's method may search along its line.
            fullness = candidate.batching.fullness(np.array([step]), len(candidate.reading.y))
            has_excuse = fullness[0] < 1 or candidate.rule.uses_the_hessian
            if not is_surrounded or has_excuse or before.update.fall != "none":
                continue
            fit = before.track.follow(before.update, without=step)
            miss = Comparison(fit.update, fit.track.moves).misses[step - 1]
            if not (self._holds(fit) and is_within_bounds(fit) and miss > _PROOF):
                continue
            later_steps_count = fit.clarity[step:].max() > _PROOF  # or alpha may have been cut
            if later_steps_count:
                return Finding("odd-step", fit, self._first_wrong(step))
        return None

    def _furthest_first(self) -> list[Fit]:
        fits = [fit for fit in self.tried if is_within_bounds(fit)]
        fits = [fit for fit in fits if has_evidence(fit, self.demands)]
        return sorted(fits, key=lambda fit: (-fit.reach, choices(fit, self.demands)))

    def _unexplained(self) -> Finding:
        if self.demands.is_lab:
            fit = max(self.as_demanded, key=self._likeness, default=None)
            return Finding("not-the-labs", fit, self._first_undemanded)
        complete = [fit for fit in self.tried if fit.is_complete and is_within_bounds(fit)]
        if self.steps.breaks_off and not complete:
            return Finding("not-numbers")
        if complete and not self.steps.breaks_off:
            return Finding("weak-evidence", complete[0])
        if self.steps.clarity < _PROOF:
            return Finding("weak-evidence")
        furthest = [fit for fit in self._furthest_first() if fit.reach >= 3]
        return Finding("unknown", furthest[0] if furthest else None)

    def _likeness(self, fit: Fit) -> tuple[int, float]:
        """Of the readings that fail together, the student's starts where the lab does."""
        start = self.search.start
        first_row = fit.candidate.reading.weights_in(start.basis, self.steps.weights[0])
        return fit.reach, -float(np.abs(first_row - start.weights).sum())


def _wrong_rules() -> list[Rule]:
    return [rule for rule in RULES.values() if rule.kind in ("rival", "mistake")]
