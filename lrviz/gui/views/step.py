"""The arithmetic of the step under the cursor."""

from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QSizePolicy

from lrviz.base.i18n import tr, tr_later
from lrviz.explain.worksheet import Worksheet
from lrviz.gui.controls.boxes import STRETCH, column, label, scrolling
from lrviz.gui.controls.buttons import Button
from lrviz.gui.controls.table import Cells, TextTable
from lrviz.gui.drawing.ink import LEFT, Ink
from lrviz.gui.drawing.view import TEXT_REST_MS, View
from lrviz.gui.session.intents import Context
from lrviz.state.snapshot import Snapshot

_UPDATES = 3  # weights in sight at once


class StepView(View):
    title = tr_later("Step")
    help = tr_later("This step's arithmetic: the batch, the gradient and the update.")
    rest_ms = TEXT_REST_MS

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context, snapshot)
        self.sheet, look = Worksheet(snapshot), self.look
        self.rows = TextTable(look, tr("The batch's rows"))
        self.updates = TextTable(look, tr("The weights' updates"))
        self.totals = TextTable(look, tr("The likelihood and the loss"))
        self._scaling, self._next = label(role="muted", wrap=True), label(role="muted")
        for note in (self._scaling, self._next):
            note.setIndent(look.px(4))
        self._next.setText(tr("Press → to take a step."))
        self.rows.setMouseTracking(True)
        self.rows.entered.connect(lambda index: self.intents.point_at(index.row()))
        self.rows.viewport().installEventFilter(self)
        parts = self._scaling, self.rows, self.updates, self.totals, self._next, STRETCH
        self.rows.setMinimumHeight(4 * look.line + 2)
        self.rows.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._body = scrolling(box := column(*parts, gap=look.px(4)))
        self._body.setParent(self)
        box.setStretchFactor(self.rows, 1000)
        self.add_options(Button(tr("Copy"), tr("Copy this step as text."), self._copy, "link"))

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.sheet.as_text())

    def summary(self) -> str:
        return self.sheet.title

    def prepare(self) -> None:
        if self.sheet.shown is not self.snapshot:  # and not just a new size
            self.sheet = Worksheet(self.snapshot)
        sheet, look, terms = self.sheet, self.look, len(self.sheet.basis.term_scale)
        self._body.setVisible(len(sheet) > 0)
        if not len(sheet):
            return
        self._body.setGeometry(self.rect().adjusted(0, round(self.header.bottom()), 0, 0))
        lines = (line.replace(" ", "\u00a0") for line in sheet.conversion)
        self._scaling.setText(
            "   ".join(lines)
            if sheet.basis.features <= 2
            else tr("Each column is centred and scaled.")
        )
        self._scaling.setVisible(sheet.converts)
        inputs, decimals = sheet.basis.features, 6 if self.width() > look.px(500) else 3
        rows = partial(sheet.rows, inputs=inputs, decimals=decimals)
        self.rows.show_cells(
            Cells(sheet.columns(inputs), len(sheet), rows, is_green=sheet.is_green)
        )
        self.rows.setMaximumHeight(min(max(len(sheet) + 1, 4), 200) * look.line + look.px(10))
        self.updates.setVisible(bool(sheet.step_detail))
        self._next.setVisible(not (sheet.step_detail or look.presenting or look.is_figure))
        if sheet.step_detail:
            self.updates.show_cells(self._fitting_updates(terms + 1))
            self.updates.setFixedHeight((min(terms + 1, _UPDATES) + 1) * look.line + 2)
        headings = (
            ["", tr("before"), tr("after")] if sheet.step_detail else ["", tr("at the start")]
        )
        self.totals.show_cells(Cells.of(headings, sheet.totals(6)))
        self.totals.setFixedHeight(4 * look.line + 2)

    def _fitting_updates(self, count: int) -> Cells:
        """With as many decimals as there is room for beside the scroll bars."""
        bars = 1 + (count > _UPDATES)
        room = self.width() - bars * self._body.verticalScrollBar().sizeHint().width()
        for decimals in range(6, 1, -1):
            rows = partial(self.sheet.updates, decimals=decimals)
            cells = Cells(self.sheet.update_columns, count, rows, names=1, accent=1)
            if sum(self.updates.widths_for(cells)) <= room:
                break
        return cells

    def draw(self, ink: Ink) -> None:
        if len(self.sheet):
            ink.text(self.header, self.sheet.title, LEFT, bold=True)
        else:
            ink.hint(
                self.rect().toRectF(), tr("Add points, and each step's arithmetic appears here.")
            )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self.intents.point_at(None)
        return super().eventFilter(watched, event)
