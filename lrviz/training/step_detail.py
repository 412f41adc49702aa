"""A recorded step, worked again by the engine so that its arithmetic can be shown."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from lrviz.base.typing import Floats, Indices
from lrviz.engine import sgd
from lrviz.engine.newton import WorkedStep, worked_step
from lrviz.training.run import Leg, Run

_QUICK = 1e7  # multiplications, or about ten milliseconds


@dataclass(frozen=True)
class StepDetail:
    leg: Leg
    batch: Indices  # rows of the leg's training points
    before: Floats
    alpha: float  # NaN for Newton's method
    step: sgd.Step
    newton: WorkedStep | None = None


def is_slow_to_work(run: Run, step: int) -> bool:
    """Whether `step_detail` would hold the window up."""
    leg = run.leg_of(step)
    if not step or run.is_imported or not leg.settings.step_rule.uses_the_hessian:
        return False
    weights = len(leg.start.weights)
    return leg.training_rows * (weights**2 + 100) + weights**3 > _QUICK


@lru_cache(maxsize=1)  # so that a figure need not work again what the Step view has
def step_detail(run: Run, number: int) -> StepDetail:
    leg = run.leg_of(number)
    batch = leg.batches.of(number)
    before = run.weights_before(number)
    alpha = float(run.alphas[number])
    train = leg.matrix.train
    rows = slice(None) if leg.batches.are_whole else batch
    X = train.X[rows]
    y = train.y[rows].astype(float)
    decay = leg.settings.l2 / len(train)
    rule = leg.settings.step_rule
    with np.errstate(all="ignore"):
        if rule.uses_the_hessian:
            worked = worked_step(before, X, y, decay)
            return StepDetail(leg, batch, before, alpha, worked.step, worked)
        return StepDetail(leg, batch, before, alpha, rule.step(before, X, y, alpha, decay))
