"""What points must be like to enter a dataset. Anything else is refused, with the cause."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.base.numbers import exact
from lrviz.base.typing import Flags, Floats, Indices


def checked_features(x: ArrayLike, limit: float) -> Floats:
    """An (n, features) array of numbers from −`limit` to `limit`."""
    numbers = _real_numbers(x)
    if numbers is None or numbers.ndim != 2:
        raise Refusal(tr("The features must be a table of numbers, with a row for each point."))
    if not numbers.shape[1]:
        raise Refusal(tr("The points need at least one feature."))
    features = np.asarray(numbers, np.float64)
    # A NaN makes both extremes NaN, so two quick passes find every kind of bad value.
    if not -limit <= features.min(initial=0) <= features.max(initial=0) <= limit:
        raise Refusal(_first_bad_value(features, limit))
    return features


def checked_labels(y: ArrayLike, count: int) -> Flags:
    """So many labels, each 0 or 1, as flags that are True for green."""
    labels = _real_numbers(y)
    if labels is None:
        raise Refusal(tr("The labels must be a list of 0s and 1s."))
    if labels.shape != (count,):
        message = tr(
            "There must be one label for each of the {count:,} points, "
            "but the labels have the shape {shape}.",
            count=count,
            shape=labels.shape,
        )
        raise Refusal(message)
    if labels.dtype == np.bool_:
        return labels
    is_green: Flags = labels == 1
    is_valid = is_green | (labels == 0)
    if not is_valid.all():
        row = int(np.argmin(is_valid))
        message = tr(
            "The labels must be 0 or 1, but that of point {row:,} is {label}.",
            row=row + 1,
            label=exact(float(labels[row])),
        )
        raise Refusal(message)
    return is_green


def checked_ids(ids: ArrayLike, count: int) -> Indices:
    """So many ids, which ascend so that a point can be found by bisection."""
    numbers = np.asarray(ids, np.intp)
    if numbers.shape != (count,) or (numbers[:1] < 0).any() or (numbers[1:] <= numbers[:-1]).any():
        raise Refusal(tr("Each point needs an id of its own, in ascending order from 0 up."))
    return numbers


def _real_numbers(values: ArrayLike) -> NDArray[Any] | None:
    """None for rows of unequal length, and for text, dates or complex numbers."""
    try:
        array = np.asarray(values)
        if array.dtype == object:  # as a data frame with columns of several types gives
            return array.astype(np.float64)
    except (ValueError, TypeError, OverflowError):
        return None
    is_real = np.isdtype(array.dtype, ("bool", "integral", "real floating"))
    return array if is_real else None


def _first_bad_value(features: Floats, limit: float) -> str:
    is_valid = np.abs(features) <= limit
    row, column = divmod(int(np.argmin(is_valid)), features.shape[1])
    value = float(features[row, column])
    place = {"row": row + 1, "column": column + 1}
    if math.isnan(value):
        return tr("Feature {column:,} of point {row:,} is missing (NaN).", **place)
    if math.isinf(value):
        return tr("Feature {column:,} of point {row:,} is infinite.", **place)
    return tr(
        "Feature {column:,} of point {row:,} is {value}, which is past the limit of ±{limit}.",
        value=exact(value),
        limit=exact(limit),
        **place,
    )
