"""What a row of a student's weights may mean. None of the readings is a mistake."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

import numpy as np

from lrviz.base.typing import Floats
from lrviz.data.basis import Basis, conversion
from lrviz.data.design_matrix import DesignMatrix, Split
from lrviz.training.run import Leg

# The first three are lrviz's own. "sample" divides by the sample's deviation, as pandas and R do.
SCALINGS = "none", "each", "shared", "sample", "0..1", "-1..1"


@dataclass(frozen=True, eq=False)
class Scaling:
    """The training points as a student's steps see them."""

    name: str
    basis: Basis
    matrix: DesignMatrix  # lrviz's own

    @property
    def train(self) -> Split:
        return self.matrix.train

    @cached_property
    def X(self) -> Floats:
        is_at_hand = self.basis is self.matrix.basis
        return self.train.X if is_at_hand else self.basis.terms(self.train.points.x)

    @cached_property
    def sizes(self) -> Floats:
        return np.abs(self.X)


@dataclass(frozen=True, eq=False)
class Reading:
    """The steps are taken in the scaling's basis, with the bias last, and written in `units`."""

    scaling: Scaling
    units: Basis
    bias_first: bool
    red_is_1: bool
    place: int  # among the readings, of which the earlier are the more usual

    @property
    def is_unscaled_again(self) -> bool:
        return self.units is not self.scaling.basis

    @cached_property
    def y(self) -> Floats:
        return np.asarray(self.scaling.train.y != self.red_is_1, np.float64)

    def taken(self, written: Floats, *, are_doubts: bool = False) -> Floats:
        """Rows as they are written, in the basis that the steps were taken in."""
        rows = written[..., self._bias_to_the_end]
        if not self.is_unscaled_again:
            return rows
        return rows @ (np.abs(self._scale) if are_doubts else self._scale)

    def written(self, taken: Floats, *, are_doubts: bool = False) -> Floats:
        """The inverse of `taken`."""
        if self.is_unscaled_again:
            taken = taken @ (np.abs(self._unscale) if are_doubts else self._unscale)
        return taken[..., self._bias_to_its_place] if self.bias_first else taken

    def weights_in(self, basis: Basis, written: Floats) -> Floats:
        """As lrviz has them: with the bias last, and green as class 1."""
        rows = written[..., self._bias_to_the_end] @ conversion(self.units, basis)
        return -rows if self.red_is_1 else rows

    @cached_property
    def _bias_to_the_end(self) -> list[int]:
        terms = len(self.units.term_scale)
        return [*range(1, terms + 1), 0] if self.bias_first else list(range(terms + 1))

    @cached_property
    def _bias_to_its_place(self) -> list[int]:
        terms = len(self.units.term_scale)
        return [terms, *range(terms)]

    @cached_property
    def _scale(self) -> Floats:
        return conversion(self.units, self.scaling.basis)

    @cached_property
    def _unscale(self) -> Floats:
        return conversion(self.scaling.basis, self.units)


def readings(leg: Leg) -> list[Reading]:
    """All of them, the usual ones first."""
    scalings = [Scaling(name, _basis(name, leg), leg.matrix) for name in SCALINGS]
    frames = [(scaling, scaling.basis) for scaling in scalings]
    frames += [(scaling, units) for scaling in scalings for units in _other_units(scaling)]
    choices = product((False, True), frames, (False, True))
    return [
        Reading(scaling, units, bias_first, red_is_1, place)
        for place, (red_is_1, (scaling, units), bias_first) in enumerate(choices)
    ]


def other_class(reading: Reading, readings: list[Reading]) -> Reading:
    """The one that differs only in the class that is 1."""
    return readings[reading.place - len(readings) // 2]


def _basis(scaling: str, leg: Leg) -> Basis:
    own = leg.matrix.basis
    x = leg.matrix.train.points.x
    if scaling == leg.settings.scaling:
        return own
    if scaling == "sample":
        return _by_sample_deviation(_basis("each", leg), len(x))
    if scaling in ("0..1", "-1..1"):
        lowest = x.min(axis=0)
        width = np.ptp(x, axis=0)
        width[width == 0] = 1
        if scaling == "0..1":
            return Basis.of(lowest, width, own.degree, own.groups)
        return Basis.of(lowest + width / 2, width / 2, own.degree, own.groups)
    return Basis.fit(x, scaling, own.degree, own.groups)[0]


def _by_sample_deviation(basis: Basis, count: int) -> Basis:
    """Standardised with ddof = 1."""
    wider = (count / max(count - 1, 1)) ** 0.5
    shrunk = wider ** basis.powers[:-1].sum(axis=1)  # each product of the columns, by this much
    return replace(
        basis,
        scale=basis.scale * wider,
        term_centre=basis.term_centre / shrunk,
        term_scale=basis.term_scale * wider / shrunk,
    )


def _other_units(scaling: Scaling) -> list[Basis]:
    """The data's units, and for a curve those in which lrviz shows it."""
    basis = scaling.basis
    if basis.is_plain:
        return []
    plain = Basis.plain(basis.features, basis.degree, basis.groups)
    is_shown_otherwise = basis.degree > 1 and scaling.name in ("each", "shared")
    return [plain, basis.display_basis] if is_shown_otherwise else [plain]
