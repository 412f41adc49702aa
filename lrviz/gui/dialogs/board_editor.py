"""The board's lines, over a preview of the board."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QDropEvent, QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMenu, QPlainTextEdit, QWidget

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.data.notation import Notation
from lrviz.explain.latex import spelt
from lrviz.explain.live_numbers import MEANINGS
from lrviz.files.board_pictures import SUFFIXES, picture_from_file
from lrviz.gui.controls.boxes import STRETCH, column, framed, row, scrolling
from lrviz.gui.controls.buttons import Button, MenuButton
from lrviz.gui.controls.prompts import open_dialog, tell
from lrviz.gui.dialogs.board_row import BoardRow
from lrviz.gui.dialogs.incoming_pictures import Reader, is_meant_as_picture, picture_readers
from lrviz.gui.session.intents import Context
from lrviz.gui.session.waiting import wait_for
from lrviz.gui.views.board import Board
from lrviz.state.board import MOST_PICTURES, BoardLine, Kind
from lrviz.state.scene import Scene
from lrviz.state.slide import Slide
from lrviz.state.snapshot import Snapshot


class BoardEditor(QWidget):
    changed = Signal()
    picture_came = Signal()

    def __init__(
        self, context: Context, scene: Scene, lines: Iterable[BoardLine], notation: Notation
    ) -> None:
        super().__init__()
        self._look = context.look
        self._scene = scene
        self._notation = notation
        gap = context.look.px(6)
        self.rows: list[BoardRow] = []
        self._box = column(STRETCH, gap=gap // 2, margin=gap // 2)
        self._listed = scrolling(self._box)
        self._scrolling = QTimer(self, singleShot=True, interval=20)  # once the list has made room
        self._scrolling.timeout.connect(self._scroll_to_focus)
        in_ordinary_type = replace(context.look, presenting=False)
        self.preview = Board(replace(context, look=in_ordinary_type), Snapshot(scene))
        box = column(
            self._listed,
            row(*self._buttons(), STRETCH, gap=gap),
            framed(column(self.preview, margin=gap), "card"),
            gap=gap,
            margin=gap,
        )
        box.setStretch(0, 2)
        box.setStretch(2, 3)
        self.setLayout(box)
        self.take_pictures_from(self)
        first_kind: Kind = "text" if scene.slide.is_only_board else "formula"
        for line in lines or [BoardLine(kind=first_kind)]:
            self.add(line)
        self.changed.connect(self._show_preview)
        self._show_preview()

    def _buttons(self) -> list[QWidget]:
        pictures = QMenu(self)
        pictures.addAction(tr("From a file…"), partial(self._choose_picture, None))
        pictures.addAction(tr("From the clipboard"), self._paste_picture)
        numbers = QMenu(self)
        for name, meaning in MEANINGS.items():
            numbers.addAction(f"@{name}\t{tr(meaning)}", partial(self._insert, f"@{name}"))
        symbols = QMenu(self)
        for command in self._notation.latex:
            entry = f"{command}\t{spelt(command, self._notation)}"
            symbols.addAction(entry, partial(self._insert, command))
        add_line = partial(self._start_line, "formula")
        add_text = partial(self._start_line, "text")
        picture_tip = tr("A picture can also be pasted or dropped here.")
        symbol_tip = tr("A symbol that follows the notation.")
        return [
            Button(tr("Add a line"), tr("Add a formula or a line of code."), add_line, "outlined"),
            Button(
                tr("Add a text"), tr("Add a title, a question or a list."), add_text, "outlined"
            ),
            MenuButton(tr("Add a picture"), picture_tip, pictures, "outlined"),
            MenuButton(
                tr("Insert a number"), tr("A number that follows the scene."), numbers, "outlined"
            ),
            MenuButton(tr("Insert a symbol"), symbol_tip, symbols, "outlined"),
        ]

    @property
    def lines(self) -> tuple[BoardLine, ...]:
        lines = [each.line for each in self.rows]
        return tuple(line for line in lines if not line.is_empty)

    def add(self, line: BoardLine | None = None) -> BoardRow:
        new = BoardRow(self._look, line or BoardLine())
        new.changed.connect(self.changed)
        new.lifted.connect(partial(self.lift, new))
        new.words.cursorPositionChanged.connect(self._scrolling.start)
        new.removed.connect(partial(self.remove, new))
        new.picture_wanted.connect(partial(self._choose_picture, new))
        self._watch_fields(new)
        self.rows.append(new)
        self._box.insertWidget(len(self.rows) - 1, new)
        new.field.setFocus()
        return new

    def take_pictures_from(self, widget: QWidget) -> None:
        """Those that are pasted or dropped anywhere on it, such as on a dialog's other tabs."""
        widget.setAcceptDrops(True)
        widget.installEventFilter(self)
        self._watch_fields(widget)

    def _watch_fields(self, widget: QWidget) -> None:
        """They would take a picture's path for text."""
        for field in widget.findChildren(QLineEdit):
            field.installEventFilter(self)
        for paragraph in widget.findChildren(QPlainTextEdit):
            paragraph.installEventFilter(self)
            paragraph.viewport().installEventFilter(self)

    def lift(self, line: BoardRow) -> None:
        place = max(self.rows.index(line) - 1, 0)
        self.rows.remove(line)
        self.rows.insert(place, line)
        self._box.insertWidget(place, line)
        self.changed.emit()

    def remove(self, line: BoardRow) -> None:
        self.rows.remove(line)
        line.hide()
        line.deleteLater()
        self.changed.emit()

    def _start_line(self, kind: Kind) -> BoardRow:
        """A last line that is still empty becomes it."""
        is_last_empty = bool(self.rows) and self.rows[-1].line.is_empty
        started = self.rows[-1] if is_last_empty else self.add()
        started.set_kind(kind)
        started.field.setFocus()
        self._scrolling.start()
        return started

    @Slot()
    def _scroll_to_focus(self) -> None:
        for each in self._focused_rows():
            self._listed.ensureWidgetVisible(each, 0, 0)

    def _focused_rows(self) -> list[BoardRow]:
        focused = self.focusWidget()
        return [each for each in self.rows if focused and each.isAncestorOf(focused)]

    def _insert(self, latex: str) -> None:
        typable = [each for each in self.rows if each.line.kind != "picture"] or [self.add()]
        focused = [each for each in self._focused_rows() if each in typable]
        (focused or typable)[-1].insert(latex)

    def _choose_picture(self, replaced: BoardRow | None) -> None:
        def read_files() -> None:
            paths = map(Path, dialog.selectedFiles())
            self._add_pictures([partial(picture_from_file, path) for path in paths], replaced)

        dialog = QFileDialog(self, tr("Choose a picture"))
        patterns = " ".join(f"*{suffix}" for suffix in SUFFIXES)
        dialog.setNameFilters([f"{tr('Pictures')} ({patterns})", f"{tr('All files')} (*)"])
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        dialog.accepted.connect(read_files)
        open_dialog(dialog)

    def _paste_picture(self) -> None:
        self._take(QGuiApplication.clipboard().mimeData())

    def _take(self, data: QMimeData | None) -> None:
        readers = picture_readers(data) if data else []
        if readers:
            # Later, as the program that a drop comes from waits until it has been taken.
            QTimer.singleShot(0, self, partial(self._add_pictures, readers, None))
        else:
            tell(
                self,
                tr(
                    "That is no picture, and lrviz fetches none from an address. "
                    "Copy the picture itself, or save it as a file."
                ),
            )

    def _add_pictures(self, readers: Sequence[Reader], replaced: BoardRow | None) -> None:
        kept = [each for each in self.rows if each.line.picture and each is not replaced]
        if len(kept) + len(readers) > MOST_PICTURES:
            tell(self, tr("A board holds at most {count} pictures.", count=MOST_PICTURES))
            return
        refusals = []
        for read in readers:
            try:
                stored = wait_for(self, read, lambda: None, tr("Reading the picture…"))
            except Refusal as refusal:
                refusals.append(str(refusal))
                continue
            self.picture_came.emit()
            line = replaced or self._start_line("picture")
            replaced = None
            line.set_picture(stored)
            line.remark.setFocus()
        if refusals:
            tell(self, "\n".join(refusals))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            return self._take_paste(event)
        if isinstance(event, QDropEvent):  # or the drag that leads up to one
            is_on_field = watched not in (self, self.window())
            return self._take_drop(event, is_on_field=is_on_field)
        return False

    def _take_paste(self, event: QKeyEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not event.matches(
            QKeySequence.StandardKey.Paste
        ):
            return False
        data = QGuiApplication.clipboard().mimeData()
        if not data or not is_meant_as_picture(data):
            return False
        self._take(data)
        return True

    def _take_drop(self, event: QDropEvent, *, is_on_field: bool) -> bool:
        data = event.mimeData()
        is_stray_address = data.hasUrls() and not is_on_field  # in a field it is text
        if not is_meant_as_picture(data) and not is_stray_address:
            return False
        event.setDropAction(Qt.DropAction.CopyAction)  # a move would take it from where it was
        event.accept()
        if event.type() == QEvent.Type.Drop:
            self._take(data)
        return True

    def _show_preview(self) -> None:
        scene = replace(self._scene, slide=Slide(board=self.lines))
        self.preview.show_snapshot(Snapshot(scene, notation=self._notation))
