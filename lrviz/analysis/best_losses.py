"""The best possible loss in each stretch of a run, for the loss chart to mark."""

import math
from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from lrviz.analysis.best_fit import best_fit
from lrviz.base.typing import Progress
from lrviz.training.checkpoints import LARGE
from lrviz.training.run import Leg, Problem, Run
from lrviz.training.settings import MAX_STEPS

_MOST_STRETCHES = 12  # a drag makes hundreds, which are too short to see


class BestLoss(NamedTuple):
    """For the steps that share their points and their penalty."""

    first_step: int
    last_step: int
    loss: float


class _Stretch(NamedTuple):
    leg: Leg  # its first
    last_step: int


def best_losses(run: Run, known: Mapping[Problem, float]) -> tuple[BestLoss, ...]:
    """Of the stretches whose problems are among the `known` ones."""
    found = []
    for leg, last_step in _longest_stretches(run.legs):
        loss = known.get(leg.problem, math.nan)
        if not math.isnan(loss):
            found.append(BestLoss(leg.start_step, last_step, loss))
    return tuple(found)


def marked_problems(run: Run) -> set[Problem]:
    return {stretch.leg.problem for stretch in _longest_stretches(run.legs)}


def legs_to_solve(run: Run, known: Mapping[Problem, float]) -> list[Leg]:
    """A leg of each earlier stretch that is not `known`. A large table's are not worth a fit."""
    earlier = [stretch.leg for stretch in _longest_stretches(run.legs)[:-1]]
    return [leg for leg in earlier if leg.problem not in known and leg.training_rows <= LARGE]


def solve(legs: list[Leg], progress: Progress) -> dict[Problem, float]:
    """The best loss of each leg's problem; NaN where it has none."""
    losses = dict.fromkeys((leg.problem for leg in legs), math.nan)
    for leg in legs:
        if leg.matrix.trainable:
            losses[leg.problem] = best_fit(leg.matrix, leg.settings.l2, progress).loss
    return losses


@lru_cache(maxsize=1)
def _longest_stretches(legs: tuple[Leg, ...]) -> list[_Stretch]:
    """The newest comes last, however short it is."""
    firsts = [next(alike) for _, alike in groupby(legs, key=lambda leg: leg.problem)]
    last_steps = [leg.start_step for leg in firsts[1:]] + [MAX_STEPS]
    *earlier, newest = map(_Stretch, firsts, last_steps)
    earlier.sort(key=lambda stretch: stretch.last_step - stretch.leg.start_step, reverse=True)
    return [*earlier[:_MOST_STRETCHES], newest]
