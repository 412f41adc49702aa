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
from lrviz.explain.odds import RatioTexts, in_words, ratio_digits, ratio_texts
from lrviz.gui.controls.boxes import column, framed, label
from lrviz.gui.controls.buttons import Button
from lrviz.gui.controls.table import Cells, Index, Report, TextTable
from lrviz.gui.drawing.ink import LEFT, Ink
from lrviz.gui.drawing.view import TEXT_REST_MS, View
from lrviz.gui.session.intents import Context
from lrviz.gui.workers.jobs import LatestResult
from lrviz.marks.weight_bars import Bar, weight_bars
from lrviz.state.snapshot import Snapshot

# The places of two columns.
_BARS = 1
_RUN = 2
# Counts of columns.
_ALL = 8
_UP_TO_THE_INTERVAL = 6
_FEWEST = 4


class _BarsColumn(QStyledItemDelegate):
    def __init__(self, view: "WeightsView") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        self._view.paint_bar(painter, QRectF(option.rect), index.row())


class WeightsView(View):
    title = tr_later("Weights")
    help = tr_later("Each weight beside the best possible one. Click a row to read what it means.")
    rest_ms = TEXT_REST_MS

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context, snapshot)
        self.bars: Floats = np.empty((0, len(Bar._fields)))
        self._latest = LatestResult[list[Coefficient]](self, context.jobs, 100, self.refresh)
        self._coefficients: list[Coefficient] = []
        self._names: list[str] = []
        self._places: list[int] = []  # of each row's weight in the model
        self._weights: Floats = np.empty(0)
        self._laid_out_for: object = None

        self.table = TextTable(self.look, tr("The weights"))
        self.table.setItemDelegateForColumn(_BARS, _BarsColumn(self))
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.table.selectionModel().currentRowChanged.connect(self._choose)
        self.words = label(wrap=True)
        self.words.setIndent(self.look.px(4))
        self._body = framed(column(self.table, self.words, gap=self.look.px(4), grow=self.table))
        self._body.setParent(self)

        tip = tr("Set the weights to the best possible ones.")
        self._jump = Button(tr("Jump to the best fit"), tip, self._jump_to_best, "link")
        self.add_options(self._jump)

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid() and self._places[index.row()] != self._chosen_term():
            self.intents.set_display(replace(self.display, chosen_term=self._places[index.row()]))

    def _jump_to_best(self) -> None:
        if self.snapshot.jump:
            self.intents.jump_to(self.snapshot.jump)

    def summary(self) -> str:
        return self.words.text()

    def report(self) -> Report:
        cells = self._cells(_ALL, brief=self.look.presenting)
        return Report(tr("Weights"), [cells, self._in_words()])

    def prepare(self) -> None:
        snapshot = self.snapshot
        names = snapshot.scene.dataset.names
        self._body.setGeometry(self.rect().adjusted(0, self.look.header, 0, 0))
        self._jump.setEnabled(bool(snapshot.jump))
        self._names = [*term_names(snapshot.model.basis.display_basis, names), tr("bias")]
        self._places = snapshot.notation.places(len(self._names))
        self._coefficients = self._best_coefficients()
        self._weights = snapshot.model.display_weights
        self.bars = weight_bars(snapshot.model, self._coefficients)

        all_but_the_run = (
            self._coefficients,
            names,
            self._names,
            self._places,
            self.size(),
            self._chosen_term(),
            snapshot.matrix.trainable,
        )
        if all_but_the_run == self._laid_out_for:
            self.table.refresh_columns(_BARS, _RUN)
        else:
            self._laid_out_for = all_but_the_run
            self._lay_out()

    def _best_coefficients(self) -> list[Coefficient]:
        """Empty until a job has worked them out."""
        best = self.snapshot.best
        if best is None:
            return []
        matrix = self.snapshot.matrix
        l2 = self.snapshot.scene.leg.settings.l2
        return self._latest.want(best, lambda _: coefficients(matrix, l2, best)) or []

    def _lay_out(self) -> None:
        look = self.look
        room_for_a_row = (self.height() - look.header - 4 * look.line) // len(self._names)
        row_height = min(max(room_for_a_row, look.line), 2 * look.line)
        self.table.verticalHeader().setDefaultSectionSize(row_height)
        self.table.show_cells(self._fitting_cells())
        term = self._chosen_term()
        if term is not None and self.table.currentIndex().row() != self._places.index(term):
            self.table.selectRow(self._places.index(term))
        self.words.setText(self._in_words())

    def _fitting_cells(self) -> Cells:
        """Digits give way first, and then whole columns: half a number would read as another."""
        # In a lesson p means a point's probability, so the p-value is left out.
        is_lesson = self.look.presenting and self.snapshot.scene.slide.views
        most = _UP_TO_THE_INTERVAL if is_lesson else _ALL
        choices = [self._cells(most, brief=self.look.presenting), self._cells(most, brief=True)]
        for count in range(_UP_TO_THE_INTERVAL, _FEWEST - 1, -1):
            choices.append(self._cells(count, brief=True))
        room = self.width() - self.look.px(16)
        fitting = (cells for cells in choices if sum(self.table.widths_for(cells)) < room)
        return next(fitting, choices[-1])

    def _cells(self, column_count: int, *, brief: bool) -> Cells:
        is_in_a_handout = self.look.presenting and self.look.is_figure
        headings = [
            tr("term"),
            tr("scaled weight"),
            tr("this run"),
            tr("best"),
            tr("odds ratio"),
            tr("95% CI") if brief else tr("95% confidence interval"),
            tr("SE"),
            tr("p-value") if is_in_a_handout else "p",
        ]
        return Cells(
            headings[:column_count],
            len(self._names),
            partial(self._rows, column_count, brief),
            names=2,
            accent=_RUN,
            wide=_BARS,
            paint=self.paint_bar,
            widest="−0.0008888",
        )

    def _rows(self, column_count: int, brief: bool, first: int, count: int) -> list[list[str]]:
        rows = []
        for j in self._places[first : first + count]:
            row = [self._names[j], "", significant(self._weights[j], 4)]
            if self._coefficients:
                row += _best_cells(self._coefficients[j], tr("to"), brief=brief)
            else:
                row += [""] * (_ALL - len(row))
            rows.append(row[:column_count])
        return rows

    def _chosen_term(self) -> int | None:
        """Its place in the model. Until the user chooses, the term that is surest to matter."""
        if not self._coefficients:
            return None
        chosen = self.display.chosen_term
        if chosen is not None and chosen < len(self._coefficients):
            return chosen
        sureness = [
            abs(each.best or 0) / (each.error or math.inf) for each in self._coefficients[:-1]
        ]
        return int(np.argmax(sureness))

    def _in_words(self) -> str:
        snapshot = self.snapshot
        term = self._chosen_term()
        if term is not None:
            names = snapshot.scene.dataset.names
            return in_words(names, snapshot.model.basis, term, self._coefficients[term])
        if snapshot.matrix.trainable:
            return ""
        return tr("The best fit needs both red and green points.")

    def paint_bar(self, painter: QPainter, cell: QRectF, row: int) -> None:
        """A bar for the run's scaled weight, and a tick for the best with its 95% interval."""
        term = self._places[row]
        if term >= len(self.bars):  # the bias has no bar
            return
        look = self.look
        theme = self.theme
        half_width = cell.width() / 2 - look.px(4)
        x = Bar(*(cell.center().x() + self.bars[term] * half_width))
        y = cell.center().y()
        thickness = 0.44 * cell.height()

        def fill(left: float, right: float, height: float, colour: str) -> None:
            rect = QRectF(left, y - height / 2, right - left, height)
            painter.fillRect(rect.normalized(), colour)

        fill(x.zero, x.zero + 1, cell.height(), theme.border)
        fill(x.zero, x.run, thickness, theme.faded)
        if not math.isnan(x.low):
            fill(x.low, x.high, look.stroke(1.2), theme.text)
        if not math.isnan(x.best):
            fill(x.best - look.stroke(1), x.best + look.stroke(1), 1.5 * thickness, theme.text)

    def painted_region(self) -> QRegion:
        return QRegion(self.header.toRect())

    def draw(self, ink: Ink) -> None:
        ink.text(self.header, tr("Weights"), LEFT, scale=self.look.heading, bold=True)


@lru_cache(maxsize=512)
def _best_cells(coefficient: Coefficient, between: str, *, brief: bool) -> list[str]:
    """Brief for the back row or a narrow view, or else with a textbook's digits."""
    odds = _odds_texts(coefficient, brief=brief)
    return [
        _text(coefficient.best, 4 if brief else 7),
        odds.ratio,
        f"{odds.low} {between} {odds.high}" if coefficient.low else "–",
        _text(coefficient.error, 2 if brief else 7),
        "–" if coefficient.p is None else p_value(coefficient.p, 2 if brief else 5),
    ]


def _odds_texts(coefficient: Coefficient, *, brief: bool) -> RatioTexts:
    has_interval = coefficient.low and coefficient.high
    if brief and has_interval and coefficient.best is not None and coefficient.error:
        return ratio_texts(coefficient.best, ERRORS_IN_95 * coefficient.error)
    digits = 2 if brief else ratio_digits(coefficient, 6)
    return RatioTexts(
        _text(coefficient.odds_ratio, digits),
        _text(coefficient.low, digits),
        _text(coefficient.high, digits),
    )


def _text(number: float | None, digits: int) -> str:
    return "–" if number is None else significant(number, digits)
