from itertools import product

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QApplication

from lrviz.gui.controls.table import Cells, TextTable


class Restlessness(QObject):
    """Counts how often a table's scroll bars appear, and ends a loop that would hang the test."""

    def __init__(self, table):
        super().__init__(table)
        self.table, self.count = table, 0
        for bar in (table.horizontalScrollBar(), table.verticalScrollBar()):
            bar.installEventFilter(self)

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Show
        if self.count == 20:
            self.table.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        return False


def test_scroll_bars_come_to_rest_where_a_table_only_just_fits(app):
    look, cells = app.window.context.look, Cells.of(["", "before"], [["loss", "0.123456"]] * 3)
    for spare_width, spare_height in product((-3, 0, 4, 12), repeat=2):
        table = TextTable(look, "")
        table.setParent(app.window)
        table.show_cells(cells)
        width, height = sum(table.widths_for(cells)), 4 * look.line + 1
        table.resize(width + 30, height + spare_height)
        table.show()
        QApplication.processEvents()
        restlessness = Restlessness(table)
        table.resize(width + spare_width, height + spare_height)
        for _ in range(30):
            QApplication.processEvents()
        assert restlessness.count < 5
        is_cut_off = table.horizontalHeader().length() > table.viewport().width()
        assert table.horizontalScrollBar().isVisible() == is_cut_off
        if min(spare_width, spare_height) >= 0:
            assert not table.verticalScrollBar().isVisible()
