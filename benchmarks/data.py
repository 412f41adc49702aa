"""Fresh points for every run, so that nothing can be tuned to them."""

import os
from pathlib import Path

import numpy as np

SCRATCH = Path(os.environ["LRVIZ_HOME"])


def points(count):
    rng = np.random.default_rng()
    y = rng.random(count) < 0.5
    return rng.normal(size=(count, 2)) + np.outer(y, rng.uniform(1, 2.5, 2)), y


def table(count):
    path = SCRATCH / f"{count}.csv"
    np.savetxt(path, np.c_[*points(count)], "%.6f,%.6f,%d", header="a,b,y", comments="")
    return path


def report(name, figure):
    print(f"  {name:50}{figure}", flush=True)
