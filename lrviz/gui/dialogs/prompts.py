"""Messages, questions, file choosers and progress."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QMessageBox,
    QProgressDialog,
    QWidget,
)

from lrviz.core.kinds import Progress
from lrviz.core.text import tr
from lrviz.gui.jobs import Job, Jobs

Result = TypeVar("Result")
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


def ask_to_save(parent: QWidget, save: Callable[[], object], discard: Callable[[], object]) -> None:
    text = tr("Your work has not been saved. Save it first?")
    box = _message(parent, text, _Choice.Save | _Choice.Discard | _Choice.Cancel)
    box.setDefaultButton(_Choice.Save)
    box.button(_Choice.Discard).setText(tr("Discard"))
    answers = {_Choice.Save.value: save, _Choice.Discard.value: discard}
    box.finished.connect(lambda choice: answers.get(choice, lambda: None)())
    open_dialog(box)


def choose_file(
    parent: QWidget,
    title: str,
    start: Path,
    kinds: list[str],
    chosen: Callable[[Path], object],
    *,
    saving: bool,
) -> None:
    dialog = QFileDialog(parent, title, str(start.parent if saving else start))
    dialog.setNameFilters(kinds)
    if saving:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(start.suffix)
        dialog.selectFile(start.name)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.accepted.connect(lambda: chosen(Path(dialog.selectedFiles()[0])))
    open_dialog(dialog)


def with_progress(
    parent: QWidget,
    jobs: Jobs,
    title: str,
    work: Callable[[Progress], Result],
    done: Callable[[Result], object],
) -> Job:
    """Run a job. If it proves long, show its progress and a way to cancel it."""
    timer = QTimer(parent, interval=100)
    dialogs: list[QProgressDialog] = []

    def update() -> None:
        if not dialogs:
            dialogs.append(QProgressDialog(title, tr("Cancel"), 0, 100, parent))
            dialogs[0].setWindowTitle("lrviz")
            dialogs[0].setAutoClose(False)
            dialogs[0].canceled.connect(job.cancel)
            dialogs[0].show()
            timer.setInterval(100)
        if not job.cancelled:
            dialogs[0].setValue(min(round(100 * job.share), 99))

    def tidy() -> None:
        timer.stop()
        for widget in dialogs:
            widget.hide()
        for each in (timer, *dialogs):
            each.deleteLater()

    job = jobs.start(work, done, tidy)
    timer.timeout.connect(update)
    timer.start(400)
    return job
