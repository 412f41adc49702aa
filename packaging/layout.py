"""What the build makes on this system, and where."""

import platform
import sys
from pathlib import Path

from lrviz import __version__

LINUX = sys.platform == "linux"
WINDOWS = sys.platform == "win32"
MACOS = sys.platform == "darwin"

ROOT = Path(__file__).resolve().parents[1]
DIST = ROOT / "dist"
FOLDER = DIST / ("lrviz.app" if MACOS else "lrviz")

_SYSTEM = "macos" if MACOS else platform.system().lower()
ARCHIVE_STEM = DIST / f"lrviz-{__version__}-{_SYSTEM}-{platform.machine().lower()}"
# A zip would lose the modes that the other two systems need, and macOS's links.
ARCHIVE_FORMAT = "zip" if WINDOWS else "gztar"
_SUFFIX = ".zip" if WINDOWS else ".tar.gz"
ARCHIVE = Path(f"{ARCHIVE_STEM}{_SUFFIX}")

# Within the folder.
COMMAND = {"win32": "lrviz.exe", "darwin": "Contents/MacOS/lrviz"}.get(sys.platform, "lrviz")
WINDOW_COMMAND = "lrviz-gui.exe" if WINDOWS else COMMAND


def megabytes(path: Path) -> float:
    return sum(each.lstat().st_size for each in (path, *path.rglob("*"))) / 1e6
