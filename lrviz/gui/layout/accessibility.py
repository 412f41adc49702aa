"""Gives screen readers the present value of sliders and views."""

from functools import cache

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAccessibleWidget

from lrviz.gui.controls.fields import Slider
from lrviz.gui.drawing.view import View


class _Valued(QAccessibleWidget):
    def __init__(self, widget: Slider | View) -> None:
        is_slider = isinstance(widget, Slider)
        role = QAccessible.Role.Slider if is_slider else QAccessible.Role.Chart
        super().__init__(widget, role)

    def text(self, kind: QAccessible.Text) -> str:
        widget = self.object()
        if not isinstance(widget, Slider | View):
            return ""
        if kind == QAccessible.Text.Description:  # Linux's readers look for no value in a chart
            return f"{widget.summary()}. {widget.accessibleDescription() or widget.toolTip()}"
        if kind == QAccessible.Text.Value:
            return widget.summary()
        return super().text(kind)


def _interface(_class_name: str, widget: QObject) -> _Valued | None:
    return _Valued(widget) if isinstance(widget, Slider | View) else None


@cache
def tell_values() -> None:
    QAccessible.installFactory(_interface)
