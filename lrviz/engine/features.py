"""What the weights multiply: the scaled columns u = (x − centre) / scale, and their products."""

import math
from collections.abc import Iterator
from itertools import combinations_with_replacement

import numpy as np

from lrviz.base.typing import Floats

MAX_DEGREE = 8


def centre_and_scale(x: Floats, scaling: str) -> tuple[Floats, Floats]:
    """`each` column gets its own standard deviation, or all get one `shared` one."""
    centre, scale = moments(x)
    if scaling == "shared":
        scale[:] = math.sqrt(np.mean(scale**2))
    return centre, np.where(scale > 0, scale, 1.0)


def moments(x: Floats) -> tuple[Floats, Floats]:
    """Each column's mean and standard deviation."""
    mean, deviation = np.empty((2, x.shape[1]))
    for j, column in enumerate(x.T):
        mean[j] = column.mean()
        offsets = column - mean[j]
        deviation[j] = math.sqrt(offsets @ offsets / len(column))
        if deviation[j] <= 1e-14 * abs(mean[j]):  # a constant column, but for rounding
            mean[j], deviation[j] = column[0], 0.0
    return mean, deviation


def products(features: int, degree: int) -> Iterator[tuple[int, ...]]:
    """Each term as the columns that it multiplies: u1, u2, u1², u1·u2, u2², …"""
    for size in range(1, degree + 1):
        yield from combinations_with_replacement(range(features), size)


def term_count(features: int, degree: int) -> int:
    """How many `products` there are."""
    return math.comb(features + degree, degree) - 1
