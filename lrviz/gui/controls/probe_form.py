"""A probe as a case to type, with the model's answer."""

from dataclasses import replace

import numpy as np
from PySide6.QtWidgets import QDialog, QFormLayout, QWidget

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.base.numbers import parse_number, probability, rounded, significant
from lrviz.data.dataset import MAX_VALUE
from lrviz.data.names import Category
from lrviz.data.term_names import column_names
from lrviz.engine.logistic import sigmoid
from lrviz.engine.metrics import called_green
from lrviz.gui.controls.boxes import column, label, scrolling_form
from lrviz.gui.controls.buttons import Chooser
from lrviz.gui.controls.fields import Field
from lrviz.gui.controls.prompts import ok_and_cancel
from lrviz.gui.session.intents import Context, Gesture
from lrviz.state.scene import Position, Scene


class ProbeForm(QDialog):
    """Changes the probe at `place`, or with none adds one."""

    def __init__(
        self, parent: QWidget, context: Context, scene: Scene, place: int | None, position: Position
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Probe"))
        look, names, gap = context.look, scene.dataset.names, context.look.px(10)
        self._scene = scene
        self.position = np.array(
            [rounded(value, 4) for value in position] if place is None else position
        )
        self.answer = label(role="heading", wrap=True)
        self.editors: dict[str, Field | Chooser] = {}
        form = QFormLayout()
        for j, name in enumerate(column_names(names)):
            category = names.category_of(j)
            if category and j != category.first:
                continue
            name = category.column if category else name
            editor = self.editors[name] = (
                self._chooser(category) if category else self._field(name, j)
            )
            form.addRow(label(name), editor)
        body = scrolling_form(form, look.px(280))
        self.setLayout(
            column(body, self.answer, ok_and_cancel(self, tr("OK")), gap=gap, margin=gap, grow=body)
        )

        def keep() -> None:
            probes, at = list(scene.probes), len(scene.probes) if place is None else place
            probes[at : at + 1] = [tuple(self.position.tolist())]
            context.intents.set_probes(tuple(probes), Gesture())
            low, high = np.reshape(scene.display.bounds, (2, 2))[: len(scene.plane)].T
            seen = self.position[list(scene.plane)]
            if ((seen < low) | (seen > high)).any():
                context.intents.set_display(replace(scene, probes=tuple(probes)).fitted().display)

        self.accepted.connect(keep)
        first = next(iter(self.editors.values()))
        if isinstance(first, Field):
            first.setFocus()
            first.selectAll()
        else:
            self.setFocus()  # on a chooser, Enter would not confirm
        self._answer()

    def _field(self, name: str, j: int) -> Field:
        complaint = tr("{name} must be a number.", name=name)

        def follow(text: str) -> bool:
            """At every key, so that the answer is never that of another case."""
            number = parse_number(text)
            if number is None or abs(number) > MAX_VALUE:
                self.answer.setText(complaint)
                return False
            self.position[j] = number
            self._answer()
            return True

        def enter(text: str) -> None:
            if not follow(text):
                raise Refusal(complaint)
            field.show_text(significant(self.position[j], 12))

        field = Field(name, name, enter, self.answer.setText)
        field.textChanged.connect(follow)  # also when Esc or a refusal puts the old number back
        field.show_text(significant(self.position[j], 12))
        return field

    def _chooser(self, category: Category) -> Chooser:
        def choose(value: int) -> None:
            self.position[category.places] = np.arange(1, len(category.values)) == value
            self._answer()

        shares = self.position[category.places]
        likeliest = int(np.argmax([1 - shares.sum(), *shares]))
        chooser = Chooser(category.column, choose)
        chooser.offer(dict(enumerate(category.values)), likeliest)
        choose(likeliest)
        return chooser

    def _answer(self) -> None:
        z = self._scene.model.score(self.position[None])
        name = self._scene.dataset.names.classes[int(called_green(z, self._scene.threshold)[0])]
        p = probability(float(sigmoid(z)[0]), 4)
        self.answer.setText(tr("p = {p}, so it is called {name}.", p=p, name=name))
