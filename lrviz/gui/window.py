"""The main window: its parts, laid out and kept up to date."""

from dataclasses import replace

import shiboken6
from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Slot
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QShowEvent

from lrviz.gui.actions.app_window import AppWindow
from lrviz.gui.actions.menu_bar import menu_bar, presenter_menu
from lrviz.gui.actions.menus import Menus
from lrviz.gui.controls.prompts import tell
from lrviz.gui.layout.accessibility import tell_values
from lrviz.gui.layout.desktop import DesktopLayout
from lrviz.gui.layout.projector import ProjectorLayout
from lrviz.gui.layout.screen_fit import ScreenFit
from lrviz.gui.layout.workspace import Workspace
from lrviz.gui.style.language import name_translator
from lrviz.state.document import Document


class MainWindow(AppWindow):
    menus: Menus
    workspace: Workspace

    def __init__(self, document: Document, *, presenting: bool = False) -> None:
        super().__init__(document, presenting)
        self._closing = False
        for signal in (self.analyst.changed, self.appearance.toggled):
            signal.connect(self._update)
        # Queued, because the button that asked is among the widgets to be replaced.
        self.appearance.changed.connect(self._rebuild, Qt.ConnectionType.QueuedConnection)
        self.jobs.refused.connect(self.tell)
        self.setAcceptDrops(True)
        tell_values()
        ScreenFit(self)
        self._leaving = QTimer(self, singleShot=True, interval=250)
        self._leaving.timeout.connect(self._end_presenting)
        if not self.restoreGeometry(self.preferences.geometry):
            wanted = QSize(self.appearance.look.px(1440), self.appearance.look.px(860))
            self.resize(wanted.boundedTo(self.screen().availableSize() * 0.96))
        self._build()
        self.appearance.fill_screen()
        self.analyst.update()

    @Slot(str)
    def tell(self, message: str) -> None:
        tell(self, message)

    def _build(self) -> None:
        self.appearance.apply()
        self.analyst.snapshot = replace(self.snapshot)  # without its texts in the old language
        self.menus = Menus(self, menu_bar(), presenter_menu())
        arrangement = ProjectorLayout if self.appearance.presenting else DesktopLayout
        self.workspace = arrangement(self.context, self.menus, self.session)
        self.setCentralWidget(self.workspace)
        self._update()
        self.setFocus()

    @Slot()
    def _rebuild(self) -> None:
        if self._closing:
            return
        self._remember_geometry()
        self.workspace.hide()
        shiboken6.delete(self.workspace)  # now, or it would be restyled first
        self.menus.dispose()
        language = self.appearance.language
        self._build()
        self.appearance.fill_screen()
        if self.appearance.language != language:
            self._drop_old_language()

    def _drop_old_language(self) -> None:
        """The lesson's columns are renamed, and a notice in the old language goes."""
        translator = name_translator()
        self.session.rewrite(lambda state: state.with_each_work(translator.work))
        self.session.notify("")

    @Slot()
    def _update(self) -> None:
        session = self.session
        self.workspace.show_snapshot(self.snapshot)
        if session.path:
            unsaved_mark = " •" if session.unsaved else ""
            self.setWindowTitle(f"{session.path.name}{unsaved_mark} – lrviz")
        else:
            self.setWindowTitle("lrviz")

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().screenChanged.connect(
            self._follow_screen, Qt.ConnectionType.UniqueConnection
        )
        self._follow_screen()

    @Slot()
    def _follow_screen(self) -> None:
        self.appearance.follow_screen()

    def changeEvent(self, event: QEvent) -> None:
        # After a moment, as moving to another screen passes through the normal state.
        if event.type() == QEvent.Type.WindowStateChange and self.appearance.presenting:
            self._leaving.start()

    def _end_presenting(self) -> None:
        """If the system has taken the window out of full screen."""
        if not (self.isFullScreen() or self.isMinimized()):
            self.appearance.present(False)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Qt would pass a vanishing widget's focus on to some field, which would swallow Space."""
        focused = self.focusWidget()
        if focused and not (focused.isVisible() and focused.isEnabled()):
            self.setFocus()
            return True
        return super().focusNextPrevChild(forward)

    def _remember_geometry(self) -> None:
        if not (self.isFullScreen() or isinstance(self.workspace, ProjectorLayout)):
            self.preferences.remember("geometry", self.saveGeometry())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        is_from_outside = event.source() is None
        data = event.mimeData()
        event.setAccepted(is_from_outside and (data.hasUrls() or data.hasText()))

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
