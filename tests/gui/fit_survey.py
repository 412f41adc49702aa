"""Goes through the window, and prints whatever is cut or off the screen.

It has a process of its own, as Qt takes its screens and their scale once, at its start.
"""

import sys
from importlib.resources import files

import numpy as np
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import QAbstractButton, QApplication

from lrviz.gui import app as application
from tests.gui.driver import Driver


def ink_width(button):
    """From the first to the last column of what is drawn inside the button's border."""
    image = button.grab().toImage()
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4)
    edge = image.height() // 7
    inside = pixels[2 * edge : -2 * edge, edge:-edge].astype(int)
    is_ink = np.abs(inside - inside[0, -1]).max(axis=(0, 2)) > 60
    columns = np.flatnonzero(is_ink)
    return columns[-1] - columns[0]


def is_cut(button):
    """Whether it shows more when it is given more room."""
    size, limit = button.size(), button.maximumWidth()
    before = ink_width(button)
    button.setMaximumWidth(2 * size.width())
    button.resize(2 * size.width(), size.height())
    after = ink_width(button)
    button.setMaximumWidth(limit)
    button.resize(size)
    return after - before > 2


def survey(place, part):
    screen = part.screen().size()
    buttons = [each for each in part.findChildren(QAbstractButton) if each.isVisible()]
    for button in buttons:
        where = QRect(button.mapTo(part.window(), QPoint()), button.size())
        if not QRect(QPoint(), screen).contains(where):
            print(f"{place}: {button.text()} is off the screen")
        has_words = button.inherits("QPushButton") or button.objectName() == "primary"
        if has_words and is_cut(button):
            print(f"{place}: {button.text()} is cut")
    if not buttons:
        print(f"{place}: no buttons")


def main(family):
    qapp = QApplication([])
    application.prepare(qapp)
    QFontDatabase.addApplicationFont(str(files("ziafont") / "fonts/DejaVuSans.ttf"))
    qapp.setFont(QFont(family))
    window = application.open_window(application.Launch())
    size = window.size()
    app = Driver(window)
    window.resize(size)

    def survey_training(place, part):
        app.settle()
        survey(place, part())
        app.key("Space")
        survey(f"{place}, training", part())
        app.key("Space", "Home")

    survey_training("window", lambda: app.transport)
    app.key("F5")
    survey_training("presenting", lambda: window.workspace.bar)
    app.key("Esc")
    window.opening.lesson()
    app.settle()
    for number in range(1, 13):
        app.act("next_scene")
        app.settle(run=False)
        survey(f"press {number}", app.transport)
    app.key("F5")
    app.settle(run=False)
    app.act("export_lesson")
    survey("question", app.dialog())
    app.dialog().reject()
    window.close_now()


if __name__ == "__main__":
    main(sys.argv[1])
