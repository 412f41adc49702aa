"""Why a best fit is hardly better than guessing, by likelihood-ratio tests."""

import math
from collections.abc import Iterator

from lrviz.core import causes
from lrviz.core.advice import Changes
from lrviz.core.best_fit import BestFit, unpenalised_fit
from lrviz.core.design import Design
from lrviz.core.features import Basis, term_count
from lrviz.core.kinds import Progress
from lrviz.core.run import Leg
from lrviz.core.settings import MAX_DEGREE

_SAMPLE = 50_000  # points; a curve that these do not show is too slight to advise
_MOST_TERMS = 100


def is_weak(design: Design, best: BestFit) -> bool:
    return best.loss > 0.9 * design.baseline


def weakness(leg: Leg, best: BestFit, progress: Progress) -> tuple[str | None, list[Changes]]:
    """The cause, with the changes that would allow a better fit. None if it is weak but real."""
    design, s = leg.design, leg.settings
    free = unpenalised_fit(design.train.points, design.basis, progress) if s.l2 else best
    chance = _chance(len(design.train), design.baseline - free.loss, free.rank - 1)
    lighter: list[Changes] = [{"l2": l2} for l2 in (1, 0) if l2 < s.l2]
    if chance < 0.05 and design.baseline - free.loss > 3 * (design.baseline - best.loss):
        return causes.HELD_BACK, lighter
    for degree in _better_degrees(design, progress):
        return causes.TOO_STIFF, [{"degree": degree, **more} for more in [Changes(), *lighter]]
    return causes.NO_SIGNAL if chance > 0.05 else None, []


def _better_degrees(design: Design, progress: Progress) -> Iterator[int]:
    _, points = design.train.points.sample(_SAMPLE)
    features, now = design.basis.features, design.basis.degree
    higher = range(now + 1, min(now + 2, MAX_DEGREE) + 1)
    degrees = [d for d in higher if term_count(features, d) <= min(_MOST_TERMS, len(points) / 3)]
    if not degrees or points.y.all() or not points.y.any():
        return
    plain = unpenalised_fit(points, Basis.plain(features, now), progress)
    for degree in degrees:
        curved = unpenalised_fit(points, Basis.plain(features, degree), progress)
        if _chance(len(points), plain.loss - curved.loss, curved.rank - plain.rank) < 0.01:
            yield degree


def _chance(rows: int, gain: float, more_weights: int) -> float:
    """The p-value: how often so many useless weights would lower the loss by this much."""
    from scipy.special import chdtrc  # slow to import, and seldom needed

    if math.isnan(gain):
        return math.nan
    return float(chdtrc(more_weights, max(2 * rows * gain, 0))) if more_weights > 0 else 1.0
