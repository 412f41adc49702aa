"""The boundary's equation and the scaling, written as on a blackboard."""

import math
import re

import numpy as np

from lrviz.base.numbers import fixed, significant
from lrviz.data.basis import Basis
from lrviz.data.model import Model
from lrviz.data.names import Names
from lrviz.data.notation import USUAL, Notation
from lrviz.data.term_names import column_names, indexed, term_names
from lrviz.engine.logistic import logit
from lrviz.state.scene import Plane


def scalings(basis: Basis, names: Names, digits: int) -> list[str]:
    """For example "u₁ = (x₁ − 2.9) / 1.3", for each column."""
    columns = zip(column_names(names), basis.centre, basis.scale, strict=True)
    return [
        f"{indexed('u', j)} = ({name} {signed(-centre, digits)}) / {significant(scale, digits)}"
        for j, (name, centre, scale) in enumerate(columns)
    ]


def signed(number: float, digits: int = 3) -> str:
    return f"{'−' if number < 0 else '+'} {significant(abs(number), digits)}"


def axis_names(names: Names) -> list[str]:
    """A real name comes with the symbol that the equation uses for it."""
    symbols = [indexed("x", j) for j in range(len(names.features))]
    pairs = zip(symbols, column_names(names), strict=True)
    return [name if name == symbol else f"{symbol}: {name}" for symbol, name in pairs]


def equation(
    model: Model,
    threshold: float,
    most_terms: int = 5,
    plane: Plane = (0, 1),
    digits: int = 3,
    notation: Notation = USUAL,
) -> str:
    """The boundary z = logit(threshold), such as "x₁ + 2x₂ = 0".

    Of too many terms, the heaviest are written. A weight of 0 is left out, unless all are 0.
    """
    symbols = Names(tuple(indexed("x", j) for j in range(model.basis.features)))
    terms = term_names(model.basis.display_basis, symbols)
    *weights, bias = model.display_weights.tolist()
    places = [j for j, weight in enumerate(weights) if weight or not any(weights)]
    kept = [j for j in heaviest(model, most_terms) if j in places]
    products = [_signed_product(weights[j], terms[j], digits) for j in kept]
    if len(kept) < len(places):
        products.append("+ …")
    left = " ".join(products)
    if bias:
        left = " ".join(notation.in_order([left, signed(bias, digits)]))
    # A slice's two features are written with their own numbers.
    left = re.sub("([xu])([₁₂])", lambda m: indexed(m[1], plane["₁₂".index(m[2])]), left)
    left = re.sub("^− ", "−", left.removeprefix("+ "))
    return f"{left} = {significant(logit(threshold))}"


def _signed_product(weight: float, term: str, digits: int) -> str:
    """For example "+ x₁", "− 2x₁" or "+ 2e−5·x₁"."""
    sign, number = signed(weight, digits).split()
    if number == "1":
        return f"{sign} {term}"
    times = "·" if "e" in number else ""  # or the term would seem a part of the exponent
    return f"{sign} {number}{times}{term}"


def heaviest(model: Model, count: int) -> list[int]:
    """The places of the largest weights in scaled units, in order."""
    return sorted(np.argsort(-np.abs(model.weights[:-1]), kind="stable")[:count].tolist())


def exponential(log: float, decimals: int) -> str:
    """e^log, which for a likelihood is soon far too small for floating point."""
    if log > -7:
        return fixed(math.exp(log), decimals)
    if log < -1e9:
        return f"e^{significant(log)}"
    exponent, rest = divmod(log / math.log(10), 1)
    mantissa, carry = f"{10**rest:.2e}".split("e")
    return f"{mantissa}e−{-int(exponent) - int(carry)}"
