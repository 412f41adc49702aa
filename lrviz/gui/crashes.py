"""An unexpected exception is logged and shown, and the app lives on."""

import logging
import sys
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from types import TracebackType

from PySide6.QtCore import QTimer

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.gui.preferences import home
from lrviz.gui.window import MainWindow


def catch_exceptions(window: MainWindow) -> None:
    log, path = logging.getLogger("lrviz"), home() / "lrviz.log"
    seen: set[str] = set()

    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        if not log.handlers:
            log.addHandler(logging.StreamHandler())
            with suppress(OSError):
                log.addHandler(
                    RotatingFileHandler(path, maxBytes=10**6, backupCount=1, encoding="utf-8")
                )
                log.handlers[-1].setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        log.error("Unexpected exception", exc_info=(kind, error, trace))
        message = (
            str(error)
            if isinstance(error, Refusal)
            else tr(
                "Something went wrong inside lrviz ({error}). Your work is still here. "
                "The details are in {path}.",
                error=f"{kind.__name__}: {error}"[:200],
                path=path,
            )
        )
        if message not in seen:  # a fault in painting would come back with every frame
            seen.add(message)
            QTimer.singleShot(0, window, lambda: window.tell(message))

    sys.excepthook = report
