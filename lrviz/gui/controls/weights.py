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

_KEYS = "w1", "w2", "b"  # the fields' object names, in the order of a line's weights
_SECOND = 1
_BIAS = 2


class WeightsControl(QWidget):
    def __init__(self, context: Context, random_line: QAction) -> None:
        super().__init__()
        self._intents = context.intents
        self._look = context.look
        gap = context.look.px(4)
        self._model: Model | None = None
        tip = tr("In the data's own units. Type a number to move the decision boundary by hand.")
        self.fields: list[Field] = []
        self._cells: list[QWidget] = []
        self._notation: Notation | None = None
        self._places: list[int] = []  # of each field's weight, from left to right
        self._labels = [label(role="muted") for _ in _KEYS]
        for position, name in enumerate(self._labels):
            field = Field("", tip, partial(self._type, position), self._intents.notify)
            field.setMinimumWidth(context.look.px(40))
            self.fields.append(field)
            self._cells.append(framed(column(name, field)))
        self._too_many = label("", "muted", wrap=True)
        heading = row(label(tr("Weights"), "heading"), STRETCH, ActionButton(random_line, "link"))
        self.setLayout(column(heading, row(*self._cells, gap=gap), self._too_many, gap=gap))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        if snapshot.notation != self._notation:
            self._spell(snapshot.notation)
            self._model = None  # so that the fields are filled anew
        if snapshot.model is not self._model:
            self._model = snapshot.model
            self._fill(snapshot.model)

    def _spell(self, notation: Notation) -> None:
        self._notation = notation
        self._places = notation.places(len(_KEYS))
        names = notation.weight_names(2)
        for place, heading, field in zip(self._places, self._labels, self.fields, strict=True):
            heading.setText(names[place])
            field.setAccessibleName(names[place])
            field.setObjectName(_KEYS[place])

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._model:
            self._fill(self._model)

    def _fill(self, model: Model) -> None:
        is_line = model.basis.degree == 1 and model.basis.features <= 2
        for place, cell in zip(self._places, self._cells, strict=True):
            is_lacking = place == _SECOND and model.basis.features == 1
            cell.setVisible(is_line and not is_lacking)
        self._too_many.setVisible(not is_line)
        if not is_line:
            count = len(model.weights)
            text = tr("{count} weights, which the Weights view lists.", count=count)
            self._too_many.setText(text)
            return
        for position, field in enumerate(self.fields):
            field.show_text(self._fitting(model.display_weights[self._index(position)], field))

    def _index(self, position: int) -> int:
        """Of that field's weight in the model, whose bias is last however many features it has."""
        place = self._places[position]
        return -1 if place == _BIAS else place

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

    def _type(self, position: int, text: str) -> None:
        number = parse_number(text)
        if number is None:
            raise Refusal(tr("A weight must be a number, such as 0.5 or 1e-3."))
        if self._model and self._model.basis.degree == 1:
            weights = self._model.display_weights.copy()
            weights[self._index(position)] = number
            self._intents.set_model(Model.line(weights))
