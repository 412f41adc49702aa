"""The one line under a presented scene. A finger alone can do everything from it."""

from itertools import groupby

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QToolButton, QWidget

from lrviz.base.i18n import tr
from lrviz.gui.actions.menus import Menus
from lrviz.gui.controls.boxes import CardFrame, row
from lrviz.gui.controls.buttons import ActionButton, Button, MenuButton
from lrviz.gui.drawing.icons import icon
from lrviz.gui.layout.caption import place_text
from lrviz.gui.layout.message import RuleBadge
from lrviz.gui.layout.transport import Figure, Timeline, TrainButton, epoch_text
from lrviz.gui.session.intents import Context
from lrviz.gui.style.language import translated
from lrviz.gui.style.theme import Look
from lrviz.state.document import Document
from lrviz.state.outline import chapter_number, numbered
from lrviz.state.slide import POINT_TOOLS
from lrviz.state.snapshot import Snapshot


class _Chapters(QWidget):
    """A stretch for each chapter, filled as far as the lesson has come."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self._done = 0  # scenes, the one on screen included
        self._chapters: list[str] = []

    def show_document(self, document: Document) -> None:
        slides = [scene.slide for scene in document.scenes]
        chapters = [slide.chapter for slide in slides if not slide.is_hidden]
        done = sum(1 for slide in slides[: document.index + 1] if not slide.is_hidden)
        if done != self._done or chapters != self._chapters:
            self._done = done
            self._chapters = chapters
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look = self._look
        lengths = [len(list(scenes)) for _, scenes in groupby(self._chapters)]
        pitch = self.width() / max(len(lengths), 1)
        top = self.height() / 2 - look.px(1.5)
        width = max(pitch - look.px(4), 1)
        scenes_done = self._done  # counted from the start of the chapter being drawn
        with QPainter(self) as painter:
            for number, length in enumerate(lengths):
                rect = QRectF(number * pitch, top, width, look.px(3))
                painter.fillRect(rect, look.theme.border)
                share_done = min(max(scenes_done / length, 0), 1)
                rect.setWidth(width * share_done)
                painter.fillRect(rect, look.theme.accent)
                scenes_done -= length


class PresenterBar(CardFrame):
    def __init__(self, context: Context, menus: Menus, *, has_menus: bool) -> None:
        super().__init__()
        look = context.look
        actions = menus.actions

        def icons(*names: str) -> list[ActionButton]:
            return [ActionButton(actions[name], text=False) for name in names]

        self._turners = icons("previous_scene", "next_scene")
        self.chapter = Button(
            "", actions["list_scenes"].toolTip(), actions["list_scenes"].trigger, "quiet"
        )
        self._chapters = _Chapters(look)
        self._train = TrainButton(actions["train"], look.px(72))
        self.timeline = Timeline(context.intents)
        self.rule = RuleBadge(menus)
        self.step = Figure(look, "", _progress_text(8888, epoch=888), "muted")
        self._point_tools = icons("red", "green")
        ends: list[QToolButton] = [*self._point_tools, *icons("pen")]
        if has_menus:
            more = MenuButton("", tr("Everything else."), menus["presenter"], "icon")
            more.setIcon(icon("menu", look.theme))
            ends += [more, *icons("leave")]
        for button in (*self._turners, self._train, *ends):
            button.setIconSize(QSize(look.px(14), look.px(14)))
            button.setFixedHeight(look.px(23))
            if button is not self._train:
                button.setFixedWidth(look.px(27))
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
        scene = snapshot.scene
        is_lesson = bool(document.scenes)
        has_run = not is_lesson or scene.slide.plays or scene.run.last > 0
        for button in (*self._turners, self.chapter):
            button.setVisible(is_lesson)
        for widget in (self._train, self.timeline, self.step):
            widget.setVisible(has_run)
        for button in self._point_tools:
            button.setVisible(not is_lesson or POINT_TOOLS in scene.slide.controls)
        self._chapters.setVisible(not has_run)
        self._chapters.show_document(document)
        place = place_text(document) if is_lesson else ""
        number = chapter_number(document, document.index)
        chapter = numbered(number, translated(scene.slide).chapter)
        if has_run or not chapter:  # with a run there is room only for the scene's number
            text = place
        else:
            room = self.width() // 3
            text = self.fontMetrics().elidedText(chapter, Qt.TextElideMode.ElideRight, room)
        self.chapter.setText(text.replace("&", "&&"))
        self.chapter.setAccessibleName(f"{chapter} {place}")
        self.timeline.show_scene(scene)
        counts_epochs = scene.display.epochs or not is_lesson  # a lesson introduces them first
        self.step.show_text(_progress_text(scene.step, snapshot.epoch if counts_epochs else None))
        self.rule.show_scene(scene)


def _progress_text(step: int, epoch: float | None) -> str:
    step_text = tr("step {step:,}", step=step)
    return step_text if epoch is None else f"{step_text} · {epoch_text(epoch)}"
