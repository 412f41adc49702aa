"""No route drops hand-made work without a question, and a kill loses none of it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog
from pytest import approx

from lrviz.base.errors import Refusal
from lrviz.files.documents import save_document
from lrviz.files.opening import open_file
from lrviz.gui.actions.run import race
from lrviz.gui.storage import recovery
from lrviz.state.document import Document
from tests.examples import TABLE_CSV, captioned, noisy, scene_of, stepped


def counts_in(folder):
    try:
        documents = [open_file(path) for path in folder.glob("*.lrviz")]
    except Refusal:  # a copy was removed as it was read
        return None
    return sorted(len(document.scene.newest_dataset.points) for document in documents)


def kill(app, own_home, counts):
    """Leave the recovery copies as a killed process does."""
    folder, kept = own_home / "recovery", own_home / "kept"
    app.until(lambda: app.is_calm() and counts_in(folder) == counts)
    shutil.copytree(folder, kept, ignore=shutil.ignore_patterns("*.lock"))
    app.window.close_now()
    shutil.copytree(kept, folder, dirs_exist_ok=True)
    shutil.rmtree(kept)


@pytest.fixture
def document(tmp_path):
    save_document(tmp_path / "mine.lrviz", Document(scene_of()))
    return tmp_path / "mine.lrviz"


@pytest.fixture
def lesson(tmp_path):
    scenes = tuple(captioned(scene_of(), caption) for caption in "abc")
    save_document(tmp_path / "lesson.lrviz", Document(scenes[0], scenes))
    return tmp_path / "lesson.lrviz"


def generate(app):
    app.key("Ctrl+G")
    app.press("Generate", app.dialog())


def paste(app):
    QGuiApplication.clipboard().setText("a,y\n1,no\n2,yes\n")
    app.key("Ctrl+V")


@pytest.mark.parametrize("replace_points", [lambda app: app.key("Ctrl+N"), generate, paste])
def test_replaced_points_are_asked_about_on_closing(start, replace_points):
    app = start(scene_of())
    app.click((3, 3))
    replace_points(app)
    app.settle()
    assert len(app.points) != 11 and not app.dialogs()
    app.key("Ctrl+Q")
    assert "11 points" in app.answer("Bring it back")
    assert len(app.points) == 11 and app.window.isVisible()
    app.key("Ctrl+Q")
    assert "Earlier" not in app.answer("Discard") and not app.window.isVisible()


def test_points_that_can_be_had_again_are_replaced_without_a_trace(app):
    app.type("alpha", "1")
    generate(app)
    app.settle()
    app.key("Ctrl+N", "Ctrl+Q")
    assert not app.window.isVisible()


@pytest.mark.parametrize("save_first", [False, True])
def test_a_change_to_a_scene_outlives_leaving_it(start, lesson, save_first):
    app = start(file=lesson)
    app.click((3, 3))
    for key in ["Ctrl+S"] * save_first + ["PgDown", "Ctrl+S"]:
        app.key(key)
        app.settle()
    app.act("later")
    app.key("Ctrl+Q")
    assert "a change to scene 1" in app.answer("Bring it back")
    app.act("update_scene")
    app.key("Ctrl+Q")
    app.answer("Save")
    app.until(lambda: not app.window.isVisible())
    saved = open_file(lesson).scenes
    assert [(s.slide.caption, len(s.dataset.points)) for s in saved] == [
        ("a", 11),
        ("c", 10),
        ("b", 10),
    ]


def test_points_added_in_a_pause_outlive_a_new_line_at_step_0(start):
    app = start(stepped(scene_of(), 5))
    app.click((3, 3))
    app.key("Home")
    app.click((3, 1))
    app.key("Home", "R")
    assert len(app.points) == 12


def test_a_late_comparison_does_not_land_on_another_scene(start, lesson):
    app = start(file=lesson)
    race(app.window, "alpha", [0.1, 1, 3])
    app.tap("PgDown")
    app.settle()
    assert app.scene is app.session.document.scenes[1] and "dropped" in app.message


def test_a_document_that_another_window_saved_is_not_overwritten_unasked(start, document):
    first, second = start(file=document), start(file=document)
    for app, clicks in ((first, 1), (first, 1), (second, 3)):
        for _ in range(clicks):
            app.click((3, 3))
        app.key("Ctrl+S")
        app.settle()
    assert "changed by another" in second.answer("Cancel")
    assert counts_in(document.parent) == [12] and second.session.unsaved
    second.key("Ctrl+S")
    second.answer("Replace")
    second.settle()
    assert counts_in(document.parent) == [13]


@pytest.mark.parametrize(
    ("action", "name", "lost"),
    [
        ("export_points", "wide.csv", "columns note"),
        ("export_weights", "mine.lrviz", "is a document"),
    ],
)
def test_an_export_says_what_it_would_destroy(start, document, action, name, lost):
    (document.parent / "wide.csv").write_text(TABLE_CSV.replace("\n", ",note\n"))
    path, app = document.parent / name, start(scene_of())
    before = path.read_bytes()
    app.act(action)
    app.dialog(QFileDialog).setOption(QFileDialog.Option.DontConfirmOverwrite)
    app.choose_file(path)
    assert lost in app.answer("Cancel")
    app.settle()
    assert path.read_bytes() == before


def test_windows_keep_their_own_copies_and_discard_removes_them(start, own_home):
    first = start(scene_of())
    first.click((3, 3))
    first.until(lambda: counts_in(own_home / "recovery") == [11])
    second = start()
    second.key("Ctrl+N")
    second.click((3, 3))
    second.until(lambda: counts_in(own_home / "recovery") == [1, 11])
    first.window.close()
    first.answer("Discard")
    assert counts_in(own_home / "recovery") == [1]


CLICKS = """
import time
from PySide6.QtWidgets import QApplication
from lrviz.files.opening import open_file
from lrviz.gui.app import Launch, open_window
from lrviz.gui.preferences import home
from tests.gui.driver import RIGHT, Driver
qt = QApplication([])
app = Driver(open_window(Launch()))
app.key("Ctrl+N"); app.click((2, 3)); app.click((7, 8), RIGHT)
app.until(lambda: [len(open_file(p).scene.dataset.points) for p in home().glob("*/*.lrviz")] == [2])
print("clicked", flush=True)
time.sleep(60)
"""


def test_clicked_points_come_back_after_a_kill(start):
    with subprocess.Popen(
        [sys.executable, "-c", CLICKS], stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]
    ) as process:
        assert process.stdout.readline().strip() == b"clicked"
        process.kill()
    app = start()
    assert app.points.x == approx(np.array([(2, 3), (7, 8)]), abs=0.02)
    assert app.session.unsaved and "This is your unsaved work" in app.message
    app.key("Ctrl+N", "Ctrl+Q")
    assert "2 points" in app.answer("Cancel")


def test_cleared_work_comes_back_after_a_kill_too(start, own_home):
    app = start(scene_of())
    app.click((3, 3))
    app.key("Ctrl+N")
    app.click((3, 3))
    kill(app, own_home, [1, 11])
    app = start()
    assert len(app.points) == 1
    app.act("bring_back")
    assert len(app.points) == 11


@pytest.mark.parametrize("by_name", [True, False])
def test_a_killed_documents_changes_come_back_under_its_name(start, own_home, document, by_name):
    app = start(file=document)
    app.click((3, 3))
    kill(app, own_home, [11])
    app = start(file=document if by_name else None)
    if by_name:
        assert "mine.lrviz has changes" in app.answer("Recover them")
    assert (len(app.points), app.window.windowTitle()) == (11, "mine.lrviz • – lrviz")
    app.key("Ctrl+S")
    app.until(lambda: counts_in(own_home / "recovery") == [])
    assert counts_in(document.parent) == [11]


def test_a_damaged_copy_is_put_away_and_new_copies_are_still_kept(start, own_home):
    (own_home / "recovery").mkdir()
    (own_home / "recovery" / "a.lrviz").write_text("{")
    app = start()
    assert app.answer().startswith("A recovery copy is damaged") and not app.session.warning
    assert (own_home / "recovery" / "unreadable" / "a.lrviz").exists()
    app.key("Ctrl+N")
    app.click((3, 3))
    app.until(lambda: counts_in(own_home / "recovery") == [1])


def test_a_failed_copy_is_retried_and_warned_of_until_it_succeeds(start, own_home, monkeypatch):
    monkeypatch.setattr(recovery, "_RETRY_MS", 20)
    (own_home / "recovery").write_text("a file in the folder's place")
    app = start(scene_of())
    app.click((3, 3))
    warning = app.window.workspace.warning
    app.until(warning.isVisible)
    app.click((3, 1))
    assert warning.isVisible() and "No recovery copy can be kept" in warning.text()
    (own_home / "recovery").unlink()
    app.until(lambda: not warning.isVisible())
    assert counts_in(own_home / "recovery") == [12]


@pytest.mark.parametrize("lock", ["", "1\nlrviz\nanother-host\n"])
def test_a_lock_that_names_no_process_here_gives_way_once_stale(start, own_home, lock):
    (own_home / "recovery").mkdir()
    save_document(own_home / "recovery" / "a.lrviz", Document(scene_of(noisy(7))))
    (own_home / "recovery" / "a.lock").write_text(lock)
    assert len(start().points) != 7
    os.utime(own_home / "recovery" / "a.lock", (1e9, 1e9))
    assert len(start().points) == 7
