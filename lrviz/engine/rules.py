"""The step done other ways: rivals to watch failing, and the mistakes that students make.

Each takes and gives what `sgd.step` does. `training.rules` gives each its name and its words.
"""

import numpy as np

from lrviz.base.typing import Floats
from lrviz.engine.logistic import sigmoid
from lrviz.engine.sgd import Step, gradient_of, step

# These predict, or measure the error, in another way.


def squared_error(w: Floats, X: Floats, y: Floats, alpha: float, decay: float) -> Step:
    """Descends ½(p − y)², and not the log loss."""
    A = X.dot(w)
    p = sigmoid(A)
    E = (p - y) * p * (1 - p)
    gradient = gradient_of(E, X, w, decay)
    return Step(A, p, E, gradient, w - alpha * gradient)


def no_sigmoid(w: Floats, X: Floats, y: Floats, alpha: float, decay: float) -> Step:
    """Least squares: the prediction is the score itself."""
    A = X.dot(w)
    return _with_predictions(A, A, w, X, y, alpha, decay)


def perceptron(w: Floats, X: Floats, y: Floats, alpha: float, decay: float) -> Step:
    """The prediction is 0 or 1."""
    A = X.dot(w)
    p = np.where(A >= 0, 1.0, 0.0)
    return _with_predictions(A, p, w, X, y, alpha, decay)


def flipped_sigmoid(w: Floats, X: Floats, y: Floats, alpha: float, decay: float) -> Step:
    """The sigmoid lacks its minus sign."""
    A = X.dot(w)
    p = sigmoid(-A)
    return _with_predictions(A, p, w, X, y, alpha, decay)


def no_exp(w: Floats, X: Floats, y: Floats, alpha: float, decay: float) -> Step:
    """The sigmoid lacks its exponential."""
    A = X.dot(w)
    p = 1 / (1 + A)
    return _with_predictions(A, p, w, X, y, alpha, decay)


def signed_labels(w: Floats, X: Floats, y: Floats, alpha: float, decay: float) -> Step:
    """The labels are −1 and 1, where p − y needs 0 and 1."""
    return step(w, X, 2 * y - 1, alpha, decay)


def _with_predictions(
    A: Floats, p: Floats, w: Floats, X: Floats, y: Floats, alpha: float, decay: float
) -> Step:
    E = p - y
    gradient = gradient_of(E, X, w, decay)
    return Step(A, p, E, gradient, w - alpha * gradient)


# These have the right errors, but follow another gradient.


def no_bias(w: Floats, X: Floats, y: Floats, alpha: float, decay: float) -> Step:
    """The bias never moves."""
    right = step(w, X, y, alpha, decay)
    gradient = np.append(right.gradient[:-1], 0)
    return _with_gradient(right, gradient, w, alpha)


def summed(w: Floats, X: Floats, y: Floats, alpha: float, decay: float) -> Step:
    """The sum over the batch, and not the mean."""
    right = step(w, X, y, alpha, decay)
    return _with_gradient(right, len(y) * right.gradient, w, alpha)


def ascent(w: Floats, X: Floats, y: Floats, alpha: float, decay: float) -> Step:
    """The gradient is added, and not subtracted."""
    right = step(w, X, y, alpha, decay)
    return _with_gradient(right, -right.gradient, w, alpha)


def one_by_one(w: Floats, X: Floats, y: Floats, alpha: float, decay: float) -> Step:
    """Each weight's step sees the weights that were already changed."""
    new = w.copy()
    gradient = np.empty(len(w))
    for j in range(len(w)):
        gradient[j] = step(new, X, y, alpha, decay).gradient[j]
        new[j] -= alpha * gradient[j]
    return step(w, X, y, alpha, decay)._replace(gradient=gradient, w=new)


def collapsed(w: Floats, X: Floats, y: Floats, alpha: float, decay: float) -> Step:
    """The gradient's entries are summed to one number, which every weight gets."""
    right = step(w, X, y, alpha, decay)
    gradient = np.full(len(w), right.gradient.sum())
    return _with_gradient(right, gradient, w, alpha)


def penalised_bias(w: Floats, X: Floats, y: Floats, alpha: float, decay: float) -> Step:
    """The penalty shrinks the bias too."""
    right = step(w, X, y, alpha, decay)
    gradient = right.gradient.copy()
    gradient[-1] += decay * w[-1]
    return _with_gradient(right, gradient, w, alpha)


def penalty_sign(w: Floats, X: Floats, y: Floats, alpha: float, decay: float) -> Step:
    """The penalty pushes the weights outwards."""
    return step(w, X, y, alpha, -decay)


def _with_gradient(right: Step, gradient: Floats, w: Floats, alpha: float) -> Step:
    return Step(right.A, right.p, right.E, gradient, w - alpha * gradient)
