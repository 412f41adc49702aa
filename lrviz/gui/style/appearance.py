"""Theme, language and presenting: the choices that call for a new workspace."""

import math

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QApplication, QMainWindow

from lrviz.gui.preferences import Preferences
from lrviz.gui.style.language import LANGUAGES, system_language, use_language
from lrviz.gui.style.style_sheet import palette, style_sheet
from lrviz.gui.style.theme import THEMES, Look


class Appearance(QObject):
    changed = Signal()
    toggled = Signal()  # something that needs no new workspace

    def __init__(self, window: QMainWindow, preferences: Preferences, presenting: bool) -> None:
        super().__init__(window)
        self._window = window
        self._preferences = preferences
        self._choices = {key: preferences.text(key) for key in ("theme", "language")}
        self.language = ""
        self._screen: QScreen | None = None  # where the window is about to go
        self.presenting = presenting
        self.all_controls = self.is_blank = False
        self.look = self._look()

    def chosen(self, key: str) -> str:
        known, usual = (THEMES, "light") if key == "theme" else (LANGUAGES, "")
        return self._choices[key] if self._choices[key] in known else usual

    def choose(self, key: str, value: str) -> None:
        self._choices[key] = value
        self._preferences.remember(key, value)
        self.changed.emit()

    def present(self, on: bool) -> None:
        if on != self.presenting:
            self.presenting, self.all_controls, self.is_blank = on, False, False
            self.changed.emit()

    def toggle_controls(self) -> None:
        self.all_controls = not self.all_controls
        self.toggled.emit()

    def toggle_blank(self) -> None:
        self.is_blank = not self.is_blank
        self.toggled.emit()

    def present_on(self, screen: QScreen) -> None:
        if screen in QGuiApplication.screens():
            self._screen, self.presenting = screen, True
            self.changed.emit()

    def follow_screen(self) -> None:
        """The type is sized for the screen that the window is on."""
        if self._look() != self.look:
            self.changed.emit()

    def _look(self) -> Look:
        screen = (self._screen or self._window.screen()).size()
        width, height = screen.width(), screen.height()
        large = max(math.ceil(height / 40), min(round(height / 35), width // 58))
        size = large if self.presenting else max(round(height / 77), 13)
        return Look(THEMES[self.chosen("theme")], size, self.presenting)

    def apply(self) -> None:
        """Set the fonts, colours and language, before the window is filled."""
        look = self.look = self._look()
        language = self.chosen("language") or system_language()
        if language != self.language:
            self.language = language
            use_language(language)
        QApplication.setFont(look.font())
        QApplication.setPalette(palette(look.theme))
        self._window.setStyleSheet(style_sheet(look))
        self._window.menuBar().setVisible(not self.presenting)

    def fill_screen(self) -> None:
        """Enter or leave full screen, on the chosen display or the one that the window is on."""
        screen, self._screen = self._screen, None
        if screen and screen is not self._window.screen():
            self._window.setWindowState(Qt.WindowState.WindowNoState)
            self._window.setScreen(screen)
            self._window.setGeometry(screen.availableGeometry().adjusted(40, 40, -40, -40))
        state, full = self._window.windowState(), Qt.WindowState.WindowFullScreen
        self._window.setWindowState(state | full if self.presenting else state & ~full)
