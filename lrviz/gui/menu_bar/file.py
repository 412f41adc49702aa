"""The File menu."""

from collections.abc import Callable
from functools import partial

from lrviz.core.text import tr
from lrviz.gui.commands.commands import Commands
from lrviz.gui.menus import Command, Menu


def file_menu(commands: Commands) -> Menu:
    opening, saving, exporting = commands.opening, commands.saving, commands.exporting
    views = {"canvas": tr("Canvas"), "loss": tr("Loss chart"), "panel": tr("Panel")}
    tip = tr("A clean picture, at print resolution.")

    def pictures(verb: str, take: Callable[[str], None]) -> list[Command]:
        return [
            Command(f"{verb}_{name}", title, tip, partial(take, name))
            for name, title in views.items()
        ]

    def recent() -> list[tuple[str, Callable[[], object]]]:
        return [
            (str(path), partial(opening.open, path)) for path in commands.host.preferences.recent
        ]

    return Menu(
        "file",
        tr("&File"),
        [
            Command(
                "open",
                tr("Open…"),
                tr("Open a document, a table or weights."),
                opening.ask,
                ["Ctrl+O"],
                tr("Open…"),
            ),
            Menu("recent", tr("Open recent"), listed=recent),
            Command(
                "lesson",
                tr("Open the lesson"),
                tr("Open the built-in lesson."),
                opening.lesson,
                ["Ctrl+L"],
                tr("Lesson"),
            ),
            None,
            Command(
                "save",
                tr("Save"),
                tr("Save points, settings, runs and scenes."),
                saving.save,
                ["Ctrl+S"],
            ),
            Command(
                "save_as",
                tr("Save as…"),
                tr("Save the document under another name."),
                saving.save_as,
                ["Ctrl+Shift+S"],
            ),
            None,
            Command(
                "save_weights",
                tr("Save the weights…"),
                tr("Save the weights on screen as JSON."),
                exporting.weights,
                ["Ctrl+E"],
                tr("Save…"),
            ),
            Command(
                "load_weights",
                tr("Load weights…"),
                tr("Draw saved weights, and train on from them."),
                opening.ask_weights,
                short=tr("Load…"),
            ),
            Command(
                "points",
                tr("Export the points…"),
                tr("Save the points as CSV."),
                exporting.points,
                enabled=lambda: len(commands.snapshot().design.points),
            ),
            Command(
                "trace",
                tr("Export the trace…"),
                tr("Save every step's weights, loss and batch as CSV."),
                exporting.trace,
                enabled=lambda: commands.session.scene.run.last,
            ),
            None,
            Menu("copy_picture", tr("Copy a picture"), pictures("copy", exporting.copy_picture)),
            Menu("save_picture", tr("Save a picture"), pictures("save", exporting.save_picture)),
            Command(
                "film",
                tr("Save the run as a GIF…"),
                tr("An animation of the canvas and the loss."),
                exporting.film,
                enabled=lambda: commands.session.scene.run.last,
            ),
            None,
            Command(
                "quit", tr("Quit"), tr("Close the window."), commands.host.window.close, ["Ctrl+Q"]
            ),
        ],
    )
