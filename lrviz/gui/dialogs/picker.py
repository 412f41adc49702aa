"""Give each of a table's columns its role, beside a live scatter of the choice."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QWidget

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr, tr_later
from lrviz.data.dataset import Dataset
from lrviz.data.names import Names
from lrviz.files.tables import Choice, Draft, Role, Table, extract
from lrviz.gui.controls.boxes import STRETCH, column, framed, label, row
from lrviz.gui.controls.buttons import Button, Chooser
from lrviz.gui.controls.prompts import ok_and_cancel
from lrviz.gui.dialogs.column_list import ColumnList
from lrviz.gui.dialogs.preview import Preview
from lrviz.gui.session.intents import Context
from lrviz.gui.workers.jobs import LatestResult

_ROLE_BUTTONS = {
    Role.FEATURE: (tr_later("Feature"), tr_later("Use the selected columns as numbers.")),
    Role.CATEGORY: (tr_later("Category"), tr_later("Give each of their values its own weight.")),
    Role.LABEL: (tr_later("Label"), tr_later("The selected column holds the classes.")),
    Role.COUNT: (tr_later("Count"), tr_later("It says how many times each row counts.")),
    Role.LEFT_OUT: (tr_later("Leave out"), tr_later("Do not use the selected columns.")),
}


class _Outcome(NamedTuple):
    message: str
    scatter: Dataset | None = None  # None if the choice is declined


class Picker(QDialog):
    def __init__(
        self,
        parent: QWidget,
        context: Context,
        tables: tuple[Table, ...],
        table: Table,
        choice: Choice,
        doubt: str,
        done: Callable[[Table, Choice], object],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Pick the columns"))
        self._tables, self._draft, look = tables, Draft.of(table, choice), context.look
        self._latest = LatestResult[_Outcome](self, context.jobs, 0, self._show_outcome)
        self.columns = ColumnList(look)
        self.columns.selectionModel().selectionChanged.connect(lambda: self._enable_buttons())
        self.columns.doubleClicked.connect(lambda at: self._show(self._draft.toggled(at.row())))
        self._buttons = {
            role: Button(tr(text), tr(tip), partial(self._give, role), "outlined")
            for role, (text, tip) in _ROLE_BUTTONS.items()
        }
        self._only = Button(
            tr("Use only these"),
            tr("Use the selected columns as the features, and leave the others out."),
            lambda: self._show(self._draft.with_only(self.columns.selected)),
            "outlined",
        )
        self.boxes = {
            "sheet": Chooser(tr("Sheet"), lambda n: self._show(Draft.guessed(tables[n]))),
            "green": Chooser(tr("Green (1)"), lambda v: self._show(self._draft.with_green(v))),
            "red": Chooser(tr("Red (0)"), lambda v: self._show(self._draft.with_red(v))),
        }
        form = QFormLayout()
        for box in self.boxes.values():
            box.setFixedWidth(look.px(220))
            form.addRow(box.accessibleName(), box)
        form.setRowVisible(0, len(tables) > 1)
        self.preview, self.message = Preview(context), label(wrap=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.message.setMinimumHeight(2 * look.line)
        self.doubt = label(doubt, wrap=True)
        buttons, gap = ok_and_cancel(self, tr("Open")), look.px(10)
        self.ok = buttons.button(QDialogButtonBox.StandardButton.Ok)
        left = column(
            framed(column(self.columns, margin=gap // 2), "card"),
            label(
                tr("Select columns to change their role. Drag or use Ctrl for several."), "muted"
            ),
            row(*self._buttons.values(), STRETCH, self._only, gap=gap // 2),
            gap=gap // 2,
        )
        preview = framed(column(self.preview, margin=gap // 2), "card")
        preview.setFixedWidth(look.px(340))
        body = row(left, column(form, preview, gap=gap, grow=preview), gap=gap + 4, grow=left)
        footer = row(self.message, gap=2 * gap, grow=self.message)
        footer.addWidget(buttons, 0, Qt.AlignmentFlag.AlignBottom)
        self.setLayout(column(self.doubt, body, footer, gap=gap, margin=gap + 4, grow=body))
        self.doubt.setVisible(bool(doubt))
        room = self.screen().availableSize() * 0.95
        self.resize(min(look.px(1000), room.width()), min(look.px(580), room.height()))
        self.accepted.connect(lambda: done(self._draft.table, self._draft.choice))
        self._show(self._draft)
        self.columns.setFocus()

    def _give(self, role: Role) -> None:
        self._show(self._draft.with_role(self.columns.selected, role))

    def _enable_buttons(self) -> None:
        selected = self.columns.selected
        self._only.setEnabled(bool(selected))
        for role, button in self._buttons.items():
            button.setEnabled(self._draft.can_give(selected, role))

    def _show(self, draft: Draft) -> None:
        self._draft, table = draft, draft.table
        self.columns.show_columns(table, [draft.role_of(j) for j in range(len(table.columns))])
        self._enable_buttons()
        values = {value: f"{value} ({count:,})" for value, count in draft.values.items()}
        rest = {None: tr("all the others")} if len(values) != 2 else {}
        sheets = {n: each.name for n, each in enumerate(self._tables)}
        self.boxes["sheet"].offer(sheets, self._tables.index(table))
        self.boxes["green"].offer(values, draft.positive)
        self.boxes["red"].offer(rest | values, draft.negative)
        self.ok.setEnabled(False)
        if self._latest.want(draft, lambda _: _outcome(draft)):
            self._show_outcome()

    def _show_outcome(self) -> None:
        if (outcome := self._latest.result) and self._latest.key == self._draft:
            self.ok.setEnabled(bool(outcome.scatter))
            self.preview.show_points(outcome.scatter)
            self.message.setText(outcome.message)


def _outcome(draft: Draft) -> _Outcome:
    try:
        found = extract(draft.table, draft.choice)
    except Refusal as refusal:
        return _Outcome(str(refusal))
    used = tr(
        "Rows used: {used:,} of {rows:,}. Points: {points:,}. Features: {features:,}.",
        used=len(draft.table) - found.skipped,
        rows=len(draft.table),
        points=len(found.dataset.points),
        features=len(found.dataset.names.features),
    )
    return _Outcome(f"{used} {found.note}".strip(), _scatter(found.dataset))


def _scatter(dataset: Dataset) -> Dataset:
    """The first two numeric features; 0/1 columns only where there are not two of those."""
    names, points = dataset.names, dataset.points
    indicators = {j for group in names.groups for j in group}
    shown = sorted(range(len(names.features)), key=indicators.__contains__)[:2]
    features = tuple(names.features[j] for j in shown)
    return Dataset.of(points.x[:, shown], points.y, Names(features, names.classes, names.label))
