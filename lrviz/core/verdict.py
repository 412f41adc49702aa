"""How a run ended, compared with the best possible fit, and what would help."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

from lrviz.core import causes
from lrviz.core.causes import Cause
from lrviz.core.kinds import Progress, unwatched
from lrviz.core.reference import Best, best_fit, separates
from lrviz.core.run import Leg, Run
from lrviz.core.scene import Scene
from lrviz.core.settings import Value, describe
from lrviz.core.text import Refusal, tr, tr_later
from lrviz.core.training import finish

MARGIN = 0.02  # of J0
_TRIAL_SCORES = 300_000_000  # steps × points: advice is tried out when that takes under a second

Kind = Literal["separable", "converged", "diverged", "stalled", "unfinished"]
_SUCCESSES = "separable", "converged"
TITLES: dict[Kind, str] = {
    "separable": tr_later("Separable"),
    "converged": tr_later("Converged"),
    "diverged": tr_later("Diverged"),
    "stalled": tr_later("Stalled"),
    "unfinished": tr_later("Unfinished"),
}


@dataclass(frozen=True)
class Verdict:
    kind: Kind
    cause: Cause
    facts: Mapping[str, object] = field(default_factory=dict)

    @property
    def changes(self) -> Mapping[str, Value]:
        return self.cause.changes

    @property
    def is_success(self) -> bool:
        return self.kind in _SUCCESSES and not self.cause.is_caution

    @property
    def reason(self) -> str:
        return tr(self.cause.sentence, **self.facts)

    @property
    def advice(self) -> str:
        if not self.changes:
            return self.reason
        return tr("{reason} Try {changes}.", reason=self.reason, changes=describe(self.changes))


def diverged(run: Run) -> bool:
    leg = run.leg_of(run.last)
    if run.end == "overflow":
        return True
    baseline = leg.design.baseline
    start = run.leg_of(leg.clock + 1).start_loss if leg.clock < run.last else leg.start_loss
    return bool(run.losses[-1] > max(start, baseline) + MARGIN * baseline)


def kind_of(run: Run, best: Best) -> Kind:
    leg = run.leg_of(run.last)
    if not leg.settings.l2 and separates(leg.design.train, run.model_at(run.last).weights):
        return "separable"
    if run.losses[-1] - best.loss <= MARGIN * leg.design.baseline:
        return "converged"
    if diverged(run):
        return "diverged"
    return "stalled" if run.end == "calm" else "unfinished"


def judge(run: Run, best: Best, progress: Progress = unwatched) -> Verdict:
    """The verdict on a finished run."""
    leg = run.leg_of(run.last)
    kind = kind_of(run, best)
    facts = causes.facts(run, best)
    if kind == "separable":
        return Verdict(kind, causes.SEPARABLE, facts)
    if kind != "converged":
        return Verdict(kind, _why_short(run, best, kind, progress), facts)
    if not _is_guessing(best, leg):
        return Verdict(kind, causes.CONVERGED if best.model else causes.NEARLY_SEPARATED, facts)
    for cause in causes.loosenings(leg):
        with suppress(Refusal):  # too many terms
            if not _is_guessing(
                best_fit(leg.dataset, leg.settings.changed(cause.changes), progress), leg
            ):
                return Verdict(kind, cause, facts)
    return Verdict(kind, causes.NO_SIGNAL, facts)


def _is_guessing(best: Best, leg: Leg) -> bool:
    return best.loss > 0.9 * leg.design.baseline


def _why_short(run: Run, best: Best, kind: Kind, progress: Progress) -> Cause:
    """The likeliest cause whose advice helps, with the change that helps most if it has several."""
    scene = Scene(run.up_to(run.last), run.last)
    gap, helpful = float(run.losses[-1]) - best.loss, None
    for cause in causes.suspects(run, best, kind):
        if helpful and cause.name != helpful.name:
            continue
        with suppress(Refusal):
            rerun = scene.restarted(cause.changes).run
            leg = rerun.legs[0]
            if leg.settings.max_steps * len(leg.design.points) > _TRIAL_SCORES:
                return helpful or cause
            rerun = finish(rerun, progress)
            is_same = leg.design is scene.leg.design and leg.settings.l2 == scene.settings.l2
            its_best = best if is_same else best_fit(leg.dataset, leg.settings, progress)
            outcome = kind_of(rerun, its_best)
            if outcome in _SUCCESSES:
                return cause
            if outcome != "diverged" and rerun.losses[-1] - its_best.loss < 0.8 * gap:
                gap, helpful = float(rerun.losses[-1]) - its_best.loss, cause
    return helpful or causes.UNKNOWN
