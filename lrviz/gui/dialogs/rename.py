"""Other names for the axes and the classes."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QWidget

from lrviz.base.i18n import tr
from lrviz.data.names import Names
from lrviz.data.term_names import indexed
from lrviz.gui.controls.boxes import column, label, scrolling_form
from lrviz.gui.controls.prompts import ok_and_cancel
from lrviz.gui.style.theme import Look


class RenameDialog(QDialog):
    def __init__(
        self, parent: QWidget, look: Look, names: Names, done: Callable[[Names], object]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Rename the axes and classes"))
        self._names = names
        self._done = done
        gap = look.px(10)
        # A text column's features are named after its values.
        self._places = [j for j in range(len(names.features)) if not names.category_of(j)]
        titles = [*(indexed("x", j) for j in self._places), tr("Red (0)"), tr("Green (1)")]
        texts = [*(names.features[j] for j in self._places), *names.classes]
        self.fields = [QLineEdit(text, maxLength=200) for text in texts]
        form = QFormLayout()
        for title, field in zip(titles, self.fields, strict=True):
            field.setAccessibleName(title)
            form.addRow(label(title), field)
        body = scrolling_form(form, look.px(300))
        self.message = label(wrap=True)
        buttons = ok_and_cancel(self, tr("Rename"))
        self.setLayout(column(body, self.message, buttons, gap=gap, margin=gap, grow=body))
        self.fields[0].setFocus()
        self.fields[0].selectAll()

    def accept(self) -> None:
        *typed, red, green = (" ".join(field.text().split()) for field in self.fields)
        features = list(self._names.features)
        for place, name in zip(self._places, typed, strict=True):
            features[place] = name
        columns = [name.casefold() for name in (*features, self._names.label)]
        are_filled = all(typed) and red and green
        classes_differ = red.casefold() != green.casefold()
        columns_differ = len(set(columns)) == len(columns)
        if not (are_filled and classes_differ and columns_differ):
            self.message.setText(
                tr("Every name must be filled in, and differ from the others and from the label's.")
            )
            return
        super().accept()
        self._done(replace(self._names, features=tuple(features), classes=(red, green)))
