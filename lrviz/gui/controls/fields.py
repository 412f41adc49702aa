"""A number field, a slider, and the two together for a setting."""

import math
from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QLineEdit, QSlider, QStyle, QWidget

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.base.numbers import rounded
from lrviz.base.spec import Spec, Value
from lrviz.gui.controls.boxes import STRETCH, column, label, row, set_tip
from lrviz.gui.controls.buttons import Chooser
from lrviz.gui.session.intents import Gesture
from lrviz.gui.style.theme import Look

_NOTCHES = 200
_LEAVING = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape)


class Field(QLineEdit):
    """A line of text that Enter commits and Esc restores.

    While it has the focus, those two keys are not the window's shortcuts.
    """

    def __init__(
        self, name: str, tip: str, enter: Callable[[str], object], refuse: Callable[[str], object]
    ) -> None:
        super().__init__()
        self._enter = enter
        self._refuse = refuse
        self._value_text = ""  # what the field holds while nothing is being typed
        self.setAccessibleName(name)
        set_tip(self, tip)
        self.setAlignment(Qt.AlignmentFlag.AlignRight)

    def show_text(self, text: str) -> None:
        if text != self._value_text:
            self._value_text = text
            if not self.isModified():
                self._restore()

    def _restore(self) -> None:
        self.setText(self._value_text)
        if self.hasFocus():
            self.selectAll()
        else:
            self.setCursorPosition(0)

    def commit(self) -> bool:
        """Enter what was typed. False if it is declined."""
        if not self.isModified():
            return True
        self.setModified(False)
        try:
            self._enter(self.text())
        except Refusal as refusal:
            self._refuse(str(refusal))
            return False
        finally:
            self._restore()
        return True

    def event(self, event: QEvent) -> bool:
        is_leaving_key = isinstance(event, QKeyEvent) and event.key() in _LEAVING
        if is_leaving_key and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _LEAVING:
            super().keyPressEvent(event)
            return
        if event.key() == Qt.Key.Key_Escape:
            self._restore()
        accepted = self.commit()
        self.window().setFocus()  # with no focus at all, Qt would later give it to some field
        event.setAccepted(not accepted)  # so that Enter also confirms a dialog

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.ActiveWindowFocusReason:
            self.commit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_untouched = not self.hasSelectedText() and not self.isModified()
        super().mousePressEvent(event)
        if is_untouched:
            self.selectAll()  # so that typing replaces the number


class Slider(QSlider):
    """Jumps to where it is pressed, and reports each press and drag as one gesture."""

    def __init__(self, name: str, tip: str, slide: Callable[[int, Gesture | None], object]) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._slide = slide
        self._gesture: Gesture | None = None
        self.value_text = ""
        self.setAccessibleName(name)
        set_tip(self, tip)
        self.actionTriggered.connect(lambda _: slide(self.sliderPosition(), None))

    def summary(self) -> str:
        """The value for a screen reader, which would otherwise read out the notch."""
        return self.value_text or str(self.value())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._gesture = Gesture()
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._gesture:
            knob = self.height() - 2
            position = round(event.position().x()) - knob // 2
            span = self.width() - knob
            value = QStyle.sliderValueFromPosition(0, self.maximum(), position, span)
            self._slide(value, self._gesture)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._gesture = None

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the panel must not change a setting


def offer_choices(chooser: Chooser, spec: Spec, chosen: Value) -> None:
    options = {choice: spec.show(choice) for choice in spec.choices}
    headings = {choice: tr(heading) for choice, heading in spec.headings.items()}
    chooser.offer(options, chosen, headings)


class SettingControl(QWidget):
    """A setting's name with its field or chooser, and if it is a number perhaps a slider."""

    def __init__(
        self,
        spec: Spec,
        look: Look,
        change: Callable[[Value, Gesture | None], object],
        refuse: Callable[[str], object],
        *,
        inline: int = 0,  # the width of the name, to stand on one line with the rest
        slides: bool = True,
    ) -> None:
        super().__init__()
        self._spec = spec
        self._change = change
        self._value: Value | None = None
        self._why_unused = ""
        name = tr(spec.label)
        tip = tr(spec.help)
        set_tip(self, tip)
        self.editor: Chooser | Field
        if spec.choices:
            self.editor = Chooser(tip, lambda value: change(value, None))
            self.editor.setAccessibleName(name)
        else:
            self.editor = Field(name, tip, lambda text: change(spec.parse(text), None), refuse)
            self.editor.setFixedWidth(look.px(68))
        self.slider = Slider(name, tip, self._slide) if slides and spec.slider else None
        if self.slider:
            self.slider.setRange(0, _NOTCHES)
        title = label(name)
        if inline:
            title.setFixedWidth(inline)
            if isinstance(self.editor, Field):
                self.editor.setProperty("inline", True)
                self.editor.setFixedWidth(look.px(52))
            box = row(title, self.slider, self.editor, gap=look.px(6), grow=self.slider)
        else:
            box = column(row(title, STRETCH, self.editor, gap=look.px(2)), gap=look.px(2))
            if self.slider:
                box.addWidget(self.slider)
        self.setLayout(box)

    def show_unused(self, word: str, reason: str) -> None:
        """Greyed out, with a word in place of a value that has no bearing on the run."""
        if reason == self._why_unused:
            return
        self._value = None
        self._set_why_unused(reason)
        if isinstance(self.editor, Chooser):
            self.editor.offer({"": word}, "")
        else:
            self.editor.show_text(word)
        if self.slider:
            self.slider.value_text = word
            self.slider.setValue(0)

    def _set_why_unused(self, reason: str) -> None:
        self._why_unused = reason
        self.setEnabled(not reason)
        for widget in (self, self.editor, self.slider):
            if widget:
                set_tip(widget, reason or tr(self._spec.help))

    def show_value(self, value: Value) -> None:
        if value == self._value:
            return
        if self._why_unused:
            self._set_why_unused("")
        self._value = value
        spec = self._spec
        if isinstance(self.editor, Chooser):
            offer_choices(self.editor, spec, value)
        else:
            self.editor.show_text(spec.show(value))
        if self.slider and not isinstance(value, str):
            self.slider.value_text = spec.show(value)
            self.slider.setValue(self._notch_of(value))

    def _notch_of(self, value: float) -> int:
        assert self._spec.slider
        low, high = self._spec.slider
        warp: Callable[[float], float] = math.log if self._spec.log else float
        clamped = min(max(value, low), high)
        share = (warp(clamped) - warp(low)) / (warp(high) - warp(low))
        return round(share * _NOTCHES)

    def _value_at(self, notch: int) -> float:
        assert self._spec.slider
        low, high = self._spec.slider
        share = min(max(notch / _NOTCHES, 0), 1)
        is_whole = isinstance(self._spec.default, int)
        if not self._spec.log:
            value = low + share * (high - low)
            return round(value) if is_whole else round(value, 2)
        allows_zero = self._spec.limits[0] == 0
        if share == 0 and allows_zero:
            return 0  # a log scale's left end is "off"
        value = rounded(low * (high / low) ** share)
        return round(value) if is_whole else value

    def _slide(self, notch: int, gesture: Gesture | None) -> None:
        assert self.slider
        stride = notch - self.slider.value()
        is_key_press = gesture is None
        if is_key_press and stride:
            # A key must reach the next value, however many notches share this one.
            while self._value_at(notch) == self._value and 0 < notch < _NOTCHES:
                notch += stride
        self._change(self._value_at(notch), gesture)
