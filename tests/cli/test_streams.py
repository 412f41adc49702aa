import codecs
import os
import subprocess
import sys
from contextlib import redirect_stdout
from unittest.mock import Mock

import pytest

from lrviz.cli import main, streams
from tests.examples import TABLE_CSV


@pytest.fixture
def predict(tmp_path):
    table, weights = str(tmp_path / "t.csv"), str(tmp_path / "w.json")
    (tmp_path / "t.csv").write_text(TABLE_CSV)
    assert main(["fit", table, "--weights", weights]) == 0
    return ["predict", weights, table]


def test_a_closed_pipe_ends_the_output_quietly(predict):
    command = [sys.executable, "-m", "lrviz", *predict]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_weights_and_traces_can_go_to_the_null_device(predict):
    for option in ("--weights", "--trace"):
        assert main(["fit", predict[2], option, os.devnull]) == 0


@pytest.mark.parametrize(("system", "marks"), [("win32", 1), ("linux", 0)])
def test_only_a_new_file_on_windows_is_marked_for_excel(
    predict, tmp_path, monkeypatch, system, marks
):
    result = tmp_path / "result.csv"
    for _ in range(2):
        with result.open("a", encoding="utf-8") as file, redirect_stdout(file):
            monkeypatch.setattr(streams, "sys", Mock(platform=system, stdout=file))
            assert main(predict) == 0
    assert result.read_bytes().startswith(codecs.BOM_UTF8 * marks + b"probability")
    assert result.read_bytes().count(codecs.BOM_UTF8) == marks


def test_a_pipe_is_not_marked(predict):
    assert subprocess.check_output([sys.executable, "-m", "lrviz", *predict])[:4] == b"prob"
