"""The GUI thread's time for a frame, beside that of release 1.0.0 from the git history."""

import os
import subprocess
import sys
from statistics import median

from benchmarks.data import SCRATCH, report, table

_FIRST_RELEASE = "55e97d9"
# It runs in either release, so it touches only what a user does.
_PROBE = """
import os, sys, time
from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsView, QLineEdit, QMainWindow

class Frames(QObject):
    count = 0
    def eventFilter(self, canvas, event):
        if event.type() == QEvent.Type.Paint:
            self.count += 1
        return False

def wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(seconds * 1000, loop.quit)
    loop.exec()

def measure(*_):
    (window,) = (w for w in QApplication.topLevelWidgets() if isinstance(w, QMainWindow))
    window.setGeometry(0, 0, 1880, 1000)
    window.activateWindow()
    wait(2)
    for name, text in (("loss_threshold", "0"), ("max_steps", "1000000")):
        field = window.findChild(QLineEdit, name)
        field.selectAll()
        QTest.keyClicks(field, text + "\\r")
    next(a for a in window.findChildren(QAction) if a.text() == "max").trigger()
    QTest.keyClick(window, Qt.Key.Key_Space)
    wait(1)
    views = [view for view in window.findChildren(QGraphicsView) if view.isVisible()]
    canvas = max(views, key=QGraphicsView.width)
    frames = Frames()
    canvas.viewport().installEventFilter(frames)
    began = time.thread_time()
    wait(3)
    print(1000 * (time.thread_time() - began) / frames.count, flush=True)
    os._exit(0)

QApplication.exec = measure
from lrviz.cli import main
main(sys.argv[1:])
"""


def _milliseconds(source, path, scale):
    home = SCRATCH / os.urandom(4).hex()
    environment = os.environ | {"QT_SCALE_FACTOR": str(scale), "LRVIZ_HOME": str(home)}
    command = [sys.executable, "-c", _PROBE, path]
    return float(subprocess.check_output(command, cwd=source, env=environment))


def frame_time():
    archive = subprocess.check_output(["git", "archive", _FIRST_RELEASE, "lrviz", "resources"])
    subprocess.run(["tar", "-x", "-C", SCRATCH], input=archive, check=True)
    for count in (2_000, 100_000):
        for scale in (1, 2):
            path = table(count)
            old_times = []
            new_times = []
            for _ in range(3):
                old_times.append(_milliseconds(SCRATCH, path, scale))
                new_times.append(_milliseconds(".", path, scale))
            old = median(old_times)
            new = median(new_times)
            figure = f"{new:.1f} ms: {new / old:.2f}× release 1.0.0's ({old:.1f} ms)"
            report(f"{count:,} points, display scale {scale}", figure)
