"""What all views have in common."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QObject, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QHideEvent, QPainter, QRegion, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QGraphicsView, QHBoxLayout, QSizePolicy, QWidget

from lrviz.base.i18n import tr
from lrviz.gui.drawing.ink import Ink
from lrviz.gui.session.annotations import Place
from lrviz.gui.session.intents import Context
from lrviz.state.display import Display
from lrviz.state.snapshot import Snapshot

if TYPE_CHECKING:
    _GraphicsView = QGraphicsView
else:
    _GraphicsView = pg.GraphicsView

# While a run plays, the milliseconds between refreshes of what nobody could read at every frame.
CHART_REST_MS = 50  # short enough to look like motion
TEXT_REST_MS = 120  # long enough to make out a number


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
    rest_ms = 0  # or one of the rests above
    header_double_clicked = Signal()
    _is_made = False

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        options: dict[str, Any] = {"background": context.look.theme.card}
        super().__init__(**options)
        self.look = context.look
        self.intents = context.intents
        self.theme = self.look.theme
        self.snapshot = snapshot
        self._newest = snapshot  # which the next `refresh` will draw
        self.exposed = QRectF()  # the part that is being painted
        self.setAccessibleName(tr(self.title))
        self.setAccessibleDescription(tr(self.help))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.BoundingRectViewportUpdate)
        self.viewport().setAutoFillBackground(False)  # the scene paints it
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAcceptDrops(False)  # files dropped here are for the window
        self.setMinimumSize(self.look.px(120), self.look.px(90))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.corner = QWidget(self)  # small controls, which figures leave out
        self._corner_row = QHBoxLayout(self.corner)
        self._corner_row.setContentsMargins(0, 0, 0, 0)
        self._corner_row.setSpacing(self.look.px(2))
        self.corner.resize(0, 0)
        self.corner.setVisible(not self.look.is_figure)
        self.corner.installEventFilter(self)
        self._is_made = True

    @property
    def display(self) -> Display:
        return self.snapshot.scene.display

    @property
    def hides_the_future(self) -> bool:
        """Whether the steps after the cursor are kept back, for the students to predict."""
        return self.snapshot.scene.slide.plays and not self.look.is_for_a_report

    def add_to_corner(self, *widgets: QWidget) -> None:
        for widget in widgets:
            self._corner_row.addWidget(widget)

    def add_options(self, *widgets: QWidget) -> None:
        """Controls for the normal window only."""
        if not self.look.presenting:
            self.add_to_corner(*widgets)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self._newest = snapshot
        self.refresh()

    def follow(self, snapshot: Snapshot) -> bool:
        """Note a snapshot for the next `refresh`. False if that cannot wait for its turn."""
        self._newest = snapshot
        return snapshot.playing

    def refresh(self) -> None:
        has_other_data = self._newest.scene.dataset.names is not self.snapshot.scene.dataset.names
        if has_other_data:
            self.let_go()  # a key can bring other data while the button is down
        self.snapshot = self._newest
        if self.isVisible():
            with _faults_reported():
                self.prepare()
            self.viewport().update(self.painted_region())

    def painted_region(self) -> QRegion:
        """What `draw` paints. The widgets on the view repaint themselves."""
        corner = QRect() if self.corner.isHidden() else self.corner.geometry()
        return QRegion(self.rect()).subtracted(QRegion(corner))

    def prepare(self) -> None:
        """Get ready to draw a new snapshot, or the same one at a new size."""

    def let_go(self) -> None:
        """End a drag, without doing what its release would."""

    def draw(self, ink: Ink) -> None:
        raise NotImplementedError

    def summary(self) -> str:
        """What a screen reader says that the view shows now."""
        raise NotImplementedError

    @property
    def header(self) -> QRectF:
        """The first line, up to the corner's controls."""
        right = self.width() if self.corner.isHidden() else self.corner.x()
        return QRectF(self.look.px(4), 0, right - self.look.px(8), self.look.header)

    def place_of(self, pixel: QPointF) -> Place:
        """What is under a pixel, in terms that hold for the same view at another size."""
        return pixel.x() / self.width(), pixel.y() / self.height()

    def pixel_of(self, place: Place) -> QPointF:
        across, down = place
        return QPointF(across * self.width(), down * self.height())

    def offer_grab(self, grabs: bool) -> None:
        """Show a hand over what can be dragged, except where the presenter's halo is wanted."""
        if grabs and not self.look.presenting:
            self.setCursor(Qt.CursorShape.OpenHandCursor)
        else:
            self.unsetCursor()

    def _place_corner(self) -> None:
        width = self.corner.sizeHint().width()
        self.corner.setGeometry(self.width() - width, 0, width, self.look.header)
        self.viewport().update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_corner = self._is_made and watched is self.corner
        if is_corner and event.type() == QEvent.Type.LayoutRequest:
            self._place_corner()
        return super().eventFilter(watched, event)

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        with _faults_reported():
            self.exposed = QRectF(rect)
            self.draw(Ink(painter, self.look))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._place_corner()
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self.let_go()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)  # type: ignore[arg-type]
        if self._is_made:  # pyqtgraph resizes the view while it is being made
            self._place_corner()
            self.refresh()

    def _ignore(self, event: Any) -> None:
        event.ignore()

    # pyqtgraph's own gestures would move a view behind the scene's back.
    mousePressEvent = _ignore
    mouseMoveEvent = _ignore
    mouseReleaseEvent = _ignore
    wheelEvent = _ignore
    keyPressEvent = _ignore
    contextMenuEvent = _ignore

    def mouseDoubleClickEvent(self, event: Any) -> None:
        if self.header.contains(event.position()):
            self.header_double_clicked.emit()
        else:
            self.mousePressEvent(event)
