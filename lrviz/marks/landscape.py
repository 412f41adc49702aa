"""A run's path over two of its weights, and the ground that it crosses."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lrviz.base.numbers import rounded, significant
from lrviz.base.typing import Floats
from lrviz.data.basis import Basis
from lrviz.data.bounds import Bounds
from lrviz.marks.contours import contours
from lrviz.training.run import Run

Axes = tuple[int, int]  # the places of the weight along the bottom and the weight up the side

# Each is about 8% later than the last, so they reach step 1,000,000.
_THINNED_STEPS = np.unique((1.08 ** np.arange(150) * 12 - 12).round()).astype(np.intp)
_FIRST_STEPS = 80
_LAST_STEPS = 8


class Contour(NamedTuple):
    label: str
    paths: list[Floats]


def weights_path(run: Run, last: int, basis: Basis, axes: Axes) -> Floats:
    """Up to step `last`: every early step, and ever fewer of the later ones, which hardly move."""
    first_steps = np.arange(min(last, _FIRST_STEPS))
    last_steps = np.arange(max(last - _LAST_STEPS, 0), last + 1)
    steps = np.unique(np.concatenate([first_steps, _THINNED_STEPS.clip(0, last), last_steps]))
    weights = np.nan_to_num(run.path(steps, basis))
    return weights[:, axes]


def surroundings(path: Floats, pinned: Sequence[Floats], minimum: Floats | None) -> Bounds:
    """A view of zero, the minimum and the paths, unless a run has flown far away."""
    landmarks = [np.zeros(2), path[0], *(other[0] for other in pinned)]
    if minimum is not None:
        landmarks.append(minimum)
    known = np.nan_to_num(landmarks).clip(-1e100, 1e100)
    furthest = np.abs(known).max()
    own_limit = max(furthest, 1) * (1e3 if minimum is None else 8)
    pinned_limit = 1.5 * furthest  # a wild pinned run must not shrink this one to a dot
    places = [known, (1.1 * path).clip(-own_limit, own_limit)]
    places += [other.clip(-pinned_limit, pinned_limit) for other in pinned]
    low = np.vstack(places).min(axis=0)
    high = np.vstack(places).max(axis=0)
    margin = 0.25 * (high - low).max() or 2
    left, bottom = low - margin
    right, top = high + margin
    return left, right, bottom, top


def relief(losses: Floats) -> Floats:
    """From 0 at the lowest loss to 1 at the highest. The cube root shows the valley's floor too."""
    span = np.ptp(losses) or 1
    return np.asarray(np.cbrt((losses - losses.min()) / span))


def loss_contours(losses: Floats, bounds: Bounds) -> list[Contour]:
    """At round values, which lie closer together near the lowest loss."""
    lowest = losses.min()
    span = np.ptp(losses)
    digits = 2 if span > lowest / 2 else 4
    shares = np.linspace(0, 1, 11)[2:-1] ** 3
    levels = sorted({rounded(lowest + span * share, digits) for share in shares})
    return [
        Contour(significant(level, digits), contours(losses, level, bounds)) for level in levels
    ]
