"""A run as a series of pictures of the canvas and the loss chart."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from queue import Empty, Queue
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QObject, QSize, Qt, QTimer, Slot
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

_SIZE = QSize(960, 480)
# A frame's time on screen.
_SHORTEST_MS = 100
_FIRST_MS = 700
_LAST_MS = 2000
_MOST_WAITING = 3  # frames that are drawn and not yet encoded


class Shot(NamedTuple):
    step: int
    milliseconds: int  # on screen


def pixels_of(image: QImage) -> Pixels:
    rgb = image.convertToFormat(QImage.Format.Format_RGBX8888)
    with_padding = np.frombuffer(rgb.constBits(), np.uint8).reshape(rgb.height(), -1, 4)
    return with_padding[..., :3].copy()


def schedule(last: int) -> list[Shot]:
    """The steps to draw, at the auto pace."""
    shots = []
    step = 0
    while step < last:
        pace = steps_a_second("auto", step)
        stride = max(round(pace * _SHORTEST_MS / 1000), 1)
        milliseconds = int(round(1000 * stride / pace, -1))  # a GIF counts in hundredths
        shots.append(Shot(step, milliseconds if step else _FIRST_MS))
        step += stride
    return [*shots, Shot(last, _LAST_MS)]


class GifFrames(QObject):
    """Draws on the GUI thread, a frame at a time between other events, for a job to encode."""

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context.jobs)
        context = replace(context, look=Look(context.look.theme, 14, is_figure=True))
        self._snapshot = snapshot
        self._shots = schedule(snapshot.scene.run.last)
        self._shots_to_draw = iter(self._shots)
        self._drawn: Queue[QImage] = Queue()
        self._views = Canvas(context, snapshot), LossChart(context, snapshot)
        box = row(*self._views, gap=12, margin=12)
        box.setStretch(0, 3)
        box.setStretch(1, 2)
        self._frame = framed(box)
        self._frame.setStyleSheet(f"background: {context.look.theme.card}")
        self._frame.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        self._frame.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self._frame.setFixedSize(_SIZE)
        self._frame.show()
        self.destroyed.connect(self._frame.deleteLater)
        self._timer = QTimer(self, interval=5)
        self._timer.timeout.connect(self._draw)
        self._timer.start()

    def wrap_up(self) -> None:
        self._timer.stop()
        self.deleteLater()

    def frames(self, progress: Progress) -> Iterator[tuple[Pixels, int]]:
        """For the job's thread."""
        for number, shot in enumerate(self._shots):
            image = None
            while image is None:
                progress(number / len(self._shots))
                with suppress(Empty):
                    image = self._drawn.get(timeout=0.05)
            yield pixels_of(image), shot.milliseconds

    @Slot()
    def _draw(self) -> None:
        if self._drawn.qsize() >= _MOST_WAITING:
            return
        shot = next(self._shots_to_draw, None)
        if shot is None:
            return
        scene = self._snapshot.scene.with_run(self._snapshot.scene.run.up_to(shot.step))
        best = self._snapshot.best if scene.leg is self._snapshot.scene.leg else None
        snapshot = Snapshot(
            scene,
            notation=self._snapshot.notation,
            best=best,
            best_losses=self._snapshot.best_losses,
        )
        for view in self._views:
            view.show_snapshot(snapshot)
        image = QImage(_SIZE, QImage.Format.Format_RGB32)
        self._frame.render(image)
        self._drawn.put(image)
