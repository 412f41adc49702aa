"""The board's lines, over a preview of the board."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from lrviz.base.i18n import tr
from lrviz.explain.live_numbers import MEANINGS
from lrviz.gui.controls.boxes import STRETCH, column, framed, named, row, scrolling
from lrviz.gui.controls.buttons import Button, Chooser, MenuButton
from lrviz.gui.session.intents import Context
from lrviz.gui.style.theme import Look
from lrviz.gui.views.board import Board
from lrviz.state.board import BoardLine
from lrviz.state.scene import Scene
from lrviz.state.slide import Slide
from lrviz.state.snapshot import Snapshot


class _Line(QWidget):
    """The controls for one line of the board."""

    def __init__(self, editor: "BoardEditor", look: Look, line: BoardLine) -> None:
        super().__init__()
        self.kind = Chooser(
            tr("A formula in LaTeX, or a line of code."), lambda _: editor.changed.emit()
        )
        self.kind.offer({"formula": tr("Formula"), "code": tr("Code")}, line.kind)
        self.text = named(
            QLineEdit(line.text, placeholderText=r"z = @w1 \cdot @x1 + @b"), tr("Formula")
        )
        self.remark = named(
            QLineEdit(line.remark, placeholderText=tr("a remark in plain words")), tr("Remark")
        )
        for field in (self.text, self.remark):
            field.textChanged.connect(editor.changed)
            field.setCursorPosition(0)
        up = Button("↑", tr("Move this line up."), partial(editor.lift, self), "quiet")
        remove = Button("×", tr("Remove this line."), partial(editor.remove, self), "quiet")
        box = row(self.kind, self.text, self.remark, up, remove, gap=look.px(4))
        box.setStretch(1, 3)
        box.setStretch(2, 2)
        self.setLayout(box)

    @property
    def line(self) -> BoardLine:
        text = self.text.text().rstrip()
        return BoardLine(text, self.remark.text().strip(), self.kind.currentData())


class BoardEditor(QWidget):
    changed = Signal()

    def __init__(self, context: Context, scene: Scene, lines: Iterable[BoardLine]) -> None:
        super().__init__()
        self._look = context.look
        self._scene = scene
        gap = context.look.px(6)
        self.rows: list[_Line] = []
        self._box = column(STRETCH, gap=gap // 2, margin=gap // 2)
        listed = scrolling(self._box)
        all_revealed = replace(context.look, presenting=False)
        self.preview = Board(replace(context, look=all_revealed), Snapshot(scene))
        numbers = QMenu(self)
        for name, meaning in MEANINGS.items():
            numbers.addAction(f"@{name}\t{tr(meaning)}", partial(self._insert, f"@{name} "))
        add = Button(tr("Add a line"), tr("Add a formula or a line of code."), self.add, "outlined")
        insert = MenuButton(
            tr("Insert a number"), tr("A number that follows the scene."), numbers, "outlined"
        )
        box = column(
            listed,
            row(add, insert, STRETCH, gap=gap),
            framed(column(self.preview, margin=gap), "card"),
            gap=gap,
            margin=gap,
        )
        box.setStretch(0, 2)
        box.setStretch(2, 3)
        self.setLayout(box)
        for line in lines or [BoardLine("")]:
            self.add(line)
        self.changed.connect(self._show_preview)
        self._show_preview()

    @property
    def lines(self) -> tuple[BoardLine, ...]:
        return tuple(each.line for each in self.rows if each.line.text)

    def add(self, line: BoardLine | None = None) -> None:
        new = _Line(self, self._look, line or BoardLine(""))
        self.rows.append(new)
        self._box.insertWidget(len(self.rows) - 1, new)
        new.text.setFocus()

    def lift(self, line: _Line) -> None:
        place = max(self.rows.index(line) - 1, 0)
        self.rows.remove(line)
        self.rows.insert(place, line)
        self._box.insertWidget(place, line)
        self.changed.emit()

    def remove(self, line: _Line) -> None:
        self.rows.remove(line)
        line.hide()
        line.deleteLater()
        self.changed.emit()

    def _insert(self, text: str) -> None:
        if not self.rows:
            self.add()
        fields = [line.text for line in self.rows]
        focused = [field for field in fields if field == self.focusWidget()]
        (focused or fields)[-1].insert(text)

    def _show_preview(self) -> None:
        scene = replace(self._scene, slide=Slide(board=self.lines))
        self.preview.show_snapshot(Snapshot(scene))
