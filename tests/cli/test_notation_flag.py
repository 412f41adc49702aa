"""`--notation` changes what is printed for people, and nothing that a program reads."""

from pathlib import Path

import pytest

from lrviz.cli import main
from lrviz.data.notation import NOTATIONS
from tests.examples import TABLE_CSV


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
