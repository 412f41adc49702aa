"""Theme, language and presenting: the choices that call for a new workspace."""

import math

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QApplication, QMainWindow

from lrviz.gui.preferences import Preferences
from lrviz.gui.style.language import LANGUAGES, system_language, use_language
from lrviz.gui.style.style_sheet import palette, style_sheet
from lrviz.gui.style.theme import THEMES, Look

_USUAL_TYPE = 13  # pixels
# What the normal window needs with its frame, in multiples of the size of its type.
_WINDOW_WIDTH = 74
_WINDOW_HEIGHT = 50


def _window_type_size(screen: QScreen) -> int:
    """Larger on a large screen. Smaller on one that the system scales until the window is cut."""
    wanted = max(round(screen.size().height() / 77), _USUAL_TYPE)
    room = screen.availableSize()
    fitting = min(room.width() // _WINDOW_WIDTH, room.height() // _WINDOW_HEIGHT)
    legible = math.ceil(_USUAL_TYPE / screen.devicePixelRatio())
    return max(min(wanted, fitting), legible)


def _projector_type_size(screen: QScreen) -> int:
    size = screen.size()
    wanted = round(size.height() / 35)
    fitting = size.width() // 58
    legible = math.ceil(size.height() / 40)  # from the back row
    return max(min(wanted, fitting), legible)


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
        self.all_controls = False
        self.is_blank = False
        self.look = self._look()

    def chosen(self, key: str) -> str:
        """The chosen "theme" or "language". An empty language means the system's."""
        choice = self._choices[key]
        if key == "theme":
            return choice if choice in THEMES else "light"
        return choice if choice in LANGUAGES else ""

    def choose(self, key: str, value: str) -> None:
        self._choices[key] = value
        self._preferences.remember(key, value)
        self.changed.emit()

    def present(self, on: bool) -> None:
        if on != self.presenting:
            self.presenting = on
            self.all_controls = False
            self.is_blank = False
            self.changed.emit()

    def toggle_controls(self) -> None:
        self.all_controls = not self.all_controls
        self.toggled.emit()

    def toggle_blank(self) -> None:
        self.is_blank = not self.is_blank
        self.toggled.emit()

    def present_on(self, screen: QScreen) -> None:
        if screen in QGuiApplication.screens():
            self._screen = screen
            self.presenting = True
            self.changed.emit()

    def follow_screen(self) -> None:
        """Size the type for the screen that the window is now on."""
        if self._look() != self.look:
            self.changed.emit()

    def _look(self) -> Look:
        screen = self._screen or self._window.screen()
        size = _projector_type_size(screen) if self.presenting else _window_type_size(screen)
        return Look(THEMES[self.chosen("theme")], size, self.presenting)

    def apply(self) -> None:
        """Set the fonts, colours and language, before the window is filled."""
        self.look = self._look()
        language = self.chosen("language") or system_language()
        if language != self.language:
            self.language = language
            use_language(language)
        QApplication.setFont(self.look.font())
        QApplication.setPalette(palette(self.look.theme))
        self._window.setStyleSheet(style_sheet(self.look))
        self._window.menuBar().setVisible(not self.presenting)

    def fill_screen(self) -> None:
        """Enter or leave full screen, on the chosen display or the one that the window is on."""
        screen = self._screen
        self._screen = None
        if screen and screen is not self._window.screen():
            self._window.setWindowState(Qt.WindowState.WindowNoState)
            self._window.setScreen(screen)
            self._window.setGeometry(screen.availableGeometry().adjusted(40, 40, -40, -40))
        state = self._window.windowState()
        full = Qt.WindowState.WindowFullScreen
        self._window.setWindowState(state | full if self.presenting else state & ~full)
