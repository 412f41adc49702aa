"""Files of steps, as people save them."""

import io
import os
import tracemalloc

import numpy as np
import pytest

from lrviz.base.errors import Refusal
from lrviz.files.lab import layout, read_steps, steps_from_array
from tests.examples import X, Y
from tests.students import Student

ROWS = Student(X, Y, [0.1] * 20).rows("standard", (0.3, -0.0002, 0.15))
LOSSES = np.linspace(0.7, 0.5, 21)


def lines(rows, form):
    return "".join(form.format(*row, t=t) + "\n" for t, row in enumerate(rows.tolist()))


def saved(array, save=np.savetxt, **options):
    file = io.BytesIO()
    save(file, array, **options)
    return file.getvalue()


def read(tmp_path, content, count=3):
    path = tmp_path / "steps"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_steps(path, count)


def as_a_spreadsheet(number):
    """It fills a width of 11 characters."""
    return f"{number:.5E}" if abs(number) < 1e-3 else f"{number:.12f}"[:11]


FILES = {
    "pandas": ",0,1,2\n" + lines(ROWS, "{t},{},{},{}"),
    "pandas without the index": "0,1,2\n" + lines(ROWS, "{},{},{}"),
    "pandas transposed": "".join(
        f"{name},{','.join(map(str, row))}\n"
        for name, row in zip(["", "w1", "w2", "b"], [range(21), *ROWS.T.tolist()], strict=True)
    ),
    "named columns": ',step,"w, first",w2,b,loss\n' + lines(ROWS, "{t},{t},{},{},{},0.7"),
    "step numbers last": "w1,w2,b,Step,note\n" + lines(ROWS, "{},{},{},{t},fine"),
    "print(tuple)": "\n".join(str(tuple(row)) for row in ROWS),
    "loss first": "Loss\tw1\tw2\tb\n" + lines(ROWS, "0.7\t{}\t{}\t{}"),
    "a comment": "# w1 w2 b\n" + lines(ROWS, "{:.4f} {:.4f} {:.4f}"),
    "step numbers": lines(ROWS, "{t:.18e} {:.18e} {:.18e} {:.18e}"),
    "padded with zeros": saved(ROWS.round(4)),
    "float32": saved(ROWS.astype(np.float32)),
    "decimal commas": lines(ROWS, "{:.5f};{:.5f};{:.5f}").replace(".", ","),
    "decimal commas and spaces": lines(ROWS, "{:.5f} {:.5f} {:.5f}").replace(".", ","),
    "quoted": lines(ROWS, '"{}","{}","{}"'),
    "print(w)": "\n".join(map(str, ROWS)),
    "print(history)": str(ROWS),
    "print(list)": "\n".join(map(str, ROWS.tolist())),
    "repr(w)": "\n".join(map(repr, ROWS)),
    "wrapped": "\n".join(np.array2string(row, max_line_width=20) for row in ROWS),
    "a title and empty cells": "My run 2,,,\n,,,\nw1,w2,b,\n" + lines(ROWS, "{},{},{},") + ",,,\n",
    "PowerShell": lines(ROWS, "{} {} {}\r").encode("utf-16"),
    "a last column for the loss": saved(np.c_[ROWS, LOSSES]),
    "steps, weights and loss": saved(np.c_[np.arange(21), ROWS, LOSSES]),
    "a column for each step": saved(ROWS.T),
    "a column for each step, and a row of losses": saved(np.c_[ROWS, LOSSES].T),
    "npy": saved(ROWS, np.save),
    "npy of columns": saved(ROWS[:, :, None], np.save),
    "npy transposed": saved(ROWS.T, np.save),
}


@pytest.mark.parametrize("name", FILES)
def test_the_weights_are_found_and_are_within_their_doubt(tmp_path, name):
    steps = read(tmp_path, FILES[name])
    assert steps.weights.shape == ROWS.shape
    assert (np.abs(steps.weights - ROWS) <= 1.001 * steps.doubt).all()
    assert steps.doubt.max() < 1e-3


def test_a_spreadsheets_small_numbers_have_fewer_digits(tmp_path):
    rows = np.random.default_rng(0).uniform(1, 9, (20, 3)) * [1, 0.1, 1e-6]
    text = "\n".join(",".join(map(as_a_spreadsheet, row)) for row in rows)
    steps = read(tmp_path, text)
    assert (np.abs(steps.weights - rows) <= 2 * steps.doubt).all()


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "fewer than two rows"),
        (saved(ROWS[:1]), "fewer than two rows"),
        (saved(ROWS[:, :2]), "21 rows of 2. If your model has no bias"),
        (saved(np.c_[np.arange(21), ROWS[:, :2]]), "21 rows of 2"),
        (saved(np.c_[ROWS, ROWS]), "21 rows of 6"),
        ("1 2 3\n1 2\n", "Line 2 has 2 cells"),
        ("1 2 3\n1 two 3\n", "Line 2 has “two”"),
        ("1,2,3\n(0.5),2,(0.1)\n", "Line 2 has “(0.5)”"),
        ("nan 2 3\n1 2 3\n", "first row lacks"),
        ("\0\1", "not text"),
        (saved(ROWS, np.savez), "not text"),
        (saved(ROWS, np.save)[:-9], "cut short"),
        (saved(ROWS, np.save)[:20], "cut short"),
        (saved(np.zeros((4, 3, 2)), np.save), "shape (4, 3, 2)"),
        (saved(np.array([["a"] * 3] * 3), np.save), "other things than real numbers"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "bytes",
)
def test_a_file_that_cannot_be_read_is_told_the_cause(tmp_path, content, words):
    with pytest.raises(Refusal, match="a row of 3 weights for each step") as refusal:
        read(tmp_path, content)
    assert words in str(refusal.value)


def test_a_pickle_is_never_run(tmp_path):
    class MakesAFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    with pytest.raises(Refusal, match="never unpickles"):
        read(tmp_path, saved(np.array([MakesAFolder()]), np.save))
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("save", [np.savetxt, np.save])
@pytest.mark.parametrize(("limit", "enough"), [("MAX_STEPS", 20), ("MAX_NUMBERS", 63)])
def test_the_limits_are_exact(tmp_path, monkeypatch, save, limit, enough):
    monkeypatch.setattr(layout, limit, enough)
    assert read(tmp_path, saved(ROWS, save)).last == 20
    monkeypatch.setattr(layout, limit, enough - 1)
    with pytest.raises(Refusal, match="over the limit"):
        read(tmp_path, saved(ROWS, save))


def test_a_traces_batches_are_not_kept(tmp_path):
    batch = " ".join(map(str, range(20_000)))
    rows = np.random.default_rng(0).normal(size=(200, 3))
    path = tmp_path / "trace.csv"
    path.write_text("step,alpha,loss,w1,w2,bias,batch\n" + lines(rows, "{t},2,1,{},{},{}," + batch))
    tracemalloc.start()
    steps = read_steps(path, 3)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (steps.weights == rows).all() and peak < path.stat().st_size / 10


def test_a_history_in_memory_is_read_as_a_file_is():
    steps = steps_from_array(list(np.c_[ROWS, LOSSES]), 3)
    assert steps.has_loss and (steps.weights == ROWS).all()
    with pytest.raises(Refusal, match="differ in length"):
        steps_from_array([[1, 2, 3], [1, 2]], 3)
