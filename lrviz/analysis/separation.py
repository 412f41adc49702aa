"""Finding the points that growing weights part from the others.

A point is parted if some direction of the weights raises its margin and lowers no point's. Along
that direction the weights grow for ever. `A` holds signed rows, as in `newton`.
"""

from typing import NamedTuple

import numpy as np

from lrviz.analysis import newton
from lrviz.base.typing import Flags, Floats, Progress

_FAR = 15  # a margin at which a point's loss is under a millionth
_CLEAR = 1e4  # how many times the rounding a spread must be, to be surely more than rounding


class Undecided(Exception):
    """Floating point has too few digits to tell."""


class Directions(NamedTuple):
    """Orthonormal columns that together span all weights."""

    seen: Floats  # these change some point's score
    unseen: Floats  # these change none


class Separation(NamedTuple):
    parted: Flags
    weights: Floats  # that put the parted points far on their right side, and fit the others
    is_minimum: bool  # the weights are the best fit, and no point is parted


def directions(A: Floats, rounding: float) -> Directions:
    """Which directions of the weights change a score. `rounding` is A's relative error."""
    count = A.shape[1]
    all_seen = Directions(np.eye(count), np.empty((count, 0)))
    unit_rows = A / row_lengths(A)[:, None]
    if len(A) >= count:  # a quick test, which settles the usual case
        variances = np.linalg.eigvalsh(unit_rows.T @ unit_rows)
        if variances[0] > max(1e-12, rounding**2) * variances[-1]:
            return all_seen
    _, spreads, axes = np.linalg.svd(np.linalg.qr(unit_rows, mode="r"))
    rank = int(np.count_nonzero(spreads > rounding * spreads[0]))
    if rank == count:
        return all_seen
    has_dropped_some = rank < len(spreads)
    last_is_doubtful = spreads[rank - 1] < _CLEAR * rounding * spreads[0]
    if has_dropped_some and last_is_doubtful:
        raise Undecided
    return Directions(axes[:rank].T, axes[rank:].T)


def separation(A: Floats, rounding: float, progress: Progress) -> Separation:
    """Which points are parted. Newton's steps push them far out, so the rest stay near."""
    seen = directions(A, rounding).seen
    start = np.zeros(seen.shape[1])
    descent = newton.minimise(within(A, seen), start, progress, stop_when_flat=True)
    weights = seen @ descent.weights
    margins = A @ weights
    if newton.separates(A, weights, margins):
        return Separation(np.ones(len(A), np.bool_), weights, is_minimum=False)
    near = margins < _FAR
    if not near.any():
        raise Undecided
    if descent.is_minimum and _settle_all(A, near, seen, rounding):
        return Separation(np.zeros(len(A), np.bool_), weights, is_minimum=True)
    if near.all():
        raise Undecided
    return Separation(_parted(A, near, rounding, progress), weights, is_minimum=False)


def _settle_all(A: Floats, near: Flags, seen: Floats, rounding: float) -> bool:
    """Whether the near points alone see every direction that all the points see."""
    return bool(near.all()) or directions(A[near], rounding).seen.shape == seen.shape


def _parted(A: Floats, near: Flags, rounding: float, progress: Progress) -> Flags:
    """Only a direction that leaves the overlapping points alone can part others."""
    overlapping = near.copy()
    overlapping[near] = ~separation(A[near], rounding, progress).parted
    if not overlapping.any():
        raise Undecided
    free = directions(A[overlapping], rounding).unseen
    along_free = A @ free
    lengths = np.linalg.norm(along_free, axis=1)
    is_moved = lengths > _CLEAR * rounding * np.linalg.norm(A, axis=1)
    movable = is_moved & ~overlapping
    parted = np.zeros(len(A), np.bool_)
    if movable.any():
        unit_rows = along_free[movable] / lengths[movable, None]
        parted[movable] = separation(unit_rows, _CLEAR * rounding, progress).parted
    return parted


def row_lengths(A: Floats) -> Floats:
    """As `np.linalg.norm` gives them, but without a second array the size of A."""
    return np.asarray(np.sqrt(np.einsum("ij,ij->i", A, A)))


def within(A: Floats, seen: Floats) -> Floats:
    """The rows in the coordinates of `seen`."""
    return A if seen.shape[0] == seen.shape[1] else A @ seen
