"""Pick a table's columns, beside a live scatter of the choice."""

import functools
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from lrviz.core.numbers import parse_number, significant
from lrviz.core.text import Refusal, tr
from lrviz.files.tables import Choice, Extract, Table, Unclear, choose, extract, green_of
from lrviz.gui.controls.boxes import column, framed, label, row
from lrviz.gui.dialogs.preview import Preview
from lrviz.gui.dialogs.prompts import ok_and_cancel
from lrviz.gui.intents import Context
from lrviz.gui.jobs import Latest

_PREVIEW_ROWS, _PREVIEW_COLUMNS = 5, 100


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
        self._tables, self._table, self._choice, look = tables, table, choice, context.look
        self._latest = Latest(self, context.jobs, 0, self._show_outcome)
        self.preview, self.message = Preview(context), label(wrap=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.cells = QTableWidget()
        self.cells.setAccessibleName(tr("The table's first rows"))
        self.cells.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.cells.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.cells.setTabKeyNavigation(False)
        self.cells.verticalHeader().hide()
        self.cells.verticalHeader().setDefaultSectionSize(look.px(22))
        self.cells.setFixedHeight(look.px(152))
        form = QFormLayout()
        self.boxes: dict[str, QComboBox] = {}
        for name, title in {
            "sheet": tr("Sheet"),
            "across": tr("Across"),
            "up": tr("Up"),
            "label": tr("Label"),
            "green": tr("Green (1)"),
            "red": tr("Red (0)"),
        }.items():
            box = self.boxes[name] = QComboBox()
            box.setAccessibleName(title)
            box.setFixedWidth(look.px(200))
            box.activated.connect(lambda _, name=name: self._pick(name))
            form.addRow(title, box)
        form.setRowVisible(0, len(tables) > 1)
        buttons, gap = ok_and_cancel(self, tr("Open")), look.px(10)
        self.ok = buttons.button(QDialogButtonBox.StandardButton.Ok)
        preview = framed(column(self.preview, margin=gap // 2), "card")
        body = row(
            column(form, self.message, gap=gap, grow=self.message),
            preview,
            gap=2 * gap,
            grow=preview,
        )
        self.doubt = label(doubt, wrap=True)
        parts = self.doubt, self.cells, body, buttons
        self.setLayout(column(*parts, gap=gap, margin=gap + 4, grow=body))
        self.doubt.setVisible(bool(doubt))
        self.resize(look.px(760), look.px(560))
        self.accepted.connect(lambda: done(self._table, self._choice))
        self._show_table()
        self._show_choice()

    def _pick(self, name: str) -> None:
        picked = {key: box.currentData() for key, box in self.boxes.items()}
        if name == "sheet":
            self._table = self._tables[picked["sheet"]]
            self._choice = _guess(self._table)
            self._show_table()
        elif name == "label":
            values = [value for value, _ in self._table.values(picked["label"])]
            green = functools.reduce(green_of, values) if values else ""
            green = self._table.greens[picked["label"]] or green
            self._choice = replace(
                self._choice, label=picked["label"], positive=green, negative=None
            )
        else:
            features = tuple(each for each in (picked["across"], picked["up"]) if each is not None)
            green, red, was = picked["green"] or "", picked["red"], self._choice
            if green == red:  # choosing the other class's value swaps the two
                green, red = (
                    (green, was.positive)
                    if name == "green"
                    else (was.negative or self._other(red), red)
                )
            self._choice = Choice(features, was.label, green, red)
        self._show_choice()

    def _other(self, value: str) -> str:
        return next((v for v, _ in self._table.values(self._choice.label) if v != value), value)

    def _show_table(self) -> None:
        names, rows = self._table.columns[:_PREVIEW_COLUMNS], self._table.preview(_PREVIEW_ROWS)
        self.cells.clear()
        self.cells.setColumnCount(len(names))
        self.cells.setRowCount(len(rows))
        self.cells.setHorizontalHeaderLabels(list(names))
        for i, cells in enumerate(rows):
            for j, text in enumerate(cells[:_PREVIEW_COLUMNS]):
                self.cells.setItem(i, j, QTableWidgetItem(_shortened(text)))
        self.cells.resizeColumnsToContents()

    def _show_choice(self) -> None:
        table, choice = self._table, self._choice
        numeric = {place: table.columns[place] for place in table.numeric}
        labels = {j: name for j, name in enumerate(table.columns) if table.values(j)}
        counts = table.values(choice.label) if choice.label in labels else []
        values = {value: f"{value} ({count:,})" for value, count in counts}
        for value in filter(None, (choice.positive, choice.negative)):
            values.setdefault(value, f"{value} (0)")  # a table of one class implies the other
        across, up, *_ = *choice.features, None, None
        rest = {None: tr("all the others")} if len(values) != 2 else {}
        red = choice.negative if rest else choice.negative or self._other(choice.positive)
        self._offer(
            "sheet",
            {n: each.name for n, each in enumerate(self._tables)},
            self._tables.index(table),
        )
        self._offer("across", numeric, across)
        self._offer("up", {None: tr("none: one feature")} | numeric, up)
        self._offer("label", labels, choice.label)
        self._offer("green", values, choice.positive)
        self._offer("red", rest | values, red)
        self.ok.setEnabled(False)
        if self._latest.want((table, choice), lambda _: _outcome(table, choice)):
            self._show_outcome()

    def _offer(self, name: str, options: Mapping[Any, str], chosen: object) -> None:
        box = self.boxes[name]
        box.clear()
        for value, text in options.items():
            box.addItem(text, value)
        box.setCurrentIndex(list(options).index(chosen) if chosen in options else -1)

    def _show_outcome(self) -> None:
        outcome = self._latest.result
        usable = isinstance(outcome, Extract)
        self.ok.setEnabled(usable)
        self.preview.show_points(outcome.dataset if usable else None)
        count = tr("{count:,} points.", count=len(outcome.dataset.points)) if usable else ""
        self.message.setText(f"{count} {outcome.note}" if usable else outcome)


def _shortened(cell: str) -> str:
    """Workbooks hold 17.3 as 17.299999999999997."""
    number = parse_number(cell) if len(cell) > 12 and "." in cell else None
    return cell[:60] if number is None else significant(number, 7)


def _guess(table: Table) -> Choice:
    try:
        return choose((table,), max_features=2)[1]
    except Unclear as unclear:
        return unclear.guess
    except Refusal:
        return Choice((), 0, "", None)


def _outcome(table: Table, choice: Choice) -> Extract | str:
    if not choice.features or not choice.positive:
        return tr("This sheet needs a column of numbers and a column of classes.")
    try:
        return extract(table, choice)
    except Refusal as refusal:
        return str(refusal)
