"""Says what is missing when Qt cannot start. Nothing is examined until it has failed."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from lrviz.base.errors import Refusal
from lrviz.cli.alert import reinstall_advice, report_failed_start

_PLATFORMS = {"win32": ("windows",), "darwin": ("cocoa",)}  # Qt's names for them
# Debian names a package after its library, but for these.
_PACKAGES = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libz.so.1": "zlib1g",
}


@contextmanager
def explained() -> Iterator[None]:
    """Wrap the import of Qt and the making of its application, to explain their failures."""
    try:
        with _abort_explained():
            yield
    except ImportError as error:
        raise Refusal(missing_library(error) or reinstall_advice(str(error))) from error


def missing_library(error: BaseException) -> str | None:
    """The advice to install a library, if the error is that the system cannot load one."""
    found = re.search(r"(lib[^\s/]+)\.so\.(\d+)(?=: (cannot open|file too short))", str(error))
    if not found:
        return None
    library = found[0]
    name = found[1].lower()
    version = found[2]
    separator = "-" if name[-1].isdigit() else ""
    package = _PACKAGES.get(library, name + separator + version)
    return (
        f"The window needs the system library {library}, which cannot be loaded; "
        f"on Debian or Ubuntu, get it with: sudo apt install {package}"
    )


@contextmanager
def _abort_explained() -> Iterator[None]:
    """Where Qt would abort the process, say why and exit."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler

    warnings: list[str] = []  # held back, as Qt blames libxcb-cursor0 for every failure

    def handle(kind: QtMsgType, _: object, message: str) -> None:
        warnings.append(message)
        # On Windows this warning is followed by a box of Qt's own, which names no cause.
        is_last_warning = sys.platform == "win32" and "Qt platform plugin" in message
        if kind == QtMsgType.QtFatalMsg or is_last_warning:
            report_failed_start(_cause())
            os._exit(2)  # or Qt would abort

    qInstallMessageHandler(handle)
    try:
        yield
    finally:
        qInstallMessageHandler(None)
    for warning in warnings:
        print(warning, file=sys.stderr)


def _cause() -> str:
    asked = os.environ.get("QT_QPA_PLATFORM")
    native = _PLATFORMS.get(sys.platform, ("xcb", "wayland"))
    if asked and asked not in native:
        return f"Qt cannot start with QT_QPA_PLATFORM={asked}; unset that variable."
    if sys.platform in _PLATFORMS:
        return reinstall_advice("Qt cannot load its platform plugin")
    return _cause_on_linux()


def _cause_on_linux() -> str:
    import ctypes

    from PySide6.QtCore import QLibraryInfo

    x11 = os.environ.get("DISPLAY")
    wayland = os.environ.get("WAYLAND_DISPLAY")
    advice = "start lrviz from a desktop or over `ssh -X`, or use `lrviz fit`, which needs none."
    if not x11 and not wayland:
        return f"There is no display for the window; {advice}"
    plugins = QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)
    plugin = "libqxcb.so" if x11 else "libqwayland.so"
    try:
        ctypes.CDLL(f"{plugins}/platforms/{plugin}")
    except OSError as error:
        cause = error.__cause__ or error  # a bundle wraps the loader's error in its own
        return missing_library(cause) or reinstall_advice(str(cause))
    return f"The display {x11 or wayland} does not answer; {advice}"
