"""A row for each chapter and scene of a lesson, to click, tick and drag."""

from collections.abc import Collection
from typing import NamedTuple

from PySide6.QtCore import QPoint, QSignalBlocker, QSize, Qt, Signal, Slot
from PySide6.QtGui import QColor, QDrag, QDropEvent, QFont, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from lrviz.base.i18n import tr
from lrviz.base.numbers import exact
from lrviz.explain.titles import title_of
from lrviz.gui.style.language import translated
from lrviz.gui.style.theme import Look
from lrviz.gui.style.ticks import tick_style
from lrviz.state.arranging import Gap, gap_after, gap_before
from lrviz.state.document import Document
from lrviz.state.outline import Chapter, chapters_of, minutes_of

TICK, NUMBER, TITLE, MINUTES = range(4)  # the columns
_Flag = Qt.ItemFlag


def minutes_text(minutes: float) -> str:
    return tr("{minutes} min", minutes=exact(round(minutes, 2)))


class _Row(QTreeWidgetItem):
    def __init__(self, indices: range, number: int | None, title: str, minutes: str) -> None:
        number_text = "" if number is None else str(number)
        super().__init__(["", number_text, " ".join(title.split()), minutes])
        self.indices = indices  # of its scene, or of its chapter's scenes
        self.setCheckState(TICK, Qt.CheckState.Unchecked)
        spoken = f"{number_text} {title}, {minutes}".strip(" ,")
        self.setData(TITLE, Qt.ItemDataRole.AccessibleTextRole, spoken)
        for column in (NUMBER, MINUTES):
            self.setTextAlignment(
                column, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            )

    @property
    def is_heading(self) -> bool:
        return not self.flags() & _Flag.ItemIsSelectable


class _Press(NamedTuple):
    """How things stood when a mouse button was last pressed, or a finger put down."""

    row: QTreeWidgetItem | None = None
    selected: frozenset[int] = frozenset()
    would_go: bool = False  # to the row's scene, if it becomes a click


class SceneRows(QTreeWidget):
    """A click goes to a scene. On a tick box, or while any scene is selected, it selects."""

    chosen = Signal(int)  # the index of a scene to go to
    dropped = Signal(object)  # the `Gap` that the selected scenes were dragged to

    def __init__(self, look: Look, document: Document) -> None:
        super().__init__()
        self._look = look
        self.document = document
        self.scene_rows: list[_Row] = []
        self.headings: list[_Row] = []
        self._press = _Press()
        self.setColumnCount(4)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setAllColumnsShowFocus(True)
        self.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.setDragDropMode(QTreeWidget.DragDropMode.InternalMove)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(TITLE, QHeaderView.ResizeMode.Stretch)
        padding = f"QTreeView::item {{ padding: 0 {look.px(3)}px; }}"
        self.setStyleSheet(padding + tick_style(look, "QTreeView"))
        self.itemSelectionChanged.connect(self._show_ticks)
        self.itemClicked.connect(self._click)
        self.show_document(document)

    @property
    def selected(self) -> list[int]:
        return [index for index, row in enumerate(self.scene_rows) if row.isSelected()]

    def select(self, indices: Collection[int]) -> None:
        with QSignalBlocker(self):  # one signal for all
            for index, row in enumerate(self.scene_rows):
                row.setSelected(index in indices)
        self.itemSelectionChanged.emit()

    @property
    def current_index(self) -> int:
        """Of the scene that Enter goes to. A heading stands for its first scene."""
        row = self.currentItem()
        return row.indices[0] if isinstance(row, _Row) else self.document.index

    def make_current(self, index: int) -> None:
        """Bring it into sight, and leave the selection as it is."""
        keeps_selection = self.selectionModel().SelectionFlag.NoUpdate
        self.setCurrentItem(self.scene_rows[index], TITLE, keeps_selection)

    def show_document(self, document: Document) -> None:
        """Scenes that were selected stay so, wherever they stand now."""
        old = self.document
        selected = {old.scenes[index].identity for index in self.selected}
        current = self.current_index
        scrolled_to = self.verticalScrollBar().value()
        self.document = document
        self._fill()
        self.select([at for at, scene in enumerate(document.scenes) if scene.identity in selected])
        if document.scenes:
            self.make_current(min(current, len(document.scenes) - 1))
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled_to)

    def _fill(self) -> None:
        self.scene_rows = []
        self.headings = []
        self.clear()
        chapters = chapters_of(self.document)
        has_headings = any(chapter.name for chapter in chapters)
        visible_count = 0
        for chapter in chapters:
            if has_headings:
                self._add_heading(chapter)
            for index in chapter.indices:
                if self.document.scenes[index].slide.is_hidden:
                    self._add_scene(index, None)
                else:
                    visible_count += 1
                    self._add_scene(index, visible_count)

    def _add_heading(self, chapter: Chapter) -> None:
        scenes = [self.document.scenes[index] for index in chapter.indices]
        name = translated(scenes[0].slide).chapter or tr("No chapter")
        minutes = minutes_of(scenes)
        row = _Row(chapter.indices, chapter.number, name, minutes_text(minutes) if minutes else "")
        row.setFlags(_Flag.ItemIsEnabled)
        for column in range(self.columnCount()):
            row.setFont(column, self._look.font(bold=True))
            row.setBackground(column, QColor(self._look.theme.window))
        self.headings.append(row)
        self._add(row)

    def _add_scene(self, index: int, number: int | None) -> None:
        slide = translated(self.document.scenes[index].slide)
        theme = self._look.theme
        is_on_screen = index == self.document.index
        minutes = minutes_text(slide.minutes) if slide.minutes else ""
        if slide.is_hidden:
            minutes = tr("hidden")
        title = title_of(slide, self.document.notation)
        row = _Row(range(index, index + 1), number, title, minutes)
        row.setFlags(_Flag.ItemIsEnabled | _Flag.ItemIsSelectable | _Flag.ItemIsDragEnabled)
        font = self._look.font(bold=is_on_screen)
        row.setFont(NUMBER, font)
        struck_out = QFont(font)
        struck_out.setStrikeOut(slide.is_hidden)
        row.setFont(TITLE, struck_out)
        for column in (NUMBER, TITLE, MINUTES):
            if is_on_screen:
                row.setForeground(column, QColor(theme.accent))
            elif slide.is_hidden or column != TITLE:
                row.setForeground(column, QColor(theme.muted))
        self.scene_rows.append(row)
        self._add(row)

    def _add(self, row: _Row) -> None:
        row.setSizeHint(TICK, QSize(self._look.px(28), self._look.px(25)))
        self.addTopLevelItem(row)

    @Slot()
    def _show_ticks(self) -> None:
        selected = set(self.selected)
        for row in (*self.headings, *self.scene_rows):
            if selected.issuperset(row.indices):
                row.setCheckState(TICK, Qt.CheckState.Checked)
            elif selected.isdisjoint(row.indices):
                row.setCheckState(TICK, Qt.CheckState.Unchecked)
            else:
                row.setCheckState(TICK, Qt.CheckState.PartiallyChecked)

    def _is_on_title(self, position: QPoint) -> bool:
        return self.columnAt(position.x()) in (TITLE, MINUTES)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        position = event.position().toPoint()
        row = self.itemAt(position)
        selected = frozenset(self.selected)
        is_plain = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
        would_go = is_plain and self._is_on_title(position) and not selected
        self._press = _Press(row, selected, would_go)
        super().mousePressEvent(_adding_to_selection(event))
        if isinstance(row, _Row) and row.is_heading:  # at once, so that it can be dragged
            self.select({*self.selected, *row.indices})

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(_adding_to_selection(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(_adding_to_selection(event))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        position = event.position().toPoint()
        row = self.itemAt(position)
        is_left = event.button() == Qt.MouseButton.LeftButton
        is_same_title = row is self._press.row and self._is_on_title(position)
        if isinstance(row, _Row) and is_left and is_same_title:
            self.chosen.emit(row.indices[0])
        else:  # two quick ticks, or quick taps on two rows
            self.mousePressEvent(event)

    @Slot(QTreeWidgetItem)
    def _click(self, row: _Row) -> None:
        if self._press.would_go:
            self.chosen.emit(row.indices[0])
        elif row.is_heading and self._press.selected.issuperset(row.indices):
            self._toggle(row)

    def _toggle(self, row: _Row) -> None:
        selected = set(self.selected)
        if selected.issuperset(row.indices):
            self.select(selected.difference(row.indices))
        else:
            self.select(selected.union(row.indices))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row = self.currentItem()
        if isinstance(row, _Row) and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.chosen.emit(self.current_index)
        elif isinstance(row, _Row) and event.key() == Qt.Key.Key_Space:
            self._toggle(row)
        else:
            super().keyPressEvent(event)

    def startDrag(self, supportedActions: Qt.DropAction) -> None:
        """Qt's own would also remove the dragged rows, which here follow the document."""
        drag = QDrag(self)
        drag.setMimeData(self.model().mimeData(self.selectedIndexes()))
        drag.exec(Qt.DropAction.MoveAction)
        if not self._press.selected:
            self.select([])  # so that the next click still goes to a scene

    def dropEvent(self, event: QDropEvent) -> None:
        event.accept()
        self.stopAutoScroll()
        self.setState(QTreeWidget.State.NoState)
        self.viewport().update()
        if self.selected:
            self.dropped.emit(self._gap_at(event.position().toPoint()))

    def _gap_at(self, position: QPoint) -> Gap:
        """Under a heading is the start of its chapter. Over it is the end of the one before."""
        document = self.document
        row = self.itemAt(position)
        if not isinstance(row, _Row):
            return gap_after(document, len(document.scenes) - 1)
        index = row.indices[0]
        is_over = position.y() < self.visualItemRect(row).center().y()
        if not row.is_heading:
            return gap_before(document, index) if is_over else gap_after(document, index)
        if is_over and index > 0:
            return gap_after(document, index - 1)
        return gap_before(document, index)


def _adding_to_selection(event: QMouseEvent) -> QMouseEvent:
    """As if Ctrl were held, which a finger cannot do. A right click keeps its usual meaning."""
    is_left = Qt.MouseButton.LeftButton in (event.button(), event.buttons())
    if is_left and not event.modifiers():
        event.setModifiers(Qt.KeyboardModifier.ControlModifier)
    return event
