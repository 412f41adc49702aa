"""Keeps a copy of all unsaved work on disk, and finds the copies that a killed process left."""

import logging
import os
import secrets
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Slot
from PySide6.QtWidgets import QWidget

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.files.documents import Origin, origin_of, save_document
from lrviz.files.opening import open_file
from lrviz.gui.controls.prompts import ask, tell
from lrviz.gui.preferences import home
from lrviz.gui.session.session import Session
from lrviz.gui.workers.jobs import Jobs
from lrviz.state.document import Document
from lrviz.state.work import File, State, Work

_RETRY_MS = 2_000
_STALE_MS = 30_000  # a lock that names no process of this computer is stale once it is this old


class _Copy:
    """One piece of work on disk. A window holds the locks of its copies while it lives."""

    def __init__(self, path: Path) -> None:
        self.path, self.lock = path, QLockFile(str(path.with_suffix(".lock")))
        self.lock.setStaleLockTime(_STALE_MS)
        self.holds: Work | None = None

    def write(self, work: Work) -> None:
        with suppress(OSError):  # saving names the cause
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self.lock.isLocked():
                self.lock.tryLock(0)
        file = work.file
        origin = Origin(str(file.path.resolve()), file.fingerprint) if file.path else None
        try:
            save_document(self.path, work.document, origin)
        except Refusal as refusal:  # the folder's name says more than the copy's
            raise Refusal(str(refusal).replace(self.path.name, str(self.path.parent))) from refusal
        self.holds = work

    def remove(self) -> None:
        with suppress(OSError):
            self.path.unlink()
        self.lock.unlock()


class Recovery(QObject):
    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window)
        self._window, self._session, self._folder = window, session, home() / "recovery"
        # By the work that was set aside, or None for that on screen. Only jobs change it.
        self._copies: dict[Work | None, _Copy] = {}
        self._written: object = self._wanted()
        self.jobs = Jobs(self, 1)
        self.jobs.refused.connect(self._retry)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._write)
        heartbeat = QTimer(self, interval=_STALE_MS // 3)
        heartbeat.timeout.connect(self._touch_locks)
        heartbeat.start()
        session.changed.connect(self._schedule)

    def restore(self) -> None:
        """Bring back what killed windows left: all of it, or that of the document on screen."""
        state, path = self._session.state, self._session.path
        self.jobs.start(partial(_abandoned, self._folder, path), partial(self._offer, state))

    def _offer(self, before: State, found: tuple[list[_Copy], list[str]]) -> None:
        copies, complaints = found
        for complaint in complaints:
            tell(self._window, complaint)
        session = self._session
        if session.state.work.file is not before.work.file or not session.is_safe or not copies:
            _release(copies)  # what the user has done meanwhile stays, and these wait
        elif session.path:
            text = tr(
                "{name} has changes that were not saved when lrviz last ended.",
                name=session.path.name,
            )
            answers = {
                tr("Recover them"): partial(self._adopt, copies),
                tr("Discard"): partial(_remove, copies),
            }
            ask(self._window, text, answers, cancelled=partial(_release, copies))
        else:
            self._adopt(copies)

    def _adopt(self, copies: list[_Copy]) -> None:
        *earlier, newest = works = [copy.holds for copy in copies if copy.holds]
        self.jobs.start(lambda _: self._copies.update(zip(works, copies, strict=True)))
        self._session.load(newest, tuple(earlier))
        notice = tr("lrviz did not close properly last time. This is your unsaved work.")
        if earlier:
            notice = tr("{notice} Edit ▸ Bring back earlier work has more.", notice=notice)
        self._session.notify(notice)

    def close(self) -> None:
        """The user has saved the work, or chosen to discard it."""
        self._timer.stop()
        self.jobs.close()
        _remove(list(self._copies.values()))

    def _wanted(self) -> object:
        """Changes when the copies should. A playing run's steps can be taken again."""
        session, scene = self._session, self._session.scene
        if not session.unsaved:
            return session.state.set_aside
        steps = scene.run.legs if session.playing else scene.run
        on_screen = steps, scene.threshold, scene.probes, scene.pins, session.document.scenes
        return session.state.set_aside, on_screen, session.state.work.file.fingerprint

    @Slot()
    def _schedule(self) -> None:
        if not self._timer.isActive() and self._wanted() != self._written:
            scene = self._session.scene
            size = len(scene.matrix.points) + scene.run.last + 100 * len(scene.run.legs)
            self._timer.start(min(300 + size // 100, 10_000))  # the larger, the less often

    @Slot()
    def _write(self) -> None:
        if not self.jobs.idle:
            self._timer.start()
            return
        self._written, state = self._wanted(), self._session.state
        wanted: dict[Work | None, Work] = {work: work for work in state.set_aside}
        if state.work.unsaved:
            wanted[None] = state.work
        self.jobs.start(partial(self._keep, wanted), lambda _: self._session.warn(""))

    def _keep(self, wanted: dict[Work | None, Work], _: object) -> None:
        """Write first and remove afterwards, so that a kill in between loses nothing."""
        for key, work in wanted.items():
            if key not in self._copies:
                self._copies[key] = _Copy(self._folder / f"{secrets.token_hex(8)}.lrviz")
            if self._copies[key].holds is not work:
                self._copies[key].write(work)
        for key in self._copies.keys() - wanted.keys():
            self._copies.pop(key).remove()

    @Slot(str)
    def _retry(self, reason: str) -> None:
        if not self._session.warning:
            logging.getLogger("lrviz").warning(reason)
        self._written = None
        self._timer.start(_RETRY_MS)
        self._session.warn(
            tr("No recovery copy can be kept, so save your work. {reason}", reason=reason)
        )

    @Slot()
    def _touch_locks(self) -> None:
        """Tells other computers that share the folder that this window is alive."""
        for copy in list(self._copies.values()):
            with suppress(OSError):
                os.utime(copy.lock.fileName())


def _abandoned(folder: Path, document: Path | None, _: object) -> tuple[list[_Copy], list[str]]:
    """The copies whose windows are gone, the newest last, and what to say of the damaged ones."""
    copies, complaints = [], []
    for copy in map(_Copy, sorted(folder.glob("*.lrviz"), key=_written_at)):
        if not copy.lock.tryLock(0):
            continue
        try:
            copy.holds = _work_in(copy.path, document)
        except Refusal as refusal:
            complaints.append(_put_away(copy.path, refusal))
        if copy.holds:
            copies.append(copy)
        else:
            copy.lock.unlock()
    return copies, complaints


def _work_in(path: Path, document: Path | None) -> Work | None:
    origin = origin_of(path)
    file = File(Path(origin.path), origin.fingerprint) if origin else File()
    if document and file.path != document.resolve():
        return None
    content, file.is_recovered = open_file(path), True
    return Work(content, file) if isinstance(content, Document) else None


def _put_away(path: Path, refusal: Refusal) -> str:
    kept = path.parent / "unreadable" / path.name  # where it is not offered again
    with suppress(OSError):
        kept.parent.mkdir(exist_ok=True)
        path.replace(kept)
    return tr(
        "A recovery copy is damaged, and is kept in {folder}. {reason}",
        folder=kept.parent,
        reason=refusal,
    )


def _remove(copies: list[_Copy]) -> None:
    for copy in copies:
        copy.remove()


def _release(copies: list[_Copy]) -> None:
    for copy in copies:
        copy.lock.unlock()


def _written_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:  # another window has just removed it
        return 0
