"""How a run ended, compared with the best possible fit, and what would help."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from lrviz.core import causes
from lrviz.core.causes import Cause
from lrviz.core.kinds import Progress, unwatched
from lrviz.core.reference import Best, best_fit, separates
from lrviz.core.run import Run
from lrviz.core.settings import Settings, Value, describe
from lrviz.core.text import Refusal, tr, tr_later
from lrviz.core.training import finish

MARGIN = 0.02  # of J0
_TRIAL_SCORES = 300_000_000  # steps × points: advice is tried out when that takes under a second

Kind = Literal["separable", "converged", "diverged", "stalled", "unfinished"]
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
        return self.kind in ("separable", "converged") and self.cause.name != "no line"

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
    if kind == "converged" and best.loss <= 0.9 * leg.design.baseline:
        return Verdict(kind, causes.CONVERGED if best.model else causes.NEARLY_SEPARATED, facts)
    suspects = causes.bends(leg) if kind == "converged" else causes.suspects(run, best, kind)
    for cause in suspects:
        if _helps(run, best, leg.settings.changed(cause.changes), progress):
            return Verdict(kind, cause, facts)
    return Verdict(kind, causes.NO_SIGNAL if kind == "converged" else causes.UNKNOWN, facts)


def _helps(run: Run, best: Best, advised: Settings, progress: Progress) -> bool:
    """Rerun with the advice, as the user would, and see the gap shrink by a fifth or more."""
    leg = run.leg_of(run.last)
    loss = float(run.losses[-1])
    try:
        if advised.degree != leg.settings.degree:
            Run.begin(leg.dataset, advised)
            start, goal = None, loss - MARGIN * leg.design.baseline
        else:
            start, goal = run.model_at(0), best.loss + 0.8 * (loss - best.loss)
        if advised.max_steps * len(leg.design.points) > _TRIAL_SCORES:
            return True
        if advised.l2 and advised.scaling != leg.settings.scaling:  # another penalty, another best
            goal += best_fit(leg.dataset, advised, progress).loss - best.loss
        return bool(finish(Run.begin(leg.dataset, advised, start), progress).losses[-1] < goal)
    except Refusal:
        return False
