"""Keeps the window's contents from making it larger than its screen."""

from PySide6.QtCore import QEvent, QObject, QSize
from PySide6.QtWidgets import QLayout, QMainWindow

_LARGEST_SHARE = 0.96  # of the screen, for the window's least size


class ScreenFit(QObject):
    """Sets the window's least size in place of its layout, which knows nothing of the screen.

    Where the screen is too small the views give way, and the controls round them stay in sight.
    """

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        layout = window.layout()
        assert layout is not None
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self._window.setMinimumSize(self._least_size())
        return False

    def _least_size(self) -> QSize:
        window = self._window
        screen = window.screen().availableSize()
        frame = window.frameSize() - window.size()
        room = (screen - frame).boundedTo(screen * _LARGEST_SHARE)
        return window.minimumSizeHint().boundedTo(room)
