"""The lesson's scenes by chapter: go to one, or select some and move, hide, copy or delete them."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, Slot
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence, QShowEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.gui.controls.boxes import STRETCH, column, label, named, row
from lrviz.gui.controls.buttons import ActionButton
from lrviz.gui.controls.prompts import tell
from lrviz.gui.dialogs.scene_rows import SceneRows, minutes_text
from lrviz.gui.session.arranger import Arranger
from lrviz.gui.session.session import Session
from lrviz.gui.style.theme import Look
from lrviz.state.arranging import Gap, gap_after
from lrviz.state.outline import minutes_of, place_of, planned_minutes


class SceneList(QDialog):
    def __init__(self, parent: QWidget, look: Look, session: Session) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Scenes"))
        self._session = session
        self._arranger = Arranger(self, session)
        self.list = named(SceneRows(look, session.document), tr("Scenes"))
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.total = label(role="heading")
        self.selected_total = label()
        self.hint = label(role="muted", wrap=True)
        self._add_actions()
        self._lay_out(look)
        self.resize(QSize(look.px(500), look.px(680)).boundedTo(parent.size() * 0.92))
        self.list.setFocus()
        self.list.chosen.connect(self._go)
        self.list.dropped.connect(self._move)
        self.list.itemSelectionChanged.connect(self._update)
        session.changed.connect(self._follow_lesson)
        self._update()

    def _add_actions(self) -> None:
        """In the order of the context menu."""
        session = self._session
        self._go_there = self._action(tr("Go to this scene"), "", self._go_to_current)
        self._hide = self._action(tr("Hide"), "Ctrl+Shift+H", self._hide_or_show)
        self._add_separator()
        self._cut = self._action(tr("Cut"), "Ctrl+X", self._cut_selected)
        self._copy = self._action(tr("Copy"), "Ctrl+C", self._copy_selected)
        self._paste = self._action(tr("Paste"), "Ctrl+V", self._paste_after_selected)
        self._delete = self._action(tr("Delete"), "Del Backspace", self._delete_selected)
        self._add_separator()
        self._action(tr("Select all"), "Ctrl+A", self.list.selectAll)
        self._select_none = self._action(tr("Select none"), "", self.list.clearSelection)
        self._add_separator()
        self._undo = self._action(tr("Undo"), "Ctrl+Z", session.undo)
        self._redo = self._action(tr("Redo"), "Ctrl+Shift+Z Ctrl+Y", session.redo)

    def _action(self, text: str, keys: str, run: Callable[[], object]) -> QAction:
        def run_or_decline() -> None:
            try:
                run()
            except Refusal as refusal:
                tell(self, str(refusal))

        action = QAction(text, self)
        action.setShortcuts([QKeySequence(key) for key in keys.split()])
        action.setAutoRepeat(False)
        action.triggered.connect(run_or_decline)
        self.list.addAction(action)
        return action

    def _add_separator(self) -> None:
        separator = QAction(self)
        separator.setSeparator(True)
        self.list.addAction(separator)

    def _lay_out(self, look: Look) -> None:
        def buttons(*actions: QAction) -> list[ActionButton]:
            return [ActionButton(action, "outlined") for action in actions]

        gap = look.px(6)
        editing = buttons(self._hide, self._cut, self._copy, self._paste, self._delete)
        tools = row(*editing, STRETCH, *buttons(self._undo, self._redo), gap=look.px(4))
        totals = row(self.total, STRETCH, self.selected_total, gap=gap)
        close = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        close.rejected.connect(self.reject)
        footer = row(self.hint, close, gap=gap, grow=self.hint)
        self.setLayout(column(tools, self.list, totals, footer, gap=gap, margin=look.px(8)))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        current = self.list.currentItem()
        if current:
            self.list.scrollToItem(current, SceneRows.ScrollHint.PositionAtCenter)

    @Slot()
    def _follow_lesson(self) -> None:
        document = self._session.document
        listed = self.list.document
        is_same_lesson = document.scenes == listed.scenes and document.notation == listed.notation
        if not is_same_lesson or document.index != listed.index:
            self.list.show_document(document)
        elif self._session.playing:  # which says that it changed at every frame
            return
        self._update()

    @Slot()
    def _update(self) -> None:
        selected = self.list.selected
        for action in (self._hide, self._cut, self._copy, self._delete, self._select_none):
            action.setEnabled(bool(selected))
        self._hide.setText(tr("Show") if self._are_all_hidden(selected) else tr("Hide"))
        self._go_there.setEnabled(bool(self.list.document.scenes))
        self._undo.setEnabled(self._session.undo_stack.canUndo())
        self._redo.setEnabled(self._session.undo_stack.canRedo())
        self._show_totals(selected)
        if selected:
            self.hint.setText(tr("Click to select more. Drag to move. Double-click to go there."))
        else:
            self.hint.setText(tr("Click a scene to go there. Tick boxes to select. Drag to move."))

    def _show_totals(self, selected: list[int]) -> None:
        document = self.list.document
        count = place_of(document, document.index).count
        scenes = tr("1 scene") if count == 1 else tr("{count:,} scenes", count=count)
        parts = [scenes, minutes_text(planned_minutes(document))]
        if count < len(document.scenes):
            parts.append(tr("{count:,} hidden", count=len(document.scenes) - count))
        self.total.setText(" · ".join(parts))
        minutes = minutes_text(minutes_of(document.scenes[index] for index in selected))
        how_many = tr("{count:,} selected", count=len(selected))
        self.selected_total.setText(f"{how_many} · {minutes}" if selected else "")

    def _are_all_hidden(self, indices: list[int]) -> bool:
        scenes = self.list.document.scenes
        return bool(indices) and all(scenes[index].slide.is_hidden for index in indices)

    @Slot(int)
    def _go(self, index: int) -> None:
        self.accept()
        self._session.go_to(index)

    def _go_to_current(self) -> None:
        self._go(self.list.current_index)

    @Slot(object)
    def _move(self, gap: Gap) -> None:
        self._arranger.move(self.list.selected, gap)

    def _hide_or_show(self) -> None:
        selected = self.list.selected
        self._arranger.set_hidden(selected, not self._are_all_hidden(selected))
        self.list.select([])  # or they would go along with the next scenes that are ticked

    def _cut_selected(self) -> None:
        self._arranger.cut(self.list.selected)

    def _copy_selected(self) -> None:
        said = self._arranger.copy(self.list.selected)
        self.list.select([])  # so that the next tick says where to paste
        self.hint.setText(said)

    def _delete_selected(self) -> None:
        self._arranger.delete(self.list.selected)

    def _paste_after_selected(self) -> None:
        """With none selected, after the scene on screen."""
        document = self.list.document
        gap = gap_after(document, max(self.list.selected, default=document.index))
        data = QGuiApplication.clipboard().mimeData()
        pasted = self._arranger.paste(data, gap, goes_there=False)
        self.list.select(pasted)
        self.list.make_current(pasted[-1])
