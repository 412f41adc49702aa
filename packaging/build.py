"""Build the portable app and its archive into dist/: `python packaging/build.py`."""

import os
import shutil
import subprocess

import PyInstaller.__main__
from layout import ARCHIVE, ARCHIVE_FORMAT, ARCHIVE_STEM, DIST, FOLDER, LINUX, ROOT, megabytes


def main() -> None:
    # Or a failed signing would only warn, and leave an app that macOS calls damaged.
    os.environ["PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR"] = "1"
    PyInstaller.__main__.run(
        [
            str(ROOT / "packaging/lrviz.spec"),
            "--noconfirm",
            "--clean",
            "--log-level=WARN",
            f"--distpath={DIST}",
            f"--workpath={ROOT / 'build'}",
        ]
    )
    if LINUX:
        _strip_symbols()
    shutil.make_archive(str(ARCHIVE_STEM), ARCHIVE_FORMAT, DIST, FOLDER.name)
    for path in (FOLDER, ARCHIVE):
        print(f"{path.relative_to(ROOT)}: {megabytes(path):.0f} MB")


def _strip_symbols() -> None:
    """PyInstaller's own option would also strip what wheels vendor in *.libs, and break it."""
    libraries = [
        path
        for path in FOLDER.rglob("*.so*")
        if path.parent.suffix != ".libs" and "PySide6" not in path.parts
    ]
    subprocess.run(["strip", *libraries], check=True)


if __name__ == "__main__":
    main()
