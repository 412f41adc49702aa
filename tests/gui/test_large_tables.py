"""What is put off, or left out, so that a large table never holds the window up."""

import gc
import threading

import numpy as np
import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressDialog
from pytest import approx

from lrviz.data.design_matrix import DesignMatrix
from lrviz.engine.logistic import loss
from lrviz.files.documents import save_document
from lrviz.files.opening import open_file
from lrviz.state.document import Document
from lrviz.state.snapshot import Snapshot
from tests.examples import finished, noisy, scene_of, stepped


@pytest.fixture
def builders(monkeypatch):
    """Every matrix counts as large and slow. This lists the threads that built them."""
    threads, build = [], DesignMatrix.of
    monkeypatch.setattr("lrviz.gui.session.session._FEW_POINTS", 0)
    monkeypatch.setattr("lrviz.gui.session.waiting._UNNOTICED_SECONDS", 0)
    monkeypatch.setattr(
        DesignMatrix, "of", lambda *a: (threads.append(threading.current_thread()), build(*a))[1]
    )
    return threads


def test_edits_and_their_undoing_are_built_off_the_windows_thread(start, builders):
    app = start(scene_of(degree=2))
    builders.clear()
    for x in (1.5, 2.5, 3.5, 4.5):
        app.click((x, 4.6))
    app.type("degree", "3")
    assert (len(app.points), app.scene.settings.degree) == (14, 3)
    for count in (14, 13, 12, 11, 10):
        gc.collect()
        app.key("Ctrl+Z")
        assert len(app.points) == count
    assert len(builders) > 5 and threading.main_thread() not in builders


def test_a_slow_edit_shows_progress_and_a_playing_run_goes_on_after_it(
    start, builders, monkeypatch
):
    app = start(scene_of(loss_threshold=0))
    seen, build = threading.Event(), DesignMatrix.of
    monkeypatch.setattr(DesignMatrix, "of", lambda *a: seen.wait(20) and build(*a))
    watch = QTimer(interval=10)
    watch.timeout.connect(
        lambda: any(d.isVisible() for d in app.window.findChildren(QProgressDialog)) and seen.set()
    )
    watch.start()
    app.key("Space")
    app.click((1.5, 4.6))
    assert seen.is_set() and len(app.points) == 11 and app.session.playing
    assert not any(dialog.isVisible() for dialog in app.window.findChildren(QProgressDialog))


def test_another_scenes_matrix_is_built_off_the_windows_thread(start, builders, tmp_path):
    scenes = scene_of(), scene_of(noisy(), degree=2)
    save_document(tmp_path / "a.lrviz", Document(scenes[0], scenes))
    app = start(file=tmp_path / "a.lrviz")
    builders.clear()
    app.session.go_to(1)
    assert len(app.points) == 200 and builders and threading.main_thread() not in builders


def test_a_playing_run_marks_its_estimates_and_a_paused_one_is_exact():
    scene = stepped(scene_of(noisy(30_000), loss_threshold=0), 1000)
    train, losses = scene.matrix.train, scene.run.losses
    playing, paused = Snapshot(scene, playing=True), Snapshot(scene)
    assert np.isnan(losses[-1]) and playing.loss == losses[~np.isnan(losses)][-1]
    assert paused.loss == approx(loss(scene.model.weights, train.X, train.y), rel=1e-12)
    assert playing.accuracy_text.startswith("≈") and "≈" not in paused.accuracy_text


def test_replaying_finishing_and_renaming_build_nothing_on_the_windows_thread(start, builders):
    app = start(stepped(scene_of(max_steps=40), 5))
    for x in (1.5, 2.5, 3.5, 4.5):
        app.click((x, 4.6))
        app.settle()
        app.session.show(stepped(app.scene, 3), playing=False)
    for step in (7, 0):
        app.session.seek(step)
        app.settle()
    gc.collect()
    assert not app.scene.run.legs[-1].has_matrix
    builders.clear()
    app.train()
    assert app.scene.finished
    app.act("rename")
    app.type(app.dialog().fields[0], "height")
    app.settle()
    assert app.scene.dataset.names.features[0] == "height"
    assert builders and threading.main_thread() not in builders


def test_an_opened_document_builds_its_matrix_only_once(tmp_path, builders):
    save_document(tmp_path / "a.lrviz", Document(finished(scene_of(degree=2))))
    builders.clear()
    scene = open_file(tmp_path / "a.lrviz").scene
    assert scene.matrix is scene.restarted({"alpha": 1}).matrix and len(builders) == 1


def test_scores_of_a_playing_run_are_a_sample_and_say_so(start):
    app = start(stepped(scene_of(noisy(30_000), loss_threshold=0), 10))
    scores = app.show("scores")
    assert "30,000 training points" in app.texts(scores)
    scores.show_snapshot(Snapshot(app.scene, playing=True))
    counted = sum(scores.snapshot.counts())
    assert 19_000 < counted < 21_000
    assert any(f"a sample of {counted:,}" in text for text in app.texts(scores))
