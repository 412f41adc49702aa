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
        """z for each point of `x`. One that overflows gets the largest score there is."""
        with np.errstate(over="ignore", invalid="ignore"):
            z = self.basis.terms(x) @ self.weights
        return z if np.isfinite(z).all() else np.nan_to_num(z)

    def sliced(self, plane: tuple[int, ...], others: Floats) -> Model:
        """The same scores from the features in `plane`, with the rest fixed at `others`."""
        if len(plane) == self.basis.features:
            return self
        full = self.basis.display_basis
        flat = _flat_basis(full, plane)
        kept = list(plane)
        # Each weight takes in its term's fixed factors, and joins the term of what is left.
        u = (others - full.centre) / full.scale
        u[kept] = 1
        with np.errstate(over="ignore", invalid="ignore"):
            weights = self.display_weights * np.prod(u**full.powers, axis=1)
        becomes = (full.powers[:, None, kept] == flat.powers).all(axis=2)  # (full, flat) terms
        return Model(flat, np.nan_to_num(weights) @ becomes)

    def weights_in(self, basis: Basis) -> Floats:
        return convert(self.weights, self.basis, basis)

    @cached_property
    def display_weights(self) -> Floats:
        """The weights as they are shown and saved. A 0 that was typed comes back as 0."""
        display_basis = self.basis.display_basis
        if self.basis is display_basis:
            return self.weights
        weights = self.weights_in(display_basis)
        with np.errstate(over="ignore", invalid="ignore"):
            size_of_parts = np.abs(self.weights) @ np.abs(conversion(self.basis, display_basis))
        is_only_rounding = np.abs(weights) < 1e-15 * size_of_parts
        return read_only(np.where(is_only_rounding, 0.0, weights))


@lru_cache(maxsize=8)
def _flat_basis(basis: Basis, plane: tuple[int, ...]) -> Basis:
    kept = list(plane)
    return Basis.of(basis.centre[kept], basis.scale[kept], basis.degree)
