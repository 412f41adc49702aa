"""The class's window on a second screen. It shows the same session as the main window."""

import shiboken6
from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QAction, QCloseEvent, QScreen
from PySide6.QtWidgets import QLayout, QWidget

from lrviz.gui.controls.boxes import column
from lrviz.gui.controls.prompts import send_dialogs_to
from lrviz.gui.layout.projector import ProjectorLayout
from lrviz.gui.style.screens import key_of
from lrviz.gui.style.style_sheet import style_sheet


class ProjectorWindow(QWidget):
    """It has no parent, or the system would minimise and move it with the main window."""

    closed = Signal()

    def __init__(self, main_window: QWidget, screen: QScreen) -> None:
        super().__init__()
        self.screen_key = key_of(screen)
        self.workspace: ProjectorLayout | None = None
        self._takes_input = True
        self.setWindowTitle("lrviz")
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        send_dialogs_to(main_window, self)
        self._box = column()
        self._box.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._box)
        # Before it is first shown: Wayland takes a window's screen from its request to fill it.
        self.setScreen(screen)
        self.setGeometry(screen.geometry())

    def clear(self) -> None:
        if self.workspace:
            self.workspace.hide()
            shiboken6.delete(self.workspace)
            self.workspace = None
        for action in self.actions():
            self.removeAction(action)

    def fill(self, workspace: ProjectorLayout, keys: list[QAction]) -> None:
        look = workspace.context.look
        self.workspace = workspace
        self.addActions(keys)
        # The application's font is the main window's.
        self.setStyleSheet(f"* {{ font-size: {look.size}px; }}" + style_sheet(look))
        self._box.addWidget(workspace)
        self.take_input(self._takes_input)

    def take_input(self, on: bool) -> None:
        """Not while the main window has a dialog open, which is about the scene as it is."""
        self._takes_input = on
        self.setFocus()
        if self.workspace:
            self.workspace.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not on)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and not self._takes_input:
            event.accept()  # so that the key is no shortcut
            return True
        return super().event(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()
