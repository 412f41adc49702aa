import csv
import json
from pathlib import Path

import numpy as np
import pytest
import statsmodels.api as sm
from pytest import approx

from lrviz.base.errors import Refusal
from lrviz.cli import main
from lrviz.data.dataset import Dataset
from lrviz.data.names import Names
from lrviz.files.tables import Columns, choose, extract, read_tables
from lrviz.files.weights import load_weights
from tests.examples import scene_of

_RNG = np.random.default_rng(0)
PORT, AGE = _RNG.choice(["S", "C", "Q"], 90), _RNG.integers(18, 70, 90)
Y = _RNG.random(90) < 0.2 + 0.3 * (PORT == "S") + AGE / 200
TERMS = np.column_stack([PORT == "Q", PORT == "S", AGE, np.ones(90)])


@pytest.fixture
def lrviz(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = "".join(f"{i},{PORT[i]},{AGE[i]},{Y[i]:d}\n" for i in range(90))
    Path("t.csv").write_text("id,port,age,y\n" + rows)

    def run(line):
        status = main([*line.split(), *["--max-steps", "50"] * line.startswith("fit")])
        return status, *capsys.readouterr()

    return run


def test_fit_reports_coefficients_and_left_out_columns(lrviz):
    report = json.loads(lrviz("fit t.csv --json")[1])
    rows, fit = report["coefficients"], sm.Logit(Y, TERMS).fit(disp=False)
    assert report["left_out"] == {"id": "identifies the rows"}
    assert [row["term"] for row in rows] == ["port=Q", "port=S", "age", "bias"]
    assert list(rows[0]) == ["term", "weight", "best", "error", "odds_ratio", "low", "high", "p"]
    assert [row["weight"] for row in rows] == [*report["weights"], report["bias"]]
    assert [row["error"] for row in rows] == approx(fit.bse)
    text = lrviz("fit t.csv")[1]
    assert "id: identifies the rows" in text and f"{fit.bse[1]:.6g}" in text


def test_the_reason_for_withholding_is_given_once(lrviz):
    assert lrviz("fit t.csv --l2 1")[1].count("need λ = 0") == 1
    assert json.loads(lrviz("fit t.csv --l2 1 --json")[1])["coefficients"][0]["error"] is None


@pytest.mark.parametrize("degree", [1, 2])
def test_predict_takes_text_as_it_stands(lrviz, degree):
    lrviz(f"fit t.csv --weights w.json --degree {degree}")
    Path("new.csv").write_text("age,port\n30,s\n40,X\n50,\n60,C\n")
    status, out, err = lrviz("predict w.json new.csv")
    cells = [row[0] for row in csv.reader(out.splitlines()[1:])]
    z = load_weights(Path("w.json")).model.score(np.array([[0, 1, 30], [0, 0, 60.0]]))
    assert (status, cells[1:3]) == (0, ["", ""])
    assert [float(cells[0]), float(cells[3])] == approx(1 / (1 + np.exp(-z)))
    assert "“port” that the weights have not seen (X): 1 (rows 2)" in err
    assert "missing value: 1 (rows 3)" in err


@pytest.mark.parametrize("count", [60, 30_000])
def test_predict_takes_text_with_any_number_of_unseen_values(lrviz, count):
    lrviz("fit t.csv --weights w.json")
    others = "".join(f"40,port {i}\n" for i in range(count))
    Path("many.csv").write_text(f"age,port\n30,s\n50,\n{others}60,C\n")
    Path("few.csv").write_text("age,port\n30,S\n60,C\n")
    status, out, err = lrviz("predict w.json many.csv")
    header, first, last = lrviz("predict w.json few.csv")[1].splitlines()
    assert (status, out.splitlines()) == (0, [header, first, *[","] * (count + 1), last])
    assert f"port 9, …): {count:,} (rows 3, 4," in err and "missing value: 1 (rows 2)" in err


def test_only_text_columns_make_weights_version_2(lrviz):
    lrviz("fit t.csv --weights text.json")
    lrviz("fit t.csv --weights plain.json --drop port")
    text, plain = (json.loads(Path(f"{name}.json").read_text()) for name in ("text", "plain"))
    assert (text["version"], plain["version"], "categories" in plain) == (2, 1, False)
    (port,) = text["categories"]
    assert port == {"column": "port", "values": ["C", "Q", "S"], "first": 0}
    changes = [
        {"first": 1},
        {"first": -3},
        {"values": list("CSQ")},
        {"values": list("qQS")},
        {"x": 1},
    ]
    for damage in [{"version": 1}, *({"categories": [port | change]} for change in changes)]:
        Path("bad.json").write_text(json.dumps(text | damage))
        assert "damaged" in lrviz("predict bad.json t.csv")[2]


@pytest.mark.parametrize("degree", [1, 3])
def test_weights_find_their_features_by_name(lrviz, degree):
    lrviz(f"fit t.csv --weights w.json --degree {degree}")
    saved, wanted = load_weights(Path("w.json")), Columns(x=("age", "port"))
    reordered = extract(*choose(read_tables(Path("t.csv")), wanted)).dataset
    scores = saved.applied_to(scene_of(reordered)).model.score(reordered.points.x)
    assert scores == approx(saved.model.score(TERMS[:, :3])) and not saved.mismatch(reordered.names)
    empty = saved.applied_to(scene_of(Dataset.empty(), degree=8))
    assert empty.dataset.names == saved.names
    assert empty.model.score(TERMS[:, :3]) == approx(scores)
    with pytest.raises(Refusal, match="are for port=Q"):
        saved.applied_to(scene_of(Dataset.of(TERMS[:, :3], Y, Names(("a", "b", "c")))))


@pytest.mark.parametrize("count", [60, 3000])
def test_predict_takes_any_number_of_unseen_codes(lrviz, count):
    Path("ranks.csv").write_text("rank,y\n" + "1,0\n1,1\n1,0\n2,1\n2,0\n2,1\n")
    lrviz("fit ranks.csv --categorical rank --weights w.json")
    others = "".join(f"{code}\n" for code in range(3, count + 3))
    Path("many.csv").write_text(f"rank\n2\nNA\n{others}1\n")
    Path("few.csv").write_text("rank\n2\n1\n")
    status, out, err = lrviz("predict w.json many.csv")
    header, first, last = lrviz("predict w.json few.csv")[1].splitlines()
    assert (status, out.splitlines()) == (0, [header, first, *[","] * (count + 1), last])
    assert f"…): {count:,} (rows 3, 4," in err
