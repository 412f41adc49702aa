"""The weights as numbers to read and to type."""

from functools import partial

from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QWidget

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.base.numbers import parse_number, scientific, significant
from lrviz.data.model import Model
from lrviz.data.notation import Notation
from lrviz.gui.controls.boxes import STRETCH, column, framed, label, row
from lrviz.gui.controls.buttons import ActionButton
from lrviz.gui.controls.fields import Field
from lrviz.gui.session.intents import Context
from lrviz.state.snapshot import Snapshot

_PLACES = {"w1": 0, "w2": 1, "b": -1}  # of each field's number among the weights


class WeightsControl(QWidget):
    def __init__(self, context: Context, random_line: QAction) -> None:
        super().__init__()
        self._intents = context.intents
        self._look = context.look
        gap = context.look.px(4)
        self._model: Model | None = None
        tip = tr("In the data's own units. Type a number to set the line by hand.")
        self.fields: list[Field] = []
        self._cells: list[QWidget] = []
        self._notation: Notation | None = None
        self._labels = [label(role="muted") for _ in _PLACES]
        for (key, place), name in zip(_PLACES.items(), self._labels, strict=True):
            field = Field("", tip, partial(self._type, place), self._intents.notify)
            field.setObjectName(key)
            field.setMinimumWidth(context.look.px(40))
            self.fields.append(field)
            self._cells.append(framed(column(name, field)))
        self._too_many = label("", "muted", wrap=True)
        heading = row(label(tr("Weights"), "heading"), STRETCH, ActionButton(random_line, "link"))
        self.setLayout(column(heading, row(*self._cells, gap=gap), self._too_many, gap=gap))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        if snapshot.notation != self._notation:
            self._spell(snapshot.notation)
        if snapshot.model is not self._model:
            self._model = snapshot.model
            self._fill(snapshot.model)

    def _spell(self, notation: Notation) -> None:
        self._notation = notation
        for name, heading, field in zip(
            notation.weight_names(2), self._labels, self.fields, strict=True
        ):
            heading.setText(name)
            field.setAccessibleName(name)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._model:
            self._fill(self._model)

    def _fill(self, model: Model) -> None:
        is_line = model.basis.degree == 1 and model.basis.features <= 2
        first, second, bias = self._cells
        first.setVisible(is_line)
        second.setVisible(is_line and model.basis.features == 2)
        bias.setVisible(is_line)
        self._too_many.setVisible(not is_line)
        if not is_line:
            count = len(model.weights)
            text = tr("{count} weights, which the Weights view lists.", count=count)
            self._too_many.setText(text)
            return
        for field, place in zip(self.fields, _PLACES.values(), strict=True):
            field.show_text(self._fitting(model.display_weights[place], field))

    def _fitting(self, weight: float, field: Field) -> str:
        """As many digits as the field shows whole: a clipped 1.29e148 would read as 1.29e14."""
        third = (self.width() - self._look.px(8)) / 3
        room = min(field.width(), third) - self._look.px(12)
        texts = [significant(weight, digits) for digits in (6, 5, 4, 3, 2)]
        texts += [scientific(weight, digits) for digits in (2, 1)]
        for text in texts:
            if self._look.width(text) <= room:
                return text
        return texts[-1]

    def _type(self, place: int, text: str) -> None:
        number = parse_number(text)
        if number is None:
            raise Refusal(tr("A weight must be a number, such as 0.5 or 1e-3."))
        if self._model and self._model.basis.degree == 1:
            weights = self._model.display_weights.copy()
            weights[place] = number
            self._intents.set_model(Model.line(weights))
