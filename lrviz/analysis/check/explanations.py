"""What a student is told.

No sentence advises an option: an option is a demand, which right steps may then fail to meet.
"""

import math
from dataclasses import dataclass

import numpy as np

from lrviz.analysis.check.conventions import Conventions, reading_in_words, training_in_words
from lrviz.analysis.check.demands import Demands
from lrviz.analysis.check.ending import Standing
from lrviz.analysis.check.findings import Finding
from lrviz.analysis.check.moves import UNKNOWN
from lrviz.analysis.check.readings import Reading
from lrviz.analysis.check.steps import Steps
from lrviz.analysis.check.tracks import Fit
from lrviz.analysis.check.updates import Comparison
from lrviz.base.i18n import tr, tr_later
from lrviz.base.numbers import exact, percent, significant, told_apart
from lrviz.base.wording import paragraph
from lrviz.data.notation import Notation
from lrviz.training.rules import Rule

_CAUSES = {
    "overwritten": tr_later(
        "Each step replaces the weights with −α times the gradient, where it should add that to "
        "them: look for “{w} =- …” where “{w} -= …” was meant."
    ),
    "may-be-overwritten": tr_later(
        "Each step forgets all the weights but the bias: look for “{w} =- …” where “{w} -= …” was "
        "meant, or regularisation that is far too strong."
    ),
    "never-zeroed": tr_later(
        "Each step follows the sum of all the gradients so far: "
        "set the gradient back to zero before each step."
    ),
    "may-be-never-zeroed": tr_later(
        "They fit momentum, but also a gradient that is never set back to zero. "
        "If you use no momentum, set it to zero before each step."
    ),
    "not-numbers": tr_later(
        "The weights overflow or stop being numbers: look for a division by zero, "
        "or a learning rate that is far too large."
    ),
    "no-copies": tr_later(
        "The rows are identical, as they are in a history without copies. "
        "If you change the weights in place, record a copy at each step."
    ),
    "no-start": tr_later("The first row must be the start, but it holds the weights after step 1."),
    "skips-steps": tr_later("The step numbers do not go up by one: record every step."),
    "weak-evidence": tr_later(
        "The steps are too few, or change too little for their digits, to prove anything: "
        "record more steps, with more digits."
    ),
    "unknown": tr_later(
        "No conventions that lrviz knows reproduce them, and no known mistake does. A right "
        "program gets this answer too if it draws its own batches, splits or scales the points in "
        "its own way, records only some steps, or uses another optimiser."
    ),
}


@dataclass(frozen=True)
class Explanation:
    finding: Finding
    steps: Steps
    demands: Demands
    reading: Reading
    conventions: Conventions
    end: Standing
    best: Standing
    notation: Notation

    def __str__(self) -> str:
        if self.finding.right:
            return paragraph(self._right())
        return paragraph(self._wrong() if self.finding.step else self._cannot_tell())

    def _right(self) -> list[str]:
        count = self.steps.last_to_check
        all_are_right = tr("All {count:,} steps are right.", count=count)
        sentences = [all_are_right if count > 1 else tr("The step is right.")]
        if count < self.steps.last:
            sentences.append(tr("The weights then grow too large to check."))
        assert self.finding.fit
        unchecked = np.count_nonzero(self.finding.fit.track.moves.taken_doubt[:, 0] == UNKNOWN)
        if unchecked:
            sentences.append(
                tr(
                    "In {count:,} of them the Hessian has all but vanished, so any step would do.",
                    count=unchecked,
                )
            )
        if not self.demands.is_document:
            sentences += self._conventions()
        if self.finding.also:
            rules = _titles(self.finding.also)
            sentences.append(
                tr("The steps and their digits are too few to exclude: {rules}.", rules=rules)
            )
        return sentences

    def _conventions(self) -> list[str]:
        conventions = self.conventions
        words = reading_in_words(conventions, self.reading) + training_in_words(conventions)
        sentences = [tr("Your conventions: {conventions}.", conventions="; ".join(words))]
        is_newtons_step = conventions.method == "newton" and conventions.alpha == 1
        if conventions.alpha is None or is_newtons_step:
            return sentences
        alpha = exact(conventions.alpha)
        sentences.append(tr("On the mean gradient, your learning rate is {alpha}.", alpha=alpha))
        return sentences

    def _wrong(self) -> list[str]:
        finding = self.finding
        assert finding.step
        if finding.cause == "other-settings":
            return self._other_settings()
        sentences = [tr("Step {step:,} is the first wrong one.", step=finding.step)]
        if finding.cause in _CAUSES:
            sentences.append(tr(_CAUSES[finding.cause], **self.notation.symbols))
        elif finding.rule:
            batch = self.conventions.batch_size
            sentences.append(tr(finding.rule.correction, batch=batch, **self.notation.symbols))
        else:
            sentences.append(self._difference(finding.fit, finding.step))
        if finding.cause == "odd-step" and not self.demands.is_document:
            sentences.append(tr("All the other steps are right."))
        if finding.also:
            rules = _titles(finding.also)
            sentences.append(tr("These digits would also fit: {rules}.", rules=rules))
        return sentences

    def _other_settings(self) -> list[str]:
        asked = "; ".join(map(self._setting, self.finding.settings or ("alpha", "l2")))
        opening = tr(
            "The steps are right in themselves, but from step {step:,} on they are not those "
            "asked for: {settings}.",
            step=self.finding.step,
            settings=asked,
        )
        return [opening, *self._conventions()]

    def _setting(self, name: str) -> str:
        if name == "positive":
            return tr("the green class as 1")
        settings = self.demands.settings
        is_annealing = name == "anneal_factor" and settings.anneal_factor < 1
        return settings.describe([name, "anneal_every"] if is_annealing else [name])

    def _difference(self, fit: Fit | None, step: int) -> str:
        """How a step differs from the right one, where no rule explains it."""
        before, after = self.steps.weights[step - 1 : step + 1]
        taken = after - before
        if not np.isfinite(after).all():
            return tr(
                "Its weights are not all numbers: look for an overflow or a division by zero."
            )
        if not taken.any():
            return tr(
                "The weights do not move. If you change them in place, record a copy each time."
            )
        if not fit or fit.candidate.rule.uses_the_hessian or step > len(fit.track.moves.numbers):
            return tr("No known mistake explains it.")
        comparison = Comparison(fit.update, fit.track.moves.at(np.array([step - 1])))
        due = comparison.expected[0]
        j = int(np.nan_to_num(np.abs(taken - due) - comparison.doubt[0]).argmax())
        yours, right = told_apart(after[j], before[j] + due[j], fewest=4, most=17)
        length = np.float64(math.hypot(*taken))
        due_length = np.float64(math.hypot(*due))
        cosine = np.nan_to_num((taken / length) @ (due / due_length)).clip(-1, 1)
        return tr(
            "Its direction is {angle}° off and its length is {ratio} times the right one: "
            "weight {place} of the row is {yours}, where it should be {right}. "
            "No known mistake explains that.",
            angle=significant(round(math.degrees(math.acos(cosine)), 2)),
            ratio=significant(float(length / due_length)),
            place=j + 1,
            yours=yours,
            right=right,
        )

    def _cannot_tell(self) -> list[str]:
        finding = self.finding
        sentences = [tr("lrviz cannot tell whether these steps are right.")]
        if finding.cause == "unknown" and finding.fit:
            reach = finding.fit.reach
            sentences.append(tr("They are right up to step {step:,}.", step=reach))
            sentences.append(self._difference_after(finding.fit))
        else:
            sentences.append(tr(_CAUSES[finding.cause], **self.notation.symbols))
        if finding.also:
            rules = _titles(finding.also)
            sentences.append(tr("These digits would also fit: {rules}.", rules=rules))
        sentences.append(self._ending())
        if not self.demands.is_lab:
            sentences.append(
                tr("For a certain answer, put your step into a lab: File ▸ Export a lab.")
            )
        return sentences

    def _difference_after(self, fit: Fit) -> str:
        if fit.is_complete:
            return tr(_CAUSES["not-numbers"])
        return tr("After that they change in a way that lrviz does not know.")

    def _ending(self) -> str:
        end = self.end
        best = self.best
        ending = tr(
            "In the likeliest reading ({reading}), the run ends at a loss of {loss} "
            "and an accuracy of {accuracy}.",
            reading="; ".join(reading_in_words(self.conventions, self.reading)),
            loss=significant(end.loss, 4),
            accuracy=percent(end.accuracy),
        )
        if math.isnan(best.loss):
            return ending
        beside = tr(
            "The best fit has {loss} and {accuracy}.",
            loss=significant(best.loss, 4),
            accuracy=percent(best.accuracy),
        )
        return paragraph([ending, beside])


def _titles(rules: tuple[Rule, ...]) -> str:
    return "; ".join(tr(rule.title) for rule in rules)
