"""The layer over a view on which the pen draws. It changes no data."""

import numpy as np
from PySide6.QtCore import QEvent, QObject, Qt, Slot
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from lrviz.gui.drawing.ink import Ink
from lrviz.gui.drawing.view import View
from lrviz.gui.session.annotations import Stroke


class PenLayer(QWidget):
    """It is hidden while it has no use, so that it costs a playing run nothing."""

    def __init__(self, card: QWidget, view: View) -> None:
        super().__init__(card)
        self._view = view
        self._annotations = view.intents.annotations
        self.setObjectName("pen")
        self.hide()
        view.installEventFilter(self)
        self._annotations.inked.connect(self._show_ink)

    @property
    def strokes(self) -> list[Stroke]:
        name = self._view.objectName()
        return [stroke for stroke in self._annotations.strokes if stroke.view == name]

    def follow_tool(self) -> None:
        is_drawing = self._view.intents.tool == "pen"
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not is_drawing)
        self.setVisible(is_drawing or bool(self.strokes))

    @Slot()
    def _show_ink(self) -> None:
        self.follow_tool()
        self.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move):
            self.setGeometry(self._view.geometry())
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ink = Ink(painter, self._view.look)
            for stroke in self.strokes:
                pixels = [self._view.pixel_of(place).toTuple() for place in stroke.places]
                ink.curve(np.array(pixels), ink.theme.held_out, 2.4)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place = self._view.place_of(event.position())
        self._annotations.begin_stroke(self._view.objectName(), place)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        place = self._view.place_of(event.position())
        self._annotations.extend_stroke(self._view.objectName(), place)
