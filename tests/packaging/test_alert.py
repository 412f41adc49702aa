"""A failed start is shown to someone who has no terminal. Other systems are mocked."""

import ctypes
import sys
import time
from unittest.mock import Mock

import pytest

from lrviz.cli import alert, main, window

PROGRAMS = alert._PROGRAMS  # which every other test runs without
not_on_windows = pytest.mark.skipif(sys.platform == "win32", reason="needs a shell")


@pytest.fixture
def boxes(monkeypatch):
    """Windows's message boxes, in a program without a console."""
    windll = Mock()
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)
    monkeypatch.setattr(alert, "sys", Mock(platform="win32", stderr=sys.stdout, __stderr__=None))
    return lambda: [call.args[1] for call in windll.user32.MessageBoxW.call_args_list]


@pytest.mark.parametrize(
    ("line", "words"),
    [("第一课.lrviz", "There is no file 第一课.lrviz."), ("a.csv b.csv", "arguments: b.csv")],
)
def test_windows_shows_a_refusal(boxes, line, words):
    assert main(line.split()) == 2
    (message,) = boxes()
    assert words in message


def test_windows_says_what_to_do_about_any_other_failure(boxes, monkeypatch):
    monkeypatch.setattr(window, "run", Mock(side_effect=ImportError("DLL load failed")))
    assert main([]) == 1
    (message,) = boxes()
    assert all(words in message for words in ("DLL load failed", "again", "Windows 10"))


def test_no_box_holds_up_a_script(boxes):
    assert main(["fit", "gone.csv"]) == main(["predict"]) == 2
    alert.sys.__stderr__ = sys.stderr
    assert main(["gone.csv"]) == 2
    assert boxes() == []


@not_on_windows
@pytest.mark.parametrize("program", ["osascript", "zenity", "kdialog", "notify-send", "xmessage"])
def test_elsewhere_whichever_program_is_there_shows_it(program, tmp_path, monkeypatch, capsys):
    shown = tmp_path / "shown"
    (tmp_path / program).write_text(f'#!/bin/sh\nfor last; do :; done; echo "$last" > {shown}')
    (tmp_path / program).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(alert, "_PROGRAMS", PROGRAMS)
    assert main(["$HOME's.csv"]) == 2
    deadline = time.monotonic() + 10
    while not (shown.exists() and shown.read_text()) and time.monotonic() < deadline:
        time.sleep(0.01)
    assert shown.read_text() == "There is no file $HOME's.csv.\n"
    assert capsys.readouterr().err == "lrviz: There is no file $HOME's.csv.\n"
