"""The thread that takes the steps."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, QThread, Signal, Slot

from lrviz.core.run import Run
from lrviz.core.training import next_steps


@dataclass(frozen=True)
class Request:
    run: Run  # immutable, so it also tells a stale answer from a fresh one
    count: int
    seconds: float


class _Worker(QObject):
    answered = Signal(object, object)

    @Slot(object)
    def work(self, request: Request) -> None:
        try:
            self.answered.emit(request, next_steps(request.run, request.count, request.seconds))
        except Exception as error:
            self.answered.emit(request, error)


class Trainer(QObject):
    """Answers each request with `Steps`, or with the exception that it met."""

    asked = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread = QThread(self)
        self._worker = _Worker()
        self._worker.moveToThread(self._thread)
        self.asked.connect(self._worker.work)
        self.answered = self._worker.answered
        self._thread.start()

    def close(self) -> None:
        self._thread.quit()
        self._thread.wait()
