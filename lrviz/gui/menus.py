"""Turns a list of commands into Qt's actions and menus, and keeps them in step with the state."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from lrviz.core.numbers import exact
from lrviz.core.pace import AUTO, MAX
from lrviz.core.text import tr
from lrviz.gui.icons import icon
from lrviz.gui.theme import Theme


@dataclass(frozen=True)
class Command:
    name: str
    text: str
    tip: str
    run: Callable[[], object]
    keys: Sequence[str] = ()
    short: str = ""  # on its button
    icon: str = ""
    enabled: Callable[[], object] | None = None
    checked: Callable[[], object] | None = None
    while_checked: tuple[str, str] | None = None  # another text and icon, in place of a tick


@dataclass(frozen=True)
class Menu:
    name: str
    title: str
    entries: Sequence["Command | Menu | None"] = ()  # None is a separator
    listed: Callable[[], Sequence[tuple[str, Callable[[], object]]]] | None = None  # when opened


def pace_name(pace: float | None) -> str:
    if pace is AUTO:
        return tr("auto")
    return tr("max") if pace == MAX else tr("{count} a second", count=exact(pace))


class Menus(QObject):
    def __init__(self, window: QMainWindow, bar: Sequence[Menu], theme: Theme) -> None:
        super().__init__(window)
        self._window, self._theme = window, theme
        self.actions: dict[str, QAction] = {}
        self._menus: dict[str, QMenu] = {}
        self._changing: list[tuple[Command, QAction]] = []
        for menu in bar:
            window.menuBar().addMenu(self._menu(menu))

    def __getitem__(self, name: str) -> QMenu:
        return self._menus[name]

    def dispose(self) -> None:
        self._window.menuBar().clear()
        for action in self.actions.values():
            action.setShortcuts([])
            self._window.removeAction(action)
        for each in (*self._menus.values(), self):
            each.deleteLater()

    def update(self) -> None:
        for command, action in self._changing:
            if command.enabled:
                action.setEnabled(bool(command.enabled()))
            if not command.checked:
                continue
            if command.while_checked:
                text, name = (
                    command.while_checked if command.checked() else (command.text, command.icon)
                )
                if text != action.text():
                    action.setText(text)
                    action.setIcon(icon(name, self._theme))
            else:
                action.setChecked(bool(command.checked()))

    def _menu(self, menu: Menu) -> QMenu:
        made = self._menus[menu.name] = QMenu(menu.title, self._window)
        made.setToolTipsVisible(menu.listed is None)  # listed entries are the user's text
        for entry in menu.entries:
            if entry is None:
                made.addSeparator()
            elif isinstance(entry, Menu):
                made.addMenu(self._menu(entry))
            else:
                made.addAction(self._action(entry))
        if listed := menu.listed:
            made.aboutToShow.connect(lambda: _fill(made, listed()))
        return made

    def _action(self, command: Command) -> QAction:
        action = self.actions[command.name] = QAction(command.text, self)
        action.setObjectName(command.name)
        action.setShortcuts([QKeySequence(key) for key in command.keys])
        key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{command.tip} ({key})" if key else command.tip)
        action.setAutoRepeat(command.name in ("on", "back", "undo", "redo", "zoom_in", "zoom_out"))
        action.setMenuRole(
            QAction.MenuRole.QuitRole if command.name == "quit" else QAction.MenuRole.NoRole
        )
        if command.short:
            action.setIconText(command.short)
        if command.icon:
            action.setIcon(icon(command.icon, self._theme))
            action.setIconVisibleInMenu(False)
        action.setCheckable(bool(command.checked and not command.while_checked))
        action.triggered.connect(lambda: (command.run(), self.update()))  # type: ignore[func-returns-value]
        if command.keys:
            self._window.addAction(action)  # so that its key works without the menu bar
        if command.enabled or command.checked:
            self._changing.append((command, action))
        return action


def _fill(menu: QMenu, entries: Sequence[tuple[str, Callable[[], object]]]) -> None:
    menu.clear()
    for text, run in entries:
        menu.addAction(text.replace("&", "&&")).triggered.connect(lambda _=False, run=run: run())
    if not entries:
        menu.addAction(tr("none")).setEnabled(False)
