"""What is put off, or left out, so that a large table never holds the window up."""

import gc
import threading

import numpy as np
import pytest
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
    """Every matrix counts as large. This lists the threads that built them."""
    threads, build = [], DesignMatrix.of
    monkeypatch.setattr("lrviz.gui.session.preparer._QUICK_CELLS", 0)
    monkeypatch.setattr(
        DesignMatrix, "of", lambda *a: (threads.append(threading.current_thread()), build(*a))[1]
    )
    return threads


def test_edits_and_their_undoing_are_built_in_the_background(start, builders):
    app = start(scene_of(degree=2))
    builders.clear()
    for x in (1.5, 2.5, 3.5, 4.5):
        app.click((x, 4.6))
        app.settle()
    assert len(app.points) == 14
    for count in (13, 12, 11, 10):
        app.key("Ctrl+Z")
        app.settle()
        assert len(app.points) == count
    assert len(builders) > 4 and threading.main_thread() not in builders


def test_edits_that_wait_are_all_made_and_are_not_safe_to_lose(start, builders):
    app = start(scene_of())
    for x in (1.5, 2.5):
        app.click((x, 4.6))
    assert len(app.points) == 10 and not app.session.is_safe
    app.type("degree", "3")
    app.settle()
    assert (len(app.points), app.scene.settings.degree) == (12, 3)
    assert "Preparing" not in app.message


def test_undo_takes_back_an_edit_that_waits(start, builders):
    app = start(scene_of())
    app.click((1.5, 4.6))
    app.session.undo()
    app.settle()
    assert len(app.points) == 10 and app.session.is_safe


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
    assert app.scene.finished and "Preparing" not in app.message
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


def test_a_command_first_makes_the_edits_that_wait(start, builders):
    app = start(scene_of())
    app.click((1.5, 4.6))
    app.window.menus.actions["add_scene"].trigger()
    app.dialog().accept()
    app.settle()
    assert len(app.session.document.scenes[0].dataset.points) == 11


def test_closing_asks_about_an_edit_that_waits(start, builders):
    app = start(scene_of())
    app.click((1.5, 4.6))
    app.window.close()
    assert "not been saved" in app.answer("Cancel")


def test_presses_of_undo_add_up_and_the_last_seek_wins(start, builders):
    app = start(stepped(scene_of(), 5))
    for x in (1.5, 2.5, 3.5, 4.5):
        app.click((x, 4.6))
        app.settle()
        app.session.show(stepped(app.scene, 3), playing=False)
    app.settle()
    for step in (8, 17):
        app.session.seek(step)
    app.settle()
    assert app.scene.step == 17
    for _ in range(4):
        app.session.undo()
    app.settle()
    assert len(app.points) == 10
