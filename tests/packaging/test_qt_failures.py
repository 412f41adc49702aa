import os
import subprocess
import sys
from pathlib import Path

import pytest

MAIN = Path(__file__).parents[2] / "main.py"
pytestmark = pytest.mark.skipif(
    sys.platform != "linux", reason="about Linux's displays and libraries"
)


def refusal(home, **variables):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    environment |= {"LRVIZ_HOME": str(home), "PATH": str(home), **variables}  # with no dialogs
    ended = subprocess.run(
        [sys.executable, MAIN], env=environment, capture_output=True, text=True, timeout=60
    )
    assert ended.returncode == 2
    (sentence,) = ended.stderr.splitlines()
    return sentence


def test_no_display(tmp_path):
    assert "There is no display" in refusal(tmp_path)


def test_a_display_that_does_not_answer(tmp_path):
    sentence = refusal(tmp_path, WAYLAND_DISPLAY="gone", XDG_RUNTIME_DIR=str(tmp_path))
    assert "The display gone does not answer" in sentence


def test_an_unknown_platform(tmp_path):
    assert "QT_QPA_PLATFORM=paper" in refusal(tmp_path, QT_QPA_PLATFORM="paper")


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libEGL.so.1", "libegl1"),
        ("libglib-2.0.so.0", "libglib2.0-0"),
        ("libxcb-cursor.so.0", "libxcb-cursor0"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
    ],
)
def test_a_library_that_cannot_be_loaded(library, package, tmp_path):
    (tmp_path / library).touch()  # hides the system's own
    sentence = refusal(tmp_path, LD_LIBRARY_PATH=str(tmp_path), DISPLAY=":987")
    assert library in sentence
    assert sentence.endswith(f"sudo apt install {package}")
