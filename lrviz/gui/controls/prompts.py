"""Messages and questions."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QDialog, QDialogButtonBox, QMessageBox, QWidget

_Choice = QMessageBox.StandardButton
_DIALOGS_OWNER = "dialogs' owner"


def send_dialogs_to(owner: QWidget, window: QWidget) -> None:
    """Dialogs that are asked for in `window` will open over `owner`."""
    window.setProperty(_DIALOGS_OWNER, owner)


def open_dialog(dialog: QDialog) -> None:
    parent = dialog.parentWidget()
    owner = parent.window().property(_DIALOGS_OWNER) if parent else None
    if owner:
        dialog.setParent(owner, dialog.windowFlags())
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
    """Show a message, unless it is already on screen."""
    on_screen = [box.text() for box in parent.findChildren(QMessageBox) if box.isVisible()]
    if text not in on_screen:
        open_dialog(_message(parent, text, _Choice.Ok))


def ask(
    parent: QWidget,
    text: str,
    answers: Mapping[str, Callable[[], object]],
    cancelled: Callable[[], object] = lambda: None,
) -> None:
    """A button for each answer, and Cancel. Enter gives the first, so put a harmless one there."""
    box = _message(parent, text, _Choice.Cancel)
    acts: dict[QAbstractButton, Callable[[], object]] = {}
    for words, act in answers.items():
        button = box.addButton(words.replace("&", "&&"), QMessageBox.ButtonRole.AcceptRole)
        if not acts:
            box.setDefaultButton(button)
        acts[button] = act

    def answer() -> None:
        act = acts.get(box.clickedButton(), cancelled)
        act()

    box.finished.connect(answer)
    open_dialog(box)
