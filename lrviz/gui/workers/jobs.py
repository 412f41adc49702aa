"""Work off the GUI thread, with its result delivered on the GUI thread."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from lrviz.base.errors import Refusal
from lrviz.base.typing import Progress, unwatched

Result = TypeVar("Result")


class _Cancelled(BaseException):
    """Ends a cancelled job. It is no Exception, so that no handler takes it for bad input."""


@dataclass(eq=False)
class Job:
    """A piece of work that has been started. `share` is how much of it is done."""

    done: Callable[[Any], object]
    ended: Callable[[], object]
    share: float = 0.0
    cancelled: bool = False

    def cancel(self) -> None:
        self.cancelled = True

    def report(self, share: float) -> None:
        if self.cancelled:
            raise _Cancelled
        self.share = share


class Jobs(QObject):
    """A pool of threads. A `Refusal` from any job is passed on as the signal `refused`."""

    refused = Signal(str)
    _finished = Signal(object, object, object)

    def __init__(self, parent: QObject, threads: int) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(threads, "lrviz-job")
        self._open: set[Job] = set()
        self._closed = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def idle(self) -> bool:
        return not self._open

    def start(
        self,
        work: Callable[[Progress], Result],
        done: Callable[[Result], object] = lambda _: None,
        ended: Callable[[], object] = lambda: None,
    ) -> Job:
        """`done` gets the result unless the job was cancelled; `ended` is called in any case."""
        job = Job(done, ended, cancelled=self._closed)

        def run() -> None:
            try:
                self._finished.emit(job, work(job.report), None)
            except _Cancelled:  # not passed on, as its traceback would keep the work's arrays
                self._finished.emit(job, None, None)
            except BaseException as error:
                self._finished.emit(job, None, error)

        if not self._closed:
            self._open.add(job)
            self._pool.submit(run)
        return job

    @Slot(object, object, object)
    def _deliver(self, job: Job, result: object, error: BaseException | None) -> None:
        self._open.discard(job)
        if self._closed:
            return
        try:
            if job.cancelled:
                return
            if error:
                raise error
            job.done(result)
        except Refusal as refusal:
            self.refused.emit(str(refusal))
        finally:
            job.ended()

    def close(self) -> None:
        """Cancel what can be cancelled, and wait for the rest."""
        self._closed = True
        for job in self._open:
            job.cancel()
        self._pool.shutdown()


class LatestResult(QObject, Generic[Result]):
    """A result that follows a changing key: one job at a time, with a rest between jobs.

    Without jobs, as for a figure, it is worked out at once.
    """

    def __init__(
        self, parent: QObject, jobs: Jobs | None, rest_ms: int, ready: Callable[[], object]
    ):
        super().__init__(parent)
        self.key: object = None  # of `result`
        self.result: Result | None = None
        self._jobs = jobs
        self._ready = ready
        self._wanted: object = None
        self._work: Callable[[Progress], Result] | None = None
        self._running: list[Job] = []
        self._timer = QTimer(self, singleShot=True, interval=rest_ms)
        self._timer.timeout.connect(self._start)
        running = self._running  # the handler must not use `self`, which is gone by then
        self.destroyed.connect(lambda: _abandon(running))

    @property
    def idle(self) -> bool:
        return self._work is None and not self._running

    def want(
        self, key: object, work: Callable[[Progress], Result], *, cancel: bool = True
    ) -> Result | None:
        """The result for `key` if it is at hand. Otherwise None, and `ready` is called later."""
        if not self._jobs:
            if key != self.key:
                self.result = work(unwatched)
                self.key = key
        elif key != self._wanted:
            self._wanted = key
            self._work = work
            if cancel:
                for job in self._running:
                    job.cancel()
            is_resting = self._timer.isActive()
            if not is_resting and not self._running:
                self._start()
        return self.result if key == self.key else None

    def forget(self) -> None:
        self.key = None
        self.result = None
        self._wanted = None

    @Slot()
    def _start(self) -> None:
        work = self._work
        self._work = None
        is_at_hand = self._wanted == self.key
        if work and self._jobs and not is_at_hand:
            job = self._jobs.start(work, partial(self._keep, self._wanted), self._rest)
            self._running.append(job)

    def _keep(self, key: object, result: Result) -> None:
        self.key = key
        self.result = result
        self._ready()

    def _rest(self) -> None:
        self._running.clear()
        self._timer.start()


def _abandon(jobs: list[Job]) -> None:
    for job in jobs:
        job.cancel()
        job.ended = lambda: None
