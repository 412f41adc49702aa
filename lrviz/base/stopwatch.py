"""A clock that can be stopped and started again."""

from time import monotonic


class Stopwatch:
    """Adds up the time for which it runs."""

    def __init__(self) -> None:
        self._earlier = 0.0
        self._started_at: float | None = None

    @property
    def seconds(self) -> float:
        if self._started_at is None:
            return self._earlier
        return self._earlier + monotonic() - self._started_at

    def run(self, on: bool) -> None:
        self._earlier = self.seconds
        self._started_at = monotonic() if on else None

    def reset(self) -> None:
        self._earlier -= self.seconds
