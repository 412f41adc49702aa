"""A scene's words, its board, and what it shows while presenting."""

from collections.abc import Callable, Iterable, Mapping

from PySide6.QtCore import QSize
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
from lrviz.gui.views.catalogue import VIEWS, presented_views
from lrviz.state.scene import CONTROLS, Scene
from lrviz.state.slide import MOST_CONTROLS, MOST_VIEWS, Slide


class _Choices(QGridLayout):
    """Tick up to `most`."""

    def __init__(self, titles: Mapping[str, str], chosen: tuple[str, ...], most: int) -> None:
        super().__init__()
        self.boxes = {name: _tick(title, name in chosen) for name, title in titles.items()}
        self._order, self._most = chosen, most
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
    def __init__(
        self,
        parent: QWidget,
        context: Context,
        scene: Scene,
        chapters: Iterable[str],
        done: Callable[[Slide], object],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Scene"))
        self._slide, words, look = scene.slide, translated(scene.slide), context.look
        # Left as they were, the built-in lesson's words stay translatable.
        self._originals = {translated(Slide(chapter)).chapter: chapter for chapter in chapters}
        self.chapter = named(QComboBox(editable=True), tr("Chapter"))
        self.chapter.addItems([chapter for chapter in self._originals if chapter])
        self.chapter.setEditText(words.chapter)
        self._originals |= dict(zip(words.words, scene.slide.words, strict=True))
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
        self.board = BoardEditor(context, scene, words.board)
        self.plays = _tick(tr("The clicker plays the run before it moves on"), scene.slide.plays)
        self.views = _Choices(
            {name: tr(view.title) for name, view in VIEWS.items()},
            presented_views(scene),
            MOST_VIEWS,
        )
        titles = {name: tr(spec.label) for name, spec in CONTROLS.items()} | {
            "weights": tr("Weights")
        }
        self.controls = _Choices(titles, scene.slide.controls, MOST_CONTROLS)
        self._had_board, gap = bool(words.board), look.px(8)
        self.board.changed.connect(self._show_the_board)
        shown = column(
            *(
                self.plays,
                label(tr("Views, up to {count}", count=MOST_VIEWS), "heading"),
                self.views,
            ),
            *(
                label(tr("Controls, up to {count}", count=MOST_CONTROLS), "heading"),
                self.controls,
                STRETCH,
            ),
            gap=gap,
            margin=gap,
        )
        self.tabs = QTabWidget()
        self.tabs.addTab(framed(form), tr("Words"))
        self.tabs.addTab(self.board, tr("Board"))
        self.tabs.addTab(framed(shown), tr("While presenting"))
        self.setLayout(column(self.tabs, ok_and_cancel(self, tr("OK")), gap=gap, margin=gap))
        self.resize(
            QSize(look.px(780), look.px(540)).boundedTo(self.screen().availableSize() * 0.92)
        )
        self.title.setFocus()
        self._as_opened = self._written()
        self.accepted.connect(lambda: done(self._written()))

    def _show_the_board(self) -> None:
        """With its first line it takes the place of a loss chart that would stay empty.

        In a new scene it stands above the loss instead, so that the lead keeps a whole column.
        """
        if self.board.lines and not self._had_board:
            self._had_board = True
            if not self.plays.isChecked():
                self.views.boxes["loss"].setChecked(False)
            chosen = self.views.chosen
            if not self._slide.title and chosen == self._slide.views and "loss" in chosen[1:]:
                self.views.choose(("board", "loss", chosen[0]))
            elif len(chosen) < MOST_VIEWS:
                self.views.boxes["board"].setChecked(True)

    def _written(self) -> Slide:
        texts = (
            editor.toPlainText().strip() for editor in (self.caption, self.closing, self.notes)
        )
        views = tuple(name for name in self.views.chosen if name != "board" or self.board.lines)
        chapter, title = self.chapter.currentText().strip(), self.title.text().strip()
        caption, closing, notes = texts
        slide = Slide(
            chapter,
            title,
            caption,
            closing,
            notes,
            self.board.lines,
            self.plays.isChecked(),
            views,
            self.controls.chosen,
            self._slide.dividers,
        )
        return slide.reworded(lambda text: self._originals.get(text, text))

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
