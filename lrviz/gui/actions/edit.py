"""The Edit menu."""

from dataclasses import replace

from lrviz.base.i18n import tr_later
from lrviz.data.names import Names
from lrviz.gui.actions.app_window import AppWindow
from lrviz.gui.actions.menus import Command, Menu
from lrviz.gui.controls.probe_form import ProbeForm
from lrviz.gui.controls.prompts import open_dialog
from lrviz.gui.dialogs.rename import RenameDialog
from lrviz.gui.session.intents import Tool
from lrviz.state.renaming import renamed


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
    """The command that chooses the class "red" or "green" for new points."""
    is_green = name == "green"

    def is_chosen(app: AppWindow) -> bool:
        adds_points = app.session.tool in ("point", "spray")
        return adds_points and app.session.green == is_green

    def choose(app: AppWindow) -> None:
        app.session.choose_class(is_green)

    return replace(command, icon=name, checked=is_chosen)(choose, name)


def _tool(name: Tool, command: Command) -> Command:
    """The command that takes up a tool, or puts it down again."""

    def is_chosen(app: AppWindow) -> bool:
        return app.session.tool == name

    def toggle(app: AppWindow) -> None:
        app.session.choose_tool("point" if is_chosen(app) else name)

    return replace(command, checked=is_chosen)(toggle, name)


@Command("Type a probe…", "Type a case's values, and read its probability.")
def type_probe(app: AppWindow) -> None:
    means = tuple(app.scene.matrix.points.means.tolist())
    open_dialog(ProbeForm(app, app.context, app.snapshot, None, means))


@Command("Wipe the pen", "Remove what the pen has drawn.", "W")
def wipe(app: AppWindow) -> None:
    app.session.annotations.wipe()


@Command("Rename the axes and classes…", "Call them what they stand for.")
def rename(app: AppWindow) -> None:
    def use(names: Names) -> None:
        if names != app.scene.dataset.names:
            app.session.edit(lambda scene: renamed(scene, names))

    open_dialog(RenameDialog(app, app.context.look, app.scene.dataset.names, use))


MENU = Menu(
    "edit",
    tr_later("&Edit"),
    [
        undo,
        redo,
        bring_back,
        None,
        _class("red", Command("Red", "Clicks add red points, of class 0.", "0", short="Red 0")),
        _class(
            "green", Command("Green", "Clicks add green points, of class 1.", "1", short="Green 1")
        ),
        _tool(
            "spray", Command("Spray", "Hold and drag to add many points of the chosen class.", "S")
        ),
        _tool("erase", Command("Erase", "Rub out points, with or without a class.", "E")),
        _tool("probe", Command("Probe", "Drop unlabelled points for the model to classify.", "Q")),
        _tool(
            "flip",
            Command(
                "Flip", "Click a point to give it the other class. So does a right click.", "X"
            ),
        ),
        _tool(
            "ring",
            Command("Ring a point", "Click the point whose numbers the board is to show.", "O"),
        ),
        _tool("pen", Command("Pen", "Draw over the views. It changes no data.", "D", icon="pen")),
        wipe,
        None,
        type_probe,
        rename,
    ],
)
