"""Saving so that a crash or a full disk leaves the old file whole, and the disk's errors."""

import errno
import os
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr

MAX_BYTES = 1_000_000_000  # of any file
_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)  # seconds, between attempts to replace a file


@contextmanager
def saving(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` once it is complete and on disk."""
    try:
        is_device = path.exists() and not path.is_file()  # a pipe or NUL must not be replaced
        with path.open("wb") if is_device else _replacing(path) as file:
            yield file
    except OSError as error:
        raise not_saved(path, error) from error


@contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    target = Path(os.path.realpath(path))  # write through a symlink, and keep the link
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "read-only")
    partial = target.parent / f".lrviz-{secrets.token_hex(6)}.tmp"
    try:
        with partial.open("xb") as file:
            with suppress(OSError):  # a new file has no mode yet, and sticks and shares have none
                shutil.copymode(target, partial)
            yield file
            _write_through(file)
        _replace_patiently(partial, target)
    finally:
        with suppress(OSError):
            partial.unlink()


def _write_through(file: BinaryIO) -> None:
    file.flush()
    try:
        os.fsync(file.fileno())
    except OSError as error:
        if error.errno not in (errno.ENOTSUP, errno.EINVAL):  # as some shares answer
            raise


def _replace_patiently(partial: Path, target: Path) -> None:
    """A virus scanner or OneDrive may hold either file for a moment."""
    for seconds in _PAUSES:
        with suppress(PermissionError):
            partial.replace(target)
            return
        time.sleep(seconds)
    partial.replace(target)


def check_file_size(path: Path) -> None:
    if path.stat().st_size > MAX_BYTES:
        raise Refusal(tr("{name} is larger than the limit of 1 GB.", name=path.name))


def not_read(path: Path, error: OSError) -> Refusal:
    return Refusal(tr("{name} cannot be read: {cause}.", name=path.name, cause=cause_of(error)))


def not_saved(path: Path, error: OSError) -> Refusal:
    return Refusal(tr("{name} was not saved: {cause}.", name=path.name, cause=cause_of(error)))


def cause_of(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return tr("the disk is full")
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return tr("it or its folder is protected, or another program is using it")
    if error.errno == errno.ENOENT:
        return tr("there is no such file or folder")
    if error.errno == errno.EISDIR:
        return tr("it is a folder")
    return error.strerror or str(error)
