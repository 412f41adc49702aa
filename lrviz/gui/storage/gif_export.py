"""A run as a series of pictures of the canvas and the loss chart."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from queue import Empty, Queue

import numpy as np
from PySide6.QtCore import QObject, Qt, QTimer, Slot
from PySide6.QtGui import QImage

from lrviz.base.typing import Progress
from lrviz.files.pictures import Pixels
from lrviz.gui.controls.boxes import framed, row
from lrviz.gui.session.intents import Context
from lrviz.gui.style.theme import Look
from lrviz.gui.views.canvas import Canvas
from lrviz.gui.views.loss import LossChart
from lrviz.state.snapshot import Snapshot
from lrviz.training.pace import steps_a_second

_SIZE = 960, 480
_SHORTEST, _FIRST, _LAST = 100, 700, 2000  # milliseconds on screen


def pixels_of(image: QImage) -> Pixels:
    rgb = image.convertToFormat(QImage.Format.Format_RGBX8888)
    return np.frombuffer(rgb.constBits(), np.uint8).reshape(rgb.height(), -1, 4)[..., :3].copy()


def schedule(last: int) -> list[tuple[int, int]]:
    """Steps and their times on screen, at the auto pace."""
    shots, step = [], 0
    while step < last:
        stride = max(round(steps_a_second("auto", step) * _SHORTEST / 1000), 1)
        shots.append(
            (step, round(1000 * stride / steps_a_second("auto", step), -1) if step else _FIRST)
        )
        step += stride
    return [*((step, int(time)) for step, time in shots), (last, _LAST)]


class GifFrames(QObject):
    """Draws on the GUI thread, a frame at a time between other events, for a job to encode."""

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context.jobs)
        context = replace(context, look=Look(context.look.theme, 14, is_figure=True))
        self._snapshot, self._shots = snapshot, schedule(snapshot.scene.run.last)
        self._waiting = iter(self._shots)
        self._drawn: Queue[QImage] = Queue()
        self._views = Canvas(context, snapshot), LossChart(context, snapshot)
        box = row(*self._views, gap=12, margin=12)
        box.setStretch(0, 3)
        box.setStretch(1, 2)
        self._set = framed(box)
        self._set.setStyleSheet(f"background: {context.look.theme.card}")
        self._set.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        self._set.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self._set.setFixedSize(*_SIZE)
        self._set.show()
        self.destroyed.connect(self._set.deleteLater)
        self._timer = QTimer(self, interval=5)
        self._timer.timeout.connect(self._draw)
        self._timer.start()

    def wrap_up(self) -> None:
        self._timer.stop()
        self.deleteLater()

    def frames(self, progress: Progress) -> Iterator[tuple[Pixels, int]]:
        """For the job's thread."""
        for number, (_, time) in enumerate(self._shots):
            image = None
            while image is None:
                progress(number / len(self._shots))
                with suppress(Empty):
                    image = self._drawn.get(timeout=0.05)
            yield pixels_of(image), time

    @Slot()
    def _draw(self) -> None:
        if self._drawn.qsize() > 2 or not (shot := next(self._waiting, None)):
            return
        scene = self._snapshot.scene.with_run(self._snapshot.scene.run.up_to(shot[0]))
        best = self._snapshot.best if scene.leg is self._snapshot.scene.leg else None
        for view in self._views:
            view.show_snapshot(Snapshot(scene, best=best, best_losses=self._snapshot.best_losses))
        image = QImage(*_SIZE, QImage.Format.Format_RGB32)
        self._set.render(image)
        self._drawn.put(image)
