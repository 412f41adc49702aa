"""The Edit menu."""

from dataclasses import replace

from lrviz.base.i18n import tr_later
from lrviz.gui.actions.app_window import AppWindow
from lrviz.gui.actions.menus import Command, Menu
from lrviz.gui.session.intents import Tool


@Command(
    "Undo",
    "Take back the last change.",
    "Ctrl+Z",
    enabled=lambda app: app.session.undo_stack.canUndo(),
    repeats=True,
)
def undo(app: AppWindow) -> None:
    app.session.undo()


@Command(
    "Redo",
    "Make the change again.",
    "Ctrl+Shift+Z Ctrl+Y",
    enabled=lambda app: app.session.undo_stack.canRedo(),
    repeats=True,
)
def redo(app: AppWindow) -> None:
    app.session.redo()


@Command(
    "Bring back earlier work",
    "Show unsaved work that you cleared or left.",
    enabled=lambda app: app.session.state.set_aside,
)
def bring_back(app: AppWindow) -> None:
    app.session.bring_back()


def _class(name: str, command: Command) -> Command:
    def is_chosen(app: AppWindow) -> bool:
        return app.session.green == (name == "green") and app.session.tool in ("point", "spray")

    def choose(app: AppWindow) -> None:
        app.session.choose_class(name == "green")

    return replace(command, icon=name, checked=is_chosen)(choose, name)


def _tool(name: Tool, command: Command) -> Command:
    def toggle(app: AppWindow) -> None:
        app.session.choose_tool("point" if app.session.tool == name else name)

    return replace(command, checked=lambda app: app.session.tool == name)(toggle, name)


MENU = Menu(
    "edit",
    tr_later("&Edit"),
    [
        *(undo, redo, bring_back, None),
        _class("red", Command("Red", "Clicks add red points, of class 0.", "0", short="Red 0")),
        _class(
            "green", Command("Green", "Clicks add green points, of class 1.", "1", short="Green 1")
        ),
        _tool(
            "spray", Command("Spray", "Hold and drag to add many points of the chosen class.", "S")
        ),
        _tool("erase", Command("Erase", "Rub out points and probes.", "E")),
        _tool("probe", Command("Probe", "Drop unlabelled points for the model to classify.", "Q")),
    ],
)
