"""While a run plays quickly, what nobody could read at every frame is refreshed by turns.

A frame has time for the line and for one refresh more. Several at once would make it late.
"""

import time
from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

_SLOW_FRAME_MS = 40

Refresh = Callable[[], None]


class Turns(QObject):
    def __init__(self, views: QWidget) -> None:
        super().__init__(views)
        self._views = views
        self._waiting: dict[Refresh, int] = {}  # with the milliseconds that each must rest
        self._refreshed_at: dict[Refresh, float] = {}
        self._last_frame_at = 0.0
        self.lead: Refresh | None = None  # that of the large view
        self._catch_up = QTimer(self, singleShot=True, interval=_SLOW_FRAME_MS)
        self._catch_up.timeout.connect(self._give_a_turn)

    def ask(self, refresh: Refresh, rest_ms: int) -> None:
        """Without a rest, it is done at once."""
        if rest_ms:
            self._waiting[refresh] = rest_ms
        else:
            self._run(refresh)

    def end_frame(self, steps: int) -> None:
        """A frame that was long in coming, and shows a single step, has time for everything."""
        now = _now()
        is_slow = now - self._last_frame_at >= _SLOW_FRAME_MS
        self._last_frame_at = now
        if is_slow and steps <= 1:
            for refresh in list(self._waiting):
                self._run(refresh)
        self._give_a_turn()

    def _run(self, refresh: Refresh) -> None:
        self._waiting.pop(refresh, None)
        refresh()

    def _due_at(self, refresh: Refresh) -> float:
        return self._refreshed_at.get(refresh, 0) + self._waiting[refresh]

    def _give_a_turn(self) -> None:
        """To the one that is most overdue."""
        refresh = min(self._waiting, key=self._due_at, default=None)
        if refresh and self._due_at(refresh) <= _now():
            self._refreshed_at[refresh] = _now()
            if refresh != self.lead:  # the line goes to the screen first, to keep an even beat
                QCoreApplication.sendPostedEvents(self._views.window(), QEvent.Type.UpdateRequest)
            self._run(refresh)
        if self._waiting:
            self._catch_up.start()
        else:
            self._catch_up.stop()


def _now() -> float:
    """In milliseconds."""
    return 1000 * time.monotonic()
