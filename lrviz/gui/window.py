"""The main window: its parts, laid out and kept up to date."""

from dataclasses import replace

import shiboken6
from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Slot
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QShowEvent

from lrviz.gui.actions.app_window import AppWindow
from lrviz.gui.actions.menu_bar import keys_only, menu_bar, presenter_menu
from lrviz.gui.actions.menus import Menus
from lrviz.gui.controls.prompts import tell
from lrviz.gui.layout.accessibility import tell_values
from lrviz.gui.layout.desktop import DesktopLayout
from lrviz.gui.layout.laptop import LaptopLayout
from lrviz.gui.layout.projector import ProjectorLayout
from lrviz.gui.layout.projector_window import ProjectorWindow
from lrviz.gui.layout.screen_fit import ScreenFit
from lrviz.gui.layout.workspace import Workspace
from lrviz.gui.style.language import name_translator
from lrviz.gui.style.screens import key_of
from lrviz.state.document import Document


class MainWindow(AppWindow):
    menus: Menus
    workspace: Workspace
    projector: ProjectorWindow | None = None  # while presenting on a second screen

    def __init__(self, document: Document, *, presenting: bool = False) -> None:
        super().__init__(document)
        self._closing = False
        for signal in (self.analyst.changed, self.appearance.toggled):
            signal.connect(self._update)
        self.jobs.refused.connect(self.tell)
        self.setAcceptDrops(True)
        tell_values()
        ScreenFit(self)
        self._leaving = QTimer(self, singleShot=True, interval=250)
        self._leaving.timeout.connect(self._end_presenting)
        if not self.restoreGeometry(self.preferences.geometry):
            wanted = QSize(self.appearance.look.px(1440), self.appearance.look.px(860))
            self.resize(wanted.boundedTo(self.screen().availableSize() * 0.96))
        if presenting:
            self.appearance.present()
        # Queued, because the button that asked is among the widgets to be replaced.
        self.appearance.changed.connect(self._rebuild, Qt.ConnectionType.QueuedConnection)
        self._build()
        self.appearance.fill_screen()
        self.analyst.update()

    @Slot(str)
    def tell(self, message: str) -> None:
        tell(self, message)

    def _build(self) -> None:
        self.appearance.apply()
        self.analyst.snapshot = replace(self.snapshot)  # without its texts in the old language
        self.menus = Menus(self, menu_bar(), presenter_menu(), keys_only())
        self.workspace = self._new_workspace()
        self.setCentralWidget(self.workspace)
        self._build_projector()
        self._update()
        if self.projector and not self.projector.isVisible():
            self.projector.showFullScreen()
            self.activateWindow()
        self.setFocus()

    def _new_workspace(self) -> Workspace:
        if self.appearance.projector:
            return LaptopLayout(self.context, self.menus, self.session, self.appearance.stopwatch)
        if self.appearance.presenting:
            return ProjectorLayout(self.context, self.menus, self.session)
        return DesktopLayout(self.context, self.menus, self.session)

    def _build_projector(self) -> None:
        """A window never changes its screen, as not every system lets it. It is made anew."""
        screen = self.appearance.projector
        if self.projector and not (screen and key_of(screen) == self.projector.screen_key):
            self._close_projector()
        if screen is None:
            return
        if self.projector is None:
            self.projector = ProjectorWindow(self, screen)
            self.projector.closed.connect(self.appearance.stop_presenting)
        context = replace(self.context, look=self.appearance.look_on(screen))
        workspace = ProjectorLayout(context, self.menus, self.session, has_laptop=True)
        self.projector.fill(workspace, self.actions())

    def _close_projector(self) -> None:
        if self.projector:
            self.projector.clear()
            shiboken6.delete(self.projector)
            self.projector = None

    @property
    def workspaces(self) -> list[Workspace]:
        """The projector's comes first, as the class should have each frame first."""
        if self.projector and self.projector.workspace:
            return [self.projector.workspace, self.workspace]
        return [self.workspace]

    def close_topmost(self) -> bool:
        return any(workspace.close_topmost() for workspace in self.workspaces)

    @Slot()
    def _rebuild(self) -> None:
        if self._closing:
            return
        self._remember_geometry()
        if self.projector:
            self.projector.clear()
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
        for workspace in self.workspaces:
            workspace.show_snapshot(self.snapshot)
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

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked) and self.projector:
            self.projector.take_input(kind == QEvent.Type.WindowUnblocked)
        elif kind == QEvent.Type.WindowStateChange and self.appearance.fills_screen:
            self._leaving.start()  # after a moment, as some systems report an older state first
        return super().event(event)

    def _end_presenting(self) -> None:
        """If the system has taken the window out of full screen."""
        if self.appearance.fills_screen and not (self.isFullScreen() or self.isMinimized()):
            self.appearance.stop_presenting()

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
        self._close_projector()
        self.hide()
        for part in (self.player, self.saving, self.jobs, self.recovery):
            part.close()

    def close_now(self) -> None:
        """Without asking."""
        self._closing = True
        self.close()
