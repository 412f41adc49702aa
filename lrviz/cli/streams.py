"""The standard output and error, made to behave alike on every system."""

import errno
import io
import os
import stat
import sys
from contextlib import suppress


def prepare() -> None:
    """Make both streams UTF-8. A Windows program without a console first needs stand-ins."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115, PTH123
        elif hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def mark_utf8_for_excel() -> None:
    """Start a new file on Windows with a byte order mark, or Excel reads it in the local code."""
    if sys.platform == "win32" and isinstance(sys.stdout, io.TextIOWrapper):
        with suppress(OSError):  # a stream in memory has no file
            status = os.fstat(sys.stdout.fileno())
            is_new_file = stat.S_ISREG(status.st_mode) and status.st_size == 0
            if is_new_file:
                sys.stdout.reconfigure(encoding="utf-8-sig", errors=sys.stdout.errors)


def is_closed_pipe(error: OSError) -> bool:
    """Whether the reader of the output has gone. Windows reports that as an invalid argument."""
    is_closed_on_windows = sys.platform == "win32" and error.errno == errno.EINVAL
    return error.errno == errno.EPIPE or is_closed_on_windows


def discard_output() -> None:
    """Drop what could not be written, or Python would try again at its exit, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
