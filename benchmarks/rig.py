"""The real window in a real event loop, with the time of every frame."""

import itertools
import random
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from benchmarks.data import points
from lrviz.data.dataset import Dataset
from lrviz.data.names import Names
from lrviz.gui import app as application
from lrviz.state.document import Document
from lrviz.state.scene import Scene
from tests.examples import displayed
from tests.gui.driver import Driver

now = time.perf_counter
PRECISE = Qt.TimerType.PreciseTimer


class Training(NamedTuple):
    frames_a_second: float  # that show a new line
    steps_a_second: float
    gap_ms: float  # between those frames, p95
    key_ms: float  # from a key to its frame, p95


class Rig(QObject):
    def __init__(self):
        self.qt = QApplication([])
        super().__init__()
        self.qt.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
        application.prepare(self.qt)
        self.window = application.open_window(application.Launch())
        self.app = Driver(self.window)
        self.session = self.window.session
        self.window.setGeometry(0, 0, 1880, 1000)
        self.frames = []
        self.drawn = {}  # when each line first reached the screen
        self.watched = self.window
        self.watch(self.window)
        self.settle()

    def watch(self, window):
        """Count the frames of this window."""
        self.watched.removeEventFilter(self)
        self.watched = window
        window.installEventFilter(self)

    def eventFilter(self, window, event):
        if event.type() != QEvent.Type.UpdateRequest:
            return False
        window.event(event)  # paints, and sends the pixels to the screen
        self.frames.append(now())
        self.drawn.setdefault(self.window.snapshot.model.weights.tobytes(), now())
        return True

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.window.close_now()

    def wait(self, seconds):
        loop = QEventLoop()
        timer = QTimer(loop, singleShot=True, timerType=PRECISE)
        timer.timeout.connect(loop.quit)
        timer.start(round(1000 * seconds))
        loop.exec()

    def until(self, condition):
        while not condition():
            self.wait(0.002)

    def settle(self):
        self.wait(0.05)
        self.until(self.app.is_calm)
        self.wait(0.05)

    def load(self, count, panel="side", columns=2, **settings):
        names = Names(tuple(f"x{j}" for j in range(columns)))
        scene = Scene.of(Dataset.of(*points(count, columns), names, spatial=columns == 2))
        scene = scene.with_settings({"loss_threshold": 0, "max_steps": 10**6} | settings)
        self.session.open(Document(displayed(scene, pace="max", panel=panel)), None)
        self.settle()

    def train(self, seconds, from_step=0):
        """At max pace: first undisturbed, to count its steps, and then with keys being pressed."""
        self.app.key("Space")
        self.wait(0.3)
        self.until(lambda: self.session.scene.step >= from_step)
        steps_a_second = self._count_steps(seconds / 2)
        self.drawn.clear()
        began = now()
        due, handled = self._press_keys(seconds)
        ended = now()
        self.app.key("Space")
        self.wait(0.05)
        frames = np.array(self.frames)
        responses = frames[np.searchsorted(frames, handled)] - due
        drawn = [at for at in self.drawn.values() if began <= at <= ended]
        return Training(
            frames_a_second=len(drawn) / (ended - began),
            steps_a_second=steps_a_second,
            gap_ms=p95(np.diff(drawn)),
            key_ms=p95(responses),
        )

    def _count_steps(self, seconds):
        began = now()
        first = self.session.scene.step
        self.wait(seconds)
        return (self.session.scene.step - first) / (now() - began)

    def _press_keys(self, seconds):
        """When each key was due, and when it had been handled."""
        keys = itertools.cycle(["1", "R"])  # a tool, and a random line
        due = []
        handled = []
        end = now() + seconds
        while now() < end:
            pause = random.randrange(40, 120) / 1000
            due.append(now() + pause)  # a key that arrives while the window is busy has to wait too
            self.wait(pause)
            self.app.tap(next(keys))
            handled.append(now())
        return due, handled

    def response(self, act, times=40):
        """From an action to the end of the frame that shows it. `act` gets the round's number."""
        waits = []
        for number in range(times):
            began = now()
            seen = len(self.frames)
            act(number)
            self.until(lambda seen=seen: len(self.frames) > seen)
            waits.append(self.frames[-1] - began)
            self.wait(0.02)
        return p95(waits)

    def freeze(self, act):
        """The longest time for which the event loop stood still, until all is calm again."""
        beats = [now()]
        timer = QTimer(interval=2, timerType=PRECISE)
        timer.timeout.connect(lambda: beats.append(now()))
        timer.start()
        act()
        self.settle()
        timer.stop()
        return 1000 * np.diff(beats).max()


def p95(seconds):
    """In milliseconds."""
    return 1000 * np.percentile(seconds, 95)


def megabytes(field="VmRSS"):
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1000
