"""A progress line for the commands."""

import sys
import time

from lrviz.base.typing import Progress

_WIDTH = 40


class Meter:
    """It appears on a terminal only, and only once the work has proved long."""

    def __init__(self) -> None:
        self._due = time.monotonic() + 0.5
        self._has_appeared = False

    def __enter__(self) -> "Meter":
        return self

    def __exit__(self, *_: object) -> None:
        if self._has_appeared:
            _overwrite(" " * _WIDTH + "\r")

    def stage(self, name: str) -> Progress:
        def progress(share: float) -> None:
            if time.monotonic() >= self._due and sys.stderr.isatty():
                self._due = time.monotonic() + 0.1
                self._has_appeared = True
                _overwrite(f"{name} {share:.0%}".ljust(_WIDTH))

        return progress


def _overwrite(text: str) -> None:
    print(f"\r{text}", end="", file=sys.stderr, flush=True)
