"""Weights together with the terms that they multiply: enough to score any point."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from lrviz.base.typing import Floats, read_only
from lrviz.data.basis import Basis, conversion, convert


@dataclass(frozen=True, eq=False)
class Model:
    basis: Basis
    weights: Floats

    def __post_init__(self) -> None:
        # A copy, as a view would keep a run's whole history alive.
        object.__setattr__(self, "weights", read_only(np.array(self.weights, np.float64)))

    @staticmethod
    def line(weights: Floats) -> Model:
        """From [w1 … wn, b] in the data's units."""
        return Model(Basis.plain(len(weights) - 1), weights)

    def score(self, x: Floats) -> Floats:
        """Points far outside a curve's data may overflow; they get the largest score there is."""
        with np.errstate(over="ignore", invalid="ignore"):
            z = self.basis.terms(x) @ self.weights
        return z if np.isfinite(z).all() else np.nan_to_num(z)

    def sliced(self, plane: tuple[int, ...], others: Floats) -> Model:
        """The same scores from the features in `plane`, with the rest fixed at `others`."""
        if len(plane) == self.basis.features:
            return self
        shown, kept = self.basis.display_basis, list(plane)
        flat = _flat_basis(shown, plane)
        u = (others - shown.centre) / shown.scale
        u[kept] = 1
        with np.errstate(over="ignore", invalid="ignore"):
            parts = self.display_weights * np.prod(u**shown.powers, axis=1)
        is_term = (shown.powers[:, None, kept] == flat.powers).all(axis=2)
        return Model(flat, np.nan_to_num(parts) @ is_term)

    def weights_in(self, basis: Basis) -> Floats:
        return convert(self.weights, self.basis, basis)

    @cached_property
    def display_weights(self) -> Floats:
        """The weights as they are shown and saved. A 0 that was typed comes back as 0."""
        if self.basis is self.basis.display_basis:
            return self.weights
        weights = self.weights_in(self.basis.display_basis)
        with np.errstate(over="ignore", invalid="ignore"):
            summed = np.abs(self.weights) @ np.abs(conversion(self.basis, self.basis.display_basis))
        return read_only(np.where(np.abs(weights) < 1e-15 * summed, 0.0, weights))


@lru_cache(maxsize=8)
def _flat_basis(basis: Basis, plane: tuple[int, ...]) -> Basis:
    return Basis.of(basis.centre[list(plane)], basis.scale[list(plane)], basis.degree)
