"""Setting the weights by hand."""

import numpy as np

from lrviz.base.typing import Floats
from lrviz.data.basis import Basis
from lrviz.data.bounds import Bounds
from lrviz.data.design_matrix import DesignMatrix
from lrviz.data.model import Model
from lrviz.engine.logistic import logit


def shifted(model: Model, through: Floats, threshold: float) -> Model:
    """The boundary moved, without turning, so that it passes through a point."""
    weights = model.weights.copy()
    weights[-1] += logit(threshold) - model.score(through[None])[0]
    return Model(model.basis, weights)


def turned(model: Model, start: Floats, end: Floats, threshold: float) -> Model:
    """The boundary through two points, green on the left, with weights as long as before."""
    along = (end - start) / model.basis.scale
    if not along.any():
        return model
    to_the_left = np.array([-along[1], along[0]]) / np.hypot(*along)
    length = np.hypot(*model.weights[:2])
    without_bias = Model(model.basis, np.append(to_the_left * length, 0))
    return shifted(without_bias, start, threshold)


def random_model(matrix: DesignMatrix, view: Bounds, rng: np.random.Generator) -> Model:
    """Any direction, through the thick of the points or else the middle of the view."""
    x = matrix.points.sample(1000)[1].x
    if len(x) < 2:
        ranges = np.reshape(view, (2, 2))
        x = np.resize(ranges, (x.shape[1], 2)).T  # two opposite corners, in every feature
    basis, _ = Basis.fit(x, "each", matrix.basis.degree, matrix.basis.groups)
    weights = rng.normal(size=len(basis.term_scale))
    return Model(basis, np.append(3 * weights / np.linalg.norm(weights), rng.uniform(-1, 1)))
