"""The step done other ways: rivals to watch failing, and the mistakes that students make.

Each takes and gives what `sgd.step` does.
"""

from collections.abc import Callable

import numpy as np

from lrviz.base.typing import Floats
from lrviz.engine.logistic import sigmoid
from lrviz.engine.sgd import Step, gradient_of, step

Rule = Callable[[Floats, Floats, Floats, float, float], Step]


def _other_error(predict: Callable[[Floats], Floats], *, squared: bool = False) -> Rule:
    def rule(w: Floats, X: Floats, y: Floats, alpha: float, decay: float) -> Step:
        A = X.dot(w)
        p = predict(A)
        E = (p - y) * p * (1 - p) if squared else p - y
        gradient = gradient_of(E, X, w, decay)
        return Step(A, p, E, gradient, w - alpha * gradient)

    return rule


def _other_gradient(change: Callable[[Floats, Floats, int, float], Floats]) -> Rule:
    """`change` gets the true gradient, the weights, the batch size and λ/m."""

    def rule(w: Floats, X: Floats, y: Floats, alpha: float, decay: float) -> Step:
        right = step(w, X, y, alpha, decay)
        gradient = change(right.gradient, w, len(y), decay)
        return right._replace(gradient=gradient, w=w - alpha * gradient)

    return rule


def _one_by_one(w: Floats, X: Floats, y: Floats, alpha: float, decay: float) -> Step:
    """Each weight's step sees the weights that were already changed."""
    new, gradient = w.copy(), np.empty(len(w))
    for j in range(len(w)):
        gradient[j] = step(new, X, y, alpha, decay).gradient[j]
        new[j] -= alpha * gradient[j]
    return step(w, X, y, alpha, decay)._replace(gradient=gradient, w=new)


RULES: dict[str, Rule] = {
    "standard": step,
    "squared-error": _other_error(sigmoid, squared=True),
    "no-sigmoid": _other_error(lambda z: z),
    "perceptron": _other_error(lambda z: (z >= 0).astype(float)),
    "no-bias": _other_gradient(lambda g, *_: np.append(g[:-1], 0)),
    "sum": _other_gradient(lambda g, w, batch, decay: batch * g),
    "ascent": _other_gradient(lambda g, *_: -g),
    "flipped-sigmoid": _other_error(lambda z: sigmoid(-z)),
    "no-exp": _other_error(lambda z: 1 / (1 + z)),
    "one-by-one": _one_by_one,
    "collapsed": _other_gradient(lambda g, *_: np.full(len(g), g.sum())),
    "penalised-bias": _other_gradient(
        lambda g, w, _, decay: np.append(g[:-1], g[-1] + decay * w[-1])
    ),
}


def other_rules(batch: int, l2: float) -> list[str]:
    """The rules that can step differently from the standard one, with this batch size and λ."""
    alike = {"standard": True, "sum": batch == 1, "penalised-bias": not l2}
    return [name for name in RULES if not alike.get(name)]
