"""The transport: plays a run at its pace, asking the trainer for steps once a frame."""

import math
import time

from PySide6.QtCore import QObject, Qt, QTimer, Slot

from lrviz.core.pace import steps_a_second
from lrviz.core.scene import Scene
from lrviz.core.settings import MAX_STEPS
from lrviz.core.training import Steps
from lrviz.gui.session import Session
from lrviz.gui.trainer import Request, Trainer

_FRAME_MS = 16
_MOST_A_FRAME = 450  # steps; more would tell the eye nothing, and keep keys waiting
_WORK_UNTIL = 0.0158  # seconds into the frame


class Player(QObject):
    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self._trainer = Trainer(self)
        self._trainer.answered.connect(self._take)
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._frame)
        self._after_drawing = QTimer(self, singleShot=True, interval=0)
        self._after_drawing.timeout.connect(self._train)
        self._in_flight = False
        self._frame_is_due = False  # it had to wait for an answer
        self._shown = session.scene
        self._hurry = False
        self._single_steps = 0  # asked for by key, and not yet taken
        self._owed = 0.0  # steps that the pace has earned
        self._frame_began = self._deadline = 0.0
        session.changed.connect(self._follow)

    @property
    def idle(self) -> bool:
        return not (self._session.playing or self._in_flight)

    def toggle(self) -> None:
        session = self._session
        session.show(
            session.scene if session.playing else self._ready(), playing=not session.playing
        )

    def finish(self) -> None:
        scene = self._session.scene
        self._hurry = True
        self._session.show(scene.at(scene.run.last), playing=True)

    def step_on(self) -> None:
        session, scene = self._session, self._session.scene
        if not scene.at_last or scene.finished:
            session.seek(scene.step + 1)
        elif not scene.leg.design.trainable:
            session.show(scene, playing=True)  # which declines, with the reason
        else:
            session.seek(scene.step)
            self._single_steps += 1
            self._ask(self._single_steps)

    def step_back(self) -> None:
        self._session.seek(self._session.scene.step - 1)

    def close(self) -> None:
        self._timer.stop()
        self._trainer.close()

    def _ready(self) -> Scene:
        scene = self._session.scene
        if scene.finished:
            return scene.restarted()
        is_behind_a_change = scene.run.has_untried_change and not scene.at_last
        return scene.branched(scene.settings) if is_behind_a_change else scene

    @Slot()
    def _follow(self) -> None:
        session = self._session
        if not session.playing:
            self._timer.stop()
            self._hurry = self._frame_is_due = False
        elif not self._timer.isActive():
            self._owed, self._frame_began = 0.8, time.perf_counter()  # the first step comes soon
            self._timer.start()
        elif session.scene is not self._shown:
            # An edit is being drawn. It counts as the frame, and leaves room for the next edit.
            self._timer.start()
            self._begin_frame(_WORK_UNTIL - 0.003)
        self._shown = session.scene

    @Slot()
    def _frame(self) -> None:
        self._frame_is_due = self._in_flight
        if self._in_flight:
            return
        self._begin_frame(_WORK_UNTIL)
        scene = self._session.scene
        if self._owed >= 1 and not scene.at_last:
            scene = scene.at(scene.step + self._spend())
        if scene is not self._shown:
            self._shown = scene
            self._session.show(scene, playing=True)

    def _begin_frame(self, seconds: float) -> None:
        """Draw first, and train for the rest of the frame.

        Doing both at once is slower, as the threads then fight over Python's lock.
        """
        now = time.perf_counter()
        rate = math.inf if self._hurry else steps_a_second(self._session.scene)
        earned = rate * min(max(now - self._frame_began, 1e-6), 0.1)
        self._owed = min(self._owed + earned, MAX_STEPS)
        self._frame_began, self._deadline = now, now + seconds
        self._after_drawing.start()

    @Slot()
    def _train(self) -> None:
        ready = self._session.playing and self._session.scene.at_last and not self._in_flight
        if ready and self._owed >= 1:
            count = self._spend() if self._hurry else min(self._spend(), _MOST_A_FRAME)
            self._ask(count, self._deadline - time.perf_counter())

    def _spend(self) -> int:
        count, self._owed = int(self._owed), self._owed % 1
        return count

    def _ask(self, count: int, seconds: float = 0) -> None:
        if not self._in_flight:
            self._in_flight = True
            self._trainer.asked.emit(Request(self._session.scene.run, count, seconds))

    @Slot(object, object)
    def _take(self, request: Request, answer: Steps | Exception) -> None:
        session, scene = self._session, self._session.scene
        self._in_flight = False
        if isinstance(answer, Exception):
            session.seek(scene.step)
            raise answer
        if request.run is not scene.run or not scene.at_last:
            self._single_steps = 0
            self._owed += 1  # the step is still due
            self._after_drawing.start()
        elif not session.playing:
            self._take_singly(answer)
        elif answer.end:
            session.show(scene.with_run(scene.run.extended(*answer)), playing=False)
        else:
            self._single_steps = 0
            session.record(scene.with_run(scene.run.extended(*answer)))
        if self._frame_is_due and session.playing:
            self._timer.start()
            self._frame()

    def _take_singly(self, answer: Steps) -> None:
        """While paused, only the steps that were asked for by key count."""
        session, wanted = self._session, self._single_steps
        if len(answer.rows) > wanted:
            answer = Steps(answer.rows[:wanted], None)
        self._single_steps = 0 if answer.end else wanted - len(answer.rows)
        if wanted:
            session.show(session.scene.with_run(session.scene.run.extended(*answer)), playing=False)
        if self._single_steps:
            self._ask(self._single_steps)
