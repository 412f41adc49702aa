"""Saving so that a crash or a full disk leaves the old file whole."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr

MAX_BYTES = 1_000_000_000  # of any file


@contextmanager
def saving(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` once it is complete and on disk."""
    target = Path(os.path.realpath(path))  # write through a symlink, and keep the link
    partial = target.with_name(f".lrviz-{secrets.token_hex(6)}.tmp")
    try:
        if path.exists() and not path.is_file():  # a pipe or /dev/stdout must not be replaced
            with path.open("wb") as file:
                yield file
            return
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, "read-only")
        with partial.open("xb") as file:
            if target.exists():
                with suppress(PermissionError):  # USB sticks and shares have no modes
                    shutil.copymode(target, partial)
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(target)
    except OSError as error:
        message = tr("{name} was not saved: {cause}.", name=path.name, cause=cause_of(error))
        raise Refusal(message) from error
    finally:
        with suppress(OSError):
            partial.unlink()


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
