import os
import sys

os.environ["QT_QPA_PLATFORM"] = os.environ.get("LRVIZ_TEST_PLATFORM", "offscreen")
os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"
if sys.platform == "win32":  # where Qt finds no fonts without a display
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))

import pytest
from hypothesis import settings

from lrviz.base.i18n import translate_with
from lrviz.cli import alert

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def qapp(qapp):
    """Without a display, Qt on Windows takes the first font in the folder, whatever its width."""
    from PySide6.QtGui import QFont, QFontDatabase

    if sys.platform != "linux" and qapp.platformName() == "offscreen":
        of_one_width = {"Arial", "Liberation Sans"}
        qapp.setFont(QFont(min(of_one_width & set(QFontDatabase.families()))))
    return qapp


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """Keeps tests away from the user's settings and recovery files, and in English."""
    home = tmp_path_factory.mktemp("home")
    (home / "settings.ini").write_text("[General]\nlanguage=en\n")
    monkeypatch.setenv("LRVIZ_HOME", str(home))
    yield home
    translate_with(str)


@pytest.fixture(autouse=True)
def no_alerts(monkeypatch):
    """Keeps the messages of failed starts off the developer's desktop."""
    monkeypatch.setattr(alert, "_PROGRAMS", [])
