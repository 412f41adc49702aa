"""From tables that were read to points on screen, by way of the picker unless all is plain."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtWidgets import QWidget

from lrviz.base.i18n import tr
from lrviz.base.typing import Progress
from lrviz.data.names import Names
from lrviz.files.opening import Attempt, Tables
from lrviz.files.tables import Columns, extract
from lrviz.files.tables.choosing.extracting import Extract
from lrviz.files.tables.choosing.roles import Role
from lrviz.files.tables.options import Reading
from lrviz.files.tables.reading import parse_table
from lrviz.gui.controls.prompts import open_dialog
from lrviz.gui.dialogs.draft import Draft
from lrviz.gui.dialogs.picker import Picker, Proposal, propose
from lrviz.gui.dialogs.progress import Fetcher
from lrviz.gui.session.intents import Context
from lrviz.gui.session.session import Session
from lrviz.gui.storage.saving import Then


@dataclass
class TableOpening:
    window: QWidget
    session: Session
    fetcher: Fetcher
    context: Callable[[], Context]
    # How the last file's columns were picked, by the names that came of it.
    _picked: dict[Names, Proposal] = field(default_factory=dict)

    @property
    def can_pick_again(self) -> bool:
        dataset = self.session.scene.dataset
        return not dataset.spatial and dataset.names in self._picked

    def pick_again(self) -> None:
        self._pick(self._picked[self.session.scene.dataset.names], Columns(), _nothing)

    def paste(self, text: str) -> None:
        def reader(progress: Progress, reading: Reading) -> Tables:
            return (parse_table(text, tr("The pasted text"), progress, reading),)

        self._fetch(partial(Attempt.of, reader))

    def read(self, work: Callable[[Progress], Tables]) -> None:
        """Tables that come from no file, and so can be read in only one way."""
        self._fetch(lambda progress: Attempt(work(progress)))

    def _fetch(self, work: Callable[[Progress], Attempt]) -> None:
        self.fetcher.fetch(tr("Reading…"), work, lambda read: self.use(read, Columns(), _nothing))

    def use(self, attempt: Attempt, columns: Columns, then: Then) -> None:
        proposal = propose(attempt, columns)
        draft = proposal.draft
        if draft and not proposal.doubt and (columns.x or _is_plain(draft)):
            self._extract(then, attempt, draft)
        else:
            self._pick(proposal, columns, then)

    def _pick(self, proposal: Proposal, columns: Columns, then: Then) -> None:
        done = partial(self._extract, then)
        open_dialog(Picker(self.window, self.context(), proposal, columns, done))

    def _extract(self, then: Then, attempt: Attempt, draft: Draft) -> None:
        session = self.session
        scene = session.scene

        def work(_: Progress) -> Extract:
            extracted = extract(draft.table, draft.choice)
            scene.with_dataset(extracted.dataset)  # builds the matrix here, off the GUI thread
            return extracted

        def show(extracted: Extract) -> None:
            if session.replace_points(extracted.dataset):
                self._remember(extracted.dataset.names, Proposal(attempt, draft))
                then()
                session.notify(session.notice or extracted.account.note)

        self.fetcher.fetch(tr("Reading…"), work, show)

    def _remember(self, names: Names, picked: Proposal) -> None:
        """Earlier tables are let go, as they may be large."""
        self._picked = {
            earlier_names: earlier
            for earlier_names, earlier in self._picked.items()
            if earlier.attempt is picked.attempt
        }
        self._picked[names] = picked


def _nothing() -> None:
    pass


def _is_plain(draft: Draft) -> bool:
    """Whether the canvas shows the whole table as it is, so that there is nothing to confirm."""
    roles = [draft.choice.role_of(j) for j in range(len(draft.table.columns))]
    is_whole = Role.LEFT_OUT not in roles
    return is_whole and Role.CATEGORY not in roles and len(draft.choice.features) <= 2
