"""Completes the session's snapshot with the best fit and the verdict, found in the background."""

import time
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from lrviz.core.best_fit import BestFit, best_fit
from lrviz.core.design import problem_of
from lrviz.core.kinds import Progress
from lrviz.core.run import Leg
from lrviz.core.snapshot import Snapshot
from lrviz.core.verdict import judge
from lrviz.gui.jobs import Jobs, Latest
from lrviz.gui.session import Session
from lrviz.gui.warmup import load_libraries


class Analyst(QObject):
    ready = Signal()

    def __init__(self, parent: QObject, session: Session, jobs: Jobs) -> None:
        super().__init__(parent)
        self._session, self._jobs = session, jobs
        self._best = Latest(self, jobs, 150, self.ready.emit)
        self._verdict = Latest(self, jobs, 0, self.ready.emit)
        self._started = False

    @property
    def idle(self) -> bool:
        return self._started and self._best.idle and self._verdict.idle

    def start(self) -> None:
        """Call it after the first frame, which importing scikit-learn would delay."""
        self._jobs.start(load_libraries, self._start)

    def _start(self, _: None) -> None:
        self._started = True
        self.ready.emit()

    def snapshot(self) -> Snapshot:
        session, scene = self._session, self._session.scene
        shown = Snapshot(scene, session.playing, pointed=session.pointed)
        run, leg = scene.run, scene.leg
        if not self._started or not shown.design.trainable:
            return shown
        key = (leg.dataset, problem_of(leg.settings), leg.settings.l2)
        best = self._best.want(key, partial(_best_fit_after_a_lull, leg))
        verdict = None
        if best and run.end and shown.is_recorded and leg is run.leg_of(run.last):
            verdict = self._verdict.want(run, partial(judge, run, best))
        return replace(shown, best=best, verdict=verdict if scene.at_last else None)


def _best_fit_after_a_lull(leg: Leg, progress: Progress) -> BestFit:
    """With many points a fit would slow the next edit down, only to be cancelled by it."""
    for _ in range(min(len(leg.design.points) // 40_000, 25)):
        time.sleep(0.01)
        progress(0)
    return best_fit(leg.design, leg.settings.l2, progress)
