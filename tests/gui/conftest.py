import pytest
from PySide6.QtCore import QEvent, Qt

from lrviz.base import scikit
from lrviz.gui import app as application
from lrviz.gui.style.language import use_language
from lrviz.gui.window import MainWindow
from lrviz.state.document import Document
from lrviz.state.options import Options
from tests.gui.driver import Driver


@pytest.fixture(scope="session")
def prepared(qapp):
    scikit.load()
    application.prepare(qapp)
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    return qapp


@pytest.fixture
def start(prepared, qtbot):
    """Opens a window on a scene, or as the command line would."""
    windows = []

    def open_window(scene=None, file=None, **options):
        if scene:
            window = MainWindow(Document(scene))
            window.show()
        else:
            launch = application.Launch(file, options=Options(**options))
            window = application.open_window(launch)
        windows.append(window)
        driver = Driver(window)
        driver.settle()
        return driver

    yield open_window
    for window in windows:
        window.close_now()
        window.deleteLater()
    prepared.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    prepared.clipboard().clear()  # Qt's offscreen clipboard would free it after Python has ended
    use_language("en")


@pytest.fixture
def app(start):
    return start()
