"""Starts the application."""

import os
import signal
import sys
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from lrviz.base import scikit
from lrviz.base.errors import Refusal
from lrviz.data.dataset import Dataset
from lrviz.files.documents import load_document
from lrviz.files.resources import RESOURCES
from lrviz.files.tables import Columns
from lrviz.gui.crashes import catch_exceptions
from lrviz.gui.style.fonts import use_own_fonts
from lrviz.gui.window import MainWindow
from lrviz.state.document import Document
from lrviz.state.options import Options
from lrviz.state.scene import Scene


@dataclass(frozen=True)
class Launch:
    """What the command line asked for."""

    file: Path | None = None
    columns: Columns = field(default_factory=Columns)
    options: Options = field(default_factory=Options)
    present: bool = False


class Application(QApplication):
    """macOS hands over a double-clicked file as an event, not as an argument."""

    open_file: Callable[[Path], None]
    # It announces the command line's file too, which must not be opened again without its options.
    expected_file: Path | None = None

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            path = Path(event.file())
            expected = self.expected_file
            self.expected_file = None
            if not expected or path.resolve() != expected.resolve():
                self.open_file(path)
        return super().event(event)


def prepare(app: QApplication) -> None:
    app.setStyle("Fusion")
    app.setApplicationName("lrviz")
    app.setDesktopFileName("lrviz")
    app.setWindowIcon(QIcon(str(RESOURCES / "icon.png")))
    # Qt thickens a font that has no bold, as many Chinese ones, but by default only in small type.
    os.environ["QT_NO_SYNTHESIZED_BOLD_LIMIT"] = "1"
    use_own_fonts()
    # A thread that wants to draw should not wait Python's usual 5 ms for one that computes.
    # Windows waits in whole milliseconds, and with 0 the waiting thread would spin.
    sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.0002)


def open_window(launch: Launch) -> MainWindow:
    scene = Scene.of(Dataset.empty())
    if launch.file:
        scene = scene.with_settings(launch.options.settings)  # which stay if the file is not opened
    else:
        scene = launch.options.applied_to(load_document(RESOURCES / "opening.lrviz").scene)
    document = launch.options.in_notation(Document(scene))
    window = MainWindow(document, presenting=launch.present)
    window.show()
    QTimer.singleShot(0, window, lambda: _fill(window, launch))
    return window


def _fill(window: MainWindow, launch: Launch) -> None:
    session = window.session

    def configure() -> None:
        notice = session.notice
        try:
            document = replace(session.document, scene=launch.options.applied_to(session.scene))
            document = launch.options.in_notation(document)
            if session.state.set_aside:  # the user has been at work meanwhile
                session.edit(launch.options.applied_to)
            else:
                session.open(document, session.path, session.file.fingerprint)
        except Refusal as refusal:
            notice = str(refusal)
        session.notify(notice)

    if launch.file:
        window.opening.open(launch.file, launch.columns, configure)
    else:
        window.recovery.restore()
    QTimer.singleShot(100, window, lambda: window.jobs.start(lambda _: scikit.load()))


def run(app: Application, launch: Launch) -> int:
    prepare(app)
    # Ctrl+C ends the process as a kill would, so unsaved work comes back at the next start.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = open_window(launch)
    app.open_file = window.opening.open
    app.expected_file = launch.file
    catch_exceptions(window)
    return app.exec()
