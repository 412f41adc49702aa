"""What a document or the options ask of the steps. All else is the student's choice."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

import numpy as np

from lrviz.analysis.check.batching import Batching
from lrviz.analysis.check.moves import Candidate
from lrviz.analysis.check.readings import Reading
from lrviz.analysis.check.updates import Update
from lrviz.fast.batches import Batches
from lrviz.training.rules import STANDARD, Rule
from lrviz.training.run import Leg
from lrviz.training.settings import SPECS, Settings


@dataclass(frozen=True)
class Demands:
    settings: Settings
    batches: Batches  # lrviz's own, with these settings
    stated: frozenset[str]  # the names of the settings that hold
    is_document: bool = False  # which also fixes what no setting names, such as the class that is 1
    is_lab: bool = False  # where any other step is wrong, with or without a reason

    @staticmethod
    def of_options(leg: Leg, stated: Collection[str] = ()) -> "Demands":
        return Demands(leg.settings, leg.batches, frozenset(stated))

    @staticmethod
    def of_document(leg: Leg, *, is_lab: bool) -> "Demands":
        return Demands(leg.settings, leg.batches, frozenset(SPECS), True, is_lab)

    def states(self, name: str) -> bool:
        return name in self.stated and self.settings.uses(name)

    def only(self, *names: str) -> "Demands":
        """These settings, if they are stated, and the rule by which they are meant."""
        return replace(self, stated=self.stated & {*names, "rule"})

    def by_rule(self, rule: Rule) -> "Demands":
        return replace(self, settings=replace(self.settings, rule=rule.name))

    @property
    def rule(self) -> Rule | None:
        return self.settings.step_rule if "rule" in self.stated else None

    @cached_property
    def batching(self) -> Batching:
        batching = Batching.of(self.batches)
        is_summed = batching.order == "file" and self.settings.step_rule.sums_over_the_batch
        return replace(batching, ending="summed") if is_summed else batching

    def allows_reading(self, reading: Reading) -> bool:
        return self.allows_scaling(reading) and not (self.is_document and reading.red_is_1)

    def allows_scaling(self, reading: Reading) -> bool:
        name = reading.scaling.name
        if name == "sample" and not self.is_document:
            name = "each"
        return name == self.settings.scaling or not self.states("scaling")

    def allows_size(self, batching: Batching) -> bool:
        return batching.size == self.batching.size or not self.states("batch_size")

    def allows_order(self, batching: Batching) -> bool:
        if batching.order == "all" or not self.states("batch_order"):
            return True
        if self.is_document:
            ends_as_lrviz = (
                batching.ending == "short" or self.settings.step_rule.sums_over_the_batch
            )
            return batching.order == self.batching.order and ends_as_lrviz
        return (batching.order == "file") == (self.settings.batch_order == "file")

    def allows_method(self, rule: Rule) -> bool:
        return self.rule is None or self.rule.uses_the_hessian == rule.uses_the_hessian

    def allows(self, candidate: Candidate) -> bool:
        return (
            self.allows_method(candidate.rule)
            and self.allows_reading(candidate.reading)
            and self.allows_size(candidate.batching)
            and self.allows_order(candidate.batching)
        )

    def versions_of(self, update: Update, candidate: Candidate) -> Iterator[Update]:
        """The update with the stated constants, in each sense that they may have been meant in."""
        if self.rule and update.momentum:
            return
        if candidate.rule.uses_the_hessian:
            # No gradient descent is Newton's method, but a damped step may have any length.
            if self.is_document or not self.states("alpha"):
                yield from self._with_decays(update.fixing(alpha=1.0), candidate)
            is_penalised = self.states("l2") and self.settings.l2 > 0
            if update.alpha != 1 and not self.is_document and not is_penalised:
                yield update.fixing(alpha=self.settings.alpha) if self.states("alpha") else update
            return
        for with_annealing in self._with_annealing(update):
            for with_decay in self._with_decays(with_annealing, candidate):
                if self.states("alpha"):
                    alphas = sorted(self._alphas(with_decay, candidate))
                    yield from (with_decay.fixing(alpha=alpha) for alpha in alphas)
                else:
                    yield with_decay

    def _alphas(self, update: Update, candidate: Candidate) -> set[float]:
        """What the stated alpha comes to in the first step, on the mean gradient."""
        mean_or_sum = [1, candidate.batching.size]
        if self.rule:
            mean_or_sum = [candidate.batching.size if self.rule.sums_over_the_batch else 1]
        averaged = {1, 1 - update.momentum}  # some average the gradients that others add up
        if update.momentum and update.fall == "geometric":  # the fall can pass for less momentum
            averaged.add(1 - update.momentum / update.rate)
        shares = {1.0}
        if update.fall != "none" and not self.is_document:  # some cut alpha before the first step
            shares.add(float(1 / update.share_after(np.array(-1))))
        factors = product(mean_or_sum, averaged, shares)
        return {self.settings.alpha * float(np.prod(each)) for each in factors}

    def _with_decays(self, update: Update, candidate: Candidate) -> Iterator[Update]:
        if self.rule:
            update = replace(update, shrinks_the_bias=self.rule.shrinks_the_bias)
        if not self.states("l2"):
            yield update
            return
        count = len(candidate.reading.y)
        size = candidate.batching.size
        # λ/m or λ, beside a mean or beside a sum.
        divisors = {count, 1, count * size, size}
        if self.rule and not self.rule.uses_the_hessian:
            divisors = {count, size, count * size} if self.rule.sums_over_the_batch else {count}
        elif self.is_document:
            divisors = {count}
        decays = sorted({self.settings.l2 / divisor for divisor in divisors})
        on_the_bias = [update.shrinks_the_bias]
        if self.settings.l2 and not self.rule:
            on_the_bias = [False, True]
        for shrinks_the_bias, decay in product(on_the_bias, decays):
            yield update.fixing(decay=decay, shrinks_the_bias=shrinks_the_bias)

    def _with_annealing(self, update: Update) -> list[Update]:
        """Where one of the two settings is stated, the other is the student's, or else lrviz's."""
        knows_factor = self.states("anneal_factor")
        knows_every = self.states("anneal_every")
        if not knows_factor and not knows_every:
            return [update]
        if "rate" not in update.unknowns or self.is_document:
            return [annealed(update, self.settings)]
        if knows_factor:
            update = update.fixing(fall="geometric", rate=self.settings.anneal_factor)
        if not knows_every:
            return [update]
        # It depends on where a program counts from, and on whether it cuts before or after a step.
        every = self.settings.anneal_every
        first_cuts = sorted({2, max(every, 2), every + 1, every + 2})
        return [replace(update, every=every, first_cut=first_cut) for first_cut in first_cuts]


def annealed(update: Update, settings: Settings) -> Update:
    """With lrviz's own fall of alpha."""
    if settings.anneal_factor == 1:
        return update.fixing(fall="none", rate=0.0)
    return update.fixing(
        fall="geometric",
        rate=settings.anneal_factor,
        first_cut=settings.anneal_every + 1,
        every=settings.anneal_every,
    )


def wanted_rule(settings: Settings) -> Rule:
    """A rival or a mistake is only there to be looked at, so the standard rule is wanted."""
    rule = settings.step_rule
    return rule if rule.kind in ("method", "variant") else STANDARD
