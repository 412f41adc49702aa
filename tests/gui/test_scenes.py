"""Writing a lesson inside the app."""

import re
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from lrviz.data.dataset import Dataset
from lrviz.explain.live_numbers import filled
from lrviz.files.opening import open_file
from lrviz.gui.drawing.board_lines import halves_of
from lrviz.gui.drawing.typesetting import typeset
from lrviz.gui.storage.figures import image_of
from lrviz.gui.storage.gif_export import pixels_of
from lrviz.gui.storage.lesson_pdf import LessonPdf
from lrviz.state.board import BoardLine
from lrviz.state.slide import Slide
from tests.examples import X, Y, finished, noisy, probability, scene_of
from tests.gui.driver import LEFT


def add_scene(app, title, chapter=None, formula=None):
    app.act("add_scene")
    editor = app.dialog()
    QTest.keyClicks(editor.title, title)
    if chapter is not None:
        editor.chapter.setEditText(chapter)
    if formula:
        editor.tabs.setCurrentWidget(editor.board)
        QTest.keyClicks(editor.board.rows[0].text, formula)
    app.press("OK", editor)
    app.settle()


def titles(app):
    return [scene.slide.title for scene in app.session.document.scenes]


def test_scenes_are_added_reordered_updated_and_deleted_with_undo(start):
    app = start(scene_of())
    add_scene(app, "<b>first")
    app.click((3, 3))
    add_scene(app, "second")
    app.act("earlier")
    assert titles(app) == ["second", "<b>first"]
    app.click((3, 1))
    app.press("Keep")
    app.act("edit_scene")
    app.dialog().caption.setPlainText("new")
    app.dialog().controls.boxes["alpha"].click()
    app.press("OK", app.dialog())
    stored = app.session.document.scenes[0]
    assert (len(stored.dataset.points), stored.slide.controls) == (12, ("alpha",))
    app.act("delete_scene")
    assert titles(app) == [app.window.workspace.caption.title.text()] == ["<b>first"]
    app.key(*["Ctrl+Z"] * 5)
    assert titles(app) == ["<b>first", "second"] and app.session.unsaved


def test_playing_about_spoils_no_scene_and_undo_brings_it_back(app):
    app.key("Ctrl+L")
    app.settle()
    app.click((3, -3))
    app.key("PgDown", "PgUp")
    assert len(app.points) == 50 and not app.session.unsaved
    app.key("Ctrl+Z", "Ctrl+Z")
    assert len(app.points) == 51 and app.window.workspace.caption.changed.isVisible()
    app.press("Drop")
    assert len(app.points) == 50 and app.session.is_safe
    assert not app.window.workspace.caption.changed.isVisible()


def test_escape_does_not_throw_written_words_away(start):
    app = start(scene_of())
    app.act("add_scene")
    QTest.keyClicks(app.dialog().title, "mine")
    QTest.keyClick(app.dialog().title, Qt.Key.Key_Escape)
    app.answer("Keep")
    assert titles(app) == ["mine"]


def test_a_formula_follows_the_ringed_point_without_being_typeset_again(start):
    app = start(scene_of(Dataset.of(X, Y, spatial=True), (1, 0, -2.5)))
    app.key("O")
    app.click((4, 4))
    add_scene(app, "live", formula=r"p = \sigma(@z) = @p")
    app.key("F5", "0")
    app.settle()
    board = app.view("board")
    before, typeset_before = pixels_of(image_of(board, 1)), typeset.cache_info().misses
    assert board.summary().strip() == r"p = \sigma(1.50) = 0.82"
    app.drag((4, 4), (4.4, 4), (4.5, 4.3))
    app.settle()
    z = app.points.x[4, 0] - 2.5
    assert board.summary().strip() == rf"p = \sigma({z:.2f}) = {probability(z):.2f}" and z > 1.9
    assert (pixels_of(image_of(board, 1)) != before).any()
    assert typeset.cache_info().misses == typeset_before


@pytest.mark.parametrize(
    ("latex", "reason"),
    [
        (r"\frac{a", "braces"),
        (r"\sigmoid(z)", r"\sigmoid is not"),
        ("a^", "lacks its argument"),
        ("概率", "no Chinese"),
    ],
)
def test_latex_that_cannot_be_read_is_shown_as_typed_with_the_reason(start, latex, reason):
    app = start(replace(scene_of(), slide=Slide(board=(BoardLine(latex),))))
    texts = app.texts(app.show("board"))
    assert latex in texts and any(reason in text for text in texts)


def test_a_negative_number_gets_brackets_only_where_it_needs_them():
    assert (
        filled(r"z = @a \cdot @a - @b + @c", {"a": "−1", "b": "2"}) == r"z = −1 \cdot (−1) - 2 + ?"
    )


def test_a_lesson_is_saved_whole_and_exported_with_a_page_for_each_scene(start, tmp_path):
    app = start(scene_of(noisy(features=4)))
    add_scene(app, "one", "Chapter", r"J = @loss")
    add_scene(app, "two")
    app.act("export_lesson")
    app.choose_file(tmp_path / "lesson")
    app.until((tmp_path / "lesson.pdf").exists)
    content = (tmp_path / "lesson.pdf").read_bytes()
    assert len(re.findall(rb"/Type /Page\b", content)) == 2 and b"/Subtype /Image" not in content
    # Only the fonts' maps back to text have such codes: a 1, an =, and no private-use sign.
    assert all(code in content for code in (b"<0031>", b"<003D>"))
    assert not re.search(rb"<E[0-9A-F]{3}>", content)
    app.key("Ctrl+S")
    app.choose_file(tmp_path / "a.lrviz")
    saved = open_file(tmp_path / "a.lrviz").scenes
    assert [s.slide for s in saved] == [s.slide for s in app.session.document.scenes]


@pytest.mark.parametrize("name", ["canvas", "loss", "landscape"])
def test_a_figure_does_not_depend_on_the_window(start, name):
    app = start(finished(scene_of()))
    images = []
    for size in ((1100, 700), (1500, 900)):
        app.window.resize(*size)
        app.act(f"copy_{name}")
        images.append(pixels_of(QGuiApplication.clipboard().image()))
    assert np.array_equal(*images) and images[0].shape[1] == 2160 and images[0].std() > 10


def test_a_new_scene_shows_the_panel_that_was_set_up_and_keeps_solved_weights(start):
    app = start(scene_of(noisy()))
    app.settle()
    app.act("jump")
    app.show("scores")
    add_scene(app, "solved")
    assert (app.scene.slide.views, app.scene.slide.plays) == (("canvas", "scores"), False)
    add_scene(app, "written", formula="z = 0")
    assert app.window.workspace.grid.visible_views[-1] == "board"


def test_a_new_board_leaves_the_canvas_a_column_and_the_scene_unchanged(start):
    app = start(scene_of())
    app.show("neuron")
    add_scene(app, "written", formula="z = 0")
    assert app.scene.slide.views == ("board", "loss", "canvas")
    assert not app.window.workspace.caption.changed.isVisible()
    app.show("step")
    app.press("Keep")
    app.act("edit_scene")
    QTest.keyClicks(app.dialog().board.rows[0].text, "1")
    app.press("OK", app.dialog())
    app.settle()
    assert app.window.workspace.grid.visible_views[-1] == "board"
    assert not app.window.workspace.caption.changed.isVisible()


def test_formulas_are_aligned_outside_their_brackets():
    assert halves_of(r"P(Y = 1) = p", is_aligned=True) == ("P(Y = 1) ", "= p")


@pytest.mark.parametrize(("answer", "notes"), [("Without notes", ""), ("With notes", "secret")])
def test_notes_go_into_the_pdf_only_when_asked_for(start, tmp_path, monkeypatch, answer, notes):
    printed = []
    monkeypatch.setattr(LessonPdf, "_draw_page", lambda _, page: printed.append(page.scene.slide))
    app = start(scene_of())
    app.session.rearrange(
        app.session.document.with_scene_added(replace(app.scene, slide=Slide(notes="secret")))
    )
    app.act("export_lesson")
    app.answer(answer)
    app.choose_file(tmp_path / "lesson.pdf")
    assert [slide.notes for slide in printed] == [notes]


def test_a_low_window_gives_the_panel_the_room_of_a_chart_that_the_scene_does_not_use(start):
    app = start(scene_of())
    grid = app.window.workspace.grid
    scene = replace(app.scene, slide=Slide(views=("canvas", "side")))
    app.window.resize(1280, 680)
    app.settle()
    assert grid.visible_views == ("canvas", "loss", "side")
    app.session.rearrange(app.session.document.with_scene_added(scene))
    app.settle()
    assert grid.visible_views == ("canvas", "side") and app.panel.area.height > 200
    app.window.resize(1280, 900)
    app.settle()
    assert grid.visible_views == ("canvas", "loss", "side")


def test_a_low_window_shows_each_view_that_the_lesson_speaks_of_and_no_strip(app):
    app.window.resize(1280, 680)
    app.key("Ctrl+L")
    app.settle()
    grid = app.window.workspace.grid
    for index, scene in enumerate(app.session.document.scenes):
        app.session.go_to(index)
        assert set(scene.slide.views) <= set(grid.visible_views) and len(grid.visible_views) == 2
    app.session.go_to(18)
    assert grid.visible_views == ("canvas", "loss")
    app.act("panel_side")
    assert grid.visible_views == ("canvas", "loss", "side")


def test_typing_after_a_click_on_the_board_tab_writes_a_formula(start):
    app = start(scene_of())
    app.act("add_scene")
    editor = app.dialog()
    editor.activateWindow()
    bar = editor.tabs.tabBar()
    QTest.mouseClick(bar, LEFT, pos=bar.tabRect(1).center())
    QTest.keyClicks(editor.focusWidget(), "J = @loss")
    assert [line.text for line in editor.board.lines] == ["J = @loss"]
