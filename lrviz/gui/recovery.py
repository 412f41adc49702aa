"""Keeps a copy of unsaved work on disk, and finds the copy that a killed process left."""

import logging
import secrets
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Slot

from lrviz.core.document import Document
from lrviz.core.text import Refusal, tr
from lrviz.files.documents import save_document
from lrviz.files.opening import Content, open_file
from lrviz.gui.jobs import Jobs
from lrviz.gui.preferences import home
from lrviz.gui.session import Session
from lrviz.gui.state import File


class Recovery(QObject):
    """Each window has its own file, and holds that file's lock for as long as it lives."""

    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self._session, self._folder = session, home() / "recovery"
        with suppress(OSError):  # the first save reports it
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._path = self._folder / f"{secrets.token_hex(8)}.lrviz"
        self._lock = _lock_of(self._path)
        self._lock.tryLock(0)
        self._written: object = None
        self._warned = False
        self.jobs = Jobs(self, 1)
        self.jobs.refused.connect(self._warn)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._write)
        session.changed.connect(self._schedule)

    def restore(self) -> None:
        """Bring back the newest copy whose window is gone. Older ones wait for later starts."""
        for path in sorted(self._folder.glob("*.lrviz"), key=_age):
            lock = _lock_of(path)
            if path != self._path and lock.tryLock(0):
                self.jobs.start(
                    partial(_read, path), partial(self._adopt, path, lock, self._session.state.file)
                )
                return

    def _adopt(
        self, path: Path, lock: QLockFile, opening: File, content: Content | Refusal
    ) -> None:
        # What the user has opened or done meanwhile stays, and the copy waits for a later start.
        is_untouched = self._session.state.file is opening and not self._session.unsaved
        if not isinstance(content, Document) or not is_untouched:
            lock.unlock()
            if isinstance(content, Refusal):
                self._session.notify(str(content))
            return
        self._lock.unlock()
        self._path, self._lock, self._written = path, lock, object()
        self._session.load(content, None, unsaved=True)
        self._session.notify(
            tr("lrviz did not close properly last time. This is your unsaved work.")
        )

    def close(self) -> None:
        """The user has saved the work, or chosen to discard it."""
        self._timer.stop()
        self.jobs.close()
        if self._written:
            self._remove()
        self._lock.unlock()

    def _wanted(self) -> object:
        session = self._session
        if not session.unsaved:
            return None
        # A playing run is kept when it stops, as its steps can be taken again.
        return session.state.edits, session.document.scenes, session.playing or session.scene.run

    @Slot()
    def _schedule(self) -> None:
        if not self._timer.isActive() and self._wanted() != self._written:
            scene = self._session.scene
            size = len(scene.leg.design.points) + scene.run.last + 100 * len(scene.run.legs)
            self._timer.start(min(300 + size // 100, 10_000))  # the larger, the less often

    @Slot()
    def _write(self) -> None:
        if not self.jobs.idle:
            self._timer.start()
            return
        self._written = self._wanted()
        document: Document | None = self._session.document if self._written else None
        self.jobs.start(
            lambda _: save_document(self._path, document) if document else self._remove()
        )

    def _remove(self) -> None:
        with suppress(OSError):
            self._path.unlink()

    @Slot(str)
    def _warn(self, reason: str) -> None:
        logging.getLogger("lrviz").warning(reason)
        if not self._warned:
            self._warned = True
            self._session.notify(
                tr("No recovery copy can be kept, so save your work. {reason}", reason=reason)
            )


def _read(path: Path, _: object) -> Content | Refusal:
    try:
        return open_file(path)
    except Refusal as refusal:
        kept = path.parent / "unreadable" / path.name  # where it is not offered again
        with suppress(OSError):
            kept.parent.mkdir(exist_ok=True)
            path.replace(kept)
        message = tr(
            "Unsaved work could not be recovered, and is kept in {folder}. {reason}",
            folder=kept.parent,
            reason=refusal,
        )
        return Refusal(message)


def _lock_of(path: Path) -> QLockFile:
    lock = QLockFile(str(path.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # a lock is stale when its process is gone, never by its age
    return lock


def _age(path: Path) -> float:
    try:
        return -path.stat().st_mtime
    except OSError:  # another window has just removed it
        return 0
