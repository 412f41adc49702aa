"""Zooming the canvas by the wheel, a trackpad or a touch screen."""

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QEventPoint, QInputDevice, QNativeGestureEvent, QTouchEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

_NOTCH = 120  # Qt's angle for one click of a wheel
_MAGNIFICATION_BY_NOTCH = 1 / 0.85
_TOUCH_SCREEN = QInputDevice.DeviceType.TouchScreen  # a Mac's trackpad reports touches too


class Zooming(QObject):
    """Turns a widget's wheel and pinch events into signals."""

    # How many times larger things become, and the pixels from and to which the centre moves.
    magnified = Signal(float, QPointF, QPointF)
    second_finger_down = Signal()

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget = widget
        self._span: QLineF | None = None  # between two fingers on the screen
        widget.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QWheelEvent):
            self._follow_wheel(event)
            is_used = True
        elif isinstance(event, QNativeGestureEvent):
            self._follow_trackpad(event)
            is_used = True
        elif isinstance(event, QTouchEvent) and event.deviceType() == _TOUCH_SCREEN:
            self._follow_touch_screen(event)
            is_used = self._span is not None  # Qt makes mouse events of the other touches
        else:
            return False
        event.setAccepted(is_used)
        return is_used

    def _follow_wheel(self, event: QWheelEvent) -> None:
        # A trackpad goes on scrolling for a while after the fingers have left it.
        is_coasting = event.phase() == Qt.ScrollPhase.ScrollMomentum
        notches = event.angleDelta().y() / _NOTCH
        if notches and not is_coasting:
            pointer = event.position()
            self.magnified.emit(_MAGNIFICATION_BY_NOTCH**notches, pointer, pointer)

    def _follow_trackpad(self, event: QNativeGestureEvent) -> None:
        is_pinch = event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        magnification = 1 + event.value()
        if is_pinch and magnification > 0:
            # The event's own position is the window's, and not the widget's.
            pointer = self._widget.mapFromGlobal(event.globalPosition())
            self.magnified.emit(magnification, pointer, pointer)

    def _follow_touch_screen(self, event: QTouchEvent) -> None:
        """By the fingers themselves: `QPinchGesture` goes on scaling while one of them rests."""
        fingers = [
            point.position()
            for point in event.points()
            if point.state() != QEventPoint.State.Released
        ]
        before = self._span
        self._span = QLineF(*fingers) if len(fingers) == 2 else None
        if self._span is None:
            return
        if before is None or event.isBeginEvent():
            self.second_finger_down.emit()
        elif before.length() and self._span.length():
            magnification = self._span.length() / before.length()
            self.magnified.emit(magnification, before.center(), self._span.center())
