"""The best possible fit, to judge a run against. It is right, or it is declared unknown."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from lrviz.analysis import newton
from lrviz.analysis.separation import Undecided, directions, separation, within
from lrviz.base.typing import Flags, Floats, Progress, unwatched
from lrviz.data.basis import Basis, convert, robust_moments
from lrviz.data.dataset import Points
from lrviz.data.design_matrix import DesignMatrix, Split
from lrviz.data.model import Model

_ROUNDING = 1e-13  # of a number in a table, which a spreadsheet writes to 15 digits
_LONGEST_ROW = 1e3  # while separation is tested; a row's length does not change the answer


@dataclass(frozen=True, eq=False)
class BestFit:
    kind: Literal["found", "separable", "partly-separable", "unknown"]
    loss: float = math.nan  # the lowest, or the floor that growing weights come ever closer to
    nearest: Model | None = None  # the best weights, or else ones that come close to the floor
    rank: int = 0  # how many of the weights the points can tell apart
    unbounded: tuple[int, ...] = ()  # the displayed weights that have no finite best
    copied: tuple[int, ...] = ()  # the displayed weights that others can stand in for
    # Without a penalty: the training points that growing weights do not part, and the directions
    # in which those points settle the weights of `nearest`.
    overlapping: Flags | None = None
    settled: Floats | None = None

    @property
    def model(self) -> Model | None:
        """The best weights, where they exist."""
        return self.nearest if self.kind == "found" else None


def best_fit(matrix: DesignMatrix, l2: float, progress: Progress = unwatched) -> BestFit:
    if l2:
        return _penalised(matrix.train, matrix.basis, l2, progress)
    return unpenalised_fit(matrix.train.points, matrix.basis, progress)


def _penalised(train: Split, basis: Basis, l2: float, progress: Progress) -> BestFit:
    """The penalty is on the run's own terms, so they may be centred but not scaled."""
    centre = np.append(train.X[:, :-1].mean(axis=0), 0)
    A = _signed(train.X - centre, train.points)
    penalty = np.append(np.full(len(centre) - 1, l2), 0)
    weights, is_minimum = newton.minimise(A, np.zeros(len(centre)), progress, penalty)
    if not is_minimum:
        return BestFit("unknown")
    weights[-1] -= weights @ centre
    return BestFit("found", float(train.loss(weights, l2)), Model(basis, weights), len(weights))


def unpenalised_fit(points: Points, basis: Basis, progress: Progress = unwatched) -> BestFit:
    """At the degree of `basis`. Its scaling only chooses among the weights of copied columns."""
    # Scaling cannot change this fit, so take the one that no extreme value robs of its digits.
    own = Basis.of(*robust_moments(points.x), basis.degree, basis.groups)
    A = _signed(own.terms(points.x), points)
    try:
        with np.errstate(over="raise"):
            return _fit(A, own, basis, progress)
    except (Undecided, FloatingPointError, np.linalg.LinAlgError):
        return BestFit("unknown")


def _fit(A: Floats, own: Basis, basis: Basis, progress: Progress) -> BestFit:
    rounding = _ROUNDING * (1 + np.abs(own.centre / own.scale).max())
    lengths = np.sqrt(np.einsum("ij,ij->i", A, A))
    if not np.isfinite(lengths).all():
        raise Undecided
    shortened = _shortened(A, lengths, _LONGEST_ROW)
    parted, weights, is_minimum = separation(shortened, rounding, progress)
    seen, copies = directions(A, rounding)
    if parted.all():
        return BestFit("separable", 0.0, Model(own, weights), seen.shape[1])
    if copies.size and own.degree > 1:
        _check_not_near_copies(A, own, rounding)
    rest = A[~parted] if parted.any() else A
    fixed, free = directions(rest, rounding) if parted.any() else (seen, copies)
    if not is_minimum or shortened is not A:
        found = _minimum(within(rest, fixed), lengths[~parted], weights @ fixed, progress)
        weights = fixed @ found + free @ (weights @ free)
    loss = newton.margin_loss(rest @ weights) / len(A)
    shown, is_partly = basis.display_basis, parted.any()
    growing = free - copies @ (copies.T @ free)
    return BestFit(
        "partly-separable" if is_partly else "found",
        loss,
        Model(own, weights if is_partly else _shortest(weights, copies, own, basis)),
        seen.shape[1],
        unbounded=_moved_by(growing, own, shown) if is_partly else (),
        copied=_moved_by(copies, own, shown) if copies.size else (),
        overlapping=~parted,
        settled=fixed,
    )


def _signed(X: Floats, points: Points) -> Floats:
    X *= np.where(points.y, 1.0, -1.0)[:, None]
    return X


def _shortened(A: Floats, lengths: Floats, longest: float) -> Floats:
    return A if lengths.max() <= longest else A * np.minimum(longest / lengths, 1)[:, None]


def _minimum(A: Floats, lengths: Floats, weights: Floats, progress: Progress) -> Floats:
    """Far points get their full length by stages, as they would throw Newton's first steps off."""
    longest = _LONGEST_ROW
    while True:
        longest *= 1e3
        weights, is_minimum = newton.minimise(_shortened(A, lengths, longest), weights, progress)
        if not is_minimum:
            raise Undecided
        if lengths.max() <= longest:
            return weights


def _check_not_near_copies(A: Floats, own: Basis, rounding: float) -> None:
    """Powers of the small difference between two columns vanish, and would pass for copies."""
    columns = A[:, [*range(own.features), -1]]
    spreads = np.linalg.svd(columns / np.linalg.norm(columns, axis=1)[:, None], compute_uv=False)
    smallest = spreads[spreads > rounding * spreads[0]][-1] / spreads[0]
    if smallest**own.degree < 10 * rounding and smallest < 1e-3:
        raise Undecided


def _shortest(weights: Floats, copies: Floats, own: Basis, basis: Basis) -> Floats:
    """Of the weights that give the same scores, those that are shortest in scaled units."""
    if not copies.size:
        return weights
    scaled = own if basis.is_plain else basis
    slopes, changes = convert(weights, own, scaled)[:-1], convert(copies.T, own, scaled)[:, :-1]
    return np.asarray(weights - copies @ np.linalg.lstsq(changes.T, slopes)[0])


def _moved_by(growing: Floats, own: Basis, shown: Basis) -> tuple[int, ...]:
    """The weights in `shown` that change along these directions by more than rounding."""
    change = np.abs(convert(growing.T, own, shown)).max(axis=0)
    scale = np.abs(convert(np.eye(len(growing)), own, shown)).max(axis=0)
    return tuple(np.flatnonzero(change > 1e-7 * scale).tolist())
