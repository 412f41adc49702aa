"""How a run ended, compared with the best possible fit, and what would help."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

import numpy as np

from lrviz.analysis.best_fit import BestFit
from lrviz.analysis.verdict import advice
from lrviz.analysis.verdict.causes import Cause
from lrviz.analysis.verdict.cautions import (
    CAUTIONS,
    Caution,
    Overfitting,
    Weakness,
    overfitting,
    weakness,
)
from lrviz.analysis.verdict.facts import (
    Finding,
    facts_of,
    flaw_of,
    furthest_weight,
    quoted,
    unbounded_columns,
)
from lrviz.analysis.verdict.flaws import giveaway_column
from lrviz.analysis.verdict.outcome import FELL_SHORT, Kind, kind_of, success
from lrviz.analysis.verdict.trials import Arrival, Trials
from lrviz.base.i18n import tr, tr_later
from lrviz.base.numbers import fixed
from lrviz.base.spec import Value
from lrviz.base.typing import Progress, unwatched
from lrviz.base.wording import paragraph
from lrviz.data.model import Model
from lrviz.training.rules import RULES, STANDARD
from lrviz.training.run import Run
from lrviz.training.settings import describe

Tone = Literal["good", "neutral", "caution", "bad"]


class _Outcome(NamedTuple):
    title: str
    tone: Tone
    of_another_rule: Cause  # opens the advice where the rule is not a method


_OUTCOMES: dict[Kind, _Outcome] = {
    "separable": _Outcome(tr_later("Linearly separable"), "good", Cause.RULE_ARRIVED),
    "partly-separable": _Outcome(tr_later("Partly separable"), "caution", Cause.RULE_ARRIVED),
    "converged": _Outcome(tr_later("Converged"), "good", Cause.RULE_ARRIVED),
    "close": _Outcome(tr_later("Close to best"), "neutral", Cause.RULE_CLOSE),
    "diverged": _Outcome(tr_later("Diverged"), "bad", Cause.RULE_DIVERGED),
    "stalled": _Outcome(tr_later("Stalled"), "caution", Cause.RULE_SHORT),
    "unfinished": _Outcome(tr_later("Unfinished"), "caution", Cause.RULE_SHORT),
    "unknown": _Outcome(tr_later("Unknown"), "neutral", Cause.RULE_UNKNOWN),
}


@dataclass(frozen=True)
class Verdict:
    """How the descent ended and why, with any cautions about its result."""

    kind: Kind
    causes: tuple[Cause, ...] = ()
    cautions: tuple[Caution, ...] = ()
    facts: Mapping[str, str] = field(default_factory=dict)  # for the fields of their sentences
    changes: Mapping[str, Value] = field(default_factory=dict)  # that were tried, and succeeded
    from_zero: bool = False  # the same settings were tried from weights of zero, and succeeded
    jump: Model | None = None  # the best weights, on offer where no change helps
    is_out_of_reach: bool = False  # changes were tried, and none succeeded
    rule: str = STANDARD.name
    is_curved: bool = False  # the decision boundary

    @property
    def title(self) -> str:
        """For example "Converged, underfits"."""
        title = tr(_OUTCOMES[self.kind].title)
        # With a caution after it, the full term would cover the loss on a projector.
        if self.kind == "separable" and (self.is_curved or self.cautions):
            title = tr("Separable")
        for caution in self.cautions:
            title = tr("{verdict}, {caution}", verdict=title, caution=tr(CAUTIONS[caution].title))
        return title

    @property
    def tone(self) -> Tone:
        tone = _OUTCOMES[self.kind].tone
        return "caution" if self.cautions and tone != "bad" else tone

    @property
    def has_remedy(self) -> bool:
        return bool(self.changes) or self.from_zero

    @property
    def advice(self) -> str:
        """The causes, the cautions and what to try, in a few sentences."""
        templates = [cause.value for cause in self.causes]
        for caution in self.cautions:
            # No setting answers a giveaway, so it must not stand next to those that are advised.
            place = 0 if caution == "giveaway" else len(templates)
            templates.insert(place, CAUTIONS[caution].sentence)
        rule = RULES[self.rule]
        fields = {**self.facts, "rule": tr(rule.title), "difference": tr(rule.difference)}
        sentences = [tr(template, **fields) for template in templates]
        if self.changes:
            sentences.append(tr("Try {changes}.", changes=describe(self.changes)))
        elif self.from_zero:
            sentences.append(tr("Try starting from zero weights."))
        elif self.is_out_of_reach and self.jump:
            sentences.append(tr("No setting that was tried gets there: jump to the best fit."))
        elif self.is_out_of_reach:
            sentences.append(tr("No setting that was tried does better."))
        return paragraph(sentences)


def judge(run: Run, best: BestFit, progress: Progress = unwatched) -> Verdict:
    """The verdict on a finished run."""
    return _Judge(run, best, progress).verdict()


class _Judge:
    """Finds the cautions, then the causes, and then tries the changes that might answer them."""

    def __init__(self, run: Run, best: BestFit, progress: Progress) -> None:
        self.run = run
        self.best = best
        self.leg = run.leg_of(run.last)
        self.kind = kind_of(run, best)
        self.trials = Trials(run, best, progress)
        self.facts = facts_of(run, best)

        flaw = flaw_of(self.leg)
        self.flaws = (self._noted(flaw),) if flaw else ()
        self.giveaway = giveaway_column(self.leg.dataset)
        self.overfitting = overfitting(run) if self.kind != "diverged" else None
        self.weakness = None
        if self.kind in ("converged", "close") and not self.overfitting:
            self.weakness = weakness(self.leg, best, progress)

    def verdict(self) -> Verdict:
        rule = self.leg.settings.step_rule
        if self.run.is_imported:
            verdict = Verdict(self.kind, self._ending())  # no setting of lrviz's took its steps
        elif rule.is_method:
            verdict = self._by_the_loss()
        else:
            verdict = self._by_the_rule()
        cautions = self._cautions()
        is_curved = self.leg.settings.degree > 1
        return replace(
            verdict, cautions=cautions, facts=self.facts, rule=rule.name, is_curved=is_curved
        )

    def _noted(self, finding: Finding) -> Cause:
        """Keep the finding's facts for its sentence."""
        self.facts |= finding.facts
        return finding.cause

    def _cautions(self) -> tuple[Caution, ...]:
        cautions: list[Caution] = []
        if self.giveaway is not None:
            cautions.append("giveaway")
            self.facts["giveaway"] = quoted([self.giveaway])
        if self.overfitting:
            cautions.append("overfits")
            self.facts["lowest"] = fixed(self.overfitting.lowest, 3)
            self.facts["held"] = fixed(self.overfitting.last, 3)
        if self.weakness:
            cautions.append(self.weakness.caution)
        return tuple(cautions)

    def _by_the_rule(self) -> Verdict:
        """Trials are by the standard rule, so an empty change tries just that."""
        opening = _OUTCOMES[self.kind].of_another_rule
        if self.run.end == "overflow":
            opening = Cause.RULE_OVERFLOWED
        if self.kind in FELL_SHORT:
            if changes := self.trials.first_success([{}]):
                return Verdict(self.kind, (opening,), changes=changes)
            # The usual causes would put the rule's doing down to the settings.
            return replace(self._by_the_loss(), causes=(opening,))
        verdict = self._by_the_loss()
        if self.kind == "close" and not verdict.changes:
            candidates = [{}, advice.with_sound_settings(self.leg, {})]
            if changes := self.trials.first_success(candidates, _is_better_than_close):
                verdict = replace(verdict, changes=changes, jump=None)
        return replace(verdict, causes=(opening, *verdict.causes))

    def _by_the_loss(self) -> Verdict:
        if self.overfitting:  # getting nearer to the best fit would only overfit more
            changes = self._changes_against(self.overfitting)
            return Verdict(self.kind, self._ending(), changes=changes, is_out_of_reach=not changes)
        if self.kind in FELL_SHORT:
            return self._from_a_wrong_start() or self._short_of_the_best()
        changes = {}
        if self.kind == "unknown":
            changes = self.trials.first_success(advice.simpler_models(self.leg))
        elif self.weakness:
            changes = self._changes_for(self.weakness)
        jump = self._jump() if self.kind == "close" and not changes else None
        return Verdict(self.kind, self._ending(), changes=changes, jump=jump)

    def _ending(self) -> tuple[Cause, ...]:
        """Where the run ended, with the flaws that bear on that. No setting is blamed."""
        match self.kind:
            case "separable" if self.overfitting:  # in brief, as the caution matters more
                return (Cause.ALL_RIGHT,)
            case "separable":
                return (Cause.SEPARABLE,)
            case "partly-separable":
                return (self._noted(unbounded_columns(self.leg, self.best)),)
            case "converged" if Cause.COPIES in self.flaws:
                return (Cause.CONVERGED, Cause.COPIES)
            case "converged":
                return (Cause.CONVERGED,)
            case "close":
                assert self.best.model
                model = self.run.model_at(self.run.last)
                return (self._noted(furthest_weight(self.leg, model, self.best.model)), *self.flaws)
            case "unknown":
                return (Cause.UNKNOWN, *self.flaws)
            case "diverged":
                return (Cause.OVERFLOWED if self.run.end == "overflow" else Cause.ROSE,)
        return (Cause.SLOW,)

    def _changes_against(self, overfitting: Overfitting) -> advice.Changes:
        halfway = (overfitting.lowest + overfitting.last) / 2

        def undoes_half_the_rise(arrival: Arrival) -> bool:
            return bool(arrival.matrix.held_out.loss(arrival.weights) < halfway)

        return self.trials.first_success(advice.simpler_models(self.leg), undoes_half_the_rise)

    def _changes_for(self, weakness: Weakness) -> advice.Changes:
        if not weakness.remedy:
            return {}
        candidates = [weakness.remedy, advice.with_sound_settings(self.leg, weakness.remedy)]
        return self.trials.first_success(candidates)

    def _from_a_wrong_start(self) -> Verdict | None:
        """Newton's method has no alpha to rein it in, so its remedy is another start."""
        if not self.leg.settings.step_rule.uses_the_hessian:
            return None
        cause = advice.wrong_start(self.run, self.kind)
        if cause is None:
            return None
        if self.trials.succeeds_from_zero():
            return Verdict(self.kind, (cause,), from_zero=True)
        if changes := self.trials.first_success(advice.simpler_models(self.leg)):
            return Verdict(self.kind, (cause,), changes=changes)
        return Verdict(self.kind, (cause,), jump=self._jump(), is_out_of_reach=True)

    def _short_of_the_best(self) -> Verdict:
        """The setting that is to blame if there is one, or else what makes the problem hard."""
        repairs = advice.repairs(self.run, self.best, self.kind)
        for repair in repairs:
            if changes := self.trials.first_success([repair.changes]):
                return Verdict(self.kind, (repair.cause,), changes=changes)

        hardship = self._hardship()
        descents = [
            advice.with_sound_settings(self.leg, {}),
            advice.bold_descent(self.leg, hardship),
        ]
        if changes := self.trials.first_success(descents):
            causes = self._blamed(repairs, changes) or (hardship,)
            return Verdict(self.kind, causes, changes=changes)

        # A simpler model suits high powers. Elsewhere it would only hide the cause, so it is the
        # last resort where the best weights cannot be offered.
        jump = self._jump()
        if not jump:
            changes = self.trials.first_success(advice.simpler_models(self.leg))
        elif hardship is Cause.HIGH_POWERS:
            changes = self.trials.first_success(advice.stronger_penalties(self.leg))
        blamed = self._blamed(repairs, changes)
        causes = blamed if hardship in blamed else (*blamed, hardship)
        if changes:
            return Verdict(self.kind, causes, changes=changes)
        return Verdict(self.kind, causes, jump=jump, is_out_of_reach=True)

    def _hardship(self) -> Cause:
        for flaw in (Cause.EXTREME, Cause.NEAR_COPIES):  # exact copies do not slow descent
            if flaw in self.flaws:
                return flaw
        return advice.hard_problem(self.leg, self.best)

    def _blamed(self, repairs: list[advice.Repair], changes: advice.Changes) -> tuple[Cause, ...]:
        """The likeliest wrong setting, if any. Alpha was not too large if a larger one helps."""
        raises_alpha = float(changes.get("alpha", 0)) > self.leg.settings.alpha
        for repair in repairs:
            if not (raises_alpha and repair.cause is Cause.TOO_LARGE):
                return (repair.cause,)
        return ()

    def _jump(self) -> Model | None:
        """The best weights, unless the run's scaling has too few digits to hold them."""
        if not self.best.nearest:
            return None
        matrix = self.leg.matrix
        weights = self.best.nearest.weights_in(matrix.basis)
        if not (np.abs(weights) < 1e100).all():
            return None
        reached = success(matrix, self.leg.settings.l2, weights, self.best)
        if reached is None or reached == "close":
            return None
        return Model(matrix.basis, weights)


def _is_better_than_close(arrival: Arrival) -> bool:
    return arrival.kind != "close"
