"""How a run ended, compared with the best possible fit, and what would help."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Literal

import numpy as np

from lrviz.analysis.best_fit import BestFit
from lrviz.analysis.verdict import advice, causes, other_rule
from lrviz.analysis.verdict.flaws import copied_columns, extreme_value
from lrviz.analysis.verdict.outcome import Kind, kind_of, lowest_held_out_loss, success
from lrviz.analysis.verdict.trials import Trials
from lrviz.analysis.verdict.weakness import is_weak, weakness
from lrviz.base.i18n import tr, tr_later
from lrviz.base.numbers import exact, fixed, significant, told_apart
from lrviz.base.spec import Value
from lrviz.base.typing import Progress, unwatched
from lrviz.base.wording import first_few, paragraph
from lrviz.data.basis import Basis
from lrviz.data.model import Model
from lrviz.data.term_names import column_names, term_names
from lrviz.training.run import Leg, Run
from lrviz.training.settings import describe

Tone = Literal["good", "neutral", "caution", "bad"]

TITLES: dict[Kind, tuple[str, Tone]] = {
    "separable": (tr_later("Separable"), "good"),
    "partly-separable": (tr_later("Partly separable"), "caution"),
    "converged": (tr_later("Converged"), "good"),
    "close": (tr_later("Close to best"), "neutral"),
    "diverged": (tr_later("Diverged"), "bad"),
    "stalled": (tr_later("Stalled"), "caution"),
    "unfinished": (tr_later("Unfinished"), "caution"),
    "unknown": (tr_later("Unknown"), "neutral"),
}
_CAUTIONS = {causes.OVERFITTING, causes.TOO_STIFF, causes.NO_SIGNAL, causes.HELD_BACK}


@dataclass(frozen=True)
class Verdict:
    kind: Kind
    causes: tuple[str, ...]  # sentences, filled in from `facts`
    facts: Mapping[str, object]
    changes: Mapping[str, Value] = field(default_factory=dict)  # that were tried, and succeeded
    jump: Model | None = None  # the best weights, on offer where no change helps
    is_out_of_reach: bool = False  # changes were tried, and none succeeded
    rule: str = "standard"

    @property
    def title(self) -> str:
        return tr("Overfits") if causes.OVERFITTING in self.causes else tr(TITLES[self.kind][0])

    @property
    def tone(self) -> Tone:
        return "caution" if set(self.causes) & _CAUTIONS else TITLES[self.kind][1]

    @property
    def advice(self) -> str:
        words = other_rule.words_for(self.rule)
        sentences = [tr(cause, **self.facts, **words) for cause in self.causes]
        if self.changes:
            sentences.append(tr("Try {changes}.", changes=describe(self.changes)))
        elif self.is_out_of_reach and self.jump:
            sentences.append(tr("No setting that was tried gets there: jump to the best fit."))
        elif self.is_out_of_reach:
            sentences.append(tr("No setting that was tried does better."))
        return paragraph(sentences)


def judge(run: Run, best: BestFit, progress: Progress = unwatched) -> Verdict:
    """The verdict on a finished run."""
    trials, settings = Trials(run, best, progress), run.leg_of(run.last).settings
    if (rule := settings.rule) == "standard":
        return _by_the_loss(run, best, trials, progress)
    kind, facts = kind_of(run, best), _facts(run, best)
    cause = other_rule.OVERFLOWED if run.end == "overflow" else other_rule.CAUSES[kind]
    fell_short = kind in ("diverged", "stalled", "unfinished")
    # Every trial is by the standard rule, so the empty change tries that alone.
    if fell_short and (changes := trials.first_success([{}])):
        return Verdict(kind, (cause,), facts, changes, rule=rule)
    verdict = _by_the_loss(run, best, trials, progress)
    if kind == "close" and not verdict.changes:
        changes = trials.first_success(
            chain([{}], advice.harder_descents(run.leg_of(run.last))),
            lambda matrix, w, _: success(matrix, settings.l2, w, best) != "close",
        )
        verdict = replace(verdict, changes=changes, jump=None) if changes else verdict
    # The usual causes of falling short would put the rule's doing down to the settings.
    others = () if fell_short else verdict.causes
    return replace(verdict, causes=(cause, *others), facts=facts | {**verdict.facts}, rule=rule)


def _by_the_loss(run: Run, best: BestFit, trials: Trials, progress: Progress) -> Verdict:
    leg, kind = run.leg_of(run.last), kind_of(run, best)
    flaws, facts = _flaws(leg)
    facts |= _facts(run, best)
    verdict = Verdict(kind, (), facts)
    if kind != "diverged" and (lowest := lowest_held_out_loss(run)) is not None:
        return _overfitting(verdict, run, lowest, trials)
    match kind:
        case "separable":
            return replace(verdict, causes=(causes.SEPARABLE,))
        case "partly-separable":
            facts["unbounded"] = _unbounded(leg, best)
            return replace(verdict, causes=(causes.PARTLY_SEPARABLE,))
        case "unknown":
            changes = trials.first_success(advice.easier_problems(leg)) or {}
            return replace(verdict, causes=(causes.UNKNOWN, *flaws), changes=changes)
        case "converged" | "close":
            return _near_the_best(verdict, run, best, flaws, trials, progress)
    return _short_of_the_best(verdict, run, best, flaws, trials)


def _overfitting(verdict: Verdict, run: Run, lowest: float, trials: Trials) -> Verdict:
    leg, held = run.leg_of(run.last), float(run.held_out_losses[-1])
    changes = trials.first_success(
        advice.easier_problems(leg, largest_alpha=leg.settings.alpha),
        lambda matrix, weights, _: bool(matrix.held_out.loss(weights) < (lowest + held) / 2),
    )
    facts = {"lowest": fixed(lowest, 3), "held": fixed(held, 3)}
    return Verdict(
        verdict.kind, (causes.OVERFITTING,), facts, changes or {}, is_out_of_reach=not changes
    )


def _near_the_best(
    verdict: Verdict, run: Run, best: BestFit, flaws: list[str], trials: Trials, progress: Progress
) -> Verdict:
    leg = run.leg_of(run.last)
    cause, looser = weakness(leg, best, progress) if is_weak(leg.matrix, best) else (None, [])
    if cause:
        candidates = chain(looser, (advice.sound_with(leg, changes) for changes in looser))
        changes = trials.first_success(candidates, lambda _, __, new: new.loss < best.loss)
        if changes or cause != causes.TOO_STIFF:
            jump = _jump(leg, best) if verdict.kind == "close" and not changes else None
            return replace(verdict, causes=(cause,), changes=changes or {}, jump=jump)
    if verdict.kind == "converged":
        copies = [flaw for flaw in flaws if flaw == causes.COPIES]
        return replace(verdict, causes=(causes.CONVERGED, *copies))
    assert best.model
    cause, facts = _furthest_weight(leg, run.model_at(run.last), best.model)
    return Verdict("close", (cause, *flaws), {**verdict.facts, **facts}, jump=_jump(leg, best))


def _short_of_the_best(
    verdict: Verdict, run: Run, best: BestFit, flaws: list[str], trials: Trials
) -> Verdict:
    """The settings that are to blame if there are any, or else what makes the problem hard."""
    leg = run.leg_of(run.last)
    repairs = list(advice.wrong_settings(run, best, verdict.kind))
    for cause, repair in repairs:
        if changes := trials.first_success([repair]):
            return replace(verdict, causes=(cause,), changes=changes)

    def blamed(changes: advice.Changes) -> list[str]:
        """Alpha was not too large if a larger one helps."""
        is_raised = float(changes.get("alpha", 0)) > leg.settings.alpha
        return [cause for cause, _ in repairs if not (is_raised and cause == causes.TOO_LARGE)][:1]

    hard = [flaw for flaw in flaws if flaw != causes.COPIES] or [advice.hard_problem(leg, best)]
    jump = _jump(leg, best)
    if changes := trials.first_success(advice.harder_descents(leg)):
        return replace(verdict, causes=tuple(blamed(changes) or hard), changes=changes)
    # A penalty would only hide an extreme value, and it must not make the fit worthless.
    if not jump or causes.EXTREME not in hard:
        changes = trials.first_success(
            advice.easier_problems(leg),
            lambda matrix, _, new: is_weak(matrix, best) or not is_weak(matrix, new) or not jump,
        )
    if changes:
        return replace(verdict, causes=(*blamed(changes), *hard), changes=changes)
    return replace(verdict, causes=(*blamed({}), *hard), jump=jump, is_out_of_reach=True)


def _jump(leg: Leg, best: BestFit) -> Model | None:
    """The best weights, unless the run's scaling has too few digits to hold them."""
    if not best.nearest:
        return None
    weights = best.nearest.weights_in(leg.matrix.basis)
    is_in_range = (np.abs(weights) < 1e100).all()
    reached = success(leg.matrix, leg.settings.l2, weights, best) if is_in_range else None
    return Model(leg.matrix.basis, weights) if reached not in (None, "close") else None


def _facts(run: Run, best: BestFit) -> dict[str, object]:
    loss = run.loss_at(run.last)
    return {
        "step": f"{run.last:,}",
        "loss": fixed(loss, 4),
        "best": fixed(best.loss, 4),
        "gap": significant(loss - best.loss, 2),
        "alpha": significant(advice.final_alpha(run), 2),
        "strain": significant(advice.strain(run.leg_of(run.last))),
    }


def _flaws(leg: Leg) -> tuple[list[str], dict[str, object]]:
    """What is wrong with the columns, and the facts for its sentence."""
    names = column_names(leg.dataset.names)
    if extreme := extreme_value(leg.matrix):
        column, value, row = extreme
        facts = {"column": _quoted([names[column]]), "value": exact(value), "row": f"{row:,}"}
        return [causes.EXTREME], {**facts}
    if copies := copied_columns(leg.matrix.train.points):
        cause = causes.COPIES if copies.are_exact else causes.NEAR_COPIES
        return [cause], {"copies": _quoted(names[j] for j in copies.columns)}
    return [], {}


def _unbounded(leg: Leg, best: BestFit) -> str:
    basis, names = leg.matrix.basis, column_names(leg.dataset.names)
    in_terms = basis.powers[list(best.unbounded)].any(axis=0)
    return _quoted(names[j] for j in np.flatnonzero(in_terms))


def _furthest_weight(leg: Leg, model: Model, best: Model) -> tuple[str, dict[str, str]]:
    scaled, shown = model.basis, model.basis.display_basis
    if leg.settings.scaling == "none":
        scaled, _ = Basis.fit(
            leg.matrix.train.points.sample(10_000)[1].x, "each", scaled.degree, scaled.groups
        )
    j = int(np.argmax(np.abs(model.weights_in(scaled) - best.weights_in(scaled))))
    weight, best_weight = told_apart(
        model.display_weights[j], best.weights_in(shown)[j], fewest=3, most=9
    )
    facts = {"weight": weight, "best_weight": best_weight}
    if j == len(model.weights) - 1:
        return causes.CLOSE_BUT_BIAS, facts
    return causes.CLOSE, facts | {"term": _quoted([term_names(shown, leg.dataset.names)[j]])}


def _quoted(names: Iterable[str]) -> str:
    return first_few([f"“{name}”" for name in names], 6)
