"""The scene's present numbers, for the board's formulas."""

import math
import re
from collections.abc import Callable, Mapping

import numpy as np

from lrviz.analysis.coefficients import LARGEST_LOG
from lrviz.base.i18n import tr_later
from lrviz.base.numbers import fixed, probability, significant
from lrviz.engine.logistic import point_losses, sigmoid
from lrviz.state.snapshot import Snapshot

_FIELD = re.compile(r"@([A-Za-z]+\d*)")
# After these a negative number needs no brackets.
_OPENS = re.compile(r"(^|[=(\[{,&;<>]|\\approx|\\leftarrow|\\\\|\\quad|\\[,;])\s*$")

MEANINGS = {
    "w1": tr_later("the first weight; w2 is the second"),
    "b": tr_later("the bias"),
    "loss": tr_later("the loss"),
    "alpha": tr_later("alpha"),
    "m": tr_later("the number of training points"),
    "x1": tr_later("the ringed point's first feature; x2 is its second"),
    "y": tr_later("its class"),
    "z": tr_later("its score"),
    "p": tr_later("its probability of green"),
    "odds": tr_later("its odds"),
    "P": tr_later("its probability of its own class"),
    "l": tr_later("its own loss"),
    "g1": tr_later("its gradient for w1; g2 is that for w2"),
}


def live_numbers(shown: Snapshot) -> dict[str, str]:
    """The point is the ringed one, or else the last probe. Weights are as in the equation."""
    model, scene = shown.model, shown.scene
    *weights, bias = model.display_weights.tolist()
    numbers = {f"w{j}": w for j, w in enumerate(weights, 1)} | {"b": bias}
    texts = {"alpha": significant(shown.alpha), "m": str(len(shown.matrix.train))}
    if not math.isnan(shown.loss):
        texts["loss"] = fixed(shown.loss, 3)
    ringed = shown.ringed
    x = ringed.x if ringed else np.array(scene.probes[-1:])
    if len(x):
        z = model.score(x)
        p = float(sigmoid(z)[0])
        numbers |= {f"x{j}": value for j, value in enumerate(x[0].tolist(), 1)}
        numbers |= {"z": float(z[0]), "odds": math.exp(min(z[0], LARGEST_LOG))}
        texts["p"] = probability(p)
        if ringed:
            terms = model.basis.display_basis.terms(x)[0, :-1]
            texts["y"] = str(int(ringed.y[0]))
            texts["P"] = probability(p if ringed.y[0] else 1 - p)
            numbers["l"] = float(point_losses(z, ringed.y)[0])
            numbers |= {f"g{j}": (p - ringed.y[0]) * term for j, term in enumerate(terms, 1)}
    return texts | {name: two_decimals(number) for name, number in numbers.items()}


def two_decimals(number: float) -> str:
    return fixed(number if abs(number) >= 0.005 else 0, 2)


def filled(text: str, numbers: Mapping[str, str], write: Callable[[str], str] = str) -> str:
    """With each @name replaced by its number, or by ? where the scene has none."""

    def number(field: re.Match[str]) -> str:
        value = numbers.get(field[1], "?")
        is_bare = not value.startswith("−") or _OPENS.search(text[: field.start()])
        return write(value if is_bare else f"({value})")

    return _FIELD.sub(number, text)
