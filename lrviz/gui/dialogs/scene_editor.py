"""A scene's words, its board, and what it shows while presenting."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import QSize, Signal, Slot
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QGridLayout,
    QLineEdit,
    QPlainTextEdit,
    QTabWidget,
    QWidget,
)

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr, tr_later
from lrviz.base.spec import Spec
from lrviz.data.notation import Notation
from lrviz.gui.controls.boxes import STRETCH, column, framed, label, named, row, set_tip
from lrviz.gui.controls.prompts import ask, ok_and_cancel, tell
from lrviz.gui.dialogs.board_editor import BoardEditor
from lrviz.gui.session.intents import Context
from lrviz.gui.style.language import translated
from lrviz.gui.style.ticks import tick_style
from lrviz.gui.views.catalogue import CANVAS, LOSS, VIEWS, presented_views
from lrviz.state.scene import CONTROLS, Scene
from lrviz.state.slide import MOST_CONTROLS, MOST_VIEWS, POINT_TOOLS, Slide

_MINUTES = Spec(
    tr_later("Minutes"),
    tr_later("How long you plan to spend on this scene. The list of scenes adds these up."),
    0.0,
    (0, 600),
)


class _Choices(QGridLayout):
    """Tick up to `most`."""

    def __init__(self, titles: Mapping[str, str], chosen: tuple[str, ...], most: int) -> None:
        super().__init__()
        self.boxes = {name: _tick(title, name in chosen) for name, title in titles.items()}
        self._order = chosen
        self._most = most
        for place, box in enumerate(self.boxes.values()):
            box.toggled.connect(self._limit)
            self.addWidget(box, *divmod(place, 4))
        self._limit()

    @property
    def chosen(self) -> tuple[str, ...]:
        """Those that were ticked before keep their order."""
        return tuple(
            name
            for name in dict.fromkeys([*self._order, *self.boxes])
            if name in self.boxes and self.boxes[name].isChecked()
        )

    def choose(self, names: tuple[str, ...]) -> None:
        self._order = names
        for name, box in self.boxes.items():
            box.setChecked(name in names)

    def _limit(self) -> None:
        for box in self.boxes.values():
            box.setEnabled(box.isChecked() or len(self.chosen) < self._most)


class SceneEditor(QDialog):
    typed = Signal(object)  # the `Slide` as it stands, after each change

    def __init__(
        self,
        parent: QWidget,
        context: Context,
        scene: Scene,
        lesson: Iterable[Slide],
        notation: Notation,
        done: Callable[[Slide], object],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Scene"))
        look = context.look
        self.setStyleSheet(tick_style(look, "QCheckBox"))
        self._gap = look.px(8)
        self._slide = scene.slide
        words = translated(scene.slide)
        chapters = {translated(slide).chapter: slide.chapter for slide in lesson}
        # A translated text that is left as it was goes back to its English.
        self._originals = chapters | dict(zip(words.words, scene.slide.words, strict=True))
        self.board = BoardEditor(context, scene, words.board, notation)
        self._had_board = bool(words.board)
        self.board.changed.connect(self._show_the_board)
        self.tabs = QTabWidget()
        self.tabs.addTab(self._words_tab(words, chapters, look.px(56)), tr("Words"))
        self.tabs.addTab(self.board, tr("Board"))
        self.tabs.addTab(self._presenting_tab(scene), tr("While presenting"))
        buttons = ok_and_cancel(self, tr("OK"))
        footer = row(self._only_board_tick(scene), STRETCH, buttons)
        self.setLayout(column(self.tabs, footer, gap=self._gap, margin=self._gap))
        self.resize(
            QSize(look.px(780), look.px(540)).boundedTo(self.screen().availableSize() * 0.92)
        )
        self.board.take_pictures_from(self)
        self.board.picture_came.connect(lambda: self.tabs.setCurrentWidget(self.board))
        self.tabs.currentChanged.connect(self._focus_the_board)
        self.title.setFocus()
        if scene.slide.is_only_board:
            self._turn_to_board()
        self._as_opened = self._written()
        self.accepted.connect(lambda: done(self._written()))
        self._report_changes()

    def _words_tab(self, words: Slide, chapters: Iterable[str], number_width: int) -> QWidget:
        self.chapter = named(QComboBox(editable=True), tr("Chapter"))
        self.chapter.addItems([chapter for chapter in chapters if chapter])
        self.chapter.setEditText(words.chapter)
        self.title = named(QLineEdit(words.title), tr("Title"))
        self.caption = _paragraph(
            tr("Caption"), words.caption, tr("What the class reads first. Ask them to predict.")
        )
        self.closing = _paragraph(
            tr("Afterwards"),
            words.closing_caption,
            tr("The answer. It takes the caption's place at the scene's last press."),
        )
        self.notes = _paragraph(
            tr("Notes"), words.notes, tr("For you alone. The class never sees them.")
        )
        minutes_text = _MINUTES.show(words.minutes) if words.minutes else ""
        self.minutes = named(QLineEdit(minutes_text), tr(_MINUTES.label))
        self.minutes.setFixedWidth(number_width)
        set_tip(self.minutes, tr(_MINUTES.help))
        first_line = row(
            self.chapter, label(tr(_MINUTES.label)), self.minutes, gap=self._gap, grow=self.chapter
        )
        form = QFormLayout()
        form.addRow(self.chapter.accessibleName(), first_line)
        for editor in (self.title, self.caption, self.closing, self.notes):
            form.addRow(editor.accessibleName(), editor)
        return framed(form)

    def _presenting_tab(self, scene: Scene) -> QWidget:
        self.plays = _tick(tr("The clicker plays the run before it moves on"), scene.slide.plays)
        self.hidden = _tick(
            tr("Hidden: the clicker and the exports pass it over"), scene.slide.is_hidden
        )
        view_titles = {name: tr(entry.title) for name, entry in VIEWS.items()}
        self.views = _Choices(view_titles, presented_views(scene), MOST_VIEWS)
        control_titles = {name: tr(spec.label) for name, spec in CONTROLS.items()}
        control_titles["weights"] = tr("Weights")
        control_titles[POINT_TOOLS] = tr("Red and green")
        self.controls = _Choices(control_titles, scene.slide.controls, MOST_CONTROLS)
        box = column(
            self.plays,
            self.hidden,
            label(tr("Views, up to {count}", count=MOST_VIEWS), "heading"),
            self.views,
            label(tr("Controls, up to {count}", count=MOST_CONTROLS), "heading"),
            self.controls,
            STRETCH,
            gap=self._gap,
            margin=self._gap,
        )
        return framed(box)

    def _only_board_tick(self, scene: Scene) -> QCheckBox:
        """A short way to choose the board and no other view."""
        self.only_board = _tick(tr("Only the board"), scene.slide.is_only_board)
        set_tip(self.only_board, tr("The board fills the screen, as for a title or a question."))
        self._fuller_slide = Slide(views=("board", CANVAS))  # what taking the tick away restores
        self.only_board.clicked.connect(self._choose_only_board)
        for box in self.views.boxes.values():
            box.toggled.connect(self._follow_views)
        return self.only_board

    @Slot()
    def _choose_only_board(self) -> None:
        slide = self._fuller_slide
        if self.only_board.isChecked():
            self._fuller_slide = replace(self._written(), views=self.views.chosen)
            slide = Slide(views=("board",))
            self._turn_to_board()
        self.views.choose(slide.views)
        self.controls.choose(slide.controls)
        self.plays.setChecked(slide.plays)
        is_board_left_out = self.board.lines and "board" not in slide.views
        if is_board_left_out and len(slide.views) < MOST_VIEWS:
            self.views.boxes["board"].setChecked(True)

    def _focus_the_board(self) -> None:
        """Qt would focus the first line's kind, which swallows what is typed."""
        if self.tabs.currentWidget() is self.board and self.board.rows:
            self.board.rows[-1].field.setFocus()

    def _turn_to_board(self) -> None:
        """A board that stands alone most often begins with words."""
        self.tabs.setCurrentWidget(self.board)
        first = self.board.rows[0] if self.board.rows else self.board.add()
        if not self.board.lines:
            first.set_kind("text")
        first.field.setFocus()

    @Slot()
    def _follow_views(self) -> None:
        self.only_board.setChecked(self.views.chosen == ("board",))

    def _report_changes(self) -> None:
        signals = [self.chapter.editTextChanged, self.title.textChanged, self.board.changed]
        signals.append(self.minutes.textChanged)
        signals += [editor.textChanged for editor in self.findChildren(QPlainTextEdit)]
        signals += [box.toggled for box in self.findChildren(QCheckBox)]
        for signal in signals:
            signal.connect(self._report)

    @Slot()
    def _report(self) -> None:
        self.typed.emit(self._written())

    def _show_the_board(self) -> None:
        """With its first line it takes the place of a loss chart that would stay empty.

        In a new scene it stands above the loss instead, so that the lead keeps a whole column.
        """
        if self._had_board or not self.board.lines:
            return
        self._had_board = True
        if not self.plays.isChecked():
            self.views.boxes[LOSS].setChecked(False)
        chosen = self.views.chosen
        is_new_scene = not self._slide.title and chosen == self._slide.views
        if is_new_scene and LOSS in chosen[1:]:
            self.views.choose(("board", LOSS, chosen[0]))
        elif len(chosen) < MOST_VIEWS:
            self.views.boxes["board"].setChecked(True)

    def _typed_minutes(self) -> float:
        minutes: float = _MINUTES.parse(self.minutes.text().strip() or "0")
        return minutes

    def _written(self) -> Slide:
        minutes = self._slide.minutes
        with suppress(Refusal):  # `accept` gives the reason
            minutes = self._typed_minutes()
        views = self.views.chosen
        if not self.board.lines and not self.only_board.isChecked():
            views = tuple(name for name in views if name != "board")
        slide = replace(
            self._slide,
            chapter=self.chapter.currentText().strip(),
            title=self.title.text().strip(),
            caption=self.caption.toPlainText().strip(),
            closing_caption=self.closing.toPlainText().strip(),
            notes=self.notes.toPlainText().strip(),
            board=self.board.lines,
            plays=self.plays.isChecked(),
            is_hidden=self.hidden.isChecked(),
            minutes=minutes,
            views=views,
            controls=self.controls.chosen,
        )
        return slide.reworded(self._originals)

    def accept(self) -> None:
        try:
            self._typed_minutes()
        except Refusal as refusal:
            self.tabs.setCurrentIndex(0)
            self.minutes.setFocus()
            tell(self, str(refusal))
        else:
            super().accept()

    def reject(self) -> None:
        if self._written() == self._as_opened:
            super().reject()
        else:
            ask(
                self,
                tr("Keep what you have written?"),
                {tr("Keep"): self.accept, tr("Discard"): super().reject},
            )


def _tick(text: str, is_ticked: bool) -> QCheckBox:
    box = QCheckBox(text)
    box.setChecked(is_ticked)
    return box


def _paragraph(name: str, text: str, hint: str) -> QPlainTextEdit:
    return named(QPlainTextEdit(text, placeholderText=hint, tabChangesFocus=True), name)
