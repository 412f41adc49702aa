"""The main window: its parts, laid out and kept up to date."""

import shiboken6
from PySide6.QtCore import QSize, Qt, Slot
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent

from lrviz.gui.actions.app_window import AppWindow
from lrviz.gui.actions.menu_bar import menu_bar
from lrviz.gui.actions.menus import Menus
from lrviz.gui.dialogs.prompts import tell
from lrviz.gui.layout.workspace import DesktopLayout, ProjectorLayout, Workspace
from lrviz.state.document import Document


class MainWindow(AppWindow):
    menus: Menus
    workspace: Workspace

    def __init__(self, document: Document, *, presenting: bool = False) -> None:
        super().__init__(document, presenting)
        self._closing = False
        for signal in (self.analyst.changed, self.appearance.controls_toggled):
            signal.connect(self._update)
        # Queued, because the button that asked is among the widgets to be replaced.
        self.appearance.changed.connect(self._rebuild, Qt.ConnectionType.QueuedConnection)
        self.jobs.refused.connect(self.tell)
        self.setAcceptDrops(True)
        self._build()
        if not self.restoreGeometry(self.preferences.geometry):
            wanted = QSize(self.appearance.look.px(1440), self.appearance.look.px(860))
            self.resize(wanted.boundedTo(self.screen().availableSize() * 0.96))
        self.appearance.fill_screen()
        self.analyst.update()

    @Slot(str)
    def tell(self, message: str) -> None:
        tell(self, message)

    def _build(self) -> None:
        self.appearance.apply()
        self.menus = Menus(self, menu_bar())
        arrangement = ProjectorLayout if self.appearance.presenting else DesktopLayout
        self.workspace = arrangement(self.context, self.menus, self.snapshot)
        self._update()
        self.setCentralWidget(self.workspace)
        self.workspace.canvas.setFocus()

    @Slot()
    def _rebuild(self) -> None:
        if self._closing:
            return
        self._remember_geometry()
        self.workspace.hide()
        shiboken6.delete(self.workspace)  # now, or it would be restyled first
        self.menus.dispose()
        self._build()
        self.appearance.fill_screen()

    @Slot()
    def _update(self) -> None:
        session = self.session
        self.menus.update()
        self.workspace.show_snapshot(self.snapshot, session.document, session.notice)
        self.workspace.warn(session.warning)
        unsaved = " •" if session.unsaved else ""
        self.setWindowTitle(f"{session.path.name}{unsaved} – lrviz" if session.path else "lrviz")

    def _remember_geometry(self) -> None:
        if not self.isFullScreen():
            self.preferences.remember("geometry", self.saveGeometry())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(
            event.source() is None and (event.mimeData().hasUrls() or event.mimeData().hasText())
        )

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)  # a move would cut the cells from their sheet
        event.accept()
        self.opening.take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        if not (self._closing or self.saving.is_safe):
            event.ignore()
            self.saving.when_safe(self.close_now)
            return
        self._closing = True
        self._remember_geometry()
        self.hide()
        for part in (self.player, self.saving, self.jobs, self.recovery):
            part.close()

    def close_now(self) -> None:
        """Without asking."""
        self._closing = True
        self.close()
