"""For the lecturer alone: what the next press will show, the next scene, and the time."""

from dataclasses import replace

from PySide6.QtCore import Qt, QTimer, Slot
from PySide6.QtWidgets import QSizePolicy, QWidget

from lrviz.base.i18n import tr
from lrviz.base.numbers import significant
from lrviz.base.stopwatch import Stopwatch
from lrviz.explain.titles import title_of
from lrviz.gui.actions.menus import Menus
from lrviz.gui.controls.boxes import STRETCH, CardFrame, column, framed, label, row, scrolling
from lrviz.gui.controls.buttons import Button
from lrviz.gui.controls.rich_label import RichLabel
from lrviz.gui.session.intents import Context
from lrviz.gui.style.language import translated
from lrviz.gui.views.board import Board
from lrviz.state.clicker import Press, next_press
from lrviz.state.document import Document
from lrviz.state.outline import place_of, planned_minutes
from lrviz.state.slide import Slide
from lrviz.state.snapshot import Snapshot

_LINES = 3  # of text under each heading; more can be scrolled to


class Prompter(CardFrame):
    def __init__(
        self, context: Context, snapshot: Snapshot, menus: Menus, stopwatch: Stopwatch
    ) -> None:
        super().__init__()
        look = context.look
        self._look = look
        self._blank = menus.actions["blank"]
        self.press = label(role="heading")
        self.answer = RichLabel(look, "")
        self.line = Board(context, snapshot)
        self.line.setMinimumHeight(0)
        self.line.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._answer_area = scrolling(column(self.answer, STRETCH))
        self.next_title = label(role="heading")
        self.next_caption = RichLabel(look, "muted")
        self.clock = _Clock(stopwatch)
        self._bodies = [
            framed(column(self._answer_area, self.line)),
            scrolling(column(self.next_caption, STRETCH)),
        ]
        box = row(gap=look.px(16), margin=look.px(8))
        for heading, body in zip((self.press, self.next_title), self._bodies, strict=True):
            body.setFixedHeight(_LINES * look.line)  # so that the views hold still
            part = framed(column(heading, body))
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            box.addWidget(part, 1)
        box.addWidget(self.clock)
        self.setLayout(box)

    def show_snapshot(self, snapshot: Snapshot, document: Document) -> None:
        for body in self._bodies:
            body.setVisible(bool(document.scenes))
        self._show_next_press(snapshot, document)
        self._show_next_scene(document)
        self.clock.show_plan(document)

    def _show_next_press(self, snapshot: Snapshot, document: Document) -> None:
        scene = snapshot.scene
        slide = translated(scene.slide)
        press = next_press(document, playing=snapshot.playing)
        headings = {
            Press.FINISH: tr("The next press finishes the run"),
            Press.LINE: tr("The next press shows this line"),
            Press.PLAY: tr("The next press plays the run"),
            Press.ANSWER: tr("The next press shows the answer"),
            Press.SCENE: tr("The next press goes to the next scene"),
            Press.NOTHING: tr("There is nothing more to show"),
        }
        is_blank = self._blank.isChecked()
        self.press.setText(
            tr("The next press ends the blank screen") if is_blank else headings[press]
        )
        self.line.setVisible(press is Press.LINE)
        self._answer_area.setVisible(press is not Press.LINE)
        if press is Press.LINE:
            alone = Slide(board=(slide.board[scene.display.lines_shown],))
            self.line.show_snapshot(replace(snapshot, scene=replace(scene, slide=alone)))
        leads_to_answer = press is Press.ANSWER or (
            press in (Press.PLAY, Press.FINISH) and not document.has_changed_run
        )
        self.answer.show_text(slide.closing_caption if leads_to_answer else "", snapshot.notation)

    def _show_next_scene(self, document: Document) -> None:
        index = document.next_index
        if index is None:
            self.next_title.setText(tr("This is the last scene") if document.scenes else "")
            self.next_caption.show_text("", document.notation)
            return
        slide = translated(document.scenes[index].slide)
        number = place_of(document, index).number
        title = tr(
            "Then scene {number}: {title}", number=number, title=title_of(slide, document.notation)
        )
        metrics = self.next_title.fontMetrics()
        room = max(self.next_title.width(), self._look.px(200))
        self.next_title.setText(metrics.elidedText(title, Qt.TextElideMode.ElideRight, room))
        self.next_caption.show_text(slide.caption, document.notation)


class _Clock(QWidget):
    """The time used, beside the time that is planned."""

    def __init__(self, stopwatch: Stopwatch) -> None:
        super().__init__()
        self._stopwatch = stopwatch
        self.used = label(role="title")
        self.planned = label(role="muted")
        reset = Button(tr("Reset"), tr("Count the time from now."), self._reset, "link")
        self.setLayout(column(row(self.used, STRETCH, reset), self.planned, STRETCH))
        ticks = QTimer(self, interval=250)
        ticks.timeout.connect(self._tick)
        ticks.start()
        self._tick()

    def show_plan(self, document: Document) -> None:
        whole = planned_minutes(document)
        so_far = planned_minutes(document, before=document.index + 1)
        plan = tr(
            "Planned: {so_far} of {whole} min,\nby the end of this scene",
            so_far=significant(so_far),
            whole=significant(whole),
        )
        self.planned.setText(plan)
        self.planned.setVisible(whole > 0)

    def _reset(self) -> None:
        self._stopwatch.reset()
        self._tick()

    @Slot()
    def _tick(self) -> None:
        minutes, seconds = divmod(int(self._stopwatch.seconds), 60)
        self.used.setText(tr("{time} used", time=f"{minutes}:{seconds:02}"))
