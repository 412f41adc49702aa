"""How many digits numbers need, so that the arithmetic that is written with them holds.

Someone who works a formula with the numbers as they are written gets the result as it is written.
Digits are only ever added: each number is still its true value, correctly rounded.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from lrviz.base.numbers import scientific

Values = Mapping[str, float]

_NOISE = 1e-13  # a smaller number is taken for a 0 that arithmetic has blurred


class Relation(NamedTuple):
    """How one named number follows from others."""

    result: str
    compute: Callable[[Values], float]
    slopes: Values  # for each input, how fast the result changes with it


class WrittenSum(NamedTuple):
    weights: list[str]
    inputs: list[str]
    total: str


def written_sum(weights: Sequence[float], inputs: Sequence[float], total: float) -> WrittenSum:
    """A score, Σ weight · input, with enough digits to add up. The bias has the input 1."""
    weight_names = [f"w{place}" for place in range(len(weights))]
    input_names = [f"x{place}" for place in range(len(inputs))]
    values = {"z": float(total)}
    values.update(zip(weight_names, map(float, weights), strict=True))
    values.update(zip(input_names, map(float, inputs), strict=True))
    decimals = {name: visible_decimals(value) for name, value in values.items()}
    decimals["z"] = usual_decimals(total)
    relations = [sum_of_products("z", list(zip(weight_names, input_names, strict=True)), values)]
    decimals = exact_decimals(values, steady_decimals(values, decimals, relations), relations)
    texts = {name: with_decimals(value, decimals[name]) for name, value in values.items()}
    return WrittenSum(
        [texts[name] for name in weight_names], [texts[name] for name in input_names], texts["z"]
    )


def sum_of_products(result: str, products: Sequence[Sequence[str]], values: Values) -> Relation:
    """Each product lists the names of its factors."""

    def compute(numbers: Values) -> float:
        return sum(math.prod(numbers[name] for name in factors) for factors in products)

    slopes = {
        name: math.prod(values[other] for other in factors if other != name)
        for factors in products
        for name in factors
    }
    return Relation(result, compute, slopes)


def usual_decimals(number: float) -> int:
    """Two, but none in the thousands. From a million on, a negative count leaves three digits."""
    if not math.isfinite(number) or abs(number) < 1e3:
        return 2
    return 0 if abs(number) < 1e6 else 2 - _power(number)


def visible_decimals(number: float) -> int:
    """The usual ones, unless they would show a number as 0 that is not."""
    if _NOISE < abs(number) < 0.005:
        return 1 - _power(number)
    return usual_decimals(number)


def decimals_for(size: float, digits: int) -> int:
    """Those that give a number of this size so many significant digits."""
    return digits - 1 - _power(float(size)) if 0 < size < math.inf else digits


def with_decimals(number: float, decimals: int) -> str:
    """A very large or small number gets an exponent, and keeps the same last digit."""
    if not math.isfinite(number):
        return str(number).replace("inf", "∞").replace("nan", "?").replace("-", "−")
    number = _rounded(number, decimals)
    if number == 0:
        return f"{0:.{min(max(decimals, 0), 4)}f}"
    if decimals < 0 or abs(number) < 1e-5:
        return scientific(number, _power(number) + 1 + decimals)
    return f"{number:.{decimals}f}".replace("-", "−")


def steady_decimals(
    values: Values, decimals: Mapping[str, int], relations: Sequence[Relation]
) -> dict[str, int]:
    """Enough that no input's rounding moves a result by more than half of its last digit.

    They depend only on the numbers' sizes, so they hold still while the numbers move. `decimals`
    has the fewest for each number that is written. A relation comes before those of its inputs.
    """
    decimals = dict(decimals)
    for relation in _written(relations, decimals):
        for name, slope in relation.slopes.items():
            if name in decimals and 0 < abs(slope) < math.inf and math.isfinite(values[name]):
                needed = decimals[relation.result] + math.ceil(round(math.log10(abs(slope)), 6))
                # A number that was typed as 1.5 gains nothing from more zeros.
                useful = _decimals_in(f"{values[name]:.12g}")
                decimals[name] = max(decimals[name], min(needed, useful))
    return decimals


def exact_decimals(
    values: Values, decimals: Mapping[str, int], relations: Sequence[Relation]
) -> dict[str, int]:
    """More, one at a time, until each result worked from the written numbers rounds to itself."""
    decimals = dict(decimals)
    rounded = dict(values) | {name: _rounded(values[name], decimals[name]) for name in decimals}

    def holds(relation: Relation, inputs: Values) -> bool:
        half_digit = 0.5 * 10.0 ** -decimals[relation.result]
        return abs(relation.compute(inputs) - rounded[relation.result]) <= half_digit * (1 + 1e-9)

    def coarsest_input(relation: Relation) -> str | None:
        """The input that most needs a further digit, if the relation does not hold."""
        # Where floating point has lost the result's last digit, no more digits can bring it back.
        if holds(relation, rounded) or not holds(relation, values):
            return None
        errors = {
            name: abs(slope * (rounded[name] - values[name]))
            for name, slope in relation.slopes.items()
            if rounded[name] != values[name]
        }
        return max(errors, key=errors.__getitem__)

    written = _written(relations, decimals)
    while True:
        # All are looked at again, as a further digit for one relation may upset another.
        too_coarse = [name for name in map(coarsest_input, written) if name]
        if not too_coarse:
            return decimals
        name = too_coarse[0]
        decimals[name] += 1
        rounded[name] = _rounded(values[name], decimals[name])


def _written(relations: Sequence[Relation], decimals: Mapping[str, int]) -> list[Relation]:
    return [relation for relation in relations if relation.result in decimals]


def _rounded(number: float, decimals: int) -> float:
    try:
        return round(number, decimals)
    except OverflowError:  # the largest numbers round up to one that does not exist
        return number


def _power(number: float) -> int:
    """Of ten, at the first digit."""
    return Decimal(str(number)).adjusted()


def _decimals_in(text: str) -> int:
    """1 for 2.5, and −2 for 300."""
    return -int(Decimal(text).normalize().as_tuple().exponent)
