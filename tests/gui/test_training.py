import json
import threading

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from pytest import approx

from lrviz.cli import main
from lrviz.data.dataset import Dataset
from lrviz.data.design_matrix import DesignMatrix
from lrviz.data.generators import generate
from lrviz.data.names import Names
from lrviz.gui.workers import trainer
from lrviz.training.pace import steps_a_second
from tests.examples import TABLE_CSV, best_of, displayed, finished, noisy, scene_of, stepped
from tests.gui.driver import LEFT, RIGHT

ENDLESS = {"loss_threshold": 0, "max_steps": 10**6}


def playing(start, **settings):
    app = start(displayed(scene_of(noisy(), **ENDLESS | settings), pace=200.0))
    app.key("Space")
    app.until(lambda: app.scene.step > 5)
    return app


def marks(app):
    return sum(leg.marked for leg in app.scene.run.legs)


def test_space_alone_plays_the_demo(app):
    assert (app.weights, len(app.points), app.panel.objectName()) == (
        approx([1.3, -1, 0]),
        150,
        "side",
    )
    seen = []
    app.session.changed.connect(lambda: seen.append(app.scene.step))
    app.key("Space")
    assert app.window.menus.actions["train"].text() == "Pause"
    app.until(lambda: app.scene.step >= 3)
    app.train()
    assert list(dict.fromkeys(seen))[:4] == [0, 1, 2, 3]
    assert (app.verdict, app.transport.accuracy.text()) == (
        "Converged",
        "91.3% right",
    )
    best = app.window.snapshot.best.model.display_weights
    assert np.divide(app.weights, app.weights[0]) == approx(best / best[0], abs=0.01)
    assert sum(1 / steps_a_second("auto", n) for n in range(app.scene.settings.max_steps)) < 12


def test_the_window_and_the_command_agree_to_the_bit(start, tmp_path, capsys):
    (tmp_path / "t.csv").write_text(TABLE_CSV)
    main(["fit", str(tmp_path / "t.csv"), "--json", "--batch-size", "3", "--seed", "5"])
    report = json.loads(capsys.readouterr().out)
    app = start(file=tmp_path / "t.csv", settings={"batch_size": 3, "seed": 5}, pace=300.0)
    app.key("Space")
    app.until(lambda: app.scene.step > 9)
    app.key("Space", "Left", "Left", "Right", "Right", "Right", "Home", "Space")
    app.train()
    assert (app.weights, app.scene.step) == ([*report["weights"], report["bias"]], report["steps"])


def test_steps_are_taken_off_the_gui_thread(start, monkeypatch):
    threads, real = set(), trainer.next_steps
    monkeypatch.setattr(
        trainer, "next_steps", lambda *a: (threads.add(threading.get_ident()), real(*a))[1]
    )
    start(scene_of()).train()
    assert threads and threading.get_ident() not in threads


def test_clicked_points_train_and_an_outlier_pulls_the_finished_line(app):
    app.key("Ctrl+N")
    for n in range(5):
        app.click((2 + n % 2, 2 + n))
        app.click((7 + n % 2, 2 + n), RIGHT)
    app.train()
    assert app.verdict == "Linearly separable"
    before = app.scene.model
    app.click((9, 9))
    assert app.session.playing and marks(app) == 1
    app.train()
    outlier = np.array([[9.0, 9]])
    assert app.scene.model.score(outlier) < 0.3 * before.score(outlier)


def test_no_key_press_is_lost_and_scrubbing_changes_nothing(start):
    app = start(scene_of(noisy(), **ENDLESS))
    for _ in range(12):
        QTest.keyClick(app.canvas, Qt.Key.Key_Right)
    app.settle()
    run = app.scene.run
    assert (app.scene.step, app.transport.step.text()) == (12, "step 12 / 12")
    app.key("Left", "Left")
    assert app.scene.step == 10
    app.click((np.log1p(4), 0.5), view=app.view("loss"))
    assert app.scene.step == 4
    timeline = app.transport.timeline
    QTest.mouseClick(timeline, LEFT, pos=timeline.rect().center())
    assert (app.scene.step, app.scene.run) == (6, run)
    assert app.weights == approx(stepped(scene_of(noisy()), 6).model.display_weights)


def test_each_gesture_during_a_run_is_one_mark(start):
    app = playing(start)

    def take_a_step():
        step = app.scene.step
        app.until(lambda: app.scene.step > step)

    app.drag(tuple(app.points.x[0]), (1, 1), (2, 1), (3, 1), between=take_a_step)
    app.type("alpha", "0.3")
    take_a_step()
    assert (marks(app), app.session.playing) == (2, True)
    assert app.scene.run.alphas[-1] <= 0.3


def test_undo_pauses_and_restores_the_run(start):
    app = playing(start)
    before = app.scene
    app.click((0, 0))
    app.until(lambda: app.scene.step > before.step + 3)
    app.key("Ctrl+Z")
    app.settle()
    assert app.scene is before and not app.session.playing


def test_a_paused_or_diverged_run_is_not_resumed_by_an_edit(start):
    for scene in (stepped(scene_of(), 3), finished(scene_of(alpha=100, l2=100))):
        app = start(scene)
        app.click((3, 3))
        assert (len(app.points), app.session.playing) == (11, False)


def test_a_change_after_the_end_is_used_by_the_next_run(start):
    app = start(finished(scene_of(line=(1, -1, 0))))
    app.type("alpha", "0.5")
    assert "Space" in app.message
    app.key("Home", "Space")
    app.train()
    assert app.weights == approx(
        finished(scene_of(line=(1, -1, 0), alpha=0.5)).model.display_weights
    )


@pytest.mark.parametrize("key", ["Ctrl+N", "Ctrl+Z"])
def test_no_old_step_lands_after_the_data_is_gone(start, key):
    app = start(displayed(scene_of(noisy(50_000), **ENDLESS), pace="max"))
    app.click((0, 0))
    app.key("Space")
    app.until(lambda: app.scene.step > 0)
    app.key(key)
    app.settle()
    assert (app.scene.run.last, any(app.weights), app.session.playing) == (0, False, False)


def test_erasing_a_class_stops_the_run_with_a_hint(start):
    app = start(scene_of(noisy(2), **ENDLESS))
    app.key("Space", "E")
    app.click(tuple(app.points.x[1]))
    assert not app.session.playing and "Add some green" in app.message
    app.key("Ctrl+N", "Right")
    assert "no points" in app.message


def test_advice_is_applied_by_one_click(start):
    app = start(scene_of(alpha=100, l2=100))
    app.train()
    assert app.verdict == "Diverged" and "regularisation" in app.message
    app.press("Try it")
    app.train()
    assert (app.verdict, app.scene.settings.alpha) == ("Converged, no signal", 0.05)


def test_where_no_setting_helps_one_click_jumps_to_the_best_fit(start):
    points = noisy(features=1).points
    app = start(scene_of(Dataset.of([*points.x, (1e7,)], [*points.y, 1], Names(("pay",)))))
    app.train()
    assert "10000000 of “pay”, in row 201" in app.message
    app.press("Jump to the best fit")
    assert app.weights == approx(best_of(scene_of(noisy(features=1))).model.display_weights)


def test_fields_keep_their_keys_and_give_them_back(start):
    app = start(scene_of())
    app.type("alpha", "0,001 ", then=None)
    assert not app.session.playing and not app.session.green
    app.key("Return", "1")
    assert (app.scene.settings.alpha, app.session.green) == (0.001, True)
    app.type("alpha", "7", then=Qt.Key.Key_Escape)
    app.type("batch_size", "many")
    assert "Batch size must be" in app.message
    assert (app.scene.settings.alpha, app.scene.settings.batch_size) == (0.001, 50)
    app.type("w2", "-1e-1")
    app.type("max_steps", "3", then=None)
    assert app.weights == approx([0, -0.1, 0])
    app.press("Train")
    assert (app.scene.settings.max_steps, app.session.playing) == (3, True)


def test_a_slider_drag_is_one_entry_and_leaves_space_working(start):
    app = start(scene_of())
    control = app.window.workspace.sidebar.controls.widgets["batch_size"]
    slider = control.slider
    QTest.mousePress(slider, LEFT, pos=slider.rect().center())
    QTest.mouseMove(slider, QPoint(0, 5))
    QTest.mouseRelease(slider, LEFT)
    assert (
        app.scene.settings.batch_size,
        control.editor.text(),
        app.session.undo_stack.count(),
    ) == (
        1,
        "1",
        1,
    )
    slider.setFocus()
    app.key("Up", "Space")
    assert (app.scene.settings.batch_size, app.session.playing) == (2, True)


def test_presets_and_a_random_line(app):
    app.act("article")
    assert (app.scene.settings.scaling, len(app.scene.matrix.train)) == ("none", 90)
    app.act("defaults")
    assert app.scene.settings == scene_of(generate("article")).settings
    app.press("Randomise")
    assert app.weights != approx([1.3, -1, 0])


def test_generating_through_the_dialog(app):
    app.key("Ctrl+G")
    dialog = app.dialog()
    app.type(dialog.controls["spread"].editor, "0", then=Qt.Key.Key_Tab)
    app.type(dialog.controls["count"].editor, "30")
    app.settle()
    assert (len(app.points), len(np.unique(app.points.x, axis=0)), any(app.weights)) == (
        30,
        2,
        False,
    )
    app.key("Ctrl+Z")
    assert len(app.points) == 150


def test_pinning_and_comparing(start):
    app = start(finished(scene_of(noisy(), max_steps=30)))
    app.press("Pin run")
    app.type("alpha", "0.1")
    assert app.window.snapshot.run_labels == ["", "same settings"]  # until it is tried
    app.key("Space")
    app.train()
    for view in (app.canvas, app.view("loss"), app.show("landscape")):
        assert {"Alpha 2", "Alpha 0.1"} <= set(app.texts(view))
    app.act("compare")
    app.type(app.dialog().fields[2], "7")
    app.until(lambda: len(app.scene.pins) == 2)
    app.train()
    assert app.window.snapshot.run_labels == ["Alpha 0.1", "Alpha 0.01", "Alpha 7"]
    app.act("unpin")
    assert not app.scene.pins


def test_a_notice_does_not_hide_the_verdict(start):
    app = start(scene_of())
    app.key("Space")
    app.type("alpha", "x")
    app.train()
    assert app.verdict == "Converged"


@pytest.fixture
def builds(monkeypatch):
    """The degree and the thread of each large design matrix that is built."""
    built, build = [], DesignMatrix.of

    def note(dataset, preparation, basis):
        if len(dataset.points) > 100_000:
            built.append(
                (preparation.degree, threading.current_thread() is threading.main_thread())
            )
        return build(dataset, preparation, basis)

    monkeypatch.setattr(DesignMatrix, "of", note)
    return built


def test_slow_changes_made_in_a_hurry_all_arrive_with_one_build_each(start, builds):
    app = start(scene_of(noisy(150_000)))
    builds.clear()
    app.session.set_settings({"degree": 6})
    for alpha in range(1, 7):
        app.session.set_settings({"alpha": alpha})
    app.until(lambda: app.scene.settings.degree == 6)
    assert (app.scene.settings.alpha, builds) == (6, [(6, False)])
    app.session.set_settings({"degree": 7})
    app.session.set_settings({"test_fraction": 0.3})
    app.until(lambda: app.scene.settings.degree == 7)
    assert app.scene.settings.test_fraction == 0.3


def test_previews_do_not_evict_the_matrix_on_screen(start, builds):
    app = start(scene_of(noisy(150_000)))
    builds.clear()
    app.key("Ctrl+G")
    for seed in "123":
        app.type(app.dialog().controls["seed"].editor, seed, then=Qt.Key.Key_Tab)
        app.settle()
    app.dialog().reject()
    app.key("Right")
    app.settle()
    assert (app.scene.step, builds) == (1, [])


def test_no_field_takes_the_keys_when_a_dialog_closes(start):
    app = start(scene_of())
    app.type("batch_size", "5")
    app.key("F1")
    app.dialog().reject()
    app.key("Space")
    assert app.session.playing
