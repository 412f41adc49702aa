"""A ring round the pointer, so that the back row finds it, and its twin on the other screen."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Slot
from PySide6.QtGui import QCursor, QGuiApplication, QHoverEvent, QPainter, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from lrviz.gui.drawing.colours import tinted
from lrviz.gui.drawing.ink import Ink
from lrviz.gui.drawing.view import View
from lrviz.gui.session.annotations import Pointer
from lrviz.gui.style.theme import Look


def halo_cursor(look: Look, ratio: float) -> QCursor:
    """As a cursor, the ring moves without a repaint."""
    pixmap = _halo(look, ratio)
    # X11 alone takes the hot spot in the device's pixels.
    is_x11 = QGuiApplication.platformName() == "xcb"
    side = pixmap.width() if is_x11 else round(pixmap.width() / ratio)
    return QCursor(pixmap, side // 2, side // 2)


class PointerTwin(QLabel):
    """Reports the pointer over its view, and shows it when it is over that view elsewhere."""

    def __init__(self, card: QWidget, view: View) -> None:
        super().__init__(card)
        self._view = view
        self._annotations = view.intents.annotations
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setPixmap(_halo(view.look, card.screen().devicePixelRatio()))
        self.adjustSize()
        self.hide()
        card.setAttribute(Qt.WidgetAttribute.WA_Hover)  # which also hears of moves over children
        card.installEventFilter(self)
        self._annotations.pointed.connect(self._follow)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QHoverEvent) and event.type() == QEvent.Type.HoverMove:
            place = self._view.place_of(event.position() - self._view.pos().toPointF())
            self._annotations.pointed.emit(Pointer(self._view.objectName(), place, self))
        elif event.type() == QEvent.Type.HoverLeave:
            self._annotations.pointed.emit(None)
        return False

    @Slot(object)
    def _follow(self, pointer: Pointer | None) -> None:
        if pointer is None or pointer.source is self or pointer.view != self._view.objectName():
            self.hide()
            return
        centre = self._view.pos() + self._view.pixel_of(pointer.place).toPoint()
        self.move(centre - self.rect().center())
        self.show()


def _halo(look: Look, ratio: float) -> QPixmap:
    side = 2 * look.px(15)
    pixmap = QPixmap(round(side * ratio), round(side * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        ink = Ink(painter, look)
        centre = QPointF(side / 2, side / 2)
        ink.dot(centre, 13, "#b07800", tinted("#ffd21f", 0.4), 1.2)
        ink.dot(centre, 2, "white", "black", 0.8)
    return pixmap
