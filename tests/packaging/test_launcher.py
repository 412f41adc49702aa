"""GLib's `gio` stands for the file manager: GNOME's, Xfce's and others open files through it."""

import subprocess
import sys
import time

import pytest

from lrviz.cli import main

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the launcher is for Linux")


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_DATA_DIRS", str(tmp_path / "system"))
    return tmp_path / "data"


@pytest.fixture
def document(tmp_path):
    path = tmp_path / "第 1 课.lrviz"
    path.write_text("{}")
    return path


def opens(path):
    return subprocess.run(["gio", "open", path], capture_output=True).returncode == 0


@pytest.mark.parametrize("folder", ["机器 学习", "100% a=b", 'it\'s "$HOME" `x` \\ (1)'])
def test_the_file_manager_hands_a_document_to_the_bundle(folder, document, tmp_path, monkeypatch):
    program, received = tmp_path / folder / "lrviz", tmp_path / "received"
    program.parent.mkdir()
    program.write_text(f'#!/bin/sh\nprintf "%s|" "$@" > {received}~ && mv {received}~ {received}')
    program.chmod(0o755)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(program))
    assert main(["install-launcher"]) == 0
    assert opens(document)
    deadline = time.monotonic() + 10
    while not received.exists() and time.monotonic() < deadline:
        time.sleep(0.01)
    assert received.read_text() == f"{document}|"


def test_the_entry_is_valid_and_names_this_python(data):
    assert main(["install-launcher"]) == 0
    entry = data / "applications/lrviz.desktop"
    assert subprocess.check_output(["desktop-file-validate", entry]) == b""
    assert f'"{sys.executable}" "-m" "lrviz" %f' in entry.read_text()


def test_removing_leaves_no_trace(data, document):
    assert main(["install-launcher"]) == main(["remove-launcher"]) == 0
    assert not opens(document)
    assert not [p for p in data.rglob("*") if p.is_file() and b"lrviz" in p.read_bytes()]
    assert not list(data.rglob("*lrviz*"))


def test_removing_nothing_says_so(capsys):
    assert main(["remove-launcher"]) == 0
    assert "no launcher" in capsys.readouterr().out


def test_a_missing_program_is_named_with_its_package(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["install-launcher"]) == 2
    assert "shared-mime-info" in capsys.readouterr().err


def test_a_folder_that_cannot_be_made_is_named(data, capsys):
    data.write_text("a file")
    assert main(["install-launcher"]) == 2
    assert str(data) in capsys.readouterr().err
