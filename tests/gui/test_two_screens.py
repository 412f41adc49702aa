"""A process has its screens from the start, so these tests run in one of their own."""

import json
import os
import subprocess
import sys
from pathlib import Path

LAPTOP = {"name": "laptop", "x": 0, "y": 0, "width": 1440, "height": 900}
PROJECTOR = {"name": "projector", "x": 1440, "y": 0, "width": 1280, "height": 720}


def test_presenting_on_a_second_screen(tmp_path):
    screens = [screen | {"logicalDpi": 96, "logicalBaseDpi": 96} for screen in (LAPTOP, PROJECTOR)]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
    cases = Path(__file__).with_name("two_screen_cases.py")
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "--tb=short", "-p", "no:cacheprovider", cases],
        # By a relative name, as a drive's colon would end the option.
        env=os.environ | {"LRVIZ_TEST_PLATFORM": "offscreen:configfile=screens.json"},
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout
