"""Gathers the licence of everything that the bundle's files came from.

The build stops at a package or a font whose licence cannot be found.
"""

import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import distributions
from itertools import product
from pathlib import Path
from typing import NamedTuple

from layout import LINUX, ROOT

_LICENCES = ROOT / "packaging/licences"
_INTER = ROOT / "resources/fonts/Inter-licence.txt"
# The texts, as a file or a folder, for each package that comes without its own, and for each font.
# A font is never under the licence of the package that carries it.
SUPPLIED = {
    "latex2mathml": _LICENCES / "latex2mathml",
    "PySide6_Essentials": _LICENCES / "Qt",
    "shiboken6": _LICENCES / "Qt",
    "DejaVuSans.ttf": _LICENCES / "DejaVu",
    "Inter-Regular.otf": _INTER,
    "Inter-SemiBold.otf": _INTER,
    "STIXTwoMath-Regular.ttf": _LICENCES / "STIX",
}

_LICENCE_FILE = re.compile(r"\.dist-info/.*(licen[cs]e|copying|notice)", re.IGNORECASE)
_BILL_OF_MATERIALS = re.compile(r"\.dist-info/.*\.cdx\.json")  # lists the code compiled into it
_FONT_SUFFIXES = {".otf", ".pfb", ".ttc", ".ttf", ".woff", ".woff2"}


class Notice(NamedTuple):
    name: Path  # within the bundle's folder of licences
    source: Path


def notices_for(sources: Iterable[str | Path]) -> set[Notice]:
    """The notices that must go with these files."""
    files = {Path(source) for source in sources}
    from_debian = {path for path in files if _is_from_debian(path)}
    others = files - from_debian
    return {
        Notice(Path("lrviz.txt"), ROOT / "LICENSE"),
        Notice(Path("Python.txt"), _python_licence()),
        *_of_python_packages(others),
        *_of_fonts(others),
        *_of_debian_packages(from_debian),
    }


def _python_licence() -> Path:
    """Its name and place depend on the system, and on who built Python."""
    folders = [sysconfig.get_path("stdlib"), sys.base_prefix]
    for folder, name in product(folders, ("LICENSE.txt", "LICENSE_PYTHON.txt", "LICENSE")):
        if Path(folder, name).is_file():
            return Path(folder, name)
    raise SystemExit(f"Python's licence must be shipped, and is not in {' or '.join(folders)}.")


def _of_python_packages(bundled: set[Path]) -> Iterator[Notice]:
    for package in distributions():
        files = package.files or []
        if bundled.isdisjoint(Path(file.locate()) for file in files):
            continue
        licences = [file for file in files if _LICENCE_FILE.search(str(file))]
        bills = [file for file in files if _BILL_OF_MATERIALS.search(str(file))]
        if not licences:
            yield from _supplied(package.name)
        for file in licences + bills:
            name = Path(f"{package.name}-{package.version}", *file.parts[1:])
            yield Notice(name, Path(file.locate()))


def _of_fonts(bundled: set[Path]) -> Iterator[Notice]:
    for path in bundled:
        if path.suffix.lower() in _FONT_SUFFIXES:
            yield from _supplied(path.name)


def _supplied(name: str) -> list[Notice]:
    if name not in SUPPLIED:
        raise SystemExit(
            f"{name} would be bundled without its licence. Put the text in packaging/licences, "
            "and list it under SUPPLIED in packaging/notices.py."
        )
    place = SUPPLIED[name]
    texts = place.iterdir() if place.is_dir() else [place]
    return [Notice(text.relative_to(place.parent), text) for text in texts]


def _is_from_debian(path: Path) -> bool:
    is_in_system = path.is_relative_to("/usr") or path.is_relative_to("/lib")
    is_local = any(path.is_relative_to(folder) for folder in ("/usr/local", sys.prefix, ROOT))
    is_python_source = path.suffix == ".py"  # which Python's own licence covers
    return LINUX and is_in_system and not is_local and not is_python_source


def _of_debian_packages(bundled: set[Path]) -> Iterator[Notice]:
    if not bundled:
        return
    # Debian may know /usr/lib/x as /lib/x, or the other way round.
    patterns = ["*" + str(path).removeprefix("/usr") for path in bundled]
    owners = subprocess.check_output(["dpkg-query", "--search", *patterns], text=True)
    for package in {line.split(":")[0] for line in owners.splitlines()}:
        yield Notice(Path("system", f"{package}.txt"), Path("/usr/share/doc", package, "copyright"))
    for text in Path("/usr/share/common-licenses").iterdir():  # which those files refer to
        yield Notice(Path("system/common-licenses", text.name), text)
