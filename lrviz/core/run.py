"""A run: the recorded steps, and the data and settings that each was taken with."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np

from lrviz.core.dataset import Dataset
from lrviz.core.design import Design, design_of
from lrviz.core.features import Basis, Model, convert
from lrviz.core.history import ALPHA, HELD_LOSS, LOSS, WEIGHTS, History
from lrviz.core.kinds import Floats, Indices
from lrviz.core.settings import Settings
from lrviz.core.text import Refusal, tr

MAX_WEIGHT = 1e150  # beyond this a weight's square overflows

End = Literal["calm", "limit", "overflow"]  # the stop rule, max steps, floating point


@dataclass(frozen=True, eq=False)
class Leg:
    """A stretch of steps with the same data and settings."""

    dataset: Dataset
    settings: Settings
    start: Model  # in the basis of this leg's design
    after: int = 0  # the last step before this leg
    clock: int = 0  # the step from which annealing, max steps and pace count
    marked: bool = False  # the first leg of a gesture

    @staticmethod
    def of(dataset: Dataset, settings: Settings, model: Model | None) -> Leg:
        design = design_of(dataset, settings)
        basis = design.basis
        if model and model.basis.degree == basis.degree and not len(design.train):
            basis = model.basis  # with nothing to scale by, a conversion could only lose digits
        weights = model.weights_in(basis) if model else np.zeros(len(basis.term_scale) + 1)
        leg = Leg(dataset, settings, Model(basis, weights))
        if not (np.abs(weights) <= 1e3 * MAX_WEIGHT).all() or np.isinf(leg.start_loss):
            raise Refusal(
                tr("These weights are too large for these points. Start from smaller ones.")
            )
        return leg

    @property
    def design(self) -> Design:
        return design_of(self.dataset, self.settings)

    @cached_property
    def start_loss(self) -> float:
        return float(self.design.train.loss(self.start.weights, self.settings.l2))

    @cached_property
    def start_held_loss(self) -> float:
        return float(self.design.held.loss(self.start.weights))

    def placed(self, after: int, clock: int, marked: bool) -> Leg:
        leg = replace(self, after=after, clock=clock, marked=marked)
        vars(leg)["start_loss"] = self.start_loss  # a pass over all points, already made
        return leg


@dataclass(frozen=True, eq=False)
class Run:
    legs: tuple[Leg, ...]
    history: History  # row 0 is the start; each row's weights are in its own leg's basis
    end: End | None = None

    @staticmethod
    def begin(dataset: Dataset, settings: Settings, model: Model | None = None) -> Run:
        """A run at step 0, from `model` or from zero."""
        return Run._of(Leg.of(dataset, settings, model))

    @staticmethod
    def _of(leg: Leg) -> Run:
        row = [np.nan, leg.start_loss, leg.start_held_loss, 0, *leg.start.weights]
        return Run((leg,), History.of(np.array([row])))

    @property
    def last(self) -> int:
        return len(self.history) - 1

    @property
    def losses(self) -> Floats:
        return self.history.rows[:, LOSS]

    @property
    def held_losses(self) -> Floats:
        return self.history.rows[:, HELD_LOSS]

    @property
    def alphas(self) -> Floats:
        return self.history.rows[:, ALPHA]

    def loss_at(self, step: int, *, held: bool = False) -> float:
        """Exact between a large table's checkpoints too. NaN where there are no points."""
        recorded = (self.held_losses if held else self.losses)[step]
        if not np.isnan(recorded):
            return float(recorded)
        leg, weights = self.leg_of(step), self.history.rows[step, WEIGHTS:]
        if held:
            return float(leg.design.held.loss(weights))
        return float(leg.design.train.loss(weights, leg.settings.l2))

    @property
    def has_untried_change(self) -> bool:
        """Something was changed after the last step."""
        return self.last > 0 and self.legs[-1].after == self.last

    def leg_of(self, step: int) -> Leg:
        """The leg that took this step."""
        return self.legs[self._legs_before(step) - 1]

    def _legs_before(self, step: int) -> int:
        return max(bisect_left(self.legs, step, key=lambda leg: leg.after), 1)

    def model_at(self, step: int) -> Model:
        # A copy, as a view would keep the whole history alive for as long as the model.
        return Model(self.leg_of(step).start.basis, self.history.rows[step, WEIGHTS:].copy())

    def weights_before(self, step: int) -> Floats:
        """What the step started from, in its own leg's basis."""
        leg = self.leg_of(step)
        if leg.after == step - 1:
            return leg.start.weights
        return self.history.rows[step - 1, WEIGHTS:]

    def spans(self) -> Iterator[tuple[Leg, range]]:
        """Each leg with the steps that it recorded."""
        ends = [leg.after + 1 for leg in self.legs[1:]] + [self.last + 1]
        return zip(self.legs, map(range, [0, *ends], ends), strict=False)

    def path(self, steps: Indices, basis: Basis) -> Floats:
        """The weights at these ascending steps, all in one basis."""
        weights = self.history.rows[steps, WEIGHTS:]
        done = 0
        while done < len(steps):
            count = self._legs_before(int(steps[done]))
            until = self.legs[count].after if count < len(self.legs) else self.last
            upto = int(np.searchsorted(steps, until, side="right"))
            weights[done:upto] = convert(
                weights[done:upto], self.legs[count - 1].start.basis, basis
            )
            done = upto
        return weights

    def branch(self, step: int, leg: Leg, *, restart_clocks: bool, marked: bool = True) -> Run:
        """Drop what follows `step`, and go on from there with `leg`."""
        if step == 0:
            return Run._of(leg)
        kept = self.up_to(step)
        replaced = self.legs[-1] if step == self.last and self.has_untried_change else None
        clock = step if restart_clocks else (replaced or kept.legs[-1]).clock
        marked = marked or (replaced is not None and replaced.marked)
        return Run((*kept.legs, leg.placed(step, clock, marked)), kept.history)

    def up_to(self, step: int) -> Run:
        """The run as it was when it had just taken this step."""
        legs = self.legs[: self._legs_before(step)]
        return Run(legs, self.history.up_to(step), self.end if step == self.last else None)

    def extended(self, rows: Floats, end: End | None) -> Run:
        return Run(self.legs, self.history.extended(rows), end)
