"""The thread that takes the steps."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QThread, Signal, Slot

from lrviz.training.loop import Steps, next_steps
from lrviz.training.run import Run


class _Worker(QObject):
    answered = Signal(object, object)

    @Slot(object, int, float)
    def work(self, run: Run, count: int, seconds: float) -> None:
        try:
            self.answered.emit(run, next_steps(run, count, seconds))
        except Exception as error:
            self.answered.emit(run, error)


class Trainer(QObject):
    """Takes steps on its own thread.

    Each answer comes with the run that was asked about, so that a stale one can be dropped.
    """

    _asked = Signal(object, int, float)

    def __init__(self, parent: QObject, take: Callable[[Run, Steps | Exception], None]) -> None:
        super().__init__(parent)
        self.busy = False
        self._take = take
        self._thread = QThread(self)
        self._worker = _Worker()
        self._worker.moveToThread(self._thread)
        self._asked.connect(self._worker.work)
        self._worker.answered.connect(self._answer)
        self._thread.start()

    def ask(self, run: Run, count: int, seconds: float = 0) -> None:
        """Ask for steps. This does nothing while an earlier request is being worked on."""
        if not self.busy:
            self.busy = True
            self._asked.emit(run, count, seconds)

    @Slot(object, object)
    def _answer(self, run: Run, answer: Steps | Exception) -> None:
        self.busy = False
        self._take(run, answer)

    def close(self) -> None:
        self._thread.quit()
        self._thread.wait()
