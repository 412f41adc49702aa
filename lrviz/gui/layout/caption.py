"""A scene's title and caption. For the lecturer, also its notes and the offer to keep a change."""

from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from lrviz.analysis.verdict.judge import Verdict
from lrviz.base.i18n import tr
from lrviz.data.notation import USUAL, Notation
from lrviz.gui.actions.menus import Menus
from lrviz.gui.controls.boxes import CardFrame, column, framed, label, row, scrolling
from lrviz.gui.controls.buttons import ActionButton, MenuButton
from lrviz.gui.controls.rich_label import RichLabel
from lrviz.gui.style.language import translated
from lrviz.gui.style.theme import Look
from lrviz.state.document import Document
from lrviz.state.outline import place_of

_MOST_OF_WINDOW = 0.24  # a longer caption scrolls


class _Texts(NamedTuple):
    title: str = ""
    caption: str = ""
    notes: str = ""
    captions: tuple[str, ...] = ("",)  # all that there must be room for, as the scene goes on
    notation: Notation = USUAL


def place_text(document: Document) -> str:
    """For example "3 / 12"."""
    place = place_of(document, document.index)
    return f"{place.number or '–'} / {place.count}"


class CaptionBar(CardFrame):
    def __init__(self, look: Look, menus: Menus) -> None:
        super().__init__()
        self._look = look
        self._texts = _Texts()
        self._notes_switch = menus.actions["notes"]
        self.title = label(role="title", wrap=True)
        self.caption = RichLabel(look, "caption")
        self.notes = label(role="muted", wrap=True)
        self.place = label(role="muted")
        self.caption.setAlignment(Qt.AlignmentFlag.AlignTop)
        keep = ActionButton(menus.actions["update_scene"], "link")
        drop = ActionButton(menus.actions["drop_change"], "link")
        self.changed = framed(row(label(tr("Changed"), "muted"), keep, drop, gap=look.px(5)))
        # It must not make the bar taller, or the views would jump in the middle of a drag.
        self.changed.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self.changed.hide()
        top = row(self.title, self.changed, gap=look.px(8), grow=self.title)
        if not look.presenting:
            top.addWidget(ActionButton(self._notes_switch))
            top.addWidget(self.place)
            for name in ("previous_scene", "next_scene"):
                top.addWidget(ActionButton(menus.actions[name], "outlined", text=False))
            top.addWidget(
                MenuButton(tr("Scene"), tr("Change this lesson's scenes."), menus["scenes"])
            )
        self._words = scrolling(column(self.caption, self.notes, gap=look.px(3), grow=self.caption))
        box = column(top, self._words, gap=look.px(1))
        box.setContentsMargins(look.px(9), look.px(4), look.px(8), look.px(4))
        self.setLayout(box)

    def show_document(self, document: Document, verdict: Verdict | None) -> None:
        if not document.scenes:
            self.hide()
            return
        texts = self._texts_of(document, verdict)
        has_words = bool(texts.title) or any(texts.captions)
        self.setVisible(has_words or not self._look.presenting)
        self.changed.setVisible(not self._look.presenting and document.has_changed_scene)
        self.place.setText(place_text(document))
        if texts != self._texts:
            self._texts = texts
            self.title.setText(texts.title)
            self.title.setVisible(bool(texts.title) or not self._look.presenting)
            self.caption.show_text(texts.caption, texts.notation)
            self.notes.setText(texts.notes)
            self.notes.setVisible(bool(texts.notes))
            self._fit()

    def _texts_of(self, document: Document, verdict: Verdict | None) -> _Texts:
        scene = document.scene
        slide = translated(scene.slide)
        answer = slide.closing_caption
        is_answered = scene.is_answered
        # The stored answer is about the stored scene. A run that differs speaks for itself.
        outdated = tr("Before the change: {answer}", answer=answer) if answer else ""
        if answer and document.has_changed_run and (slide.plays or scene.finished):
            answer = ""
            if verdict:
                answer = tr("{verdict}. {advice}", verdict=verdict.title, advice=verdict.advice)
            is_answered = True
        elif not scene.has_inputs_of(document.stored):
            answer = outdated
        shows_notes = self._notes_switch.isChecked() and not self._look.presenting
        return _Texts(
            slide.title,
            caption=answer if answer and is_answered else slide.caption,
            notes=slide.notes if shows_notes else "",
            captions=(slide.caption, outdated, answer),
            notation=document.notation,
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """For the longest of the scene's captions, so that the views hold still when it changes."""
        width = self.width() - self._look.px(28)
        texts = self._texts
        heights = [self.caption.height_for(text, width) + 2 for text in texts.captions if text]
        needed = max(heights, default=0)
        self.caption.setVisible(needed > 0)
        if texts.notes:
            self.notes.ensurePolished()
            wrapped = Qt.TextFlag.TextWordWrap.value
            room = QRect(0, 0, width, 0)
            notes = self.notes.fontMetrics().boundingRect(room, wrapped, texts.notes)
            needed += notes.height() + self._look.px(3)
        self._words.setFixedHeight(min(needed, round(_MOST_OF_WINDOW * self.window().height())))
