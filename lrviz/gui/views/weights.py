"""Each term's weight beside the best fit's, as in a textbook's table."""

import math
from dataclasses import replace
from functools import lru_cache, partial

import numpy as np
from PySide6.QtCore import QModelIndex, QRectF
from PySide6.QtGui import QPainter, QRegion
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView

from lrviz.analysis.coefficients import ERRORS_IN_95, Coefficient, coefficients
from lrviz.base.i18n import tr, tr_later
from lrviz.base.numbers import p_value, significant
from lrviz.base.typing import Floats
from lrviz.data.term_names import term_names
from lrviz.explain.odds import in_words, ratio_digits, ratio_texts
from lrviz.gui.controls.boxes import column, framed, label
from lrviz.gui.controls.buttons import Button
from lrviz.gui.controls.table import Cells, Index, TextTable
from lrviz.gui.drawing.ink import LEFT, Ink
from lrviz.gui.drawing.view import TEXT_REST_MS, View
from lrviz.gui.session.intents import Context
from lrviz.gui.workers.jobs import LatestResult
from lrviz.state.snapshot import Snapshot

_BARS, _RUN = 1, 2  # columns


class _Bars(QStyledItemDelegate):
    """A bar for the run's scaled weight, and a tick for the best with its 95% interval."""

    def __init__(self, view: "WeightsView") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        if index.row() >= len(self._view.bars):
            return
        look, theme = self._view.look, self._view.theme
        rect = QRectF(option.rect).adjusted(look.px(4), 0, -look.px(4), 0)
        zero, run, best, low, high = (
            rect.center().x() + self._view.bars[index.row()] * rect.width() / 2
        )
        y, thick = rect.center().y(), 0.22 * rect.height()
        painter.fillRect(QRectF(zero, rect.top(), 1, rect.height()), theme.border)
        painter.fillRect(QRectF(zero, y - thick, run - zero, 2 * thick).normalized(), theme.faded)
        if not math.isnan(low):
            painter.fillRect(
                QRectF(low, y - look.stroke(0.6), high - low, look.stroke(1.2)), theme.text
            )
        if not math.isnan(best):
            painter.fillRect(
                QRectF(best - look.stroke(1), y - 1.5 * thick, look.stroke(2), 3 * thick),
                theme.text,
            )


class WeightsView(View):
    title = tr_later("Weights")
    help = tr_later(
        "Each weight beside the best fit's, with its odds ratio. Click a row to read it."
    )
    rest_ms = TEXT_REST_MS

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context, snapshot)
        self.bars: Floats = np.empty((0, 5))
        self._latest = LatestResult[list[Coefficient]](self, context.jobs, 100, self.refresh)
        self._found: list[Coefficient] = []
        self._names: list[str] = []
        self._weights: Floats = np.empty(0)
        self._laid_out: object = None
        self.table, self.words = TextTable(self.look, tr("The weights")), label(wrap=True)
        self.table.setItemDelegateForColumn(_BARS, _Bars(self))
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.table.selectionModel().currentRowChanged.connect(self._choose)
        self.words.setIndent(self.look.px(4))
        self._body = framed(column(self.table, self.words, gap=self.look.px(4), grow=self.table))
        self._body.setParent(self)
        tip = tr("Set the weights to the best possible ones.")
        self._jump = Button(tr("Jump to the best fit"), tip, self._jump_to_best, "link")
        self.add_options(self._jump)

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid() and index.row() != self._chosen():
            self.intents.set_display(replace(self.display, chosen_term=index.row()))

    def _jump_to_best(self) -> None:
        if self.snapshot.jump:
            self.intents.jump_to(self.snapshot.jump)

    def summary(self) -> str:
        return self.words.text()

    def prepare(self) -> None:
        shown, best, l2 = self.snapshot, self.snapshot.best, self.snapshot.scene.leg.settings.l2
        basis, names = shown.model.basis.display_basis, shown.scene.dataset.names
        self._body.setGeometry(self.rect().adjusted(0, self.look.header, 0, 0))
        self._names = [*term_names(basis, names), tr("bias")]
        found = best and self._latest.want(best, lambda _: coefficients(shown.matrix, l2, best))
        self._found = found or []
        self._jump.setEnabled(bool(shown.jump))
        self._weights = shown.model.display_weights
        self._measure_bars()
        laid_out = (
            self._found,
            names,
            self._names,
            self.size(),
            self._chosen(),
            shown.matrix.trainable,
        )
        if laid_out == self._laid_out:  # only the run has moved
            self.table.refresh_columns(_BARS, _RUN)
        else:
            self._laid_out = laid_out
            self._lay_out()

    def _lay_out(self) -> None:
        shown = self.snapshot
        basis, names = shown.model.basis.display_basis, shown.scene.dataset.names
        headings = [
            tr("term"),
            tr("scaled weight"),
            tr("this run"),
            tr("best"),
            tr("odds ratio"),
            tr("95% interval"),
            tr("SE"),
            "p",
        ]
        # In a lesson p means a point's probability, so the p-value is left out.
        most = 6 if self.look.presenting and shown.scene.slide.views else len(headings)
        spare = (self.height() - self.look.header - 4 * self.look.line) // len(self._names)
        self.table.verticalHeader().setDefaultSectionSize(
            min(max(spare, self.look.line), 2 * self.look.line)
        )
        # Digits give way first, and then whole columns: half a number would read as another.
        for brief, count in (
            (self.look.presenting, most),
            (True, most),
            (True, 6),
            (True, 5),
            (True, 4),
        ):
            rows = partial(self._rows, count, brief)
            cells = Cells(
                headings[:count],
                len(self._names),
                rows,
                names=2,
                accent=_RUN,
                wide=_BARS,
                widest="−0.0008888",
            )
            if sum(self.table.widths_for(cells)) < self.width() - self.look.px(16):
                break
        self.table.show_cells(cells)
        if (row := self._chosen()) is None:
            self.words.setText(
                ""
                if shown.matrix.trainable
                else tr("The best fit needs both red and green points.")
            )
            return
        if self.table.currentIndex().row() != row:
            self.table.selectRow(row)
        self.words.setText(in_words(names, basis, row, self._found[row]))

    def _chosen(self) -> int | None:
        """Until the user chooses, the term that is surest to matter."""
        if not self._found:
            return None
        if (chosen := self.display.chosen_term) is not None and chosen < len(self._found):
            return chosen
        strength = [abs(c.best or 0) / (c.error or math.inf) for c in self._found[:-1]]
        return int(np.argmax(strength))

    def _rows(self, width: int, brief: bool, first: int, count: int) -> list[list[str]]:
        rows, weights = [], self._weights
        for j in range(first, min(first + count, len(weights))):
            row = [self._names[j], "", significant(weights[j], 4), *[""] * 5]
            if self._found:
                row[3:] = _best_cells(self._found[j], tr("to"), brief=brief)
            rows.append(row[:width])
        return rows

    def _measure_bars(self) -> None:
        model = self.snapshot.model
        spread = model.basis.scale if model.basis.degree == 1 else model.basis.term_scale
        known = np.array(
            [(c.best, c.error) for c in self._found[:-1]] or np.full((len(spread), 2), None), float
        )
        best, error = known.T * spread
        margin = ERRORS_IN_95 * error
        run = model.display_weights[:-1] * spread
        bars = np.stack([0 * run, run, best, best - margin, best + margin], axis=1)
        reach = 1.3 * np.fmax.reduce(np.abs(best)) if self._found else np.nan
        reach = reach if reach > 0 else max(np.abs(run).max(), 1)
        self.bars = (bars / reach).clip(-1, 1)

    def painted_region(self) -> QRegion:
        return QRegion(self.header.toRect())

    def draw(self, ink: Ink) -> None:
        ink.text(self.header, tr("Weights"), LEFT, scale=self.look.heading, bold=True)


@lru_cache(maxsize=512)
def _best_cells(found: Coefficient, between: str, *, brief: bool) -> list[str]:
    """Brief for the back row or a narrow view, or else with a textbook's digits."""

    def text(number: float | None, digits: int) -> str:
        return "–" if number is None else significant(number, digits)

    if brief and found.best is not None and found.error and found.low and found.high:
        ratio, low, high = ratio_texts(found.best, ERRORS_IN_95 * found.error)
    else:
        digits = 2 if brief else ratio_digits(found, 6)
        ratio, low, high = (
            text(each, digits) for each in (found.odds_ratio, found.low, found.high)
        )
    best, error, p = (4, 2, 2) if brief else (7, 7, 5)
    return [
        text(found.best, best),
        ratio,
        f"{low} {between} {high}" if found.low else "–",
        text(found.error, error),
        "–" if found.p is None else p_value(found.p, p),
    ]
