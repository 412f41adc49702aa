"""While a run plays quickly, what nobody could read at every frame is refreshed by turns."""

import time
from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

_SLOW_FRAME_MS = 40  # from here on, a frame has time for everything

Refresh = Callable[[], None]


class Turns(QObject):
    def __init__(self, views: QWidget) -> None:
        super().__init__(views)
        self._views = views
        self._waiting: dict[Refresh, int] = {}  # with the milliseconds that each must rest
        self._refreshed_at: dict[Refresh, float] = {}
        self._frame_at = 0.0
        self.lead: Refresh | None = None  # that of the large view
        self._catch_up = QTimer(self, singleShot=True, interval=_SLOW_FRAME_MS)
        self._catch_up.timeout.connect(self.end_frame)

    def ask(self, refresh: Refresh, rest_ms: int) -> None:
        """Without a rest, it is done at once."""
        if rest_ms:
            self._waiting[refresh] = rest_ms
        else:
            self._waiting.pop(refresh, None)
            refresh()

    def end_frame(self) -> None:
        """Give a turn to the one that is most overdue, or at a slow pace to all that are due."""
        now = 1000 * time.monotonic()
        is_quick, self._frame_at = now - self._frame_at < 0.9 * _SLOW_FRAME_MS, now
        due_at = {each: self._refreshed_at.get(each, 0) + ms for each, ms in self._waiting.items()}
        due = sorted((each for each in due_at if due_at[each] <= now), key=due_at.__getitem__)
        due = due[:1] if is_quick else due
        if is_quick and due and due != [self.lead]:
            # The line goes to the screen first, so that it keeps an even beat.
            QCoreApplication.sendPostedEvents(self._views.window(), QEvent.Type.UpdateRequest)
        for refresh in due:
            self._refreshed_at[refresh] = now
            self.ask(refresh, 0)
        if self._waiting:
            self._catch_up.start()
        else:
            self._catch_up.stop()
