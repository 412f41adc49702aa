"""The numbers on a neuron's wires, written with enough digits to add up to its score."""

import re
from typing import NamedTuple

import numpy as np

from lrviz.base.i18n import tr
from lrviz.base.numbers import significant
from lrviz.data.model import Model
from lrviz.data.names import Names
from lrviz.data.term_names import term_names
from lrviz.explain.digits import written_sum
from lrviz.explain.equation import heaviest
from lrviz.state.scene import Position

_MOST_WIRES = 5  # besides the constant's


class Wire(NamedTuple):
    name: str
    weight: float | None  # None for the terms that are summed up as "more"
    weight_text: str
    input_text: str  # empty without a probe; for "more", what those terms add to the score


class Wiring(NamedTuple):
    wires: list[Wire]  # the heaviest terms, the rest as one wire, and last the constant
    score_text: str  # empty without a probe


def wiring(model: Model, names: Names, probe: Position | None) -> Wiring:
    basis = model.basis.display_basis
    weights = model.display_weights
    terms = term_names(basis, names)
    count = len(terms) if len(terms) <= _MOST_WIRES else _MOST_WIRES - 1
    kept = heaviest(model, count)
    rest = [j for j in range(len(terms)) if j not in kept]
    wired = [*kept, len(terms)]  # the bias is the last weight
    wire_names = [terms[j] for j in kept] + [tr("constant")]

    if probe is None:
        weight_texts = [significant(weights[j]) for j in wired]
        input_texts = [""] * len(kept) + ["1"]
        rest_text = ""
        score_text = ""
    else:
        x = np.array([probe])
        inputs = basis.terms(x)[0]
        with np.errstate(over="ignore", invalid="ignore"):
            rest_sum = float(weights[rest] @ inputs[rest])
        # The rest count as one more weight, whose input is 1.
        written = written_sum([*weights[wired], rest_sum], [*inputs[wired], 1], model.score(x)[0])
        *weight_texts, rest_text = map(_without_final_zeros, written.weights)
        *input_texts, _ = map(_without_final_zeros, written.inputs)
        score_text = _without_final_zeros(written.total)

    wires = list(map(Wire, wire_names, weights[wired].tolist(), weight_texts, input_texts))
    if rest:
        wires.insert(-1, Wire(tr("{count} more", count=len(rest)), None, "", rest_text))
    return Wiring(wires, score_text)


def _without_final_zeros(number: str) -> str:
    """2.50 becomes 2.5, and 3.00 becomes 3."""
    has_only_decimals = re.fullmatch(r"−?\d+\.\d+", number)
    return number.rstrip("0").rstrip(".") if has_only_decimals else number
