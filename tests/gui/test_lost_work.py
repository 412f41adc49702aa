"""No route drops hand-made work without a question, and a kill loses none of it."""

import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog
from pytest import approx

from lrviz.base.errors import Refusal
from lrviz.files.documents import save_document
from lrviz.files.opening import open_file
from lrviz.gui.actions.run import race
from lrviz.gui.storage import recovery
from lrviz.state.document import Document
from tests.examples import RELEASED, TABLE_CSV, captioned, noisy, scene_of, stepped
from tests.gui.killing import kill


def counts_in(folder):
    try:
        documents = [open_file(path) for path in folder.glob("*.lrviz")]
    except Refusal:  # a copy was removed as it was read
        return None
    return sorted(len(document.scene.newest_dataset.points) for document in documents)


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
        ("export_points", "wide.csv", "not an earlier export"),
        ("export_weights", "mine.lrviz", "not a weights file"),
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


def test_cleared_work_comes_back_after_a_kill_too(start):
    app = start(scene_of())
    app.click((3, 3))
    app.key("Ctrl+N")
    app.click((3, 3))
    kill(app)
    app = start()
    assert len(app.points) == 1
    app.act("bring_back")
    assert len(app.points) == 11


@pytest.mark.parametrize("by_name", [True, False])
def test_a_killed_documents_changes_come_back_under_its_name(start, own_home, document, by_name):
    app = start(file=document)
    app.click((3, 3))
    kill(app)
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


def contents(document):
    return [(s.slide.caption, s.slide.notes, len(s.dataset.points)) for s in document.scenes]


def write_notes(app, text):
    app.act("edit_scene")
    app.dialog().notes.setPlainText(text)
    app.press("OK", app.dialog())


def leave_a_point_in(app, index):
    app.session.go_to(index)
    app.click((3, 3))
    app.session.go_to(1)


def test_a_change_comes_back_to_its_scene_though_that_was_reworded_and_moved(start, lesson):
    app = start(file=lesson)
    leave_a_point_in(app, 2)
    app.session.go_to(2)
    write_notes(app, "later")
    app.act("earlier")
    app.key("Ctrl+Q")
    assert "a change to scene 2" in app.answer("Bring it back")
    app.press("Keep")
    assert contents(app.session.document) == [("a", "", 10), ("c", "later", 11), ("b", "", 10)]


def test_a_change_to_a_scene_that_was_updated_since_comes_back_beside_it(start, lesson):
    app = start(file=lesson)
    leave_a_point_in(app, 0)
    app.session.go_to(0)
    app.click((1.5, 4.6))
    app.click((2.5, 4.6))
    app.press("Keep")
    app.act("bring_back")
    assert "new scene" in app.message
    assert [count for *_, count in contents(app.session.document)] == [12, 11, 10, 10]


def test_a_change_to_a_deleted_scene_takes_no_other_scenes_place(start, lesson):
    app = start(file=lesson)
    leave_a_point_in(app, 2)
    app.session.go_to(2)
    app.act("delete_scene")
    app.act("bring_back")
    app.act("update_scene")
    assert contents(app.session.document) == [("a", "", 10), ("b", "", 10), ("c", "", 11)]


@pytest.mark.parametrize("by_name", [True, False])
def test_a_recovered_change_goes_into_the_lesson_as_it_was_saved_later(start, lesson, by_name):
    app = start(file=lesson)
    leave_a_point_in(app, 0)
    app.act("add_scene")
    app.dialog().caption.setPlainText("new")
    app.press("OK", app.dialog())
    app.key("Ctrl+S")
    kill(app)
    app = start(file=lesson if by_name else None)
    if by_name:
        app.answer("Recover them")
    app.press("Keep")
    app.key("Ctrl+S")
    app.settle()
    assert not app.dialogs()
    saved = contents(open_file(lesson))
    assert saved == [("a", "", 11), ("b", "", 10), ("new", "", 10), ("c", "", 10)]


def test_a_recovered_change_finds_its_scene_in_a_lesson_of_version_2(start, tmp_path):
    path = Path(shutil.copy(RELEASED / "document-2.lrviz", tmp_path))
    app = start(file=path)
    app.act("drop_change")
    app.session.go_to(2)
    app.key("R", "PgUp")
    kill(app)
    document = start().session.document
    assert (len(document.scenes), document.index, document.has_changed_scene) == (3, 2, True)


def test_a_recovered_change_to_the_built_in_lesson_comes_back_in_it(app, start):
    app.key("Ctrl+L")
    app.settle()
    app.click((3, -3))
    app.key("PgDown")
    kill(app)
    app = start()
    assert (len(app.session.document.scenes), len(app.points)) == (51, 51)


def test_recovered_work_that_is_older_than_its_file_cannot_be_saved_over_it(start, document):
    app = start(file=document)
    app.click((3, 3))
    kill(app)
    save_document(document, Document(scene_of(noisy(30))))
    app = start()
    assert len(app.points) == 11 and "mine.lrviz has been saved since" in app.message
    app.key("Ctrl+S")
    assert app.dialog(QFileDialog) and counts_in(document.parent) == [30]


@pytest.mark.parametrize("command", ["add_scene", "edit_scene"])
def test_words_in_the_open_editor_come_back_after_a_kill(start, lesson, command):
    app = start(file=lesson)
    app.act(command)
    QTest.keyClicks(app.dialog().notes, "half a thought")
    kill(app)
    app = start()
    assert app.session.document.stored.slide.notes == "half a thought"
    assert app.session.unsaved and app.session.path == lesson


def test_discarded_words_leave_no_copy(start, lesson, own_home):
    app = start(file=lesson)
    app.act("edit_scene")
    QTest.keyClicks(app.dialog().notes, "never mind")
    app.until(lambda: counts_in(own_home / "recovery") == [10])
    app.dialog().reject()
    app.answer("Discard")
    app.until(lambda: counts_in(own_home / "recovery") == [])


def ring(app):
    app.key("O")
    app.click((4, 4))


def set_a_line_in_mid_run(app):
    app.key("Space")
    app.until(lambda: app.scene.step > 1)
    app.key("R", "Space")


@pytest.mark.parametrize("change", [ring, lambda app: app.act("zoom_in"), set_a_line_in_mid_run])
def test_what_is_marked_as_changed_is_kept(start, lesson, change):
    app = start(file=lesson)
    change(app)
    app.settle()
    changed = app.scene
    assert app.window.workspace.caption.changed.isVisible()
    app.session.go_to(1)
    app.act("bring_back")
    assert (app.scene.display, app.scene.run) == (changed.display, changed.run)
    kill(app)
    app = start()
    assert app.scene.display == changed.display and len(app.scene.run.legs) == len(changed.run.legs)


def drop_a_probe(app):
    app.key("Q")
    app.click((3, 3))


def test_a_probe_and_a_threshold_each_renew_the_recovery_copy(start):
    app = start(scene_of())
    app.click((1.5, 4.6))
    for change in (drop_a_probe, lambda app: app.type("decision_threshold", "0.3")):
        app.until(lambda app=app: app.window.recovery.is_up_to_date)
        change(app)
        expected = app.scene.probes, app.scene.threshold
        kill(app)
        app = start()
        assert (app.scene.probes, app.scene.threshold) == expected
    assert len(app.scene.probes) == 1 and app.scene.threshold == 0.3


def test_work_with_only_probes_is_set_aside(start):
    app = start(scene_of())
    drop_a_probe(app)
    app.key("Ctrl+N")
    app.act("bring_back")
    assert len(app.scene.probes) == 1


@pytest.mark.parametrize("is_late", [False, True])
def test_a_document_that_macos_names_after_the_start_gets_its_changes(
    start, document, is_late, monkeypatch
):
    app = start(file=document)
    app.click((3, 3))
    kill(app)
    if is_late:
        app = start()
        app.window.opening.open(document)
        app.settle()
    else:  # the document is on screen before the first search for copies has ended
        app, is_open, search = start(scene_of()), threading.Event(), recovery._abandoned
        monkeypatch.setattr(recovery, "_abandoned", lambda *a: is_open.wait(20) and search(*a))
        app.window.recovery.restore()
        app.window.opening.open(document)
        app.until(lambda: app.session.path == document)
        is_open.set()
        app.answer("Recover them")
    assert (len(app.points), app.session.path, app.dialogs()) == (11, document, [])


def test_a_save_that_follows_another_at_once_is_not_taken_for_another_programs(start, document):
    app = start(file=document)
    for x in (1.5, 2.5):  # with no events in between, so the first has not been heard of
        app.click((x, 4.6))
        app.tap("Ctrl+S")
    app.settle()
    assert not app.dialogs() and not app.session.unsaved and counts_in(document.parent) == [12]
