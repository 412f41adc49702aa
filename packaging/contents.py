"""What goes into the bundle beyond what PyInstaller finds, and what stays out."""

import re
from pathlib import Path

from layout import LINUX, ROOT
from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

Entry = tuple[str, str, str]  # PyInstaller's: the name in the bundle, the source and the kind

# Windows and macOS always have a Chinese font. A Linux desktop may have none.
_LINUX_FONTS = [
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
    "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
]
DATA = [(str(ROOT / "resources"), "lrviz/resources")]
DATA += [(font, "lrviz/resources/fonts") for font in _LINUX_FONTS if LINUX]
for _package in ("chardet", "latex2mathml", "ziafont", "ziamath"):
    DATA += collect_data_files(_package)

# chardet is compiled, so its imports cannot be seen. The other two typeset formulas.
HIDDEN_MODULES = [*collect_submodules("chardet"), "ziamath", "PySide6.QtSvg"]

UNUSED_MODULES = [
    "PySide6.QtNetwork",
    "PySide6.QtTest",
    "PySide6.QtDBus",
    "pyqtgraph.examples",
    "PIL._avif",
    "PIL._imagingft",
    "PIL._imagingtk",
    "ssl",
    "_ssl",
    "_hashlib",
    "readline",
    "tkinter",
    "sqlite3",
    "curses",
    "scipy.cluster",
    "scipy.signal",
    "scipy.io._fast_matrix_market._fmm_core",
    "sklearn.cluster",
    "sklearn.decomposition",
    "sklearn.manifold",
    "sklearn.neighbors",
    "sklearn.ensemble",
    "sklearn.tree",
    "sklearn.linear_model",
    "sklearn.svm",
    "sklearn._loss",
    "sklearn.model_selection",
    "sklearn.covariance",
    "sklearn.inspection",
    "sklearn.mixture",
    # Optional imports of the libraries, which a developer's environment would satisfy.
    "hypothesis",
    "mypy",
    "openpyxl",
    "pygments",
    "pynput",
    "pytest",
    "_pytest",
    "pandas",
    "rich",
    "setuptools",
    "statsmodels",
]

_UNUSED_FILES = re.compile(
    r"""
      /plugins/(egldeviceintegrations|generic|iconengines|networkinformation|tls)/
    | /plugins/imageformats/(?!(lib)?qjpeg)  # with which a PDF's photographs stay small
    | /plugins/.*(gtk3|eglfs|linuxfb|minimal|vkkhr|vnc|virtualkeyboard)
    | ^PySide6/.*translations/(?!qtbase_zh_CN)
    | ^sklearn/datasets/(images|tests)/.*\.(jpg|gz)
    | ^pyqtgraph/(colors/maps|icons/peegee)/
    | opengl32sw
    """,
    re.VERBOSE,
)


def used(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if not _UNUSED_FILES.search(Path(entry[0]).as_posix())]


def without_links(entries: list[Entry]) -> list[Entry]:
    """A FAT stick holds none. On Linux they only repeat libraries that the loader finds anyway."""
    return [entry for entry in entries if entry[2] != "SYMLINK"]


def without_orphans(binaries: list[Entry]) -> list[Entry]:
    """Drop the Linux libraries that only unused plugins needed, such as GTK."""
    needed = {
        Path(name).name
        for name, _, kind in binaries
        if kind == "EXTENSION" or "/plugins/" in name or name.startswith("libpython")
    }
    sources = {Path(name).name: source for name, source, _ in binaries}
    waiting = list(needed)
    while waiting:
        found = {name for name, _ in get_imports(sources[waiting.pop()])} & sources.keys()
        waiting += found - needed
        needed |= found
    return [entry for entry in binaries if Path(entry[0]).name in needed]
