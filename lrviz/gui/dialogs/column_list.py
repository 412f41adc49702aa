"""The picker's list of a table's columns, each with its role and the reason for the guess."""

import html
from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent
from PySide6.QtGui import QColor, QHelpEvent, QPalette
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QToolTip

from lrviz.base.i18n import tr
from lrviz.base.numbers import parse_number, significant
from lrviz.files.tables.choosing.roles import Role, guess_role
from lrviz.files.tables.table import Table
from lrviz.gui.controls.table import Cells, Index, TextTable
from lrviz.gui.style.theme import Look

_FIRST_VALUES = 5
# Places among the list's own columns.
_NAME = 0
_ROLE = 1


class ColumnList(TextTable):
    def __init__(self, look: Look) -> None:
        super().__init__(look, tr("The table's columns"))
        self.roles: Sequence[Role] = ()
        self._longest_name = ""
        self.setSelectionBehavior(TextTable.SelectionBehavior.SelectRows)
        self.setItemDelegate(_ColouredByRole(self))

    @property
    def selected(self) -> list[int]:
        return sorted(index.row() for index in self.selectionModel().selectedRows())

    def show_columns(self, table: Table, roles: Sequence[Role]) -> None:
        def line(j: int) -> list[str]:
            cells = [_shortened(row[j]) or "–" for row in table.first_rows[:_FIRST_VALUES]]
            values = ", ".join(cells)
            return [table.columns[j], tr(roles[j].value), _reason(table, j, roles[j]), values]

        def lines(first: int, count: int) -> list[list[str]]:
            return [line(j) for j in range(len(roles))[first : first + count]]

        self.roles = roles
        self._longest_name = max(table.columns, key=len)
        self._show_lines(len(roles), lines)

    def show_nothing(self) -> None:
        self.roles = ()
        self._show_lines(0, lambda first, count: [])

    def _show_lines(self, count: int, lines: Callable[[int, int], list[list[str]]]) -> None:
        headings = [tr("Column"), tr("Role"), tr("Reason for the guess"), tr("First values")]
        self.show_cells(Cells(headings, count, lines, names=len(headings)))

    def widths_for(self, cells: Cells) -> list[int]:
        """The first values take what is left, so that the list never scrolls sideways."""
        if not cells.headings:
            return []
        look = self.look
        whole = self.viewport().width()
        name = max(map(look.width, (self._longest_name, cells.headings[_NAME])))
        role = max(look.width(tr(each.value)) for each in Role)
        widths = [round(width) + look.px(16) for width in (min(name, 0.3 * whole), role)]
        widths.append(look.px(210))
        return [*widths, max(whole - sum(widths), 1)]

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            text = self.indexAt(event.pos()).data() or ""  # which may be cut short in its cell
            QToolTip.showText(event.globalPos(), text and f"<p>{html.escape(text)}</p>", self)
            return True
        return super().viewportEvent(event)


class _ColouredByRole(QStyledItemDelegate):
    def __init__(self, columns: ColumnList) -> None:
        super().__init__(columns)
        self._columns = columns

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        role = self._columns.roles[index.row()]
        theme = self._columns.look.theme
        if role is Role.LEFT_OUT or index.column() > _ROLE:
            colour = theme.muted
        elif role in (Role.LABEL, Role.COUNT):
            colour = theme.accent
        else:
            colour = theme.text
        for each in (QPalette.ColorRole.Text, QPalette.ColorRole.HighlightedText):
            option.palette.setColor(each, QColor(colour))


def _reason(table: Table, j: int, role: Role) -> str:
    if role is Role.COUNT:
        return tr("looks like counts")
    if role is not Role.LABEL:
        return guess_role(table, j).reason
    count = len(table.data[j].values)
    return tr("has only one value") if count == 1 else tr("has {count} values", count=count)


def _shortened(cell: str) -> str:
    """Workbooks hold 17.3 as 17.299999999999997."""
    number = parse_number(cell) if len(cell) > 12 and "." in cell else None
    return cell[:60] if number is None else significant(number, 7)
