"""Buttons that leave Space and the arrow keys to the transport."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QAction, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QSizePolicy, QToolButton


class _Base(QToolButton):
    def __init__(self, role: str) -> None:
        super().__init__()
        self.setObjectName(role)  # the style sheet's name for it
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def describe(self, name: str, tip: str) -> None:
        self.setAccessibleName(name)
        self.setToolTip(tip)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # A value that was typed but not entered counts before the button acts.
        if isinstance(QApplication.focusWidget(), QLineEdit):
            self.window().setFocus()
        super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self.menu():
            self.showMenu()
        else:
            self.click()


class Button(_Base):
    def __init__(self, text: str, tip: str, act: Callable[[], object], role: str = "") -> None:
        super().__init__(role)
        self.setText(text)
        self.describe(text, tip)
        self.clicked.connect(lambda: act())


class Toggle(_Base):
    def __init__(self, text: str, tip: str, act: Callable[[bool], object], role: str = "quiet"):
        super().__init__(role)
        self.setText(text)
        self.describe(text, tip)
        self.setCheckable(True)
        self.clicked.connect(lambda: act(self.isChecked()))


class ActionButton(_Base):
    def __init__(
        self, action: QAction, role: str = "", *, text: bool = True, wide: bool = False
    ) -> None:
        super().__init__(role)
        if wide:
            self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setDefaultAction(action)
        self.setAccessibleName(action.text())
        styles = Qt.ToolButtonStyle
        worded = (
            styles.ToolButtonTextOnly if action.icon().isNull() else styles.ToolButtonTextBesideIcon
        )
        self.setToolButtonStyle(worded if text else styles.ToolButtonIconOnly)


class MenuButton(_Base):
    def __init__(self, text: str, tip: str, menu: QMenu, role: str = "") -> None:
        super().__init__(role)
        self.setText(f"{text} ▾")
        self.describe(text or tip, tip)
        self.setMenu(menu)
        self.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        menu.aboutToHide.connect(self._unhover)

    @Slot()
    def _unhover(self) -> None:
        """The menu took the pointer, so the button never heard it leave."""
        self.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)


class Chooser(MenuButton):
    """One of a few values."""

    def __init__(self, tip: str, choose: Callable[[Any], object], role: str = "outlined") -> None:
        self._menu = QMenu()
        super().__init__("", tip, self._menu, role)
        self._menu.setParent(self, self._menu.windowFlags())
        self._options: Mapping[Any, str] = {}
        self._chosen: object = None
        self._menu.aboutToShow.connect(self._fill)
        self._menu.triggered.connect(lambda action: choose(list(self._options)[action.data()]))

    def offer(self, options: Mapping[Any, str], chosen: object, text: str = "") -> None:
        self._options, self._chosen = options, chosen
        self.setText(f"{text or options[chosen]} ▾")

    def _fill(self) -> None:
        self._menu.clear()
        for place, (value, label) in enumerate(self._options.items()):
            action = self._menu.addAction(label)
            action.setData(place)
            action.setCheckable(True)
            action.setChecked(value == self._chosen)
