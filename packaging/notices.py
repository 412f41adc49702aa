"""Gathers the licence of everything that the bundle's files came from."""

import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import distributions
from pathlib import Path

from layout import LINUX, ROOT, WINDOWS

Notice = tuple[Path, Path]  # its name among the notices, and its source


def notices_for(sources: Iterable[str]) -> list[Notice]:
    files = {Path(source) for source in sources}
    python = Path(sys.base_prefix if WINDOWS else sysconfig.get_path("stdlib"), "LICENSE.txt")
    return [
        (Path("lrviz.txt"), ROOT / "LICENSE"),
        (Path("Python.txt"), python),
        *((Path("Qt", path.name), path) for path in (ROOT / "packaging/licences").iterdir()),
        *_of_python_packages(files),
        *(_of_debian_packages(files) if LINUX else ()),
    ]


def _of_python_packages(bundled: set[Path]) -> Iterator[Notice]:
    for package in distributions():
        files = {Path(file.locate()): file for file in package.files or ()}
        if bundled.isdisjoint(files):
            continue
        for source, file in files.items():
            if re.search(r"\.dist-info/.*(licen[cs]e|copying|notice|\.cdx\.json)", str(file), re.I):
                yield Path(f"{package.name}-{package.version}", *file.parts[1:]), source


def _of_debian_packages(bundled: set[Path]) -> Iterator[Notice]:
    # Debian may know /usr/lib/x as /lib/x, or the other way round.
    patterns = [
        "*" + str(path).removeprefix("/usr")
        for path in bundled
        if path.is_relative_to("/usr") or path.is_relative_to("/lib")
        if path.suffix != ".py" and not path.is_relative_to("/usr/local")
        if not path.is_relative_to(sys.prefix) and not path.is_relative_to(ROOT)
    ]
    owners = subprocess.check_output(["dpkg-query", "--search", *patterns], text=True)
    for package in {line.split(":")[0] for line in owners.splitlines()}:
        yield Path("system", f"{package}.txt"), Path("/usr/share/doc", package, "copyright")
    for text in Path("/usr/share/common-licenses").iterdir():  # which those files refer to
        yield Path("system/common-licenses", text.name), text
