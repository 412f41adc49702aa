"""Which points each of a student's steps takes."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from lrviz.base.typing import Floats, Indices
from lrviz.fast.batches import Batches

Order = Literal[
    "all",  # the points, at every step
    "random",  # as lrviz draws them
    "file",
    "any",  # one row at a time, which is found from the step itself
]
# What becomes of the rows that are left over at the end of the file.
Ending = Literal[
    "short",  # they are a short batch
    "summed",  # the same, in a program that sums, so that their step is shorter
    "summed-penalty",  # the same, with the penalty inside the sum, as in lrviz's rule "sum"
    "divided-penalty",  # a short batch, where the penalty is divided by the batch's size
    "dropped",
    "wrapped",  # their batch goes on at the top of the file
]


class Drawn(NamedTuple):
    """Some steps' batches. A short one is filled up with rows that have no share."""

    rows: Indices  # (steps, size)
    shares: Floats  # of each row in the gradient


@dataclass(frozen=True)
class Batching:
    order: Order
    size: int
    ending: Ending = "short"
    seed: int = 0
    picks: tuple[int, ...] = ()  # in any order: each step's row, as far as they have been found

    @staticmethod
    def of(batches: Batches) -> "Batching":
        """lrviz's own."""
        if batches.are_whole:
            return Batching("all", batches.rows)
        if batches.in_file_order:
            return Batching("file", batches.size)
        return Batching("random", batches.size, seed=batches.seed)

    def drawn(self, numbers: Indices, count: int) -> Drawn:
        """For the steps with these numbers, from `count` points."""
        if self.order == "any":
            rows = np.array(self.picks)[numbers - 1, None]
        elif self.order == "random":
            batches = Batches(count, self.size, self.seed)
            rows = np.array([batches.of(number) for number in numbers.tolist()])
        else:
            first, stop = span(numbers[:, None], np.array(self.size), self.ending, count)
            rows = first + np.arange(self.size)
            divisor = self.size if self.ending in ("summed", "summed-penalty") else stop - first
            return Drawn(rows % count, (rows < stop) / divisor)
        return Drawn(rows, np.full(rows.shape, 1 / self.size))

    def penalty_shares(self, numbers: Indices, count: int) -> Floats:
        """Each step's penalty, as a share of that of a full batch."""
        fullness = self.fullness(numbers, count)
        if self.ending == "summed-penalty":
            return fullness
        return 1 / fullness if self.ending == "divided-penalty" else np.ones(len(numbers))

    def fullness(self, numbers: Indices, count: int) -> Floats:
        """Each step's points as a share of `size`."""
        if self.order != "file":
            return np.ones(len(numbers))
        first, stop = span(numbers, np.array(self.size), self.ending, count)
        return (stop - first) / self.size


def span(numbers: Indices, sizes: Indices, ending: Ending, count: int) -> tuple[Indices, Indices]:
    """The first row of each batch in file order, and the row after it, which may wrap round."""
    if ending == "wrapped":
        first = (numbers - 1) * sizes % count
        return first, first + sizes
    in_an_epoch = count // sizes if ending == "dropped" else (count + sizes - 1) // sizes
    first = (numbers - 1) % in_an_epoch * sizes
    return first, np.minimum(first + sizes, count)
