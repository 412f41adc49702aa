"""Fresh points for every run, so that nothing can be tuned to them."""

import os
import time
from pathlib import Path

import numpy as np

SCRATCH = Path(os.environ["LRVIZ_HOME"])


def points(count, columns=2):
    rng = np.random.default_rng()
    y = rng.random(count) < 0.5
    apart = rng.uniform(1, 2.5, columns) * (2 / columns) ** 0.5  # the classes' centres
    return rng.normal(size=(count, columns)) + np.outer(y, apart), y


def table(count, columns=2):
    path = SCRATCH / f"{count}x{columns}.csv"
    header = ",".join([f"x{j}" for j in range(columns)] + ["y"])
    formats = ["%.6f"] * columns + ["%d"]
    np.savetxt(
        path, np.column_stack(points(count, columns)), formats, ",", header=header, comments=""
    )
    return path


def plain_rate(count, *, with_loss, seconds=1.5):
    """Steps a second of the loop that anyone would write."""
    x, green = points(count)
    X = np.c_[x, np.ones(count)]
    y = green.astype(float)
    w = np.zeros(3)
    rng = np.random.default_rng(0)
    steps = 0
    end = time.perf_counter() + seconds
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
