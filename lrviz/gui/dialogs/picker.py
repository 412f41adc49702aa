"""Pick a table's columns, beside a live scatter of the choice."""

import functools
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QWidget

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.base.numbers import parse_number, significant
from lrviz.files.tables import Choice, Extract, Table, Unclear, choose, extract, green_of
from lrviz.gui.controls.boxes import column, framed, label, row
from lrviz.gui.controls.buttons import Chooser
from lrviz.gui.controls.prompts import ok_and_cancel
from lrviz.gui.controls.table import Cells, TextTable
from lrviz.gui.dialogs.preview import Preview
from lrviz.gui.session.intents import Context
from lrviz.gui.workers.jobs import LatestResult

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
        self._latest = LatestResult[Extract | str](self, context.jobs, 0, self._show_outcome)
        self.preview, self.message = Preview(context), label(wrap=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.cells = TextTable(look, tr("The table's first rows"))
        self.cells.setFixedHeight(7 * look.line)
        form = QFormLayout()
        self.boxes: dict[str, Chooser] = {}
        for name, title in {
            "sheet": tr("Sheet"),
            "across": tr("Across"),
            "up": tr("Up"),
            "label": tr("Label"),
            "green": tr("Green (1)"),
            "red": tr("Red (0)"),
        }.items():
            box = self.boxes[name] = Chooser(title, partial(self._pick, name))
            box.setFixedWidth(look.px(200))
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

    def _pick(self, name: str, _: object) -> None:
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
        shortened = [[*map(_shortened, cells[:_PREVIEW_COLUMNS])] for cells in rows]
        self.cells.show_cells(Cells.of(names, shortened, names=0))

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
        self.boxes["sheet"].offer(
            {n: each.name for n, each in enumerate(self._tables)}, self._tables.index(table)
        )
        self.boxes["across"].offer(numeric, across)
        self.boxes["up"].offer({None: tr("none: one feature")} | numeric, up)
        self.boxes["label"].offer(labels, choice.label)
        self.boxes["green"].offer(values, choice.positive)
        self.boxes["red"].offer(rest | values, red)
        self.ok.setEnabled(False)
        if self._latest.want((table, choice), lambda _: _outcome(table, choice)):
            self._show_outcome()

    def _show_outcome(self) -> None:
        outcome = self._latest.result
        found = outcome if isinstance(outcome, Extract) else None
        self.ok.setEnabled(bool(found))
        self.preview.show_points(found.dataset if found else None)
        count = tr("{count:,} points.", count=len(found.dataset.points)) if found else ""
        self.message.setText(f"{count} {found.note}" if found else str(outcome))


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
