"""A dialog in which a probe's values are typed, and the model's answer for them is read."""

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
from lrviz.state.scene import Position
from lrviz.state.snapshot import Snapshot


class ProbeForm(QDialog):
    """Changes the probe at `place`, or adds one if that is None."""

    def __init__(
        self,
        parent: QWidget,
        context: Context,
        snapshot: Snapshot,
        place: int | None,
        position: Position,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Probe"))
        self._intents = context.intents
        self._scene = snapshot.scene
        self._notation = snapshot.notation
        self._place = place
        if place is None:
            position = tuple(rounded(value, 4) for value in position)
        self.position = np.array(position)
        self.answer = label(role="heading", wrap=True)
        self.editors = self._editors()

        form = QFormLayout()
        for name, editor in self.editors.items():
            form.addRow(label(name), editor)
        body = scrolling_form(form, context.look.px(280))
        buttons = ok_and_cancel(self, tr("OK"))
        gap = context.look.px(10)
        self.setLayout(column(body, self.answer, buttons, gap=gap, margin=gap, grow=body))

        self.accepted.connect(self._keep)
        first = next(iter(self.editors.values()))
        if isinstance(first, Field):
            first.setFocus()
            first.selectAll()
        else:
            self.setFocus()  # on a chooser, Enter would not confirm
        self._show_answer()

    def _editors(self) -> dict[str, Field | Chooser]:
        """A field for each column of numbers, and a chooser for each column of text."""
        names = self._scene.dataset.names
        editors: dict[str, Field | Chooser] = {}
        for feature, name in enumerate(column_names(names)):
            category = names.category_of(feature)
            if category is None:
                editors[name] = self._field(name, feature)
            elif feature == category.first:
                editors[category.column] = self._chooser(category)
        return editors

    def _field(self, name: str, feature: int) -> Field:
        complaint = tr("{name} must be a number.", name=name)

        def follow(text: str) -> bool:
            """Runs at every key, so that the answer is always that of the values on screen."""
            number = parse_number(text)
            if number is None or abs(number) > MAX_VALUE:
                self.answer.setText(complaint)
                return False
            self.position[feature] = number
            self._show_answer()
            return True

        def enter(text: str) -> None:
            if not follow(text):
                raise Refusal(complaint)
            field.show_text(significant(self.position[feature], 12))

        field = Field(name, name, enter, self.answer.setText)
        field.show_text(significant(self.position[feature], 12))
        field.textChanged.connect(follow)  # also when Esc or a refusal puts the old number back
        return field

    def _chooser(self, category: Category) -> Chooser:
        def set_value(value: int) -> None:
            self.position[category.places] = np.arange(1, len(category.values)) == value

        def choose(value: int) -> None:
            set_value(value)
            self._show_answer()

        shares = self.position[category.places]
        likeliest = int(np.argmax([1 - shares.sum(), *shares]))
        set_value(likeliest)
        chooser = Chooser(category.column, choose)
        chooser.offer(dict(enumerate(category.values)), likeliest)
        return chooser

    def _show_answer(self) -> None:
        z = self._scene.model.score(self.position[None])
        is_green = called_green(z, self._scene.sigmoid_threshold)[0]
        red, green = self._scene.dataset.names.classes
        p = probability(float(sigmoid(z)[0]), 4)
        name = green if is_green else red
        symbols = self._notation.symbols
        self.answer.setText(
            tr("{p} = {value}, so the predicted class is {name}.", value=p, name=name, **symbols)
        )

    def _keep(self) -> None:
        """Put the probe in the scene, and widen the canvas if it lies outside."""
        scene = self._scene
        probe = tuple(self.position.tolist())
        probes = list(scene.probes)
        if self._place is None:
            probes.append(probe)
        else:
            probes[self._place] = probe
        self._intents.set_probes(tuple(probes), Gesture())
        if not self._is_in_sight():
            self._intents.set_display(replace(scene, probes=tuple(probes)).fitted().display)

    def _is_in_sight(self) -> bool:
        plane = list(self._scene.plane)
        spans = np.reshape(self._scene.display.bounds, (2, 2))[: len(plane)]
        low, high = spans.T
        on_canvas = self.position[plane]
        return bool(np.all((low <= on_canvas) & (on_canvas <= high)))
