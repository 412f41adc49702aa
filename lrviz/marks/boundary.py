"""Where a model of one or two features cuts the plane into red and green."""

from functools import lru_cache

import numpy as np

from lrviz.base.typing import Floats
from lrviz.data.basis import Basis
from lrviz.data.bounds import Bounds
from lrviz.data.model import Model
from lrviz.engine.logistic import logit, sigmoid
from lrviz.marks.contours import contours

_GRID = 96  # scores a side, for a curved boundary
_EDGES = (0, 1), (1, 2), (2, 3), (3, 0)  # by their corners, anticlockwise
_HANDLES = 0.17, 0.83  # shares of the way along the line


def boundary(model: Model, threshold: float, bounds: Bounds) -> list[Floats]:
    """The paths within `bounds` along which the probability of green equals the threshold."""
    if model.basis.degree > 1:
        return contours(grid_scores(model, bounds), logit(threshold), bounds)
    line = straight_boundary(model, threshold, bounds)
    return [] if line is None else [line]


def straight_boundary(model: Model, threshold: float, bounds: Bounds) -> Floats | None:
    """Its two ends, with green on the left from the first to the second.

    None if it is out of view, curved, or among more than two features.
    """
    if model.basis.degree > 1 or model.basis.features > 2:
        return None
    corners = corners_of(bounds)
    # Halved, so that the difference of two huge scores cannot overflow.
    margins = (corner_scores(model, bounds) - logit(threshold)) / 2
    is_green = (margins >= 0).tolist()
    if all(is_green) or not any(is_green):
        return None
    ends = np.empty((2, 2))
    for first, second in _EDGES:
        if is_green[first] != is_green[second]:
            share = margins[first] / (margins[first] - margins[second])
            end = 0 if is_green[first] else 1
            ends[end] = corners[first] + share * (corners[second] - corners[first])
    return ends


def handles(model: Model, threshold: float, bounds: Bounds) -> list[Floats]:
    """The two places by which a straight boundary is turned, in the order of its ends."""
    line = straight_boundary(model, threshold, bounds)
    if line is None:
        return []
    start, end = line
    return [start + share * (end - start) for share in _HANDLES]


def prediction_curve(model: Model, bounds: Bounds, *, has_sigmoid: bool) -> Floats:
    """For one feature: the probability of green along it, or without the sigmoid the score."""
    left, right, _, _ = bounds
    x = np.linspace(left, right, 200)
    z = model.score(x[:, None])
    return np.column_stack([x, sigmoid(z) if has_sigmoid else z])


@lru_cache(maxsize=2)
def corners_of(bounds: Bounds) -> Floats:
    """Anticlockwise from the bottom left."""
    left, right, bottom, top = bounds
    return np.array([(left, bottom), (right, bottom), (right, top), (left, top)])


@lru_cache(maxsize=16)
def corner_scores(model: Model, bounds: Bounds) -> Floats:
    return model.score(corners_of(bounds)[:, : model.basis.features])


@lru_cache(maxsize=8)
def grid_scores(model: Model, bounds: Bounds) -> Floats:
    """The scores on a square grid that covers `bounds`, the bottom row first."""
    with np.errstate(over="ignore", invalid="ignore"):
        z = np.nan_to_num(_grid_terms(model.basis, bounds) @ model.weights)
    return z.reshape(_GRID, _GRID).clip(-1e300, 1e300)


@lru_cache(maxsize=6)
def _grid_terms(basis: Basis, bounds: Bounds) -> Floats:
    left, right, bottom, top = bounds
    grid = np.meshgrid(np.linspace(left, right, _GRID), np.linspace(bottom, top, _GRID))
    places = np.reshape(grid, (2, -1)).T
    return basis.terms(places[:, : basis.features])
