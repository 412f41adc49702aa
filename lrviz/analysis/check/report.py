"""The answer to a student's steps: right, wrong with proof, or that lrviz cannot tell."""

import math
from dataclasses import asdict, dataclass, field
from typing import Any

import numpy as np

from lrviz.analysis.best_fit import best_fit
from lrviz.analysis.check.conventions import Conventions, conventions_of
from lrviz.analysis.check.demands import Demands
from lrviz.analysis.check.ending import Likeliest, Standing, likeliest, standing
from lrviz.analysis.check.explanations import Explanation
from lrviz.analysis.check.findings import Finding
from lrviz.analysis.check.judge import Judge
from lrviz.analysis.check.readings import Reading
from lrviz.analysis.check.search import Search
from lrviz.analysis.check.steps import Steps
from lrviz.base.typing import Progress, unwatched
from lrviz.data.notation import USUAL, Notation
from lrviz.training.run import Leg


@dataclass(frozen=True)
class Report:
    right: bool | None  # None where lrviz cannot tell
    step: int | None  # the first wrong one
    rule: str | None  # that explains it
    explanation: str  # the whole answer, in a few sentences
    conventions: Conventions
    loss: float | None  # lrviz's, of the last weights; None where it is no finite number
    best_loss: float | None
    reading: Reading | None = field(repr=False)  # None where none makes sense

    def __str__(self) -> str:
        return self.explanation

    def as_json(self) -> dict[str, Any]:
        return {
            "right": self.right,
            "step": self.step,
            "rule": self.rule,
            "explanation": self.explanation,
            "conventions": asdict(self.conventions),
            "loss": self.loss,
            "best_loss": self.best_loss,
        }


def check(
    leg: Leg,
    steps: Steps,
    demands: Demands,
    progress: Progress = unwatched,
    notation: Notation = USUAL,
) -> Report:
    """On the training points of `leg`, whose settings `demands` was made from."""
    progress = _never_falling(progress)
    with np.errstate(all="ignore"):  # wrong steps overflow, and so do wrong readings of right ones
        search = Search(leg, steps, demands, progress)
        finding = Judge(search).finding()
        best = _best(leg, progress)
        reading, makes_sense = _reading(finding, search, leg, best)
        # These two fits do not truly reproduce every step.
        fit = finding.fit if finding.cause not in ("weak-evidence", "odd-step") else None
        conventions = conventions_of(reading, fit, steps, leg.dataset.names)
        last_weights = reading.weights_in(leg.matrix.basis, steps.weights[steps.last_to_check])
        end = standing(leg.matrix, last_weights, leg.settings.l2)
        words = Explanation(finding, steps, demands, reading, conventions, end, best, notation)
        return Report(
            right=finding.right,
            step=finding.step,
            rule=finding.rule.name if finding.rule else None,
            explanation=str(words),
            conventions=conventions,
            loss=end.loss if math.isfinite(end.loss) else None,
            best_loss=best.loss if math.isfinite(best.loss) else None,
            reading=reading if makes_sense else None,
        )


def _reading(finding: Finding, search: Search, leg: Leg, best: Standing) -> Likeliest:
    if finding.fit and finding.cause != "weak-evidence":
        return Likeliest(finding.fit.candidate.reading, True)
    readings = search.readings
    if search.demands.is_lab:
        readings = list(filter(search.demands.allows_reading, readings))
    return likeliest(readings, search.steps, leg.matrix, best.loss)


def _best(leg: Leg, progress: Progress) -> Standing:
    best = best_fit(leg.matrix, leg.settings.l2, progress)
    if not best.nearest:
        return Standing(best.loss, None)
    weights = best.nearest.weights_in(leg.matrix.basis)
    return standing(leg.matrix, weights, leg.settings.l2)._replace(loss=best.loss)


def _never_falling(progress: Progress) -> Progress:
    """Each candidate is followed from the first step again, so the furthest so far is reported."""
    furthest = 0.0

    def report(share: float) -> None:
        nonlocal furthest
        furthest = max(furthest, share)
        progress(furthest)

    return report
