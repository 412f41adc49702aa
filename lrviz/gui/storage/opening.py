"""Opening whatever was chosen, dropped or pasted."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QMimeData

from lrviz.base.i18n import tr
from lrviz.base.typing import Progress
from lrviz.data.dataset import Dataset
from lrviz.files.envelope import is_json
from lrviz.files.lesson import open_lesson
from lrviz.files.opening import Opened, open_file
from lrviz.files.overwriting import fingerprint
from lrviz.files.tables import Columns
from lrviz.files.weights import load_weights
from lrviz.gui.dialogs.progress import Fetcher
from lrviz.gui.preferences import Preferences
from lrviz.gui.session.arranger import Arranger, holds_scenes
from lrviz.gui.session.session import Session
from lrviz.gui.storage.recovery import Recovery
from lrviz.gui.storage.saving import Saving, Then
from lrviz.gui.storage.table_opening import TableOpening
from lrviz.gui.style.language import name_translator
from lrviz.state.arranging import gap_after
from lrviz.state.document import Document
from lrviz.state.saved_model import SavedModel
from lrviz.state.scene import Scene


class _Read(NamedTuple):
    fingerprint: str | None  # taken first, so that a change during the reading is noticed
    content: Opened


@dataclass
class Opening:
    session: Session
    fetcher: Fetcher
    saving: Saving
    recovery: Recovery
    tables: TableOpening
    preferences: Preferences

    def open(self, path: Path, columns: Columns | None = None, then: Then = lambda: None) -> None:
        def read(progress: Progress) -> _Read:
            before = fingerprint(path) if is_json(path) else None
            return _Read(before, open_file(path, progress, (columns or Columns()).reading))

        def show(found: _Read) -> None:
            if isinstance(found.content, Document):
                document = name_translator().document(found.content)
                self.session.open(document, path, found.fingerprint)
                then()
                self.recovery.restore()

        def use(found: _Read) -> None:
            self.preferences.add_recent(path)
            file = self.session.file
            if isinstance(found.content, SavedModel):
                self._use_weights(found.content)
                then()
            elif not isinstance(found.content, Document):
                self.tables.use(found.content, columns or Columns(), then)
            elif not file.path or file.path.resolve() != path.resolve():
                self.saving.when_safe(partial(show, found))
            elif file.is_recovered and not self.session.undo_stack.count() and self.session.unsaved:
                pass  # macOS names a double-clicked document after its changes have been recovered
            else:  # the user may save it first, so it is read again
                self.saving.when_safe(lambda: self.fetcher.fetch(tr("Reading…"), read, show))

        self.fetcher.fetch(tr("Reading…"), read, use)

    def lesson(self) -> None:
        def show(document: Document) -> None:
            document = replace(document, notation=self.session.document.notation)
            self.saving.when_safe(lambda: self.session.open(document, None))

        translator = name_translator()
        self.fetcher.fetch(tr("Reading…"), lambda _: translator.document(open_lesson()), show)

    def empty(self, then: Then = lambda: None) -> None:
        """A document without points or scenes, in the present notation."""

        def show() -> None:
            notation = self.session.document.notation
            self.session.open(Document(Scene.of(Dataset.empty()), notation=notation), None)
            then()

        self.saving.when_safe(show)

    def weights(self, path: Path) -> None:
        self.fetcher.fetch(tr("Reading…"), lambda _: load_weights(path), self._use_weights)

    def take(self, data: QMimeData | None) -> None:
        """What was dropped or pasted: scenes, a file, or cells."""
        urls = data.urls() if data else []
        files = [url.toLocalFile() for url in urls if url.isLocalFile()]
        text = data.text() if data else ""
        if holds_scenes(data):
            self.paste_scenes(data)
        elif files:
            self.open(Path(files[0]))
        elif text.strip():
            self.tables.paste(text)
        else:
            self.session.notify(tr("There is no table on the clipboard. Copy some cells first."))

    def paste_scenes(self, data: QMimeData | None) -> None:
        """After the scene on screen. The last of them takes its place there."""
        session = self.session
        gap = gap_after(session.document, session.document.index)
        pasted = Arranger(self.fetcher.window, session).paste(data, gap, goes_there=True)
        if len(pasted) == 1:
            session.confirm(tr("Pasted 1 scene."))
        else:
            session.confirm(tr("Pasted {count:,} scenes. This is the last.", count=len(pasted)))

    def _use_weights(self, saved: SavedModel) -> None:
        session = self.session
        if session.edit(lambda scene: saved.applied_to(scene, playing=session.playing)):
            session.notify(saved.mismatch(session.scene.dataset.names))
