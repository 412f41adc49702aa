"""The arithmetic of the step under the cursor."""

from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QSizePolicy

from lrviz.base.i18n import tr, tr_later
from lrviz.explain.worksheet import DECIMALS, Worksheet
from lrviz.gui.controls.boxes import STRETCH, column, label, scrolling
from lrviz.gui.controls.buttons import Button
from lrviz.gui.controls.table import Cells, Report, TextTable
from lrviz.gui.drawing.ink import LEFT, Ink
from lrviz.gui.drawing.view import TEXT_REST_MS, View
from lrviz.gui.session.intents import Context
from lrviz.state.snapshot import Snapshot

# Of the batch, in a figure.
MOST_ROWS = 500
MOST_NUMBERS = 5_000

_BRIEF_DECIMALS = 3
_VISIBLE_UPDATES = 3
_LONG_FORMULA = 50  # characters
_NO_POINTS = tr_later("Add points, and each step's arithmetic appears here.")


class StepView(View):
    title = tr_later("Step")
    help = tr_later("This step's arithmetic: the batch, the gradient and the update.")
    rest_ms = TEXT_REST_MS

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context, snapshot)
        look = self.look
        self.sheet = Worksheet(snapshot)

        self.rows = TextTable(look, tr("The batch's rows"))
        self.rows.setMouseTracking(True)
        self.rows.entered.connect(lambda index: self.intents.point_at(index.row()))
        self.rows.viewport().installEventFilter(self)
        self.rows.setMinimumHeight(4 * look.line + 2)
        self.rows.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.updates = TextTable(look, tr("The weights' updates"))
        self.totals = TextTable(look, tr("The likelihood and the loss"))
        self._scaling = label(role="muted", wrap=True)
        self._prompt = label(tr("Press → to take a step."), role="muted")
        for note in (self._scaling, self._prompt):
            note.setIndent(look.px(4))

        parts = [self._scaling, self.rows, self.updates, self.totals, self._prompt]
        box = column(*parts, STRETCH, gap=look.px(4))
        box.setStretchFactor(self.rows, 1000)
        self._body = scrolling(box)
        self._body.setParent(self)
        self.add_options(Button(tr("Copy"), tr("Copy this step as text."), self._copy, "link"))

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.sheet.as_text())

    def summary(self) -> str:
        return self.sheet.title

    def report(self) -> Report:
        sheet = self.sheet
        if not len(sheet):
            return Report(tr(self.title), [tr(_NO_POINTS)])
        decimals = _BRIEF_DECIMALS if self.look.presenting else DECIMALS
        batch = self._batch_cells(sheet.term_count, decimals)
        listed = min(len(sheet), MOST_ROWS, MOST_NUMBERS // len(batch.headings))
        parts: list[str | Cells] = [self._conversion(), batch._replace(length=listed)]
        if listed < len(sheet):
            left_out = tr(
                "{count:,} more rows are left out: a figure lists at most {rows:,} rows "
                "and {numbers:,} of their numbers.",
                count=len(sheet) - listed,
                rows=MOST_ROWS,
                numbers=MOST_NUMBERS,
            )
            parts.append(left_out)
        if sheet.step_detail:
            parts.append(self._update_cells(decimals))
        parts.append(self._total_cells())
        return Report(sheet.title, parts)

    def prepare(self) -> None:
        if self.sheet.snapshot is not self.snapshot:  # and not just a new size
            self.sheet = Worksheet(self.snapshot)
        sheet = self.sheet
        look = self.look
        self._body.setVisible(len(sheet) > 0)
        if not len(sheet):
            return
        self._body.setGeometry(self.rect().adjusted(0, round(self.header.bottom()), 0, 0))

        self._scaling.setVisible(sheet.converts)
        if sheet.has_many_features:
            self._scaling.setText(tr("Each column is centred and scaled."))
        else:
            self._scaling.setText(self._conversion())

        decimals = DECIMALS if self.width() > look.px(500) else _BRIEF_DECIMALS
        self.rows.show_cells(self._batch_cells(sheet.basis.features, decimals))
        most_lines = min(max(len(sheet) + 1, 4), 200)
        self.rows.setMaximumHeight(most_lines * look.line + look.px(10))

        self.updates.setVisible(bool(sheet.step_detail))
        self._prompt.setVisible(not sheet.step_detail and not look.presenting)
        if sheet.step_detail:
            updates = self._fitting_updates()
            self.updates.show_cells(updates)
            self.updates.setFixedHeight((min(updates.length, _VISIBLE_UPDATES) + 1) * look.line + 2)
        self.totals.show_cells(self._total_cells())
        self.totals.setFixedHeight(4 * look.line + 2)

    def _conversion(self) -> str:
        """A line breaks between two formulas, and within one only if it has a long name."""
        return "   ".join(
            formula.replace(" ", "\u00a0") if len(formula) < _LONG_FORMULA else formula
            for formula in self.sheet.conversion
        )

    def _batch_cells(self, inputs: int, decimals: int) -> Cells:
        sheet = self.sheet
        rows = partial(sheet.rows, inputs=inputs, decimals=decimals)
        return Cells(sheet.columns(inputs), len(sheet), rows, is_green=sheet.is_green)

    def _update_cells(self, decimals: int) -> Cells:
        sheet = self.sheet
        rows = partial(sheet.updates, decimals=decimals)
        return Cells(sheet.update_columns, sheet.term_count + 1, rows, names=1, accent=1)

    def _total_cells(self) -> Cells:
        return Cells.of(self.sheet.total_columns, self.sheet.totals(DECIMALS))

    def _fitting_updates(self) -> Cells:
        """With as many decimals as there is room for beside the scroll bars."""
        has_its_own_bar = self.sheet.term_count + 1 > _VISIBLE_UPDATES
        bar_count = 2 if has_its_own_bar else 1
        room = self.width() - bar_count * self._body.verticalScrollBar().sizeHint().width()
        for decimals in range(DECIMALS, 1, -1):
            cells = self._update_cells(decimals)
            if sum(self.updates.widths_for(cells)) <= room:
                break
        return cells

    def draw(self, ink: Ink) -> None:
        if len(self.sheet):
            ink.text(self.header, self.sheet.title, LEFT, bold=True)
        else:
            ink.hint(self.rect().toRectF(), tr(_NO_POINTS))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self.intents.point_at(None)
        return super().eventFilter(watched, event)
