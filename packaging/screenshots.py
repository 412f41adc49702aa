"""Photograph the built app into dist/screenshots: `python packaging/screenshots.py NAME`."""

import sys
import tempfile
import time
from pathlib import Path

from desktop import focus, press, running
from layout import DIST, FOLDER
from PIL import ImageGrab

CLICKS = (0, 3, 16, 15, 13)  # of the clicker before each picture, so as to land on formulas


def main(name: str) -> None:
    def photograph(subject: str) -> None:
        path = DIST / "screenshots" / f"{name}-{subject}.png"
        path.parent.mkdir(exist_ok=True)
        picture = ImageGrab.grab()
        picture.save(path)
        assert picture.getcolors(100) is None, f"{path.name} is blank"

    with tempfile.TemporaryDirectory() as home, running(FOLDER, Path(home)):
        focus("lrviz")
        press("space", "End", pause=5)
        photograph("window")
        press("ctrl+l", "F5", pause=2)
        for number, clicks in enumerate(CLICKS, 1):
            press(*["Page_Down"] * clicks, pause=0.3)
            time.sleep(1.5)
            photograph(f"lesson-{number}")


if __name__ == "__main__":
    main(*sys.argv[1:])
