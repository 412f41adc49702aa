"""Which screen is the projector, and how large the type on each screen is."""

import math

import shiboken6
from PySide6.QtCore import QRect
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

_USUAL_TYPE = 13  # pixels
# What the normal window needs with its frame, in multiples of the size of its type.
_WINDOW_WIDTH = 74
_WINDOW_HEIGHT = 50


def window_type_size(screen: QScreen) -> int:
    """Larger on a large screen. Smaller on one that the system scales until the window is cut."""
    wanted = max(round(screen.size().height() / 77), _USUAL_TYPE)
    room = screen.availableSize()
    fitting = min(room.width() // _WINDOW_WIDTH, room.height() // _WINDOW_HEIGHT)
    legible = math.ceil(_USUAL_TYPE / screen.devicePixelRatio())
    return max(min(wanted, fitting), legible)


def projector_type_size(screen: QScreen) -> int:
    size = screen.size()
    wanted = round(size.height() / 35)
    fitting = size.width() // 58
    legible = math.ceil(size.height() / 40)  # from the back row
    return max(min(wanted, fitting), legible)


def key_of(screen: QScreen) -> int:
    """What to remember a screen by, as names repeat.

    PySide drops its object for a screen when a widget that was asked for that screen is deleted.
    """
    return shiboken6.getCppPointer(screen)[0]


def screen_with(key: int | None) -> QScreen | None:
    return next((each for each in QGuiApplication.screens() if key_of(each) == key), None)


def screens_beside(screen: QScreen) -> list[QScreen]:
    """The other screens, but for any that mirrors this one and so would show the notes."""
    return [
        other
        for other in QGuiApplication.screens()
        if not other.geometry().intersects(screen.geometry())
    ]


def bring_to_laptop(window: QWidget) -> QScreen:
    """Move a window that is on the projector to the main screen, and return its screen.

    Wayland has no main screen and lets no window move itself, so there it stays.
    """
    laptop = QGuiApplication.primaryScreen()
    if window.screen() not in screens_beside(laptop) or QGuiApplication.platformName() == "wayland":
        return window.screen()
    is_maximised = window.isMaximized()
    room = laptop.availableGeometry()
    place = QRect(room.topLeft(), window.size().boundedTo(room.size() * 0.9))
    place.moveCenter(room.center())
    window.showNormal()
    window.setScreen(laptop)
    window.setGeometry(place)
    if is_maximised:
        window.showMaximized()
    return laptop
