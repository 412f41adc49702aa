"""The controls of a scene's settings."""

from collections.abc import Sequence

from PySide6.QtGui import QAction

from lrviz.base.i18n import tr
from lrviz.base.spec import Value
from lrviz.gui.controls.fields import SettingControl
from lrviz.gui.controls.weights import WeightsControl
from lrviz.gui.session.intents import Context, Gesture
from lrviz.state.scene import CONTROLS
from lrviz.state.snapshot import Snapshot
from lrviz.training.settings import SPECS


class Controls:
    """Some of them, by name, kept in step with the scene."""

    def __init__(
        self, context: Context, random_line: QAction, names: Sequence[str], *, inline: bool = False
    ) -> None:
        widths = [
            context.look.width(tr(CONTROLS[name].label)) for name in names if name in CONTROLS
        ]
        self._context = context
        self._name_width = round(max(widths, default=0)) + 4 if inline else 0
        self.widgets: dict[str, SettingControl | WeightsControl] = {
            name: WeightsControl(context, random_line) if name == "weights" else self._control(name)
            for name in names
        }

    def _control(self, name: str) -> SettingControl:
        intents = self._context.intents

        def change(value: Value, gesture: Gesture | None) -> None:
            if name in SPECS:
                intents.set_settings({name: value}, gesture)
            else:
                intents.set_threshold(float(value), gesture)

        control = SettingControl(
            CONTROLS[name], self._context.look, change, intents.notify, inline=self._name_width
        )
        control.editor.setObjectName(name)
        return control

    def show_snapshot(self, snapshot: Snapshot) -> None:
        scene = snapshot.scene
        for name, widget in self.widgets.items():
            if isinstance(widget, WeightsControl):
                widget.show_snapshot(snapshot)
            else:
                widget.show_value(
                    getattr(scene.settings, name) if name in SPECS else scene.threshold
                )
