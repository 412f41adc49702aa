"""The start of the app, and `lrviz fit`, each beside its baseline."""

import compileall
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import numpy as np

import lrviz
from benchmarks.data import SCRATCH, plain_rate, report, table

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
_SCRIPT = """
import sys, numpy as np
from sklearn.linear_model import LogisticRegression
table = np.loadtxt(sys.argv[1], delimiter=",", skiprows=1)
print(LogisticRegression().fit(table[:, :-1], table[:, -1]).coef_)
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


def fit():
    for count, steps in ((1_200, 300_000), (20_000, 30_000)):
        command = "-m", "lrviz", "fit", table(count), "--loss-threshold", "0", "--max-steps"
        short, long = (
            min(seconds(*command, str(n)) for _ in range(3)) for n in (5000, 5000 + steps)
        )
        ours, plain = steps / (long - short), plain_rate(count, with_loss=True)
        report(
            f"steps a second, {count:,} rows",
            f"{ours:,.0f}: {ours / plain:.1f}× numpy ({plain:,.0f})",
        )
    for rows, columns in ((100, 2), (1_000_000, 2), (50, 1_000), (300_000, 30)):
        path = table(rows, columns)
        ours, script = (
            min(seconds(*command, path) for _ in range(2))
            for command in (("-m", "lrviz", "fit"), ("-c", _SCRIPT))
        )
        figure = f"{ours:.1f} s: {ours / script:.1f}× loadtxt and scikit-learn ({script:.1f} s)"
        report(f"whole command, {rows:,} rows × {columns:,}", figure)


def commands():
    path, weights, steps = table(1_000_000), SCRATCH / "weights.json", SCRATCH / "steps.txt"
    seconds("-m", "lrviz", "fit", table(200), "--weights", weights)
    report("predict, a million rows", f"{seconds('-m', 'lrviz', 'predict', weights, path):.1f} s")
    for rows, count in ((200, 100), (200, 10_000), (20_000, 1_000)):
        data = np.loadtxt(path := table(rows), delimiter=",", skiprows=1)
        X, w = np.c_[data[:, :2], np.ones(rows)], [np.zeros(3)]
        for _ in range(count):
            w.append(w[-1] - 0.01 * X.T @ (1 / (1 + np.exp(-X @ w[-1])) - data[:, 2]) / rows)
        np.savetxt(steps, w)
        report(
            f"check, {count:,} steps on {rows:,} rows",
            f"{seconds('-m', 'lrviz', 'check', path, steps):.1f} s",
        )
