"""The scene's present numbers, for the board's formulas."""

import math
import re
from collections.abc import Callable, Collection, Mapping

import numpy as np

from lrviz.analysis.coefficients import LARGEST_LOG
from lrviz.base.i18n import tr_later
from lrviz.base.numbers import fixed, probability_decimals, probe_decimals, significant
from lrviz.engine.logistic import point_losses, sigmoid
from lrviz.explain.digits import (
    Relation,
    Values,
    exact_decimals,
    steady_decimals,
    sum_of_products,
    usual_decimals,
    visible_decimals,
    with_decimals,
)
from lrviz.state.snapshot import Snapshot

FIELD = re.compile(r"@([A-Za-z]+\d*)")
MISSING = "?"  # stands for a number that the scene does not have
# After these a negative number needs no brackets.
_OPENS = re.compile(r"(^|[=(\[{,&;:<>]|\\approx|\\leftarrow|\\\\|\\quad|\\[,;])\s*$")
_ENDS_IN_NUMBER = re.compile(rf"(\d|{FIELD.pattern})\s*$")

MEANINGS = {
    "w1": tr_later("the first weight; @w2 is the second"),
    "b": tr_later("the bias"),
    "loss": tr_later("the loss"),
    "alpha": tr_later("the learning rate"),
    "m": tr_later("the number of training points"),
    "x1": tr_later("the ringed point's first feature; @x2 is its second"),
    "y": tr_later("its class"),
    "z": tr_later("its score"),
    "p": tr_later("its probability of green"),
    "odds": tr_later("its odds"),
    "P": tr_later("its probability of its own class"),
    "l": tr_later("its own loss"),
    "g1": tr_later("its gradient for the first weight; @g2 is that for the second"),
}


def is_known(name: str) -> bool:
    """Whether some scene has a number of this name."""
    return re.sub(r"[1-9]\d*$", "1", name) in MEANINGS


def live_numbers(
    snapshot: Snapshot, together: Collection[str] = (), *, is_moving: bool = False
) -> dict[str, str]:
    """Each number as text, by its name.

    Those that are written `together` get enough digits for the arithmetic between them to hold.
    While they move, the count of digits is kept steady instead, and a last digit may be off.
    """
    values = _values(snapshot)
    decimals = {name: _fewest_decimals(name, values) for name in values}
    relations = _relations(snapshot, values, together)
    needed = {name: decimals[name] for name in together if name in values}
    needed = steady_decimals(values, needed, relations)
    if not is_moving:
        needed = exact_decimals(values, needed, relations)
    decimals.update(needed)

    texts = {name: with_decimals(value, decimals[name]) for name, value in values.items()}
    if snapshot.alpha is not None:
        texts["alpha"] = significant(snapshot.alpha)
    texts["m"] = str(len(snapshot.matrix.train))
    if not math.isnan(snapshot.loss):
        texts["loss"] = fixed(snapshot.loss, 3)
    if values.get("odds") == math.inf:
        texts["odds"] = f">{significant(math.exp(LARGEST_LOG), 1)}"
    return texts


def _values(snapshot: Snapshot) -> dict[str, float]:
    """The point is the ringed one, or else the last probe. Weights are as in the equation."""
    model = snapshot.model
    *weights, bias = model.display_weights.tolist()
    values = _numbered("w", weights) | {"b": bias}
    ringed = snapshot.ringed
    point = ringed.x if ringed else np.array(snapshot.scene.probes[-1:])
    if not len(point):
        return values

    scores = model.score(point)
    z = float(scores[0])
    values |= _numbered("x", point[0].tolist())
    values |= {"z": z, "p": _sigmoid(z), "odds": _exp(z)}
    if ringed:
        y = float(ringed.y[0])
        terms = model.basis.display_basis.terms(point)[0, :-1]
        values["y"] = y
        values["P"] = _sigmoid(z if y else -z)
        values["l"] = float(point_losses(scores, ringed.y)[0])
        values |= _numbered("g", ((values["p"] - y) * terms).tolist())
    return values


def _numbered(letter: str, numbers: list[float]) -> dict[str, float]:
    return {f"{letter}{place}": number for place, number in enumerate(numbers, 1)}


def _fewest_decimals(name: str, values: Values) -> int:
    value = values[name]
    if name == "y":
        return 0
    if name in ("p", "P"):
        is_probe = "y" not in values
        return probe_decimals(value) if is_probe else probability_decimals(value)
    if name in ("z", "l", "b"):  # these have no units, so 0.00 is truly small
        return usual_decimals(value)
    feature = name.replace("g", "x")
    if name.startswith("g") and feature in values:  # a share of that feature, in its units
        return max(visible_decimals(values[feature]), usual_decimals(value))
    return visible_decimals(value)


def _relations(snapshot: Snapshot, values: Values, together: Collection[str]) -> list[Relation]:
    """The arithmetic that a board may show. Each result comes before its inputs."""
    if "z" not in values:
        return []
    # A curve's weights and gradients belong to its terms, which have no names on the board.
    basis = snapshot.model.basis
    features = range(1, basis.features + 1) if basis.degree == 1 else range(0)
    p = values["p"]
    relations = []
    if "y" in values:
        relations += [_gradient(j, values) for j in features if f"g{j}" in together]
        relations += [
            Relation("l", lambda n: _surprise(n["P"]), {"P": _ratio(1, values["P"])}),
            Relation("l", lambda n: _surprise(_own_probability(n)), {"p": _ratio(1, values["P"])}),
            Relation("P", _own_probability, {"p": 1}),
        ]
    relations += [
        Relation("odds", lambda n: _ratio(n["p"], 1 - n["p"]), {"p": _ratio(1, (1 - p) ** 2)}),
        Relation("odds", lambda n: _exp(n["z"]), {"z": values["odds"]}),
        Relation("p", lambda n: _sigmoid(n["z"]), {"z": p * (1 - p)}),
    ]
    if features:
        products = [[f"w{j}", f"x{j}"] for j in features]
        relations.append(sum_of_products("z", [*products, ["b"]], values))
    return relations


def _gradient(j: int, values: Values) -> Relation:
    feature = f"x{j}"
    slopes = {"p": values[feature], feature: values["p"] - values["y"]}
    return Relation(f"g{j}", lambda n: (n["p"] - n["y"]) * n[feature], slopes)


def _own_probability(numbers: Values) -> float:
    return numbers["p"] if numbers["y"] else 1 - numbers["p"]


def _sigmoid(z: float) -> float:
    return float(sigmoid(np.array([z]))[0])


def _exp(z: float) -> float:
    return math.inf if z > LARGEST_LOG else math.exp(z)


def _surprise(chance: float) -> float:
    return -math.log(chance) if chance > 0 else math.inf


def _ratio(numerator: float, denominator: float) -> float:
    return numerator / denominator if denominator else math.inf


def two_decimals(number: float) -> str:
    return fixed(number if abs(number) >= 0.005 else 0, 2)


def filled(text: str, numbers: Mapping[str, str], write: Callable[[str], str] = str) -> str:
    """As plain text, for a screen reader, with each @name replaced by its number."""

    def number(field: re.Match[str]) -> str:
        value = numbers.get(field[1], MISSING)
        before = text[: field.start()]
        after = text[field.end() :].lstrip()
        touches_a_number = _ENDS_IN_NUMBER.search(before) or after[:1].isdigit()
        sign_could_mislead = not _OPENS.search(before) or after.startswith("^")
        if touches_a_number or (value.startswith("−") and sign_could_mislead):
            return write(f"({value})")
        return write(value)

    return FIELD.sub(number, text)
