"""The File menu's entries for what can be taken away."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from lrviz.base.i18n import tr, tr_later
from lrviz.files.exports import save_points, save_trace
from lrviz.files.pictures import save_bytes, save_gif, save_png
from lrviz.files.tables import source_columns
from lrviz.files.tables.table import HELD_OUT
from lrviz.files.weights import save_weights
from lrviz.gui.actions.app_window import AppWindow
from lrviz.gui.actions.menus import Command, Menu
from lrviz.gui.storage.figures import METRES_PER_INCH, figure_image, figure_pdf
from lrviz.gui.storage.file_chooser import Target
from lrviz.gui.storage.gif_export import GifFrames, pixels_of
from lrviz.gui.views.catalogue import CANVAS, LOSS, VIEWS
from lrviz.state.saved_model import SavedModel
from lrviz.state.scene import Scene


def _paused(app: AppWindow) -> Scene:
    """So that what is saved is what stays on screen."""
    if app.session.playing:
        app.session.pause()
    return app.scene


def _has_steps(app: AppWindow) -> bool:
    return app.scene.run.last > 0


@Command("Save the weights…", "Save the weights on screen as JSON.", "Ctrl+E", short="Save…")
def export_weights(app: AppWindow) -> None:
    model = SavedModel.of(_paused(app))
    target = Target("weights.json", tr("Weights"), "weights")
    app.saving.export(tr("Save the weights"), target, lambda path, _: save_weights(path, model))


@Command(
    "Export the points…", "Save the points as CSV.", enabled=lambda app: app.scene.matrix.points
)
def export_points(app: AppWindow) -> None:
    scene = _paused(app)
    names = scene.dataset.names
    columns = (
        *(name for name, *_ in source_columns(names)),
        *names.features,
        names.label,
        HELD_OUT,
    )
    app.saving.export(
        tr("Export the points"),
        Target("points.csv", "CSV", "points", columns, len(scene.matrix.points)),
        lambda path, progress: save_points(path, scene.dataset, scene.matrix.is_held_out, progress),
    )


@Command(
    "Export the trace…", "Save every step's weights, loss and batch as CSV.", enabled=_has_steps
)
def export_trace(app: AppWindow) -> None:
    run = _paused(app).run
    target = Target("trace.csv", "CSV", "trace")
    app.saving.export(
        tr("Export the trace"), target, lambda path, progress: save_trace(path, run, progress)
    )


@Command("Save the run as a GIF…", "An animation of the canvas and the loss.", enabled=_has_steps)
def export_gif(app: AppWindow) -> None:
    def write(path: Path) -> None:
        gif = GifFrames(app.context, app.snapshot)
        app.saving.write(
            path, lambda path, progress: save_gif(path, gif.frames(progress)), gif.wrap_up
        )

    _paused(app)
    app.file_chooser.to_save(tr("Save the run as a GIF"), Target("run.gif", "GIF"), write)


def _copy(name: str, app: AppWindow) -> None:
    _paused(app)
    QGuiApplication.clipboard().setImage(figure_image(app.context, name, app.snapshot))
    app.session.confirm(tr("The picture is on the clipboard."))


def _save_png(name: str, app: AppWindow) -> None:
    _paused(app)
    image = figure_image(app.context, name, app.snapshot)
    per_inch = round(image.dotsPerMeterX() * METRES_PER_INCH)
    app.saving.export(
        tr("Save a picture"),
        Target(f"{name}.png", "PNG"),
        lambda path, _: save_png(path, pixels_of(image), per_inch),
    )


def _save_pdf(name: str, app: AppWindow) -> None:
    _paused(app)
    content = figure_pdf(app.context, name, app.snapshot)
    target = Target(f"{name}.pdf", "PDF")
    app.saving.export(tr("Save a figure"), target, lambda path, _: save_bytes(path, content))


def _figures(verb: str, title: str, take: Callable[[str, AppWindow], None]) -> Menu:
    commands = []
    for name in dict.fromkeys([CANVAS, LOSS, *VIEWS]):
        command = Command(VIEWS[name].title, "This view, laid out for a report.")
        commands.append(command(partial(take, name), f"{verb}_{name}"))
    return Menu(verb, title, commands)


ENTRIES = (
    export_weights,
    export_points,
    export_trace,
    None,
    _figures("copy", tr_later("Copy a picture"), _copy),
    _figures("png", tr_later("Save a picture as PNG"), _save_png),
    _figures("pdf", tr_later("Save a figure as PDF"), _save_pdf),
    export_gif,
)
