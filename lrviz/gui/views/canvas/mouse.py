"""The mouse over the canvas: where it is, and the press that it holds."""

from PySide6.QtCore import QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from lrviz.gui.views.canvas.gestures import Press
from lrviz.gui.views.canvas.hits import CanvasState

_FRAME_MS = 16
_BUTTONS = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.MouseButton.MiddleButton


class Mouse(QObject):
    """Mice report up to a thousand moves a second. A press follows them once a frame."""

    def __init__(self, canvas: CanvasState, viewport: QWidget) -> None:
        super().__init__(viewport)
        self.position: QPointF | None = None
        self._canvas = canvas
        self._viewport = viewport
        self._press: Press | None = None
        self._has_moved = False  # since the press last followed it
        self._next_frame = QTimer(self, singleShot=True, interval=_FRAME_MS)
        self._next_frame.setTimerType(Qt.TimerType.PreciseTimer)
        self._next_frame.timeout.connect(self._continue_press)

    @property
    def is_pressed(self) -> bool:
        return self._press is not None

    def press(self, event: QMouseEvent) -> None:
        is_second_button = self.is_pressed and event.buttons() != event.button()
        if is_second_button:
            return
        self._press = None
        self.position = event.position()
        if event.button() in _BUTTONS and self._canvas.area.rect.contains(self.position):
            self._press = Press(
                self._canvas,
                self.position,
                other_class=event.button() == Qt.MouseButton.RightButton,
                pan=event.button() == Qt.MouseButton.MiddleButton,
            )
            self._has_moved = False
            if self._press.repeats:
                self._next_frame.start()

    def move(self, event: QMouseEvent) -> None:
        self.position = event.position()
        if self._press:
            self._has_moved = True
            if not self._next_frame.isActive():
                self._continue_press()

    def _continue_press(self) -> None:
        if self._press is None or self.position is None:
            return
        if self._has_moved or self._press.repeats:
            self._has_moved = False
            self._next_frame.start()
            self._press.move(self.position)
            self._viewport.update()

    def release(self, event: QMouseEvent) -> None:
        press = self._press
        if press is None or event.buttons():
            return
        self._press = None
        self._next_frame.stop()
        if self._has_moved:
            press.move(event.position())
        press.release()

    def let_go(self) -> None:
        self._press = None
