"""Choose a setting, and the values to run it at."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QDialog, QWidget

from lrviz.base.i18n import tr
from lrviz.base.spec import Value
from lrviz.base.wording import paragraph
from lrviz.gui.controls.boxes import STRETCH, column, label, row
from lrviz.gui.controls.buttons import Chooser
from lrviz.gui.controls.fields import Field, offer_choices
from lrviz.gui.controls.prompts import ok_and_cancel
from lrviz.gui.style.theme import Look
from lrviz.state.comparison import suggested_values
from lrviz.state.scene import Scene
from lrviz.training.rules import STANDARD
from lrviz.training.settings import SPECS


class CompareDialog(QDialog):
    def __init__(
        self, parent: QWidget, look: Look, scene: Scene, done: Callable[[str, list[Value]], object]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Compare values"))
        self._scene = scene
        gap = look.px(10)
        self._name = "alpha" if scene.settings.step_rule is STANDARD else "rule"
        self._values: list[Value] = []
        self.message = label(role="muted", wrap=True)
        self.setting = Chooser(tr("The setting to vary."), self._choose)
        self.fields: list[Field] = []
        self.choosers: list[Chooser] = []  # in the fields' place, for a setting that has choices
        for place in range(3):
            name = tr("Value {number}", number=place + 1)
            self.fields.append(Field(name, name, partial(self._type, place), self.message.setText))
            self.choosers.append(Chooser(name, partial(self._pick, place)))
        parts = (
            row(label(tr("Setting")), STRETCH, self.setting),
            row(*self.fields, *self.choosers, gap=gap),
            self.message,
        )
        self.setLayout(column(*parts, ok_and_cancel(self, tr("Run")), gap=gap, margin=gap + 4))
        self.setFocus()  # not on the chooser, where Enter would open its menu
        self.accepted.connect(lambda: done(self._name, self._values))
        self._choose(self._name)

    def _choose(self, name: str) -> None:
        self._name = name
        self._values = suggested_values(self._scene, name)
        used = [each for each in SPECS if self._scene.settings.uses(each)]
        self.setting.offer({each: tr(SPECS[each].label) for each in used}, name)
        self._show()

    def _type(self, place: int, text: str) -> None:
        self._pick(place, SPECS[self._name].parse(text))

    def _pick(self, place: int, value: Value) -> None:
        self._values[place] = value
        self._show()

    def _show(self) -> None:
        sentences = [tr("All run on the same seed and start. The second stays live.")]
        if self._scene.pins:
            sentences.append(tr("They take the place of the pinned runs."))
        self.message.setText(paragraph(sentences))
        spec = SPECS[self._name]
        for place, (field, chooser) in enumerate(zip(self.fields, self.choosers, strict=True)):
            is_used = place < len(self._values)
            field.setVisible(is_used and not spec.choices)
            chooser.setVisible(is_used and bool(spec.choices))
            if is_used:
                field.show_text(spec.show(self._values[place]))
                offer_choices(chooser, spec, self._values[place])
