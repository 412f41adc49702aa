"""Saving where the disk is a stick, a share or watched by a virus scanner; all are mocked."""

import errno
import os
import time
from pathlib import Path
from unittest.mock import Mock

import pytest

from lrviz.base.errors import Refusal
from lrviz.files.atomic import saving


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr(time, "sleep", lambda _: None)
    (tmp_path / "a.lrviz").write_text("old")
    return tmp_path / "a.lrviz"


def save(path):
    with saving(path) as file:
        file.write(b"new")


def contents(folder):
    return [path.read_text() for path in folder.iterdir()]


def hold(monkeypatch, attempts):
    replace, held = Path.replace, iter(range(attempts))

    def replace_unless_held(source, target):
        if next(held, None) is not None:
            raise PermissionError(errno.EACCES, "in use")
        replace(source, target)

    monkeypatch.setattr(Path, "replace", replace_unless_held)


def test_a_file_that_is_held_for_a_moment_is_saved(path, monkeypatch):
    hold(monkeypatch, 3)
    save(path)
    assert contents(path.parent) == ["new"]


def test_a_file_that_stays_held_is_left_whole(path, monkeypatch):
    hold(monkeypatch, 1000)
    with pytest.raises(Refusal, match="another program"):
        save(path)
    assert contents(path.parent) == ["old"]


@pytest.mark.parametrize("call", ["chmod", "fsync"])
def test_a_share_that_lacks_a_call_is_saved_to(path, monkeypatch, call):
    monkeypatch.setattr(os, call, Mock(side_effect=OSError(errno.ENOTSUP, "not supported")))
    save(path)
    assert contents(path.parent) == ["new"]
