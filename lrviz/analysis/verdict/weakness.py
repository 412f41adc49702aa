"""Why a best fit is hardly better than guessing, by likelihood-ratio tests."""

import math

from lrviz.analysis.best_fit import BestFit, unpenalised_fit
from lrviz.analysis.verdict import causes
from lrviz.analysis.verdict.advice import Changes
from lrviz.base.typing import Progress
from lrviz.data.basis import Basis
from lrviz.data.design_matrix import DesignMatrix
from lrviz.engine.features import MAX_DEGREE, term_count
from lrviz.training.run import Leg

_SAMPLE = 50_000  # points; a curve that these do not show is too slight to advise
_MOST_TERMS = 100


def is_weak(matrix: DesignMatrix, best: BestFit) -> bool:
    return best.loss > 0.9 * matrix.baseline


def weakness(leg: Leg, best: BestFit, progress: Progress) -> tuple[str | None, list[Changes]]:
    """The cause, with the changes that would allow a better fit. None if it is weak but real."""
    matrix, s = leg.matrix, leg.settings
    free = unpenalised_fit(matrix.train.points, matrix.basis, progress) if s.l2 else best
    chance = _chance(len(matrix.train), matrix.baseline - free.loss, free.rank - 1)
    lighter: list[Changes] = [{"l2": l2} for l2 in (1, 0) if l2 < s.l2]
    if chance < 0.05 and matrix.baseline - free.loss > 3 * (matrix.baseline - best.loss):
        return causes.HELD_BACK, lighter
    if degree := _better_degree(matrix, progress):
        return causes.TOO_STIFF, [{"degree": degree, **more} for more in [Changes(), *lighter]]
    return causes.NO_SIGNAL if chance > 0.05 else None, []


def _better_degree(matrix: DesignMatrix, progress: Progress) -> int | None:
    """The lower of the next two degrees that fits better than chance would make it."""
    _, points = matrix.train.points.sample(_SAMPLE)
    features, now, groups = matrix.basis.features, matrix.basis.degree, matrix.basis.groups
    higher = range(now + 1, min(now + 2, MAX_DEGREE) + 1)
    degrees = [
        d for d in higher if term_count(features, d, groups) <= min(_MOST_TERMS, len(points) / 3)
    ]
    if not degrees or points.y.all() or not points.y.any():
        return None
    plain = unpenalised_fit(points, Basis.plain(features, now, groups), progress)
    for degree in degrees:
        curved = unpenalised_fit(points, Basis.plain(features, degree, groups), progress)
        if _chance(len(points), plain.loss - curved.loss, curved.rank - plain.rank) < 0.01:
            return degree
    return None


def _chance(rows: int, gain: float, more_weights: int) -> float:
    """The p-value: how often so many useless weights would lower the loss by this much."""
    from scipy.special import chdtrc  # slow to import, and seldom needed

    if math.isnan(gain):
        return math.nan
    return float(chdtrc(more_weights, max(2 * rows * gain, 0))) if more_weights > 0 else 1.0
