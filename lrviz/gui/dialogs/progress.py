"""Progress, for a job that proves long."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QDialog, QProgressDialog, QWidget

from lrviz.base.i18n import tr
from lrviz.base.typing import Progress
from lrviz.gui.workers.jobs import Job, Jobs

Result = TypeVar("Result")


@dataclass
class Fetcher:
    """Gets things to put on screen. A newer request cancels the one before it."""

    window: QWidget
    jobs: Jobs
    _job: Job | None = None

    def fetch(
        self, title: str, work: Callable[[Progress], Result], done: Callable[[Result], object]
    ) -> None:
        def deliver(result: Result) -> None:
            def again() -> None:
                if self._job is job:
                    self.fetch(title, lambda _: result, done)

            # An open dialog is about what is on screen, so that must stay until it closes.
            if isinstance(dialog := QApplication.activeModalWidget(), QDialog):
                dialog.finished.connect(again)
            else:
                done(result)

        if self._job:
            self._job.cancel()
        job = self._job = with_progress(self.window, self.jobs, title, work, deliver)


def with_progress(
    parent: QWidget,
    jobs: Jobs,
    title: str,
    work: Callable[[Progress], Result],
    done: Callable[[Result], object],
    ended: Callable[[], object] = lambda: None,
) -> Job:
    """Run a job. If it proves long, show its progress and a way to cancel it."""
    timer = QTimer(parent)
    dialogs: list[QProgressDialog] = []

    def update() -> None:
        if not dialogs:
            dialogs.append(QProgressDialog(title, tr("Cancel"), 0, 100, parent))
            dialogs[0].setWindowTitle("lrviz")
            dialogs[0].setAutoClose(False)
            dialogs[0].canceled.connect(job.cancel)
            dialogs[0].show()
            timer.setInterval(100)
        if not job.cancelled:
            dialogs[0].setValue(min(round(100 * job.share), 99))

    def tidy() -> None:
        ended()
        timer.stop()
        for widget in dialogs:
            widget.hide()
        for each in (timer, *dialogs):
            each.deleteLater()

    job = jobs.start(work, done, tidy)
    timer.timeout.connect(update)
    timer.start(400)
    return job
