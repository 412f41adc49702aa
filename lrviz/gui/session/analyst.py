"""Keeps the snapshot of the session, with the best fit and the verdict found in the background."""

import math
import time
from functools import lru_cache, partial
from itertools import groupby

from PySide6.QtCore import QObject, Signal, Slot

from lrviz.analysis.best_fit import BestFit, best_fit
from lrviz.analysis.verdict.judge import Verdict, judge
from lrviz.base.typing import Progress
from lrviz.gui.session.session import Session
from lrviz.gui.workers.jobs import Jobs, LatestResult
from lrviz.state.snapshot import Snapshot
from lrviz.training.checkpoints import LARGE
from lrviz.training.run import Leg, Run
from lrviz.training.settings import MAX_STEPS


class Analyst(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, session: Session, jobs: Jobs) -> None:
        super().__init__(parent)
        self._session, self.snapshot = session, Snapshot(session.scene)
        self._best = LatestResult[BestFit](self, jobs, 150, self.update)
        self._verdict = LatestResult[Verdict](self, jobs, 0, self.update)
        self._earlier = LatestResult[dict[object, float]](self, jobs, 300, self.update)
        self._best_losses: dict[object, float] = {}  # by problem
        session.changed.connect(self.update)

    @Slot()
    def update(self) -> None:
        """Take a new snapshot, and start the jobs for what it lacks."""
        session, scene = self._session, self._session.scene
        run, leg, best, verdict = scene.run, scene.leg, None, None
        if scene.matrix.trainable:
            best = self._best.want(_problem(leg), partial(_best_fit_after_a_lull, leg))
        if best:
            self._best_losses[_problem(leg)] = best.loss
        if best and scene.finished and scene.is_recorded:
            verdict = self._verdict.want(run, partial(judge, run, best))
        snapshot = Snapshot(
            scene, session.playing, best, verdict, session.pointed_row, self._stretches(run)
        )
        if not snapshot.looks_like(self.snapshot):
            self.snapshot = snapshot
        self.changed.emit()

    def _stretches(self, run: Run) -> tuple[tuple[int, int, float], ...]:
        """The best loss of each stretch of steps with points of its own, as far as it is known."""
        stretches = _longest_stretches(run.legs)
        known = self._best_losses = self._best_losses | (self._earlier.result or {})
        # The loss of a large table's earlier points is not worth a fit of its own.
        missing = [
            leg
            for leg, _ in stretches[:-1]
            if _problem(leg) not in known and leg.training_rows <= LARGE
        ]
        if missing:
            self._earlier.want(missing, partial(_best_losses_of, missing), cancel=False)
        self._best_losses = {
            key: known[key] for leg, _ in stretches if (key := _problem(leg)) in known
        }
        found = [
            (leg.start_step, last, known.get(_problem(leg), math.nan)) for leg, last in stretches
        ]
        return tuple(each for each in found if not math.isnan(each[2]))


def _problem(leg: Leg) -> tuple[object, ...]:
    return leg.dataset, leg.settings.preparation, leg.settings.l2


@lru_cache(maxsize=1)
def _longest_stretches(legs: tuple[Leg, ...]) -> list[tuple[Leg, int]]:
    """Each one's first leg and last step. A drag makes hundreds, which are too short to see."""
    firsts = [next(same) for _, same in groupby(legs, _problem)]
    *earlier, newest = zip(
        firsts, [*(leg.start_step for leg in firsts[1:]), MAX_STEPS], strict=True
    )
    return [*sorted(earlier, key=lambda each: each[0].start_step - each[1])[:12], newest]


def _best_losses_of(legs: list[Leg], progress: Progress) -> dict[object, float]:
    return {
        _problem(leg): best_fit(leg.matrix, leg.settings.l2, progress).loss
        if leg.matrix.trainable
        else math.nan
        for leg in legs
    }


def _best_fit_after_a_lull(leg: Leg, progress: Progress) -> BestFit:
    """With many points a fit would slow the next edit down, only to be cancelled by it."""
    for _ in range(min(len(leg.matrix.points) // 40_000, 25)):
        time.sleep(0.01)
        progress(0)
    return best_fit(leg.matrix, leg.settings.l2, progress)
