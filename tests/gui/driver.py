"""Uses the real window as a person does: by clicks and keys."""

import time
from unittest.mock import patch

import numpy as np
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeySequence, QPainter, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QDialog,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMessageBox,
    QProgressDialog,
)

from lrviz.gui.controls.table import TextTable
from lrviz.gui.storage.figures import image_of
from lrviz.gui.storage.gif_export import pixels_of
from lrviz.gui.views.catalogue import VIEWS
from lrviz.gui.workers.jobs import Jobs, LatestResult

LEFT, RIGHT, MIDDLE = (
    Qt.MouseButton.LeftButton,
    Qt.MouseButton.RightButton,
    Qt.MouseButton.MiddleButton,
)
PANELS = [name for name in VIEWS if name not in ("canvas", "loss")]


class Driver:
    def __init__(self, window):
        self.window, self.session = window, window.session
        window.resize(1280, 800)
        self.activate()

    @property
    def scene(self):
        return self.session.scene

    @property
    def points(self):
        return self.scene.dataset.points

    @property
    def weights(self):
        return self.scene.model.display_weights.tolist()

    @property
    def canvas(self):
        return self.view("canvas")

    @property
    def panel(self):
        return self.view(self.window.workspace.grid.visible_views[-1])

    def view(self, name):
        return self.window.workspace.grid.cards[name].view

    @property
    def transport(self):
        return self.window.workspace.transport

    @property
    def message(self):
        return self.transport.message.words.text()

    @property
    def verdict(self):
        return self.transport.message.pill.text()

    def activate(self):
        def is_active():
            if QApplication.activeWindow() is self.window or self.dialogs():
                return True
            self.window.activateWindow()  # each time, as a progress dialog may come in between
            return False

        if QApplication.activeWindow() is not self.window:
            self.until(is_active)

    def until(self, condition):
        """Sleeps rather than spins in Qt, which would keep the other threads from Python."""
        deadline = time.monotonic() + 30
        while QApplication.processEvents() or not condition():
            assert time.monotonic() < deadline, "timed out"
            time.sleep(0.001)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def is_calm(self, *, run=True):
        window = self.window
        parts = [*window.findChildren(Jobs), *window.findChildren(LatestResult)]
        return all(part.idle for part in parts) and (window.player.idle or not run)

    def settle(self, *, run=True):
        """Until all background work is done."""
        for _ in range(2):
            self.until(lambda: self.is_calm(run=run))

    def tap(self, key):
        combination = QKeySequence(key)[0]
        target = QApplication.focusWidget() or self.window
        QTest.keyClick(target, combination.key(), combination.keyboardModifiers())

    def key(self, *keys):
        self.activate()
        for key in keys:
            self.tap(key)
            QApplication.processEvents()

    def act(self, name):
        """Choose a menu entry."""
        action = self.window.menus.actions[name]
        assert action.isEnabled(), name
        action.trigger()
        QApplication.processEvents()

    def press(self, text, parent=None):
        buttons = (parent or self.window).findChildren(QAbstractButton)
        (button,) = (b for b in buttons if b.isVisible() and b.text().replace("&", "") == text)
        QTest.mouseClick(button, LEFT)
        QApplication.processEvents()

    def type(self, field, text, then=Qt.Key.Key_Return):
        if isinstance(field, str):
            self.activate()
            if not self.window.findChild(QLineEdit, field).isVisible():
                QTest.mouseClick(self.window.workspace.sidebar.more, LEFT)
            field = self.window.findChild(QLineEdit, field)
        field.setFocus()
        field.selectAll()
        QTest.keyClicks(field, text)
        if then:
            QTest.keyClick(field, then)
        QApplication.processEvents()

    def pick(self, chooser, text):
        chooser.setCurrentText(text)
        assert chooser.currentText() == text
        chooser.activated.emit(chooser.currentIndex())
        self.settle(run=False)

    def pixel(self, at, view=None):
        return at if isinstance(at, QPoint) else (view or self.canvas).area.point(*at).toPoint()

    def click(self, at, button=LEFT, view=None):
        QTest.mouseClick((view or self.canvas).viewport(), button, pos=self.pixel(at, view))

    def drag(self, *path, button=LEFT, view=None, between=lambda: None):
        target = (view or self.canvas).viewport()
        first, *rest = (self.pixel(at, view) for at in path)
        QTest.mousePress(target, button, pos=first)
        for at in rest:
            QTest.mouseMove(target, at)
            QApplication.processEvents()
            between()
        QTest.mouseRelease(target, button, pos=rest[-1])

    def wheel(self, at, notches, view=None):
        target, at = (view or self.canvas).viewport(), QPointF(self.pixel(at, view))
        keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
        event = QWheelEvent(
            at, at, QPoint(), QPoint(0, 120 * notches), *keys, Qt.ScrollPhase.NoScrollPhase, False
        )
        QApplication.sendEvent(target, event)

    def dialogs(self, kind=QDialog):
        return [
            d
            for d in self.window.findChildren(kind)
            if d.isVisible() and not isinstance(d, QProgressDialog)
        ]

    def dialog(self, kind=QDialog):
        self.until(lambda: self.dialogs(kind))
        return self.dialogs(kind)[-1]

    def answer(self, button="OK"):
        """The text of the message that was on screen."""
        box = self.dialog(QMessageBox)
        text = box.text()
        self.press(button, box)
        return text

    def choose_file(self, path, *, wait=True):
        dialog = self.dialog(QFileDialog)
        for listing in dialog.findChildren(QAbstractItemView):
            listing.clearSelection()
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        if wait:
            self.settle(run=False)

    def open(self, path):
        self.key("Ctrl+O")
        self.choose_file(path)

    def train(self):
        self.key("End")
        self.settle()

    def show(self, panel):
        tab = self.window.workspace.tabs.buttons.get(panel)
        QTest.mouseClick(tab, LEFT) if tab else self.act(f"panel_{panel}")
        self.settle(run=False)
        return self.panel

    def texts(self, view):
        """All that the view shows when it is painted, with … where it is cut short."""
        found, draw = [], QPainter.drawText
        with patch.object(QPainter, "drawText", lambda *a: (found.append(a[-1]), draw(*a))):
            image_of(view, 1)
        found += [label.text() for label in view.findChildren(QLabel) if label.isVisible()]
        for table in view.findChildren(TextTable):
            found += [cell for row in self.cells(table) for cell in row] * table.isVisible()
        return [text.replace("\u00a0", " ") for text in found]

    def cells(self, table):
        """The headings, and the rows that are in sight."""
        model = table.model()
        columns = range(model.columnCount())
        rows = range(
            max(table.rowAt(0), 0),
            table.rowAt(table.viewport().height() - 1) + 1 or model.rowCount(),
        )
        headings = [model.headerData(j, Qt.Orientation.Horizontal) for j in columns]
        return [headings, *([model.index(i, j).data() for j in columns] for i in rows)]

    def colour(self, at, view=None):
        view = view or self.canvas
        pixel = self.pixel(at, view)
        return pixels_of(image_of(view, 1))[pixel.y(), pixel.x()].astype(np.intp)
