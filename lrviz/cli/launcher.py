"""`lrviz install-launcher` and `remove-launcher`: this user's Linux menu and file manager."""

import os
import re
import subprocess
import sys
from argparse import Namespace
from pathlib import Path

import lrviz
from lrviz.base.errors import Refusal
from lrviz.cli.alert import system_environment
from lrviz.files.atomic import cause_of
from lrviz.files.resources import RESOURCES

_ENTRY = "applications/lrviz.desktop"
_ICON = "icons/hicolor/256x256/apps/lrviz.png"
_FILE_TYPE = "mime/packages/lrviz.xml"

_ENTRY_TEXT = """[Desktop Entry]
Type=Application
Name=lrviz
Comment=Watch logistic regression learn
Comment[zh_CN]=观察逻辑回归如何学习
Exec={command} %f
Path={folder}
Icon={icon}
Terminal=false
Categories=Education;Math;
MimeType=application/x-lrviz;
StartupWMClass=lrviz
"""
_FILE_TYPE_TEXT = """<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lrviz">
    <comment>lrviz document</comment>
    <comment xml:lang="zh_CN">lrviz 文档</comment>
    <icon name="lrviz"/>
    <glob pattern="*.lrviz"/>
  </mime-type>
</mime-info>
"""


def run(arguments: Namespace) -> int:
    if sys.platform != "linux":
        raise Refusal(f"{arguments.command} is for Linux desktops only.")
    data = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share")
    change = _install if arguments.command == "install-launcher" else _remove
    try:
        print(change(data))
    except OSError as error:
        raise Refusal(f"{error.filename} was not changed: {cause_of(error)}.") from error
    return 0


def _install(data: Path) -> str:
    files = {
        _ENTRY: os.fsencode(_entry(data / _ICON)),
        _ICON: (RESOURCES / "icon.png").read_bytes(),
        _FILE_TYPE: _FILE_TYPE_TEXT.encode(),
    }
    for name, content in files.items():
        (data / name).parent.mkdir(parents=True, exist_ok=True)
        (data / name).write_bytes(content)
    _tell_desktop(data)
    return "lrviz is in your applications menu, and opens .lrviz files."


def _remove(data: Path) -> str:
    present = [data / name for name in (_ENTRY, _ICON, _FILE_TYPE) if (data / name).exists()]
    if not present:
        return "There is no launcher to remove."
    for path in present:
        path.unlink()
    _tell_desktop(data)
    return "The launcher is removed."


def _entry(icon: Path) -> str:
    is_bundle = getattr(sys, "frozen", False)
    command = [sys.executable] if is_bundle else [sys.executable, "-m", "lrviz"]
    return _ENTRY_TEXT.format(
        # Desktops look for the program before they unescape a % in its path. So a program
        # that changes nothing goes first; env would stumble over a = instead.
        command="nice -n0 " + _escaped(" ".join(map(_quoted, command))),
        folder=_escaped(Path(lrviz.__file__).parents[1]),  # so that -m finds a mere checkout too
        icon=_escaped(icon),
    )


def _quoted(argument: str) -> str:
    """Quote an argument as the Desktop Entry Specification asks, which is not as a shell does."""
    with_backslashes = re.sub(r'["`$\\]', r"\\\g<0>", argument)
    return '"' + with_backslashes.replace("%", "%%") + '"'


def _escaped(value: object) -> str:
    """Escape any value of a desktop entry."""
    return str(value).replace("\\", "\\\\").replace("\n", "\\n")


def _tell_desktop(data: Path) -> None:
    _update_database(data / "mime", "update-mime-database", package="shared-mime-info")
    _update_database(data / "applications", "update-desktop-database", package="desktop-file-utils")


def _update_database(folder: Path, program: str, *, package: str) -> None:
    try:
        subprocess.run([program, folder], env=system_environment(), capture_output=True, check=True)
    except (FileNotFoundError, subprocess.CalledProcessError) as error:
        raise Refusal(
            f"The menu was changed, but not what opens .lrviz files: {program}, "
            f"of the package {package}, is missing or failed."
        ) from error
