"""A scene's title and caption, with its notes and the offer to keep a change."""

from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from lrviz.analysis.verdict.judge import Verdict
from lrviz.base.i18n import tr
from lrviz.gui.actions.menus import Menus
from lrviz.gui.controls.boxes import CardFrame, column, framed, label, row, scrolling
from lrviz.gui.controls.buttons import ActionButton, MenuButton
from lrviz.gui.style.language import translated
from lrviz.gui.style.theme import Look
from lrviz.state.document import Document

_MOST_OF_WINDOW = 0.24  # a longer caption scrolls


class _Texts(NamedTuple):
    title: str = ""
    caption: str = ""
    notes: str = ""
    # What there must be room for, as the scene goes on.
    captions: tuple[str, ...] = ("",)
    all_notes: str = ""


class CaptionBar(CardFrame):
    def __init__(self, look: Look, menus: Menus) -> None:
        super().__init__()
        self._look = look
        self._texts = _Texts()
        self.title = label(role="title", wrap=True)
        self.caption = label(role="caption", wrap=True)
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
        self.setVisible(bool(document.scenes))
        if not document.scenes:
            return
        self.changed.setVisible(document.has_changed_scene)
        self.place.setText(f"{document.index + 1} / {len(document.scenes)}")
        texts = self._texts_of(document, verdict)
        if texts != self._texts:
            self._texts = texts
            self.title.setText(texts.title)
            self.caption.setText(texts.caption)
            self.notes.setText(texts.notes)
            self.notes.setVisible(bool(texts.notes))
            self._fit()

    def _texts_of(self, document: Document, verdict: Verdict | None) -> _Texts:
        scene = document.scene
        slide = translated(scene.slide)
        answer = slide.closing_caption
        is_answered = scene.is_answered
        # The stored answer is about the stored run. A board's answer may invite dragging.
        if answer and document.has_changed_run and (slide.plays or scene.finished):
            answer = ""
            if verdict:
                answer = tr("{verdict}. {advice}", verdict=verdict.title, advice=verdict.advice)
            is_answered = True
        caption = answer if answer and is_answered else slide.caption
        texts = _Texts(
            slide.title, caption, captions=(slide.caption, slide.closing_caption, answer)
        )
        if self._look.presenting:
            return texts
        all_notes = slide.notes
        if slide.closing_caption:
            afterwards = tr("Afterwards: {caption}", caption=slide.closing_caption)
            all_notes = f"{afterwards}\n{slide.notes}".strip()
        return texts._replace(notes=slide.notes if is_answered else all_notes, all_notes=all_notes)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """For the longest of the scene's captions, so that the views hold still when it changes."""
        room = QRect(0, 0, self.width() - self._look.px(28), 0)

        def height(label: QLabel, text: str) -> int:
            label.ensurePolished()
            wrapped = Qt.TextFlag.TextWordWrap.value
            return label.fontMetrics().boundingRect(room, wrapped, text).height()

        needed = max(height(self.caption, text) for text in self._texts.captions) + 2
        if self._texts.all_notes:
            needed += height(self.notes, self._texts.all_notes) + self._look.px(3)
        self._words.setFixedHeight(min(needed, round(_MOST_OF_WINDOW * self.window().height())))
