"""Where a student's run ends, and how to read steps that no fit explains."""

from typing import NamedTuple

import numpy as np

from lrviz.analysis.check.readings import Reading
from lrviz.analysis.check.steps import Steps, spread
from lrviz.base.typing import Flags, Floats
from lrviz.data.design_matrix import DesignMatrix
from lrviz.engine.logistic import sigmoid
from lrviz.engine.metrics import Confusion

_STRETCHES = 16
_POINTS = 5_000
_DOWNHILL = 0.5  # a cosine
_NEAR = 0.1  # of the way from the best loss to that of guessing


class Standing(NamedTuple):
    """Of some weights, on the training points."""

    loss: float
    accuracy: float | None


class Likeliest(NamedTuple):
    reading: Reading
    makes_sense: bool  # the steps go downhill on the whole, or end near the best fit


def standing(matrix: DesignMatrix, weights: Floats, l2: float) -> Standing:
    train = matrix.train
    accuracy = Confusion.of(train.scores(weights), train.y, 0.5).accuracy
    return Standing(float(train.loss(weights, l2)), accuracy)


def likeliest(
    readings: list[Reading], steps: Steps, matrix: DesignMatrix, best_loss: float
) -> Likeliest:
    """The one in which the steps most nearly go downhill and end lowest, and that is most usual."""
    sample = matrix.train.sample(_POINTS)
    rows = steps.weights[spread(steps.last_to_check + 1, _STRETCHES)]
    agreements = np.empty(len(readings))
    losses = np.empty(len(readings))
    for i, reading in enumerate(readings):
        X = reading.scaling.basis.terms(sample.points.x)
        agreements[i] = _agreement(reading, rows, X, sample.y != reading.red_is_1)
        losses[i] = sample.loss(reading.weights_in(matrix.basis, rows[-1]))
    guessing = max(matrix.baseline, 0.1)
    # The factors are those that read a class of made-up programs best.
    costs = np.log(1.001 - agreements) + 4 * np.log(losses / guessing + 0.1)
    costs += [_rarity(reading) for reading in readings]
    chosen = int(np.nan_to_num(costs, nan=np.inf).argmin())
    is_near_the_best = losses[chosen] - best_loss < _NEAR * (guessing - best_loss)
    return Likeliest(readings[chosen], bool(agreements[chosen] > _DOWNHILL or is_near_the_best))


def _rarity(reading: Reading) -> float:
    rarity = 0.0 if reading.scaling.name in ("none", "each") else 0.1
    if reading.is_unscaled_again:
        rarity += 0.3
    if reading.scaling.name == "shared":
        rarity += 0.3
    return rarity + 0.7 if reading.red_is_1 else rarity


def _agreement(reading: Reading, rows: Floats, X: Floats, y: Flags) -> float:
    """The mean cosine of the angle between each stretch of the run and the way downhill."""
    taken = np.diff(reading.taken(rows), axis=0)
    middles = reading.taken(rows[1:] + rows[:-1]) / 2
    downhill = (y - sigmoid(middles @ X.T)) @ X
    along = (taken * downhill).sum(axis=1) / np.linalg.norm(downhill, axis=1)
    return float(np.nan_to_num(np.nansum(along) / np.linalg.norm(taken, axis=1).sum()))
