"""The ways in which right programs differ. None of them is a mistake."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from lrviz.base.typing import Flags, Floats
from lrviz.data.basis import Basis, conversion
from lrviz.fast.batches import Batches
from lrviz.training.run import Leg
from lrviz.training.settings import Settings


@dataclass(frozen=True, eq=False)
class Convention:
    X: Floats  # the training points, in `basis`
    y: Flags
    basis: Basis  # that the steps are taken in
    units: Basis  # that the weights are written in
    bias_first: bool
    batches: Batches
    settings: Settings  # for λ and annealing

    def matrix_into(self, basis: Basis) -> Floats:
        """The matrix that turns rows as written into weights of `basis`."""
        return np.roll(self._conversion(self.units, basis), int(self.bias_first), axis=0)

    def matrix_from(self, basis: Basis) -> Floats:
        return np.roll(self._conversion(basis, self.units), int(self.bias_first), axis=1)

    def _conversion(self, old: Basis, new: Basis) -> Floats:
        return np.eye(self.X.shape[1]) if old is new else conversion(old, new)


def conventions(leg: Leg, stated: Collection[str] | None) -> list[Convention]:
    """All that the `stated` settings leave open, lrviz's own first. None is for a document."""
    train, s = leg.matrix.train, leg.settings
    batches, schedules = [leg.batches], [s]
    if stated is not None:
        if "batch_size" not in stated and not leg.batches.are_whole:
            batches.append(leg.batches._replace(size=len(train)))
        if "anneal_factor" not in stated and "anneal_every" not in stated:
            schedules.append(replace(s, anneal_factor=1))
    return [
        Convention(X, train.y, basis, units, bias_first, batch, schedule)
        for basis, X in _scalings(leg, stated)
        for units, bias_first, batch, schedule in product(
            _units(basis), (False, True), batches, schedules
        )
    ]


def _scalings(leg: Leg, stated: Collection[str] | None) -> Iterator[tuple[Basis, Floats]]:
    own, train = leg.matrix.basis, leg.matrix.train
    yield own, train.X
    if stated is None or leg.settings.scaling == "none":
        return
    others = [] if "scaling" in stated else [Basis.plain(own.features, own.degree, own.groups)]
    if len(train) > 1:
        others.append(_by_sample_deviation(own, len(train)))
    for basis in others:
        yield basis, basis.terms(train.points.x)


def _by_sample_deviation(basis: Basis, count: int) -> Basis:
    """Standardised with ddof = 1, as pandas and R do it."""
    wider = (count / (count - 1)) ** 0.5
    shrunk = wider ** basis.powers[:-1].sum(axis=1)  # each product of the columns, by this much
    return replace(
        basis,
        scale=basis.scale * wider,
        term_centre=basis.term_centre / shrunk,
        term_scale=basis.term_scale * wider / shrunk,
    )


def _units(basis: Basis) -> list[Basis]:
    """Scaled, in the data's units, and for a curve as lrviz shows it."""
    if basis.is_plain:
        return [basis]
    plain = Basis.plain(basis.features, basis.degree, basis.groups)
    return [basis, plain] if basis.degree == 1 else [basis, plain, basis.display_basis]
