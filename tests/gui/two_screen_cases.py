"""Run by `test_two_screens`, with a laptop's screen and a projector."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel
from pytest import approx

from lrviz.gui import app as application
from lrviz.gui.layout.projector import ProjectorLayout
from lrviz.gui.style.appearance import Appearance
from lrviz.state.clicker import Press, next_press
from tests.examples import noisy, scene_of
from tests.gui.driver import LEFT, Driver


def screen(name):
    return next(each for each in QGuiApplication.screens() if each.name() == name)


def present(app):
    app.key("F5")
    app.settle(run=False)
    return app.window.projector.workspace


@pytest.fixture
def lesson(app):
    app.key("Ctrl+L")
    app.settle()
    return app


def go_to(app, identity):
    app.session.go_to([scene.identity for scene in app.session.document.scenes].index(identity))
    app.settle()


def words_in(widget):
    kinds = [*widget.findChildren(QLabel), *widget.findChildren(QAbstractButton)]
    return {each.text() for each in kinds if each.isVisible()}


def press_on(window, key):
    window.activateWindow()
    QApplication.processEvents()
    combination = QKeySequence(key)[0]
    QTest.keyClick(window, combination.key(), combination.keyboardModifiers())
    QApplication.processEvents()


def test_f5_fills_the_projector_and_leaves_the_window_on_the_laptop(lesson):
    class_sees = present(lesson)
    projector, window = lesson.window.projector, lesson.window
    assert projector.isFullScreen() and projector.geometry() == screen("projector").geometry()
    assert window.screen() is screen("laptop") and not window.isFullScreen()
    assert window.menuBar().isVisible() and window.workspace.sidebar.isVisible()
    assert class_sees.grid.visible_views == window.workspace.grid.visible_views
    assert class_sees.caption.title.font().pixelSize() > 1.5 * window.font().pixelSize()


def test_the_class_never_sees_notes_changes_notices_or_menus(lesson):
    class_sees = present(lesson)
    lesson.click((3, -3))
    lesson.session.notify("Saved exam.lrviz.")
    lesson.session.warn("No recovery copy")
    private = {lesson.scene.slide.notes, "Changed", "Keep", "Drop", "Saved exam.lrviz."}
    private.add("No recovery copy")
    assert private <= words_in(lesson.window) and not private & words_in(class_sees)
    buttons = [b for b in class_sees.findChildren(QAbstractButton) if b.isVisible()]
    assert not any(button.menu() for button in buttons)
    assert not {"Red 0", "Green 1"} & {button.text() for button in buttons}


def test_a_point_dragged_on_the_projector_moves_on_both(start):
    app = start(scene_of())
    canvas = present(app).grid.cards["canvas"].view
    app.drag((4, 4), (4.2, 3.4), (4.5, 3), view=canvas)
    app.settle()
    for view in (canvas, app.canvas):
        assert view.snapshot.scene.dataset.points.x[4] == approx([4.5, 3], abs=0.03)


def test_ink_and_the_pointer_show_at_the_same_place_in_the_data(start):
    app = start(scene_of())
    theirs = present(app).grid.cards["canvas"]
    ours = app.window.workspace.grid.cards["canvas"]
    QTest.mouseMove(app.window.windowHandle(), ours.view.mapTo(app.window, app.pixel((2, 2))))
    QApplication.processEvents()
    centre = theirs.pointer.geometry().center() - theirs.view.pos()
    assert theirs.pointer.isVisible() and not ours.pointer.isVisible()
    assert theirs.view.area.value(QPointF(centre)) == approx([2, 2], abs=0.05)
    app.key("D")
    QTest.mousePress(ours.pen, LEFT, pos=app.pixel((1.5, 4.5)))
    QTest.mouseMove(ours.pen, app.pixel((2.5, 4.5)))
    QTest.mouseRelease(ours.pen, LEFT)
    inked = theirs.grab().toImage().pixelColor(app.pixel((2, 4.5), theirs.view) + theirs.view.pos())
    assert inked.name() == theirs.view.theme.held_out
    assert not app.window.projector.workspace.grid.cards["loss"].pen.strokes


def test_the_laptop_tells_each_press_before_it_is_made(lesson):
    class_sees = present(lesson)
    prompter = lesson.window.workspace.prompter
    go_to(lesson, "score")
    slide = lesson.scene.slide
    for line in slide.board[1:]:
        assert prompter.line.isVisible() and prompter.line.snapshot.scene.slide.board == (line,)
        press_on(lesson.window.projector, "PgDown")
    assert prompter.answer.text() == slide.closing_caption != class_sees.caption.caption.text()
    lesson.key("Right")
    assert class_sees.caption.caption.text() == slide.closing_caption
    assert "next scene" in prompter.press.text()
    coming = prompter.next_caption.text()
    lesson.key("Right")
    assert class_sees.caption.caption.text() == coming


def test_the_clock_counts_only_the_time_spent_presenting(lesson, monkeypatch):
    now = [100.0]
    monkeypatch.setattr("lrviz.base.stopwatch.monotonic", lambda: now[0])
    present(lesson)
    now[0] += 75
    lesson.key("Esc")
    now[0] += 500
    lesson.settle()
    present(lesson)
    clock = lesson.window.workspace.prompter.clock
    first = lesson.scene.slide.minutes
    assert clock.used.text() == "1:15 used" and f"{first:g} of 90 min" in clock.planned.text()
    lesson.press("Reset")
    assert clock.used.text() == "0:00 used"


def test_dialogs_open_on_the_laptop_and_hold_the_projector_still(lesson):
    present(lesson)
    press_on(lesson.window.projector, "L")
    assert lesson.dialog().screen() is screen("laptop")
    press_on(lesson.window.projector, "PgDown")
    assert lesson.session.document.index == 0
    lesson.dialog().reject()
    press_on(lesson.window.projector, "PgDown")
    assert lesson.session.document.index == 1


def test_a_probes_form_opens_on_the_laptop_though_the_projector_was_clicked(start):
    app = start(scene_of(noisy(features=4)))
    app.act("panel_canvas")
    app.act("swap_views")
    canvas = present(app).grid.cards["canvas"].view
    app.key("Q")
    app.click(QPoint(200, 200), view=canvas)
    assert app.dialog().screen() is screen("laptop")


def test_escape_closes_the_topmost_thing_first(lesson):
    class_sees = present(lesson)
    lesson.key("D", "B")
    assert class_sees.blank.isVisible() and lesson.canvas.isVisible()
    lesson.key("Esc")
    assert not class_sees.blank.isVisible() and lesson.session.tool == "pen"
    lesson.key("Esc")
    assert lesson.session.tool == "point" and lesson.window.projector
    lesson.key("Esc")
    lesson.settle()
    assert lesson.window.projector is None and lesson.window.screen() is screen("laptop")


@pytest.mark.parametrize("how", ["cable", "window"])
def test_losing_the_projector_in_mid_run_loses_nothing(start, how):
    app = start(scene_of(noisy(), loss_threshold=0))
    present(app)
    app.click((3, 3))
    app.key("Space")
    app.until(lambda: app.scene.step > 2)
    path = app.scene.run.history.rows[:3].copy()
    if how == "cable":
        QApplication.instance().screenRemoved.emit(screen("projector"))
    else:
        app.window.projector.close()
    step = app.scene.step
    app.until(lambda: app.window.projector is None and app.scene.step > step + 2)
    assert app.session.playing and len(app.points) == 201 and app.canvas.isVisible()
    assert np.array_equal(app.scene.run.history.rows[:3], path, equal_nan=True)


def test_a_closed_lid_leaves_the_presentation_without_its_notes(lesson, monkeypatch):
    present(lesson)
    monkeypatch.setattr("lrviz.gui.style.appearance.screens_beside", lambda _: [])
    QApplication.instance().screenRemoved.emit(screen("laptop"))
    lesson.settle()
    assert isinstance(lesson.window.workspace, ProjectorLayout) and not lesson.window.projector


def test_a_window_that_was_dragged_to_the_projector_comes_back_with_its_notes(lesson):
    lesson.window.setGeometry(1460, 20, 1100, 660)
    lesson.until(lambda: lesson.window.screen() is screen("projector"))
    lesson.settle()
    present(lesson)
    assert lesson.window.screen() is screen("laptop")
    assert lesson.window.projector.screen() is screen("projector")


def test_presenting_goes_to_and_fro_between_the_screens(lesson):
    appearance: Appearance = lesson.window.appearance
    for name in ("projector", "laptop", "projector"):
        appearance.present_on(screen(name))
        lesson.settle()
        QTest.qWait(300)  # for the check that the system has not ended it
        presenter = lesson.window.projector or lesson.window
        assert appearance.presenting and presenter.isFullScreen()
        assert presenter.screen() is screen(name)


def test_a_new_theme_reaches_the_projector_without_closing_it(lesson):
    before = present(lesson).context.look.theme
    projector = lesson.window.projector
    go_to(lesson, "neuron")  # whose views are made on the projector's screen
    go_to(lesson, "drag")
    for theme in ("theme_dark", "theme_light", "theme_dark"):
        lesson.act(theme)
        lesson.settle()
    assert lesson.window.projector is projector and projector.workspace.context.look.theme != before
    press_on(projector, "PgDown")
    assert lesson.session.document.index == 1


def test_the_command_line_can_start_on_both(prepared):
    app = Driver(application.open_window(application.Launch(present=True)))
    app.settle()
    assert app.window.projector.isFullScreen() and not app.window.isFullScreen()
    app.window.close_now()
    assert not [each for each in QApplication.topLevelWidgets() if each.isVisible()]


def test_the_whole_lesson_shows_the_same_on_both_screens(lesson):
    class_sees = present(lesson)
    laptop = lesson.window.workspace
    while next_press(lesson.session.document, playing=lesson.session.playing) is not Press.NOTHING:
        was_playing = lesson.session.playing
        lesson.key("PgDown")
        lesson.settle(run=was_playing)
        assert class_sees.grid.visible_views == laptop.grid.visible_views
        assert class_sees.caption.caption.text() == laptop.caption.caption.text()
    assert lesson.session.document.index == len(lesson.session.document.scenes) - 1
