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
_WORK_A_FRAME = 0.006  # seconds; the rest of the frame is for drawing


class Player(QObject):
    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self._trainer = Trainer(self)
        self._trainer.answered.connect(self._take)
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._frame)
        self._in_flight = False
        self._hurry = False
        self._single_steps = 0  # asked for by key, and not yet taken
        self._owed = 0.0  # steps that the pace has earned
        self._last_frame = 0.0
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
            session.notice = ""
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
        return scene.branched() if scene.run.has_untried_change and not scene.at_last else scene

    @Slot()
    def _follow(self) -> None:
        if not self._session.playing:
            self._timer.stop()
            self._hurry = False
        elif not self._timer.isActive():
            self._owed, self._last_frame = 0.8, time.perf_counter()  # the first step comes soon
            self._timer.start()

    @Slot()
    def _frame(self) -> None:
        if self._in_flight:
            return
        scene, now = self._session.scene, time.perf_counter()
        rate = math.inf if self._hurry else steps_a_second(scene)
        self._owed = min(self._owed + rate * min(now - self._last_frame, 0.1), MAX_STEPS)
        self._last_frame = now
        count, self._owed = int(self._owed), self._owed % 1
        if count and scene.at_last:
            self._ask(count)
        elif count:
            self._session.show(scene.at(scene.step + count), playing=True)

    def _ask(self, count: int) -> None:
        if not self._in_flight:
            self._in_flight = True
            seconds = _WORK_A_FRAME * (2 if self._hurry else 1)
            self._trainer.asked.emit(Request(self._session.scene.run, count, seconds))

    @Slot(object, object)
    def _take(self, request: Request, answer: Steps | Exception) -> None:
        session, scene = self._session, self._session.scene
        self._in_flight = False
        single, self._single_steps = self._single_steps, 0
        if isinstance(answer, Exception):
            session.seek(scene.step)
            raise answer
        if request.run is not scene.run or not scene.at_last or not (session.playing or single):
            self._owed += min(request.count, 1)  # the step is still due
            return
        if not session.playing and len(answer.rows) > single:
            answer = Steps(answer.rows[:single], None)
        session.show(scene.with_run(scene.run.extended(*answer)), playing=session.playing)
        if single > len(answer.rows) and answer.end is None:
            self._single_steps = single - len(answer.rows)
            self._ask(self._single_steps)
