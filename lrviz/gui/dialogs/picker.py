"""Say how a table is read, and give each column its role, beside a live scatter of the choice."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLayout, QWidget

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr, tr_later
from lrviz.base.typing import Progress
from lrviz.data.dataset import Dataset
from lrviz.data.names import Category, Names
from lrviz.files.opening import Attempt
from lrviz.files.tables import Columns, choose, extract
from lrviz.files.tables.choosing.choice import Choice
from lrviz.files.tables.choosing.guessing import Unclear
from lrviz.files.tables.choosing.roles import Role
from lrviz.files.tables.options import Doubt, Reading
from lrviz.files.tables.table import Table
from lrviz.gui.controls.boxes import STRETCH, column, framed, label, row
from lrviz.gui.controls.buttons import Button, Chooser
from lrviz.gui.controls.prompts import ok_and_cancel
from lrviz.gui.dialogs.column_list import ColumnList
from lrviz.gui.dialogs.draft import Draft
from lrviz.gui.dialogs.preview import Preview
from lrviz.gui.dialogs.reading_bar import ReadingBar
from lrviz.gui.session.intents import Context
from lrviz.gui.style.theme import Look
from lrviz.gui.workers.jobs import LatestResult

_ROLE_BUTTONS = {
    Role.FEATURE: (tr_later("Feature"), tr_later("Use the selected columns as numbers.")),
    Role.CATEGORY: (tr_later("Category"), tr_later("Give each of their values its own weight.")),
    Role.LABEL: (tr_later("Label"), tr_later("The selected column holds the classes.")),
    Role.COUNT: (tr_later("Count"), tr_later("It says how many times each row counts.")),
    Role.LEFT_OUT: (tr_later("Leave out"), tr_later("Do not use the selected columns.")),
}


class Proposal(NamedTuple):
    """A reading of a file with a choice of its columns, and what the user should be asked."""

    attempt: Attempt
    draft: Draft | None  # None if the file could not be read
    doubt: str = ""


def propose(attempt: Attempt, asked: Columns) -> Proposal:
    if attempt.doubt:
        return Proposal(attempt, None, attempt.doubt.reason)
    try:
        table, choice = choose(attempt.tables, asked)
    except Unclear as unclear:
        return Proposal(attempt, Draft(unclear.table, unclear.guess), unclear.reason)
    except Refusal as refusal:  # which another header or encoding may put right
        largest = max(attempt.tables, key=len)
        return Proposal(attempt, Draft(largest, Choice({})), str(refusal))
    return Proposal(attempt, Draft(table, choice))


class _Outcome(NamedTuple):
    message: str
    scatter: Dataset | None = None  # None if the choice is declined
    categories: tuple[Category, ...] = ()


class Picker(QDialog):
    def __init__(
        self,
        parent: QWidget,
        context: Context,
        proposal: Proposal,
        asked: Columns,
        done: Callable[[Attempt, Draft], object],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Pick the columns"))
        look = context.look
        self._attempt = proposal.attempt
        self._draft = proposal.draft
        self._asked = asked
        self._done = done
        self._categories: tuple[Category, ...] = ()  # as the draft yields them
        self._outcomes = LatestResult[_Outcome](self, context.jobs, 0, self._show_outcome)
        self._readings = LatestResult[Proposal](self, context.jobs, 0, self._show_new_reading)
        self._awaited: Reading | None = None  # while the file is being read again

        self.doubt = label(wrap=True)
        self.reading = ReadingBar(look, proposal.attempt.reading, self._read_again)
        self.columns = ColumnList(look)
        self.columns.selectionModel().selectionChanged.connect(lambda: self._show_selection())
        self.columns.doubleClicked.connect(self._toggle)
        self._role_buttons = {
            role: Button(tr(text), tr(tip), partial(self._give, role), "outlined")
            for role, (text, tip) in _ROLE_BUTTONS.items()
        }
        tip = tr("Use the selected columns as the features, and leave the others out.")
        self._only = Button(tr("Use only these"), tip, self._use_only, "outlined")
        self.boxes = {
            "green": Chooser(tr("Green (1)"), partial(self._change, Draft.with_green)),
            "red": Chooser(tr("Red (0)"), partial(self._change, Draft.with_red)),
            "baseline": Chooser(tr("Baseline"), self._set_baseline),
        }
        self.boxes["baseline"].setToolTip(
            tr("The value that the others of the selected category are compared with.")
        )
        self._form = QFormLayout()
        self.preview = Preview(context)
        self.message = label(wrap=True)
        buttons = ok_and_cancel(self, tr("Open"))
        self.ok = buttons.button(QDialogButtonBox.StandardButton.Ok)

        self.setLayout(self._arranged(look, buttons))
        self.reading.setVisible(proposal.attempt.reader is not None)
        room = self.screen().availableSize() * 0.95
        self.resize(min(look.px(1000), room.width()), min(look.px(620), room.height()))
        self._show_proposal(proposal)
        self.columns.setFocus()

    def _arranged(self, look: Look, buttons: QDialogButtonBox) -> QLayout:
        gap = look.px(10)
        hint = tr("Select columns to change their role. Drag to select several.")
        left = column(
            framed(column(self.columns, margin=gap // 2), "card"),
            label(hint, "muted"),
            row(*self._role_buttons.values(), STRETCH, self._only, gap=gap // 2),
            gap=gap // 2,
        )
        for box in self.boxes.values():
            box.setFixedWidth(look.px(220))
            self._form.addRow(box.accessibleName(), box)
        preview = framed(column(self.preview, margin=gap // 2), "card")
        preview.setFixedWidth(look.px(340))
        right = column(self._form, preview, gap=gap, grow=preview)
        body = row(left, right, gap=gap + 4, grow=left)
        self.message.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.message.setMinimumHeight(2 * look.line)
        footer = row(self.message, gap=2 * gap, grow=self.message)
        footer.addWidget(buttons, 0, Qt.AlignmentFlag.AlignBottom)
        return column(self.doubt, self.reading, body, footer, gap=gap, margin=gap + 4, grow=body)

    def accept(self) -> None:
        super().accept()
        if self._draft:
            self._done(self._attempt, self._draft)

    def _read_again(self, reading: Reading) -> None:
        self._awaited = reading
        self.ok.setEnabled(False)
        self.message.setText(tr("Reading…"))
        work = partial(_proposal_for, self._attempt, self._asked, reading)
        if self._readings.want(reading, work):
            self._show_new_reading()

    def _show_new_reading(self) -> None:
        proposal = self._readings.result
        if proposal is None or self._readings.key != self._awaited:
            return
        self._awaited = None
        old = self._draft
        new = proposal.draft
        if old and new and _has_same_columns(old, new.table):
            proposal = proposal._replace(draft=Draft(new.table, old.choice))
        self._show_proposal(proposal)

    def _show_proposal(self, proposal: Proposal) -> None:
        self._attempt = proposal.attempt
        self.doubt.setText(proposal.doubt)
        self.doubt.setVisible(bool(proposal.doubt))
        self.reading.show_reading(proposal.draft.table if proposal.draft else None)
        self._show_draft(proposal.draft)

    def _change(self, change: Callable[..., Choice], *arguments: object) -> None:
        """Apply one of the draft's methods."""
        if self._draft:
            self._show_draft(Draft(self._draft.table, change(self._draft, *arguments)))

    def _give(self, role: Role) -> None:
        self._change(Draft.with_role, self.columns.selected, role)

    def _use_only(self) -> None:
        self._change(Draft.with_only, self.columns.selected)

    def _toggle(self, index: QModelIndex) -> None:
        self._change(Draft.toggled, index.row())

    def _set_baseline(self, value: str) -> None:
        j = self._selected_category()
        if self._draft and j is not None:
            choice = self._draft.choice
            baselines = {**choice.baselines, j: value}
            self._show_draft(Draft(self._draft.table, replace(choice, baselines=baselines)))

    def _selected_category(self) -> int | None:
        """The first that is selected, or else the table's first."""
        roles = self.columns.roles
        columns = [*self.columns.selected, *range(len(roles))]
        return next((j for j in columns if roles[j] is Role.CATEGORY), None)

    def _show_draft(self, draft: Draft | None) -> None:
        self._draft = draft
        self.ok.setEnabled(False)
        if draft is None:
            self.columns.show_nothing()
            self.preview.show_points(None)
            self.message.setText(
                tr("Say above how the file is to be read, or mend it and open it again.")
            )
        else:
            roles = [draft.choice.role_of(j) for j in range(len(draft.table.columns))]
            self.columns.show_columns(draft.table, roles)
        self._show_classes()
        self._show_selection()
        if draft and self._outcomes.want(draft, lambda _: _outcome(draft)):
            self._show_outcome()

    def _show_classes(self) -> None:
        choice = self._draft.choice if self._draft else Choice({})
        counts = self._draft.values if self._draft else {}
        values = {value: f"{value} ({count:,})" for value, count in counts.items()}
        rest = {None: tr("all the others")} if values and len(values) != 2 else {}
        self.boxes["green"].offer(values, choice.positive)
        self.boxes["red"].offer(rest | values, choice.negative)
        self.boxes["green"].setEnabled(bool(values))
        self.boxes["red"].setEnabled(bool(values))

    def _show_selection(self) -> None:
        """The controls that depend on which columns are selected."""
        draft = self._draft
        selected = self.columns.selected
        self._only.setEnabled(bool(selected))
        for role, button in self._role_buttons.items():
            button.setEnabled(draft is not None and draft.can_give(selected, role))
        j = self._selected_category()
        self._form.setRowVisible(self.boxes["baseline"], j is not None)
        if draft and j is not None:
            name = draft.table.columns[j]
            values = {value: f"{name} = {value}" for value in draft.table.data[j].values}
            in_use = {category.column: category.values[0] for category in self._categories}
            baseline = draft.choice.baselines.get(j) or in_use.get(name) or next(iter(values))
            self.boxes["baseline"].offer(values, baseline)

    def _show_outcome(self) -> None:
        outcome = self._outcomes.result
        if outcome is None or self._outcomes.key != self._draft or self._awaited:
            return
        self.ok.setEnabled(outcome.scatter is not None)
        self.preview.show_points(outcome.scatter)
        self.message.setText(outcome.message)
        self._categories = outcome.categories
        self._show_selection()


def _proposal_for(old: Attempt, asked: Columns, reading: Reading, progress: Progress) -> Proposal:
    assert old.reader
    try:
        return propose(Attempt.of(old.reader, progress, reading), asked)
    except Refusal as refusal:
        return Proposal(Attempt(reading=reading, reader=old.reader), None, str(refusal))


def _has_same_columns(draft: Draft, table: Table) -> bool:
    """Whether the user's choice carries over, as it does when only the decimal mark changes."""
    old = draft.table
    if not draft.choice.roles or (old.name, old.columns) != (table.name, table.columns):
        return False
    pairs = zip(old.data, table.data, strict=True)
    return all(list(before.values) == list(after.values) for before, after in pairs)


def _outcome(draft: Draft) -> _Outcome:
    try:
        found = extract(draft.table, draft.choice)
    except Doubt as doubt:
        return _Outcome(doubt.reason)
    except Refusal as refusal:
        return _Outcome(str(refusal))
    names = found.dataset.names
    summary = tr(
        "{counts}. Points: {points:,}. Features: {features:,}.",
        counts=found.account.counts,
        points=len(found.dataset.points),
        features=len(names.features),
    )
    message = f"{summary}\n{found.account.note}".strip()
    return _Outcome(message, _scatter(found.dataset), names.categories)


def _scatter(dataset: Dataset) -> Dataset:
    """The first two numeric features; 0/1 columns only where there are not two of those."""
    names = dataset.names
    indicators = {j for group in names.groups for j in group}
    axes = sorted(range(len(names.features)), key=lambda j: j in indicators)[:2]
    axis_names = Names(tuple(names.features[j] for j in axes), names.classes, names.label)
    return Dataset.of(dataset.points.x[:, axes], dataset.points.y, axis_names)
