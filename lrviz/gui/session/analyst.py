"""Keeps the snapshot of the session, with the best fit and the verdict found in the background."""

import time
from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from lrviz.analysis.best_fit import BestFit, best_fit
from lrviz.analysis.verdict.judge import Verdict, judge
from lrviz.base.typing import Progress
from lrviz.gui.session.session import Session
from lrviz.gui.workers.jobs import Jobs, LatestResult
from lrviz.state.snapshot import Snapshot
from lrviz.training.run import Leg


class Analyst(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, session: Session, jobs: Jobs) -> None:
        super().__init__(parent)
        self._session, self.snapshot = session, Snapshot(session.scene)
        self._best = LatestResult[BestFit](self, jobs, 150, self.update)
        self._verdict = LatestResult[Verdict](self, jobs, 0, self.update)
        session.changed.connect(self.update)

    @Slot()
    def update(self) -> None:
        """Take a new snapshot, and start the jobs for what it lacks."""
        session, scene = self._session, self._session.scene
        run, leg, best, verdict = scene.run, scene.leg, None, None
        if scene.matrix.trainable:
            problem = leg.dataset, leg.settings.preparation, leg.settings.l2
            best = self._best.want(problem, partial(_best_fit_after_a_lull, leg))
        if best and scene.finished and scene.is_recorded:
            verdict = self._verdict.want(run, partial(judge, run, best))
        snapshot = Snapshot(scene, session.playing, best, verdict, session.pointed_row)
        if not snapshot.looks_like(self.snapshot):
            self.snapshot = snapshot
        self.changed.emit()


def _best_fit_after_a_lull(leg: Leg, progress: Progress) -> BestFit:
    """With many points a fit would slow the next edit down, only to be cancelled by it."""
    for _ in range(min(len(leg.matrix.points) // 40_000, 25)):
        time.sleep(0.01)
        progress(0)
    return best_fit(leg.matrix, leg.settings.l2, progress)
