"""A student's steps as a run, to be played like any other."""

import numpy as np

from lrviz.analysis.check.conventions import Conventions
from lrviz.analysis.check.report import Report
from lrviz.analysis.check.steps import Steps, last_below
from lrviz.base.errors import Refusal
from lrviz.base.spec import Value
from lrviz.base.typing import Floats, Progress
from lrviz.data.model import Model
from lrviz.engine.sgd import annealed
from lrviz.training.checkpoints import LARGE, next_checkpoint
from lrviz.training.history import ALPHA, CALM, HELD_OUT_LOSS, LOSS, WEIGHTS
from lrviz.training.rules import NEWTON, RULES, STANDARD
from lrviz.training.run import MAX_WEIGHT, End, Leg, Run
from lrviz.training.settings import SPECS, Settings

_AT_ONCE = 64  # steps
_MAX_LOSS = 1e300


def students_settings(report: Report, steps: Steps, defaults: Settings) -> Settings:
    """The settings that come closest to the student's conventions."""
    conventions = report.conventions
    scaling = "each" if conventions.scaling == "sample" else conventions.scaling
    has_scaling = scaling in SPECS["scaling"].choices
    wanted: dict[str, Value | None] = {
        "scaling": scaling if has_scaling else None,
        "rule": report.rule or _method(conventions),
        "alpha": conventions.alpha,
        "batch_size": conventions.batch_size,
        "batch_order": "file" if conventions.batch_order == "file" else "random",
        # A penalty on columns that are scaled otherwise is another penalty.
        "l2": conventions.l2 if has_scaling else None,
        "anneal_factor": conventions.fall_rate if conventions.alpha_falls == "geometric" else 1,
        "anneal_every": conventions.fall_every,
        "max_steps": steps.last,
    }
    known = {
        name: SPECS[name].nearest(value) for name, value in wanted.items() if value is not None
    }
    return defaults.changed(known)


def _method(conventions: Conventions) -> str:
    if conventions.method == "newton":
        return NEWTON.name
    variant = next(rule for rule in RULES.values() if rule.shrinks_the_bias)
    return variant.name if conventions.penalised_bias else STANDARD.name


def student_run(
    leg: Leg, settings: Settings, steps: Steps, report: Report, progress: Progress
) -> Run | None:
    """On the points of `leg`, up to any overflow. None where no reading makes sense."""
    if not report.reading:
        return None
    try:
        matrix = Leg.of(leg.dataset, settings, None, leg.matrices).matrix
        with np.errstate(all="ignore"):
            weights = report.reading.weights_in(matrix.basis, steps.weights)
        leg = Leg.of(leg.dataset, settings, Model(matrix.basis, weights[0]), leg.matrices)
    except Refusal:  # its very first weights overflow
        return None
    last = max(last_below(weights, MAX_WEIGHT), 0)
    rows = _rows(leg, weights[1 : last + 1], progress)
    overflows = np.flatnonzero(rows[:, LOSS] >= _MAX_LOSS)
    kept = int(overflows[0]) if len(overflows) else last
    end: End = "limit" if kept == steps.last else "overflow"
    has_verdict = matrix.trainable  # one class has none
    return Run.begin(leg).extended(rows[:kept], end if has_verdict else None)


def _rows(leg: Leg, weights: Floats, progress: Progress) -> Floats:
    """The history's rows, with lrviz's losses. A large table has them at its checkpoints."""
    settings = leg.settings
    matrix = leg.matrix
    numbers = range(1, len(weights) + 1)
    rows = np.full((len(weights), WEIGHTS + weights.shape[1]), np.nan)
    rows[:, ALPHA] = [
        annealed(settings.alpha, settings.anneal_factor, settings.anneal_every, t) for t in numbers
    ]
    rows[:, CALM] = 0
    rows[:, WEIGHTS:] = weights
    size = len(matrix.train)
    measured = [
        t - 1 for t in numbers if size <= LARGE or t in (next_checkpoint(t, size), len(weights))
    ]
    for i in range(0, len(measured), _AT_ONCE):
        progress(i / len(measured))
        some = measured[i : i + _AT_ONCE]
        losses = matrix.train.loss(weights[some], settings.l2)
        rows[some, LOSS] = np.nan_to_num(losses, nan=np.inf)
        held_out_losses = matrix.held_out.loss(weights[some])
        rows[some, HELD_OUT_LOSS] = np.minimum(held_out_losses, _MAX_LOSS)
    return rows
