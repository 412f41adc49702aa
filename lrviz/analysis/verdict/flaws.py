"""What in the user's columns makes descent slow, or its result misleading."""

import math
from typing import NamedTuple

import numpy as np

from lrviz.base.typing import Flags
from lrviz.data.basis import robust_moments
from lrviz.data.dataset import Dataset, Points
from lrviz.data.design_matrix import DesignMatrix
from lrviz.data.names import Category, Names
from lrviz.data.term_names import column_names
from lrviz.engine.features import moments

_SAMPLE = 1_000  # points, which rule most columns out at little cost
_BY_LUCK = 0.001  # the chance below which a column's sorting of the classes is no accident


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
    median, usual_distance = robust_moments(x)
    _, deviation = moments(x)
    column = int(np.argmax(deviation / usual_distance))
    distances = np.abs(x[:, column] - median[column])
    row = int(np.argmax(distances))
    far = 5 * math.sqrt(len(x))  # in usual distances
    if matrix.basis.degree > 1:  # powers make a milder value do the same harm
        far = math.sqrt(far)
    is_far = distances[row] >= far * usual_distance[column]
    dominates_variance = distances[row] ** 2 >= 0.3 * len(x) * deviation[column] ** 2
    if not (is_far and dominates_variance):
        return None
    return Extreme(column, float(x[row, column]), int(matrix.train_rows[row]) + 1)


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
    shares = np.abs(axes[:, 0])  # of each column, in the direction that hardly varies
    columns = varying[shares > 0.2 * shares.max()]
    return Copies(columns.tolist(), are_exact=bool(variances[0] < 1e-12))


def giveaway_column(dataset: Dataset) -> str | None:
    """The name of a table's column that alone decides every point's class, and not by luck."""
    if not _is_table(dataset) or len(dataset.names.features) == 1:  # one column is the question
        return None
    points = dataset.points
    names = dataset.names
    _, sample = points.sample(_SAMPLE)
    for category in names.categories:
        is_telling = _is_beyond_luck(points, groups=len(category.values))
        if is_telling and _values_decide(sample, category) and _values_decide(points, category):
            return category.column
    if not _is_beyond_luck(points, groups=2):
        return None
    for j, name in enumerate(column_names(names)):
        if _a_cut_decides(sample, j) and _a_cut_decides(points, j):
            category_of_feature = names.category_of(j)
            return category_of_feature.column if category_of_feature else name
    return None


def _is_table(dataset: Dataset) -> bool:
    """Clicked and generated points are often parted along an axis, and leak nothing by it.

    Once exported and read again, they are known by having only the canvas's two names.
    """
    has_names_of_its_own = not set(dataset.names.features) <= set(Names().features)
    began_with_points = len(dataset.origin.points) > 0
    return has_names_of_its_own and began_with_points and not dataset.spatial


def _a_cut_decides(points: Points, feature: int) -> bool:
    """Whether all the greens are on one side of some value, and all the reds on the other."""
    greens = points.x[:, feature][points.y]
    reds = points.x[:, feature][~points.y]
    if not len(greens) or not len(reds):  # a sample may miss a rare class
        return True
    return bool(greens.min() > reds.max() or reds.min() > greens.max())


def _values_decide(points: Points, category: Category) -> bool:
    """Whether each value of a text column occurs in one class only."""
    rows_by_value: list[Flags] = [points.x[:, j] != 0 for j in category.places]
    has_first_value = ~np.logical_or.reduce(rows_by_value)
    for rows in (has_first_value, *rows_by_value):
        labels = points.y[rows]
        if labels.any() and not labels.all():
            return False
    return True


def _is_beyond_luck(points: Points, groups: int) -> bool:
    """Whether shuffled labels would hardly ever leave so many groups each with one class.

    There are C(points, greens) shuffles, and for each column at most 2^groups of them do that.
    """
    rows, features = points.x.shape
    greens = int(np.count_nonzero(points.y))
    log_shuffles = math.lgamma(rows + 1) - math.lgamma(greens + 1) - math.lgamma(rows - greens + 1)
    log_lucky_shuffles = math.log(features) + groups * math.log(2)
    return log_lucky_shuffles - log_shuffles < math.log(_BY_LUCK)
