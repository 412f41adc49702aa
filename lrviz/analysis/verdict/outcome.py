"""The kind of a run's verdict, from its last loss and the best possible one."""

from typing import Literal

import numpy as np

from lrviz.analysis.best_fit import BestFit
from lrviz.base.typing import Floats
from lrviz.data.design_matrix import DesignMatrix
from lrviz.training.run import Run

CLOSE = 0.02  # of J0, the loss of guessing the class shares

Success = Literal["separable", "partly-separable", "converged", "close"]
Kind = Success | Literal["diverged", "stalled", "unfinished", "unknown"]

FELL_SHORT = ("diverged", "stalled", "unfinished")


def success(matrix: DesignMatrix, l2: float, weights: Floats, best: BestFit) -> Success | None:
    """How near these weights are to the best fit, or None if they are not near."""
    train = matrix.train
    z = train.scores(weights)
    is_on_right_side = np.where(train.y, z > 0, z < 0)
    if not l2 and is_on_right_side.all():
        return "separable"
    gap = float(train.loss(weights, l2)) - best.loss
    is_near = -1e-9 <= gap <= CLOSE * matrix.baseline
    if best.kind == "separable" or not is_near:
        return None
    if best.kind == "partly-separable":
        return "partly-separable"
    one_standard_error = 1 / (2 * len(train))  # the gap of weights so far off, in any direction
    margin = np.clip(one_standard_error, 0.0001 * matrix.baseline, 0.001 * matrix.baseline)
    return "converged" if gap <= margin else "close"


def kind_of(run: Run, best: BestFit) -> Kind:
    leg = run.leg_of(run.last)
    weights = run.model_at(run.last).weights
    if kind := success(leg.matrix, leg.settings.l2, weights, best):
        return kind
    if diverged(run):
        return "diverged"
    # An unknown best loss is NaN, and one above the run's own has been proved wrong.
    is_best_believed = best.loss <= run.loss_at(run.last)
    if not is_best_believed:
        return "unknown"
    return "stalled" if run.end == "calm" else "unfinished"


def diverged(run: Run) -> bool:
    """Whether the run overflowed, or ended well above both its start and a guess."""
    if run.end == "overflow":
        return True
    leg = run.leg_of(run.last)
    has_stepped = leg.schedule_start < run.last
    first_leg = run.leg_of(leg.schedule_start + 1) if has_stepped else leg
    baseline = leg.matrix.baseline
    return run.loss_at(run.last) > max(first_leg.start_loss, baseline) + CLOSE * baseline
