"""What differs on Windows and macOS, which are mocked."""

import subprocess
import sys
from unittest.mock import Mock, patch

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QLabel, QLineEdit, QMenu

from lrviz.data.model import Model
from lrviz.gui import app as application
from lrviz.gui import window
from lrviz.gui.actions import menus
from lrviz.gui.dialogs import guide
from tests.examples import TABLE_CSV, noisy, scene_of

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


@pytest.fixture
def mac(start, monkeypatch):
    for module in (menus, guide):
        monkeypatch.setattr(module, "sys", Mock(platform="darwin"))
    return start()


def text_editing(app):
    """The entries whose roles Qt is to read from their words."""
    entries = app.window.menus["edit"].actions()
    by_words = [each for each in entries if each.menuRole() == QAction.MenuRole.TextHeuristicRole]
    return {each.text(): each for each in by_words if not each.isSeparator()}


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_macos_has_the_entries_from_which_its_dialogs_take_their_keys(mac, language):
    mac.window.appearance.choose("language", language)
    mac.settle()
    keys = {"Cut": "Ctrl+X", "Copy": "Ctrl+C", "Paste": "Ctrl+V", "Select All": "Ctrl+A"}
    assert {words: each.shortcut() for words, each in text_editing(mac).items()} == {
        QCoreApplication.translate("QCocoaMenuItem", words): QKeySequence(key)
        for words, key in keys.items()
    }


def test_those_entries_edit_the_field_that_has_the_focus(mac):
    entries, field = text_editing(mac), mac.window.findChild(QLineEdit, "alpha")
    mac.type(field, "0.25", then=None)
    for words in ("Select All", "Copy", "Paste", "Paste"):
        entries[words].trigger()
    assert field.text() == "0.250.25"
    for words in ("Select All", "Cut"):
        entries[words].trigger()
    assert (field.text(), QGuiApplication.clipboard().text()) == ("", "0.250.25")


def test_on_macos_the_paste_key_still_takes_a_table_after_a_rebuild(mac):
    mac.key("F5")
    mac.settle()
    QGuiApplication.clipboard().setText(TABLE_CSV)
    mac.key("Ctrl+V")
    mac.settle()
    assert len(mac.points) == 10


def test_the_guide_tells_a_mac_of_fn(mac):
    mac.key("F1")
    assert any("hold fn" in label.text() for label in mac.dialog().findChildren(QLabel))


def test_tooltips_and_the_guide_write_keys_as_the_system_does(app):
    native = QKeySequence("Ctrl+Shift+S").toString(QKeySequence.SequenceFormat.NativeText)
    assert app.window.menus.actions["save_as"].toolTip().endswith(f"({native})")
    app.key("F1")
    assert native in [label.text() for label in app.dialog().findChildren(QLabel)]


def test_the_old_menus_are_gone_before_the_new_are_built(app):
    """On macOS a menu that dies later would hide the new Quit."""
    old_file_menu, survivors = app.window.menus["file"], []

    def build(*arguments):
        survivors.append(any(menu is old_file_menu for menu in app.window.findChildren(QMenu)))
        return menus.Menus(*arguments)

    with patch.object(window, "Menus", build):
        app.window.appearance.choose("theme", "dark")
        app.settle()
    assert survivors == [False]


def test_a_probe_of_many_columns_is_scored_once_as_its_form_opens(start):
    app = start(scene_of(noisy(30, 300)))
    with patch.object(Model, "score", autospec=True, side_effect=Model.score) as score:
        app.window.menus.actions["type_probe"].trigger()
    assert (len(app.dialog().editors), score.call_count) == (300, 1)
