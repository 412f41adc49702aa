"""Choose the shape and the size of made-up points."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QDialog, QWidget

from lrviz.base.i18n import tr
from lrviz.base.spec import Value, specs_of
from lrviz.data.dataset import Dataset
from lrviz.data.generators import GENERATORS, Recipe, generate
from lrviz.gui.controls.boxes import STRETCH, column, framed, label, row
from lrviz.gui.controls.buttons import Chooser
from lrviz.gui.controls.fields import SettingControl
from lrviz.gui.controls.prompts import ok_and_cancel
from lrviz.gui.dialogs.preview import Preview
from lrviz.gui.session.intents import Context
from lrviz.gui.workers.jobs import LatestResult

_PREVIEWED = 5_000  # points at most


class GenerateDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        context: Context,
        shape: str,
        recipe: Recipe,
        done: Callable[[str, Recipe], object],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Generate"))
        self._shape = shape
        self._recipe = recipe
        gap = context.look.px(10)
        self._latest = LatestResult[Dataset](self, context.jobs, 15, self._show_preview)
        self.preview = Preview(context)
        self.message = label(wrap=True)
        self.shapes = Chooser(tr("The shape of the points."), self._choose)
        self.controls = {
            name: SettingControl(spec, context.look, partial(self._set, name), self.message.setText)
            for name, spec in specs_of(Recipe).items()
        }
        shapes = row(label(tr("Shape")), STRETCH, self.shapes)
        side = framed(column(shapes, *self.controls.values(), self.message, STRETCH, gap=gap))
        side.setFixedWidth(context.look.px(220))
        preview = framed(column(self.preview, margin=gap // 2), "card")
        body = row(side, preview, gap=2 * gap, grow=preview)
        self.setLayout(column(body, ok_and_cancel(self, tr("Generate")), gap=gap, margin=gap + 4))
        self.setFocus()  # not on the chooser, where Enter would open its menu
        self.accepted.connect(lambda: done(self._shape, self._recipe))
        self._update()

    def _choose(self, shape: str) -> None:
        self._shape = shape
        self._update()

    def _set(self, name: str, value: Value, _: object) -> None:
        self._recipe = replace(self._recipe, **{name: value})  # type: ignore[arg-type]
        self._update()

    def _update(self) -> None:
        shape = self._shape
        small = replace(self._recipe, count=min(self._recipe.count, _PREVIEWED))
        self.message.clear()
        self.shapes.offer({name: tr(each.title) for name, each in GENERATORS.items()}, shape)
        for name, control in self.controls.items():
            control.show_value(getattr(self._recipe, name))
            control.setVisible(name in GENERATORS[shape].options)
        self._latest.want((shape, small), lambda _: generate(shape, small), cancel=False)

    def _show_preview(self) -> None:
        self.preview.show_points(self._latest.result)
