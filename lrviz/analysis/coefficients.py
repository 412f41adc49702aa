"""The textbook's table of the best fit: standard errors, odds ratios, intervals and Wald's p."""

import math
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from lrviz.analysis.best_fit import BestFit
from lrviz.base.i18n import tr_later
from lrviz.base.typing import Floats
from lrviz.data.basis import conversion
from lrviz.data.design_matrix import DesignMatrix

ERRORS_IN_95 = NormalDist().inv_cdf(0.975)  # the 1.96 of a 95% interval
LARGEST_LOG = 700  # e to a larger power does not fit in floating point

_UNKNOWN = tr_later("The best fit is unknown.")
_SEPARABLE = tr_later("The points are separable, so no weight has a finite best.")
_LINEARLY_SEPARABLE = tr_later("The points are linearly separable, so no weight has a finite best.")
_UNBOUNDED = tr_later("This weight has no finite best: the further it goes, the better it fits.")
_PENALISED = tr_later("Regularisation shrinks the weights, so errors and odds ratios need λ = 0.")
_COPIED = tr_later("This term is a copy or a mix of others, so its own effect cannot be told.")
_NO_ERROR = tr_later("The standard error is too large or too small to compute.")
_NO_ODDS = tr_later("The odds ratio or its confidence interval is too large or too small to write.")


@dataclass(frozen=True)
class Coefficient:
    """One weight of the best fit, with its statistics."""

    best: float | None = None
    error: float | None = None
    odds_ratio: float | None = None
    low: float | None = None  # the odds ratio's 95% interval
    high: float | None = None
    p: float | None = None
    withheld: str = ""  # why any of these is None, as a sentence for `tr`


def coefficients(matrix: DesignMatrix, l2: float, best: BestFit) -> list[Coefficient]:
    """One for each term of the display basis, with the bias last."""
    display_basis = matrix.basis.display_basis
    if best.nearest is None or best.kind == "separable":
        separable = _SEPARABLE if display_basis.degree > 1 else _LINEARLY_SEPARABLE
        reason = separable if best.kind == "separable" else _UNKNOWN
        return [Coefficient(withheld=reason)] * len(display_basis.powers)
    weights = best.nearest.weights_in(display_basis).tolist()
    errors = np.full(len(weights), np.nan) if l2 else _standard_errors(matrix, best)

    def row(place: int, weight: float) -> Coefficient:
        if place in best.unbounded:
            return Coefficient(withheld=_UNBOUNDED)
        if not math.isfinite(weight):
            return Coefficient(withheld=_UNKNOWN)
        if l2:
            return Coefficient(weight, withheld=_PENALISED)
        if place in best.copied:
            return Coefficient(weight if best.model else None, withheld=_COPIED)
        return _wald(weight, float(errors[place]))

    return [row(place, weight) for place, weight in enumerate(weights)]


def _standard_errors(matrix: DesignMatrix, best: BestFit) -> Floats:
    """The root of the diagonal of (Xᵀ·diag(p(1−p))·X)⁻¹, carried over to the displayed terms.

    It is taken on the fit's own centred terms, and by QR, as forming the product would lose the
    digits of off-centre or nearly copied columns.
    """
    model = best.nearest
    rows = best.overlapping
    settled = best.settled
    assert model is not None and rows is not None and settled is not None
    points = matrix.train.points
    X = model.basis.terms(points.x if rows.all() else points.x[rows])
    to_display = settled.T @ conversion(model.basis, matrix.basis.display_basis)
    with np.errstate(all="ignore"):
        X *= 0.5 / np.cosh(X @ model.weights / 2)[:, None]  # the root of p(1−p)
        # RᵀR is the product, first for all the terms and then for the settled directions alone.
        R = np.linalg.qr(X, mode="r")
        R = np.linalg.qr(R @ settled, mode="r")
        try:
            root_of_covariance = np.linalg.solve(np.transpose(R), to_display)
        except np.linalg.LinAlgError:
            return np.full(to_display.shape[1], np.nan)
        # Each column's length. Squaring its entries could overflow.
        return np.asarray(np.hypot.reduce(root_of_covariance, axis=0, initial=0))


def _wald(weight: float, error: float) -> Coefficient:
    if not 0 < error < math.inf:
        return Coefficient(weight, withheld=_NO_ERROR)
    low = _odds(weight - ERRORS_IN_95 * error)
    high = _odds(weight + ERRORS_IN_95 * error)
    p = math.erfc(abs(weight) / error / math.sqrt(2))  # 2·Φ(−|w| / SE)
    withheld = _NO_ODDS if low is None or high is None else ""
    return Coefficient(weight, error, _odds(weight), low, high, p, withheld)


def _odds(log_odds: float) -> float | None:
    return math.exp(log_odds) if abs(log_odds) < LARGEST_LOG else None
