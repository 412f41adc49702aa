"""The tools above the canvas, and a scene's caption."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFrame, QWidget

from lrviz.base.i18n import tr
from lrviz.gui.actions.menus import Menus
from lrviz.gui.controls.boxes import STRETCH, framed, label, row
from lrviz.gui.controls.buttons import ActionButton, MenuButton
from lrviz.gui.style.language import caption_of
from lrviz.gui.style.theme import Look
from lrviz.state.document import Document


def tool_bar(look: Look, menus: Menus) -> QWidget:
    def buttons(*names: str) -> list[ActionButton]:
        made = [ActionButton(menus.actions[name]) for name in names]
        for button in made:
            button.setIconSize(QSize(look.px(14), look.px(14)))
            button.setFixedHeight(look.px(30))
        return made

    rule = framed(role="rule")
    rule.setFixedSize(1, look.px(20))
    generate = MenuButton(
        tr("Generate"), tr("Make points, or take a real table."), menus["generate"]
    )
    generate.setFixedHeight(look.px(30))
    present = ActionButton(menus.actions["present"], "outlined")
    present.setFixedHeight(look.px(30))
    tools = row(
        *buttons("red", "green", "spray", "erase", "probe"),
        rule,
        generate,
        *buttons("open_any", "clear", "undo", "redo"),
        STRETCH,
        *buttons("open_lesson"),
        present,
        gap=look.px(5),
        margin=look.px(7),
    )
    return framed(tools, "tools")


class CaptionBar(QFrame):
    def __init__(self, look: Look, menus: Menus) -> None:
        super().__init__()
        self.setObjectName("card")
        self.caption, self.place = label(role="caption", wrap=True), label(role="muted")
        self.caption.setMinimumHeight(round(2.3 * look.line) if look.presenting else 0)
        box = row(self.caption, self.place, gap=look.px(8), grow=self.caption)
        box.setContentsMargins(look.px(10), look.px(3), look.px(8), look.px(3))
        if not look.presenting:
            for name in ("previous_scene", "next_scene"):
                box.addWidget(ActionButton(menus.actions[name], "outlined", text=False))
            box.addWidget(
                MenuButton(tr("Scene"), tr("Change this lesson's scenes."), menus["scenes"])
            )
        self.setLayout(box)

    def show_document(self, document: Document) -> None:
        self.setVisible(bool(document.scenes))
        self.caption.setText(caption_of(document.scene))
        self.place.setText(f"{document.index + 1} / {len(document.scenes)}")
