"""Students' programs, right and wrong, in plain numpy. They share no code with the engine."""

import numpy as np

MISTAKES = [
    *("squared-error", "no-sigmoid", "perceptron", "no-bias", "sum", "ascent"),
    *("flipped-sigmoid", "no-exp", "one-by-one", "collapsed", "penalised-bias"),
]


def update(rule, theta, A, y, rate, shrink, bias):
    """One step. Column `bias` of A holds the 1s."""
    penalised = np.arange(len(theta)) != bias
    if rule == "one-by-one":
        theta = theta.copy()
        for j in range(len(theta)):
            h = 1 / (1 + np.exp(-(A @ theta)))
            theta[j] -= rate * (np.mean((h - y) * A[:, j]) + shrink * theta[j] * penalised[j])
        return theta
    z = (A * theta).sum(axis=1)
    h = {
        "no-sigmoid": z,
        "perceptron": np.where(z < 0, 0.0, 1.0),
        "flipped-sigmoid": 1 / (1 + np.exp(z)),
        "no-exp": 1 / (1 + z),
    }.get(rule, 1 / (1 + np.exp(-z)))
    miss = (h - y) * (h - h * h) if rule == "squared-error" else h - y
    if rule == "signed-labels":
        miss = h - np.where(y, 1, -1)
    if rule == "penalty-sign":
        shrink = -shrink
    slope = (A * miss[:, None]).mean(axis=0)
    slope += shrink * theta * (penalised | (rule == "penalised-bias"))
    if rule == "newton":
        hessian = A.T @ np.diag(h * (1 - h)) @ A / len(y) + np.diag(shrink * penalised)
        return theta - np.linalg.pinv(hessian) @ slope
    slope = {
        "no-bias": slope * penalised,
        "sum": slope * len(y),
        "ascent": -slope,
        "collapsed": slope.sum(),
    }.get(rule, slope)
    return theta - rate * slope


class Student:
    """`ddof` None leaves the columns raw. With `data_units`, the weights are written unscaled."""

    def __init__(
        self, x, y, rates, batches=None, l2=0, *, ddof=None, bias_first=False, data_units=False
    ):
        raw = np.c_[x, np.ones(len(x))]
        scale = np.eye(raw.shape[1])  # raw @ scale is standardised
        if ddof is not None:
            spread = x.std(axis=0, ddof=ddof)
            scale[:, :-1] /= spread
            scale[-1, :-1] = -x.mean(axis=0) / spread
        order = np.roll(np.arange(raw.shape[1]), int(bias_first))
        self.A, self.y, self.bias = (raw @ scale)[:, order], y, 0 if bias_first else x.shape[1]
        self.unscale = scale[np.ix_(order, order)] if data_units else np.eye(len(order))
        self.rates, self.batches, self.shrink = rates, batches, l2 / len(x)

    def step(self, rule, t, theta):
        rows = self.batches[t] if self.batches else slice(None)
        with np.errstate(all="ignore"):
            A, y = self.A[rows], self.y[rows]
            return update(rule, theta, A, y, self.rates[t], self.shrink, self.bias)

    def written_step(self, rule, t, row):
        return self.unscale @ self.step(rule, t, np.linalg.solve(self.unscale, row))

    def rows(self, rule, start):
        thetas = [np.array(start, float)]
        for t in range(len(self.rates)):
            thetas.append(self.step(rule, t, thetas[-1]))
        with np.errstate(all="ignore"):
            return np.array(thetas) @ self.unscale.T
