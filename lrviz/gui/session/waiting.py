"""Waiting for a large design matrix, without freezing the window."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QProgressDialog, QWidget

from lrviz.base.i18n import tr

Result = TypeVar("Result")

_UNNOTICED_SECONDS = 0.06
_DIALOG_AFTER_MS = 400
_builder = ThreadPoolExecutor(1, "lrviz-matrix")


def wait_for(
    window: QWidget, build: Callable[[], Result], when_slow: Callable[[], object], words: str = ""
) -> Result:
    """Run `build` on another thread, and return its result.

    If that proves slow, `when_slow` is called and the window goes on painting. Clicks and keys
    stay in their queue until the end, so each still acts on the result of the one before it.
    `words` say what is being waited for, if that is not the points.
    """
    future = _builder.submit(build)
    if wait([future], _UNNOTICED_SECONDS).done:
        return future.result()
    when_slow()
    dialog = QProgressDialog(words or tr("Preparing the points…"), "", 0, 0, window)
    dialog.setWindowTitle("lrviz")
    dialog.setCancelButton(None)
    dialog.setMinimumDuration(_DIALOG_AFTER_MS)
    dialog.setValue(0)
    loop = QEventLoop()
    poll = QTimer(interval=5)
    poll.timeout.connect(lambda: loop.quit() if future.done() else None)
    poll.start()
    loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    poll.stop()
    dialog.reset()
    dialog.deleteLater()
    return future.result()
