"""What the weights multiply: the scaled columns u = (x − centre) / scale, and their products."""

import math

import numpy as np

from lrviz.base.typing import Floats

MAX_DEGREE = 8

Groups = tuple[range, ...]  # the places of the 0/1 columns of each text column


def centre_and_scale(x: Floats, scaling: str) -> tuple[Floats, Floats]:
    """`each` column gets its own standard deviation, or all get one `shared` one."""
    centre, scale = moments(x)
    if scaling == "shared":
        scale[:] = math.sqrt(np.mean(scale**2))
    return centre, np.where(scale > 0, scale, 1.0)


def moments(x: Floats) -> tuple[Floats, Floats]:
    """Each column's mean and standard deviation."""
    mean = np.empty(x.shape[1])
    deviation = np.empty(x.shape[1])
    for j, column in enumerate(x.T):
        mean[j] = column.mean()
        offsets = column - mean[j]
        deviation[j] = math.sqrt(offsets @ offsets / len(column))
        if deviation[j] <= 1e-14 * abs(mean[j]):  # a constant column, but for rounding
            mean[j] = column[0]
            deviation[j] = 0.0
    return mean, deviation


def products(features: int, degree: int, groups: Groups = ()) -> list[tuple[int, ...]]:
    """Each term as the columns that it multiplies: u1, u2, u1², u1·u2, u2², …

    No term holds two 0/1 columns of one group, or one of them twice: that would add nothing.
    """
    end_of_group = {j: group.stop for group in groups for j in group}
    terms: list[tuple[int, ...]] = [(j,) for j in range(features)]
    for term in terms:  # the list grows as it is read
        if len(term) < degree:
            last_column = term[-1]
            first_allowed = end_of_group.get(last_column, last_column)
            terms += [(*term, j) for j in range(first_allowed, features)]
    return terms


def term_count(features: int, degree: int, groups: Groups = ()) -> int:
    """How many `products` there are, without making them."""
    numeric = features - sum(len(group) for group in groups)
    # ways[k] counts the ways to take k columns, each from another group.
    ways = [1] + [0] * degree
    for group in groups:
        for k in range(degree, 0, -1):
            ways[k] += len(group) * ways[k - 1]
    # Each way is multiplied by every product of numeric columns that the degree has room for.
    count = sum(ways[k] * math.comb(numeric + degree - k, numeric) for k in range(degree + 1))
    return count - 1  # the constant is no term
