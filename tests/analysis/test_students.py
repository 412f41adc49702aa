"""Random students against `check`. LRVIZ_STUDENTS sets how many; -s shows the counts."""

import os
from collections import Counter

import numpy as np

from lrviz.analysis.check.report import check
from lrviz.base.errors import Refusal
from lrviz.data.dataset import Dataset
from lrviz.fast.batches import Batches
from lrviz.files.lab import read_steps
from tests.examples import scene_of
from tests.students import MISTAKES, Student

COUNT = int(os.environ.get("LRVIZ_STUDENTS", "132"))
SHOWS = 5  # times what rounding could do


def assignment(rng, rule):
    """A student, their start, and what `check` is told."""
    m, n = int(rng.integers(8, 200)), int(rng.integers(1, 6))
    y = np.arange(m) % 2
    x = (rng.normal(size=(m, n)) + y[:, None] + rng.normal(0, 3, n)) * 10 ** rng.uniform(-1, 2, n)
    ddof, is_document = rng.choice([None, 0, 1]), rng.random() < 0.3
    ddof = 0 if is_document and ddof else ddof
    size = np.sqrt(np.mean(x**2, axis=0)) if ddof is None else np.ones(n)
    alpha = max(float(f"{10 ** rng.uniform(-1.5, 0.5) / max(size.max(), 1):.2g}"), 1e-6)
    settings = {}
    if is_document or rule == "sum" or rng.random() < 0.5:
        settings["alpha"] = alpha
    if rule == "penalised-bias" or rng.random() < 0.3:
        settings["l2"] = float(rng.choice([0.5, 3]))
    batch = int(rng.choice([m, 50, 7]))
    if is_document or batch == 7 or rng.random() < 0.3:
        settings["batch_size"] = batch
    factor = rng.choice([1, 1, 0.7])
    if factor < 1:
        settings |= {"anneal_factor": factor, "anneal_every": 4}
    if is_document or (not ddof and rng.random() < 0.2):
        settings["scaling"] = "none" if ddof is None else "each"
    count, bias_first = int(rng.integers(5, 40)), rng.random() < 0.5
    student = Student(
        *(x, y, [alpha * factor ** (t // 4) for t in range(count)]),
        [Batches(m, batch, 0).of(t + 1) for t in range(count)],
        settings.get("l2", 0),
        ddof=ddof,
        bias_first=bias_first,
        data_units=rng.random() < 0.5,
    )
    start = rng.normal(0, 0.5, n + 1) / np.roll([*size, 1], int(bias_first)) * (rng.random() < 0.7)
    leg = scene_of(Dataset.of(x, y), **settings).leg
    return student, start, leg, None if is_document else set(settings)


def write(path, rows, rng):
    """Gives half a unit of each number's last digit."""
    digits, style = int(rng.integers(4, 18)), rng.choice(["e", "g", "f", "round"])
    with np.errstate(all="ignore"):
        leading = np.floor(np.log10(np.abs(rows))) + 1 if style in "eg" else 0
    lines = [
        [
            repr(round(w, digits)) if style == "round" else f"{w:.{digits - (style == 'e')}{style}}"
            for w in row
        ]
        for row in rows.tolist()
    ]
    if rng.random() < 0.5:
        lines = [[str(t), *line] for t, line in enumerate(lines)]
    path.write_text("\n".join(map(str(rng.choice([" ", ",", "\t"])).join, lines)))
    return 0.5 * 10.0 ** (leading - digits) + 1e-10 * np.abs(rows)


def shows(student, rows, rounding, knows_alpha):
    """Whether the steps are far from right ones of any one length, for the digits written."""
    stretches = np.ones(1) if knows_alpha else np.r_[0, np.geomspace(1e-3, 1e3, 3001)]
    slack = 0 if knows_alpha else 0.003  # between two of the stretches
    hidden = np.ones(len(stretches), bool)
    for t, row in enumerate(rows[:-1]):
        if not np.abs(row).max() < 1e100:
            break
        right = student.written_step("standard", t, row) - row
        nudges = np.r_[np.diag(rounding[t]), -np.diag(rounding[t])]
        moves = [student.written_step("standard", t, row + d) - (row + d) for d in nudges]
        carried = np.abs(np.array(moves) - right).sum(axis=0) / 2 + 1e-10 * np.abs(right)
        s = stretches[:, None]
        allowed = SHOWS * (rounding[t] + rounding[t + 1] + s * carried) + slack * s * np.abs(right)
        hidden &= (np.abs(rows[t + 1] - row - s * right) <= allowed).all(axis=1)
    return not hidden.any()


def test_right_students_are_never_blamed_and_mistakes_that_show_never_pass(tmp_path):
    path, counts, failures = tmp_path / "steps.txt", Counter(), []
    for seed in range(COUNT):
        rng = np.random.default_rng(seed)
        rule = "standard" if seed % 2 else MISTAKES[seed // 2 % len(MISTAKES)]
        student, start, leg, stated = assignment(rng, rule)
        rows = student.rows(rule, start)
        rounding = write(path, rows, rng)
        try:
            report = check(leg, read_steps(path, len(start)), stated)
            outcome = {rule: "named", None: "unexplained"}.get(report.rule, "misnamed")
            if outcome == "misnamed" and "would also fit" in report.explanation:
                outcome = "one of several"
            outcome = "passed" if report.right else outcome
        except Refusal as refusal:
            outcome = "too few digits" if "more digits" in str(refusal) else "declined"
        if rule == "standard":
            kind, allowed = "right", ("passed", "too few digits")
        elif shows(student, rows, rounding, stated is None or "alpha" in stated):
            kind, allowed = "shows", ("named", "one of several", "too few digits")
        else:
            kind, allowed = "faint", ("named", "one of several", "too few digits", "passed")
        counts[kind, outcome] += 1
        if outcome not in allowed:
            failures.append((seed, rule, kind, outcome))
    print(*sorted(counts.items()), *failures, sep="\n")
    assert not failures
    assert counts["right", "passed"] > 0.48 * COUNT and counts["shows", "named"] > 0.4 * COUNT
