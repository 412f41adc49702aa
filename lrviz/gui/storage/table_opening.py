"""From tables that were read to points on screen, by way of the picker unless all is plain."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtWidgets import QWidget

from lrviz.base.i18n import tr
from lrviz.base.typing import Progress
from lrviz.data.names import Names
from lrviz.files.tables import Choice, Columns, Extract, Table, Unclear, choose, extract
from lrviz.gui.controls.prompts import open_dialog
from lrviz.gui.dialogs.picker import Picker
from lrviz.gui.dialogs.progress import Fetcher
from lrviz.gui.session.intents import Context
from lrviz.gui.session.session import Session
from lrviz.gui.storage.saving import Then

Tables = tuple[Table, ...]


@dataclass
class TableOpening:
    window: QWidget
    session: Session
    fetcher: Fetcher
    context: Callable[[], Context]
    # How the last file's columns were picked, by the names that came of it.
    _sources: dict[Names, tuple[Tables, Table, Choice]] = field(default_factory=dict)

    @property
    def can_pick_again(self) -> bool:
        dataset = self.session.scene.dataset
        return not dataset.spatial and dataset.names in self._sources

    def pick_again(self) -> None:
        self._pick(*self._sources[self.session.scene.dataset.names], "", lambda: None)

    def read(self, work: Callable[[Progress], Tables]) -> None:
        self.fetcher.fetch(
            tr("Reading…"), work, lambda read: self.use(read, Columns(), lambda: None)
        )

    def use(self, tables: Tables, columns: Columns, then: Then) -> None:
        try:
            table, choice = choose(tables, columns)
        except Unclear as unclear:
            self._pick(tables, unclear.table, unclear.guess, unclear.reason, then)
            return
        if columns.x or _is_plain(table, choice):
            self._extract(tables, then, table, choice)
        else:
            self._pick(tables, table, choice, "", then)

    def _pick(self, tables: Tables, table: Table, choice: Choice, doubt: str, then: Then) -> None:
        done = partial(self._extract, tables, then)
        open_dialog(Picker(self.window, self.context(), tables, table, choice, doubt, done))

    def _extract(self, tables: Tables, then: Then, table: Table, choice: Choice) -> None:
        session, scene = self.session, self.session.scene

        def work(_: Progress) -> Extract:
            extracted = extract(table, choice)
            scene.with_dataset(extracted.dataset)  # builds the matrix here, off the GUI thread
            return extracted

        def show(extracted: Extract) -> None:
            if session.replace_points(extracted.dataset):
                self._sources = {n: s for n, s in self._sources.items() if s[0] is tables}
                self._sources[extracted.dataset.names] = (tables, table, choice)
                then()
                session.notify(session.notice or extracted.note)

        self.fetcher.fetch(tr("Reading…"), work, show)


def _is_plain(table: Table, choice: Choice) -> bool:
    """Whether the canvas shows the whole table as it is, so that there is nothing to confirm."""
    is_whole = len(choice.roles) == len(table.columns)
    return is_whole and len(choice.features) <= 2 and not choice.categories
