"""Fresh points for every run, so that nothing can be tuned to them."""

import os
import time
from pathlib import Path

import numpy as np

SCRATCH = Path(os.environ["LRVIZ_HOME"])


def points(count, columns=2):
    rng = np.random.default_rng()
    y, apart = rng.random(count) < 0.5, rng.uniform(1, 2.5, columns) * (2 / columns) ** 0.5
    return rng.normal(size=(count, columns)) + np.outer(y, apart), y


def table(count, columns=2):
    path, names = SCRATCH / f"{count}x{columns}.csv", [f"x{j}" for j in range(columns)]
    formats, header = ["%.6f"] * columns + ["%d"], ",".join([*names, "y"])
    np.savetxt(path, np.c_[*points(count, columns)], formats, ",", header=header, comments="")
    return path


def plain_rate(count, *, with_loss, seconds=1.5):
    """Steps a second of the loop that anyone would write."""
    (x, y), rng = points(count), np.random.default_rng(0)
    X, y, w = np.c_[x, np.ones(count)], y.astype(float), np.zeros(3)
    steps, end = 0, time.perf_counter() + seconds
    while time.perf_counter() < end:
        batch = rng.choice(count, 50, replace=False)
        rows = X[batch]
        w -= 0.5 * rows.T @ (1 / (1 + np.exp(-rows @ w)) - y[batch]) / 50
        if with_loss:
            z = X @ w
            np.mean(np.logaddexp(0, z) - y * z)
        steps += 1
    return steps / seconds


def report(name, figure):
    print(f"  {name:50}{figure}", flush=True)
