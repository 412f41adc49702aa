import json

import numpy as np
import pytest

from lrviz.cli import main
from lrviz.data.dataset import Dataset
from lrviz.files.documents import save_document
from lrviz.state.document import Document
from tests.examples import TABLE_CSV, X, Y, noisy, scene_of
from tests.students import MISTAKES, Student

START = 0.3, -0.2, 0.15
RIGHT = Student(X, Y, [0.1] * 20).rows("standard", START)


@pytest.fixture
def check(tmp_path, capsys, monkeypatch):
    """Gives the status, and the report or the refusal."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "t.csv").write_text(TABLE_CSV)
    points = noisy(80).points
    np.savetxt("many.csv", np.c_[points.x, points.y], "%s", ",", header="a,b,y", comments="")

    def run(steps, line="t.csv"):
        if isinstance(steps, str):
            (tmp_path / "s.txt").write_text(steps)
        elif steps is not None:
            np.savetxt("s.txt", steps)
        file, *options = line.split()
        status = main(["check", file, "s.txt", "--json", *options])
        out, err = capsys.readouterr()
        return status, json.loads(out) if out else err

    return run


def lines(rows, form):
    return "".join(form.format(*row, t=t) + "\n" for t, row in enumerate(rows.tolist()))


def test_right_steps_pass_and_their_alpha_is_found(check, capsys):
    status, report = check(RIGHT)
    assert (status, report["right"], report["step"], report["rule"]) == (0, True, None, None)
    assert report["explanation"].startswith("All 20 steps are right. Your alpha is 0.1.")
    assert main(["check", "t.csv", "s.txt", "--alpha", "0.1"]) == 0
    assert capsys.readouterr().out == "All 20 steps are right.\n"


@pytest.mark.parametrize(
    "text",
    [
        ",0,1,2\n" + lines(RIGHT, "{t},{},{},{}"),
        "0,1,2\n" + lines(RIGHT, "{},{},{}"),
        ',step,b,"w, first",w2,loss\n' + lines(RIGHT, "{t},{t},{2},{0},{1},0.7"),
        "# w1 w2 b\n" + lines(RIGHT, "{:.4f} {:.4f} {:.4f}"),
        lines(RIGHT, "{t:.18e} {:.18e} {:.18e} {:.18e}"),
        lines(RIGHT.round(4), "{:.18e} {:.18e} {:.18e}"),
        lines(RIGHT.astype(np.float32), "{:.18e} {:.18e} {:.18e}"),
        lines(RIGHT, "{:.5f};{:.5f};{:.5f}").replace(".", ","),
        "\n".join(map(str, RIGHT)),
    ],
    ids=range(9),
)
def test_steps_are_read_as_programs_write_them(check, text):
    assert check(text, "t.csv --alpha 0.1")[0] == 0


@pytest.mark.parametrize("options", ["", "--degree 3 --l2 2 --test-fraction 0.3 --seed 4"])
def test_lrvizs_own_trace_passes(check, capsys, options):
    main(f"fit many.csv --trace s.txt --max-steps 1100 {options}".split())
    capsys.readouterr()
    status, report = check(None, f"many.csv {options}")
    assert status == 0 and "All 1,100 steps are right. Your alpha is 2." in report["explanation"]


def test_products_may_be_standardised_by_the_sample_deviation(check):
    u = (X - X.mean(axis=0)) / X.std(axis=0, ddof=1)
    terms = np.c_[u, u[:, 0] ** 2, u[:, 0] * u[:, 1], u[:, 1] ** 2]
    rows = Student(terms, Y, [0.1] * 5, ddof=1).rows("standard", [0.2] * 6)
    assert check(rows, "t.csv --degree 2")[0] == 0


@pytest.mark.parametrize("rule", MISTAKES)
def test_each_mistake_is_named(check, rule):
    rows = Student(X, Y, [0.1] * 20, l2=1).rows(rule, START)
    status, report = check(rows, "t.csv --alpha 0.1 --l2 1")
    assert (status, report["right"], report["step"], report["rule"]) == (1, False, 1, rule)


def test_a_sum_is_a_mistake_only_where_alpha_is_stated(check):
    points = noisy(80).points
    rows = Student(points.x, points.y, [0.001] * 9).rows("sum", START)
    assert "Your alpha is 0.08." in check(rows, "many.csv")[1]["explanation"]
    assert check(rows, "many.csv --alpha 0.001")[1]["explanation"] == (
        "Step 1 is the first wrong one. Each step is 80 times too long: "
        "you sum over the points where you should take their mean."
    )


def test_a_mistake_that_hides_at_zero_shows_at_step_2(check):
    report = check(Student(X, Y, [0.1] * 9).rows("flipped-sigmoid", [0, 0, 0]))[1]
    assert (report["step"], report["rule"]) == (2, "flipped-sigmoid")


@pytest.mark.parametrize(
    ("rows", "options", "step", "words"),
    [
        (RIGHT, "--alpha 0.2", 1, "as if alpha were 0.1 and not 0.2"),
        (RIGHT, "--scaling each --batch-size 10", 1, "° off"),
        (RIGHT + np.outer(np.arange(21) == 7, [0, 0.01, 0]), "", 7, "weight 2 of the row"),
        (Student(X, Y, [0.1] * 5 + [0.2] * 5).rows("standard", START), "", 6, "0° off and its"),
        (np.r_[RIGHT[:4], [[np.nan] * 3] * 2], "", 4, "not all numbers"),
        (np.array([START] * 5), "--alpha 0.1", 1, "record a copy"),
    ],
)
def test_where_no_rule_fits_none_is_blamed(check, rows, options, step, words):
    status, report = check(rows, f"t.csv {options}")
    assert (status, report["step"], report["rule"]) == (1, step, None)
    assert words in report["explanation"]


def test_a_students_own_batches_cannot_be_checked(check):
    rng = np.random.default_rng(1)
    rows = Student(X, Y, [0.1] * 9, list(rng.integers(10, size=(9, 4)))).rows("standard", START)
    status, message = check(rows)
    assert status == 2 and "lab" in message
    assert check(rows, "t.csv --batch-size 4")[0] == 1


def test_a_document_fixes_the_settings_but_not_its_rule(check, tmp_path):
    for settings, status in ({}, 0), ({"alpha": 1}, 1), ({"scaling": "each"}, 1), ({"l2": 1}, 1):
        scene = scene_of(**{"alpha": 0.1, "scaling": "none", "rule": "sum"} | settings)
        save_document(tmp_path / "d.lrviz", Document(scene))
        assert check(RIGHT, "d.lrviz")[0] == status


def test_one_green_point_is_enough(check, tmp_path):
    scene = scene_of(Dataset.of([(3, 2)], [1]), alpha=0.1, scaling="none")
    save_document(tmp_path / "d.lrviz", Document(scene))
    assert check("0 0 0\n0.15 0.1 0.05", "d.lrviz")[0] == 0
    assert check("0 0 0\n-0.15 -0.1 -0.05", "d.lrviz")[1]["rule"] == "ascent"


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        ("", "fewer than two rows"),
        (RIGHT[:1], "fewer than two rows"),
        (RIGHT[:, :2], "21 rows of 2"),
        (np.c_[np.arange(21), RIGHT[:, :2]], "21 rows of 2"),
        (RIGHT.T, "3 rows of 21"),
        (np.c_[np.arange(21), RIGHT][::5], "do not go up by one"),
        ("1 2 3\n1 2\n", "Line 2 has 2 cells"),
        ("1 2 3\n1 two 3\n", "Line 2 has “two”"),
        ("nan 2 3\n1 2 3\n", "first row lacks"),
        ("\0\1", "not text"),
    ],
)
def test_a_file_of_the_wrong_shape_is_told_what_is_expected(check, steps, words):
    status, message = check(steps)
    assert status == 2 and "a row of 3 weights for each step" in message and words in message


def test_other_bad_input(check):
    assert "no such file" in check(None)[1]
    assert "more digits" in check(lines(RIGHT[:2], "{:.1f} {:.1f} {:.1f}"))[1]
    assert "leave --rule out" in check(RIGHT, "t.csv --rule sum")[1]
