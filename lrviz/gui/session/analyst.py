"""Keeps the snapshot of the session, with the best fit and the verdict found in the background."""

import time
from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from lrviz.analysis.best_fit import BestFit, best_fit
from lrviz.analysis.best_losses import BestLoss, best_losses, legs_to_solve, marked_problems, solve
from lrviz.analysis.verdict.judge import Verdict, judge
from lrviz.base.typing import Progress
from lrviz.gui.session.session import Session
from lrviz.gui.workers.jobs import Jobs, LatestResult
from lrviz.state.snapshot import Snapshot
from lrviz.training.run import Leg, Problem, Run

_PinVerdicts = tuple[Verdict | None, ...]


class Analyst(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, session: Session, jobs: Jobs) -> None:
        super().__init__(parent)
        self.snapshot = Snapshot(session.scene, notation=session.document.notation)
        self._session = session
        self._best = LatestResult[BestFit](self, jobs, 150, self.update)
        self._verdict = LatestResult[Verdict](self, jobs, 0, self.update)
        self._pin_verdicts = LatestResult[_PinVerdicts](self, jobs, 0, self.update)
        self._earlier = LatestResult[dict[Problem, float]](self, jobs, 300, self.update)
        self._known_losses: dict[Problem, float] = {}
        session.changed.connect(self.update)

    @Slot()
    def update(self) -> None:
        """Take a new snapshot, and start the jobs for what it lacks."""
        session = self._session
        scene = session.scene
        best = None
        verdict = None
        pin_verdicts = None
        if scene.matrix.trainable:
            best = self._best.want(scene.leg.problem, partial(_best_fit_after_a_lull, scene.leg))
        if best:
            self._known_losses[scene.leg.problem] = best.loss
        if best and scene.finished and scene.is_recorded:
            verdict = self._verdict.want(scene.run, partial(judge, scene.run, best))
        if verdict and scene.pins:
            pin_verdicts = self._pin_verdicts.want(scene.pins, partial(_judge_pins, scene.pins))
        snapshot = Snapshot(
            scene,
            playing=session.playing,
            notation=session.document.notation,
            best=best,
            verdict=verdict,
            pointed_row=session.pointed_row,
            best_losses=self._best_losses(scene.run),
            pin_verdicts=pin_verdicts or (),
        )
        if not snapshot.looks_like(self.snapshot):
            self.snapshot = snapshot
        self.changed.emit()

    def _best_losses(self, run: Run) -> tuple[BestLoss, ...]:
        """As far as they are known."""
        known = self._known_losses | (self._earlier.result or {})
        unsolved = legs_to_solve(run, known)
        if unsolved:
            self._earlier.want(unsolved, partial(solve, unsolved), cancel=False)
        self._known_losses = {key: known[key] for key in marked_problems(run) & known.keys()}
        return best_losses(run, known)


def _best_fit_after_a_lull(leg: Leg, progress: Progress) -> BestFit:
    """With many points a fit would slow the next edit down, only to be cancelled by it."""
    for _ in range(min(len(leg.matrix.points) // 40_000, 25)):
        time.sleep(0.01)
        progress(0)
    return best_fit(leg.matrix, leg.settings.l2, progress)


def _judge_pins(pins: tuple[Run, ...], progress: Progress) -> _PinVerdicts:
    verdicts: list[Verdict | None] = []
    for pin in pins:
        leg = pin.leg_of(pin.last)
        if pin.end and leg.matrix.trainable:
            best = best_fit(leg.matrix, leg.settings.l2, progress)
            verdicts.append(judge(pin, best, progress))
        else:
            verdicts.append(None)
    return tuple(verdicts)
