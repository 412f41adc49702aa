import re

import numpy as np
import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QApplication,
    QLabel,
    QLineEdit,
    QScrollBar,
    QWidget,
)

from lrviz.gui.style.theme import THEMES
from tests.examples import displayed, scene_of


def controls(app):
    kinds = QAbstractButton, QAbstractSlider, QLineEdit
    found = [w for w in app.window.workspace.findChildren(QWidget) if isinstance(w, kinds)]
    return [w for w in found if w.isVisible() and not isinstance(w, QScrollBar)]


def clipped(app):
    """Controls and labels that are cut off, or that lie outside the window."""
    for widget in [*controls(app), *app.window.workspace.findChildren(QLabel)]:
        if widget.isVisible() and not isinstance(widget, QAbstractSlider | QLineEdit):
            wraps = isinstance(widget, QLabel) and widget.wordWrap()
            short = (
                widget.height() < widget.heightForWidth(widget.width())
                if wraps
                else widget.width() < widget.sizeHint().width()
            )
            place = QRect(widget.mapTo(app.window, widget.rect().topLeft()), widget.size())
            if short or place.right() > app.window.width():
                yield widget.text()


def add_scene(app, caption):
    app.act("add_scene")
    app.dialog().caption.setPlainText(caption)
    app.press("OK", app.dialog())


def captions(app):
    return [scene.slide.caption for scene in app.session.document.scenes]


def test_scenes_are_added_reordered_updated_and_deleted_with_undo(start):
    app = start(scene_of())
    add_scene(app, "<b>first")
    app.click((3, 3))
    add_scene(app, "second")
    app.act("earlier")
    assert captions(app) == ["second", "<b>first"]
    app.click((3, 1))
    app.act("update_scene")
    app.act("edit_scene")
    app.dialog().caption.setPlainText("new")
    app.dialog().controls["alpha"].click()
    app.press("OK", app.dialog())
    stored = app.session.document.scenes[0]
    assert (len(stored.dataset.points), stored.slide.controls) == (12, ("alpha",))
    app.act("delete_scene")
    assert captions(app) == [app.window.workspace.caption.caption.text()] == ["<b>first"]
    app.key(*["Ctrl+Z"] * 5)
    assert captions(app) == ["<b>first", "second"] and app.session.unsaved


def test_playing_about_spoils_no_scene_and_undo_brings_it_back(app):
    app.key("Ctrl+L")
    app.settle()
    app.click((0, 20))
    app.key("PgDown", "PgUp")
    assert len(app.points) == 2000 and not app.session.unsaved
    app.key("Ctrl+Z", "Ctrl+Z")
    assert len(app.points) == 2001 and app.session.unsaved


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_the_clicker_alone_walks_the_whole_lesson(app, language):
    app.act(f"language_{language}")
    app.key("Ctrl+L")
    app.settle()
    app.key("F5")
    assert app.window.isFullScreen() and not app.window.menuBar().isVisible()
    assert app.canvas.look.font(0.5).pixelSize() >= app.window.screen().size().height() / 40
    for index, stored in enumerate(app.session.document.scenes):
        assert app.session.document.index == index
        if stored.slide.plays:
            app.key("PgDown")
            assert app.session.playing
            app.window.menus.actions["next_scene"].trigger()
            app.settle()
            assert app.scene.finished and app.transport.pill.isVisible()
        assert app.window.workspace.panels.isVisible() == bool(stored.display.panel)
        assert bool(re.search("[一-龥]", app.window.workspace.caption.caption.text())) == (
            language != "en"
        )
        app.key("PgDown")
    app.key("Esc")
    assert not app.window.isFullScreen() and not app.session.unsaved


def test_while_presenting_the_rest_is_one_key_away_and_clicks_work(start):
    app = start(displayed(scene_of(), panel=None))
    app.key("F5")
    stage = app.window.workspace
    assert not stage.sidebar.isVisible() and not stage.panels.isVisible()
    app.key("P")
    assert app.panel.isVisible()
    app.key("C")
    assert stage.sidebar.isVisible()
    app.click((3, 3))
    assert len(app.points) == 11


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_nothing_is_clipped_on_a_small_screen(start, language):
    app = start(scene_of(alpha=100, l2=100))
    app.act(f"language_{language}")
    app.train()
    app.act("pin")
    app.window.workspace.sidebar.more.click()
    app.window.resize(1024, 700)
    app.settle()
    assert (app.window.width(), app.window.height(), list(clipped(app))) == (1024, 700, [])


def test_theme_language_and_size_are_remembered(start):
    app = start(scene_of())
    app.act("theme_dark")
    app.act("language_zh_CN")
    app.key("Ctrl+N", "Space")
    assert app.message == "没有可供训练的点。请先添加红点和绿点。"
    app.window.resize(1100, 700)
    app.window.close_now()
    again = start()
    assert (again.canvas.theme, again.window.menus.actions["train"].text()) == (
        THEMES["dark"],
        "训练",
    )
    assert again.window.preferences.geometry == app.window.saveGeometry()


def test_every_control_has_a_name_a_tooltip_and_a_place_in_the_tab_order(app):
    app.window.workspace.sidebar.more.click()
    app.train()
    reached = set()
    for _ in range(80):
        app.key("Tab")
        reached.add(QApplication.focusWidget())
    for widget in controls(app):
        assert widget.accessibleName() and widget.toolTip()
        assert widget in reached or not widget.isEnabled(), widget.accessibleName()
    (clear,) = (w for w in controls(app) if w.accessibleName() == "Empty canvas")
    clear.setFocus()
    app.key("Return")
    assert not len(app.points)


def test_f1_shows_the_keys_and_the_formulas(app):
    app.key("F1")
    texts = [label.text() for label in app.dialog().findChildren(QLabel)]
    assert "One step on" in texts and "A = X·w,   E = σ(A) − y" in texts


def luminance(colour):
    rgb = np.array(QColor(colour).getRgbF()[:3])
    return np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4) @ (
        0.2126,
        0.7152,
        0.0722,
    )


def contrast(a, b):
    dark, light = sorted(map(luminance, (a, b)))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_contrast(theme):
    pairs = [
        theme.good,
        theme.caution,
        theme.bad,
        (theme.on_accent, theme.accent),
        ("black", theme.green),
        ("white", theme.red),
    ]
    pairs += [(text, theme.card) for text in (theme.held_out, *theme.pins)]
    pairs += [
        (text, ground)
        for text in (theme.text, theme.muted, theme.accent)
        for ground in (theme.card, theme.window, theme.accent_soft)
    ]
    pairs += [(theme.muted, theme.red_shade), (theme.muted, theme.green_shade)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
    assert contrast(theme.red, theme.green) > 2.8  # so that the classes differ in grey too
