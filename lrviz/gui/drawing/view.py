"""What all views have in common."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import pyqtgraph as pg
from PySide6.QtCore import QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QImage, QPainter, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QGraphicsView, QHBoxLayout, QWidget

from lrviz.base.i18n import tr
from lrviz.gui.drawing.ink import Ink
from lrviz.gui.session.intents import Context
from lrviz.state.display import Display
from lrviz.state.snapshot import Snapshot

if TYPE_CHECKING:
    _GraphicsView = QGraphicsView
else:
    _GraphicsView = pg.GraphicsView


@contextmanager
def _faults_reported() -> Iterator[None]:
    """An exception that unwinds through Qt's showing or painting can crash PySide."""
    try:
        yield
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)


class View(_GraphicsView):
    """Draws a snapshot, in pixels, and does no work while it is hidden."""

    title = ""
    help = ""
    rest_ms = 0  # while a run plays, between refreshes of what nobody could read at every frame

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        options: dict[str, Any] = {"background": context.look.theme.card}
        super().__init__(**options)
        self.look, self.intents = context.look, context.intents
        self.theme = self.look.theme
        self.snapshot = snapshot
        self.is_picture = False  # a picture leaves out handles and pointers
        self.setAccessibleName(tr(self.title))
        self.setAccessibleDescription(tr(self.help))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setAcceptDrops(False)  # files dropped here are for the window
        self.setMinimumSize(self.look.px(120), self.look.px(90))
        self.corner = QWidget(self)  # small controls, which pictures leave out
        self._corner_row = QHBoxLayout(self.corner)
        self._corner_row.setContentsMargins(0, 0, 0, 0)
        self._corner_row.setSpacing(self.look.px(2))
        self.corner.resize(0, 0)
        self._rest = QTimer(self, singleShot=True, interval=self.rest_ms)
        self._rest.timeout.connect(
            lambda: self.refresh() if self.snapshot is not self._refreshed else None
        )
        self._refreshed: Snapshot | None = None

    @property
    def display(self) -> Display:
        return self.snapshot.scene.display

    def add_to_corner(self, *widgets: QWidget) -> None:
        for widget in widgets:
            self._corner_row.addWidget(widget)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        if snapshot is not self.snapshot:
            self.snapshot = snapshot
            if not (snapshot.playing and self._rest.isActive()):
                self.refresh()

    def refresh(self) -> None:
        if self.isVisible():
            self._refreshed = self.snapshot
            if self.rest_ms and self.snapshot.playing:
                self._rest.start()
            with _faults_reported():
                self._place_corner()
                self.prepare()
                self._place_corner()  # its words may have changed
            self.viewport().update()

    def prepare(self) -> None:
        """Get ready to draw a new snapshot, or the same one at a new size."""

    def draw(self, ink: Ink) -> None:
        raise NotImplementedError

    def picture(self, ratio: float) -> QImage:
        image = QImage(self.viewport().size() * ratio, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(ratio)
        self.is_picture = True
        self.corner.hide()
        QWidget.render(self, image)
        self.corner.show()
        self.is_picture = False
        return image

    @property
    def header(self) -> QRectF:
        """The first line, up to the corner's controls."""
        height = self.look.line if self.look.presenting else self.look.px(24)
        return QRectF(self.look.px(4), 0, self.corner.x() - self.look.px(8), height)

    def offer_grab(self, grabs: bool) -> None:
        """Show a hand over what can be dragged, except where the presenter's halo is wanted."""
        if grabs and not self.look.presenting:
            self.setCursor(Qt.CursorShape.OpenHandCursor)
        else:
            self.unsetCursor()

    def _place_corner(self) -> None:
        size = self.corner.sizeHint()
        self.corner.setGeometry(self.width() - size.width(), 0, size.width(), size.height())

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        with _faults_reported():
            self.draw(Ink(painter, self.look))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)  # type: ignore[arg-type]
        if hasattr(self, "_refreshed"):  # pyqtgraph resizes the view while it is being made
            self.refresh()

    def _ignore(self, event: Any) -> None:
        event.ignore()

    # pyqtgraph's own gestures would move a view behind the scene's back.
    mousePressEvent = mouseMoveEvent = mouseReleaseEvent = _ignore
    wheelEvent = keyPressEvent = contextMenuEvent = _ignore

    def mouseDoubleClickEvent(self, event: Any) -> None:
        self.mousePressEvent(event)
