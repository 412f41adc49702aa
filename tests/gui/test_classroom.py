import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QApplication,
    QLabel,
    QLineEdit,
    QScrollBar,
    QWidget,
)
from pytest import approx

from lrviz.gui.style.theme import THEMES
from tests.examples import scene_of
from tests.gui.driver import LEFT, PANELS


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


def test_any_view_fills_the_window_by_its_button_or_a_double_click(app):
    grid = app.window.workspace.grid
    QTest.mouseClick(grid.cards["loss"].fill, LEFT)
    app.settle()
    assert grid.visible_views == ("loss",) and app.view("loss").width() > 0.95 * app.window.width()
    QTest.mouseDClick(app.view("loss").viewport(), LEFT, pos=QPoint(200, 8))
    assert grid.visible_views == ("canvas", "loss", "side") and not app.session.unsaved


def test_dividers_drag_and_are_saved(start, app, tmp_path):
    handle, width = app.window.workspace.grid.handle(1), app.canvas.width()
    QTest.mousePress(handle, LEFT)
    QTest.mouseMove(handle, handle.rect().center() - QPoint(150, 0))
    QTest.mouseRelease(handle, LEFT)
    app.key("Ctrl+S")
    app.choose_file(tmp_path / "a.lrviz")
    assert app.canvas.width() == approx(width - 150, abs=3)
    assert start(file=tmp_path / "a.lrviz").canvas.width() == approx(app.canvas.width(), abs=1)


def test_the_loss_plot_keeps_its_height_on_a_small_screen(app):
    app.window.resize(1280, 680)
    app.show("step")
    assert app.view("loss").area.height >= 150 and app.window.height() == 680


def test_the_first_screen_has_no_more_controls_than_release_1(app):
    assert len(controls(app)) <= 50


def test_a_screen_reader_is_told_present_values(app):
    def read(widget, kind=QAccessible.Text.Value):
        return QAccessible.queryAccessibleInterface(widget).text(kind)

    assert read(app.window.workspace.sidebar.controls.widgets["alpha"].slider) == "2"
    assert "150 points; 1.3x₁ − x₂ = 0" in read(app.canvas)
    assert all(read(app.show(name)) for name in PANELS if name != "board")
    app.key("Space")
    (train,) = app.window.findChildren(QAbstractButton, "primary")
    assert read(train, QAccessible.Text.Name) == "Pause"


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


@pytest.mark.parametrize("panel", ["step", "side", "weights"])
def test_a_view_that_goes_away_leaves_the_keys_to_the_window(app, panel):
    view = app.show(panel)
    (view.findChildren(QAbstractItemView) or [view])[0].setFocus()
    app.act("next_panel")
    assert QApplication.focusWidget() is app.window


def test_a_new_language_reaches_the_figures_at_once(app):
    app.act("jump")
    app.act("language_zh_CN")
    app.settle()
    assert "solved" not in app.message
    assert "right" not in app.transport.accuracy.text()
