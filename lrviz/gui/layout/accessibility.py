"""Gives screen readers the present value of sliders and views."""

from functools import cache

from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAccessibleWidget

from lrviz.gui.controls.fields import Slider
from lrviz.gui.drawing.view import View


class _Valued(QAccessibleWidget):
    def __init__(self, widget: Slider | View) -> None:
        is_slider = isinstance(widget, Slider)
        super().__init__(widget, QAccessible.Role.Slider if is_slider else QAccessible.Role.Chart)

    def text(self, kind: QAccessible.Text) -> str:
        widget = self.object()
        if not isinstance(widget, Slider | View):
            return ""
        if kind == QAccessible.Text.Description:  # Linux's readers look for no value in a chart
            return f"{widget.summary()}. {widget.accessibleDescription() or widget.toolTip()}"
        return widget.summary() if kind == QAccessible.Text.Value else super().text(kind)


@cache
def tell_values() -> None:
    QAccessible.installFactory(
        lambda _, each: _Valued(each) if isinstance(each, Slider | View) else None
    )
