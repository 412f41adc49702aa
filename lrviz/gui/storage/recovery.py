"""Keeps a copy of all unsaved work on disk, and finds the copies that a killed process left."""

import logging
import os
import secrets
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLockFile, QObject, QTimer, Slot
from PySide6.QtWidgets import QWidget

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.base.wording import paragraph
from lrviz.files.documents import load_document, origin_of
from lrviz.files.recovery import Found, Recovered, recovered, save_copy
from lrviz.gui.controls.prompts import ask, tell
from lrviz.gui.preferences import home
from lrviz.gui.session.session import Session
from lrviz.gui.workers.jobs import Jobs
from lrviz.state.document import Document
from lrviz.state.work import File, State, Work

_RETRY_MS = 2_000
_STALE_MS = 30_000  # a lock that names no process of this computer is stale once it is this old
_SOONEST_MS = 300  # after an edit
_LATEST_MS = 10_000


class _Copy:
    """One piece of work on disk. A window holds the locks of its copies while it lives."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lock = QLockFile(str(path.with_suffix(".lock")))
        self.lock.setStaleLockTime(_STALE_MS)
        self.holds: Work | None = None

    def write(self, work: Work) -> None:
        with suppress(OSError):  # saving names the cause
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self.lock.isLocked():
                self.lock.tryLock(0)
        try:
            save_copy(self.path, work)
        except Refusal as refusal:  # the folder's name says more than the copy's
            raise Refusal(str(refusal).replace(self.path.name, str(self.path.parent))) from refusal
        self.holds = work

    def remove(self) -> None:
        with suppress(OSError):
            self.path.unlink()
        self.lock.unlock()


class _Abandoned(NamedTuple):
    """The copies whose windows are gone, the newest last. They are locked."""

    copies: list[_Copy]
    recovered: Recovered
    complaints: list[str]  # about damaged copies


class Recovery(QObject):
    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window)
        self._window = window
        self._session = session
        self._folder = home() / "recovery"
        # By the work that was set aside, or None for that on screen. Only jobs change it.
        self._copies: dict[Work | None, _Copy] = {}
        self._typed: Document | None = None
        self._written: object = self._signature()
        self.jobs = Jobs(self, 1)
        self.jobs.refused.connect(self._retry)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._write)
        heartbeat = QTimer(self, interval=_STALE_MS // 3)
        heartbeat.timeout.connect(self._touch_locks)
        heartbeat.start()
        session.changed.connect(self._schedule)

    @property
    def is_up_to_date(self) -> bool:
        """Whether a kill would lose nothing."""
        return self.jobs.idle and self._signature() == self._written

    def keep_typed(self, document: Document | None) -> None:
        """The document as it would be if the open editor were accepted. None once that closes."""
        self._typed = document
        self._schedule()

    def restore(self) -> None:
        """Bring back what killed windows left: all of it, or that of the document on screen."""
        file = self._session.file
        self.jobs.start(lambda _: _abandoned(self._folder, file.path), partial(self._offer, file))

    def close(self) -> None:
        """The user has saved the work, or chosen to discard it."""
        self._timer.stop()
        self.jobs.close()
        _remove(list(self._copies.values()))

    def _offer(self, searched_for: File, found: _Abandoned) -> None:
        for complaint in found.complaints:
            tell(self._window, complaint)
        session = self._session
        if not found.copies:
            return
        if not session.is_safe:  # what the user has done meanwhile stays, and these wait
            _release(found.copies)
        elif session.file.identity != searched_for.identity:
            _release(found.copies)
            if session.path:  # its own search may have found them locked by this one
                self.restore()
        elif session.path:
            text = tr(
                "{name} has changes that were not saved when lrviz last ended.",
                name=session.path.name,
            )
            answers = {
                tr("Recover them"): partial(self._adopt, found),
                tr("Discard"): partial(_remove, found.copies),
            }
            ask(self._window, text, answers, cancelled=partial(_release, found.copies))
        else:
            self._adopt(found)

    def _adopt(self, found: _Abandoned) -> None:
        works, outdated = found.recovered
        self.jobs.start(lambda _: self._copies.update(zip(works, found.copies, strict=True)))
        state = State(self._session.state.work, tuple(works)).bringing_back()
        self._written = None
        self._session.load(state)
        sentences = [tr("lrviz did not close properly last time. This is your unsaved work.")]
        for name in outdated:
            sentences.append(
                tr("{name} has been saved since, so the older work has no name yet.", name=name)
            )
        if state.set_aside:
            sentences.append(tr("Edit ▸ Bring back earlier work has more."))
        self._session.notify(paragraph(sentences))

    def _work_on_screen(self) -> Work:
        work = self._session.state.work
        return Work(self._typed, work.file) if self._typed else work

    def _signature(self) -> object:
        """It changes when the copies should. A playing run's steps can be taken again."""
        set_aside = self._session.state.set_aside
        work = self._work_on_screen()
        if not work.unsaved:
            return set_aside
        scene = work.document.scene
        steps = scene.run.legs if self._session.playing else scene.run
        inputs = [steps, scene.threshold, scene.probes, scene.pins, scene.display, scene.slide]
        return [set_aside, inputs, work.document.scenes, work.document.notation, work.file]

    @Slot()
    def _schedule(self) -> None:
        if not self._timer.isActive() and self._signature() != self._written:
            scene = self._session.scene
            size = len(scene.matrix.points) + scene.run.last + 100 * len(scene.run.legs)
            # The larger the copy, the less often it is written.
            self._timer.start(min(_SOONEST_MS + size // 100, _LATEST_MS))

    @Slot()
    def _write(self) -> None:
        if not self.jobs.idle:
            self._timer.start()
            return
        self._written = self._signature()
        wanted: dict[Work | None, Work] = {work: work for work in self._session.state.set_aside}
        on_screen = self._work_on_screen()
        if on_screen.unsaved:
            wanted[None] = on_screen
        self.jobs.start(lambda _: self._keep(wanted), lambda _: self._session.warn(""))

    def _keep(self, wanted: dict[Work | None, Work]) -> None:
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


def _abandoned(folder: Path, document: Path | None) -> _Abandoned:
    """All such copies, or only those of one document."""
    copies = []
    contents = []
    complaints = []
    for copy in map(_Copy, sorted(folder.glob("*.lrviz"), key=_written_at)):
        if not copy.lock.tryLock(0):
            continue
        try:
            origin = origin_of(copy.path)
            if document is None or origin.path == str(document.resolve()):
                contents.append(Found(origin, load_document(copy.path)))
                copies.append(copy)
        except Refusal as refusal:
            complaints.append(_put_away(copy.path, refusal))
        if copy not in copies:
            copy.lock.unlock()
    return _Abandoned(copies, recovered(contents), complaints)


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


def _written_at(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:  # another window has just removed it
        return 0
