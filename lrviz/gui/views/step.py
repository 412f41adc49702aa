"""The arithmetic of the step under the cursor."""

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QGuiApplication, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QScrollBar

from lrviz.core.snapshot import Snapshot
from lrviz.core.text import tr, tr_later
from lrviz.core.worksheet import Worksheet
from lrviz.gui.controls.buttons import Button
from lrviz.gui.drawing.ink import LEFT, RIGHT, Ink, Key, flow
from lrviz.gui.drawing.markers import stamp
from lrviz.gui.drawing.view import View
from lrviz.gui.intents import Context

_UPDATES = 3  # weights in sight at once


class StepPanel(View):
    title = tr_later("Step")
    help = tr_later("This step's arithmetic: the batch, the gradient and the update.")

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context, snapshot)
        self.setObjectName("step")
        self.sheet = Worksheet(snapshot)
        self._row_bar = self._scroll_bar(tr("The batch's rows"))
        self._update_bar = self._scroll_bar(tr("The weights' updates"))
        self._rows = self._updates = QRectF()
        self._notes: list[list[Key]] = []
        self._pointer: QPointF | None = None
        if not self.look.presenting:
            self.add_to_corner(
                Button(tr("Copy"), tr("Copy this step as text."), self._copy, "link")
            )

    def _scroll_bar(self, name: str) -> QScrollBar:
        bar = QScrollBar(Qt.Orientation.Vertical, self)
        bar.setAccessibleName(name)
        bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        bar.valueChanged.connect(self.viewport().update)
        return bar

    @property
    def _units_below(self) -> bool:
        """A narrow panel has no room for the data's units beside the updates."""
        return self.sheet.converts and self.width() < self.look.px(410)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.sheet.as_text())

    def prepare(self) -> None:
        """From the top: title, column names, rows, the rule, the updates, the totals."""
        sheet = self.sheet = Worksheet(self.snapshot)
        look, line, weights = self.look, self.look.line, len(self.snapshot.model.weights)
        left, width = look.px(4), self.width() - look.px(14)
        self._notes = flow([Key(text) for text in sheet.conversion], width, look)
        updates = min(weights, _UPDATES) if sheet.taken else 0
        top = self.header.bottom() + (len(self._notes) + 1) * line
        below = (updates + 1 + self._units_below + 4 if updates else 4) * line + 2 * look.px(5)
        rows = max(min(int((self.height() - top - below) // line), len(sheet)), 1)
        self._rows = QRectF(left, top, width, rows * line)
        self._updates = QRectF(left, self._rows.bottom() + look.px(5) + line, width, updates * line)
        for bar, rect, count in (
            (self._row_bar, self._rows, len(sheet)),
            (self._update_bar, self._updates, weights if updates else 0),
        ):
            in_sight = round(rect.height() / line)
            bar.setRange(0, max(count - in_sight, 0))
            bar.setPageStep(in_sight)
            bar.setGeometry(
                round(rect.right()) + look.px(2),
                round(rect.top()),
                look.px(8),
                round(rect.height()),
            )
            bar.setVisible(count > in_sight)

    def draw(self, ink: Ink) -> None:
        sheet, look = self.sheet, self.look
        if not len(sheet):
            ink.hint(
                self.rect().toRectF(), tr("Add points, and each step's arithmetic appears here.")
            )
            return
        ink.text(self.header, sheet.title, LEFT, bold=True)
        ink.legend(self._notes, self.header.bottomLeft(), self._rows.width())
        self._draw_rows(ink)
        top = self._rule(ink, self._rows.bottom())
        if sheet.taken:
            self._draw_updates(ink, top)
            top = self._rule(ink, self._updates.bottom() + self._units_below * look.line)
        totals = sheet.totals(6)
        names = ["", tr("before"), tr("after")] if sheet.taken else [""] * 2
        rect = QRectF(self._rows.left(), top, self._rows.width(), look.line)
        if sheet.taken:
            self._draw_table(ink, rect, [names, *totals], heading=True, named=True)
        else:
            self._draw_table(ink, rect, totals, named=True)
            ink.text(
                rect.translated(0, 3 * look.line),
                tr("Press → to take a step."),
                LEFT,
                self.theme.muted,
            )

    def _rule(self, ink: Ink, below: float) -> float:
        y = round(below + self.look.px(2))
        ink.painter.fillRect(QRectF(self._rows.left(), y, self._rows.width(), 1), self.theme.border)
        return below + self.look.px(5)

    def _draw_rows(self, ink: Ink) -> None:
        look, first, count = self.look, self._row_bar.value(), self._row_bar.pageStep()
        rect = QRectF(
            self._rows.left() + look.px(14),
            self._rows.top() - look.line,
            self._rows.width() - look.px(14),
            look.line,
        )
        inputs = self.sheet.basis.features
        decimals = 6 if rect.width() > look.px(470) else 3
        rows = self.sheet.rows(first, count, inputs, decimals)
        if (row := self._row_at(self._pointer)) is not None:
            band = QRectF(
                self._rows.left(),
                self._rows.top() + (row - first) * look.line,
                self._rows.width(),
                look.line,
            )
            ink.plate(band, self.theme.accent_soft)
        self._draw_table(ink, rect, [self.sheet.columns(inputs), *rows], heading=True)
        down = self._rows.top() + (np.arange(len(rows)) + 0.5) * look.line
        pixels = np.stack([np.full(len(rows), self._rows.left() + look.px(6)), down], axis=1)
        kinds = np.array([int(row[inputs]) for row in rows], np.intp)
        stamp(ink.painter, pixels, kinds, look.stroke(3.6), self.theme)

    def _draw_updates(self, ink: Ink, top: float) -> None:
        sheet, look = self.sheet, self.look
        rect = QRectF(self._updates.left(), top, self._updates.width(), look.line)
        units = sheet.converted if sheet.converts and not self._units_below else ""
        ink.text(rect, units, RIGHT, self.theme.muted)
        ink.text(
            rect.adjusted(0, 0, -look.width(units) - look.px(4), 0),
            sheet.rule,
            LEFT,
            self.theme.muted,
        )
        # The results keep their six decimals for as long as the sums can give theirs up.
        for sums, results in ((6, 6), (4, 6), (3, 6), (3, 4), (3, 3), (2, 2)):
            short, long = (
                sheet.updates(self._update_bar.value(), _UPDATES, d) for d in (sums, results)
            )
            lines = [a[:5] + b[5 : 7 - self._units_below] for a, b in zip(short, long, strict=True)]
            if sum(self._widths(lines)) + look.px(4) * len(lines[0]) <= rect.width():
                break
        self._draw_table(ink, rect.translated(0, look.line), lines, named=True, result=5)
        if self._units_below:
            weights = [line[6] for line in sheet.updates(self._update_bar.value(), _UPDATES, 6)]
            last = rect.translated(0, (len(lines) + 1) * look.line)
            self._draw_table(ink, last, [[sheet.converted, *weights]], named=True)

    def _widths(self, lines: list[list[str]]) -> list[float]:
        return [
            max(self.look.width(cell) for cell in set(column))
            for column in zip(*lines, strict=True)
        ]

    def _draw_table(
        self,
        ink: Ink,
        first_line: QRectF,
        lines: list[list[str]],
        *,
        heading: bool = False,
        named: bool = False,
        result: int = -1,
    ) -> None:
        widths = self._widths(lines)
        if sum(widths) > first_line.width() * 0.9 and heading:  # long names give way to numbers
            widths = [
                min(w, max(n, self.look.px(52)))
                for w, n in zip(widths, self._widths(lines[1:]), strict=True)
            ]
        gap = (first_line.width() - sum(widths)) / (len(widths) - 1)
        x = first_line.left()
        for place, (column, width) in enumerate(zip(zip(*lines, strict=True), widths, strict=True)):
            cell = QRectF(x, first_line.top(), width, self.look.line)
            align = LEFT if named and place == 0 else RIGHT
            if heading:
                ink.text(cell, column[0], align, self.theme.muted)
                cell.translate(0, self.look.line)
            ink.column(
                cell,
                column[heading:],
                align,
                self.theme.accent if place == result else self.theme.text,
            )
            x += width + gap

    def _row_at(self, at: QPointF | None) -> int | None:
        if at is None or not self._rows.contains(at):
            return None
        row = self._row_bar.value() + int((at.y() - self._rows.top()) // self.look.line)
        return row if row < len(self.sheet) else None

    def _point(self, at: QPointF | None) -> None:
        self._pointer, row = at, self._row_at(at)
        self.intents.point_at(None if row is None else self.sheet.point(row))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point(event.position())

    mousePressEvent = mouseMoveEvent

    def leaveEvent(self, event: QEvent) -> None:
        self._point(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        bar = self._update_bar if self._updates.contains(event.position()) else self._row_bar
        bar.setValue(bar.value() - round(event.angleDelta().y() / 60))
        self._point(event.position())
