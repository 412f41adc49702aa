"""How many epochs a run has taken at each step: the points seen ÷ the training points."""

from collections.abc import Sequence

import numpy as np

from lrviz.base.typing import Floats, Indices
from lrviz.fast.batches import Batches


class Epochs:
    """For legs that start after these steps, and take these batches.

    A leg's steps come in cycles. In file order a cycle is one epoch, whose last batch may be
    short. Otherwise all batches have one size, and each is a cycle of its own.
    """

    def __init__(self, start_steps: Sequence[int], batches: Sequence[Batches]) -> None:
        in_file_order = [each.in_file_order for each in batches]
        self._start_steps = np.array(start_steps, float)
        self._batch_shares = np.array([min(each.size / max(each.rows, 1), 1) for each in batches])
        self._cycle_steps = np.where(in_file_order, [each.in_an_epoch for each in batches], 1)
        self._cycle_epochs = np.where(in_file_order, 1, self._batch_shares)

        legs = np.arange(len(batches))
        at_starts = self._as_if_from_step_0(legs, self._start_steps)
        at_ends = self._as_if_from_step_0(legs[:-1], self._start_steps[1:])
        self._start_epochs = np.append(0, np.cumsum(at_ends - at_starts[:-1]))
        self._offsets = self._start_epochs - at_starts

    def _as_if_from_step_0(self, legs: Indices, steps: Floats) -> Floats:
        """The epochs at each step, had its leg taken all the steps before it too."""
        cycles, further_steps = np.divmod(steps, self._cycle_steps[legs])
        epochs = cycles * self._cycle_epochs[legs] + further_steps * self._batch_shares[legs]
        return np.asarray(epochs)

    def at(self, steps: Floats) -> Floats:
        legs = np.searchsorted(self._start_steps[1:], steps)
        return np.asarray(self._offsets[legs] + self._as_if_from_step_0(legs, steps))

    def step_at(self, epoch: float) -> int:
        """The step that is nearest to this epoch."""
        leg = np.searchsorted(self._start_epochs[1:], epoch)
        cycle_steps = self._cycle_steps[leg]
        cycle_epochs = self._cycle_epochs[leg]
        cycles, rest = divmod(max(epoch, 0) - self._offsets[leg], cycle_epochs)
        before_last_batch = (cycle_steps - 1) * self._batch_shares[leg]
        further_steps = np.interp(
            rest, [0, before_last_batch, cycle_epochs], [0, cycle_steps - 1, cycle_steps]
        )
        return round(float(cycles * cycle_steps + further_steps))
