"""A table of text that scrolls, selects and copies."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QColor, QGuiApplication, QKeyEvent, QKeySequence, QPainter, QResizeEvent
from PySide6.QtWidgets import QTableView, QWidget

from lrviz.base.numbers import spreadsheet_text
from lrviz.gui.drawing.icons import icon
from lrviz.gui.drawing.ink import CENTRE, LEFT, RIGHT
from lrviz.gui.style.theme import Look, Theme

Index = QModelIndex | QPersistentModelIndex
_ROLE = Qt.ItemDataRole
_BLOCK = 16  # rows that are written out at a time
_MOST_COPIED = 100_000  # cells


class Cells(NamedTuple):
    """What a table holds. Its rows are written out only when they are asked for."""

    headings: Sequence[str]
    length: int
    rows: Callable[[int, int], list[list[str]]]  # from a first row and a count
    names: int = 0  # how many of the first columns hold words, and stand to the left
    accent: int = -1  # the column to stress
    wide: int = -1  # the column that is painted, and takes the spare room
    paint: Callable[[QPainter, QRectF, int], None] | None = None  # that column's cell in a row
    widest: str = ""  # a text that the stressed column keeps room for
    is_green: Callable[[int], bool] | None = None  # by row, to give each its class's marker

    @staticmethod
    def of(
        headings: Sequence[str], rows: list[list[str]], names: int = 1, accent: int = -1
    ) -> "Cells":
        def some_rows(first: int, count: int) -> list[list[str]]:
            return rows[first : first + count]

        return Cells(headings, len(rows), some_rows, names, accent)

    def alignment(self, column: int) -> Qt.AlignmentFlag:
        if column == self.wide:
            return CENTRE
        return LEFT if column < self.names else RIGHT


class Report(NamedTuple):
    """All that a view of tables has to say, for paper: paragraphs and tables, in order."""

    title: str
    parts: Sequence[str | Cells]


class _Model(QAbstractTableModel):
    def __init__(self, parent: QWidget, theme: Theme) -> None:
        super().__init__(parent)
        self.cells = Cells.of([], [])
        self.blocks: dict[int, list[list[str]]] = {}
        self._theme = theme

    def row(self, row: int) -> list[str]:
        block, place = divmod(row, _BLOCK)
        if block not in self.blocks:
            self.blocks[block] = self.cells.rows(block * _BLOCK, _BLOCK)
        return self.blocks[block][place]

    def rowCount(self, parent: Index | None = None) -> int:
        return self.cells.length

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.cells.headings)

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> object:
        cells = self.cells
        if role == _ROLE.DisplayRole:
            return self.row(index.row())[index.column()]
        if role == _ROLE.TextAlignmentRole:
            return cells.alignment(index.column()).value
        if role == _ROLE.ForegroundRole and index.column() == cells.accent:
            return QColor(self._theme.accent)
        if role == _ROLE.DecorationRole and index.column() == 0 and cells.is_green:
            return icon("green" if cells.is_green(index.row()) else "red", self._theme)
        return None

    def headerData(self, section: int, _: Qt.Orientation, role: int = _ROLE.DisplayRole) -> object:
        if role == _ROLE.DisplayRole and section < len(self.cells.headings):
            return self.cells.headings[section]
        if role == _ROLE.TextAlignmentRole:
            return self.cells.alignment(section).value
        return None


class TextTable(QTableView):
    def __init__(self, look: Look, name: str) -> None:
        super().__init__()
        self.look = look
        self._model = _Model(self, look.theme)
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setIconSize(QSize(look.px(11), look.px(11)))
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(look.line)
        self.horizontalHeader().setMinimumSectionSize(1)
        self.horizontalHeader().setFixedHeight(look.line)
        self.horizontalHeader().setHighlightSections(False)
        self.setMinimumHeight(2 * look.line)
        if look.is_figure:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_cells(self, cells: Cells) -> None:
        """The scroll position and the selection stay while the table keeps its shape."""
        model = self._model
        old = model.cells
        is_reshaped = (cells.length, cells.headings) != (old.length, old.headings)
        if is_reshaped:
            model.beginResetModel()
        model.cells = cells
        model.blocks = {}
        if is_reshaped:
            model.endResetModel()
        self.viewport().update()
        self._spread_columns()

    def refresh_columns(self, first: int, last: int) -> None:
        """Ask for the rows again, of which only these columns have changed."""
        self._model.blocks = {}
        left = self.columnViewportPosition(first)
        right = self.columnViewportPosition(last) + self.columnWidth(last)
        self.viewport().update(left, 0, right - left, self.height())

    def widths_for(self, cells: Cells) -> list[int]:
        """What the first rows need."""
        look = self.look
        rows = cells.rows(0, 4 * _BLOCK if cells.names else _BLOCK)  # names vary more than numbers
        longest = look.px(230 if cells.wide >= 0 else 460)  # a long name must leave the bars room
        widths = []
        for place, texts in enumerate(zip(cells.headings, *rows, strict=True)):
            reserved = look.width(cells.widest) if place == cells.accent else 0
            needed = max(reserved, *map(look.width, set(texts)))
            has_marker = place == 0 and cells.is_green
            padding = look.px(24 if has_marker else 8)
            widths.append(round(min(needed, longest)) + padding)
        return widths

    def _spread_columns(self) -> None:
        cells = self._model.cells
        widths = self.widths_for(cells)
        # Not the viewport's width: scroll bars and columns would resize each other for ever.
        room = self.width() - 2 * self.frameWidth() - self.verticalScrollBar().sizeHint().width()
        if self.look.is_figure and cells.names and sum(widths) > room:
            # A figure cannot scroll, so the names end in … before any number is cut.
            widths[0] = max(widths[0] - (sum(widths) - room), self.look.px(40))
        spare = max(room - sum(widths), 0) // max(len(widths), 1)  # for each column
        if cells.wide >= 0:
            gap = min(spare, self.look.px(10))
            widths[cells.wide] += (spare - gap) * len(widths)
            spare = gap
        for place, width in enumerate(widths):
            self.setColumnWidth(place, width + spare)

    def updateGeometries(self) -> None:
        """Left to Qt, two scroll bars that are each needed only beside the other swap for ever."""
        columns = self.horizontalHeader()
        room = self.contentsRect().size()
        is_too_tall = columns.height() + self.verticalHeader().length() > room.height()
        bar_width = self.verticalScrollBar().sizeHint().width() if is_too_tall else 0
        is_too_wide = columns.length() > room.width() - bar_width
        if is_too_wide and not self.look.is_figure:
            policy = Qt.ScrollBarPolicy.ScrollBarAlwaysOn
        else:
            policy = Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        if policy != self.horizontalScrollBarPolicy():
            self.setHorizontalScrollBarPolicy(policy)
        super().updateGeometries()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._spread_columns()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.matches(QKeySequence.StandardKey.Copy):
            super().keyPressEvent(event)
            return
        selection = self.selectionModel().selection()
        lines = []
        for block in map(selection.at, range(selection.size())):
            rows = range(block.top(), block.bottom() + 1)[: _MOST_COPIED // block.width()]
            lines += [self._model.row(row)[block.left() : block.right() + 1] for row in rows]
        QGuiApplication.clipboard().setText(spreadsheet_text(lines))
