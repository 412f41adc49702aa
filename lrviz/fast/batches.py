"""Which points each step draws. It follows from the seed and the step, so none are stored."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from lrviz.base.typing import Indices, read_only


class Batches(NamedTuple):
    """A run's batches. Each is `size` distinct row numbers below `rows`, in ascending order.

    In file order they take the rows in turn, the last one short, and then start again.
    """

    rows: int
    size: int
    seed: int
    in_file_order: bool = False

    @property
    def are_whole(self) -> bool:
        """Every step takes all the points."""
        return self.size >= self.rows

    def of(self, step: int) -> Indices:
        if self.are_whole:
            return np.arange(self.rows)
        if self.in_file_order:
            rows = self.next_in_file(step)
            return np.arange(rows.start, rows.stop)
        first, block = self.block(step)
        return np.asarray(block[step - first])

    @property
    def in_an_epoch(self) -> int:
        """How many batches in file order it takes to see every row."""
        return max(math.ceil(self.rows / self.size), 1)

    def next_in_file(self, step: int) -> slice:
        """The rows of this step's batch in file order."""
        first = (step - 1) % self.in_an_epoch * self.size
        return slice(first, min(first + self.size, self.rows))

    def block(self, step: int) -> tuple[int, Indices]:
        """The first step of the block that holds `step`, and the block's random batches.

        Seeding a generator costs more than a step does, so many steps' batches are drawn at once.
        """
        steps = min(max(8192 // self.size, 1), 128)  # in each block
        number = (step - 1) // steps
        first_step = number * steps + 1
        return first_step, _block(self, number, steps)


@lru_cache(maxsize=2)
def _block(batches: Batches, number: int, steps: int) -> Indices:
    size = batches.size
    rng = np.random.default_rng([batches.seed, 1, number])
    repeats_are_common = 4 * size > batches.rows
    if repeats_are_common or steps == 1:
        draws = [rng.choice(batches.rows, size, replace=False) for _ in range(steps)]
        return read_only(np.sort(draws))
    # Drawing again for each repeat favours no point, so every batch stays equally likely.
    rows = rng.integers(batches.rows, size=(steps, size), dtype=np.int32)
    while True:
        rows.sort()
        is_repeat = rows[:, 1:] == rows[:, :-1]
        repeats = np.count_nonzero(is_repeat)
        if not repeats:
            return read_only(rows.astype(np.intp))
        rows[:, 1:][is_repeat] = rng.integers(batches.rows, size=repeats, dtype=np.int32)
