"""Whether a student's steps are right, and if not, which is the first wrong one and why."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from lrviz.analysis.check.conventions import Convention, conventions
from lrviz.analysis.check.explanations import cosine, difference
from lrviz.analysis.check.fitting import Alphas, Fit, Reading
from lrviz.analysis.check.gradients import gradient_by, versions_of
from lrviz.analysis.check.steps import Steps
from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.base.numbers import exact, significant
from lrviz.base.typing import Progress, unwatched
from lrviz.base.wording import paragraph
from lrviz.data.notation import USUAL
from lrviz.training.rules import RULES, STANDARD, Rule, other_rules
from lrviz.training.run import Leg

_HUGE = 1e100  # a right step from such weights may overflow
_PROOF = 10  # steps after the first wrong one, which a rule must explain too
_AROUND = 100  # steps on either side of it, on which the rules are told apart
_RIGHT = partial(gradient_by, STANDARD)
_UPHILL = partial(gradient_by, RULES["ascent"])


@dataclass(frozen=True)
class Report:
    step: int | None  # the first wrong one
    rule: str | None  # that explains it
    explanation: str  # the whole answer, in a few sentences
    fit: Fit  # how the steps were read

    @property
    def right(self) -> bool:
        return self.step is None


def check(
    leg: Leg, steps: Steps, stated: Collection[str] | None = None, progress: Progress = unwatched
) -> Report:
    """For a table, `stated` names the settings of `leg` that hold. For a document, all do."""
    with np.errstate(all="ignore"):  # wrong steps overflow, and so do wrong readings of right ones
        return _Checker(leg, steps, stated, progress).report()


class _Checker:
    def __init__(
        self, leg: Leg, steps: Steps, stated: Collection[str] | None, progress: Progress
    ) -> None:
        self.leg, self.steps, self.progress = leg, steps, progress
        self.last = min(steps.last, steps.last_below(_HUGE) + 1)
        self.knows_alpha = stated is None or "alpha" in stated
        self.knows_batches = stated is None or "batch_size" in stated
        alpha = leg.settings.alpha
        self.alphas = Alphas(alpha, alpha) if self.knows_alpha else Alphas()
        self.conventions = conventions(leg, stated)

    def report(self) -> Report:
        fits = []
        for convention in self.conventions:
            reading = self._reading(convention)
            fit = reading.fit(_RIGHT, self.alphas, 1, self.last)
            fits.append(fit)
            # A pass means nothing where steps the opposite way would pass as well.
            if (
                fit.reach == self.last
                and reading.fit(_UPHILL, self.alphas, 1, self.last).reach < self.last
            ):
                return self._right(fit)
        reach = max(fit.reach for fit in fits)
        if reach == self.last:
            raise Refusal(
                tr(
                    "The weights change too little for their digits to show whether the steps are "
                    "right. Write more digits, and record a copy of the weights at each step."
                )
            )
        return self._wrong(max((fit for fit in fits if fit.reach == reach), key=self._likeness))

    def _reading(self, convention: Convention) -> Reading:
        return Reading(self.steps, convention, self.progress)

    def _likeness(self, fit: Fit) -> tuple[bool, float]:
        """Of conventions that fail together, the student's starts like the scene, or errs least."""
        start, steps = self.leg.start, self.steps
        written = start.weights @ fit.convention.matrix_from(start.basis)
        same_start = np.allclose(steps.weights[0], written, steps.noise, steps.rounding[0])
        moves = self._reading(fit.convention).moves(_RIGHT, fit.reach + 1, fit.reach + 2)
        return same_start, cosine(moves)

    def _right(self, fit: Fit) -> Report:
        many = tr("All {count:,} steps are right.", count=self.last)
        sentences = [many if self.last > 1 else tr("The step is right.")]
        if self.last < self.steps.last:
            sentences.append(tr("The weights then grow too large to check: lower alpha."))
        if not self.knows_alpha:
            found = tr(
                "Your alpha is {alpha}. If you meant another, state it with --alpha.",
                alpha=significant(fit.alphas.simplest, 6),
            )
            sentences.append(found)
        return Report(None, None, paragraph(sentences), fit)

    def _wrong(self, fit: Fit) -> Report:
        step = fit.reach + 1
        opening = tr("Step {step:,} is the first wrong one.", step=step)
        if explained := self._explained(fit):
            (rule, fit), *others = explained.items()
            sentences = [opening, self._mistake(rule, fit)]
            if names := [tr(other.title) for other, _ in others if other is not STANDARD]:
                also = tr("These digits would also fit: {rules}.", rules="; ".join(names))
                sentences.append(also)
            return Report(step, None if rule is STANDARD else rule.name, paragraph(sentences), fit)
        self._decline_other_batches(step)
        moves = self._reading(fit.convention).moves(_RIGHT, step, step + 1)
        alpha = fit.alphas.simplest if self.knows_alpha or fit.alphas.low else None
        how = difference(moves, self.steps.weights[step - 1], alpha)
        return Report(step, None, paragraph([opening, how]), fit)

    def _mistake(self, rule: Rule, fit: Fit) -> str:
        if rule is not STANDARD:
            batches = fit.convention.batches
            return tr(rule.correction, batch=min(batches.size, batches.rows), **USUAL.symbols)
        return tr(
            "The direction is right, but the length is {ratio} times the right one, "
            "as if alpha were {found} and not {alpha}.",
            ratio=significant(fit.alphas.simplest / self.alphas.low),
            found=significant(fit.alphas.simplest, 6),
            alpha=exact(self.alphas.low),
        )

    def _explained(self, right: Fit) -> dict[Rule, Fit]:
        """The rules that account for the most steps. `STANDARD` stands for another alpha."""
        step = right.reach + 1
        last = min(self.last, step + _AROUND, self.steps.last_below(np.inf))
        fits = list(self._attempts(right, last)) if step <= last else []
        reach = max([min(step + _PROOF, last), *(fit.reach for _, fit in fits)])
        best: dict[Rule, Fit] = {}
        for rule, fit in fits:
            if fit.reach == reach and fit.alphas.low:  # an alpha of 0 explains nothing
                best.setdefault(rule, fit)
        return best

    def _attempts(self, right: Fit, last: int) -> Iterator[tuple[Rule, Fit]]:
        first = max(right.reach + 1 - _AROUND, 1)
        likeliest_first = dict.fromkeys([right.convention, *self.conventions])
        rules = other_rules(self.leg.settings.batch_size, self.leg.settings.l2)
        # Near a score of 0, rounding lets the perceptron explain almost anything: it comes last.
        for rule in sorted(rules, key=lambda rule: rule.rounds_the_prediction):
            if rule.sums_over_the_batch and not self.knows_alpha:
                continue
            for gradient in versions_of(rule):
                for convention in likeliest_first:
                    yield rule, self._reading(convention).fit(gradient, self.alphas, first, last)
                if right.reach:  # the mistake may have crept in only here
                    reading = self._reading(right.convention)
                    yield rule, reading.fit(gradient, right.alphas, right.reach + 1, last)
        if self.knows_alpha:
            for convention in likeliest_first:
                yield STANDARD, self._reading(convention).fit(_RIGHT, Alphas(), 1, last)

    def _decline_other_batches(self, step: int) -> None:
        """Steps that may well be right, but not on the batches that they were compared on."""
        weights, rounding, noise = self.steps
        late = Steps(np.r_[weights[:1], weights], np.r_[rounding[:1], rounding], noise)
        last = min(self.last, step + _AROUND) + 1
        for convention in self.conventions:
            fit = Reading(late, convention, self.progress).fit(_RIGHT, self.alphas, 2, last)
            if fit.reach == last and fit.alphas.low:
                raise Refusal(
                    tr("The first row must be the start, but it holds the weights after step 1.")
                )
        has_moved = np.isfinite(weights[1]).all() and (weights[1] != weights[0]).any()
        if step == 1 and not self.knows_batches and has_moved:
            raise Refusal(
                tr(
                    "Not even the first step fits the whole batch or lrviz's batches, and random "
                    "batches of your own cannot be checked. Use those of an exported lab, or if "
                    "each step takes all the points, say so with --batch-size {count}.",
                    count=len(self.leg.matrix.train),
                )
            )
