"""The start of the app, and `lrviz fit`, each beside its baseline."""

import compileall
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path
from statistics import median

import numpy as np

import lrviz
from benchmarks.data import SCRATCH, plain_rate, report, table
from tests.students import Program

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


def seconds(*arguments, statuses=(0,)):
    began = time.perf_counter()
    done = subprocess.run([sys.executable, *arguments], stdout=subprocess.DEVNULL)
    if done.returncode not in statuses:
        done.check_returncode()
    return time.perf_counter() - began


def lrviz_seconds(*arguments, statuses=(0,)):
    return seconds("-m", "lrviz", *arguments, statuses=statuses)


def start():
    compileall.compile_dir(Path(lrviz.__file__).parent, quiet=1)  # as pip does
    empty_times = []
    our_times = []
    for _ in range(9):
        empty_times.append(seconds("-c", _EXIT_AFTER_PAINT + _EMPTY))
        our_times.append(seconds("-c", _EXIT_AFTER_PAINT + _LRVIZ))
    empty = median(empty_times)
    ours = median(our_times)
    report(
        "first frame with points",
        f"{ours:.2f} s, {ours / empty:.2f}× an empty window ({empty:.2f} s)",
    )
    report("--help", f"{median(lrviz_seconds('--help') for _ in range(5)):.2f} s")


def fit():
    for count, steps in ((1_200, 300_000), (20_000, 30_000)):
        command = ["fit", table(count), "--loss-threshold", "0", "--max-steps"]
        short = min(lrviz_seconds(*command, "5000") for _ in range(3))
        long = min(lrviz_seconds(*command, str(5000 + steps)) for _ in range(3))
        ours = steps / (long - short)
        plain = plain_rate(count, with_loss=True)
        report(
            f"steps a second, {count:,} rows",
            f"{ours:,.0f}: {ours / plain:.1f}× numpy ({plain:,.0f})",
        )
    for rows, columns in ((100, 2), (1_000_000, 2), (50, 1_000), (300_000, 30)):
        path = table(rows, columns)
        ours = min(lrviz_seconds("fit", path) for _ in range(2))
        script = min(seconds("-c", _SCRIPT, path) for _ in range(2))
        figure = f"{ours:.1f} s: {ours / script:.1f}× loadtxt and scikit-learn ({script:.1f} s)"
        report(f"whole command, {rows:,} rows × {columns:,}", figure)


def commands():
    weights = SCRATCH / "weights.json"
    lrviz_seconds("fit", table(200), "--weights", weights)
    taken = lrviz_seconds("predict", weights, table(1_000_000))
    report("predict, a million rows", f"{taken:.1f} s")
    steps = SCRATCH / "steps.txt"
    for rows, count in ((200, 100), (200, 10_000), (20_000, 1_000)):
        path = table(rows)
        np.savetxt(steps, _students_steps(path, count))
        taken = lrviz_seconds("check", path, steps)
        report(f"check, {count:,} steps on {rows:,} rows", f"{taken:.1f} s")
    _slowest_check(steps)


def _slowest_check(steps):
    """Of every answer. Few digits take longest, as they leave the most conventions to try."""
    path = table(200)
    data = np.loadtxt(path, delimiter=",", skiprows=1)
    right = Program(data[:, :2], data[:, 2], alpha=0.002, steps=10_000)
    programs = {
        "right": right,
        "momentum": replace(right, momentum=0.9, penalty=0.01, fall="inverse", fall_by=0.001),
        "shuffled rows": replace(right, batch=1, order="shuffled"),
        "squared error": replace(right, bug="squared-error"),
        "one by one": replace(right, bug="one-by-one", alpha=0.5),
        "an odd step": replace(right, bug="one-jolt"),
        "an unknown bug": replace(right, bug="double-sigmoid"),
        "Adam": replace(right, habit="adam"),
    }
    times = {}
    for name, program in programs.items():
        rows = program.rows([0.1, -0.2, 0.15])
        for decimals in (4, 6, 18):
            np.savetxt(steps, rows, f"%.{decimals}f")
            taken = min(lrviz_seconds("check", path, steps, statuses=(0, 1, 2)) for _ in range(2))
            times[f"{name}, {decimals} decimals"] = taken
    slowest = max(times, key=times.get)
    report("check, 10,000 steps on 200 rows, at worst", f"{times[slowest]:.2f} s ({slowest})")


def _students_steps(path, count):
    data = np.loadtxt(path, delimiter=",", skiprows=1)
    X = np.c_[data[:, :2], np.ones(len(data))]
    y = data[:, 2]
    steps = [np.zeros(3)]
    for _ in range(count):
        w = steps[-1]
        p = 1 / (1 + np.exp(-X @ w))
        steps.append(w - 0.01 * X.T @ (p - y) / len(y))
    return steps
