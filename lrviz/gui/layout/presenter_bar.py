"""The one line under a presented scene. A finger alone can do everything from it."""

from itertools import groupby

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from lrviz.base.i18n import tr
from lrviz.gui.actions.menus import Menus
from lrviz.gui.controls.boxes import CardFrame, row
from lrviz.gui.controls.buttons import ActionButton, Button, MenuButton
from lrviz.gui.drawing.icons import icon
from lrviz.gui.layout.message import RuleBadge
from lrviz.gui.layout.transport import Figure, Timeline, epoch_text
from lrviz.gui.session.intents import Context
from lrviz.gui.style.language import translated
from lrviz.gui.style.theme import Look
from lrviz.state.document import Document
from lrviz.state.snapshot import Snapshot


class _Chapters(QWidget):
    """A stretch for each chapter, filled as far as the lesson has come."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look, self._index = look, 0
        self._chapters: list[str] = []

    def show_document(self, document: Document) -> None:
        wanted = document.index, [scene.slide.chapter for scene in document.scenes]
        if wanted != (self._index, self._chapters):
            self._index, self._chapters = wanted
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, lengths = self._look, [len([*same]) for _, same in groupby(self._chapters)]
        pitch, done = self.width() / max(len(lengths), 1), self._index + 1
        with QPainter(self) as painter:
            for number, length in enumerate(lengths):
                rect = QRectF(
                    number * pitch,
                    self.height() / 2 - look.px(1.5),
                    max(pitch - look.px(4), 1),
                    look.px(3),
                )
                painter.fillRect(rect, look.theme.border)
                rect.setWidth(rect.width() * min(max(done / length, 0), 1))
                painter.fillRect(rect, look.theme.accent)
                done -= length


class PresenterBar(CardFrame):
    def __init__(self, context: Context, menus: Menus) -> None:
        super().__init__()
        look, actions = context.look, menus.actions
        self._look = look

        def icons(*names: str) -> list[ActionButton]:
            return [ActionButton(actions[name], text=False) for name in names]

        self._turners, tools = icons("previous_scene", "next_scene"), icons("red", "green", "pen")
        self.chapter = Button(
            "", actions["list_scenes"].toolTip(), actions["list_scenes"].trigger, "quiet"
        )
        self._chapters, self._train = _Chapters(look), ActionButton(actions["train"], "primary")
        self.timeline, self.rule = Timeline(context.intents), RuleBadge(menus)
        self.step = Figure(
            look, "", f"{tr('step {step:,}', step=8888)} · {epoch_text(888)}", "muted"
        )
        more = MenuButton("", tr("Everything else."), menus["presenter"], "icon")
        more.setIcon(icon("menu", look.theme))
        ends = [*tools, more, *icons("leave")]
        for button in (*self._turners, self._train, *ends):
            button.setIconSize(QSize(look.px(14), look.px(14)))
            button.setFixedSize(look.px(72 if button is self._train else 27), look.px(23))
        box = row(
            *self._turners,
            self.chapter,
            self._chapters,
            self._train,
            self.timeline,
            self.step,
            self.rule,
            *ends,
            gap=look.px(4),
            margin=look.px(2),
        )
        for stretchy in (self._chapters, self.timeline):
            box.setStretchFactor(stretchy, 1)
        self.setLayout(box)

    def show_snapshot(self, snapshot: Snapshot, document: Document) -> None:
        scene, is_lesson = snapshot.scene, bool(document.scenes)
        has_run = not is_lesson or scene.slide.plays or scene.run.last > 0
        for button in (*self._turners, self.chapter):
            button.setVisible(is_lesson)
        for widget in (self._train, self.timeline, self.step):
            widget.setVisible(has_run)
        self._chapters.setVisible(not has_run)
        self._chapters.show_document(document)
        # With a run there is room only for the scene's number.
        place, chapter = (
            f"{document.index + 1} / {len(document.scenes)}",
            translated(scene.slide).chapter,
        )
        text = (
            place
            if has_run or not chapter
            else self.fontMetrics().elidedText(
                chapter, Qt.TextElideMode.ElideRight, self.width() // 3
            )
        )
        self.chapter.setText(text.replace("&", "&&"))
        self.chapter.setAccessibleName(f"{chapter} {place}")
        self.timeline.show_scene(scene)
        counts_epochs = scene.display.epochs or not is_lesson  # a lesson introduces them first
        epoch = f" · {epoch_text(snapshot.epoch)}" * counts_epochs
        self.step.show_text(tr("step {step:,}", step=scene.step) + epoch)
        self.rule.show_rule(scene.settings.rule)
