"""A scene's words, its board, and what it shows while presenting."""

from collections.abc import Callable, Iterable, Mapping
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

from lrviz.base.i18n import tr
from lrviz.gui.controls.boxes import STRETCH, column, framed, label, named
from lrviz.gui.controls.prompts import ask, ok_and_cancel
from lrviz.gui.dialogs.board_editor import BoardEditor
from lrviz.gui.session.intents import Context
from lrviz.gui.style.language import translated
from lrviz.gui.views.catalogue import LOSS, VIEWS, presented_views
from lrviz.state.scene import CONTROLS, Scene
from lrviz.state.slide import MOST_CONTROLS, MOST_VIEWS, POINT_TOOLS, Slide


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
        done: Callable[[Slide], object],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Scene"))
        look = context.look
        self._gap = look.px(8)
        self._slide = scene.slide
        words = translated(scene.slide)
        chapters = {translated(slide).chapter: slide.chapter for slide in lesson}
        # A translated text that is left as it was goes back to its English.
        self._originals = chapters | dict(zip(words.words, scene.slide.words, strict=True))
        self.board = BoardEditor(context, scene, words.board)
        self._had_board = bool(words.board)
        self.board.changed.connect(self._show_the_board)
        self.tabs = QTabWidget()
        self.tabs.addTab(self._words_tab(words, chapters), tr("Words"))
        self.tabs.addTab(self.board, tr("Board"))
        self.tabs.addTab(self._presenting_tab(scene), tr("While presenting"))
        buttons = ok_and_cancel(self, tr("OK"))
        self.setLayout(column(self.tabs, buttons, gap=self._gap, margin=self._gap))
        self.resize(
            QSize(look.px(780), look.px(540)).boundedTo(self.screen().availableSize() * 0.92)
        )
        self.title.setFocus()
        self._as_opened = self._written()
        self.accepted.connect(lambda: done(self._written()))
        self._report_changes()

    def _words_tab(self, words: Slide, chapters: Iterable[str]) -> QWidget:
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
            tr("The caption once the run has ended and the board is revealed."),
        )
        self.notes = _paragraph(
            tr("Notes"), words.notes, tr("For you alone. They are never shown while presenting.")
        )
        form = QFormLayout()
        for editor in (self.chapter, self.title, self.caption, self.closing, self.notes):
            form.addRow(editor.accessibleName(), editor)
        return framed(form)

    def _presenting_tab(self, scene: Scene) -> QWidget:
        self.plays = _tick(tr("The clicker plays the run before it moves on"), scene.slide.plays)
        view_titles = {name: tr(entry.title) for name, entry in VIEWS.items()}
        self.views = _Choices(view_titles, presented_views(scene), MOST_VIEWS)
        control_titles = {name: tr(spec.label) for name, spec in CONTROLS.items()}
        control_titles["weights"] = tr("Weights")
        control_titles[POINT_TOOLS] = tr("Red and green")
        self.controls = _Choices(control_titles, scene.slide.controls, MOST_CONTROLS)
        box = column(
            self.plays,
            label(tr("Views, up to {count}", count=MOST_VIEWS), "heading"),
            self.views,
            label(tr("Controls, up to {count}", count=MOST_CONTROLS), "heading"),
            self.controls,
            STRETCH,
            gap=self._gap,
            margin=self._gap,
        )
        return framed(box)

    def _report_changes(self) -> None:
        signals = [self.chapter.editTextChanged, self.title.textChanged, self.board.changed]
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

    def _written(self) -> Slide:
        slide = replace(
            self._slide,
            chapter=self.chapter.currentText().strip(),
            title=self.title.text().strip(),
            caption=self.caption.toPlainText().strip(),
            closing_caption=self.closing.toPlainText().strip(),
            notes=self.notes.toPlainText().strip(),
            board=self.board.lines,
            plays=self.plays.isChecked(),
            views=tuple(name for name in self.views.chosen if name != "board" or self.board.lines),
            controls=self.controls.chosen,
        )
        return slide.reworded(self._originals)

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
