"""Choose a setting, and three values to run it at."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QDialog, QWidget

from lrviz.base.i18n import tr
from lrviz.base.spec import Value
from lrviz.gui.controls.boxes import STRETCH, column, label, row
from lrviz.gui.controls.buttons import Chooser
from lrviz.gui.controls.fields import Field
from lrviz.gui.dialogs.prompts import ok_and_cancel
from lrviz.gui.style.theme import Look
from lrviz.state.comparison import suggested_values
from lrviz.state.scene import Scene
from lrviz.training.settings import SPECS


class CompareDialog(QDialog):
    def __init__(
        self, parent: QWidget, look: Look, scene: Scene, done: Callable[[str, list[Value]], object]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Compare three values"))
        self._scene, self._name, gap = scene, "alpha", look.px(10)
        self._values: list[Value] = []
        self.message = label(role="muted", wrap=True)
        self.setting = Chooser(tr("The setting to vary."), self._choose)
        names = enumerate(tr("Value {number}", number=n) for n in (1, 2, 3))
        self.fields = [Field(t, t, partial(self._type, n), self.message.setText) for n, t in names]
        parts = (
            row(label(tr("Setting")), STRETCH, self.setting),
            row(*self.fields, gap=gap),
            self.message,
        )
        self.setLayout(column(*parts, ok_and_cancel(self, tr("Run")), gap=gap, margin=gap + 4))
        self.setFocus()  # not on the chooser, where Enter would open its menu
        self.accepted.connect(lambda: done(self._name, self._values))
        self._choose(self._name)

    def _choose(self, name: str) -> None:
        self._name, self._values = name, suggested_values(self._scene, name)
        self.setting.offer({each: tr(SPECS[each].label) for each in SPECS}, name)
        self._show()

    def _type(self, place: int, text: str) -> None:
        self._values[place] = SPECS[self._name].parse(text)
        self._show()

    def _show(self) -> None:
        self.message.setText(
            tr("All three run on the same seed and start. The middle one stays live.")
        )
        for field, value in zip(self.fields, self._values, strict=True):
            field.show_text(value if isinstance(value, str) else SPECS[self._name].show(value))
