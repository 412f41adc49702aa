"""The settings, and the weights under them."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QWidget

from lrviz.base.i18n import tr
from lrviz.gui.actions.menus import Menus
from lrviz.gui.controls.boxes import STRETCH, column, framed, label, row
from lrviz.gui.controls.buttons import ActionButton, MenuButton, Toggle
from lrviz.gui.controls.settings import Controls
from lrviz.gui.session.intents import Context
from lrviz.state.scene import CONTROLS
from lrviz.state.slide import MAIN_CONTROLS
from lrviz.state.snapshot import Snapshot


class Sidebar(QScrollArea):
    def __init__(self, context: Context, menus: Menus) -> None:
        super().__init__()
        look = context.look
        self.controls = Controls(context, menus.actions["random_line"], [*CONTROLS, "weights"])
        widgets = self.controls.widgets
        common = [*MAIN_CONTROLS, "scaling"]
        rare = [widgets[name] for name in CONTROLS if name not in common]
        more = framed(column(*rare, gap=look.px(5)))
        more.hide()

        def unfold(is_open: bool) -> None:
            more.setVisible(is_open)
            self.more.setText(tr("Less") if is_open else tr("More: degree, λ, seed…"))

        self.more = Toggle(
            tr("More"), tr("Show the settings that are needed less often."), unfold, "link"
        )
        unfold(False)
        presets = MenuButton(
            tr("Presets"), tr("Set all the settings at once."), menus["presets"], "quiet"
        )
        self.note = label(role="muted", wrap=True)
        self.note.hide()
        rule = framed(role="rule")
        rule.setFixedHeight(1)
        save = ActionButton(menus.actions["export_weights"], "outlined", wide=True)
        load = ActionButton(menus.actions["import_weights"], "outlined", wide=True)
        content: QWidget = framed(
            column(
                row(label(tr("Training"), "heading"), STRETCH, presets),
                self.note,
                *(widgets[name] for name in common),
                row(self.more, STRETCH),
                more,
                rule,
                widgets["weights"],
                row(save, load, gap=look.px(4)),
                STRETCH,
                gap=look.px(4),
                margin=look.px(8),
            ),
            "scrolled",
        )
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumWidth(content.minimumSizeHint().width() + look.px(10))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.controls.show_snapshot(snapshot)
        run = snapshot.scene.run
        self.note.setVisible(run.is_imported)
        if run.is_imported:
            self.note.setText(
                tr("These are lrviz's settings, not your program's. A change goes back to its run.")
            )
