"""The Edit menu."""

from functools import partial

from lrviz.core.text import tr
from lrviz.gui.commands.commands import Commands
from lrviz.gui.intents import Tool
from lrviz.gui.menus import Command, Menu


def edit_menu(commands: Commands) -> Menu:
    session, editing = commands.session, commands.editing

    def colour(name: str, text: str, tip: str, key: str) -> Command:
        green = name == "green"
        return Command(
            name,
            text,
            tip,
            partial(editing.choose_class, green),
            [key],
            f"{text} {key}",
            name,
            checked=lambda: session.green == green and session.tool in ("point", "spray"),
        )

    def tool(name: Tool, text: str, tip: str, key: str) -> Command:
        return Command(
            name,
            text,
            tip,
            partial(editing.toggle_tool, name),
            [key],
            checked=lambda: session.tool == name,
        )

    return Menu(
        "edit",
        tr("&Edit"),
        [
            Command(
                "undo",
                tr("Undo"),
                tr("Take back the last change."),
                session.undo,
                ["Ctrl+Z"],
                enabled=session.history.canUndo,
            ),
            Command(
                "redo",
                tr("Redo"),
                tr("Make the change again."),
                session.redo,
                ["Ctrl+Shift+Z", "Ctrl+Y"],
                enabled=session.history.canRedo,
            ),
            Command(
                "bring_back",
                tr("Bring back earlier work"),
                tr("Show unsaved work that you cleared or left."),
                session.bring_back,
                enabled=lambda: session.state.set_aside,
            ),
            None,
            colour("red", tr("Red"), tr("Clicks add red points, of class 0."), "0"),
            colour("green", tr("Green"), tr("Clicks add green points, of class 1."), "1"),
            tool(
                "spray",
                tr("Spray"),
                tr("Hold and drag to add many points of the chosen class."),
                "S",
            ),
            tool("erase", tr("Erase"), tr("Rub out points and probes."), "E"),
            tool(
                "probe",
                tr("Probe"),
                tr("Drop unlabelled points for the model to classify."),
                "Q",
            ),
        ],
    )
