"""What in the user's columns makes descent slow, or the weights hard to read."""

from typing import NamedTuple

import numpy as np

from lrviz.data.basis import robust_moments
from lrviz.data.dataset import Points
from lrviz.data.design_matrix import DesignMatrix
from lrviz.engine.features import moments


class Extreme(NamedTuple):
    column: int
    value: float
    row: int  # among all the points, from 1


class Copies(NamedTuple):
    columns: list[int]
    are_exact: bool


def extreme_value(matrix: DesignMatrix) -> Extreme | None:
    """A value so far out that scaling squeezes its column's other values together."""
    x = matrix.train.points.x
    (median, usual), (_, deviation) = robust_moments(x), moments(x)
    j = int(np.argmax(deviation / usual))
    offsets = np.abs(x[:, j] - median[j])
    at = int(np.argmax(offsets))
    # Powers make a milder value do the same harm.
    far = (offsets[at] / usual[j]) / (5 * len(x) ** 0.5) ** (1 / min(matrix.basis.degree, 2))
    if far < 1 or offsets[at] ** 2 < 0.3 * len(x) * deviation[j] ** 2:
        return None
    return Extreme(j, float(x[at, j]), int(matrix.train_rows[at]) + 1)


def copied_columns(points: Points) -> Copies | None:
    """Columns of which one follows from the others, or nearly."""
    mean, deviation = moments(points.x)
    varying = np.flatnonzero(deviation)
    if not 1 < len(varying) < len(points) - 1:  # with so few points, some column always does
        return None
    scaled = (points.x[:, varying] - mean[varying]) / deviation[varying]
    variances, axes = np.linalg.eigh(scaled.T @ scaled / len(points))
    if variances[0] > 0.01:
        return None
    shares = np.abs(axes[:, 0])
    return Copies(varying[shares > 0.2 * shares.max()].tolist(), bool(variances[0] < 1e-12))
