"""Buttons that leave Space and the arrow keys to the transport."""

from collections.abc import Callable, Mapping
from itertools import groupby
from typing import Any

from PySide6.QtCore import QPointF, Qt, Slot
from PySide6.QtGui import (
    QAction,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QStandardItem,
    QStandardItemModel,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QLineEdit,
    QMenu,
    QSizePolicy,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QToolButton,
    QWidget,
)

from lrviz.gui.controls.boxes import set_tip

_NOTHING_CHOSEN = -1
_HEADING = object()  # stands for a line that has no value


def _draw_arrow(widget: QWidget) -> None:
    """Draw a ▾ at the right edge, as not every font has that character."""
    size = widget.font().pixelSize() / 4
    tip = QPointF(widget.width() - 2.8 * size, widget.height() / 2 + 0.8 * size)
    with QPainter(widget) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(widget.palette().placeholderText())
        painter.drawPolygon(
            [tip, tip + QPointF(-size, -1.3 * size), tip + QPointF(size, -1.3 * size)]
        )


class _Base(QToolButton):
    def __init__(self, role: str) -> None:
        super().__init__()
        self.setObjectName(role)  # the style sheet's name for it
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def describe(self, name: str, tip: str) -> None:
        self.setAccessibleName(name)
        set_tip(self, tip)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # A value that was typed but not entered counts before the button acts.
        if isinstance(QApplication.focusWidget(), QLineEdit):
            self.window().setFocus()
        super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self.menu():
            self.showMenu()
        else:
            self.click()


class Button(_Base):
    def __init__(self, text: str, tip: str, act: Callable[[], object], role: str = "") -> None:
        super().__init__(role)
        self.setText(text)
        self.describe(text, tip)
        self.clicked.connect(lambda: act())


class Toggle(_Base):
    def __init__(self, text: str, tip: str, act: Callable[[bool], object], role: str = "quiet"):
        super().__init__(role)
        self.setText(text)
        self.describe(text, tip)
        self.setCheckable(True)
        self.clicked.connect(lambda: act(self.isChecked()))


class ActionButton(_Base):
    """The button of a menu's command."""

    def __init__(
        self, action: QAction, role: str = "", *, text: bool = True, wide: bool = False
    ) -> None:
        super().__init__(role)
        if wide:
            self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setDefaultAction(action)
        self.setAccessibleName(action.text())
        action.changed.connect(self._rename)
        styles = Qt.ToolButtonStyle
        if not text:
            self.setToolButtonStyle(styles.ToolButtonIconOnly)
        elif action.icon().isNull():
            self.setToolButtonStyle(styles.ToolButtonTextOnly)
        else:
            self.setToolButtonStyle(styles.ToolButtonTextBesideIcon)

    @Slot()
    def _rename(self) -> None:
        self.setAccessibleName(self.defaultAction().text())


class MenuButton(_Base):
    def __init__(self, text: str, tip: str, menu: QMenu, role: str = "") -> None:
        super().__init__(role)
        self.setText(text)
        self.describe(text or tip, tip)
        self.setMenu(menu)
        self.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        menu.aboutToHide.connect(self._unhover)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.text():
            _draw_arrow(self)

    @Slot()
    def _unhover(self) -> None:
        """The menu took the pointer, so the button never heard it leave."""
        self.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)


class Chooser(QComboBox):
    """A drop-down list of a few values."""

    def __init__(self, tip: str, choose: Callable[[Any], object]) -> None:
        super().__init__()
        self._options: Mapping[Any, str] = {}
        self._values: list[Any] = []  # of each line in the list
        self.setAccessibleName(tip)
        set_tip(self, tip)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMaximumWidth(11 * QApplication.font().pixelSize())
        self.setMaxVisibleItems(20)
        self.activated.connect(lambda place: choose(self._values[place]))

    def offer(
        self, options: Mapping[Any, str], chosen: object, headings: Mapping[Any, str] | None = None
    ) -> None:
        """With `headings`, each value stands under its own."""
        if options != self._options:
            self._options = options
            self._values = []
            self.clear()
            for heading, values in groupby(options, key=(headings or {}).get):
                if heading:
                    self._add_heading(heading)
                for value in values:
                    self._values.append(value)
                    self.addItem(options[value], value)
        place = self._values.index(chosen) if chosen in options else _NOTHING_CHOSEN
        self.setCurrentIndex(place)

    def _add_heading(self, text: str) -> None:
        heading = QStandardItem(text)
        heading.setFlags(Qt.ItemFlag.NoItemFlags)
        font = self.font()
        font.setBold(True)
        heading.setFont(font)
        model = self.model()
        assert isinstance(model, QStandardItemModel)
        model.appendRow(heading)
        self._values.append(_HEADING)

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        # Long names often differ only at their ends.
        room = self.style().subControlRect(
            QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField, self
        )
        spare = self.font().pixelSize() // 4  # Qt's own hint falls a little short for Chinese
        option.currentText = self.fontMetrics().elidedText(
            option.currentText, Qt.TextElideMode.ElideMiddle, room.width() + spare
        )
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)
        _draw_arrow(self)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the panel must not change a setting


def with_axis(axes: tuple[int, ...], place: int, chosen: int) -> tuple[int, int]:
    """The two axes, with `chosen` at `place`. Choosing the other axis's entry swaps the two."""
    other = axes[1 - place]
    if other == chosen:
        other = axes[place]
    return (chosen, other) if place == 0 else (other, chosen)
