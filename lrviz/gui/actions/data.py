"""The Data menu."""

from functools import partial

from PySide6.QtGui import QGuiApplication

from lrviz.base.i18n import tr, tr_later
from lrviz.data.dataset import Dataset
from lrviz.data.generators import GENERATORS, SAMPLES, Recipe, generate, sample_columns
from lrviz.files.tables import table_of
from lrviz.gui.actions.app_window import AppWindow
from lrviz.gui.actions.menus import Command, Menu
from lrviz.gui.controls.prompts import open_dialog
from lrviz.gui.dialogs.generate import GenerateDialog


@Command(
    "Empty canvas", "Remove all the points, and set the weights to zero.", "Ctrl+N", short="Clear"
)
def clear(app: AppWindow) -> None:
    app.session.replace_points(Dataset.empty())
    app.session.choose_class(app.session.green)


@Command("Paste a table", "Take cells that were copied from a spreadsheet.", "Ctrl+V")
def paste(app: AppWindow) -> None:
    app.opening.take(QGuiApplication.clipboard().mimeData())


@Command(
    "Pick the columns…",
    "Use other columns of the last table, or swap its classes.",
    enabled=lambda app: app.tables.can_pick_again,
)
def pick_columns(app: AppWindow) -> None:
    app.tables.pick_again()


def make_points(app: AppWindow, shape: str, recipe: Recipe) -> None:
    app.last_generated = shape, recipe
    scene = app.scene
    app.fetcher.fetch(
        tr("Generating…"),
        lambda _: scene.with_dataset(generate(shape, recipe)),  # builds the matrix in the job
        lambda made: app.session.replace_points(made.dataset),
    )


def _ask_recipe(shape: str | None, app: AppWindow) -> None:
    last, recipe = app.last_generated
    open_dialog(GenerateDialog(app, app.context, shape or last, recipe, partial(make_points, app)))


def _open_sample(name: str, app: AppWindow) -> None:
    app.tables.read(lambda _: (table_of(tr(SAMPLES[name]), sample_columns(name)),))


_GENERATE = Command("Generate…", "Replace the points with made-up ones.", "Ctrl+G")
_SHAPES = [
    Command(each.title, _GENERATE.tip)(partial(_ask_recipe, name), f"generate_{name}")
    for name, each in GENERATORS.items()
]
_SAMPLES = [
    Command(title, "A real table that comes with scikit-learn.")(
        partial(_open_sample, name), f"sample_{name}"
    )
    for name, title in SAMPLES.items()
]
MENU = Menu(
    "data",
    tr_later("&Data"),
    [
        clear,
        _GENERATE(partial(_ask_recipe, None), "generate"),
        Menu("generate", tr_later("Shapes and samples"), [*_SHAPES, None, *_SAMPLES]),
        None,
        paste,
        pick_columns,
    ],
)
