"""Theme, language and presenting: the choices that call for a new workspace."""

from PySide6.QtCore import QObject, Qt, Signal, Slot
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QApplication, QMainWindow

from lrviz.base.stopwatch import Stopwatch
from lrviz.gui.preferences import Preferences
from lrviz.gui.style.language import LANGUAGES, system_language, use_language
from lrviz.gui.style.screens import (
    bring_to_laptop,
    key_of,
    projector_type_size,
    screen_with,
    screens_beside,
    window_type_size,
)
from lrviz.gui.style.style_sheet import palette, style_sheet
from lrviz.gui.style.theme import THEMES, Look


class Appearance(QObject):
    changed = Signal()
    toggled = Signal()  # something that needs no new workspace

    def __init__(self, window: QMainWindow, preferences: Preferences) -> None:
        super().__init__(window)
        self._window = window
        self._preferences = preferences
        self._choices = {key: preferences.text(key) for key in ("theme", "language")}
        self.language = ""
        self.presenting = False
        self._projector_key: int | None = None
        self._last_projector_key: int | None = None
        self.stopwatch = Stopwatch()  # of the time spent presenting
        self.all_controls = False
        self.is_blank = False
        self.shows_notes = True
        self.look = self._look()
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenRemoved.connect(self._lose_screen)

    @property
    def projector(self) -> QScreen | None:
        """While presenting on a second screen."""
        return screen_with(self._projector_key)

    @property
    def fills_screen(self) -> bool:
        """Whether the window itself presents, as there is no second screen in use."""
        return self.presenting and self._projector_key is None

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

    def present(self) -> None:
        """On a second screen if there is one, and else in the window itself."""
        if self.presenting:
            return
        others = screens_beside(bring_to_laptop(self._window))
        used_last = [screen for screen in others if key_of(screen) == self._last_projector_key]
        self._present(True, next(iter(used_last or others), None))

    def present_on(self, screen: QScreen) -> None:
        """On the window's own screen, the window itself presents."""
        if screen in QGuiApplication.screens():
            is_beside = screen in screens_beside(self._window.screen())
            self._present(True, screen if is_beside else None)

    def stop_presenting(self) -> None:
        if self.fills_screen:  # the class is about to see the normal window
            self.shows_notes = False
        self._present(False, None)

    def _present(self, on: bool, projector: QScreen | None) -> None:
        key = key_of(projector) if projector else None
        if on == self.presenting and key == self._projector_key:
            return
        self.presenting = on
        self._projector_key = key
        if projector:
            self._last_projector_key = key
            self.shows_notes = True
        self.all_controls = False
        self.is_blank = self.is_blank and on
        self.stopwatch.run(on)
        self.changed.emit()

    @Slot(QScreen)
    def _lose_screen(self, screen: QScreen) -> None:
        if key_of(screen) == self._projector_key:
            self.stop_presenting()
        elif self.projector and not screens_beside(self.projector):
            # The laptop's lid was closed, and its window with the notes is on the projector.
            self._present(True, None)

    def toggle_controls(self) -> None:
        self.all_controls = not self.all_controls
        self.toggled.emit()

    def toggle_blank(self) -> None:
        self.is_blank = not self.is_blank
        self.toggled.emit()

    def toggle_notes(self) -> None:
        self.shows_notes = not self.shows_notes
        self.toggled.emit()

    def follow_screen(self) -> None:
        """Size the type for the screen that the window is now on."""
        if self._look() != self.look:
            self.changed.emit()

    def look_on(self, projector: QScreen) -> Look:
        return Look(THEMES[self.chosen("theme")], projector_type_size(projector), presenting=True)

    def _look(self) -> Look:
        screen = self._window.screen()
        if self.fills_screen:
            return self.look_on(screen)
        return Look(THEMES[self.chosen("theme")], window_type_size(screen))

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
        self._window.menuBar().setVisible(not self.fills_screen)

    def fill_screen(self) -> None:
        """Enter or leave full screen."""
        state = self._window.windowState()
        full = Qt.WindowState.WindowFullScreen
        self._window.setWindowState(state | full if self.fills_screen else state & ~full)
