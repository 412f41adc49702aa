"""Nothing is cut or off the screen, whatever the screen, its scale, the font and the language."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

FONT_IN_USE = """
from PySide6.QtGui import QFontInfo
from PySide6.QtWidgets import QApplication
from lrviz.gui.app import prepare
from lrviz.gui.style.theme import THEMES, Look

prepare(QApplication([]))
for bold in (False, True):
    font = QFontInfo(Look(THEMES["light"]).font(bold=bold))
    print(font.family(), font.weight())
"""


def lines_from(arguments, folder, **variables):
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1", **variables}
    output = subprocess.check_output(
        [sys.executable, *arguments], cwd=folder, env=environment, encoding="utf-8", timeout=120
    )
    return output.splitlines()


@pytest.mark.parametrize(
    ("width", "height", "scale", "font", "language"),
    [
        (1280, 720, 1.5, "Inter", "zh_CN"),
        (1280, 720, 1.5, "DejaVu Sans", "en"),
        (1280, 720, 1, "DejaVu Sans", "en"),
        (1920, 1080, 1, "DejaVu Sans", "en"),
        (3840, 2160, 1, "DejaVu Sans", "en"),
    ],
)
def test_train_and_the_answers_are_whole_and_in_sight(
    width, height, scale, font, language, tmp_path, own_home
):
    screen = {"name": "only", "x": 0, "y": 0, "width": width, "height": height}
    (tmp_path / "screens.json").write_text(json.dumps({"screens": [screen]}))
    (own_home / "settings.ini").write_text(f"[General]\nlanguage={language}\n")
    faults = lines_from(
        ["-m", "tests.gui.fit_survey", font],
        tmp_path,
        QT_QPA_PLATFORM="offscreen:configfile=screens.json",
        QT_SCALE_FACTOR=str(scale),
    )
    assert faults == []


@pytest.mark.skipif(sys.platform != "linux", reason="hides the system's fonts through fontconfig")
def test_a_system_without_inter_still_gets_it(tmp_path):
    fonts = f"<dir>/usr/share/fonts/truetype/dejavu</dir><cachedir>{tmp_path}</cachedir>"
    (tmp_path / "fonts.conf").write_text(f"<fontconfig>{fonts}</fontconfig>")
    in_use = lines_from(["-c", FONT_IN_USE], tmp_path, FONTCONFIG_FILE=str(tmp_path / "fonts.conf"))
    assert in_use == ["Inter 400", "Inter 600"]
