"""The lesson's scenes by chapter: click one to go there, or drag it to move it."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QListWidget, QListWidgetItem, QWidget

from lrviz.base.i18n import tr
from lrviz.gui.controls.boxes import column, label, named, row
from lrviz.gui.session.session import Session
from lrviz.gui.style.language import translated
from lrviz.gui.style.theme import Look

_INDEX = Qt.ItemDataRole.UserRole  # of a scene; a chapter's heading has None
_CHAPTER = Qt.ItemDataRole.UserRole + 1


class SceneList(QDialog):
    def __init__(self, parent: QWidget, look: Look, session: Session) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Scenes"))
        self._look = look
        self._session = session
        gap = look.px(8)
        self.list = named(QListWidget(), tr("Scenes"))
        self.list.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.itemClicked.connect(self._go)
        self.list.itemActivated.connect(self._go)
        self.list.model().rowsMoved.connect(self._moved, Qt.ConnectionType.QueuedConnection)
        close = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        close.rejected.connect(self.reject)
        hint = label(tr("Click a scene to go there. Drag it to move it."), "muted")
        self.setLayout(column(self.list, row(hint, close), gap=gap, margin=gap))
        self.resize(QSize(look.px(440), look.px(620)).boundedTo(parent.size() * 0.88))
        self._fill()

    def _fill(self) -> None:
        document = self._session.document
        chapter = ""
        self.list.clear()
        for index, scene in enumerate(document.scenes):
            words = translated(scene.slide)
            if scene.slide.chapter != chapter:
                chapter = scene.slide.chapter
                heading = QListWidgetItem(words.chapter or tr("No chapter"), self.list)
                heading.setData(_CHAPTER, chapter)
                heading.setFlags(Qt.ItemFlag.ItemIsEnabled)
                heading.setFont(self._look.font(bold=True))
            one_line = " ".join((words.title or words.caption).split())
            item = QListWidgetItem(f"    {index + 1}  {one_line}", self.list)
            item.setData(_INDEX, index)
            if index == document.index:
                self.list.setCurrentItem(item)

    def _go(self, item: QListWidgetItem) -> None:
        index = item.data(_INDEX)
        if index is not None and self.isVisible():
            self.accept()
            self._session.go_to(index)

    def _moved(self) -> None:
        """The scene takes the chapter of the heading that it was dropped under."""
        moved = self.list.currentItem()
        document = self._session.document
        above = [self.list.item(row) for row in range(self.list.row(moved))]
        headings = [item.data(_CHAPTER) for item in above if item.data(_INDEX) is None]
        chapter = headings[-1] if headings else document.scenes[0].slide.chapter
        self._session.rearrange(
            document.with_scene_moved(moved.data(_INDEX), len(above) - len(headings), chapter)
        )
        self._fill()
