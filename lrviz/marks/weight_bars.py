"""The bars of the Weights view: each term's weight in the run, beside the best fit's."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lrviz.analysis.coefficients import ERRORS_IN_95, Coefficient
from lrviz.base.typing import Floats
from lrviz.data.model import Model

_HEADROOM = 1.3  # the column reaches this many times as far as the largest best weight


class Bar(NamedTuple):
    """One row of the arrays below. What is not known is NaN."""

    zero: float
    run: float
    best: float
    low: float  # the ends of the best weight's 95% interval
    high: float


def scaled_bars(model: Model, coefficients: Sequence[Coefficient]) -> Floats:
    """(terms, 5), as `Bar`: each weight times its term's spread, so that terms can be compared.

    `coefficients` is empty until the best fit is known. The bias has no spread, and so no bar.
    """
    basis = model.basis
    spread = basis.scale if basis.degree == 1 else basis.term_scale
    run = model.display_weights[:-1] * spread
    of_terms = coefficients[:-1] or [Coefficient()] * len(run)
    best = np.array([each.best for each in of_terms], float) * spread
    margin = ERRORS_IN_95 * np.array([each.error for each in of_terms], float) * spread
    return np.stack([np.zeros(len(run)), run, best, best - margin, best + margin], axis=1)


def weight_bars(model: Model, coefficients: Sequence[Coefficient]) -> Floats:
    """The same, from −1 at the column's left edge to 1 at its right, and cut off there."""
    bars = scaled_bars(model, coefficients)
    _, run, best, _, _ = bars.T
    largest_best = np.fmax.reduce(np.abs(best))
    reach = _HEADROOM * largest_best if largest_best > 0 else max(np.abs(run).max(), 1)
    return np.asarray(bars / reach).clip(-1, 1)
