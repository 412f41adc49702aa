"""A pen that draws over the views, and changes no data."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from lrviz.gui.drawing.ink import Ink
from lrviz.gui.session.intents import Context


class PenLayer(QWidget):
    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent)
        self._look = context.look
        self._intents = context.intents
        self.setObjectName("pen")
        self.hide()

    def cover(self, views: QWidget) -> None:
        is_drawing = self._intents.tool == "pen"
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not is_drawing)
        self.setVisible(is_drawing or bool(self._intents.pen_strokes))
        if self.isVisible():
            self.setGeometry(views.geometry())
            self.raise_()
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ink = Ink(painter, self._look)
            for stroke in self._intents.pen_strokes:
                pixels = np.multiply(stroke, (self.width(), self.height()))
                ink.curve(pixels, ink.theme.held_out, 2.4)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._intents.pen_strokes.append([])
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        strokes = self._intents.pen_strokes
        if strokes:
            # In shares of the size, so that a stroke stays on its view when the window changes.
            x = event.position().x() / self.width()
            y = event.position().y() / self.height()
            strokes[-1].append((x, y))
            self.update()
