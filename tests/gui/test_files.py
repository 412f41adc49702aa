import logging
import sys
import threading
from dataclasses import replace

import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QApplication, QFileDialog, QProgressDialog
from pytest import approx

from lrviz.data.dataset import Dataset
from lrviz.data.names import Names
from lrviz.files.documents import save_document
from lrviz.files.opening import open_file
from lrviz.files.weights import load_weights
from lrviz.gui.crashes import catch_exceptions
from lrviz.gui.views.neuron import Neuron
from lrviz.state.document import Document
from tests.examples import (
    TABLE_CSV,
    X,
    Y,
    displayed,
    finished,
    noisy,
    probability,
    scene_of,
    score,
    stepped,
)
from tests.gui.driver import LEFT


def test_saved_weights_draw_on_an_empty_canvas_after_a_restart(start, tmp_path):
    first = start(
        finished(
            scene_of(Dataset.of(X, Y, Names(("a", "b"), ("no", "yes"))), decision_threshold=0.7)
        )
    )
    first.key("Ctrl+E")
    first.choose_file(tmp_path / "w")
    app = start(file=tmp_path / "w.json")
    assert (app.weights, app.scene.threshold, len(app.points)) == (first.weights, 0.7, 0)
    app.press("Probe")
    app.click((3, 3))
    assert f"p = {probability(score(first.weights, app.scene.probes[0])):.2f}" in " ".join(
        app.texts(app.canvas)
    )


def test_saving_the_weights_pauses_the_run_at_them(start, tmp_path):
    app = start(displayed(scene_of(noisy(), loss_threshold=0, max_steps=10**6), pace=200.0))
    app.key("Space")
    app.until(lambda: app.scene.step > 3)
    app.key("Ctrl+E")
    app.choose_file(tmp_path / "w.json")
    assert not app.session.playing
    assert load_weights(tmp_path / "w.json").model.display_weights.tolist() == app.weights


def test_loaded_weights_say_when_features_differ_and_train_on(start, tmp_path):
    first = start(stepped(scene_of(Dataset.of(X, Y, Names(("a", "b"))), degree=2), 3))
    first.press("Save…")
    first.choose_file(tmp_path / "w.json")
    app = start(scene_of())
    app.press("Load…")
    app.choose_file(tmp_path / "w.json")
    assert "are for a, b" in app.message and app.scene.settings.degree == 2
    app.key("Right")
    app.settle()
    assert app.weights == approx(stepped(first.scene, 1).model.display_weights)
    single = start(scene_of(noisy(features=1)))
    single.open(tmp_path / "w.json")
    assert "are for a, b" in single.message and not any(single.weights)


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("w.json", '{"format": "lrviz-we', "damaged"),
        ("t.csv", "", "no rows"),
        ("<b>.lrviz", "{}", "not a document"),
    ],
)
def test_a_bad_file_changes_nothing(app, tmp_path, name, text, reason):
    if sys.platform == "win32":
        name = name.replace("<b>", "b")
    (tmp_path / name).write_text(text)
    before = app.scene
    app.open(tmp_path / name)
    assert app.dialog().textFormat() == Qt.TextFormat.PlainText
    assert reason in app.answer() and app.scene is before


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")  # Qt 6.10 takes no QPointF
def test_drop_and_paste(app, tmp_path):
    (tmp_path / "t.csv").write_text(TABLE_CSV)
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "t.csv")])
    for event in (QDragEnterEvent, QDropEvent):
        at = app.canvas.mapTo(app.window, QPointF(99, 99)).toPoint()
        sent = event(at, Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(app.window.windowHandle(), sent)
    app.settle()
    assert len(app.points) == 10
    QGuiApplication.clipboard().setText("hours\tpass\n1,5\tno\n2\tyes\n")
    app.key("Ctrl+V")
    app.settle()
    assert (app.points.x.tolist(), app.scene.dataset.names.classes) == ([[1.5], [2]], ("no", "yes"))


def slow_reading(monkeypatch):
    def read(path, progress, reading):
        while True:
            progress(0.5)
            threading.Event().wait(0.005)

    monkeypatch.setattr("lrviz.gui.storage.opening.open_file", read)


def test_reading_can_be_cancelled(app, monkeypatch, tmp_path):
    slow_reading(monkeypatch)
    before = app.scene
    app.window.opening.open(tmp_path / "slow.csv")
    app.until(lambda: app.window.findChild(QProgressDialog))
    app.press("Cancel", app.window.findChild(QProgressDialog))
    app.settle()
    assert app.scene is before


def test_closing_in_the_middle_of_everything(start, monkeypatch, tmp_path):
    app = start(
        displayed(
            stepped(scene_of(noisy(100_000), loss_threshold=0, max_steps=10**6), 99), pace="max"
        )
    )
    app.show("landscape")
    slow_reading(monkeypatch)
    app.act("export_gif")
    app.choose_file(tmp_path / "run.gif", wait=False)
    app.window.opening.open(tmp_path / "slow.csv")
    app.act("train")  # Space could land on the Cancel button of a progress dialog
    app.window.close()
    app.until(lambda: not app.window.isVisible())
    assert [path.name for path in tmp_path.iterdir()] == ["run.gif"]
    assert not [t for t in threading.enumerate() if t.name.startswith("lrviz-job")]


def test_a_document_reopens_as_it_was_left(start, tmp_path):
    app = start(stepped(scene_of(), 9))
    app.click((3, 3))
    app.key("Left")
    app.show("scores")
    app.wheel((2, 2), 2)
    app.key("Ctrl+S")
    app.choose_file(tmp_path / "mine")
    assert not app.session.unsaved and app.window.windowTitle() == "mine.lrviz – lrviz"
    again = start(file=tmp_path / "mine.lrviz")
    assert (again.scene.step, again.weights, again.scene.display) == (
        8,
        app.weights,
        app.scene.display,
    )
    again.key("Right")
    assert len(again.points) == 11 and not again.session.unsaved


def test_unsaved_work_is_asked_about(app, tmp_path):
    app.train()
    assert not app.session.unsaved
    app.click((3, -3))
    app.key("Ctrl+L")
    app.answer("Cancel")
    assert not app.window.close()
    app.answer("Save")
    app.dialog(QFileDialog).reject()
    assert app.window.isVisible() and len(app.points) == 151
    app.window.close()
    app.answer("Save")
    app.choose_file(tmp_path / "a.lrviz", wait=False)
    app.until(lambda: not app.window.isVisible())
    assert len(open_file(tmp_path / "a.lrviz").scene.dataset.points) == 151


def give_path(app, path):
    app.session.rewrite(lambda state: state.after_saving(replace(app.session.file, path=path)))


def test_a_failed_save_keeps_the_window_and_the_work(app, tmp_path):
    app.click((3, -3))
    give_path(app, tmp_path / "gone" / "a.lrviz")
    app.window.close()
    app.answer("Save")
    app.settle()
    assert "was not saved" in app.answer()
    assert app.window.isVisible() and app.session.unsaved


def test_exports(start, tmp_path):
    app = start(stepped(scene_of(), 12))
    for action, name in {
        "export_points": "p.csv",
        "export_trace": "t.csv",
        "png_side": "s.png",
        "export_gif": "r.gif",
    }.items():
        app.act(action)
        app.choose_file(tmp_path / name)
    assert [len((tmp_path / name).read_text().splitlines()) for name in ("p.csv", "t.csv")] == [
        11,
        14,
    ]
    with Image.open(tmp_path / "s.png") as png, Image.open(tmp_path / "r.gif") as gif:
        assert png.width > 1800 and png.info["dpi"] == approx((360, 360), abs=0.1)
        assert (gif.n_frames, gif.info["duration"]) == (13, 700)
    app.act("copy_canvas")
    assert QGuiApplication.clipboard().image().width() > 1800


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_is_logged_and_shown(app, own_home, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(logging.getLogger("lrviz"), "handlers", [])
    catch_exceptions(app.window)
    app.window.jobs.start(lambda _: 1 / 0)
    assert "ZeroDivisionError" in app.answer()
    assert "Traceback" in (own_home / "lrviz.log").read_text()
    monkeypatch.setattr(Neuron, "prepare", lambda _: [][0])
    monkeypatch.setattr(Neuron, "draw", lambda *_: [][0])
    app.show("neuron")
    assert "IndexError" in app.answer()
    app.show("side")
    logging.getLogger("lrviz").handlers[-1].close()
    app.train()
    assert app.verdict == "Converged"


def test_reopening_the_same_document_shows_what_was_just_saved(start, tmp_path):
    app = start(scene_of())
    app.key("Ctrl+S")
    app.choose_file(tmp_path / "Lecture 2.1")
    app.click((3, 3))
    app.open(tmp_path / "Lecture 2.1.lrviz")
    app.answer("Save")
    app.settle()
    assert len(app.points) == 11 and not app.session.unsaved
    app.train()
    assert app.session.unsaved


def test_a_document_is_known_by_its_content(app, tmp_path):
    save_document(tmp_path / "renamed.txt", Document(scene_of()))
    app.open(tmp_path / "renamed.txt")
    assert len(app.points) == 10


def test_a_write_that_fails_while_closing_keeps_the_window(start, tmp_path):
    app = start(scene_of())
    give_path(app, tmp_path / "gone" / "a.lrviz")
    app.tap("Ctrl+S")
    app.window.close()
    assert "was not saved" in app.answer()
    app.settle()
    assert app.window.isVisible()


def test_other_points_are_not_saved_over_the_old_document(start, tmp_path):
    app = start(scene_of())
    app.key("Ctrl+S")
    app.choose_file(tmp_path / "a.lrviz")
    app.click((3, 3))
    app.key("Ctrl+N")
    assert not app.session.unsaved
    app.key("Ctrl+S")
    app.dialog(QFileDialog).reject()
    app.key("Ctrl+Z", "Ctrl+Z")
    assert (app.session.path, app.session.unsaved) == (tmp_path / "a.lrviz", False)
