"""The File menu's entries for what can be taken away."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication, QImage

from lrviz.base.i18n import tr, tr_later
from lrviz.files.exports import save_points, save_trace
from lrviz.files.pictures import save_gif, save_png
from lrviz.files.weights import save_weights
from lrviz.gui.actions.app_window import AppWindow
from lrviz.gui.actions.menus import Command, Menu
from lrviz.gui.storage.file_chooser import Target
from lrviz.gui.storage.gif_export import GifFrames, pixels_of
from lrviz.state.saved_model import SavedModel
from lrviz.state.scene import Scene

_PRINT_WIDTH = 2100  # pixels: seven inches at 300 dots each


def _paused(app: AppWindow) -> Scene:
    """So that what is saved is what stays on screen."""
    if app.session.playing:
        app.session.pause()
    return app.scene


def _has_steps(app: AppWindow) -> bool:
    return app.scene.run.last > 0


@Command("Save the weights…", "Save the weights on screen as JSON.", "Ctrl+E", short="Save…")
def export_weights(app: AppWindow) -> None:
    model, target = SavedModel.of(_paused(app)), Target("weights.json", tr("Weights"), "weights")
    app.saving.export(tr("Save the weights"), target, lambda path, _: save_weights(path, model))


@Command(
    "Export the points…", "Save the points as CSV.", enabled=lambda app: app.scene.matrix.points
)
def export_points(app: AppWindow) -> None:
    scene = _paused(app)
    columns = (*scene.dataset.names.features, scene.dataset.names.label, "held_out")
    app.saving.export(
        tr("Export the points"),
        Target("points.csv", "CSV", "points", columns, len(scene.matrix.points)),
        lambda path, progress: save_points(path, scene.dataset, scene.matrix.is_held_out, progress),
    )


@Command(
    "Export the trace…", "Save every step's weights, loss and batch as CSV.", enabled=_has_steps
)
def export_trace(app: AppWindow) -> None:
    run, target = _paused(app).run, Target("trace.csv", "CSV", "trace")
    app.saving.export(
        tr("Export the trace"), target, lambda path, step: save_trace(path, run, step)
    )


@Command("Save the run as a GIF…", "An animation of the canvas and the loss.", enabled=_has_steps)
def export_gif(app: AppWindow) -> None:
    def write(path: Path) -> None:
        gif = GifFrames(app.context, app.snapshot)
        app.saving.write(path, lambda path, step: save_gif(path, gif.frames(step)), gif.wrap_up)

    _paused(app)
    app.file_chooser.to_save(tr("Save the run as a GIF"), Target("run.gif", "GIF"), write)


def _picture(app: AppWindow, name: str) -> QImage | None:
    _paused(app)
    if not (view := app.view(app.scene.display.panel or "side" if name == "panel" else name)):
        return None
    picture = view.picture(max(round(_PRINT_WIDTH / view.width()), 2))
    picture.setDevicePixelRatio(1)
    picture.setDotsPerMeterX(11811)
    picture.setDotsPerMeterY(11811)
    return picture


def _copy(name: str, app: AppWindow) -> None:
    if picture := _picture(app, name):
        QGuiApplication.clipboard().setImage(picture)
        app.session.confirm(tr("The picture is on the clipboard."))


def _save(name: str, app: AppWindow) -> None:
    if picture := _picture(app, name):
        target = Target(f"{name}.png", "PNG")
        app.saving.export(
            tr("Save a picture"), target, lambda path, _: save_png(path, pixels_of(picture))
        )


def _pictures(verb: str, take: Callable[[str, AppWindow], None]) -> list[Command]:
    views = {
        "canvas": tr_later("Canvas"),
        "loss": tr_later("Loss chart"),
        "panel": tr_later("Panel"),
    }
    return [
        Command(title, "A clean picture, at print resolution.")(
            partial(take, name), f"{verb}_{name}"
        )
        for name, title in views.items()
    ]


ENTRIES = (
    *(export_weights, export_points, export_trace, None),
    Menu("copy_picture", tr_later("Copy a picture"), _pictures("copy", _copy)),
    Menu("save_picture", tr_later("Save a picture"), _pictures("save", _save)),
    export_gif,
)
