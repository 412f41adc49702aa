"""Take the manual's pictures with the real app: `python -m scripts.take_pictures`."""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from lrviz.data.generators import Recipe
from lrviz.gui.actions.data import make_points
from lrviz.gui.app import Launch, open_window, prepare
from tests.gui.driver import Driver

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"


def take(app: Driver) -> None:
    app.act("language_en")
    app.window.resize(1440, 860)
    app.train()
    app.act("export_gif")
    (PICTURES / "demo.gif").unlink(missing_ok=True)
    app.choose_file(PICTURES / "demo.gif")

    make_points(app.window, "blobs", Recipe(count=220, distance=3.2, seed=4))
    app.settle()
    for name, text in {"w1": "1", "w2": "-1.5", "batch_size": "8", "max_steps": "60"}.items():
        app.type(name, text)
    app.type("alpha", "0.1")
    app.train()
    app.act("pin")
    app.type("alpha", "0.5")
    app.key("Space")
    app.train()
    app.window.workspace.sidebar.more.click()
    app.session.seek(9)
    app.show("step")
    app.window.grab().save(str(PICTURES / "window.png"))

    app.session.open(app.session.document, None)  # so that nothing is asked
    app.key("Ctrl+L")
    app.settle()
    titles = [scene.slide.title for scene in app.session.document.scenes]
    app.session.go_to(titles.index("Which way is downhill?"))
    app.key("F5", "PgDown", "PgDown", "PgDown")
    app.settle()
    app.window.grab().save(str(PICTURES / "presenting.png"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["LRVIZ_HOME"]:
        qt = QApplication([])
        qt.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
        prepare(qt)
        window = open_window(Launch())
        try:
            take(Driver(window))
        finally:
            window.close_now()
