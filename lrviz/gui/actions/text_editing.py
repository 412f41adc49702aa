"""Cut, Copy, Paste and Select All, for the Edit menu on macOS.

There the system's file dialogs take ⌘X, ⌘C, ⌘V and ⌘A only from menu entries with these roles.
Qt has no call that sets such a role: it knows each entry by its words.
"""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QWidget

_Key = QKeySequence.StandardKey


def add_text_editing(window: QWidget, menu: QMenu, paste_table: QAction) -> None:
    """Paste takes over the key of `paste_table`, and does its work outside a text field."""

    def add(words: str, key: QKeySequence.StandardKey, run: Callable[[], object]) -> QAction:
        action = menu.addAction(QCoreApplication.translate("QCocoaMenuItem", words))
        action.setMenuRole(QAction.MenuRole.TextHeuristicRole)
        action.setShortcut(key)
        action.triggered.connect(lambda: run())
        return action

    def paste() -> None:
        if not _edit_field(QLineEdit.paste):
            paste_table.trigger()

    paste_table.setShortcuts([])
    menu.addSeparator()
    add("Cut", _Key.Cut, partial(_edit_field, QLineEdit.cut))
    add("Copy", _Key.Copy, partial(_edit_field, QLineEdit.copy))
    window.addAction(add("Paste", _Key.Paste, paste))  # so that its key works without the menu bar
    add("Select All", _Key.SelectAll, partial(_edit_field, QLineEdit.selectAll))


def _edit_field(edit: Callable[[QLineEdit], None]) -> bool:
    """Edit the text field that has the focus. False if there is none."""
    field = QApplication.focusWidget()
    if not isinstance(field, QLineEdit):
        return False
    edit(field)
    return True
