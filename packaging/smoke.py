"""Uses the built archive as a teacher would: `make smoke`. The window needs a display."""

import json
import os
import shutil
import subprocess
import time

import openpyxl
import pytest
from desktop import answer, focus, press, running, wait_for
from layout import ARCHIVE, COMMAND, FOLDER, LINUX, MACOS, WINDOWS, megabytes

from lrviz import __version__

HEADER = ["学习时间", "睡眠时间", "通过"]
ROWS = [[n % 7, n % 5, int(n % 7 + n % 3 > 4)] for n in range(60)]
# Python 3.12 asks for a tar filter, which Debian's 3.11 does not know.
pytestmark = pytest.mark.filterwarnings("ignore:Python 3.14 will, by default, filter")
needs_keys = pytest.mark.skipif(MACOS, reason="macOS lets no program press keys unasked")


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


@pytest.fixture
def home(tmp_path):
    (tmp_path / "settings.ini").write_text("[General]\nlanguage=en\n")
    return tmp_path


@pytest.mark.skipif(MACOS, reason="its size has not been measured")
def test_it_is_small_enough(app):
    assert megabytes(app) <= 280
    assert megabytes(ARCHIVE) <= (100 if WINDOWS else 110)


@pytest.mark.skipif(MACOS, reason="a macOS app must have links")
def test_a_fat_stick_can_hold_it(app):
    paths = list(app.rglob("*"))
    assert not [path for path in paths if path.is_symlink() or set(path.name) & set('<>:"|?*\\')]
    assert len({str(path).lower() for path in paths}) == len(paths)


@pytest.mark.parametrize(
    "name",
    [
        "scenes.lrviz",
        "starter.py.template",
        "lrviz_zh_CN.qm",
        "qtbase_zh_CN.qm",
        "LGPL-3.0.txt",
        "scikit-learn-*",
        "iris.csv",
        "Inter-Regular.otf",
        "third-party.txt",
        "licences/Inter-licence.txt",
        "licences/latex2mathml/LICENSE.txt",
        "licences/STIX/OFL.txt",
        "licences/DejaVu/LICENSE.txt",
        "STIXTwoMath*",
        "unimathsymbols.txt",
        "QtSvg.*",
    ],
)
def test_it_carries(app, name):
    assert list(app.rglob(name))


@pytest.mark.skipif(not LINUX, reason="other systems bring their own input methods")
def test_it_carries_the_plugin_through_which_chinese_is_typed(app):
    assert list(app.rglob("libibusplatforminputcontextplugin.so"))
    assert list(app.rglob("libQt6DBus.so*"))


@pytest.mark.skipif(not MACOS, reason="only a macOS app is signed")
def test_its_signature_survives_the_archive(app):
    subprocess.run(["codesign", "--verify", "--deep", "--strict", app], check=True)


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
    assert (from_text.pop("encoding"), from_text.pop("sheet")) == ("gb18030", None)
    assert (from_book.pop("encoding"), from_book.pop("sheet")) == (None, "Sheet")
    assert from_text == from_book
    assert from_text["features"] == HEADER[:2]
    assert from_text["loss"] == pytest.approx(from_text["best"]["loss"], abs=0.02)


def test_predictions_go_to_a_file_that_excel_reads_and_to_a_closed_pipe(app, table, tmp_path):
    weights = tmp_path / "weights.json"
    result = tmp_path / "result.csv"
    output_of(app / COMMAND, "fit", table, "--weights", weights, "--trace", os.devnull)
    predict = [app / COMMAND, "predict", weights, table]
    with result.open("wb") as file:
        subprocess.run(predict, stdout=file, check=True)
    assert result.read_text("utf-8") == "\ufeff" * WINDOWS + output_of(*predict)
    with subprocess.Popen(predict, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_the_window_opens_a_table(app, home, table):
    with running(app, home, table) as process:
        wait_for(lambda: b".csv" in (home / "settings.ini").read_bytes())  # as a recent file
        time.sleep(5)  # for scikit-learn, which is imported late
        assert process.poll() is None


@needs_keys
def test_the_window_trains_a_curve_and_saves_its_weights(app, home, table):
    weights = home / "weights.json"
    with running(app, home, table, "--degree=2"):
        wait_for(lambda: b".csv" in (home / "settings.ini").read_bytes())
        focus("lrviz")
        press("End", pause=5)
        press("ctrl+e")
        answer("Save the weights", weights)
        wait_for(weights.exists)
    saved = json.loads(weights.read_bytes())
    assert saved["degree"] == 2
    assert saved["training"]["accuracy"] > 0.8


@needs_keys
def test_a_document_is_saved_reopened_under_a_chinese_name_and_recovered(app, home):
    first = home / "first.lrviz"
    with running(app, home):
        focus("lrviz")
        press("ctrl+s")
        answer("Save the document", first)
        focus("first.lrviz – lrviz")
    document = first.rename(home / "第一课 逻辑回归.lrviz")
    saved = document.read_bytes()
    with running(app, home, document):
        focus(f"{document.name} – lrviz")
        press("r", "End", pause=2)
        wait_for(lambda: list(home.glob("recovery/*.lrviz")))
    assert document.read_bytes() == saved
    with running(app, home):
        focus(f"{document.name} • – lrviz")
        press("ctrl+s")
        focus(f"{document.name} – lrviz")
    assert document.read_bytes() != saved


@pytest.mark.skipif(not WINDOWS, reason="about a program without a console")
@pytest.mark.parametrize("lost", ["Qt6Core.dll", "qwindows.dll", "_multiarray_umath*.pyd"])
def test_a_start_that_fails_shows_a_message(app, home, lost):
    (path,) = app.rglob(lost)
    hidden = path.rename(path.with_suffix(".hidden"))
    try:
        with running(app, home) as process:
            focus("lrviz cannot start")
            press("Enter")
            assert process.wait(30) in (1, 2)
    finally:
        hidden.rename(path)
