"""Messages and questions."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QMessageBox, QWidget

_Choice = QMessageBox.StandardButton


def open_dialog(dialog: QDialog) -> None:
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


def ok_and_cancel(dialog: QDialog, ok: str) -> QDialogButtonBox:
    buttons = QDialogButtonBox(
        QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
    )
    buttons.button(QDialogButtonBox.StandardButton.Ok).setText(ok)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    return buttons


def _message(parent: QWidget, text: str, choices: _Choice) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.NoIcon, "lrviz", "", choices, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


def tell(parent: QWidget, text: str) -> None:
    """A message that is already on screen is not stacked on itself."""
    if not any(box.isVisible() and box.text() == text for box in parent.findChildren(QMessageBox)):
        open_dialog(_message(parent, text, _Choice.Ok))


def ask(
    parent: QWidget,
    text: str,
    answers: Mapping[str, Callable[[], object]],
    cancelled: Callable[[], object] = lambda: None,
) -> None:
    """A button for each answer, and Cancel. Enter gives the first, so put a harmless one there."""
    box = _message(parent, text, _Choice.Cancel)
    roles = QMessageBox.ButtonRole
    acts = {box.addButton(words, roles.AcceptRole): act for words, act in answers.items()}
    box.setDefaultButton(next(iter(acts)))
    box.finished.connect(lambda _: acts.get(box.clickedButton(), cancelled)())  # type: ignore[call-overload]
    open_dialog(box)
