"""Saving the document, and asking before unsaved work is replaced."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QTimer

from lrviz.core.dataset import Dataset
from lrviz.core.text import tr
from lrviz.files.documents import save_document
from lrviz.gui.commands.host import Host
from lrviz.gui.dialogs.prompts import ask_to_save, tell
from lrviz.gui.jobs import Jobs

Then = Callable[[], object]


class Saving:
    def __init__(self, host: Host) -> None:
        self._host, self._session = host, host.session
        self.jobs = Jobs(host.window, 1)  # one thread, so that saves land in order
        self.exports = Jobs(host.window, 2)
        self._waiting = QTimer(host.window, singleShot=True, interval=20)
        self._waiting.timeout.connect(lambda: self.when_safe(self._then))
        self._then: Then = lambda: None
        for jobs in (self.jobs, self.exports):
            jobs.refused.connect(self._fail)

    @property
    def is_safe(self) -> bool:
        return self.jobs.idle and self.exports.idle and not self._session.unsaved

    def when_safe(self, then: Then) -> None:
        """Wait for the files that are being written, then guard. A failed write ends the wait."""
        if self.jobs.idle and self.exports.idle:
            self.guard(then)
        else:
            self._then = then
            self._waiting.start()

    def close(self) -> None:
        self._waiting.stop()
        self.jobs.close()
        self.exports.close()

    def _fail(self, reason: str) -> None:
        self._waiting.stop()
        tell(self._host.window, reason)

    def save(self, then: Then = lambda: None) -> None:
        if self._session.path:
            self._write(self._session.path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Then = lambda: None) -> None:
        name = self._session.path.name if self._session.path else tr("untitled") + ".lrviz"
        kind = tr("Documents") + " (*.lrviz)"
        self._host.ask_save(
            tr("Save the document"), name, kind, lambda path: self._write(path, then)
        )

    def guard(self, then: Then) -> None:
        """Go on once nothing can be lost."""
        if self._session.unsaved:
            self._session.pause()  # a playing run would outrun the save
            # Asked again after saving, in case the user edited while the file was written.
            ask_to_save(self._host.window, lambda: self.save(lambda: self.guard(then)), then)
        else:
            then()

    def replace_points(self, dataset: Dataset, then: Then = lambda: None) -> None:
        """This can be undone, so it asks only before leaving a changed document behind."""
        session = self._session

        def replace() -> None:
            if session.replace_points(dataset):
                then()

        if session.path and not session.document.scenes:
            self.guard(replace)
        else:
            replace()

    def _write(self, path: Path, then: Then) -> None:
        state = self._session.state

        def saved(_: None) -> None:
            self._host.preferences.add_recent(path)
            state.mark_saved(path)
            self._session.confirm(tr("Saved {name}.", name=path.name))
            then()

        self.jobs.start(lambda _: save_document(path, state.document), saved)
