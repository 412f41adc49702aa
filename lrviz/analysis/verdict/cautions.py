"""Reasons to doubt a run's result, however well the descent itself went."""

import math
from typing import Literal, NamedTuple

import numpy as np

from lrviz.analysis.best_fit import BestFit, unpenalised_fit
from lrviz.analysis.coefficients import coefficients
from lrviz.base.i18n import tr_later
from lrviz.base.spec import Value
from lrviz.base.typing import Progress
from lrviz.data.basis import Basis
from lrviz.data.design_matrix import DesignMatrix
from lrviz.engine.features import MAX_DEGREE, term_count
from lrviz.training.run import Leg, Run

_WEAK = 0.9  # of J0; a best loss above this is worth explaining
_SAMPLE = 50_000  # points; a curve that these do not show is too slight to advise
_MOST_TERMS = 100  # of a higher degree that is tested

# Programs read these identifiers, so they never change.
Caution = Literal["giveaway", "overfits", "held-back", "underfits", "no-signal"]


class Wording(NamedTuple):
    title: str  # follows the verdict's own, as in "Converged, underfits"
    sentence: str


CAUTIONS: dict[Caution, Wording] = {
    "giveaway": Wording(
        tr_later("giveaway"),
        tr_later("The column {giveaway} alone decides the class, so it may give the answer away."),
    ),
    "overfits": Wording(
        tr_later("overfits"),
        tr_later("It overfits: the test loss has risen from {lowest} to {held}."),
    ),
    "held-back": Wording(
        tr_later("λ too large"),
        tr_later(
            "Regularisation holds the weights so near 0 that every probability is close to a guess."
        ),
    ),
    "underfits": Wording(
        tr_later("underfits"),
        tr_later("This degree is too low: a boundary that bends more fits these points better."),
    ),
    "no-signal": Wording(
        tr_later("no signal"),
        tr_later(
            "Even the best boundary is no better than chance would make it: "
            "these columns say little about the class."
        ),
    ),
}


class Overfitting(NamedTuple):
    """The held-out loss at its lowest, and at the run's end."""

    lowest: float
    last: float


class Weakness(NamedTuple):
    """Why the best fit's loss is near that of guessing."""

    caution: Caution
    remedy: dict[str, Value] | None  # a change that would allow a better fit


def overfitting(run: Run) -> Overfitting | None:
    """Whether the held-out loss has risen well above its lowest, while the training loss fell."""
    leg = run.leg_of(run.last)
    held_out_losses = run.held_out_losses[leg.schedule_start + 1 :]
    training_losses = run.losses[leg.schedule_start + 1 :]
    if np.isnan(held_out_losses).all():
        return None
    turning_point = int(np.nanargmin(held_out_losses))
    lowest = float(held_out_losses[turning_point])
    last = float(held_out_losses[-1])
    has_risen = last - lowest > max(0.25 * lowest, 0.15 * leg.matrix.baseline)
    # A run whose training loss rose as well is only unsteady.
    has_learnt_more = training_losses[-1] < training_losses[turning_point]
    return Overfitting(lowest, last) if has_risen and has_learnt_more else None


def weakness(leg: Leg, best: BestFit, progress: Progress) -> Weakness | None:
    """Found by likelihood-ratio tests. None if the best fit is strong, or weak but real."""
    matrix = leg.matrix
    l2 = leg.settings.l2
    if best.loss <= _WEAK * matrix.baseline:
        return None
    unpenalised = unpenalised_fit(matrix.train.points, matrix.basis, progress) if l2 else best
    gain = matrix.baseline - best.loss
    unpenalised_gain = matrix.baseline - unpenalised.loss
    p = _p_value(len(matrix.train), unpenalised_gain, unpenalised.rank - 1)
    if p < 0.05 and unpenalised_gain > 3 * gain:
        return Weakness("held-back", {"l2": 1 if l2 > 1 else 0})
    if degree := _better_degree(matrix, progress):
        return Weakness("underfits", {"degree": degree})
    if p > 0.05 and not _has_a_clear_weight(matrix, unpenalised):
        return Weakness("no-signal", None)
    return None


def _better_degree(matrix: DesignMatrix, progress: Progress) -> int | None:
    """The lower of the next two degrees that fits better than chance would make it."""
    _, points = matrix.train.points.sample(_SAMPLE)
    if points.y.all() or not points.y.any():
        return None
    basis = matrix.basis
    most_terms = min(_MOST_TERMS, len(points) / 3)
    higher_degrees = [
        degree
        for degree in (basis.degree + 1, basis.degree + 2)
        if degree <= MAX_DEGREE and term_count(basis.features, degree, basis.groups) <= most_terms
    ]
    if not higher_degrees:
        return None

    def fit_at(degree: int) -> BestFit:
        return unpenalised_fit(points, Basis.plain(basis.features, degree, basis.groups), progress)

    present = fit_at(basis.degree)
    for degree in higher_degrees:
        higher = fit_at(degree)
        if _p_value(len(points), present.loss - higher.loss, higher.rank - present.rank) < 0.01:
            return degree
    return None


def _has_a_clear_weight(matrix: DesignMatrix, unpenalised: BestFit) -> bool:
    """Many useless columns can drown a useful one in a test of them all, so each is tested too."""
    weights = coefficients(matrix, 0, unpenalised)[:-1]
    level = 0.05 / len(weights)  # Bonferroni's correction
    return any(weight.p is not None and weight.p < level for weight in weights)


def _p_value(rows: int, gain: float, more_weights: int) -> float:
    """How often so many useless weights would lower the loss by `gain`. NaN if that is unknown."""
    from scipy.special import chdtrc  # slow to import, and seldom needed

    if math.isnan(gain):
        return math.nan
    if more_weights <= 0:
        return 1.0
    chi_squared = max(2 * rows * gain, 0)
    return float(chdtrc(more_weights, chi_squared))
