"""Asking which file to open or write, in the folder that was used last."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QFileDialog, QWidget

from lrviz.base.i18n import tr
from lrviz.files.overwriting import Content, what_would_be_lost
from lrviz.gui.controls.prompts import ask, open_dialog
from lrviz.gui.preferences import Preferences
from lrviz.gui.workers.jobs import Jobs

Chosen = Callable[[Path], object]


class Target(NamedTuple):
    """A file that is about to be written."""

    name: str
    kind: str  # as the dialog lists it
    content: Content = "picture"
    columns: Collection[str] = ()  # of a table
    rows: int = 0


class FileChooser:
    def __init__(self, window: QWidget, preferences: Preferences, jobs: Jobs) -> None:
        self.preferences = preferences
        self._window = window
        self._jobs = jobs

    def to_open(self, title: str, kind: str, chosen: Chosen) -> None:
        dialog = self._dialog(title, [kind, tr("All files") + " (*)"], chosen)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        open_dialog(dialog)

    def to_save(self, title: str, target: Target, chosen: Chosen) -> None:
        suffix = Path(target.name).suffix

        def check(path: Path) -> None:
            if path.exists():
                self._jobs.start(
                    lambda _: what_would_be_lost(path, target.content, target.columns, target.rows),
                    partial(go_on, path),
                )
                return
            # Qt takes the end of "Lecture 2.1" for a suffix, and adds none.
            with_suffix = path.with_name(path.name + suffix)
            lacks_suffix = path.suffix.lower() != suffix
            chosen(with_suffix if lacks_suffix and not with_suffix.exists() else path)

        def go_on(path: Path, lost: str) -> None:
            if lost:
                again = partial(self.to_save, title, target, chosen)
                ask(
                    self._window,
                    lost,
                    {tr("Save as…"): again, tr("Replace"): partial(chosen, path)},
                )
            else:
                chosen(path)

        dialog = self._dialog(title, [f"{target.kind} (*{suffix})"], check)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(target.name)
        open_dialog(dialog)

    def to_make_folder(self, title: str, name: str, chosen: Chosen) -> None:
        dialog = self._dialog(title, [tr("A new folder") + " (*)"], chosen)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)  # nothing is ever replaced
        dialog.selectFile(name)
        open_dialog(dialog)

    def _dialog(self, title: str, kinds: list[str], chosen: Chosen) -> QFileDialog:
        def accept(name: str) -> None:
            self.preferences.remember("folder", str(Path(name).parent))
            chosen(Path(name))

        dialog = QFileDialog(
            self._window, title, self.preferences.text("folder") or str(Path.home())
        )
        dialog.setNameFilters(kinds)
        dialog.accepted.connect(lambda: accept(dialog.selectedFiles()[0]))
        return dialog
