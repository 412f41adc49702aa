"""The projector: by clicker, by arrow keys, and by one finger."""

import json
import os
import re
import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QMenu

from lrviz.data.model import Model
from lrviz.gui.layout.desktop import DesktopLayout
from lrviz.gui.storage.figures import image_of
from lrviz.gui.storage.gif_export import pixels_of
from lrviz.gui.style.language import translated
from lrviz.state.document import Document
from lrviz.state.slide import MAIN_CONTROLS
from tests.examples import captioned, noisy, scene_of
from tests.gui.driver import LEFT


def tap(app, name):
    """The visible button that a screen reader calls this."""
    (button,) = (
        b
        for b in app.window.findChildren(QAbstractButton)
        if b.isVisible() and b.accessibleName() == name
    )
    QTest.mouseClick(button, LEFT)
    app.settle(run=False)


def presented_lesson(app):
    app.key("Ctrl+L")
    app.settle()
    app.key("F5")
    app.settle()
    return app.session.document.scenes


def go_to(app, title):
    app.session.go_to([scene.slide.title for scene in app.session.document.scenes].index(title))
    app.settle()


def test_f5_shows_the_canvas_a_large_loss_chart_and_five_controls_that_work(app):
    app.key("F5", "Space")
    layout = app.window.workspace
    assert (
        layout.grid.visible_views == ("canvas", "loss")
        and tuple(layout.controls.widgets) == MAIN_CONTROLS
    )
    assert app.view("loss").area.height >= 150 and not layout.sidebar.isVisible()
    slider = layout.controls.widgets["alpha"].slider
    QTest.mouseClick(slider, LEFT, pos=slider.rect().center())
    assert app.scene.settings.alpha < 1 and app.session.playing
    app.train()
    assert layout.pill.isVisible() and layout.pill.text() == "Converged"
    app.key("C", "P")
    assert layout.sidebar.isVisible() and layout.grid.visible_views == ("canvas", "step")


@pytest.mark.parametrize(("language", "way"), [("en", "finger"), ("zh_CN", "Right")])
def test_the_whole_lesson_is_given_by_one_button(app, language, way):
    app.act(f"language_{language}")
    scenes = presented_lesson(app)
    on = partial(tap, app, "Next") if way == "finger" else partial(app.key, way)
    layout = app.window.workspace
    assert app.window.isFullScreen() and not app.window.menuBar().isVisible()
    for index, stored in enumerate(scenes):
        words = translated(stored.slide)
        assert (app.session.document.index, layout.grid.visible_views) == (
            index,
            stored.slide.views,
        )
        assert (
            layout.caption.caption.text() == words.caption and not layout.caption.notes.isVisible()
        )
        assert bool(re.search("[一-龥]", layout.caption.title.text())) == (language != "en")
        while not app.scene.is_revealed:
            was_playing = app.session.playing
            on()
            app.settle(run=was_playing)
        assert layout.caption.caption.text() == (words.closing_caption or words.caption)
        assert not layout.caption.changed.isVisible()
        on()
    tap(app, app.window.menus.actions["leave"].text())
    assert not app.window.isFullScreen() and app.session.is_safe


def test_arrows_are_the_clicker_only_while_a_lesson_is_presented(app):
    presented_lesson(app)
    app.key("Down", "Down")
    assert (app.session.document.index, app.scene.display.lines_shown) == (1, 2)
    app.key("Up", "Left", "Shift+Right")
    app.settle()
    assert (app.session.document.index, app.scene.step) == (0, 1)
    app.key("Esc", "Right")
    app.settle()
    assert (app.session.document.index, app.scene.step) == (0, 2)


@pytest.mark.parametrize("key", ["B", "."])
def test_the_screen_blanks_until_the_clicker_goes_on(app, key):
    presented_lesson(app)
    app.key(key)
    assert pixels_of(app.window.grab().toImage())[20:-20, 20:-20].max() == 0
    app.key("Right")
    assert not app.window.workspace.blank.isVisible() and app.session.document.index == 0


def test_the_pen_changes_no_data_and_is_wiped_with_the_scene(app):
    presented_lesson(app)
    tap(app, "Pen")
    pen, scene = app.window.workspace.grid.cards["canvas"].pen, app.scene
    assert app.window.childAt(app.canvas.mapTo(app.window, QPoint(99, 99))) is pen
    QTest.mousePress(pen, LEFT, pos=QPoint(100, 100))
    QTest.mouseMove(pen, QPoint(200, 100))
    QTest.mouseRelease(pen, LEFT)
    at = pen.mapTo(app.window, QPoint(150, 100))
    assert app.window.grab().toImage().pixelColor(at) == QColor(app.canvas.theme.held_out)
    assert app.scene is scene
    app.key("Right")
    assert not app.session.annotations.strokes


def test_a_run_that_is_to_be_predicted_shows_none_of_its_future(app):
    presented_lesson(app)
    go_to(app, "Three learning rates")
    chart = app.view("loss")
    right_half = pixels_of(image_of(chart, 1).copy(chart.area.rect.toRect()))[:, 40:]
    assert right_half.min() > 200


def test_a_long_caption_leaves_the_views_their_room(start):
    scene = captioned(scene_of(), "Many words. " * 170)
    app = start(scene)
    app.session.open(Document(scene, (scene,)), None)
    app.key("F5")
    app.settle()
    assert app.canvas.height() > 0.5 * app.window.height()


def test_leaving_full_screen_by_the_systems_means_ends_presenting(app):
    app.key("F5")
    app.window.showNormal()
    app.until(lambda: isinstance(app.window.workspace, DesktopLayout))
    assert app.window.menuBar().isVisible()


def test_weights_keep_their_digits_after_presenting(start):
    app = start(scene_of(line=(-1.23456, 2.34567, -3.45678)))
    app.key("F5", "Esc")
    app.settle()
    for field in app.window.workspace.sidebar.controls.widgets["weights"].fields:
        assert field.fontMetrics().horizontalAdvance(field.text()) < field.width() - 10


def test_a_lesson_of_release_1_plays_with_its_panels_and_its_chinese(start):
    app = start(file=Path(__file__).parents[1] / "files" / "released" / "lesson-1.lrviz")
    app.act("language_zh_CN")
    app.key("F5")
    layout = app.window.workspace
    assert layout.caption.caption.text().startswith("两团点") and layout.grid.visible_views == (
        "canvas",
        "loss",
    )
    app.session.go_to(13)
    app.key("PgDown", "PgDown")
    app.settle()
    assert (
        layout.grid.visible_views == ("canvas", "loss", "landscape")
        and not app.scene.display.log_steps
    )
    assert (app.scene.step, app.scene.settings.anneal_factor) == (120, 0.8)


SCREENS = """
from PySide6.QtWidgets import QApplication
from lrviz.gui.app import Launch, open_window
from tests.gui.driver import Driver
qt = QApplication([])
app = Driver(open_window(Launch()))
for screen in qt.screens():
    app.window.appearance.present_on(screen)
    app.settle()
    window = app.window.projector or app.window
    size = window.workspace.context.look.size
    print(size, window.size() == screen.size(), window.screen() is screen)
app.window.close_now()
"""


def test_type_is_sized_for_the_screen_that_is_presented_on(tmp_path):
    screens = [
        {"name": "desk", "x": 0, "width": 2560, "height": 1440},
        {"name": "wall", "x": 2560, "width": 1280, "height": 720},
    ]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
    environment = os.environ | {
        "QT_QPA_PLATFORM": "offscreen:configfile=screens.json",
        "PYTHONPATH": str(Path(__file__).parents[2]),
    }
    done = subprocess.run(
        [sys.executable, "-c", SCREENS],
        env=environment,
        cwd=tmp_path,
        capture_output=True,
        text=True,
        check=True,
    )
    assert done.stdout.splitlines() == ["41 True True", "21 True True"]


def test_the_lessons_tables_are_named_in_its_language(app):
    app.act("language_zh_CN")
    scenes = presented_lesson(app)
    assert ("良性", "恶性") in {scene.dataset.names.classes for scene in scenes}
    assert app.session.is_safe


def test_a_new_language_renames_the_lessons_columns_and_changes_nothing_else(app):
    presented_lesson(app)
    go_to(app, "Reading the weights")
    app.key("Shift+Right")
    app.settle()
    app.session.annotations.begin_stroke("weights", (0.1, 0.1))
    app.act("language_zh_CN")
    app.settle()
    assert app.scene.dataset.names.classes == ("良性", "恶性") and app.session.is_safe
    assert app.scene.step == len(app.session.annotations.strokes) == 1
    app.key("R")
    weights = app.weights
    app.act("language_en")
    app.settle()
    assert (app.scene.dataset.names.classes, app.weights) == (("benign", "malignant"), weights)
    app.key("Ctrl+Z")
    assert app.scene.dataset.names.classes == ("benign", "malignant") and app.session.is_safe


def test_only_built_in_words_that_were_not_edited_are_translated(app):
    app.key("Ctrl+L")
    app.settle()
    app.act("edit_scene")
    app.dialog().title.setText("The sigmoid")
    app.press("OK", app.dialog())
    app.act("language_zh_CN")
    app.settle()
    bar = app.window.workspace.caption
    assert bar.title.text() == "The sigmoid" and re.search("[一-龥]", bar.caption.text())
    app.act("add_scene")
    app.dialog().accept()
    assert translated(app.scene.slide).chapter != app.scene.slide.chapter == "A line"


def test_a_changed_run_ends_with_its_own_verdict_in_place_of_the_stored_answer(app):
    scenes = presented_lesson(app)
    app.session.go_to([scene.identity for scene in scenes].index("cure"))
    caption = app.window.workspace.caption.caption
    app.train()
    assert "0.41" in caption.text()
    app.session.set_settings({"l2": 100})
    app.key("Space")
    app.train()
    assert caption.text().startswith("Diverged") and "0.41" not in caption.text()


def test_the_bar_counts_every_step_of_a_slow_run(app):
    app.key("F5", "Space")
    app.until(lambda: app.scene.step >= 3)
    assert int(re.search(r"\d+", app.window.workspace.bar.step.text())[0]) >= 2


def test_views_chosen_for_many_features_do_not_outlast_them(start):
    app = start(scene_of(noisy(features=4)))
    app.key("F5", "P", "Ctrl+N")
    app.settle()
    assert app.window.workspace.grid.visible_views == ("canvas", "loss")


def test_large_menus_have_room_for_their_ticks(app):
    app.key("F5")
    app.settle()
    menu = app.window.menus["themes"]
    plain = QMenu(app.window)
    plain.addActions(menu.actions())
    menu.popup(QPoint())
    assert menu.width() >= plain.sizeHint().width() + app.canvas.look.size
    menu.close()


@pytest.mark.parametrize(
    ("identity", "change"),
    [
        ("on-paper", lambda session: session.set_threshold(0.97)),
        ("new-point", lambda session: session.set_model(Model.line(np.array([1.0, 2, 20])))),
    ],
)
def test_an_answer_that_a_change_may_have_made_false_says_so(app, identity, change):
    scenes = presented_lesson(app)
    app.session.go_to([scene.identity for scene in scenes].index(identity))
    change(app.session)
    while not app.scene.is_revealed:
        app.key("PgDown")
        app.settle()
    caption = app.window.workspace.caption.caption.text()
    assert caption == f"Before the change: {app.scene.slide.closing_caption}"
