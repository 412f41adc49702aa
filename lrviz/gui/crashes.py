"""An unexpected exception is logged and shown, and the app lives on."""

import logging
import sys
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.gui.preferences import home
from lrviz.gui.window import MainWindow


def catch_exceptions(window: MainWindow) -> None:
    log = logging.getLogger("lrviz")
    path = home() / "lrviz.log"
    seen: set[str] = set()

    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        if not log.handlers:
            _start_log(log, path)
        log.error("Unexpected exception", exc_info=(kind, error, trace))
        message = _message(error, path)
        if message not in seen:  # a fault in painting would come back with every frame
            seen.add(message)
            QTimer.singleShot(0, window, lambda: window.tell(message))

    sys.excepthook = report


def _start_log(log: logging.Logger, path: Path) -> None:
    log.addHandler(logging.StreamHandler())
    with suppress(OSError):
        file = RotatingFileHandler(path, maxBytes=10**6, backupCount=1, encoding="utf-8")
        file.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        log.addHandler(file)


def _message(error: BaseException, log_path: Path) -> str:
    if isinstance(error, Refusal):
        return str(error)
    return tr(
        "Something went wrong inside lrviz ({error}). Your work is still here. "
        "The details are in {path}.",
        error=f"{type(error).__name__}: {error}"[:200],
        path=log_path,
    )
