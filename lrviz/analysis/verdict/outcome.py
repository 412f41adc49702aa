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


def success(matrix: DesignMatrix, l2: float, weights: Floats, best: BestFit) -> Success | None:
    """How near these weights are to the best fit, if they are near."""
    train, baseline = matrix.train, matrix.baseline
    z = train.scores(weights)
    if not l2 and np.where(train.y, z > 0, z < 0).all():
        return "separable"
    gap = float(train.loss(weights, l2)) - best.loss
    if best.kind == "separable" or not -1e-9 <= gap <= CLOSE * baseline:
        return None
    if best.kind == "partly-separable":
        return "partly-separable"
    # A gap of 1/(2m) is one standard error of the weights, in any direction.
    margin = min(0.001 * baseline, max(1 / (2 * len(train)), 0.0001 * baseline))
    return "converged" if gap <= margin else "close"


def kind_of(run: Run, best: BestFit) -> Kind:
    leg = run.leg_of(run.last)
    if kind := success(leg.matrix, leg.settings.l2, run.model_at(run.last).weights, best):
        return kind
    if diverged(run):
        return "diverged"
    if not run.loss_at(run.last) >= best.loss:  # unknown, or proved wrong by the run
        return "unknown"
    return "stalled" if run.end == "calm" else "unfinished"


def diverged(run: Run) -> bool:
    leg = run.leg_of(run.last)
    if run.end == "overflow":
        return True
    baseline = leg.matrix.baseline
    start = (
        run.leg_of(leg.schedule_start + 1).start_loss
        if leg.schedule_start < run.last
        else leg.start_loss
    )
    return run.loss_at(run.last) > max(start, baseline) + CLOSE * baseline


def lowest_held_out_loss(run: Run) -> float | None:
    """Where the run overfits: the held-out loss has since risen well above this."""
    leg = run.leg_of(run.last)
    held = run.held_out_losses[leg.schedule_start + 1 :]
    losses = run.losses[leg.schedule_start + 1 :]
    if np.isnan(held).all():
        return None
    lowest = int(np.nanargmin(held))
    rise = held[-1] - held[lowest]
    # A run whose training loss rose as well is only unsteady.
    overfits = rise > max(0.25 * held[lowest], 0.15 * leg.matrix.baseline)
    return float(held[lowest]) if overfits and losses[-1] < losses[lowest] else None
