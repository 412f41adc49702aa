"""Uses the built archive as a teacher would: `make smoke`. The window needs a display."""

import json
import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import openpyxl
import pytest
from layout import ARCHIVE, COMMAND, FOLDER, LINUX, WINDOW_COMMAND, megabytes

from lrviz import __version__

HEADER = ["学习时间", "睡眠时间", "通过"]
ROWS = [[n % 7, n % 5, int(n % 7 + n % 3 > 4)] for n in range(60)]
# Python 3.12 asks for a tar filter, which Debian's 3.11 does not know.
pytestmark = pytest.mark.filterwarnings("ignore:Python 3.14 will, by default, filter")
linux_only = pytest.mark.skipif(not LINUX, reason="about the Linux bundle")


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    place = tmp_path_factory.mktemp("unpacked") / "机器 学习"
    shutil.unpack_archive(ARCHIVE, place)
    yield place / FOLDER.name
    shutil.rmtree(place)


@pytest.fixture
def table(tmp_path):
    path = tmp_path / "成绩 表.csv"
    path.write_text("\n".join(",".join(map(str, row)) for row in [HEADER, *ROWS]), "gbk")
    return path


def output_of(*command):
    return subprocess.check_output(command, encoding="utf-8", timeout=120)


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


@contextmanager
def window(app, home, table, *options):
    """Entered once the window has read the table, and so lists it among the recent files."""
    settings, log = home / "settings.ini", home / "lrviz.log"
    environment = os.environ | {"LRVIZ_HOME": str(home)}
    process = subprocess.Popen([app / WINDOW_COMMAND, table, *options], env=environment)
    try:
        wait_for(lambda: settings.exists() and b".csv" in settings.read_bytes())
        yield process
    finally:
        process.kill()
        process.wait()
    assert not log.exists(), log.read_text("utf-8")


@linux_only
def test_it_is_small_enough(app):
    assert megabytes(app) <= 280
    assert megabytes(ARCHIVE) <= 110


@pytest.mark.parametrize(
    "name",
    [
        "lesson.lrviz",
        "lrviz_zh_CN.qm",
        "qtbase_zh_CN.qm",
        "LGPL-3.0.txt",
        "scikit-learn-*",
        "iris.csv",
    ],
)
def test_it_carries(app, name):
    assert list(app.rglob(name))


def test_it_tells_its_version(app):
    assert output_of(app / COMMAND, "--version") == f"lrviz {__version__}\n"


def test_a_gbk_table_and_a_workbook_give_the_same_fit(app, table, tmp_path):
    book = openpyxl.Workbook()
    for row in [HEADER, *ROWS]:
        book.active.append(row)
    book.save(tmp_path / "book.xlsx")
    from_text, from_book = (
        json.loads(output_of(app / COMMAND, "fit", path, "--json"))
        for path in (table, tmp_path / "book.xlsx")
    )
    assert from_text == from_book
    assert from_text["features"] == HEADER[:2]
    assert from_text["loss"] == pytest.approx(from_text["best"]["loss"], abs=0.02)


def test_the_window_opens_a_table(app, table, tmp_path):
    with window(app, tmp_path, table) as process:
        time.sleep(5)  # for the best fit, which imports scikit-learn
        assert process.poll() is None


@linux_only
def test_the_window_trains_a_curve_and_saves_its_weights(app, table, tmp_path):
    weights = tmp_path / "weights.json"

    def focus(title):
        output_of("xdotool", "search", "--sync", "--onlyvisible", "--name", title, "windowfocus")
        time.sleep(0.5)

    with window(app, tmp_path, table, "--degree=2"):
        focus("lrviz$")
        output_of("xdotool", "key", "End")
        time.sleep(5)
        output_of("xdotool", "key", "ctrl+e")
        focus("Save the weights")
        output_of("xdotool", "type", weights)
        output_of("xdotool", "key", "Return")
        wait_for(weights.exists)
    saved = json.loads(weights.read_bytes())
    assert saved["degree"] == 2
    assert saved["training"]["accuracy"] > 0.8
