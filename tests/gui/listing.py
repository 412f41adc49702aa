"""Uses the list of scenes as a person does."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from lrviz.gui.dialogs.scene_list import SceneList
from lrviz.gui.dialogs.scene_rows import MINUTES, NUMBER, TICK, TITLE
from tests.gui.driver import LEFT

NO_KEY = Qt.KeyboardModifier.NoModifier


class Listing:
    """A row is given as a scene's index, or as the row itself."""

    def __init__(self, app):
        self.app = app
        if not app.dialogs(SceneList):
            app.act("list_scenes")
        self.dialog = app.dialog(SceneList)
        self.rows = self.dialog.list

    @property
    def lines(self):
        rows = map(self.rows.topLevelItem, range(self.rows.topLevelItemCount()))
        texts = ([row.text(column) for column in (NUMBER, TITLE, MINUTES)] for row in rows)
        return [" ".join(filter(None, cells)) for cells in texts]

    def spot(self, row, column=TITLE):
        row = self.rows.scene_rows[row] if isinstance(row, int) else row
        self.rows.scrollToItem(row)
        return self.rows.visualRect(self.rows.indexFromItem(row, column)).center()

    def click(self, row, key=NO_KEY, column=TITLE):
        QTest.mouseClick(self.rows.viewport(), LEFT, key, self.spot(row, column))
        QApplication.processEvents()

    def tick(self, *rows):
        for row in rows:
            self.click(row, column=TICK)

    def key(self, *keys):
        for key in keys:
            self.dialog.activateWindow()
            self.app.until(self.dialog.isActiveWindow)
            self.app.tap(key)
            QApplication.processEvents()

    def press(self, text):
        self.app.press(text, self.dialog)

    def drop(self, row, *, over):
        """Let go of the selected scenes. Without a display Qt carries no drag by itself."""
        position = self.spot(row) + QPoint(0, -4 if over else 4)
        data = self.rows.model().mimeData(self.rows.selectedIndexes())
        self.rows.dropEvent(
            QDropEvent(QPointF(position), Qt.DropAction.MoveAction, data, LEFT, NO_KEY)
        )
        QApplication.processEvents()
