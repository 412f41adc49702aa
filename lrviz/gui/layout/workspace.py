"""The window's content, arranged for a desk or for a projector.

It holds no state, so a new theme, language or screen simply gets a new one.
"""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QCursor, QPainter, QPixmap
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from lrviz.base.i18n import tr
from lrviz.gui.actions.menus import Menus
from lrviz.gui.controls.boxes import column, framed, label, row
from lrviz.gui.controls.buttons import ActionButton, MenuButton
from lrviz.gui.controls.settings import Controls
from lrviz.gui.drawing.ink import Ink, tinted
from lrviz.gui.layout.bars import CaptionBar, tool_bar
from lrviz.gui.layout.panels import PanelCard
from lrviz.gui.layout.sidebar import Sidebar
from lrviz.gui.layout.transport import Transport
from lrviz.gui.session.intents import Context
from lrviz.gui.style.theme import Look
from lrviz.gui.views.canvas import Canvas
from lrviz.gui.views.catalogue import PANELS
from lrviz.gui.views.loss import LossChart
from lrviz.state.display import MOST_CONTROLS
from lrviz.state.document import Document
from lrviz.state.snapshot import Snapshot


class Workspace(QWidget):
    def __init__(self, context: Context, menus: Menus, snapshot: Snapshot) -> None:
        super().__init__()
        self.context, self.menus = context, menus
        self.canvas, self.loss = Canvas(context, snapshot), LossChart(context, snapshot)
        self.panels = PanelCard(context)
        self.sidebar = Sidebar(context, menus)
        self.caption = CaptionBar(context.look, menus)
        self.transport = Transport(context, menus)
        self.warning = label(role="pill", wrap=True)
        self.warning.setProperty("tone", "caution")
        # These take the room that they are given, whatever they hold.
        for widget in (self.canvas, self.loss, self.panels):
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def warn(self, warning: str) -> None:
        self.warning.setText(warning)
        self.warning.setVisible(bool(warning))

    def card(self, content: QWidget, margin: int = 5) -> QFrame:
        return framed(column(content, margin=self.context.look.px(margin)), "card")

    def show_snapshot(self, snapshot: Snapshot, document: Document, notice: str) -> None:
        self.caption.show_document(document)
        self.transport.show_snapshot(snapshot, notice)
        for part in (self.canvas, self.loss, self.panels, self.sidebar):
            part.show_snapshot(snapshot)


class DesktopLayout(Workspace):
    def __init__(self, context: Context, menus: Menus, snapshot: Snapshot) -> None:
        super().__init__(context, menus, snapshot)
        look, gap = context.look, context.look.px(8)
        self.canvas.add_to_corner(
            ActionButton(menus.actions["fit"], "quiet"),
            MenuButton(tr("Layers"), tr("Choose what the canvas shows."), menus["layers"], "quiet"),
        )
        self.loss.add_to_corner(MenuButton(tr("Axes"), tr("Use log axes."), menus["axes"], "quiet"))
        self.panels.setMinimumWidth(look.px(335))
        self._middle = middle = column(self.card(self.loss), self.panels, gap=gap)
        self._loss_share = 0
        sidebar = self.card(self.sidebar, 2)
        sidebar.setFixedWidth(max(look.px(212), sidebar.minimumSizeHint().width()))
        views = row(self.card(self.canvas), middle, sidebar, gap=gap)
        views.setStretch(0, 62)
        views.setStretch(1, 38)
        body = column(
            self.warning, self.caption, views, self.transport, gap=gap, margin=gap, grow=views
        )
        self.setLayout(column(tool_bar(look, menus), body, grow=body))

    def show_snapshot(self, snapshot: Snapshot, document: Document, notice: str) -> None:
        is_low = self.window().height() < self.context.look.px(900)
        share = 27 if is_low and snapshot.scene.display.panel == "step" else 35  # room for rows
        if share != self._loss_share:
            self._loss_share = share
            self._middle.setStretch(0, share)
            self._middle.setStretch(1, 100 - share)
        super().show_snapshot(snapshot, document, notice)


class ProjectorLayout(Workspace):
    """Only what the scene names, in large type."""

    def __init__(self, context: Context, menus: Menus, snapshot: Snapshot) -> None:
        super().__init__(context, menus, snapshot)
        gap = context.look.px(4)
        self._arranged: object = None
        self._named = Controls(context, menus.actions["random_line"], [])
        self._loss, self._sidebar = self.card(self.loss, 4), self.card(self.sidebar, 2)
        self._strip = framed(column(gap=gap, margin=2 * gap), "card")
        self._left = column(self.card(self.canvas, 4), gap=gap)
        self._right = column(self._loss, self.panels, self._sidebar, self._strip, gap=gap)
        self._views = row(self._left, self._right, gap=gap)
        parts = self.warning, self.caption, self._views, self.transport
        self.setLayout(column(*parts, gap=gap, margin=gap, grow=self._views))
        self.setCursor(_halo(context.look, self.devicePixelRatioF()))

    def show_snapshot(self, snapshot: Snapshot, document: Document, notice: str) -> None:
        slide, display = snapshot.scene.slide, snapshot.scene.display
        everything = self.menus.actions["all_controls"].isChecked()
        wanted = (display.panel in PANELS and display.panel, slide.controls, everything)
        if wanted != self._arranged:
            self._arranged = wanted
            self._arrange(*wanted)
        self._named.show_snapshot(snapshot)
        super().show_snapshot(snapshot, document, notice)

    def _arrange(self, panel: object, controls: tuple[str, ...], everything: bool) -> None:
        for widget in self._named.widgets.values():
            widget.hide()
            widget.deleteLater()
        self._named = Controls(
            self.context,
            self.menus.actions["random_line"],
            [] if everything else controls[:MOST_CONTROLS],
        )
        strip = self._strip.layout()
        assert strip
        for widget in self._named.widgets.values():
            strip.addWidget(widget)
        self._strip.setVisible(bool(self._named.widgets))
        self.panels.setVisible(bool(panel) and not everything)
        self._sidebar.setVisible(everything)
        # A panel needs the whole height of its column, so the loss then goes under the canvas.
        crowded = bool(panel) or everything
        (self._right if crowded else self._left).removeWidget(self._loss)
        (self._left if crowded else self._right).insertWidget(int(crowded), self._loss)
        for part in (self._loss, self.panels, self._sidebar):
            self._right.setStretchFactor(part, 1)
        self._left.setStretch(0, 73)
        self._left.setStretch(1, 27)
        self._views.setStretch(0, 50 if crowded else 58)
        self._views.setStretch(1, 50 if crowded else 42)


def _halo(look: Look, ratio: float) -> QCursor:
    """A ring round the pointer. As a cursor, it moves without a repaint."""
    side = look.px(36)
    pixmap = QPixmap(round(side * ratio), round(side * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        ink, centre = Ink(painter, look), QPointF(side / 2, side / 2)
        ink.dot(centre, 16, "#b07800", tinted("#ffd21f", 0.4), 1.2)
        ink.dot(centre, 2, "white", "black", 0.8)
    return QCursor(pixmap, side // 2, side // 2)
