"""Gathers the licence of everything that the bundle's files came from."""

import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import distributions
from itertools import product
from pathlib import Path

from layout import LINUX, ROOT

Notice = tuple[Path, Path]  # its name among the notices, and its source
_LICENCE_FILE = re.compile(r"\.dist-info/.*(licen[cs]e|copying|notice|\.cdx\.json)", re.I)


def notices_for(sources: Iterable[str]) -> list[Notice]:
    files = {Path(source) for source in sources}
    return [
        (Path("lrviz.txt"), ROOT / "LICENSE"),
        (Path("Inter.txt"), ROOT / "packaging/fonts/Inter-licence.txt"),
        (Path("Python.txt"), _python_licence()),
        *((Path("Qt", path.name), path) for path in (ROOT / "packaging/licences").iterdir()),
        *_of_python_packages(files),
        *(_of_debian_packages(files) if LINUX else ()),
    ]


def _python_licence() -> Path:
    """Its name and place depend on the system, and on who built Python."""
    folders = sysconfig.get_path("stdlib"), sys.base_prefix
    for folder, name in product(folders, ("LICENSE.txt", "LICENSE_PYTHON.txt", "LICENSE")):
        if Path(folder, name).is_file():
            return Path(folder, name)
    raise SystemExit(f"Python's licence must be shipped, and is not in {' or '.join(folders)}.")


def _of_python_packages(bundled: set[Path]) -> Iterator[Notice]:
    for package in distributions():
        files = {Path(file.locate()): file for file in package.files or ()}
        if bundled.isdisjoint(files):
            continue
        texts = [file for file in files.values() if _LICENCE_FILE.search(str(file))]
        # A wheel without the text still names its licence and author in its metadata.
        for file in texts or [file for file in files.values() if file.name == "METADATA"]:
            yield Path(f"{package.name}-{package.version}", *file.parts[1:]), Path(file.locate())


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
