"""A table of text that scrolls, selects and copies."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QColor, QGuiApplication, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QTableView, QWidget

from lrviz.base.numbers import spreadsheet_text
from lrviz.gui.drawing.icons import icon
from lrviz.gui.drawing.ink import CENTRE, LEFT, RIGHT
from lrviz.gui.style.theme import Look, Theme

Index = QModelIndex | QPersistentModelIndex
_ROLE = Qt.ItemDataRole
_ALIGNMENTS = [LEFT.value, RIGHT.value]
_BLOCK = 16  # rows that are written out at a time
_MOST_COPIED = 100_000  # cells


class Cells(NamedTuple):
    headings: Sequence[str]
    length: int
    rows: Callable[[int, int], list[list[str]]]  # from a first row and a count
    names: int = 0  # how many of the first columns hold words, and stand to the left
    accent: int = -1  # the column to stress
    wide: int = -1  # the column that is painted, and takes the spare room
    widest: str = ""  # a text that the stressed column keeps room for
    is_green: Callable[[int], bool] | None = None  # by row, to give each its class's marker

    @staticmethod
    def of(
        headings: Sequence[str], rows: list[list[str]], names: int = 1, accent: int = -1
    ) -> "Cells":
        return Cells(
            headings, len(rows), lambda first, count: rows[first : first + count], names, accent
        )


class _Model(QAbstractTableModel):
    def __init__(self, parent: QWidget, theme: Theme) -> None:
        super().__init__(parent)
        self.cells, self._theme = Cells.of([], []), theme
        self.last_row: int | None = None  # in a figure, the one that stands for all the rest
        self.blocks: dict[int, list[list[str]]] = {}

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
        if self.last_row is not None and index.row() > self.last_row:
            return None
        if role == _ROLE.DecorationRole and index.row() == self.last_row:
            return None
        if role == _ROLE.DisplayRole:
            return "…" if index.row() == self.last_row else self.row(index.row())[index.column()]
        if role == _ROLE.TextAlignmentRole:
            return _ALIGNMENTS[index.column() >= cells.names]
        if role == _ROLE.ForegroundRole and index.column() == cells.accent:
            return QColor(self._theme.accent)
        if role == _ROLE.DecorationRole and index.column() == 0 and cells.is_green:
            return icon("green" if cells.is_green(index.row()) else "red", self._theme)
        return None

    def headerData(self, section: int, _: Qt.Orientation, role: int = _ROLE.DisplayRole) -> object:
        if role == _ROLE.DisplayRole and section < len(self.cells.headings):
            return self.cells.headings[section]
        if role == _ROLE.TextAlignmentRole and section == self.cells.wide:
            return CENTRE.value
        return _ALIGNMENTS[section >= self.cells.names] if role == _ROLE.TextAlignmentRole else None


class TextTable(QTableView):
    def __init__(self, look: Look, name: str) -> None:
        super().__init__()
        self.look, self._model = look, _Model(self, look.theme)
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
        model, old = self._model, self._model.cells
        is_reshaped = (cells.length, cells.headings) != (old.length, old.headings)
        if is_reshaped:
            model.beginResetModel()
        model.cells, model.blocks = cells, {}
        if is_reshaped:
            model.endResetModel()
        self.viewport().update()
        self._spread_columns()

    def refresh_columns(self, first: int, last: int) -> None:
        """Ask for the rows again, of which only these columns have changed."""
        self._model.blocks = {}
        left, right = self.columnViewportPosition(first), self.columnViewportPosition(last)
        self.viewport().update(left, 0, right + self.columnWidth(last) - left, self.height())

    def widths_for(self, cells: Cells) -> list[int]:
        """What the first rows need."""
        look, rows = self.look, cells.rows(0, 4 * _BLOCK if cells.names else _BLOCK)
        longest = look.px(230 if cells.wide >= 0 else 460)  # a long name must leave the bars room
        widths = []
        for place, texts in enumerate(zip(cells.headings, *rows, strict=True)):
            reserved = look.width(cells.widest) if place == cells.accent else 0
            needed = max(reserved, *map(look.width, set(texts)))
            padding = look.px(24 if place == 0 and cells.is_green else 8)
            widths.append(round(min(needed, longest)) + padding)
        return widths

    def _spread_columns(self) -> None:
        widths = self.widths_for(self._model.cells)
        # Not the viewport's width: scroll bars and columns would resize each other for ever.
        room = self.width() - 2 * self.frameWidth() - self.verticalScrollBar().sizeHint().width()
        spare = max(room - sum(widths), 0) // max(len(widths), 1)
        if (wide := self._model.cells.wide) >= 0:
            gap = min(spare, self.look.px(10))
            widths[wide], spare = (
                widths[wide] + (spare - gap) * len(widths),
                gap,
            )
        for place, width in enumerate(widths):
            self.setColumnWidth(place, width + spare)
        if self.look.is_figure:
            self._end_at_a_whole_row()

    def _end_at_a_whole_row(self) -> None:
        """A figure cannot scroll."""
        fitting = self.viewport().height() // self.verticalHeader().defaultSectionSize()
        self._model.last_row = fitting - 1 if fitting < self._model.cells.length else None

    def updateGeometries(self) -> None:
        """Left to Qt, two scroll bars that are each needed only beside the other swap for ever."""
        rows, columns = self.verticalHeader(), self.horizontalHeader()
        room = self.contentsRect().size()
        is_too_tall = columns.height() + rows.length() > room.height()
        bar = self.verticalScrollBar().sizeHint().width() * is_too_tall
        scrolls = columns.length() > room.width() - bar and not self.look.is_figure
        policies = Qt.ScrollBarPolicy
        policy = policies.ScrollBarAlwaysOn if scrolls else policies.ScrollBarAlwaysOff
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
        chosen = self.selectionModel().selection()
        lines = [
            self._model.row(row)[part.left() : part.right() + 1]
            for part in map(chosen.at, range(chosen.size()))
            for row in range(part.top(), part.bottom() + 1)[: _MOST_COPIED // part.width()]
        ]
        QGuiApplication.clipboard().setText(spreadsheet_text(lines))
