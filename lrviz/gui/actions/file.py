"""The File menu."""

from collections.abc import Callable
from functools import partial

from lrviz.base.i18n import tr, tr_later
from lrviz.gui.actions import export, lab, scenes
from lrviz.gui.actions.app_window import AppWindow
from lrviz.gui.actions.menus import Command, Menu

_TABLES = "*.csv *.tsv *.txt *.dat *.data *.xlsx *.xls *.ods"


@Command("New lesson…", "Begin a lesson of your own with its title.", "Ctrl+Shift+N")
def new_lesson(app: AppWindow) -> None:
    app.opening.empty(then=partial(scenes.add_board_scene.run, app))


@Command(
    "Close the lesson",
    "Leave the lesson for an empty canvas.",
    enabled=lambda app: app.session.document.scenes,
)
def close_lesson(app: AppWindow) -> None:
    app.opening.empty()


@Command("Open…", "Open a document, a table or weights.", "Ctrl+O", short="Open…")
def open_any(app: AppWindow) -> None:
    kind = tr("Documents, tables and weights") + f" (*.lrviz *.json {_TABLES})"
    app.file_chooser.to_open(tr("Open"), kind, app.opening.open)


@Command(
    "Open the built-in lesson",
    "Open the built-in lesson, which explains logistic regression from the start.",
    "Ctrl+L",
    short="Lesson",
)
def open_lesson(app: AppWindow) -> None:
    app.opening.lesson()


@Command("Load weights…", "Draw saved weights, and train on from them.", short="Load…")
def import_weights(app: AppWindow) -> None:
    app.file_chooser.to_open(tr("Load weights"), tr("Weights") + " (*.json)", app.opening.weights)


@Command("Save", "Save points, settings, runs and scenes.", "Ctrl+S")
def save(app: AppWindow) -> None:
    app.saving.save()


@Command("Save as…", "Save the document under another name.", "Ctrl+Shift+S")
def save_as(app: AppWindow) -> None:
    app.saving.save_as()


@Command("Quit", "Close the window.", "Ctrl+Q")
def close_window(app: AppWindow) -> None:
    app.close()


def _recent(app: AppWindow) -> list[tuple[str, Callable[[], object]]]:
    return [(str(path), partial(app.opening.open, path)) for path in app.preferences.recent]


_RECENT = Menu("recent", tr_later("Open recent"), listed=_recent)
_OPENING = new_lesson, open_any, _RECENT, open_lesson, close_lesson, import_weights
MENU = Menu(
    "file",
    tr_later("&File"),
    [*_OPENING, None, save, save_as, None, *export.ENTRIES, None, *lab.ENTRIES, None, close_window],
)
