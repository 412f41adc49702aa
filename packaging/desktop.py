"""Starts the built app and presses its keys, on Windows or on an X display."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from layout import WINDOW_COMMAND, WINDOWS

if WINDOWS:
    import ctypes

    from pynput.keyboard import Controller, Key

    _keyboard = Controller()
    _user32 = ctypes.windll.user32

    def _press(chord: str) -> None:
        *held, last = (getattr(Key, name.lower(), name) for name in chord.split("+"))
        with _keyboard.pressed(*held):
            _keyboard.tap(last)

    def _type(text: str) -> None:
        _keyboard.type(text)

    def _focus(title: str) -> bool:
        window = _user32.FindWindowW(None, title)
        if not _user32.IsWindowVisible(window):
            return False
        _user32.SetForegroundWindow(window)
        return bool(_user32.GetForegroundWindow() == window)

else:

    def _xdotool(*arguments: str) -> bool:
        return subprocess.run(["xdotool", *arguments], capture_output=True).returncode == 0

    def _press(chord: str) -> None:
        _xdotool("key", chord.replace("Enter", "Return"))

    def _type(text: str) -> None:
        _xdotool("type", "--delay=50", text)

    def _focus(title: str) -> bool:
        # xdotool finds no title outside Latin-1, so each wide character is a wildcard.
        pattern = "".join(letter if letter.isascii() else ".*" for letter in title)
        return _xdotool("search", "--onlyvisible", "--name", f"^{pattern}$", "windowfocus")


def wait_for(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def focus(title: str) -> None:
    wait_for(lambda: _focus(title))
    time.sleep(1)


def press(*chords: str, pause: float = 0.5) -> None:
    for chord in chords:
        _press(chord)
        time.sleep(pause)


def answer(title: str, text: object) -> None:
    """Fill in the dialog of that title."""
    focus(title)
    press("End", "shift+Home")  # Wine does not select the suggested name
    _type(str(text))
    time.sleep(0.5)
    press("Enter")


@contextmanager
def running(app: Path, home: Path, *arguments: object) -> Iterator[subprocess.Popen[bytes]]:
    """The app is killed at the end, and must have logged no error."""
    process = subprocess.Popen(
        [app / WINDOW_COMMAND, *map(str, arguments)],
        env=os.environ | {"LRVIZ_HOME": str(home)},
        creationflags=subprocess.DETACHED_PROCESS if WINDOWS else 0,  # as from a double click
    )
    try:
        yield process
    finally:
        process.kill()
        process.wait()
    log = home / "lrviz.log"
    assert not log.exists(), log.read_text("utf-8")
