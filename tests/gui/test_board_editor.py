"""Writing texts on the board, and getting pictures onto it."""

from unittest.mock import patch

import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent, QGuiApplication, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from lrviz.files.board_pictures import picture_pixels
from lrviz.files.documents import load_document, save_document
from lrviz.gui.drawing import board_lines
from lrviz.state.board import MOST_PICTURES, BoardLine
from tests.examples import TABLE_CSV, scene_of
from tests.pictures import flag, saved

CONTROL = Qt.KeyboardModifier.ControlModifier

# The constructors that replace these are newer than the oldest Qt that lrviz runs on.
pytestmark = pytest.mark.filterwarnings("ignore:Function. .QDrag:DeprecationWarning")


@pytest.fixture
def app(start):
    app = start(scene_of())
    app.act("add_scene")
    app.editor = app.dialog()
    app.editor.tabs.setCurrentWidget(app.editor.board)
    app.settle()
    yield app
    QGuiApplication.clipboard().clear()


@pytest.fixture
def board(app):
    return app.editor.board


@pytest.fixture
def flag_file(tmp_path):
    flag().save(tmp_path / "旗 1.png")
    return tmp_path / "旗 1.png"


def mime(*paths, text="", image=False, png=False):
    data = QMimeData()
    if paths:
        data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    if text:
        data.setText(text)
    if image:
        data.setImageData(QImage.fromData(saved(flag())))
    if png:
        data.setData("image/png", saved(flag()))
    return data


def drop(app, widget, data):
    """Through the window, as the system delivers it."""
    at = widget.mapTo(app.editor, widget.rect().center())
    how = (
        Qt.DropAction.CopyAction,
        data,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.NoModifier,
    )
    for event in (
        QDragEnterEvent(at, *how),
        QDragMoveEvent(at, *how),
        QDropEvent(QPointF(at), *how),
    ):
        QApplication.sendEvent(app.editor.windowHandle(), event)
    app.settle()


def paste(app, widget, data):
    QGuiApplication.clipboard().setMimeData(data)
    QTest.keyClick(widget, Qt.Key.Key_V, CONTROL)
    app.settle()


def choose(board, entry):
    actions = [action for menu in board.findChildren(QMenu) for action in menu.actions()]
    (action,) = (action for action in actions if action.text().startswith(entry))
    action.trigger()


def holds_the_flag(board):
    (line,) = board.lines
    return np.array_equal(picture_pixels(line.picture), flag())


def test_a_text_is_typed_made_bold_and_given_a_symbol(app, board):
    app.press("Add a text", board)
    (row,) = board.rows
    QTest.keyClicks(row.words, "Why ")
    row.words.selectAll()
    QTest.keyClick(row.words, Qt.Key.Key_B, CONTROL)
    QTest.keyClick(row.words, Qt.Key.Key_Return)
    QTest.keyClicks(row.words, "- ")
    choose(board, r"\bias")
    app.settle()
    assert board.preview.summary().strip() == "Why\n• b"
    app.press("OK", app.editor)
    assert app.scene.slide.board == (BoardLine("**Why** \n- $\\bias$", kind="text"),)


def test_what_was_typed_survives_a_change_of_kind(app, board):
    (row,) = board.rows
    paste(app, row.text, mime(text="• one\n• two"))
    for kind in ("Text", "Picture", "Code", "Text"):
        app.pick(row.kind, kind)
    assert board.lines == (BoardLine("• one\n• two", kind="text"),)


def test_a_chosen_picture_is_stored_in_the_document(app, board, flag_file, tmp_path):
    choose(board, "From a file")
    app.choose_file(flag_file)
    app.until(lambda: board.lines)
    QTest.keyClicks(board.rows[0].remark, "A flag")
    assert holds_the_flag(board)
    lines = board.lines
    app.press("OK", app.editor)
    flag_file.unlink()
    save_document(tmp_path / "a.lrviz", app.session.document)
    assert load_document(tmp_path / "a.lrviz").scene.slide.board == lines
    assert lines[0].remark == "A flag"


def test_another_picture_takes_a_rows_place(app, board, flag_file):
    row = board.add(BoardLine("", "kept", "picture", b"damaged"))
    app.settle()
    app.press("Choose another…", row)
    app.choose_file(flag_file)
    app.until(lambda: row.line.picture != b"damaged")
    assert holds_the_flag(board) and board.lines[0].remark == "kept"


@pytest.mark.parametrize("source", ["file", "image", "png", "browser"])
def test_a_picture_is_pasted_into_any_field(app, board, flag_file, source):
    data = {
        "file": lambda: mime(flag_file),
        "image": lambda: mime(image=True),
        "png": lambda: mime(png=True),
        "browser": lambda: mime(text="https://example.invalid/a.png", png=True),
    }[source]()
    paste(app, board.rows[0].text, data)
    app.until(lambda: board.lines)
    assert holds_the_flag(board) and len(board.rows) == 1


def test_words_that_come_with_a_picture_of_themselves_are_pasted_as_words(app, board):
    paste(app, board.rows[0].text, mime(text="z = 1", image=True))
    assert board.lines == (BoardLine("z = 1"),)


@pytest.mark.parametrize("target", ["text", "words", "remark", "preview"])
def test_a_picture_is_dropped_anywhere_on_the_tab(app, board, flag_file, target):
    if target == "words":
        app.press("Add a text", board)
        app.settle()
    widget = board.preview if target == "preview" else getattr(board.rows[0], target)
    drop(app, widget, mime(flag_file))
    app.until(lambda: board.lines)
    assert holds_the_flag(board)


def test_a_dropped_table_is_not_opened_and_the_pictures_beside_it_are_added(
    app, board, flag_file, tmp_path
):
    (tmp_path / "a.csv").write_text(TABLE_CSV)
    with patch.object(type(app.window.opening), "take") as take:
        drop(app, board.preview, mime(tmp_path / "a.csv", flag_file))
        assert "a.csv was not added: it is not in one of the formats" in app.answer()
        drop(app, app.editor.tabs.tabBar(), mime(tmp_path / "a.csv"))
        assert "a.csv was not added" in app.answer()
    assert holds_the_flag(board) and not take.called


def test_a_picture_that_is_dropped_on_the_words_goes_to_the_board(app, board, flag_file):
    app.editor.tabs.setCurrentIndex(0)
    drop(app, app.editor.caption, mime(flag_file))
    app.until(lambda: board.lines)
    assert holds_the_flag(board) and board.isVisible() and not app.editor.caption.toPlainText()


def test_an_address_is_not_fetched(app, board):
    data = QMimeData()
    data.setUrls([QUrl("https://example.invalid/a.png")])
    drop(app, board.preview, data)
    assert "fetches none" in app.answer() and not board.lines


def test_too_many_pictures_are_declined_before_any_is_read(app, board, flag_file):
    drop(app, board.preview, mime(*[flag_file] * (MOST_PICTURES + 1)))
    assert "at most 12 pictures" in app.answer() and not board.lines


def test_typing_neither_decodes_a_picture_again_nor_blanks_the_preview(app, board, flag_file):
    paste(app, board.rows[0].text, mime(flag_file))
    app.until(lambda: board.preview.places())
    with patch.object(board_lines, "picture_pixels") as decode:
        for key in "A flag":
            QTest.keyClicks(board.rows[0].remark, key)
            assert board.preview.places()
        app.settle()
    assert not decode.called and board.preview.summary() == "A picture: A flag"
