"""A step of Newton's method written out: the gradient, the Hessian, the solve and the update."""

from functools import cached_property

import numpy as np

from lrviz.base.i18n import tr
from lrviz.base.numbers import fixed
from lrviz.base.typing import Floats, Indices
from lrviz.data.model import Model
from lrviz.engine.newton import curvature
from lrviz.explain.digits import Relation, decimals_for, exact_decimals, with_decimals
from lrviz.explain.worksheet import DECIMALS, Worksheet
from lrviz.state.snapshot import Snapshot
from lrviz.training.step_detail import StepDetail

MOST_WEIGHTS = 50  # whose Hessian is written out
_ALL_DIGITS = 17  # that floating point has


class NewtonSheet(Worksheet):
    """Someone who works H·d or an update with the written numbers gets the written result."""

    def __init__(self, snapshot: Snapshot, detail: StepDetail) -> None:
        super().__init__(snapshot, detail)
        assert detail.newton
        self._before = detail.before
        self._after = detail.step.w
        self._gradient = detail.step.gradient
        self._hessian = detail.newton.H
        self._solution = detail.newton.solution
        self._names = self.notation.weight_names(self.term_count)
        self._order = self.notation.places(len(self._names))

    @property
    def result_columns(self) -> list[str]:
        return [*super().result_columns, self.notation.spell("{p}(1 − {p})")]

    def results(self, places: Indices) -> list[Floats]:
        A, p, E = super().results(places)
        return [A, p, E, curvature(A)]

    @property
    def lists_the_hessian(self) -> bool:
        return len(self._names) <= MOST_WEIGHTS

    @property
    def notes(self) -> list[str]:
        """How g and H follow from the rows, and what is unusual about them."""
        gradient = "g = XᵀE / {m}"
        hessian = "H = Xᵀ·diag({p}(1 − {p}))·X / {m}"
        remarks = []
        if self.leg.settings.l2:
            gradient += " + λ/m·{w}"
            hessian += " + λ/m·I"
            remarks.append(tr("λ never acts on the bias."))
        if self._solution.is_singular:
            remarks.append(tr("H is singular, so d is the least-squares solution."))
        if not self.lists_the_hessian:
            remarks.append(
                tr("H is left out, as it has more than {most} columns.", most=MOST_WEIGHTS)
            )
        formulas = [self.notation.spell(formula, m=len(self)) for formula in (gradient, hessian)]
        return [*formulas, "H·d = g", *remarks]

    @property
    def system_columns(self) -> list[str]:
        """H's columns are named by their weights."""
        names = [self._names[j] for j in self._order] if self.lists_the_hessian else []
        return ["H" if names else "", *names, "d", "g"]

    def system(self, digits: int) -> list[list[str]]:
        """For each weight: its row of H, and its entries of d and g. g has so many digits."""
        # Each number's size is judged in its weight's units, so that rounding noise reads as 0.
        units = np.sqrt(np.diag(self._hessian))
        units[units == 0] = 1
        if units.max() < 10 * units.min():  # as after scaling; the decimals then line up
            units[:] = units.max()
        d = self._solution.d
        g = self._gradient
        g_sizes = units * np.abs(g / units).max()
        d_sizes = np.abs(d * units).max() / units
        g_texts = _texts(g, g_sizes, digits)

        def lines(H_texts: list[list[str]], d_texts: list[str]) -> list[list[str]]:
            return [
                [self._names[i], *_picked(H_texts[i], self._order), d_texts[i], g_texts[i]]
                for i in self._order
            ]

        if not self.lists_the_hessian:
            return lines([[] for _ in d], _texts(d, d_sizes, digits))

        H_sizes = np.outer(units, units)
        half_digits = np.array([0.5 * 10.0 ** -decimals_for(size, digits) for size in g_sizes])
        written_g = _rounded(g, g_sizes, digits)

        def adds_up(input_digits: int) -> bool:
            written_H = _rounded(self._hessian, H_sizes, input_digits)
            written_d = _rounded(d, d_sizes, input_digits)
            return bool((np.abs(written_H @ written_d - written_g) <= half_digits).all())

        # No count of digits is enough where least squares leaves a remainder.
        needed = next(filter(adds_up, range(digits, _ALL_DIGITS)), digits)
        H_texts = [
            _texts(row, sizes, needed) for row, sizes in zip(self._hessian, H_sizes, strict=True)
        ]
        return lines(H_texts, _texts(d, d_sizes, needed))

    @cached_property
    def _converted(self) -> Floats:
        return Model(self.basis, self._after).display_weights

    def updates(self, first: int, count: int, decimals: int) -> list[list[str]]:
        lines = []
        for j in self._order[first : first + count]:
            old, d, new = _difference(self._before[j], self._solution.d[j], decimals)
            converted = [fixed(self._converted[j], decimals)] if self.converts else []
            lines.append([f"{self._names[j]} ← {old} − ({d}) =", new, *converted])
        return lines

    def working(self) -> list[list[str]]:
        notes = [[note] for note in self.notes]
        return [[], *notes, self.system_columns, *self.system(DECIMALS), *super().working()]


def _picked(texts: list[str], order: list[int]) -> list[str]:
    return [texts[j] for j in order] if texts else []


def _rounded(numbers: Floats, sizes: Floats, digits: int) -> Floats:
    pairs = zip(numbers.ravel().tolist(), sizes.ravel().tolist(), strict=True)
    rounded = [round(number, decimals_for(size, digits)) for number, size in pairs]
    return np.reshape(rounded, numbers.shape)


def _texts(numbers: Floats, sizes: Floats, digits: int) -> list[str]:
    pairs = zip(numbers.tolist(), sizes.tolist(), strict=True)
    return [with_decimals(number, decimals_for(size, digits)) for number, size in pairs]


def _difference(old: float, d: float, decimals: int) -> list[str]:
    """The three numbers of old − d = new, with enough digits for that to hold."""
    values = {"old": float(old), "d": float(d), "new": float(old - d)}
    size = max(map(abs, values.values()))
    is_of_usual_size = 0.01 <= size < 1e4
    if not is_of_usual_size:
        decimals = decimals_for(size, decimals)
    relation = Relation("new", lambda written: written["old"] - written["d"], {"old": 1, "d": -1})
    needed = exact_decimals(values, dict.fromkeys(values, decimals), [relation])
    return [with_decimals(value, needed[name]) for name, value in values.items()]
