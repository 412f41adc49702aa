"""What the commands work with."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from lrviz.core.kinds import Progress
from lrviz.core.text import tr
from lrviz.files.overwriting import what_would_be_lost
from lrviz.gui.dialogs.progress import with_progress
from lrviz.gui.dialogs.prompts import ask, choose_file
from lrviz.gui.intents import Context
from lrviz.gui.jobs import Job, Jobs
from lrviz.gui.preferences import Preferences
from lrviz.gui.session import Session
from lrviz.gui.theme import Look

Result = TypeVar("Result")


@dataclass
class Host:
    window: QWidget
    session: Session
    jobs: Jobs
    preferences: Preferences
    look: Look
    _fetching: Job | None = None

    @property
    def context(self) -> Context:
        return Context(self.look, self.session, self.jobs)

    def fetch(
        self, title: str, work: Callable[[Progress], Result], done: Callable[[Result], object]
    ) -> None:
        """Get something to put on screen. A newer request cancels the one before it."""
        if self._fetching:
            self._fetching.cancel()
        self._fetching = with_progress(self.window, self.jobs, title, work, done)

    def prepare(
        self,
        work: Callable[[Progress], object],
        done: Callable[[object], object],
        ended: Callable[[], object],
    ) -> None:
        with_progress(self.window, self.jobs, tr("Preparing the points…"), work, done, ended)

    def ask_open(self, title: str, kinds: list[str], chosen: Callable[[Path], object]) -> None:
        choose_file(self.window, title, self._folder(), kinds, self._noting(chosen), saving=False)

    def ask_save(
        self,
        title: str,
        name: str,
        kind: str,
        writing: str,
        chosen: Callable[[Path], object],
        columns: Collection[str] = (),
        rows: int = 0,
    ) -> None:
        def check(path: Path) -> None:
            if path.exists():
                work = partial(what_would_be_lost, path, writing, columns, rows)
                self.jobs.start(lambda _: work(), partial(go_on, path))
            else:
                chosen(path)

        def go_on(path: Path, lost: str) -> None:
            if lost:
                ask(
                    self.window,
                    lost,
                    {tr("Save as…"): choose, tr("Replace"): partial(chosen, path)},
                )
            else:
                chosen(path)

        def choose() -> None:
            start = self._folder() / name
            choose_file(self.window, title, start, [kind], self._noting(check), saving=True)

        choose()

    def _folder(self) -> Path:
        return Path(self.preferences.text("folder") or Path.home())

    def _noting(self, chosen: Callable[[Path], object]) -> Callable[[Path], None]:
        def note(path: Path) -> None:
            self.preferences.remember("folder", str(path.parent))
            chosen(path)

        return note
