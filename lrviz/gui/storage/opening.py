"""Opening whatever was chosen, dropped or pasted."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData

from lrviz.base.i18n import tr
from lrviz.base.typing import Progress
from lrviz.files import lesson
from lrviz.files.envelope import is_json
from lrviz.files.opening import Opened, open_file
from lrviz.files.overwriting import fingerprint
from lrviz.files.tables import Columns, parse_table
from lrviz.files.weights import load_weights
from lrviz.gui.dialogs.progress import Fetcher
from lrviz.gui.preferences import Preferences
from lrviz.gui.session.session import Session
from lrviz.gui.storage.recovery import Recovery
from lrviz.gui.storage.saving import Saving, Then
from lrviz.gui.storage.table_opening import TableOpening
from lrviz.gui.style.language import with_translated_names
from lrviz.state.document import Document
from lrviz.state.saved_model import SavedModel


@dataclass
class Opening:
    session: Session
    fetcher: Fetcher
    saving: Saving
    recovery: Recovery
    tables: TableOpening
    preferences: Preferences

    def open(self, path: Path, columns: Columns | None = None, then: Then = lambda: None) -> None:
        def read(progress: Progress) -> tuple[str | None, Opened]:
            return fingerprint(path) if is_json(path) else None, open_file(path, progress)

        def show(found: tuple[str | None, Opened]) -> None:
            if isinstance(found[1], Document):
                self.session.open(found[1], path, found[0])
                then()
                self.recovery.restore()

        def use(found: tuple[str | None, Opened]) -> None:
            self.preferences.add_recent(path)
            own, content = self.session.path, found[1]
            if isinstance(content, SavedModel):
                self._use_weights(content)
                then()
            elif not isinstance(content, Document):
                self.tables.use(content, columns or Columns(), then)
            elif own and own.resolve() == path.resolve():  # the user may save it first
                self.saving.when_safe(lambda: self.fetcher.fetch(tr("Reading…"), read, show))
            else:
                self.saving.when_safe(partial(show, found))

        self.fetcher.fetch(tr("Reading…"), read, use)

    def lesson(self, index: int = 0) -> None:
        def use(document: Document) -> None:
            self.saving.when_safe(lambda: self.session.open(document.showing(index), None))

        self.fetcher.fetch(
            tr("Reading…"),
            lambda progress: with_translated_names(lesson.open_lesson(progress)),
            use,
        )

    def weights(self, path: Path) -> None:
        self.fetcher.fetch(tr("Reading…"), lambda _: load_weights(path), self._use_weights)

    def take(self, data: QMimeData | None) -> None:
        """What was dropped or pasted: a file, or cells."""
        if files := [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []:
            self.open(Path(files[0]))
        elif data and (text := data.text()).strip():
            self.tables.read(lambda progress: (parse_table(text, tr("The pasted text"), progress),))
        else:
            self.session.notify(tr("There is no table on the clipboard. Copy some cells first."))

    def _use_weights(self, saved: SavedModel) -> None:
        session = self.session
        if session.edit(lambda scene: saved.applied_to(scene, playing=session.playing)):
            session.notify(saved.mismatch(session.scene.dataset.names))
