"""The best possible fit, from scikit-learn, to judge a run against."""

from dataclasses import dataclass, replace

import numpy as np

from lrviz.core import scikit
from lrviz.core.dataset import Dataset
from lrviz.core.design import Part, design_of
from lrviz.core.features import Model, moments
from lrviz.core.kinds import Floats, Progress, unwatched
from lrviz.core.settings import Settings

_FAR = 300  # a score
_ROUNDS, _ITERATIONS = 500, 4  # short rounds, so that a fit can be cancelled between them


@dataclass(frozen=True)
class Best:
    """For separable points there is no best model, and the best loss counts as 0."""

    model: Model | None
    loss: float


def best_fit(dataset: Dataset, settings: Settings, progress: Progress = unwatched) -> Best:
    l2 = settings.l2
    if not l2 and settings.scaling == "none" and settings.degree > 1:
        # Without a penalty scaling cannot change the best fit, and it saves the powers' digits.
        settings = replace(settings, scaling="each")
    design = design_of(dataset, settings)
    weights = _solve(design.train, l2, progress)
    if not l2 and separates(design.train, weights):
        return Best(None, 0.0)
    return Best(Model(design.basis, weights), float(design.train.loss(weights, l2)))


def separates(part: Part, weights: Floats) -> bool:
    z = part.X @ weights
    return bool(np.where(part.y, z > 0, z < 0).all())


def _solve(train: Part, l2: float, progress: Progress) -> Floats:
    centre, spread = moments(train.X[:, :-1])
    columns = train.X[:, :-1] - centre
    # Rescaling would change a penalty, so with one the columns are only centred.
    rotation = np.eye(len(centre))[:, spread > 0] if l2 else _whitening(columns, spread)
    share = train.greens / len(train)
    weights = np.append(np.zeros(len(centre)), np.log(share / (1 - share)))
    if not rotation.size:
        return weights
    columns = columns @ rotation
    solver = scikit.load().linear_model.LogisticRegression(
        C=1 / l2 if l2 else np.inf,
        solver="newton-cholesky",
        tol=1e-11,
        max_iter=_ITERATIONS,
        warm_start=True,
    )
    lowest = float(train.loss(weights, l2))
    for number in range(_ROUNDS):
        progress(number / (number + 3))  # most fits take a few rounds
        # Points far on their right side add nothing, and their lack of curvature would make
        # scikit-learn give up Newton's method.
        near = np.where(train.y, 1, -1) * train.scores(weights) < _FAR
        if near.all() or train.y[near].all() or not train.y[near].any():
            solver.fit(columns, train.y)
        else:
            solver.fit(columns[near], train.y[near])
        slopes = rotation @ solver.coef_[0]
        found = np.append(slopes, solver.intercept_[0] - slopes @ centre)
        # The points left out may have come near meanwhile, so a part of the way may be best.
        for share in 0.5 ** np.arange(1 if near.all() else 30):
            tried = weights + share * (found - weights)
            if (loss := float(train.loss(tried, l2))) < lowest:
                break
        else:
            break
        weights, lowest = tried, loss
        if not l2 and separates(train, weights):
            break
        solver.coef_ = np.linalg.lstsq(rotation, weights[:-1])[0][None]
        solver.intercept_ = np.array([weights[-1] + weights[:-1] @ centre])
    return weights


def _whitening(centred: Floats, spread: Floats) -> Floats:
    """A map to uncorrelated unit columns, leaving out the constant and the repeated ones."""
    inverse = np.divide(1, spread, out=np.zeros_like(spread), where=spread > 0)
    correlation = (centred.T @ centred) / len(centred) * np.outer(inverse, inverse)
    variances, axes = np.linalg.eigh(correlation)
    kept = variances > 1e-14 * max(variances[-1], 1)
    return np.asarray(inverse[:, None] * axes[:, kept] / np.sqrt(variances[kept]))
