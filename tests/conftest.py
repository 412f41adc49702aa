import os

os.environ["QT_QPA_PLATFORM"] = os.environ.get("LRVIZ_TEST_PLATFORM", "offscreen")
os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"

import pytest
from hypothesis import settings

from lrviz.base.i18n import translate_with

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """Keeps tests away from the user's settings and recovery files, and in English."""
    home = tmp_path_factory.mktemp("home")
    (home / "settings.ini").write_text("[General]\nlanguage=en\n")
    monkeypatch.setenv("LRVIZ_HOME", str(home))
    yield home
    translate_with(str)
