"""A class of random students. LRVIZ_STUDENTS and LRVIZ_SEED choose it; -s shows the counts."""

import os
from collections import Counter
from typing import NamedTuple

import numpy as np
import pytest

from lrviz.analysis.check.report import check
from lrviz.data.dataset import Dataset
from lrviz.files.lab import Assignment, read_steps
from lrviz.state.options import Options
from lrviz.state.scene import Scene
from tests.students import HABITS, OTHER_BUGS, WRONG_RULES, Program, random_program

COUNT = int(os.environ.get("LRVIZ_STUDENTS", "60"))
SEED = int(os.environ.get("LRVIZ_SEED", "0"))
SHOWS = 5  # times what rounding could do
BUGS = WRONG_RULES + OTHER_BUGS
ANSWERS = {True: "right", False: "wrong", None: "cannot tell"}
UNFAIR = {("right", "wrong"), ("habit", "wrong"), ("bug", "right")}


class HandIn(NamedTuple):
    program: Program
    rows: np.ndarray
    rounding: np.ndarray
    options: dict


def true_options(program, rng):
    """Some of those that its author could give in good faith."""
    true = {}
    if not program.newton and program.habit != "adam":
        true["alpha"] = program.alpha
    true["l2"] = float(program.penalty * rng.choice([1, len(program.y)]))
    if program.habit == "own-batches":
        true["batch_size"] = len(program.y) // 3
    elif program.habit != "own-split":
        true["batch_size"] = program.batch or len(program.y)
        true["batch_order"] = "random" if program.order == "shuffled" else "file"
    if program.scaling in ("raw", "standard", "sample"):
        true["scaling"] = "none" if program.scaling == "raw" else "each"
    if program.fall in ("geometric", "stairs"):
        true["anneal_factor"] = program.fall_by
        true["anneal_every"] = program.fall_every
    if program.habit == "every-fifth-step":
        return {}  # five small steps can pass for one of another length, which no option meant
    share = rng.choice([0, 0.3, 0.8])
    return {name: value for name, value in true.items() if rng.random() < share}


def write(path, rows, rng):
    """Gives half a unit of each number's last digit."""
    digits = int(rng.integers(3, 18))
    style = rng.choice(["e", "g", "f", "round", "npy", "float32"])
    with np.errstate(all="ignore"):
        leading = np.floor(np.log10(np.abs(rows))) + 1 if style in "eg" else 0
        grid = rows.astype(np.float32) if style == "float32" else rows
    if rng.random() < 0.15:
        grid = np.c_[grid, np.linspace(0.7, 0.3, len(rows), dtype=grid.dtype)]
    if rng.random() < 0.3:
        grid = np.c_[np.arange(len(rows), dtype=grid.dtype), grid]
    if rng.random() < 0.15 and len(rows) > 9:
        grid = grid.T
    if style in ("npy", "float32"):
        with path.open("wb") as file:
            np.save(file, grid)
        return (1e-10 if style == "npy" else 1e-6) * np.abs(rows)

    def text(number):
        if style == "round":
            return repr(round(number, digits))
        return f"{number:.{digits - 1 if style == 'e' else digits}{style}}"

    separator = str(rng.choice([" ", ",", "\t"]))
    path.write_text("\n".join(separator.join(map(text, row)) for row in grid.tolist()))
    return 0.5 * 10.0 ** (leading - digits) + 1e-10 * np.abs(rows)


def hand_in(number, path, seed=SEED):
    """Half of the class is right, a tenth has a habit, and the rest have a bug."""
    rng = np.random.default_rng([seed, number])
    bug = BUGS[rng.integers(len(BUGS))] if number % 10 > 5 else None
    habit = HABITS[rng.integers(len(HABITS))] if number % 10 == 5 else None
    program, start = random_program(rng, bug, habit)
    rows = program.rows(start)
    return HandIn(program, rows, write(path, rows, rng), true_options(program, rng))


def report_on(work, path):
    scene = Scene.of(Dataset.of(work.program.x, work.program.y))
    leg, demands = Assignment.of(scene, Options(work.options), is_document=False)
    return check(leg, read_steps(path, len(leg.start.weights)), demands)


def kind_of(work):
    program = work.program
    if not program.bug:
        return "habit" if program.habit else "right"
    return "bug" if program.shows_its_bug(work.rows, work.rounding, SHOWS) else "faint bug"


def test_right_students_are_never_blamed_and_mistakes_that_show_never_pass(tmp_path):
    path = tmp_path / "steps"
    counts = Counter()
    named = Counter()
    failures = []
    for number in range(COUNT):
        work = hand_in(number, path)
        report = report_on(work, path)
        outcome = kind_of(work), ANSWERS[report.right]
        counts[outcome] += 1
        if report.rule:
            named[report.rule == work.program.bug or "would also fit" in report.explanation] += 1
        if outcome in UNFAIR:
            failures.append((number, outcome, report.explanation))
    print(*sorted(counts.items()), f"named: {named}", *failures, sep="\n")
    assert not failures
    assert counts["right", "right"] > 0.42 * COUNT
    assert counts["bug", "wrong"] > 0.22 * COUNT
    assert named[False] <= 0.02 * named[True]


@pytest.mark.parametrize(
    ("seed", "number"),
    [
        (0, 170),
        (0, 1393),
        (0, 1411),
        (4711, 15),
        (4711, 526),
        (4711, 941),
        (4711, 946),
        (31337, 505),
        (271828, 1488),
        (271828, 1788),
    ],
)
def test_students_who_are_easily_misjudged(tmp_path, seed, number):
    work = hand_in(number, tmp_path / "steps", seed)
    report = report_on(work, tmp_path / "steps")
    assert (kind_of(work), ANSWERS[report.right]) not in UNFAIR
