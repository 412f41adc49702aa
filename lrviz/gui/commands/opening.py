"""Opening documents, weights and tables, from wherever they come."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from lrviz.core.classifier import Classifier
from lrviz.core.dataset import Names
from lrviz.core.document import Document
from lrviz.core.generators import SAMPLES, sample_columns
from lrviz.core.kinds import Progress
from lrviz.core.text import tr
from lrviz.files.envelope import is_json
from lrviz.files.opening import Content, open_file
from lrviz.files.overwriting import fingerprint
from lrviz.files.resources import RESOURCES
from lrviz.files.tables import (
    Choice,
    Columns,
    Extract,
    Table,
    Unclear,
    choose,
    extract,
    parse_table,
    table_of,
)
from lrviz.files.weights import load_weights
from lrviz.gui.commands.host import Host
from lrviz.gui.commands.saving import Saving, Then
from lrviz.gui.dialogs.picker import Picker
from lrviz.gui.dialogs.prompts import open_dialog

_TABLES = "*.csv *.tsv *.txt *.dat *.data *.xlsx *.xls *.ods"
Tables = tuple[Table, ...]


def _nothing() -> None:
    pass


class Opening:
    def __init__(self, host: Host, saving: Saving, recover: Then) -> None:
        self._recover = recover
        self._host, self._session, self._saving = host, host.session, saving
        # How the last file's columns were picked, by the names that came of it.
        self._sources: dict[Names, tuple[Tables, Table, Choice]] = {}

    def ask(self) -> None:
        kinds = [
            tr("Documents, tables and weights") + f" (*.lrviz *.json {_TABLES})",
            tr("All files") + " (*)",
        ]
        self._host.ask_open(tr("Open"), kinds, self.open)

    def ask_weights(self) -> None:
        def load(path: Path) -> None:
            self._host.fetch(tr("Reading…"), lambda _: load_weights(path), self._use_weights)

        self._host.ask_open(
            tr("Load weights"), [tr("Weights") + " (*.json)", tr("All files") + " (*)"], load
        )

    def open(self, path: Path, columns: Columns | None = None, then: Then = _nothing) -> None:
        def read(progress: Progress) -> tuple[str | None, Content]:
            return fingerprint(path) if is_json(path) else None, open_file(path, progress)

        def use(found: tuple[str | None, Content], *, may_be_stale: bool = False) -> None:
            own, (found_as, content) = self._session.path, found
            if may_be_stale and own and own.resolve() == path.resolve():  # saved since it was read
                self._host.fetch(tr("Reading…"), read, use)
            elif isinstance(content, Document):
                self._session.open(content, path, found_as)
                then()
                self._recover()

        def opened(found: tuple[str | None, Content]) -> None:
            self._host.preferences.add_recent(path)
            if isinstance(content := found[1], Document):
                self._saving.when_safe(partial(use, found, may_be_stale=True))
            elif isinstance(content, Classifier):
                self._use_weights(content)
                then()
            else:
                self._use_tables(content, columns or Columns(), then)

        self._host.fetch(tr("Reading…"), read, opened)

    def lesson(self) -> None:
        def opened(content: Content) -> None:
            assert isinstance(content, Document)
            self._saving.when_safe(lambda: self._session.open(content, None))

        self._host.fetch(tr("Reading…"), partial(open_file, RESOURCES / "lesson.lrviz"), opened)

    def paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData())

    def take(self, data: QMimeData | None) -> None:
        """What was dropped or pasted: a file, or cells."""
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if files:
            self.open(Path(files[0]))
        elif data and (text := data.text()).strip():
            self._read(lambda progress: (parse_table(text, tr("The pasted text"), progress),))
        else:
            self._session.notify(tr("There is no table on the clipboard. Copy some cells first."))

    def sample(self, name: str) -> None:
        self._read(lambda _: (table_of(tr(SAMPLES[name]), sample_columns(name)),))

    def can_pick_again(self) -> bool:
        dataset = self._session.scene.dataset
        return not dataset.spatial and dataset.names in self._sources

    def pick_again(self) -> None:
        self._pick(*self._sources[self._session.scene.dataset.names], _nothing)

    def _read(self, work: Callable[[Progress], Tables]) -> None:
        self._host.fetch(
            tr("Reading…"), work, lambda tables: self._use_tables(tables, Columns(), _nothing)
        )

    def _use_weights(self, classifier: Classifier) -> None:
        session = self._session
        if session.edit(lambda scene: classifier.applied_to(scene, playing=session.playing)):
            session.notify(classifier.mismatch(session.scene.dataset.names))

    def _use_tables(self, tables: Tables, columns: Columns, then: Then) -> None:
        try:
            table, choice = choose(tables, columns, max_features=2)
        except Unclear as unclear:
            self._pick(tables, unclear.table, unclear.guess, then, unclear.reason)
        else:
            self._extract(tables, then, table, choice)

    def _pick(
        self, tables: Tables, table: Table, choice: Choice, then: Then, doubt: str = ""
    ) -> None:
        host = self._host
        open_dialog(
            Picker(
                host.window,
                host.context,
                tables,
                table,
                choice,
                doubt,
                partial(self._extract, tables, then),
            )
        )

    def _extract(self, tables: Tables, then: Then, table: Table, choice: Choice) -> None:
        session, scene = self._session, self._session.scene

        def work(_: Progress) -> Extract:
            extracted = extract(table, choice)
            scene.with_dataset(extracted.dataset)  # fills the caches here, not on the GUI thread
            return extracted

        def shown(extracted: Extract) -> None:
            self._sources = {n: s for n, s in self._sources.items() if s[0] is tables}
            self._sources[extracted.dataset.names] = (tables, table, choice)
            then()
            session.notify(session.notice or extracted.note)

        def show(extracted: Extract) -> None:
            if session.replace_points(extracted.dataset):
                shown(extracted)

        self._host.fetch(tr("Reading…"), work, show)
