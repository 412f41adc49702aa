"""The normal window beside a projector: the class's views, with the lecturer's aids."""

from dataclasses import replace

from PySide6.QtWidgets import QToolButton

from lrviz.base.stopwatch import Stopwatch
from lrviz.gui.actions.menus import Menus
from lrviz.gui.controls.buttons import ActionButton
from lrviz.gui.layout.desktop import DesktopLayout
from lrviz.gui.layout.prompter import Prompter
from lrviz.gui.session.intents import Context
from lrviz.gui.session.session import Session
from lrviz.gui.views.catalogue import presented_columns
from lrviz.state.display import Dividers
from lrviz.state.snapshot import Snapshot


class LaptopLayout(DesktopLayout):
    def __init__(
        self, context: Context, menus: Menus, session: Session, stopwatch: Stopwatch
    ) -> None:
        super().__init__(context, menus, session)
        self.prompter = Prompter(context, self.snapshot, menus, stopwatch)
        self.body.insertWidget(self.body.indexOf(self.caption) + 1, self.prompter)

    def teaching_buttons(self) -> list[QToolButton]:
        actions = self.menus.actions
        return [
            ActionButton(actions["pen"]),
            ActionButton(actions["blank"]),
            ActionButton(actions["leave"], "outlined"),
        ]

    def show_views(self, snapshot: Snapshot) -> None:
        scene = snapshot.scene
        self.grid.show_snapshot(snapshot, presented_columns(scene), scene.slide.dividers)

    def move_dividers(self, dividers: Dividers) -> None:
        self.session.set_slide(replace(self.session.scene.slide, dividers=dividers))

    def show_controls(self, snapshot: Snapshot) -> None:
        super().show_controls(snapshot)
        self.prompter.show_snapshot(snapshot, self.session.document)
