"""The Data menu."""

from functools import partial

from lrviz.core.generators import GENERATORS, SAMPLES
from lrviz.core.text import tr
from lrviz.gui.commands.commands import Commands
from lrviz.gui.menus import Command, Menu


def data_menu(commands: Commands) -> Menu:
    editing, opening = commands.editing, commands.opening
    made = tr("Replace the points with made-up ones.")
    shapes = [
        Command(
            f"generate_{name}",
            tr(each.title) + "…",
            made,
            partial(editing.ask_generate, name),
        )
        for name, each in GENERATORS.items()
    ]
    samples = [
        Command(
            f"sample_{name}",
            tr(title) + "…",
            tr("A real table that comes with scikit-learn."),
            partial(opening.sample, name),
        )
        for name, title in SAMPLES.items()
    ]
    return Menu(
        "data",
        tr("&Data"),
        [
            Command(
                "clear",
                tr("Empty canvas"),
                tr("Remove all the points, and set the weights to zero."),
                editing.clear,
                ["Ctrl+N"],
                tr("Clear"),
            ),
            Command("generate", tr("Generate…"), made, editing.ask_generate, ["Ctrl+G"]),
            Menu("generate", tr("Shapes and samples"), [*shapes, None, *samples]),
            None,
            Command(
                "paste",
                tr("Paste a table"),
                tr("Take cells that were copied from a spreadsheet."),
                opening.paste,
                ["Ctrl+V"],
            ),
            Command(
                "columns",
                tr("Pick the columns…"),
                tr("Use other columns of the last table, or swap its classes."),
                opening.pick_again,
                enabled=opening.can_pick_again,
            ),
        ],
    )
