"""What differs on Windows and macOS, which are mocked."""

import subprocess
import sys
from unittest.mock import Mock

from lrviz.gui import app as application

# A process has one application, and the tests' is not lrviz's own.
OPEN_EVENTS = """
from pathlib import Path
from unittest.mock import Mock
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from lrviz.gui import app

def announce():
    for name in ("given.csv", "other.csv", "given.csv"):
        application.sendEvent(application, QFileOpenEvent(str(Path(name).absolute())))
    application.exit()

application = app.Application([])
app.open_window = lambda _: Mock(opening=Mock(open=lambda path: print(path.name)))
QTimer.singleShot(0, announce)
app.run(application, app.Launch(Path("given.csv")))
"""


def test_the_command_lines_file_is_not_opened_again_when_macos_announces_it():
    opened = subprocess.check_output([sys.executable, "-c", OPEN_EVENTS], text=True)
    assert opened.split() == ["other.csv", "given.csv"]


def test_windows_gets_a_switch_interval_that_does_not_round_to_nothing(prepared, monkeypatch):
    windows = Mock(platform="win32")
    monkeypatch.setattr(application, "sys", windows)
    application.prepare(Mock())
    assert windows.setswitchinterval.call_args.args[0] >= 0.001
