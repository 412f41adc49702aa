import csv
import json
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest
from pytest import approx

from lrviz.cli import main
from lrviz.data.generators import Recipe, generate
from lrviz.files.documents import save_document
from lrviz.files.exports import save_points
from lrviz.state.document import Document
from tests.examples import TABLE_CSV, X, finished, probability, scene_of, score, verdict_of


@pytest.fixture
def lrviz(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "t.csv").write_text(TABLE_CSV)

    def run(line):
        status = main(line.split())
        return status, *capsys.readouterr()

    return run


def test_fit_reports_as_json(lrviz):
    status, out, err = lrviz("fit t.csv --json")
    report = json.loads(out)
    assert (status, err) == (0, "")
    assert (
        report
        | {
            "rows": 10,
            "skipped": 0,
            "features": ["x1", "x2"],
            "classes": ["0", "1"],
            "accuracy": 0.8,
            "test": None,
            "verdict": "converged",
        }
        == report
    )
    assert [*report["weights"], report["bias"]] == approx([0.80, 0.35, -3.31], abs=0.02)
    assert report["best"] == {
        "weights": approx([0.804546, 0.350640], abs=1e-6),
        "bias": approx(-3.316849),
        "loss": approx(0.520655, abs=1e-6),
    }


def test_options_reach_the_engine(lrviz, tmp_path):
    _, out, _ = lrviz(
        "fit t.csv --scaling none --alpha 0,1 --max-steps 1 --start=0.035,0.03,0 --trace s.csv"
    )
    assert "0.672032" in out and "unfinished" in out and "green (1) is 1" in out
    assert len((tmp_path / "s.csv").read_text().splitlines()) == 3


def test_held_out_points_and_curves_are_reported(lrviz):
    report = json.loads(lrviz("fit t.csv --json --test-fraction 0.2 --degree 3")[1])
    assert set(report["test"]) == {"loss", "accuracy", "lacks"}
    assert len(report["weights"]) == len(report["terms"]["powers"]) == 9
    assert "w[u₁²u₂]" in lrviz("fit t.csv --degree 3")[1]


def test_a_diverged_run_is_still_a_result(lrviz):
    status, out, _ = lrviz("fit t.csv --json --alpha 100 --l2 100 --weights w.json")
    assert (status, json.loads(out, parse_constant=pytest.fail)["verdict"]) == (0, "diverged")
    assert lrviz("predict w.json t.csv")[0] == 0


def test_predict_keeps_a_row_for_each_row(lrviz, tmp_path):
    report = json.loads(lrviz("fit t.csv --json --weights w.json --decision-threshold 0.8")[1])
    (tmp_path / "new.csv").write_text("x2,x1\n4,4\nNA,1\n5,5\n")
    status, out, err = lrviz("predict w.json new.csv")
    header, *rows = csv.reader(out.splitlines())
    assert (status, header, [row[1] for row in rows]) == (
        0,
        ["probability", "class"],
        ["0", "", "1"],
    )
    assert float(rows[0][0]) == approx(
        probability(score([*report["weights"], report["bias"]], X[4]))
    )
    assert "rows 2" in err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("fit none.csv", "none.csv"),
        ("none.csv", "none.csv"),
        ("fit", "FILE"),
        ("fit t.csv --alpha 0", "Alpha"),
        ("fit t.csv --degree 9", "from 1 to 8"),
        ("fit t.csv --scaling some", "each, shared, none"),
        ("fit t.csv --start=1,2", "3 numbers"),
        ("fit t.csv --x x1 --x x1", "twice"),
        ("fit t.csv --trace t.csv", "different files"),
        ("fit t.csv --weights gone/w.json", "not saved"),
        ("predict t.csv t.csv", "t.csv is"),
        ("--pace fast", "auto, max"),
        ("fit t.csv --header 0", "none or a line"),
        ("fit t.csv --decimal ;", "--decimal"),
        ("fit t.csv --encoding base64", "must be an encoding"),
        ("fit t.csv --sheet a", "no workbook"),
    ],
)
def test_bad_input_gets_one_sentence_and_status_2(lrviz, tmp_path, line, cause):
    status, out, err = lrviz(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    assert (tmp_path / "t.csv").read_text() == TABLE_CSV


def test_a_held_out_set_that_lacks_a_class_says_so(lrviz):
    assert "no point of class 1 is among them" in lrviz("fit t.csv --test-fraction 0.1 --seed 2")[1]
    assert "no point of class" not in lrviz("fit t.csv --test-fraction 0.4")[1]


@pytest.mark.parametrize("option", ["--weights", "--trace"])
def test_no_output_replaces_a_document_or_a_table(lrviz, tmp_path, option):
    save_document(tmp_path / "a.lrviz", Document(scene_of()))
    (tmp_path / "other.csv").write_text(TABLE_CSV)
    for name in ("a.lrviz", "other.csv"):
        before = (tmp_path / name).read_bytes()
        status, _, err = lrviz(f"fit t.csv {option} {name}")
        assert (status, "would be lost" in err, (tmp_path / name).read_bytes()) == (2, True, before)
    assert [lrviz(f"fit t.csv {option} again")[0] for _ in range(2)] == [0, 0]
    assert "is a document, not a table" in lrviz("fit a.lrviz")[2]


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_under_the_output_is_named(tmp_path):
    (tmp_path / "t.csv").write_text(TABLE_CSV)
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "lrviz", "fit", tmp_path / "t.csv"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (
        2,
        "lrviz: The output was not written: the disk is full.\n",
    )


def test_fit_and_predict_never_import_qt(tmp_path):
    (tmp_path / "t.csv").write_text(TABLE_CSV)
    program = (
        "import sys; from lrviz.cli import main; table, weights = sys.argv[1:];"
        "assert main(['fit', table, '--weights', weights]) == 0;"
        "assert main(['predict', weights, table]) == 0;"
        "sys.exit('PySide6' in sys.modules)"
    )
    done = subprocess.run(
        [sys.executable, "-c", program, tmp_path / "t.csv", tmp_path / "w.json"],
        capture_output=True,
    )
    assert (done.returncode, done.stderr) == (0, b"")


def test_many_rows_give_no_p_of_0_and_no_interval_without_width(lrviz):
    Path("n.csv").write_text("pay,y,n\n0,0,9000\n0,1,1000\n1e6,0,1000\n1e6,1,9000\n")
    _, out, _ = lrviz("fit n.csv --count n --label y --max-steps 1")
    *_, low, high, p = next(line for line in out.splitlines() if "w[pay]" in line).split()
    assert 1 < float(low) < float(high) and p == "<1e-300"


MESSY = "Umfrage\nGröße;y\n2.460;1\n450;0\nNA;1\n\n#700;1\n900;1\n1.200;0\n"


def test_fit_accounts_for_every_line(lrviz):
    Path("m.csv").write_bytes(MESSY.encode("cp850"))
    assert "--decimal" in lrviz("fit m.csv --encoding cp850")[2]
    line = "fit m.csv --encoding cp850 --decimal , --header 2"
    report = json.loads(lrviz(f"{line} --json")[1])
    assert (report["features"], report["sheet"], report["decimal"]) == (["Größe"], None, ",")
    assert report["lines"] == {
        "total": 9,
        "header": 2,
        "used": 4,
        "skipped": 1,
        "passed_over": 3,
        "empty": 1,
        "continued": 0,
        "first_skipped": [{"line": 5, "why": "“Größe” is “NA”"}],
        "first_passed_over": [{"line": 1, "text": "Umfrage"}, {"line": 7, "text": "#700, 1"}],
    }
    out = lrviz(line)[1]
    assert "9 lines: header in line 2, 4 used, 1 skipped, 3 passed over" in out
    assert "line 5 skipped: “Größe” is “NA”" in out and "line 7 passed over: #700, 1" in out


def test_every_command_takes_the_sheet_and_names_it(lrviz):
    book = openpyxl.Workbook()
    header, *rows = csv.reader(TABLE_CSV.splitlines())
    for sheet, count in ((book.active, 8), (book.create_sheet("main"), 10)):
        for row in (header, *rows[:count]):
            sheet.append(row)
    book.save("b.xlsx")
    Path("steps.txt").write_text("0 0 0\n0 0 0\n")
    assert "sheet     main" in lrviz("fit b.xlsx --sheet main --weights w.json")[1]
    assert json.loads(lrviz("fit b.xlsx --sheet main --json")[1])["sheet"] == "main"
    for line in ("fit b.xlsx --label y", "predict w.json b.xlsx", "check b.xlsx steps.txt"):
        status, _, err = lrviz(line)
        assert (status, "--sheet" in err) == (2, True)
        assert "main" in "".join(lrviz(f"{line} --sheet main")[1:])
    assert len(lrviz("predict w.json b.xlsx --sheet main")[1].splitlines()) == 11


@pytest.mark.parametrize(
    ("text", "answered"),
    [
        ("x1,x2\n#1,2\n#3,4\n5,6\n", [False, False, True]),
        ("x1,x2\n1,2\n#3,4\n#5,6\n", [True, False, False]),
        ("id,x1,x2\n#1,1,2\n#2,3,4\n3,5,6\n", [True, True, True]),
        ("x1,x2\n1,2\n,\n5,6\n", [True, False, True]),
        ("x1,x2\n,\n3,4\n5,6\n", [False, True, True]),
        ("x1,x2\nn/k,n/k\n3,4\n5,6\n", [False, True, True]),
        ("#1,2\n3,4\n5,6\n", [False, True, True]),
        (",\n3,4\n5,6\n", [False, True, True]),
        ("Title\n\nx1,x2\n1,2\n\n# why\nx1,x2\n5,6\n,\n\n", [True, False, False, False, True]),
        ('note,x1,x2\n"two\nlines",1,2\nb,3,4\n', [True, True]),
    ],
)
def test_predict_gives_a_row_for_every_row(lrviz, text, answered):
    lrviz("fit t.csv --weights w.json")
    Path("new.csv").write_text(text)
    status, out, err = lrviz("predict w.json new.csv")
    assert (status, [line != "," for line in out.splitlines()[1:]]) == (0, answered)
    assert ("Left empty" in err) != all(answered)


def test_fit_gives_the_windows_verdict_with_its_caution(lrviz, tmp_path):
    points = generate("moons", Recipe(count=60, spread=1.6, seed=3))
    save_points(tmp_path / "moons.csv", points)
    settings = {"degree": 6, "test_fraction": 0.5, "alpha": 1, "anneal_factor": 1}
    verdict = verdict_of(finished(scene_of(points, scaling="each", **settings)))
    command = "fit moons.csv --degree 6 --test-fraction 0.5 --alpha 1 --anneal-factor 1"
    report = json.loads(lrviz(f"{command} --json")[1])
    assert (report["verdict"], report["cautions"]) == (verdict.kind, ["overfits"])
    assert f"verdict   {verdict.kind}, overfits" in lrviz(command)[1]
    assert verdict.title.endswith(", overfits")


def test_the_test_accuracy_is_that_of_the_test_points(lrviz, tmp_path):
    points = generate("blobs", Recipe(count=90, distance=1.5, seed=1))
    save_points(tmp_path / "blobs.csv", points)
    report = json.loads(lrviz("fit blobs.csv --test-fraction 0.3 --json")[1])
    test = points.points.where(points.points.held_out(0.3, seed=0))
    is_right = (test.x @ report["weights"] + report["bias"] >= 0) == test.y
    assert report["test"]["accuracy"] == is_right.mean() != report["accuracy"]
