"""The main window. It only wires the parts together."""

import shiboken6
from PySide6.QtCore import QSize, Qt, Slot
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow

from lrviz.core.document import Document
from lrviz.gui.analyst import Analyst
from lrviz.gui.appearance import Appearance
from lrviz.gui.commands.commands import Commands
from lrviz.gui.commands.host import Host
from lrviz.gui.dialogs.guide import Guide
from lrviz.gui.dialogs.prompts import open_dialog, tell
from lrviz.gui.jobs import Jobs
from lrviz.gui.menu_bar import menu_bar
from lrviz.gui.menus import Menus
from lrviz.gui.player import Player
from lrviz.gui.preferences import Preferences
from lrviz.gui.recovery import Recovery
from lrviz.gui.session import Session
from lrviz.gui.workspace import Desk, Stage, Workspace


class MainWindow(QMainWindow):
    menus: Menus
    workspace: Workspace

    def __init__(self, document: Document, *, presenting: bool = False) -> None:
        super().__init__()
        self.preferences = Preferences()
        self.session = Session(self, document)
        self.jobs = Jobs(self, 6)
        self.player = Player(self, self.session)
        self.analyst = Analyst(self, self.session, self.jobs)
        self.recovery = Recovery(self, self.session)
        self.appearance = Appearance(self, self.preferences, presenting)
        self.host = Host(self, self.session, self.jobs, self.preferences, self.appearance.look())
        self.snapshot = self.analyst.snapshot()
        self.commands = Commands(
            self.host,
            self.player,
            self.appearance,
            lambda: self.snapshot,
            lambda name: self.workspace.view(name),
            lambda: open_dialog(Guide(self, self.host.look, self.menus.actions.values())),
            self.recovery.restore,
        )
        self._closing = False
        for signal in (self.session.changed, self.analyst.ready, self.appearance.controls_toggled):
            signal.connect(self._present)
        # Queued, because the button that asked is among the widgets to be replaced.
        self.appearance.changed.connect(self._rebuild, Qt.ConnectionType.QueuedConnection)
        self.jobs.refused.connect(self.tell)
        self.session.deferred.connect(self.host.prepare)
        self.setAcceptDrops(True)
        self._build()
        if not self.restoreGeometry(self.preferences.geometry):
            wanted = QSize(self.host.look.px(1440), self.host.look.px(860))
            self.resize(wanted.boundedTo(self.screen().availableSize() * 0.96))
        self.appearance.fill_screen()

    @Slot(str)
    def tell(self, message: str) -> None:
        tell(self, message)

    def _build(self) -> None:
        look = self.host.look = self.appearance.apply()
        self.menus = Menus(self, menu_bar(self.commands), look.theme)
        arrangement = Stage if look.presenting else Desk
        self.workspace = arrangement(self.host.context, self.menus, self.snapshot)
        self._present()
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
    def _present(self) -> None:
        session = self.session
        if not (snapshot := self.analyst.snapshot()).looks_like(self.snapshot):
            self.snapshot = snapshot
        self.menus.update()
        self.workspace.present(self.snapshot, session.document, session.notice)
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
        self.commands.opening.take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        if not (self._closing or self.commands.saving.is_safe):
            event.ignore()
            self.commands.saving.when_safe(self.close_now)
            return
        self._closing = True
        self._remember_geometry()
        self.hide()
        for part in (self.player, self.commands.saving, self.jobs, self.recovery):
            part.close()

    def close_now(self) -> None:
        """Without asking."""
        self._closing = True
        self.close()
