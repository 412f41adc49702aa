"""Says what is missing when Qt cannot start. Nothing is examined until it has failed."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from lrviz.base.errors import Refusal

# Debian names a package after its library, but for these.
_PACKAGES = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libz.so.1": "zlib1g",
}


@contextmanager
def explained() -> Iterator[None]:
    """Goes round the import of Qt and the making of its application."""
    try:
        with _abort_explained():
            yield
    except ImportError as error:
        raise Refusal(missing_library(error) or f"The window cannot open: {error}.") from error


def missing_library(error: BaseException) -> str | None:
    """The advice for an error of the system's loader."""
    found = re.search(r"(lib[^\s/]+)\.so\.(\d+)(?=: (cannot open|file too short))", str(error))
    if not found:
        return None
    library, name, version = found[0], found[1].lower(), found[2]
    package = _PACKAGES.get(library, name + "-" * name[-1].isdigit() + version)
    return (
        f"The window needs the system library {library}, which cannot be loaded; "
        f"on Debian or Ubuntu, get it with: sudo apt install {package}"
    )


@contextmanager
def _abort_explained() -> Iterator[None]:
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler

    warnings: list[str] = []  # held back, as Qt blames libxcb-cursor0 for every failure

    def handle(kind: QtMsgType, _: object, message: str) -> None:
        warnings.append(message)
        if kind == QtMsgType.QtFatalMsg:
            print(f"lrviz: {_cause()}", file=sys.stderr, flush=True)
            os._exit(2)  # Qt aborts as soon as this returns

    qInstallMessageHandler(handle)
    try:
        yield
    finally:
        qInstallMessageHandler(None)
    for warning in warnings:
        print(warning, file=sys.stderr)


def _cause() -> str:
    import ctypes

    from PySide6.QtCore import QLibraryInfo

    asked = os.environ.get("QT_QPA_PLATFORM", "xcb")
    if asked not in ("", "xcb", "wayland"):
        return f"Qt cannot start with QT_QPA_PLATFORM={asked}; unset that variable."
    x11, wayland = os.environ.get("DISPLAY"), os.environ.get("WAYLAND_DISPLAY")
    advice = "start lrviz from a desktop or over `ssh -X`, or use `lrviz fit`, which needs none."
    if not x11 and not wayland:
        return f"There is no display for the window; {advice}"
    plugins = QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)
    try:
        ctypes.CDLL(f"{plugins}/platforms/libq{'xcb' if x11 else 'wayland'}.so")
    except OSError as error:
        cause = error.__cause__ or error  # a bundle wraps the loader's error in its own
        return missing_library(cause) or f"Qt cannot start: {cause}."
    return f"The display {x11 or wayland} does not answer; {advice}"
