"""With fcitx, Qt is sent on to its IBus plugin. Other desktops are left as they are."""

import os
from unittest.mock import patch

import pytest

from lrviz.cli import main, window

NAMES = ("QT_IM_MODULE", "QT_IM_MODULES", "XMODIFIERS", "IBUS_USE_PORTAL")


def variables_that_qt_sees(desktop):
    seen = {}

    def run(_):
        seen.update({name: os.environ[name] for name in NAMES if name in os.environ})
        return 0

    others = {name: value for name, value in os.environ.items() if name not in NAMES}
    with patch.dict(os.environ, others | desktop, clear=True), patch.object(window, "run", run):
        assert main([]) == 0
    return seen


@pytest.mark.parametrize(
    ("desktop", "modules"),
    [
        ({"QT_IM_MODULE": "fcitx", "XMODIFIERS": "@im=fcitx"}, "fcitx;ibus"),
        ({"QT_IM_MODULE": "fcitx5"}, "fcitx5;ibus"),
        ({"QT_IM_MODULES": "wayland;fcitx"}, "wayland;fcitx;ibus"),
        ({"XMODIFIERS": "@im=fcitx"}, "wayland;fcitx;ibus"),
    ],
)
def test_ibus_comes_after_what_the_desktop_asks_for(desktop, modules):
    seen = variables_that_qt_sees(desktop)
    assert (seen["QT_IM_MODULES"], seen["IBUS_USE_PORTAL"]) == (modules, "1")


@pytest.mark.parametrize("desktop", [{}, {"QT_IM_MODULE": "ibus", "XMODIFIERS": "@im=ibus"}])
def test_without_fcitx_nothing_changes(desktop):
    assert variables_that_qt_sees(desktop) == desktop
