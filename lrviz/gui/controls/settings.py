"""The controls of a scene's settings."""

from collections.abc import Sequence

from PySide6.QtGui import QAction

from lrviz.base.i18n import tr
from lrviz.base.spec import Value
from lrviz.gui.controls.fields import SettingControl
from lrviz.gui.controls.weights import WeightsControl
from lrviz.gui.session.intents import Context, Gesture
from lrviz.state.scene import CONTROLS, Scene
from lrviz.state.slide import MAIN_CONTROLS
from lrviz.state.snapshot import Snapshot
from lrviz.training.settings import SPECS


class Controls:
    """The controls with these names, kept in step with the scene."""

    def __init__(
        self, context: Context, random_line: QAction, names: Sequence[str], *, inline: bool = False
    ) -> None:
        self._context = context
        self._is_inline = inline
        self._name_width = 0
        if inline:
            labels = [tr(CONTROLS[name].label) for name in names if name in CONTROLS]
            widest = max(map(context.look.width, labels), default=0)
            self._name_width = round(widest) + 4
        self.widgets: dict[str, SettingControl | WeightsControl] = {}
        for name in names:
            if name == "weights":
                self.widgets[name] = WeightsControl(context, random_line)
            else:
                self.widgets[name] = self._control(name)

    def _control(self, name: str) -> SettingControl:
        intents = self._context.intents

        def change(value: Value, gesture: Gesture | None) -> None:
            if name in SPECS:
                intents.set_settings({name: value}, gesture)
            else:
                intents.set_threshold(float(value), gesture)

        control = SettingControl(
            CONTROLS[name],
            self._context.look,
            change,
            intents.notify,
            inline=self._name_width,
            slides=self._name_width > 0 or name in MAIN_CONTROLS,  # in a scene, any number does
        )
        control.editor.setObjectName(name)
        return control

    def show_snapshot(self, snapshot: Snapshot) -> None:
        scene = snapshot.scene
        for name, widget in self.widgets.items():
            if isinstance(widget, WeightsControl):
                widget.show_snapshot(snapshot)
            elif name in SPECS:
                self._show_setting(widget, name, scene)
            else:
                widget.show_value(scene.threshold)

    def _show_setting(self, control: SettingControl, name: str, scene: Scene) -> None:
        settings = scene.settings
        # The sidebar says whose settings it shows. Beside the views they would pass for the run's.
        if self._is_inline and scene.run.is_imported:
            reason = tr("Of {file}, lrviz has only the weights.", file=scene.run.title)
            control.show_unused("?", reason)
        elif not settings.uses(name):
            reason = tr("{rule} has no use for this.", rule=tr(settings.step_rule.title))
            control.show_unused(tr("unused"), reason)
        else:
            control.show_value(getattr(settings, name))
