"""`--notation` changes what is printed for people, and nothing that a program reads."""

from pathlib import Path

import numpy as np
import pytest

from lrviz.cli import main
from lrviz.data.notation import NOTATIONS
from lrviz.files.documents import save_document
from lrviz.state.document import Document
from tests.examples import TABLE_CSV, scene_of, stepped


@pytest.fixture
def lrviz(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "t.csv").write_text(TABLE_CSV)

    def run(line):
        main(line.split())
        return "".join(capsys.readouterr())

    return run


def test_fit_lists_the_bias_first_with_the_same_numbers(lrviz):
    def table(line):
        rows = lrviz(line).split("\n\n")[1].splitlines()[1:]
        return [(" ".join(row.split()[:-7]), row.split()[-7:]) for row in rows]

    (_, first), (_, second), (_, bias) = table("fit t.csv")
    expected = [("β₀ (bias)", bias), ("β[x1]", first), ("β[x2]", second)]
    assert table("fit t.csv --notation beta") == expected


@pytest.mark.parametrize("name", NOTATIONS)
def test_json_files_and_the_start_stay_as_they_are(lrviz, name):
    def outputs(flag):
        report = lrviz(f"fit t.csv --json --start=1,2,-3 --weights w.json --trace s.csv {flag}")
        return report, Path("w.json").read_bytes(), Path("s.csv").read_bytes()

    assert outputs(f"--notation {name}") == outputs("")


def test_an_unknown_notation_is_declined_with_the_known_ones(lrviz):
    message = lrviz("fit t.csv --notation omega")
    assert all(name in message for name in ["omega", *NOTATIONS])


def test_check_speaks_in_the_flags_notation_or_else_the_documents(lrviz, tmp_path):
    wrong = stepped(scene_of(rule="squared-error", scaling="none", alpha=0.1), 5).run
    np.savetxt("steps.txt", [wrong.model_at(step).weights for step in range(6)])
    scene = scene_of(scaling="none", alpha=0.1)
    save_document(tmp_path / "d.lrviz", Document(scene, notation=NOTATIONS["theta"]))
    assert "should be p − y" in lrviz("check t.csv steps.txt")
    assert "should be h − y" in lrviz("check t.csv steps.txt --notation theta")
    assert "should be h − y" in lrviz("check d.lrviz steps.txt")
    assert "should be p − y" in lrviz("check d.lrviz steps.txt --notation beta")
