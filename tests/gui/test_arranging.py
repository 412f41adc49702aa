"""Beginning and closing a lesson, and the list of its scenes."""

import json
import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from lrviz.files import copied_scenes
from lrviz.files.documents import load_document, save_document
from lrviz.files.resources import RESOURCES
from lrviz.gui.dialogs.scene_editor import SceneEditor
from lrviz.gui.dialogs.scene_rows import TICK, TITLE
from lrviz.gui.storage.lesson_pdf import LessonPdf
from lrviz.state.board import BoardLine
from lrviz.state.document import Document
from lrviz.state.slide import Slide
from tests.examples import scene_of
from tests.gui.driver import LEFT
from tests.gui.killing import kill
from tests.gui.listing import Listing

SHIFT = Qt.KeyboardModifier.ShiftModifier
CTRL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def lesson(tmp_path):
    """Scenes a to f, in three chapters of two. They take 1 to 6 minutes."""
    chapters = "One", "One", "Two", "Two", "Three", "Three"
    slides = [
        Slide(chapter, title, notes=f"secret {title}", minutes=minutes)
        for minutes, (chapter, title) in enumerate(zip(chapters, "abcdef", strict=True), 1)
    ]
    scenes = tuple(replace(scene_of(), slide=slide) for slide in slides)
    save_document(tmp_path / "lesson.lrviz", Document(scenes[0], scenes))
    return tmp_path / "lesson.lrviz"


@pytest.fixture
def app(start, lesson):
    return start(file=lesson)


def titles(app):
    return "".join(scene.slide.title for scene in app.session.document.scenes)


def chapters(app):
    return [scene.slide.chapter for scene in app.session.document.scenes]


def put_on_clipboard(content):
    data = QMimeData()
    data.setData(copied_scenes.MIME_TYPE, content)
    QGuiApplication.clipboard().setMimeData(data)


def on_clipboard():
    return bytes(QGuiApplication.clipboard().mimeData().data(copied_scenes.MIME_TYPE).data())


def write_title(app, title):
    editor = app.dialog(SceneEditor)
    QTest.keyClicks(editor.title, title)
    QTest.keyClick(editor.title, Qt.Key.Key_Return)
    app.settle()


def test_one_click_or_enter_goes_to_a_scene(app):
    Listing(app).click(3)
    assert app.scene.slide.title == "d" and not app.dialogs()
    Listing(app).key("Up", "Return")
    assert app.scene.slide.title == "c" and not app.dialogs()


def test_a_finger_goes_to_a_scene_and_ticks_one(app):
    listing = Listing(app)
    finger = QTest.createTouchDevice()

    def tap(index, column):
        window = listing.dialog.windowHandle()
        spot = listing.rows.viewport().mapTo(listing.dialog, listing.spot(index, column))
        QTest.touchEvent(window, finger, False).press(0, spot, window).commit()
        QTest.touchEvent(window, finger, False).release(0, spot, window).commit()

    tap(1, TICK)
    tap(5, TITLE)
    assert listing.rows.selected == [1, 5]
    listing.press("Hide")
    tap(3, TITLE)
    assert app.scene.slide.title == "d" and not app.dialogs()


def test_while_scenes_are_selected_a_click_selects_and_a_double_click_goes(app):
    listing = Listing(app)
    listing.tick(1)
    listing.click(4)
    listing.click(5)
    listing.click(4)
    assert listing.rows.selected == [1, 5] and app.scene.slide.title == "a"
    listing.click(2)
    QTest.mouseDClick(listing.rows.viewport(), LEFT, pos=listing.spot(2))
    assert app.scene.slide.title == "c" and not app.dialogs()


def test_scenes_are_selected_by_keys_and_by_their_chapter(app):
    listing = Listing(app)
    listing.click(1, CTRL)
    listing.click(4, SHIFT)
    assert listing.rows.selected == [1, 2, 3, 4]
    assert listing.dialog.selected_total.text() == "4 selected · 14 min"
    listing.tick(listing.rows.headings[1], listing.rows.headings[2])
    assert listing.rows.selected == [1, 4, 5]
    listing.key("Ctrl+A")
    assert len(listing.rows.selected) == 6


@pytest.mark.parametrize(
    ("slide", "title"),
    [
        (Slide(title="<b>$5$", caption="no"), "<b>$5$"),
        (Slide(caption="Is $w_1$\nsmall?"), "Is w₁ small?"),
        (Slide(board=(BoardLine("**Week 3**\nAgenda", kind="text"),)), "Week 3"),
        (Slide(board=(BoardLine("z = 0", "The boundary"),)), "The boundary"),
        (Slide(notes="secret"), "Untitled scene"),
    ],
)
def test_a_scene_without_a_title_is_listed_by_its_first_words(start, slide, title):
    app = start(scene_of())
    app.session.rearrange(app.session.document.with_scene_added(replace(app.scene, slide=slide)))
    assert Listing(app).lines == [f"1 {title}"]


def test_delete_takes_many_as_one_undo_entry_and_the_list_follows_undo(app):
    listing = Listing(app)
    before = listing.lines
    listing.tick(0, 1, 3)
    listing.key("Del")
    assert listing.lines == ["1 Two 3 min", "1 c 3 min", "2 Three 11 min", "2 e 5 min", "3 f 6 min"]
    assert (app.scene.slide.title, listing.dialog.total.text()) == ("c", "3 scenes · 14 min")
    listing.key("Ctrl+Z")
    assert listing.lines == before and app.session.is_safe
    listing.press("Redo")
    assert titles(app) == "cef"


def test_all_can_be_deleted_and_brought_back(app):
    listing = Listing(app)
    listing.key("Ctrl+A", "Del", "Del", "Return")
    assert not app.session.document.scenes and app.session.unsaved
    app.act("undo")
    assert titles(app) == "abcdef"


def test_hidden_scenes_lose_their_number_and_their_minutes(app):
    listing = Listing(app)
    listing.tick(0, 2, 3)
    listing.press("Hide")
    assert listing.lines[:7] == [
        *("1 One 2 min", "a hidden", "1 b 2 min"),
        *("Two", "c hidden", "d hidden"),
        "2 Three 11 min",
    ]
    assert listing.dialog.total.text() == "3 scenes · 13 min · 3 hidden"
    listing.tick(0, 2, 3)
    assert listing.dialog.selected_total.text() == "3 selected · 0 min"
    assert not app.session.document.has_draft
    listing.press("Show")
    assert listing.dialog.total.text() == "6 scenes · 21 min"
    assert app.session.undo_stack.count() == 2


def test_the_pdf_leaves_hidden_scenes_out(app, tmp_path, monkeypatch):
    printed = []
    monkeypatch.setattr(LessonPdf, "_draw_page", lambda _, page: printed.append(page.scene.slide))
    listing = Listing(app)
    listing.tick(0, 2, 3)
    listing.press("Hide")
    listing.press("Close")
    app.act("export_lesson")
    app.answer("Without notes")
    app.choose_file(tmp_path / "lesson.pdf")
    assert [slide.title for slide in printed] == ["b", "e", "f"]
    listing = Listing(app)
    listing.key("Ctrl+A")
    listing.press("Hide")
    listing.press("Close")
    app.act("export_lesson")
    app.settle()
    assert "Every scene is hidden" in app.message and not app.dialogs()


def test_dragged_scenes_join_the_chapter_that_they_are_dropped_in(app):
    listing = Listing(app)
    listing.tick(0, 5)
    listing.drop(listing.rows.headings[2], over=True)
    assert (titles(app), chapters(app)) == ("bcdafe", ["One", *["Two"] * 4, "Three"])
    assert listing.rows.selected == [3, 4] and app.scene.slide.chapter == "Two"
    listing.drop(listing.rows.headings[2], over=False)
    assert (titles(app), chapters(app)[3:]) == ("bcdafe", ["Three"] * 3)
    listing.drop(3, over=True)
    assert app.session.undo_stack.count() == 2 and app.scene.slide.title == "a"


def test_a_whole_chapter_that_is_dragged_takes_the_number_of_its_new_place(app):
    listing = Listing(app)
    listing.tick(listing.rows.headings[2])
    listing.drop(listing.rows.headings[0], over=True)
    assert listing.lines[::3] == ["1 Three 11 min", "2 One 3 min", "3 Two 7 min"]


@pytest.mark.parametrize("key", ["Del", "Ctrl+X", "Ctrl+Shift+H", "Ctrl+V"])
def test_a_changed_scene_stays_on_screen_while_others_are_arranged(app, key):
    app.session.go_to(3)
    app.act("copy_scene")
    app.click((3, 3))
    listing = Listing(app)
    listing.tick(0, 2)
    listing.key(key)
    document = app.session.document
    assert (document.stored.slide.title, len(app.points)) == ("d", 11)
    assert document.has_changed_scene and app.session.undo_stack.count() == 2


def test_cutting_a_changed_scene_sets_the_change_aside(app):
    app.click((3, 3))
    listing = Listing(app)
    listing.tick(0)
    listing.press("Cut")
    listing.tick(3)
    listing.press("Paste")
    assert (titles(app), chapters(app)[4], listing.rows.selected) == ("bcdeaf", "Three", [4])
    listing.press("Close")
    app.act("bring_back")
    assert len(app.points) == 11


def test_two_scenes_are_borrowed_from_the_built_in_lesson(app, lesson):
    app.key("Ctrl+L")
    app.settle()
    borrowed = [app.session.document.scenes[index] for index in (1, 20)]
    listing = Listing(app)
    listing.tick(1, 20)
    listing.press("Copy")
    listing.press("Close")
    app.open(lesson)
    app.key("Ctrl+V", "Ctrl+S")
    app.settle()
    saved = load_document(lesson).scenes
    assert len(saved) == len({scene.identity for scene in saved}) == 8
    for pasted, original in zip(saved[1:3], borrowed, strict=True):
        assert pasted.identity != original.identity and pasted.slide.chapter == "One"
        assert pasted.slide.in_chinese.words[1:] == original.slide.in_chinese.words[1:]
        assert pasted.slide.minutes == original.slide.minutes > 0
        assert pasted.dataset.points.x.tolist() == original.dataset.points.x.tolist()
    app.key("Ctrl+Z")
    assert titles(app) == "abcdef"


def test_a_pasted_scenes_columns_follow_the_language(app):
    app.key("Ctrl+L")
    app.settle()
    app.session.go_to(len(app.session.document.scenes) - 3)
    english = app.scene.dataset.names
    app.act("language_zh_CN")
    app.settle()
    assert app.scene.dataset.names != english
    app.act("copy_scene")
    app.act("language_en")
    app.settle()
    app.act("paste_scenes")
    assert app.scene.dataset.names == english


def test_the_clipboard_holds_only_the_copied_scenes_and_its_text_no_notes(app):
    app.session.go_to(2)
    app.act("copy_scene")
    content = json.loads(on_clipboard())
    assert [len(content[key]) for key in ("scenes", "runs", "datasets")] == [1, 1, 1]
    assert on_clipboard().count(b"secret") == 1
    assert QGuiApplication.clipboard().text() == "c"


def test_a_picture_goes_with_its_scene(app):
    picture = BoardLine(kind="picture", picture=(RESOURCES / "icon.png").read_bytes())
    app.session.rearrange(app.session.document.with_slide(Slide(board=(picture,))))
    app.act("copy_scene")
    app.act("paste_scenes")
    assert app.session.document.scenes[1].slide.board == (picture,)


def test_pasting_sets_aside_a_changed_scene(app):
    app.act("copy_scene")
    app.click((3, 3))
    app.key("Ctrl+V")
    assert (titles(app), app.session.document.index, len(app.points)) == ("aabcdef", 1, 10)
    app.act("bring_back")
    assert (app.session.document.index, len(app.points)) == (0, 11)


def test_scenes_pasted_over_plain_work_are_never_saved_over_it(app, start, tmp_path):
    app.act("copy_scene")
    save_document(tmp_path / "plain.lrviz", Document(scene_of()))
    other = start(file=tmp_path / "plain.lrviz")
    other.click((3, 3))
    other.key("Ctrl+V")
    assert (titles(other), other.session.path, other.session.unsaved) == ("a", None, True)
    other.act("bring_back")
    assert (len(other.points), other.session.path.name) == (11, "plain.lrviz")


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda content: content[: len(content) // 2], "damaged"),
        (lambda content: content.replace(b'"run":0', b'"run":7'), "`run`"),
        (lambda content: content.replace(b'"version":3', b'"version":99'), "newer lrviz"),
        (lambda content: content + b" " * 100_000, "limit"),
    ],
)
def test_bad_content_on_the_clipboard_is_declined_with_the_reason(app, monkeypatch, spoil, reason):
    monkeypatch.setattr(copied_scenes, "MAX_BYTES", 100_000)
    app.act("copy_scene")
    put_on_clipboard(spoil(on_clipboard()))
    app.key("Ctrl+V")
    app.settle()
    assert reason in app.message
    Listing(app).key("Ctrl+V")
    assert reason in app.answer() and app.session.is_safe


def test_scenes_that_are_too_large_to_copy_are_not_cut(app, monkeypatch):
    monkeypatch.setattr(copied_scenes, "MAX_BYTES", 100)
    listing = Listing(app)
    listing.tick(1)
    listing.key("Ctrl+X")
    assert "limit" in app.answer() and titles(app) == "abcdef"


def test_a_new_lesson_asks_first_keeps_the_notation_and_begins_with_a_board(app):
    app.act("notation_theta")
    app.act("new_lesson")
    app.answer("Cancel")
    assert titles(app) == "abcdef"
    app.key("Ctrl+Shift+N")
    app.answer("Discard")
    editor = app.dialog(SceneEditor)
    QTest.keyClicks(editor.focusWidget(), "Week 3")
    app.press("OK", editor)
    app.settle()
    assert app.session.document.stored.slide.board == (BoardLine("Week 3", kind="text"),)
    assert app.session.document.notation.name == "theta"
    assert app.session.unsaved and not app.session.path and not app.session.state.set_aside
    assert app.window.workspace.grid.visible_views == ("board",)
    app.key("Ctrl+G")
    app.press("Generate", app.dialog())
    app.settle()
    assert app.window.workspace.grid.visible_views == ("canvas", "loss", "side")


def test_closing_the_lesson_saves_it_if_asked(app, lesson):
    app.act("delete_scene")
    app.act("close_lesson")
    app.answer("Save")
    app.until(lambda: not app.session.document.scenes)
    assert len(load_document(lesson).scenes) == 5
    assert app.scene.is_blank and app.session.is_safe and not app.session.path
    assert not app.window.menus.actions["close_lesson"].isEnabled()


def test_an_editor_that_is_opened_during_the_save_keeps_its_lesson(app):
    slow_disk = threading.Event()
    app.act("delete_scene")
    app.act("close_lesson")
    app.window.saving.jobs.start(lambda _: slow_disk.wait(30))
    app.answer("Save")
    app.act("edit_scene")
    slow_disk.set()
    app.settle()
    write_title(app, "!")
    assert "not been saved" in app.answer("Cancel") and titles(app) == "!cdef"


def test_a_scene_with_only_a_board_sets_a_change_aside(app):
    app.click((3, 3))
    app.act("add_board_scene")
    write_title(app, "?")
    assert (titles(app), app.scene.slide.title, chapters(app)[1]) == ("a?bcdef", "?", "One")
    assert not len(app.points) and not app.session.document.has_changed_scene
    app.act("bring_back")
    assert len(app.points) == 11


@pytest.mark.parametrize("command", ["edit_scene", "add_scene", "add_board_scene"])
def test_no_work_is_brought_back_under_an_open_editor(app, command):
    slow_disk = threading.Event()
    app.click((3, 3))
    app.session.go_to(5)
    app.act("delete_scene")
    app.act("close_lesson")
    app.window.saving.jobs.start(lambda _: slow_disk.wait(30))
    app.answer("Save")
    app.act(command)
    slow_disk.set()
    app.settle()
    assert len(app.dialogs()) == 1
    app.dialog(SceneEditor).title.setText("?")
    app.press("OK", app.dialog(SceneEditor))
    app.answer("Bring it back")
    assert "?" in titles(app)
    assert (app.scene.slide.notes, len(app.points)) == ("secret a", 11)


def test_a_kill_while_a_board_is_written_loses_neither_it_nor_the_change(app, start):
    app.click((3, 3))
    app.act("add_board_scene")
    QTest.keyClicks(app.dialog().title, "?")
    kill(app)
    again = start()
    assert (titles(again), len(again.points)) == ("a?bcdef", 11)


def test_one_tick_gives_the_board_the_screen_and_another_takes_it_back(app):
    grid = app.window.workspace.grid
    app.act("add_scene")
    editor = app.dialog()
    before = editor.views.chosen
    for _ in range(2):
        editor.only_board.click()
    assert (editor.views.chosen, editor.plays.isChecked()) == (before, True)
    editor.only_board.click()
    write_title(app, "?")
    assert (app.scene.slide.views, app.scene.slide.plays) == (("board",), False)
    assert grid.visible_views == ("board",)
    app.act("edit_scene")
    app.dialog().only_board.click()
    app.press("OK", app.dialog())
    app.settle()
    assert "canvas" in grid.visible_views and not app.session.document.has_changed_scene


@pytest.mark.parametrize(("typed", "minutes"), [("2,5", 2.5), (" ", 0), ("600", 600)])
def test_the_editor_takes_minutes(app, typed, minutes):
    app.act("edit_scene")
    editor = app.dialog()
    for wrong in ("601", "soon"):
        app.type(editor.minutes, wrong)
        assert "from 0 to 600" in app.answer() and editor.isVisible()
    app.type(editor.minutes, typed)
    assert app.session.document.stored.slide.minutes == minutes
