"""The settings, and the weights under them."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QWidget

from lrviz.core.settings import SPECS
from lrviz.core.snapshot import Snapshot
from lrviz.core.text import tr
from lrviz.gui.controls.boxes import STRETCH, column, framed, label, row
from lrviz.gui.controls.buttons import ActionButton, MenuButton, Toggle
from lrviz.gui.controls.fields import SettingControl
from lrviz.gui.controls.weights import WeightsControl
from lrviz.gui.intents import Context
from lrviz.gui.menus import Menus


class Controls:
    """Controls for some of the settings, kept in step with the scene."""

    def __init__(self, context: Context, menus: Menus, names: Iterable[str]) -> None:
        self.widgets: dict[str, SettingControl | WeightsControl] = {
            name: WeightsControl(context, menus.actions)
            if name == "weights"
            else self._setting(context, name)
            for name in names
        }

    @staticmethod
    def _setting(context: Context, name: str) -> SettingControl:
        intents = context.intents
        control = SettingControl(
            SPECS[name],
            context.look,
            lambda value, gesture: intents.set_values({name: value}, gesture),
            intents.notify,
        )
        control.editor.setObjectName(control.editor.objectName() or name)
        return control

    def present(self, snapshot: Snapshot) -> None:
        for name, widget in self.widgets.items():
            if isinstance(widget, WeightsControl):
                widget.present(snapshot)
            else:
                widget.show_value(snapshot.scene.value(name))


class Sidebar(QScrollArea):
    def __init__(self, context: Context, menus: Menus) -> None:
        super().__init__()
        look, actions = context.look, menus.actions
        self.controls = Controls(context, menus, [*SPECS, "weights"])
        widgets = self.controls.widgets
        sliding = [name for name, spec in SPECS.items() if spec.slider]
        common = [*sliding, "scaling"]
        rare = (widgets[name] for name in SPECS if name not in common)
        more = framed(column(*rare, gap=look.px(5)))
        more.hide()

        def unfold(shown: bool) -> None:
            more.setVisible(shown)
            self.more.setText(tr("▾ Less") if shown else tr("▸ More: degree, λ, seed…"))

        self.more = Toggle(
            tr("More"), tr("Show the settings that are needed less often."), unfold, "more"
        )
        unfold(False)
        presets = MenuButton(
            tr("Presets"), tr("Set all the settings at once."), menus["presets"], "quiet"
        )
        rule = framed(role="rule")
        rule.setFixedHeight(1)
        content: QWidget = framed(
            column(
                row(label(tr("Training"), "heading"), STRETCH, presets),
                *(widgets[name] for name in common),
                row(self.more, STRETCH),
                more,
                rule,
                widgets["weights"],
                row(
                    *(
                        ActionButton(actions[name], "outlined", wide=True)
                        for name in ("save_weights", "load_weights")
                    ),
                    gap=look.px(4),
                ),
                STRETCH,
                gap=look.px(7),
                margin=look.px(8),
            ),
            "scrolled",
        )
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumWidth(content.minimumSizeHint().width() + look.px(10))

    def present(self, snapshot: Snapshot) -> None:
        self.controls.present(snapshot)
