"""Which points some direction puts on their right side, while it puts none on the wrong side.

Along such a direction the weights grow for ever. `A` holds signed rows, as in `newton`.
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
    """`rounding` is the relative error of A's entries."""
    count = A.shape[1]
    unit_rows = A / np.sqrt(np.einsum("ij,ij->i", A, A))[:, None]
    if len(A) >= count:
        variances = np.linalg.eigvalsh(unit_rows.T @ unit_rows)
        if variances[0] > max(1e-12, rounding**2) * variances[-1]:
            return Directions(np.eye(count), np.empty((count, 0)))
    _, spreads, axes = np.linalg.svd(np.linalg.qr(unit_rows, mode="r"))
    rank = int(np.count_nonzero(spreads > rounding * spreads[0]))
    if rank == count:
        return Directions(np.eye(count), np.empty((count, 0)))
    if rank < len(spreads) and spreads[rank - 1] < _CLEAR * rounding * spreads[0]:
        raise Undecided
    return Directions(axes[:rank].T, axes[rank:].T)


def separation(A: Floats, rounding: float, progress: Progress) -> Separation:
    """Newton's steps push the parted points far out, so the near ones show which way is free."""
    seen = directions(A, rounding).seen
    start = np.zeros(seen.shape[1])
    found, is_minimum = newton.minimise(within(A, seen), start, progress, stop_when_flat=True)
    weights, nothing = seen @ found, np.zeros(len(A), np.bool_)
    margins = A @ weights
    if newton.separates(A, weights, margins):
        return Separation(~nothing, weights, False)
    near = margins < _FAR
    if not near.any():
        raise Undecided
    if is_minimum and (near.all() or directions(A[near], rounding).seen.shape == seen.shape):
        return Separation(nothing, weights, True)
    if near.all():
        raise Undecided
    # No direction can move points that overlap among themselves, which leaves few directions.
    overlapping = near.copy()
    overlapping[near] = ~separation(A[near], rounding, progress).parted
    if not overlapping.any():
        raise Undecided
    free = directions(A[overlapping], rounding).unseen
    along = A @ free
    lengths = np.linalg.norm(along, axis=1)
    movable = ~overlapping & (lengths > _CLEAR * rounding * np.linalg.norm(A, axis=1))
    if not movable.any():
        return Separation(nothing, weights, False)
    rest = separation(along[movable] / lengths[movable, None], _CLEAR * rounding, progress)
    parted = nothing.copy()
    parted[movable] = rest.parted
    return Separation(parted, weights, False)


def within(A: Floats, seen: Floats) -> Floats:
    """The rows in the coordinates of `seen`."""
    return A if seen.shape[0] == seen.shape[1] else A @ seen
