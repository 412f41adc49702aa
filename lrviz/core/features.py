"""From a table's columns to the terms that the weights multiply, and back to the data's units."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement

import numpy as np

from lrviz.core.kinds import Floats, Indices, read_only
from lrviz.core.settings import MAX_DEGREE

_POWERS = range(MAX_DEGREE + 1)
_BINOMIAL = np.array([[math.comb(n, k) for k in _POWERS] for n in _POWERS], np.float64)


def term_count(features: int, degree: int) -> int:
    """Without the constant."""
    return math.comb(features + degree, degree) - 1


@lru_cache
def _monomials(features: int, degree: int) -> dict[tuple[int, ...], int]:
    """Each term as the columns that it multiplies, with its place: x1, x2, x1², x1·x2, x2², …"""
    terms = (
        term
        for size in range(1, degree + 1)
        for term in combinations_with_replacement(range(features), size)
    )
    return {term: place for place, term in enumerate(terms)}


@lru_cache
def powers(features: int, degree: int) -> Indices:
    """(terms + 1, features): each column's power in each term. The constant comes last."""
    terms = [*_monomials(features, degree), ()]
    counts = [np.bincount(np.array(term, np.intp), minlength=features) for term in terms]
    return read_only(np.array(counts))


@dataclass(frozen=True, eq=False)
class Basis:
    """The terms of u = (x − centre) / scale, each then centred and scaled in its turn."""

    degree: int
    centre: Floats
    scale: Floats
    term_centre: Floats
    term_scale: Floats

    @staticmethod
    def of(centre: Floats, scale: Floats, degree: int) -> Basis:
        count = term_count(len(centre), degree)
        return Basis(degree, centre, scale, np.zeros(count), np.ones(count))

    @staticmethod
    @lru_cache
    def plain(features: int, degree: int = 1) -> Basis:
        """The data's own units."""
        return Basis.of(np.zeros(features), np.ones(features), degree)

    @staticmethod
    def fit(x: Floats, scaling: str, degree: int) -> tuple[Basis, Floats]:
        """The basis for training points `x`, and their terms."""
        features = x.shape[1]
        if scaling == "none" or not len(x):
            basis = Basis.plain(features, degree)
            return basis, basis.terms(x)
        centre, spread = moments(x)
        if scaling == "shared":
            spread[:] = math.sqrt(np.mean(spread**2))
        basis = Basis.of(centre, np.where(spread > 0, spread, 1.0), degree)
        terms = basis.terms(x)
        for j in range(features, terms.shape[1] - 1):
            (mean,), (deviation,) = moments(terms[:, j : j + 1])
            basis.term_centre[j], basis.term_scale[j] = mean, deviation or 1.0
            basis._standardise(terms, j)
        return basis, terms

    @property
    def features(self) -> int:
        return len(self.centre)

    @property
    def is_plain(self) -> bool:
        shifts, scales = (self.centre, self.term_centre), (self.scale, self.term_scale)
        return not any(s.any() for s in shifts) and all((s == 1).all() for s in scales)

    def terms(self, x: Floats) -> Floats:
        """(n, terms + 1) for points `x` (n, features); the last column is the constant 1."""
        places = _monomials(self.features, self.degree)
        out = np.empty((len(x), len(places) + 1), order="F")
        out[:, -1] = 1
        with np.errstate(over="ignore", invalid="ignore"):
            for term, j in places.items():
                if len(term) == 1:
                    np.subtract(x[:, j], self.centre[j], out=out[:, j])
                    out[:, j] /= self.scale[j]
                else:
                    np.multiply(out[:, places[term[:-1]]], out[:, term[-1]], out=out[:, j])
            for j in range(self.features, len(places)):
                self._standardise(out, j)
        return out

    def _standardise(self, terms: Floats, j: int) -> None:
        terms[:, j] -= self.term_centre[j]
        terms[:, j] /= self.term_scale[j]

    @cached_property
    def public(self) -> Basis:
        """The basis in which weights are shown and saved.

        A line is given in the data's units. A curve keeps the scaled columns, because powers of
        off-centre numbers such as years would cancel away all their digits.
        """
        if self.degree == 1:
            return Basis.plain(self.features)
        return Basis.of(self.centre, self.scale, self.degree)


def moments(x: Floats) -> tuple[Floats, Floats]:
    """Each column's mean and standard deviation. A constant column's are exact."""
    mean, deviation = np.empty((2, x.shape[1]))
    for j, column in enumerate(x.T):
        mean[j] = column.mean()
        offsets = column - mean[j]
        deviation[j] = math.sqrt(offsets @ offsets / len(column))
        if deviation[j] <= 1e-14 * abs(mean[j]):
            mean[j], deviation[j] = column[0], 0.0
    return mean, deviation


def robust_moments(x: Floats) -> tuple[Floats, Floats]:
    """Each column's median and its usual distance from it, which extreme values do not move."""
    median, distance = np.ones((2, x.shape[1]))
    for j, column in enumerate(x.T):
        median[j] = np.partition(column, len(column) // 2)[len(column) // 2]
        offsets = np.abs(column - median[j])
        if len(offsets := offsets[offsets > 1e-14 * abs(median[j])]):
            place = (len(offsets) - 1) * 4 // 5
            distance[j] = np.partition(offsets, place)[place]
        else:
            distance[j] = max(abs(median[j]), 1)
    return median, distance


@lru_cache(maxsize=16)
def conversion(old: Basis, new: Basis) -> Floats:
    """The matrix M for which weights `w @ M` in `new` give the scores of `w` in `old`.

    The old columns are stretch·u + shift of the new ones, so the binomial theorem expands each
    old term into new ones. `new` must have at least the degree of `old`.
    """
    old_powers = powers(old.features, old.degree)
    new_powers = powers(new.features, new.degree)
    stretch, shift = new.scale / old.scale, (new.centre - old.centre) / old.scale
    matrix = np.ones((len(old_powers), len(new_powers)))
    with np.errstate(over="ignore", invalid="ignore"):
        for j in range(old.features):
            rows = np.flatnonzero(old_powers[:, j])  # the old terms that hold column j
            n, k = old_powers[rows, j, None], new_powers[None, :, j]
            matrix[rows] *= _BINOMIAL[n, k] * stretch[j] ** k * shift[j] ** np.maximum(n - k, 0)
            # The other terms cannot expand into a term that holds it.
            lacking = np.flatnonzero(old_powers[:, j] == 0)
            matrix[np.ix_(lacking, np.flatnonzero(new_powers[:, j]))] = 0
        matrix[:-1, -1] -= old.term_centre
        matrix[:-1] /= old.term_scale[:, None]
        matrix[:, -1] += matrix[:, :-1] @ new.term_centre
        matrix[:, :-1] *= new.term_scale
    return matrix


def convert(weights: Floats, old: Basis, new: Basis) -> Floats:
    if old is new:
        return weights
    with np.errstate(over="ignore", invalid="ignore"):
        return weights @ conversion(old, new)


@dataclass(frozen=True, eq=False)
class Model:
    """Weights together with the terms that they multiply: enough to score any point."""

    basis: Basis
    weights: Floats

    @staticmethod
    def line(weights: Floats) -> Model:
        """From [w1 … wn, b] in the data's units."""
        return Model(Basis.plain(len(weights) - 1), np.asarray(weights, np.float64))

    def score(self, x: Floats) -> Floats:
        """Points far outside a curve's data may overflow; they get the largest score there is."""
        with np.errstate(over="ignore", invalid="ignore"):
            z = self.basis.terms(x) @ self.weights
        return z if np.isfinite(z).all() else np.nan_to_num(z)

    def weights_in(self, basis: Basis) -> Floats:
        return convert(self.weights, self.basis, basis)

    @cached_property
    def public(self) -> Floats:
        """The weights as they are shown and saved. A 0 that was typed comes back as 0."""
        if self.basis is self.basis.public:
            return self.weights
        weights = self.weights_in(self.basis.public)
        with np.errstate(over="ignore", invalid="ignore"):
            summed = np.abs(self.weights) @ np.abs(conversion(self.basis, self.basis.public))
        return np.where(np.abs(weights) < 1e-15 * summed, 0.0, weights)
