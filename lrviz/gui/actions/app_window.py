"""The window as commands see it: everything but its layout."""

from PySide6.QtWidgets import QMainWindow

from lrviz.data.generators import Recipe
from lrviz.gui.dialogs.progress import Fetcher
from lrviz.gui.drawing.view import View
from lrviz.gui.preferences import Preferences
from lrviz.gui.session.analyst import Analyst
from lrviz.gui.session.intents import Context
from lrviz.gui.session.player import Player
from lrviz.gui.session.session import Session
from lrviz.gui.storage.file_chooser import FileChooser
from lrviz.gui.storage.opening import Opening
from lrviz.gui.storage.recovery import Recovery
from lrviz.gui.storage.saving import Saving
from lrviz.gui.storage.table_opening import TableOpening
from lrviz.gui.style.appearance import Appearance
from lrviz.gui.workers.jobs import Jobs
from lrviz.state.document import Document
from lrviz.state.scene import Scene
from lrviz.state.snapshot import Snapshot


class AppWindow(QMainWindow):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.preferences = Preferences()
        self.appearance = Appearance(self, self.preferences)
        self.jobs = Jobs(self, 6)
        self.session = Session(self, document)
        self.player = Player(self, self.session)
        self.analyst = Analyst(self, self.session, self.jobs)
        self.recovery = Recovery(self, self.session)
        self.fetcher = Fetcher(self, self.jobs)
        self.file_chooser = FileChooser(self, self.preferences, self.jobs)
        self.saving = Saving(self, self.session, self.file_chooser)
        self.tables = TableOpening(self, self.session, self.fetcher, lambda: self.context)
        self.opening = Opening(
            self.session, self.fetcher, self.saving, self.recovery, self.tables, self.preferences
        )
        self.last_generated = "blobs", Recipe()

    @property
    def context(self) -> Context:
        return Context(self.appearance.look, self.session, self.jobs)

    @property
    def scene(self) -> Scene:
        return self.session.scene

    @property
    def snapshot(self) -> Snapshot:
        return self.analyst.snapshot

    def close_topmost(self) -> bool:
        """Close what the layout has laid over its views. False if there is nothing."""
        return False

    def view(self, name: str) -> View | None:
        """The view of this name, if it is on show."""
        return next((v for v in self.findChildren(View, name) if v.isVisible()), None)
