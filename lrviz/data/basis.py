"""From a table's columns to the terms that the weights multiply, and back to the data's units."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from lrviz.base.typing import Floats, Indices, read_only
from lrviz.engine.features import MAX_DEGREE, Groups, centre_and_scale, products, term_count

_POWERS = range(MAX_DEGREE + 1)
_BINOMIAL = np.array([[math.comb(n, k) for k in _POWERS] for n in _POWERS], np.float64)


@lru_cache
def _places(features: int, degree: int, groups: Groups) -> dict[tuple[int, ...], int]:
    """Each term, as the columns that it multiplies, with its place among the terms."""
    return {term: place for place, term in enumerate(products(features, degree, groups))}


@lru_cache
def _powers(features: int, degree: int, groups: Groups) -> Indices:
    terms = [*_places(features, degree, groups), ()]  # the constant multiplies no column
    counts = [np.bincount(np.array(term, np.intp), minlength=features) for term in terms]
    return read_only(np.array(counts))


@dataclass(frozen=True, eq=False)
class Basis:
    """How columns x become terms.

    The columns are scaled to u = (x − centre) / scale, and multiplied up to `degree`. Each product
    then becomes the term (product − term_centre) / term_scale.
    """

    degree: int
    centre: Floats
    scale: Floats
    term_centre: Floats
    term_scale: Floats
    groups: Groups = ()

    def __post_init__(self) -> None:
        for array in (self.centre, self.scale, self.term_centre, self.term_scale):
            read_only(array)

    @staticmethod
    def of(centre: Floats, scale: Floats, degree: int, groups: Groups = ()) -> Basis:
        """With scaled columns, whose products are left as they are."""
        count = term_count(len(centre), degree, groups)
        return Basis(degree, centre, scale, np.zeros(count), np.ones(count), groups)

    @staticmethod
    @lru_cache
    def plain(features: int, degree: int = 1, groups: Groups = ()) -> Basis:
        """The data's own units."""
        return Basis.of(np.zeros(features), np.ones(features), degree, groups)

    @staticmethod
    def fit(x: Floats, scaling: str, degree: int, groups: Groups = ()) -> tuple[Basis, Floats]:
        """The basis for training points `x`, and their terms."""
        features = x.shape[1]
        if scaling == "none" or not len(x):
            basis = Basis.plain(features, degree, groups)
            return basis, basis.terms(x)
        centre, scale = centre_and_scale(x, scaling)
        basis = Basis.of(centre, scale, degree, groups)
        terms = basis.terms(x)
        higher = terms[:, features:-1]  # the terms above degree 1, which are scaled in place
        higher_centre, higher_scale = centre_and_scale(higher, "each")
        higher -= higher_centre
        higher /= higher_scale
        term_centre = np.concatenate([np.zeros(features), higher_centre])
        term_scale = np.concatenate([np.ones(features), higher_scale])
        return replace(basis, term_centre=term_centre, term_scale=term_scale), terms

    @property
    def features(self) -> int:
        return len(self.centre)

    @property
    def powers(self) -> Indices:
        """(terms + 1, features): each column's power in each term. The constant comes last."""
        return _powers(self.features, self.degree, self.groups)

    @property
    def is_plain(self) -> bool:
        """Whether the terms are in the data's own units."""
        is_shifted = self.centre.any() or self.term_centre.any()
        is_scaled = (self.scale != 1).any() or (self.term_scale != 1).any()
        return not is_shifted and not is_scaled

    def terms(self, x: Floats) -> Floats:
        """(n, terms + 1) for points `x` (n, features); the last column is the constant 1."""
        places = _places(self.features, self.degree, self.groups)
        out = np.empty((len(x), len(places) + 1), order="F")
        out[:, -1] = 1
        with np.errstate(over="ignore", invalid="ignore"):
            for term, j in places.items():
                if len(term) == 1:
                    np.subtract(x[:, j], self.centre[j], out=out[:, j])
                    out[:, j] /= self.scale[j]
                else:
                    lower_term = out[:, places[term[:-1]]]
                    last_factor = out[:, term[-1]]
                    np.multiply(lower_term, last_factor, out=out[:, j])
            out[:, self.features : -1] -= self.term_centre[self.features :]
            out[:, self.features : -1] /= self.term_scale[self.features :]
        return out

    @cached_property
    def display_basis(self) -> Basis:
        """The basis in which weights are shown and saved.

        A line is given in the data's units. A curve keeps the scaled columns, because powers of
        off-centre numbers such as years would cancel away all their digits.
        """
        if self.degree == 1:
            return Basis.plain(self.features)
        return Basis.of(self.centre, self.scale, self.degree, self.groups)


def robust_moments(x: Floats) -> tuple[Floats, Floats]:
    """Each column's median and its usual distance from it, which extreme values do not move."""
    median = np.empty(x.shape[1])
    distance = np.empty(x.shape[1])
    for j, column in enumerate(x.T):
        middle = len(column) // 2
        median[j] = np.partition(column, middle)[middle]
        offsets = np.abs(column - median[j])
        offsets = offsets[offsets > 1e-14 * abs(median[j])]  # or a 0/1 column's could be 0
        if len(offsets):
            place = (len(offsets) - 1) * 4 // 5  # the 80th percentile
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
    old_powers = old.powers
    new_powers = new.powers
    stretch = new.scale / old.scale
    shift = (new.centre - old.centre) / old.scale
    matrix = np.ones((len(old_powers), len(new_powers)))
    with np.errstate(over="ignore", invalid="ignore"):
        for j in range(old.features):
            rows = np.flatnonzero(old_powers[:, j])  # the old terms that hold column j
            n = old_powers[rows, j, None]
            k = new_powers[None, :, j]
            matrix[rows] *= _BINOMIAL[n, k] * stretch[j] ** k * shift[j] ** np.maximum(n - k, 0)
            # The other terms cannot expand into a term that holds it.
            lacking = np.flatnonzero(old_powers[:, j] == 0)
            matrix[np.ix_(lacking, np.flatnonzero(new_powers[:, j]))] = 0
        # Undo the old terms' own centring and scaling, and apply the new terms'.
        matrix[:-1, -1] -= old.term_centre
        matrix[:-1] /= old.term_scale[:, None]
        matrix[:, -1] += matrix[:, :-1] @ new.term_centre
        matrix[:, :-1] *= new.term_scale
    return matrix


def convert(weights: Floats, old: Basis, new: Basis) -> Floats:
    """The weights in `new` that give the scores of `weights` in `old`."""
    if old is new:
        return weights
    with np.errstate(over="ignore", invalid="ignore"):
        return weights @ conversion(old, new)
