"""The typeface that ships with lrviz, so that text takes the same room on every system."""

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication

from lrviz.files.resources import RESOURCES


def use_own_fonts() -> None:
    """The system's font stays behind Inter, for the characters that Inter lacks."""
    for path in RESOURCES.glob("fonts/*.[ot]tf"):  # the Linux bundle adds a Chinese one
        QFontDatabase.addApplicationFont(str(path))
    font = QApplication.font()
    font.setFamilies(["Inter", *font.families()])
    QApplication.setFont(font)
