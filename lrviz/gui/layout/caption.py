"""A scene's title and caption, with its notes and the offer to keep a change."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from lrviz.base.i18n import tr
from lrviz.gui.actions.menus import Menus
from lrviz.gui.controls.boxes import CardFrame, column, framed, label, row, scrolling
from lrviz.gui.controls.buttons import ActionButton, MenuButton
from lrviz.gui.style.language import translated
from lrviz.gui.style.theme import Look
from lrviz.state.document import Document
from lrviz.state.slide import Slide

_MOST_OF_WINDOW = 0.24  # a longer caption scrolls


class CaptionBar(CardFrame):
    def __init__(self, look: Look, menus: Menus) -> None:
        super().__init__()
        self._look, self._captions, self._shown = look, ("", ""), (Slide(), False)
        self._longest_notes = ""
        self.title, self.caption = label(role="title", wrap=True), label(role="caption", wrap=True)
        self.notes, self.place = label(role="muted", wrap=True), label(role="muted")
        self.caption.setAlignment(Qt.AlignmentFlag.AlignTop)
        keep, drop = (
            ActionButton(menus.actions[name], "link") for name in ("update_scene", "drop_change")
        )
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

    def show_document(self, document: Document) -> None:
        self.setVisible(bool(document.scenes))
        if not document.scenes:
            return
        self.changed.setVisible(document.has_changed_scene or document.has_rearranged_scene)
        self.place.setText(f"{document.index + 1} / {len(document.scenes)}")
        if (wanted := (document.scene.slide, document.scene.is_revealed)) != self._shown:
            self._shown, slide = wanted, translated(document.scene.slide)
            self._captions = slide.caption, slide.closing_caption or slide.caption
            self.title.setText(slide.title)
            self.caption.setText(self._captions[document.scene.is_answered])
            notes = self._longest_notes = "" if self._look.presenting else slide.notes
            if slide.closing_caption and not self._look.presenting:
                afterwards = tr("Afterwards: {caption}", caption=slide.closing_caption)
                self._longest_notes = f"{afterwards}\n{notes}".strip()
            is_to_come = self.caption.text() != slide.closing_caption
            self.notes.setText(self._longest_notes if is_to_come else notes)
            self.notes.setVisible(bool(self.notes.text()))
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """For the longer of the two captions, so that the views hold still when it changes."""
        room = QRect(0, 0, self.width() - self._look.px(28), 0)

        def height(label: QLabel, text: str) -> int:
            label.ensurePolished()
            wrapped = Qt.TextFlag.TextWordWrap.value
            return label.fontMetrics().boundingRect(room, wrapped, text).height()

        needed = max(height(self.caption, text) for text in self._captions) + 2
        if self._longest_notes:
            needed += height(self.notes, self._longest_notes) + self._look.px(3)
        self._words.setFixedHeight(min(needed, round(_MOST_OF_WINDOW * self.window().height())))
