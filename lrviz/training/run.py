"""A run: the recorded steps, and the data and settings that each was taken with."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

import numpy as np

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.base.typing import Floats, Indices
from lrviz.data.basis import Basis, convert
from lrviz.data.dataset import Dataset
from lrviz.data.design_matrix import DesignMatrix, MatrixCache, Preparation
from lrviz.data.model import Model
from lrviz.fast.batches import Batches
from lrviz.training.checkpoints import LARGE
from lrviz.training.epochs import Epochs
from lrviz.training.history import ALPHA, HELD_OUT_LOSS, LOSS, WEIGHTS, History
from lrviz.training.settings import Settings

MAX_WEIGHT = 1e150  # beyond this a weight's square overflows
_SAFE_WEIGHT = 1e10  # up to here no loss can overflow, so none need be taken to find out

End = Literal["calm", "limit", "overflow"]  # the stop rule, max steps, floating point


class Problem(NamedTuple):
    """What a leg minimises. Legs with equal problems have the same best fit."""

    dataset: Dataset
    preparation: Preparation
    l2: float


@dataclass(frozen=True, eq=False)
class Leg:
    """A stretch of steps with the same data and settings."""

    dataset: Dataset
    settings: Settings
    start: Model  # its basis is that of the leg's design matrix
    matrices: MatrixCache = field(repr=False)
    training_rows: int  # so that epochs can be counted without the matrix
    start_step: int = 0  # the last step before this leg
    schedule_start: int = 0  # the step from which annealing, max steps and pace count
    marked: bool = False  # on the loss chart; a drag makes many legs, and only its first is

    @staticmethod
    def of(dataset: Dataset, settings: Settings, model: Model | None, matrices: MatrixCache) -> Leg:
        """A leg that starts from `model`, or with none from zero."""
        matrix = matrices.get(dataset, settings.preparation, None)
        basis = matrix.basis
        if model is None:
            weights = np.zeros(len(basis.term_scale) + 1)
        else:
            if not len(matrix.train) and model.basis.degree == basis.degree:
                basis = model.basis  # with nothing to scale by, a conversion could only lose digits
            weights = model.weights_in(basis)
        leg = Leg(dataset, settings, Model(basis, weights), matrices, len(matrix.train))
        largest = np.abs(weights).max()
        is_in_range = largest <= 1e3 * MAX_WEIGHT  # which NaN is not
        if not is_in_range or (largest > _SAFE_WEIGHT and np.isinf(leg.start_loss)):
            raise Refusal(
                tr("These weights are too large for these points. Start from smaller ones.")
            )
        return leg

    @property
    def problem(self) -> Problem:
        return Problem(self.dataset, self.settings.preparation, self.settings.l2)

    @property
    def matrix(self) -> DesignMatrix:
        return self.matrices.get(self.dataset, self.settings.preparation, self.start.basis)

    @property
    def has_matrix(self) -> bool:
        """Whether the matrix is at hand, and need not be built again."""
        return self.matrices.has(self.dataset, self.settings.preparation, self.start.basis)

    @property
    def batches(self) -> Batches:
        settings = self.settings
        size = settings.batch_size if settings.uses("batch_size") else max(self.training_rows, 1)
        in_file_order = settings.uses("batch_order") and settings.batch_order == "file"
        return Batches(self.training_rows, size, settings.seed, in_file_order)

    @property
    def has_checkpoints(self) -> bool:
        """Whether the loss is taken at some steps only. Beside a Hessian it costs little."""
        return self.training_rows > LARGE and not self.settings.step_rule.uses_the_hessian

    @cached_property
    def start_loss(self) -> float:
        return float(self.matrix.train.loss(self.start.weights, self.settings.l2))

    @cached_property
    def start_held_out_loss(self) -> float:
        return float(self.matrix.held_out.loss(self.start.weights))

    def placed(self, start_step: int, schedule_start: int, marked: bool) -> Leg:
        """This leg at its place in a run."""
        return replace(self, start_step=start_step, schedule_start=schedule_start, marked=marked)


@dataclass(frozen=True, eq=False)
class Run:
    """The steps so far. A change of points or settings in mid-run starts a new leg."""

    legs: tuple[Leg, ...]
    history: History  # row 0 is the start; each row's weights are in its own leg's basis
    end: End | None = None
    title: str = ""  # of an imported run, and of no other
    displaced: Run | None = None  # the run that an imported one took the screen from

    @staticmethod
    def begin(leg: Leg) -> Run:
        """A run at step 0."""
        row = [np.nan, leg.start_loss, leg.start_held_out_loss, 0, *leg.start.weights]
        return Run((leg,), History.of(np.array([row])))

    @property
    def is_imported(self) -> bool:
        """Its steps were taken elsewhere, as a student's are.

        Only their weights are known: no batch, alpha or epoch. It is never trained on or changed.
        """
        return bool(self.title)

    @property
    def own(self) -> Run:
        """The run that changes apply to: this one, or the one that waits behind an imported one."""
        if not self.is_imported:
            return self
        return self.displaced or Run.begin(self.legs[0])

    @property
    def last(self) -> int:
        return len(self.history) - 1

    @property
    def losses(self) -> Floats:
        return self.history.rows[:, LOSS]

    @property
    def held_out_losses(self) -> Floats:
        return self.history.rows[:, HELD_OUT_LOSS]

    @property
    def alphas(self) -> Floats:
        """NaN for a step that had none, or none that is known."""
        if self.is_imported:
            return np.broadcast_to(np.nan, len(self.history))
        return self.history.rows[:, ALPHA]

    def loss_at(self, step: int, *, held_out: bool = False) -> float:
        """Exact between a large table's checkpoints too. NaN where there are no points."""
        recorded = (self.held_out_losses if held_out else self.losses)[step]
        if not np.isnan(recorded):
            return float(recorded)
        leg = self.leg_of(step)
        weights = self.history.rows[step, WEIGHTS:]
        if held_out:
            return float(leg.matrix.held_out.loss(weights))
        return float(leg.matrix.train.loss(weights, leg.settings.l2))

    @cached_property
    def _epochs(self) -> Epochs:
        return Epochs([leg.start_step for leg in self.legs], [leg.batches for leg in self.legs])

    def epochs_at(self, steps: Floats) -> Floats:
        """Points seen ÷ training points."""
        return self._epochs.at(steps)

    def step_at_epoch(self, epoch: float) -> int:
        return self._epochs.step_at(epoch)

    def leg_of(self, step: int) -> Leg:
        """The leg that took this step."""
        return self.legs[self._legs_before(step) - 1]

    def _legs_before(self, step: int) -> int:
        """How many legs started before this step. Step 0 belongs to the first."""
        return max(bisect_left(self.legs, step, key=lambda leg: leg.start_step), 1)

    def model_at(self, step: int) -> Model:
        return Model(self.leg_of(step).start.basis, self.history.rows[step, WEIGHTS:])

    def weights_before(self, step: int) -> Floats:
        """What the step started from, in its own leg's basis."""
        leg = self.leg_of(step)
        if leg.start_step == step - 1:
            return leg.start.weights
        return self.history.rows[step - 1, WEIGHTS:]

    def spans(self) -> Iterator[tuple[Leg, range]]:
        """Each leg with the steps that it recorded."""
        first = 0
        for leg, following in pairwise(self.legs):
            yield leg, range(first, following.start_step + 1)
            first = following.start_step + 1
        yield self.legs[-1], range(first, self.last + 1)

    def path(self, steps: Indices, basis: Basis) -> Floats:
        """The weights at these ascending steps, all in one basis."""
        weights = self.history.rows[steps, WEIGHTS:]
        first = 0
        while first < len(steps):  # one leg's steps at a time
            count = self._legs_before(int(steps[first]))
            leg = self.legs[count - 1]
            last_step = self.legs[count].start_step if count < len(self.legs) else self.last
            stop = int(np.searchsorted(steps, last_step, side="right"))
            weights[first:stop] = convert(weights[first:stop], leg.start.basis, basis)
            first = stop
        return weights

    def branch(self, step: int, leg: Leg, *, restart_schedule: bool, marked: bool = True) -> Run:
        """Drop what follows `step`, and go on from there with `leg`."""
        if step == 0:
            return Run.begin(leg)
        kept = self.up_to(step)
        newest = self.legs[-1]
        previous = kept.legs[-1]
        if newest.start_step == step == self.last:  # a leg that has taken no step gives way
            previous = newest
            marked = marked or newest.marked
        schedule_start = step if restart_schedule else previous.schedule_start
        leg = leg.placed(step, schedule_start, marked)
        return Run((*kept.legs, leg), kept.history)

    def restarted(self, settings: Settings) -> Run:
        """From step 0's weights again, or at another degree from zero, on the newest points."""
        legs = self.own.legs
        newest = legs[-1]
        start = legs[0].start if settings.degree == newest.settings.degree else None
        return Run.begin(Leg.of(newest.dataset, settings, start, newest.matrices))

    def up_to(self, step: int) -> Run:
        """The run as it was when it had just taken this step."""
        legs = self.legs[: self._legs_before(step)]
        end = self.end if step == self.last else None
        return replace(self, legs=legs, history=self.history.up_to(step), end=end)

    def extended(self, rows: Floats, end: End | None) -> Run:
        return Run(self.legs, self.history.extended(rows), end)
