"""Weights, tables, pictures and films to take away."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QGuiApplication, QImage

from lrviz.core.classifier import Classifier
from lrviz.core.kinds import Progress
from lrviz.core.snapshot import Snapshot
from lrviz.core.text import tr
from lrviz.files.exports import save_points, save_trace
from lrviz.files.pictures import save_gif, save_png
from lrviz.files.weights import save_weights
from lrviz.gui.commands.host import Host
from lrviz.gui.dialogs.progress import with_progress
from lrviz.gui.drawing.view import View
from lrviz.gui.film import Film, pixels_of
from lrviz.gui.jobs import Jobs

_PRINT_WIDTH = 2100  # pixels: seven inches at 300 dots each


class Exporting:
    def __init__(
        self,
        host: Host,
        jobs: Jobs,
        snapshot: Callable[[], Snapshot],
        view: Callable[[str], View | None],
    ) -> None:
        self._host, self._session, self._jobs = host, host.session, jobs
        self._snapshot, self._view = snapshot, view

    def weights(self) -> None:
        classifier = Classifier.of(self._session.scene)
        self._save(
            tr("Save the weights"),
            "weights.json",
            tr("Weights"),
            lambda path, _: save_weights(path, classifier),
        )

    def points(self) -> None:
        dataset, design = self._session.scene.dataset, self._session.scene.leg.design

        def write(path: Path, progress: Progress) -> None:
            save_points(path, dataset, design.is_held, progress)

        self._host.ask_save(
            tr("Export the points"),
            "points.csv",
            "CSV (*.csv)",
            "points",
            lambda path: self._write(path, write),
            (*dataset.names.features, dataset.names.label),
            len(design.points),
        )

    def trace(self) -> None:
        run = self._session.scene.run
        self._save(
            tr("Export the trace"),
            "trace.csv",
            "CSV",
            lambda path, progress: save_trace(path, run, progress),
        )

    def copy_picture(self, name: str) -> None:
        if picture := self._picture(name):
            QGuiApplication.clipboard().setImage(picture)
            self._session.confirm(tr("The picture is on the clipboard."))

    def save_picture(self, name: str) -> None:
        if picture := self._picture(name):
            self._save(
                tr("Save a picture"),
                f"{name}.png",
                "PNG",
                lambda path, _: save_png(path, pixels_of(picture)),
            )

    def film(self) -> None:
        snapshot = self._snapshot()

        def shoot(path: Path) -> None:
            film = Film(self._host.context, snapshot)
            self._write(
                path, lambda path, progress: save_gif(path, film.frames(progress)), film.wrap_up
            )

        self._host.ask_save(tr("Save the run as a GIF"), "run.gif", "GIF (*.gif)", "picture", shoot)

    def _picture(self, name: str) -> QImage | None:
        view = self._view(name)
        if not view or not view.isVisible():
            return None
        picture = view.picture(max(round(_PRINT_WIDTH / view.width()), 2))
        picture.setDevicePixelRatio(1)
        picture.setDotsPerMeterX(11811)
        picture.setDotsPerMeterY(11811)
        return picture

    def _save(
        self, title: str, name: str, kind: str, write: Callable[[Path, Progress], None]
    ) -> None:
        kind, writing = f"{kind} (*{Path(name).suffix})", Path(name).stem
        self._host.ask_save(title, name, kind, writing, lambda path: self._write(path, write))

    def _write(
        self,
        path: Path,
        write: Callable[[Path, Progress], None],
        ended: Callable[[], object] = lambda: None,
    ) -> None:
        with_progress(
            self._host.window,
            self._jobs,
            tr("Saving…"),
            lambda progress: write(path, progress),
            lambda _: self._session.confirm(tr("Saved {name}.", name=path.name)),
            ended,
        )
