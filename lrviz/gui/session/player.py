"""Plays a run at its pace, asking the trainer for steps once a frame.

Each frame is drawn first, and trains in the time that is left. Doing both at once is slower, as
the two threads then fight over Python's lock. Only a large table's loss is taken beside the
drawing, as it needs no lock.
"""

import time
from dataclasses import dataclass, field

from PySide6.QtCore import QObject, Qt, QTimer, Slot

from lrviz.gui.session.session import Session
from lrviz.gui.workers.trainer import Trainer
from lrviz.state.scene import Scene
from lrviz.training.loop import Steps, begins_with_a_long_pass
from lrviz.training.pace import Pace, steps_a_second
from lrviz.training.run import Run
from lrviz.training.settings import MAX_STEPS

_FRAME_MS = 14  # the timer fires up to a millisecond late
_WORK_UNTIL = 0.0146  # seconds into the frame
_LEAST_WORK = 0.002  # seconds a frame, so that slow drawing never starves training
_ROOM_FOR_AN_EDIT = 0.003  # seconds
_LONGEST_FRAME = 0.1  # seconds; a longer stall is not made up for with a burst of steps


@dataclass
class _Playback:
    """One spell of playing, from Train to the next pause."""

    drawn: Scene  # at the last frame
    pace: Pace | None = None  # in place of the scene's own
    owed: float = 0.8  # steps that the pace has earned; the first is nearly due
    frame_began: float = field(default_factory=time.perf_counter)
    deadline: float = 0.0

    def begin_frame(self, scene: Scene, seconds: float) -> None:
        """Earn the steps of the last frame, and allow `seconds` for this one's work."""
        now = time.perf_counter()
        taken = scene.step - scene.leg.schedule_start
        rate = steps_a_second(self.pace or scene.display.pace, taken)
        elapsed = min(max(now - self.frame_began, 1e-6), _LONGEST_FRAME)
        self.owed = min(self.owed + rate * elapsed, MAX_STEPS)
        self.frame_began = now
        self.deadline = now + seconds

    def spend(self) -> int:
        """The whole steps that are owed, which then no longer are."""
        count = int(self.owed)
        self.owed -= count
        return count


class Player(QObject):
    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self._playback: _Playback | None = None
        self._steps_by_key = 0  # asked for while paused, and not yet taken
        self._trainer = Trainer(self, self._take)
        self._timer = QTimer(self, singleShot=True, interval=_FRAME_MS)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._frame)
        self._after_drawing = QTimer(self, singleShot=True, interval=0)
        self._after_drawing.timeout.connect(self._train)
        session.changed.connect(self._follow)

    @property
    def idle(self) -> bool:
        return not (self._session.playing or self._trainer.busy)

    def toggle(self) -> None:
        scene = self._session.scene
        if self._session.playing:
            self._session.show(scene, playing=False)
        else:
            self._session.show(scene.ready_to_play(), playing=True)

    def finish(self) -> None:
        scene = self._session.scene
        self._session.show(scene.at(scene.run.last), playing=True)
        if self._playback:
            self._playback.pace = "max"

    def step_on(self) -> None:
        session = self._session
        scene = session.scene
        if not scene.at_last or scene.finished:
            session.seek(scene.step + 1)
        elif not len(scene.matrix.train):
            session.show(scene, playing=True)  # which declines, with the reason
        else:
            session.pause()
            self._steps_by_key += 1
            self._trainer.ask(scene.run, self._steps_by_key)

    def close(self) -> None:
        self._timer.stop()
        self._trainer.close()

    @Slot()
    def _follow(self) -> None:
        scene = self._session.scene
        if not self._session.playing:
            self._timer.stop()
            self._playback = None
        elif not self._playback:
            self._playback = _Playback(scene)
            self._steps_by_key = 0
            self._timer.start()
        elif scene is not self._playback.drawn:
            # An edit is being drawn. It counts as the frame, and leaves room for the next edit.
            self._playback.drawn = scene
            self._begin_frame(self._playback, _WORK_UNTIL - _ROOM_FOR_AN_EDIT)

    @Slot()
    def _frame(self) -> None:
        playback = self._playback
        if not playback or self._trainer.busy:
            return  # the trainer's answer begins the frame
        self._begin_frame(playback, _WORK_UNTIL)
        scene = self._session.scene
        if playback.owed >= 1 and not scene.at_last:
            scene = scene.at(scene.step + playback.spend())
        elif scene.at_last and begins_with_a_long_pass(scene.run):
            self._train()
        if scene is not playback.drawn:
            playback.drawn = scene
            self._session.show(scene, playing=True)

    def _begin_frame(self, playback: _Playback, seconds: float) -> None:
        self._timer.start()
        playback.begin_frame(self._session.scene, seconds)
        self._after_drawing.start()

    @Slot()
    def _train(self) -> None:
        playback = self._playback
        scene = self._session.scene
        can_train = scene.at_last and not self._trainer.busy
        if playback and playback.owed >= 1 and can_train:
            seconds = max(playback.deadline - time.perf_counter(), _LEAST_WORK)
            self._trainer.ask(scene.run, playback.spend(), seconds)

    def _take(self, run: Run, answer: Steps | Exception) -> None:
        session = self._session
        scene = session.scene
        if isinstance(answer, Exception):
            session.pause()
            raise answer
        is_outdated = run is not scene.run or not scene.at_last
        if is_outdated:
            self._steps_by_key = 0
            if self._playback:
                self._playback.owed += 1  # the step is still due
                self._after_drawing.start()
        elif not session.playing:
            self._take_by_key(answer)
        elif answer.end:
            session.show(scene.with_run(run.extended(*answer)), playing=False)
        else:
            session.record(scene.with_run(run.extended(*answer)))
        if not self._timer.isActive():
            self._frame()

    def _take_by_key(self, answer: Steps) -> None:
        """While paused, only the steps that were asked for by key count."""
        scene = self._session.scene
        wanted = self._steps_by_key
        if len(answer.rows) > wanted:
            answer = Steps(answer.rows[:wanted], None)
        self._steps_by_key = 0 if answer.end else wanted - len(answer.rows)
        if wanted:
            self._session.show(scene.with_run(scene.run.extended(*answer)), playing=False)
        if self._steps_by_key:
            self._trainer.ask(self._session.scene.run, self._steps_by_key)
