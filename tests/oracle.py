"""Awkward problems, and their best fits by statsmodels and a linear programme."""

import warnings
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
import statsmodels.api as sm
from scipy.optimize import linprog, minimize
from scipy.special import expit
from sklearn.preprocessing import PolynomialFeatures

SHAPES = ("plain", "rare", "skew", "outlier", "near-copy", "copy", "ties", "dummy", "thin")


def problem(seed):
    """The points, the labels and the settings."""
    rng = np.random.default_rng(seed)
    shape = SHAPES[seed % len(SHAPES)]
    rows, features = int(rng.choice([30, 80, 300, 1500])), int(rng.integers(1, 4))
    degree = int(rng.choice([1, 1, 1, 2, 3, 4, 5, 6, 7, 8]))
    features = min(features, 2) if degree > 3 else features
    features = max(features, 2) if shape in ("near-copy", "copy", "dummy") else features
    rarity = int(rng.choice([100, 1000, 10_000]))
    if shape == "rare":
        rows, degree = rarity * int(rng.integers(3, 9)), min(degree, 3)
    x = rng.normal(size=(rows, features))
    z = x @ rng.normal(size=features) * rng.choice([0.3, 1.5, 4]) + rng.normal() * 0.5
    y = rng.random(rows) < expit(z)
    match shape:
        case "rare":
            noisy = z + rng.logistic(size=rows)
            y = noisy > np.quantile(noisy, 1 - 1 / rarity)
        case "skew":
            x = np.exp(x * rng.uniform(0.5, 2))
        case "outlier":
            x[0, 0] = 10 ** rng.uniform(1, 5)
        case "near-copy":
            x[:, 1] = x[:, 0] + x[:, 1] * 10 ** rng.uniform(-4, -1)
        case "copy":
            x[:, 1] = 2.54 * x[:, 0] + 1
        case "ties":
            x = np.rint(2 * x)
            y = np.where(x.sum(axis=1) == 0, y, x.sum(axis=1) > 0)
        case "dummy":
            x[:, 1] = np.arange(rows) % 9 == 0
            y |= x[:, 1] == 1
        case "thin":
            y = z > np.median(z)
    y[-2:] = (False, True) if y.all() or not y.any() else y[-2:]
    x = x * 10.0 ** rng.integers(-1, 3, features) + rng.choice([0, 0, 50], features)
    return x, y, {"degree": degree, "l2": float(rng.choice([0, 0, 0, 0.1, 1, 10]))}


@dataclass(frozen=True)
class Answer:
    kind: str
    loss: float  # of weights that were really found, so the true best is no higher
    is_sure: bool  # whether these tools had the digits that the problem needs


def mean_loss(z, y):
    return np.logaddexp(0, np.where(y, -z, z)).mean()


def penalised(X, y, l2):
    """X ends in the constant."""
    found = _minimum(X, y, l2)
    return Answer("found", found.fun / len(y), np.abs(found.jac).max() < 1e-5)


def _minimum(X, y, l2):
    ridge, signs = np.append(np.full(X.shape[1] - 1, l2), 0), np.where(y, 1, -1)
    return minimize(
        lambda w: len(y) * mean_loss(X @ w, y) + ridge @ w**2 / 2,
        np.zeros(X.shape[1]),
        jac=lambda w: ridge * w - (signs * expit(-signs * (X @ w))) @ X,
        hess=lambda w: (X.T * expit(X @ w) * expit(-X @ w)) @ X + np.diag(ridge),
        method="trust-exact",
        tol=1e-9,
    )


def unpenalised(x, y, degree):
    middle = np.median(x, axis=0)
    spread = np.subtract(*np.percentile(x, [95, 5], axis=0))
    terms = PolynomialFeatures(degree).fit_transform((x - middle) / np.where(spread, spread, 1))
    lengths = np.linalg.norm(terms, axis=1)[:, None]
    rows, conditioning = orthonormal(terms / lengths)
    parted = parted_points(rows * np.where(y, 1, -1)[:, None])
    if parted is None:
        return Answer("unknown", np.inf, False)
    is_sure = conditioning < 1e7
    if parted.all():
        return Answer("separable", 0, is_sure)
    X, conditioning = orthonormal(terms[~parted])
    with warnings.catch_warnings(action="ignore"):
        # Left to start from zero, statsmodels' undamped steps fly off on some of these problems.
        w = _minimum(X, y[~parted], 0).x
        with suppress(np.linalg.LinAlgError):
            polished = sm.Logit(y[~parted].astype(float), X).fit(w, disp=False).params
            w = min(polished, w, key=lambda w: np.nan_to_num(mean_loss(X @ w, y[~parted]), nan=9))
    is_sure &= (parted.any() or X.shape == rows.shape) and conditioning < 1e7
    is_sure &= np.abs((y[~parted] - expit(X @ w)) @ X).max() < 1e-7
    loss = mean_loss(X @ w, y[~parted]) * np.mean(~parted)
    return Answer("partly-separable" if parted.any() else "found", loss, is_sure)


def orthonormal(X):
    """The same scores from well-behaved columns, and how badly behaved the old ones were."""
    columns, spreads, _ = np.linalg.svd(X, full_matrices=False)
    kept = spreads > 1e-12 * spreads[0]
    return columns[:, kept] * len(X) ** 0.5, spreads[0] / spreads[kept][-1]


def parted_points(A):
    """Maximise Σ tᵢ with 0 ≤ tᵢ ≤ 1 and tᵢ ≤ Aᵢ·v, by its dual: that has a row for each weight."""
    A, copy_of = np.unique(A.round(13), axis=0, return_inverse=True)
    rows = len(A)
    found = linprog(
        np.append(-np.ones(rows), np.zeros(rows)),
        A_eq=np.hstack([A.T, A.T]),
        b_eq=np.zeros(A.shape[1]),
        bounds=[(0, 1)] * rows + [(0, None)] * rows,
        options={"presolve": False},
    )
    return (found.x[:rows] < 0.5)[copy_of] if found.success else None
