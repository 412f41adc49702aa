"""The best possible fit, to judge a run against. It is right, or it is declared unknown."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from lrviz.analysis import newton
from lrviz.analysis.separation import Undecided, directions, row_lengths, separation, within
from lrviz.base.typing import Flags, Floats, Progress, unwatched
from lrviz.data.basis import Basis, convert, robust_moments
from lrviz.data.dataset import Points
from lrviz.data.design_matrix import DesignMatrix, Split
from lrviz.data.model import Model

_ROUNDING = 1e-13  # of a number in a table, which a spreadsheet writes to 15 digits
_LONGEST_ROW = 1e3  # while separation is tested; a row's length does not change the answer


@dataclass(frozen=True, eq=False)
class BestFit:
    """The lowest loss that any weights reach or approach, and what is known of those weights."""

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
    """For the matrix's training points, with the penalty λ = `l2`."""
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
    loss = float(train.loss(weights, l2))
    return BestFit("found", loss, Model(basis, weights), rank=len(weights))


def unpenalised_fit(points: Points, basis: Basis, progress: Progress = unwatched) -> BestFit:
    """At the degree of `basis`. Its scaling only chooses among the weights of copied columns."""
    # Scaling cannot change this fit, so take the one that no extreme value robs of its digits.
    median, usual_distance = robust_moments(points.x)
    own = Basis.of(median, usual_distance, basis.degree, basis.groups)
    A = _signed(own.terms(points.x), points)
    try:
        with np.errstate(over="raise"):
            return _fit(A, own, basis, progress)
    except (Undecided, FloatingPointError, np.linalg.LinAlgError):
        return BestFit("unknown")


def _fit(A: Floats, own: Basis, basis: Basis, progress: Progress) -> BestFit:
    """`A` is in the fit's `own` basis, and `basis` is the run's."""
    rounding = _ROUNDING * (1 + np.abs(own.centre / own.scale).max())
    lengths = row_lengths(A)
    if not np.isfinite(lengths).all():
        raise Undecided
    shortened = _shortened(A, lengths, _LONGEST_ROW)
    parted, weights, is_minimum = separation(shortened, rounding, progress)
    seen, copies = directions(A, rounding)  # only copied columns leave a direction unseen
    rank = seen.shape[1]
    if parted.all():
        return BestFit("separable", 0.0, Model(own, weights), rank)
    if copies.size and own.degree > 1:
        _check_not_near_copies(A, own, rounding)

    # The points that overlap settle the weights in some directions, and leave the others free.
    is_partly_separable = bool(parted.any())
    if is_partly_separable:
        overlapping = A[~parted]
        settled, free = directions(overlapping, rounding)
    else:
        overlapping = A
        settled = seen
        free = copies
    was_shortened = shortened is not A
    if was_shortened or not is_minimum:
        rows = within(overlapping, settled)
        found = _minimum(rows, lengths[~parted], weights @ settled, progress)
        weights = settled @ found + free @ (weights @ free)
    loss = newton.margin_loss(overlapping @ weights) / len(A)

    unbounded: tuple[int, ...] = ()
    if is_partly_separable:
        growing = free - copies @ (copies.T @ free)
        unbounded = _moved_by(growing, own, basis.display_basis)
    else:
        weights = _shortest(weights, copies, own, basis)
    return BestFit(
        "partly-separable" if is_partly_separable else "found",
        loss,
        Model(own, weights),
        rank,
        unbounded=unbounded,
        copied=_moved_by(copies, own, basis.display_basis) if copies.size else (),
        overlapping=~parted,
        settled=settled,
    )


def _signed(X: Floats, points: Points) -> Floats:
    """X with the red points' rows negated, in place."""
    X *= np.where(points.y, 1.0, -1.0)[:, None]
    return X


def _shortened(A: Floats, lengths: Floats, longest: float) -> Floats:
    """A with no row longer than `longest`. It is A itself if none was."""
    if lengths.max() <= longest:
        return A
    return A * np.minimum(longest / lengths, 1)[:, None]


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
    columns = A[:, [*range(own.features), -1]]  # the terms of degree 1, and the constant
    unit_rows = columns / np.linalg.norm(columns, axis=1)[:, None]
    spreads = np.linalg.svd(unit_rows, compute_uv=False)
    real_spreads = spreads[spreads > rounding * spreads[0]]
    smallest = real_spreads[-1] / spreads[0]
    are_near_copies = smallest < 1e-3
    powers_vanish = smallest**own.degree < 10 * rounding
    if are_near_copies and powers_vanish:
        raise Undecided


def _shortest(weights: Floats, copies: Floats, own: Basis, basis: Basis) -> Floats:
    """Of the weights that give the same scores, those that are shortest in scaled units."""
    if not copies.size:
        return weights
    scaled = own if basis.is_plain else basis
    slopes = convert(weights, own, scaled)[:-1]
    changes = convert(copies.T, own, scaled)[:, :-1]  # of the slopes, along each free direction
    excess = np.linalg.lstsq(changes.T, slopes)[0]
    return np.asarray(weights - copies @ excess)


def _moved_by(moves: Floats, own: Basis, display_basis: Basis) -> tuple[int, ...]:
    """The displayed weights that change by more than rounding along the columns of `moves`."""
    change = np.abs(convert(moves.T, own, display_basis)).max(axis=0)
    scale = np.abs(convert(np.eye(len(moves)), own, display_basis)).max(axis=0)
    return tuple(np.flatnonzero(change > 1e-7 * scale).tolist())
