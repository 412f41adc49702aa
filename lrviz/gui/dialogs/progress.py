"""Progress, for a job that proves long."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressDialog, QWidget

from lrviz.core.kinds import Progress
from lrviz.core.text import tr
from lrviz.gui.jobs import Job, Jobs

Result = TypeVar("Result")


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
