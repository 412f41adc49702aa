"""A student's steps as a run, to be drawn beside the right one."""

from dataclasses import replace

import numpy as np

from lrviz.analysis.check.report import Report
from lrviz.analysis.check.steps import Steps
from lrviz.base.typing import Progress
from lrviz.data.model import Model
from lrviz.engine.sgd import annealed
from lrviz.training.checkpoints import LARGE, next_checkpoint
from lrviz.training.history import ALPHA, CALM, HELD_OUT_LOSS, LOSS, WEIGHTS
from lrviz.training.rules import STANDARD
from lrviz.training.run import MAX_WEIGHT, End, Leg, Run
from lrviz.training.settings import SPECS

_AT_ONCE = 64  # steps


def student_run(leg: Leg, steps: Steps, report: Report, progress: Progress) -> Run:
    """On the points of `leg` and in its basis, up to any overflow.

    Its settings hold the student's alpha, and the rule that explains their mistake.
    """
    matrix, convention = leg.matrix, report.fit.convention
    alpha = float(SPECS["alpha"].nearest(report.fit.alphas.simplest))
    s = replace(leg.settings, alpha=alpha, rule=report.rule or STANDARD.name)
    with np.errstate(all="ignore"):
        weights = steps.weights @ convention.matrix_into(matrix.basis)
    run = Run.begin(Leg.of(leg.dataset, s, Model(matrix.basis, weights[0]), leg.matrices))
    last = max(steps._replace(weights=weights).last_below(MAX_WEIGHT), 0)
    numbers = range(1, last + 1)
    rows = np.full((last, WEIGHTS + weights.shape[1]), np.nan)
    rows[:, ALPHA] = [annealed(s.alpha, s.anneal_factor, s.anneal_every, t) for t in numbers]
    rows[:, CALM], rows[:, WEIGHTS:] = 0, weights[1 : last + 1]
    size = len(matrix.train)
    measured = [t - 1 for t in numbers if size <= LARGE or t in (next_checkpoint(t, size), last)]
    for i in range(0, len(measured), _AT_ONCE):
        progress(i / len(measured))
        some = measured[i : i + _AT_ONCE]
        rows[some, LOSS] = matrix.train.loss(rows[some, WEIGHTS:], s.l2)
        rows[some, HELD_OUT_LOSS] = matrix.held_out.loss(rows[some, WEIGHTS:])
    kept = next((i for i in measured if not rows[i, LOSS] < 1e300), last)
    end: End = "limit" if kept == steps.last else "overflow"
    return run.extended(rows[:kept], end if matrix.trainable else None)  # one class has no verdict
