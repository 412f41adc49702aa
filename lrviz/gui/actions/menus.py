"""Turns commands into Qt's actions and menus, and keeps them in step with the state."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import shiboken6
from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.gui.actions.app_window import AppWindow
from lrviz.gui.actions.text_editing import add_text_editing
from lrviz.gui.drawing.icons import icon
from lrviz.state.display import Display

_LARGE_TYPE = 16  # pixels

Deed = Callable[[AppWindow], object]


@dataclass(frozen=True)
class Command:
    """An entry of a menu. Use it to decorate the function that the entry runs.

    Its `text`, `tip` and `short` are collected for translation.
    """

    text: str
    tip: str
    keys: str = ""  # with a space between alternatives
    lesson_keys: str = ""  # in their place while a lesson is presented
    short: str = ""  # on its button
    icon: str = ""
    enabled: Deed | None = None
    checked: Deed | None = None
    while_checked: tuple[str, str] | None = None  # another text and icon, in place of a tick
    repeats: bool = False  # while its key is held
    name: str = ""
    run: Deed = lambda _: None

    def __call__(self, run: Deed, name: str = "") -> "Command":
        return replace(self, run=run, name=name or run.__name__)


class Menu(NamedTuple):
    name: str
    title: str
    entries: Sequence["Command | Menu | None"] = ()  # None is a separator
    listed: Callable[[AppWindow], Sequence[tuple[str, Callable[[], object]]]] | None = None


def display_switch(
    words: Command, name: str, switch: Callable[[Display, bool], Display]
) -> Command:
    """A command that turns something in the display on or off, and is ticked while it is on."""

    def is_on(app: AppWindow) -> bool:
        return switch(app.scene.display, True) == app.scene.display

    def flip(app: AppWindow) -> None:
        app.session.set_display(switch(app.scene.display, not is_on(app)))

    return replace(words, checked=is_on)(flip, name)


class Menus(QObject):
    def __init__(self, app: AppWindow, bar: Sequence[Menu], *others: Menu) -> None:
        super().__init__(app)
        self._app = app
        self._theme = app.context.look.theme
        self.actions: dict[str, QAction] = {}
        self._menus: dict[str, QMenu] = {}
        self._in_lesson = False
        self._changing: list[tuple[Command, QAction]] = []
        for menu in bar:
            app.menuBar().addMenu(self._menu(menu))
        for menu in others:
            self._menu(menu)
        if sys.platform == "darwin":
            add_text_editing(app, self["edit"], self.actions["paste"])

    def __getitem__(self, name: str) -> QMenu:
        return self._menus[name]

    def dispose(self) -> None:
        self._app.menuBar().clear()
        for action in self.actions.values():
            action.setShortcuts([])
            self._app.removeAction(action)
        # Now, before new menus are built: on macOS all share one Quit, which a dying menu hides.
        for menu in self._menus.values():
            shiboken6.delete(menu)
        self.deleteLater()

    def update(self) -> None:
        in_lesson = self._app.appearance.presenting and bool(self._app.session.document.scenes)
        keys_change = in_lesson != self._in_lesson
        self._in_lesson = in_lesson
        for command, action in self._changing:
            if keys_change and command.lesson_keys:
                action.setShortcuts(_shortcuts(command.lesson_keys if in_lesson else command.keys))
            if command.enabled:
                action.setEnabled(bool(command.enabled(self._app)))
            if command.checked:
                self._show_checked(command, action, bool(command.checked(self._app)))

    def _show_checked(self, command: Command, action: QAction, is_checked: bool) -> None:
        if not command.while_checked:
            action.setChecked(is_checked)
        elif is_checked:
            self._reword(action, *command.while_checked)
        else:
            self._reword(action, command.text, command.icon)

    def _reword(self, action: QAction, text: str, icon_name: str) -> None:
        if tr(text) != action.text():
            action.setText(tr(text))
            action.setIcon(icon(icon_name, self._theme))

    def _menu(self, menu: Menu) -> QMenu:
        if menu.name in self._menus:
            return self._menus[menu.name]
        made = QMenu(tr(menu.title), self._app)
        self._menus[menu.name] = made
        made.setToolTipsVisible(menu.listed is None)  # listed entries are the user's text
        for entry in menu.entries:
            if entry is None:
                made.addSeparator()
            elif isinstance(entry, Menu):
                made.addMenu(self._menu(entry))
            else:
                made.addAction(self.actions.get(entry.name) or self._action(entry))
        if listed := menu.listed:
            made.aboutToShow.connect(lambda: _fill(made, listed(self._app)))
        else:
            _widen(made)
        return made

    def _action(self, command: Command) -> QAction:
        action = QAction(tr(command.text), self)
        self.actions[command.name] = action
        action.setObjectName(command.name)
        action.setShortcuts(_shortcuts(command.keys))
        key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{tr(command.tip)} ({key})" if key else tr(command.tip))
        action.setAutoRepeat(command.repeats)
        roles = QAction.MenuRole
        action.setMenuRole(roles.QuitRole if command.name == "close_window" else roles.NoRole)
        if command.short:
            action.setIconText(tr(command.short))
        if command.icon:
            action.setIcon(icon(command.icon, self._theme))
            action.setIconVisibleInMenu(False)
        action.setCheckable(bool(command.checked and not command.while_checked))
        action.triggered.connect(lambda: self._run(command))
        if command.keys:
            self._app.addAction(action)  # so that its key works without the menu bar
        if command.enabled or command.checked or command.lesson_keys:
            self._changing.append((command, action))
        return action

    def _run(self, command: Command) -> None:
        try:
            command.run(self._app)
        except Refusal as refusal:
            self._app.session.notify(str(refusal))
        self.update()  # Qt has flipped the tick, whatever the command did


def _shortcuts(keys: str) -> list[QKeySequence]:
    return [QKeySequence(key) for key in keys.split()]


def _fill(menu: QMenu, entries: Sequence[tuple[str, Callable[[], object]]]) -> None:
    menu.clear()
    menu.setMinimumWidth(0)
    for text, run in entries:
        action = menu.addAction(text.replace("&", "&&"))
        action.triggered.connect(lambda _checked=False, run=run: run())
    if not entries:
        menu.addAction(tr("none")).setEnabled(False)
    _widen(menu)


def _widen(menu: QMenu) -> None:
    """In large type Qt draws the ticks wider than it measured them, and cuts the longest entry."""
    size = menu.font().pixelSize()
    if size > _LARGE_TYPE:
        menu.setMinimumWidth(menu.sizeHint().width() + size)
