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
_UNUSUAL = 0.002  # of the likelihood, for each reading that is more usual


class Standing(NamedTuple):
    """Of some weights, on the training points."""

    loss: float
    accuracy: float | None


class Likeliest(NamedTuple):
    reading: Reading
    makes_sense: bool  # the steps go downhill on the whole, or end better than guessing


def standing(matrix: DesignMatrix, weights: Floats, l2: float) -> Standing:
    train = matrix.train
    accuracy = Confusion.of(train.scores(weights), train.y, 0.5).accuracy
    return Standing(float(train.loss(weights, l2)), accuracy)


def likeliest(readings: list[Reading], steps: Steps, matrix: DesignMatrix) -> Likeliest:
    """The one in which the steps most nearly go downhill, and end lowest."""
    sample = matrix.train.sample(_POINTS)
    rows = steps.weights[spread(steps.last_to_check + 1, _STRETCHES)]
    guessing = max(matrix.baseline, 0.1)
    agreements = []
    losses = []
    for reading in readings:
        X = reading.scaling.basis.terms(sample.points.x)
        agreements.append(_agreement(reading, rows, X, sample.y != reading.red_is_1))
        losses.append(sample.loss(reading.weights_in(matrix.basis, rows[-1])) / guessing)
    likelihoods = np.array(agreements) - np.log(np.array(losses) + 0.1)
    likelihoods -= _UNUSUAL * np.arange(len(readings))
    best = int(np.nan_to_num(likelihoods, nan=-np.inf).argmax())
    return Likeliest(readings[best], bool(agreements[best] > 0.8 or losses[best] < 1))


def _agreement(reading: Reading, rows: Floats, X: Floats, y: Flags) -> float:
    """The mean cosine of the angle between each stretch of the run and the way downhill."""
    taken = np.diff(reading.taken(rows), axis=0)
    middles = reading.taken(rows[1:] + rows[:-1]) / 2
    downhill = (y - sigmoid(middles @ X.T)) @ X
    along = (taken * downhill).sum(axis=1) / np.linalg.norm(downhill, axis=1)
    return float(np.nan_to_num(np.nansum(along) / np.linalg.norm(taken, axis=1).sum()))
