"""Writing files, and asking before unsaved work is let go of."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QWidget

from lrviz.base.i18n import tr
from lrviz.base.typing import Progress
from lrviz.base.wording import first_few
from lrviz.files.documents import save_document
from lrviz.files.overwriting import fingerprint
from lrviz.gui.controls.prompts import ask, tell
from lrviz.gui.dialogs.progress import with_progress
from lrviz.gui.session.session import Session
from lrviz.gui.storage.file_chooser import FileChooser, Target
from lrviz.gui.workers.jobs import Jobs

Result = TypeVar("Result")
Then = Callable[[], object]
Write = Callable[[Path, Progress], None]


class Saving:
    def __init__(self, window: QWidget, session: Session, chooser: FileChooser) -> None:
        self._window = window
        self._session = session
        self._chooser = chooser
        self.jobs = Jobs(window, 1)  # one thread, so that saves land in order
        self.exports = Jobs(window, 2)
        self._waiting = QTimer(window, singleShot=True, interval=20)
        self._waiting.timeout.connect(lambda: self.when_safe(self._then))
        self._then: Then = lambda: None
        # The fingerprint that each work's last save left, by the identity of its file. Only the
        # saving thread uses it, as a second save may start before the session hears of the first.
        self._fingerprints: dict[str, str | None] = {}
        for jobs in (self.jobs, self.exports):
            jobs.refused.connect(self._fail)

    @property
    def is_safe(self) -> bool:
        return not self._is_busy and self._session.is_safe

    @property
    def _is_busy(self) -> bool:
        """A file is being written, or a dialog is open that may hold words about this work."""
        has_dialog = any(
            dialog.isVisible() and dialog.isModal() for dialog in self._window.findChildren(QDialog)
        )
        return has_dialog or not (self.jobs.idle and self.exports.idle)

    def when_safe(self, then: Then) -> None:
        """Go on once nothing can be lost. A write that fails meanwhile ends the wait."""
        if self.is_safe:
            then()
        elif not self._is_busy:
            self._ask(then)
        else:
            self._then = then
            self._waiting.start()

    def _ask(self, then: Then) -> None:
        session = self._session
        lines = []
        answers: dict[str, Then] = {}
        session.pause()  # a playing run would outrun the save
        if session.unsaved:
            lines.append(tr("Your work has not been saved. Save it first?"))
            # Asked again after saving, in case the user edited while the file was written.
            answers[tr("Save")] = partial(self.save, partial(self.when_safe, then))
        earlier = [session.state.describe(work) for work in reversed(session.state.set_aside)]
        if earlier:
            listed = first_few(earlier, 5)
            lines.append(
                tr("Earlier work that you cleared or left is unsaved: {work}.", work=listed)
            )
            answers[tr("Bring it back")] = session.bring_back
        ask(self._window, "\n\n".join(lines), answers | {tr("Discard"): then})

    def close(self) -> None:
        self._waiting.stop()
        self.jobs.close()
        self.exports.close()

    def _fail(self, reason: str) -> None:
        self._waiting.stop()
        tell(self._window, reason)

    def save(self, then: Then = lambda: None) -> None:
        if self._session.path:
            self._write(self._session.path, then, only_if_unchanged=True)
        else:
            self.save_as(then)

    def save_as(self, then: Then = lambda: None) -> None:
        name = self._session.path.name if self._session.path else tr("untitled") + ".lrviz"
        target = Target(name, tr("Documents"), "document")
        self._chooser.to_save(tr("Save the document"), target, lambda path: self._write(path, then))

    def export(self, title: str, target: Target, write: Write) -> None:
        self._chooser.to_save(title, target, lambda path: self.write(path, write))

    def prepare(
        self, work: Callable[[Progress], Result], write: Callable[[Result], object]
    ) -> None:
        """Work that an export needs first. Closing the window waits for it too."""
        with_progress(self._window, self.exports, tr("Saving…"), work, write)

    def write(self, path: Path, write: Write, ended: Then = lambda: None) -> None:
        """Any file but the document."""
        saved = partial(self._session.confirm, tr("Saved {name}.", name=path.name))
        with_progress(
            self._window,
            self.exports,
            tr("Saving…"),
            partial(write, path),
            lambda _: saved(),
            ended,
        )

    def _write(self, path: Path, then: Then, *, only_if_unchanged: bool = False) -> None:
        document = self._session.document
        file = self._session.file

        def write(_: Progress) -> str | None:
            """The new fingerprint, or None if another window or program has changed the file."""
            expected = self._fingerprints.get(file.identity, file.fingerprint)
            if only_if_unchanged and fingerprint(path) not in (None, expected):
                return None
            save_document(path, document)
            self._fingerprints[file.identity] = fingerprint(path)
            return self._fingerprints[file.identity] or ""

        def finish(written: str | None) -> None:
            if written is None:
                self._ask_to_replace(path, then)
                return
            self._chooser.preferences.add_recent(path)
            saved = replace(file, path=path, fingerprint=written, saved=document)
            self._session.rewrite(lambda state: state.after_saving(saved))
            self._session.confirm(tr("Saved {name}.", name=path.name))
            then()

        self.jobs.start(write, finish)

    def _ask_to_replace(self, path: Path, then: Then) -> None:
        self._waiting.stop()
        text = tr(
            "{name} has been changed by another window or program. "
            "Replacing it would lose those changes.",
            name=path.name,
        )
        answers = {
            tr("Save as…"): partial(self.save_as, then),
            tr("Replace"): partial(self._write, path, then),
        }
        ask(self._window, text, answers)
