"""Rows, columns, cards and labels."""

from typing import TypeVar

from PySide6.QtGui import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel, QLayout, QScrollArea, QWidget

Widget = TypeVar("Widget", bound=QWidget)
STRETCH = None
Item = QWidget | QLayout | None


def row(*items: Item, gap: int = 0, margin: int = 0, grow: Item = None) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, items, gap, margin, grow)


def column(*items: Item, gap: int = 0, margin: int = 0, grow: Item = None) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, items, gap, margin, grow)


def _box(
    direction: QBoxLayout.Direction, items: tuple[Item, ...], gap: int, margin: int, grow: Item
) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setSpacing(gap)
    box.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        stretch = 1 if item is grow else 0
        if item is STRETCH:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item, stretch)
        else:
            box.addWidget(item, stretch)
    return box


def framed(layout: QLayout | None = None, role: str = "") -> QFrame:
    """A widget that holds the layout. `role` is the style sheet's name for it."""
    frame = QFrame()
    frame.setObjectName(role)
    if layout:
        frame.setLayout(layout)
    return frame


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """A label of plain text. QLabel would otherwise take a column named <b> for markup."""
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setObjectName(role)
    widget.setWordWrap(wrap)
    return widget


def set_tip(widget: QWidget, text: str) -> None:
    """Give it a tooltip of plain text. Qt has no switch for that, so markup is escaped."""
    if Qt.mightBeRichText(text):
        text = Qt.convertFromPlainText(text, Qt.WhiteSpaceMode.WhiteSpaceNormal)
    widget.setToolTip(text)


class CardFrame(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")


def scrolling(layout: QLayout) -> QScrollArea:
    """An area that scrolls up and down only."""
    area = QScrollArea(widgetResizable=True)
    area.setWidget(framed(layout, "scrolled"))
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return area


def scrolling_form(form: QLayout, width: int) -> QScrollArea:
    """A scrolling area that is as tall as the form, as far as the screen has room."""
    area = scrolling(form)
    needed = form.sizeHint().height() + 4
    room = area.screen().size().height() * 3 // 5
    area.setMinimumSize(width, min(needed, room))
    return area


def named(widget: Widget, name: str) -> Widget:
    """The widget, with a name for screen readers."""
    widget.setAccessibleName(name)
    return widget
