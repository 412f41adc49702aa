"""The start of the app, and `lrviz fit`, each beside its baseline."""

import compileall
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import numpy as np
from sklearn.linear_model import SGDClassifier
from sklearn.metrics import log_loss

import lrviz
from benchmarks.data import points, report, table

_EXIT_AFTER_PAINT = """
import os
def then_exit(paint):
    return lambda *arguments: (paint(*arguments), os._exit(0))
"""
_EMPTY = """
import pyqtgraph as pg
pg.PlotWidget.paintEvent = then_exit(pg.PlotWidget.paintEvent)
app = pg.mkQApp(); plot = pg.PlotWidget(); plot.resize(1440, 860); plot.show(); app.exec()
"""
_LRVIZ = """
from lrviz.gui.views.canvas import Canvas
Canvas.draw = then_exit(Canvas.draw)
from lrviz.cli import main
main([])
"""


def seconds(*arguments):
    began = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def start():
    compileall.compile_dir(Path(lrviz.__file__).parent, quiet=1)  # as pip does
    pairs = [
        [seconds("-c", _EXIT_AFTER_PAINT + each) for each in (_EMPTY, _LRVIZ)] for _ in range(9)
    ]
    empty, ours = np.median(pairs, axis=0)
    report(
        "first frame with points",
        f"{ours:.2f} s, {ours / empty:.2f}× an empty window ({empty:.2f} s)",
    )
    report("--help", f"{median(seconds('-m', 'lrviz', '--help') for _ in range(5)):.2f} s")


def plain_loop(x, y, steps):
    X, w, rng = np.c_[x, np.ones(len(x))], np.zeros(3), np.random.default_rng(0)
    for _ in range(steps):
        batch = rng.choice(len(X), 50, replace=False)
        w -= 0.5 * X[batch].T @ (1 / (1 + np.exp(-X[batch] @ w)) - y[batch]) / 50
        z = X @ w
        np.mean(np.logaddexp(0, z) - y * z)


def partial_fits(x, y, steps):
    model, rng = SGDClassifier("log_loss"), np.random.default_rng(0)
    for _ in range(steps):
        batch = rng.choice(len(x), 50, replace=False)
        model.partial_fit(x[batch], y[batch], classes=[0, 1])
        log_loss(y, model.predict_proba(x))


def rate(loop, count, steps):
    x, y = points(count)
    began = time.perf_counter()
    loop(x, y.astype(float), steps)
    return steps / (time.perf_counter() - began)


def fit():
    for count, steps in ((1_200, 300_000), (100_000, 60_000)):
        command = "-m", "lrviz", "fit", table(count), "--loss-threshold", "0", "--max-steps"
        short, long = (
            min(seconds(*command, str(n)) for _ in range(3)) for n in (5000, 5000 + steps)
        )
        ours = steps / (long - short)
        plain, peer = (
            rate(plain_loop, count, 5 * 10**7 // count),
            rate(partial_fits, count, 3 * 10**6 // count),
        )
        figure = f"{ours:,.0f}: {ours / plain:.1f}× numpy ({plain:,.0f}), "
        figure += f"{ours / peer:.0f}× partial_fit ({peer:,.0f})"
        report(f"steps a second, {count:,} rows", figure)
    for count in (100, 1_000_000):
        report(
            f"whole command, {count:,} rows, defaults",
            f"{seconds('-m', 'lrviz', 'fit', table(count)):.1f} s",
        )
