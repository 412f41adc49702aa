"""The arithmetic of the step under the cursor."""

from collections.abc import Iterable, Iterator
from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QSizePolicy, QWidget

from lrviz.base.i18n import tr, tr_later
from lrviz.explain.imported_sheet import ImportedSheet
from lrviz.explain.newton_sheet import NewtonSheet
from lrviz.explain.worksheet import DECIMALS, Worksheet
from lrviz.gui.controls.boxes import STRETCH, column, label, scrolling
from lrviz.gui.controls.buttons import Button
from lrviz.gui.controls.table import Cells, Report, TextTable
from lrviz.gui.drawing.ink import LEFT, Ink
from lrviz.gui.drawing.view import TEXT_REST_MS, View
from lrviz.gui.session.intents import Context
from lrviz.gui.workers.jobs import LatestResult
from lrviz.state.snapshot import Snapshot
from lrviz.training.step_detail import StepDetail, is_slow_to_work, step_detail

# Of the batch, in a figure.
MOST_ROWS = 500
MOST_NUMBERS = 5_000

_MOST_INPUTS = 100  # in the window, where measuring thousands would hold up each step
_BRIEF_DECIMALS = 3
_EVER_FEWER_DECIMALS = range(DECIMALS, 1, -1)
_ROWS_STRETCH = 1000  # they take all the spare room that they can fill
_VISIBLE_WEIGHTS = 3
_LONG_FORMULA = 50  # characters
_NO_POINTS = tr_later("Add points, and each step's arithmetic appears here.")


class StepView(View):
    title = tr_later("Step")
    help = tr_later(
        "This step's arithmetic: the points that it used, and how it changed each weight."
    )
    rest_ms = TEXT_REST_MS

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context, snapshot)
        look = self.look
        self.sheet: Worksheet | None = None  # None while its step is being worked out
        self._slow_detail = LatestResult[StepDetail](self, context.jobs, 0, self.refresh)

        self.rows = TextTable(look, tr("The batch's rows"))
        self.rows.setMouseTracking(True)
        self.rows.entered.connect(lambda index: self.intents.point_at(index.row()))
        self.rows.viewport().installEventFilter(self)
        self.rows.setMinimumHeight(4 * look.line + 2)
        self.rows.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.system = TextTable(look, tr("The Hessian, the step and the gradient"))
        self.updates = TextTable(look, tr("The weights' updates"))
        self.totals = TextTable(look, tr("The likelihood and the loss"))
        self._scaling = label(role="muted", wrap=True)
        self._notes = label(role="muted", wrap=True)
        self._prompt = label(tr("Press → to take a step."), role="muted")
        for note in (self._scaling, self._notes, self._prompt):
            note.setIndent(look.px(4))

        parts = [
            self._scaling,
            self.rows,
            self._notes,
            self.system,
            self.updates,
            self.totals,
            self._prompt,
        ]
        box = column(*parts, STRETCH, gap=look.px(4))
        box.setStretchFactor(self.rows, _ROWS_STRETCH)
        self._box = box
        self._body = scrolling(box)
        self._body.setParent(self)
        self._copy_button = Button(tr("Copy"), tr("Copy this step as text."), self._copy, "link")
        self.add_options(self._copy_button)

    def _current_sheet(self) -> Worksheet | None:
        """Of the snapshot. A slow step is worked out in the background, once the run pauses."""
        snapshot = self.snapshot
        if self.sheet is not None and self.sheet.snapshot is snapshot:
            return self.sheet
        run = snapshot.scene.run
        step = snapshot.scene.step
        if run.is_imported:
            return ImportedSheet(snapshot)
        if not is_slow_to_work(run, step):
            return _sheet_of(snapshot, snapshot.step_detail)
        if snapshot.playing and not self.look.is_figure:
            return None
        detail = self._slow_detail.want((run, step), lambda _: step_detail(run, step))
        return _sheet_of(snapshot, detail) if detail else None

    def _copy(self) -> None:
        if self.sheet is not None:
            QGuiApplication.clipboard().setText(self.sheet.as_text())

    def summary(self) -> str:
        sheet = self._current_sheet()
        return self._hint() if sheet is None else sheet.title

    def _hint(self) -> str:
        if self.sheet is not None:
            return tr(_NO_POINTS)
        if self.snapshot.playing:
            return tr("Pause to see this step's arithmetic.")
        return tr("Working out this step…")

    def report(self) -> Report:
        sheet = self._current_sheet()
        if not sheet:
            return Report(tr(self.title), [tr(_NO_POINTS)])
        decimals = _BRIEF_DECIMALS if self.look.presenting else DECIMALS
        batch = _batch_cells(sheet, sheet.term_count, decimals)
        listed = min(len(sheet), MOST_ROWS, MOST_NUMBERS // len(batch.headings))
        parts: list[str | Cells] = [_conversion(sheet), batch._replace(length=listed)]
        if listed < len(sheet):
            left_out = tr(
                "{count:,} more rows are left out: a figure lists at most {rows:,} rows "
                "and {numbers:,} of their numbers.",
                count=len(sheet) - listed,
                rows=MOST_ROWS,
                numbers=MOST_NUMBERS,
            )
            parts.append(left_out)
        parts += sheet.notes
        if isinstance(sheet, NewtonSheet):
            parts.append(_system_cells(sheet, decimals))
        if sheet.has_stepped:
            parts.append(_update_cells(sheet, decimals))
        parts.append(_total_cells(sheet))
        return Report(sheet.title, parts)

    def prepare(self) -> None:
        self.sheet = self._current_sheet()
        sheet = self.sheet
        look = self.look
        self._body.setVisible(bool(sheet))
        self._copy_button.setEnabled(sheet is not None)
        if not sheet:
            return
        self._body.setGeometry(self.rect().adjusted(0, round(self.header.bottom()), 0, 0))

        self._scaling.setVisible(sheet.converts)
        if sheet.has_many_features:
            self._scaling.setText(tr("Each column is centred and scaled."))
        else:
            self._scaling.setText(_conversion(sheet))

        decimals = DECIMALS if self.width() > look.px(500) else _BRIEF_DECIMALS
        inputs = min(sheet.basis.features, _MOST_INPUTS)
        batch = _batch_cells(sheet, inputs, decimals)
        if isinstance(sheet, NewtonSheet) and not sheet.has_many_features:
            without_curvature = _without_last_column(batch)
            batch = self._first_that_fits(self.rows, [batch, without_curvature], bars=2)
        self.rows.show_cells(batch)
        most_lines = min(max(len(sheet) + 1, 4), 200)
        self.rows.setMaximumHeight(most_lines * look.line + look.px(10))

        # A small panel has room for Newton's solve or for the rows, and the solve is the subject.
        self._place_rows(after=self.totals if isinstance(sheet, NewtonSheet) else self._scaling)

        notes = sheet.notes
        if inputs < sheet.basis.features:
            notes = [*notes, tr("The rows show {count} columns, and Copy has all.", count=inputs)]
        self._notes.setVisible(bool(notes))
        self._notes.setText(_flowing(notes))
        self.system.setVisible(isinstance(sheet, NewtonSheet))
        if isinstance(sheet, NewtonSheet):
            self._show_by_weight(self.system, _system_forms(sheet))
        self.updates.setVisible(sheet.has_stepped)
        self._prompt.setVisible(not sheet.has_stepped and not look.presenting)
        if sheet.has_stepped:
            forms = (_update_cells(sheet, decimals) for decimals in _EVER_FEWER_DECIMALS)
            self._show_by_weight(self.updates, forms)
        self.totals.show_cells(_total_cells(sheet))
        self.totals.setFixedHeight(4 * look.line + 2)

    def _place_rows(self, after: QWidget) -> None:
        box = self._box
        if box.indexOf(self.rows) != box.indexOf(after) + 1:
            box.removeWidget(self.rows)
            box.insertWidget(box.indexOf(after) + 1, self.rows, _ROWS_STRETCH)

    def _first_that_fits(self, table: TextTable, forms: Iterable[Cells], bars: int) -> Cells:
        """Beside so many scroll bars. Failing that, the last that was worth a try."""
        room = self.width() - bars * self._bar_width
        for cells in forms:
            width = sum(table.widths_for(cells))
            none_will_fit = width > 3 * room
            if width <= room or none_will_fit:
                break
        return cells

    @property
    def _bar_width(self) -> int:
        return self._body.verticalScrollBar().sizeHint().width()

    def _show_by_weight(self, table: TextTable, forms: Iterable[Cells]) -> None:
        """A table with a row for each weight, in the fullest of its forms that has room."""
        weight_count = len(self.snapshot.model.weights)
        bars = 2 if weight_count > _VISIBLE_WEIGHTS else 1
        cells = self._first_that_fits(table, forms, bars)
        table.show_cells(cells)
        lines = min(weight_count, _VISIBLE_WEIGHTS) + 1
        is_too_wide = sum(table.widths_for(cells)) > self.width() - bars * self._bar_width
        for_a_bar_below = self._bar_width if is_too_wide else 0
        table.setFixedHeight(lines * self.look.line + 2 + for_a_bar_below)

    def draw(self, ink: Ink) -> None:
        if self.sheet:
            ink.text(self.header, self.sheet.title, LEFT, bold=True)
        else:
            ink.hint(self.rect().toRectF(), self._hint())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self.intents.point_at(None)
        return super().eventFilter(watched, event)


def _sheet_of(snapshot: Snapshot, detail: StepDetail | None) -> Worksheet:
    if detail and detail.newton:
        return NewtonSheet(snapshot, detail)
    return Worksheet(snapshot, detail)


def _conversion(sheet: Worksheet) -> str:
    return _flowing(sheet.conversion)


def _flowing(formulas: list[str]) -> str:
    """A line breaks between two formulas, and within one only if it is long."""
    return "   ".join(
        formula.replace(" ", "\u00a0") if len(formula) < _LONG_FORMULA else formula
        for formula in formulas
    )


def _without_last_column(cells: Cells) -> Cells:
    def rows(first: int, count: int) -> list[list[str]]:
        return [row[:-1] for row in cells.rows(first, count)]

    return cells._replace(headings=cells.headings[:-1], rows=rows)


def _batch_cells(sheet: Worksheet, inputs: int, decimals: int) -> Cells:
    rows = partial(sheet.rows, inputs=inputs, decimals=decimals)
    return Cells(sheet.columns(inputs), len(sheet), rows, is_green=sheet.is_green)


def _system_cells(sheet: NewtonSheet, digits: int) -> Cells:
    headings = sheet.system_columns
    return Cells.of(headings, sheet.system(digits), accent=len(headings) - 2)


def _system_forms(sheet: NewtonSheet) -> Iterator[Cells]:
    """Ever narrower. At last a small H does without its rows' names, which its columns have too."""
    for digits in _EVER_FEWER_DECIMALS:
        cells = _system_cells(sheet, digits)
        yield cells
    if cells.length <= _VISIBLE_WEIGHTS:
        _, first, *others = cells.headings
        rows = [row[1:] for row in cells.rows(0, cells.length)]
        yield Cells.of([f"H: {first}", *others], rows, names=0, accent=cells.accent - 1)


def _update_cells(sheet: Worksheet, decimals: int) -> Cells:
    rows = partial(sheet.updates, decimals=decimals)
    new_weights = 1 if sheet.step_detail else 2  # their column
    return Cells(sheet.update_columns, sheet.term_count + 1, rows, names=1, accent=new_weights)


def _total_cells(sheet: Worksheet) -> Cells:
    return Cells.of(sheet.total_columns, sheet.totals(DECIMALS))
