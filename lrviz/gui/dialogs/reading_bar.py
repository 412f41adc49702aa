"""The picker's controls for how a file is read: its sheet, header, decimal mark and encoding."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QLabel, QWidget

from lrviz.base.i18n import tr, tr_later
from lrviz.files.tables.options import Reading
from lrviz.files.tables.table import Table
from lrviz.gui.controls.boxes import STRETCH, label, row
from lrviz.gui.controls.buttons import Chooser
from lrviz.gui.style.theme import Look

_TITLES = {
    "sheet": tr_later("Sheet"),
    "header": tr_later("Header"),
    "decimal": tr_later("Decimal mark"),
    "encoding": tr_later("Encoding"),
}
_ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "gb18030": tr_later("Simplified Chinese (GBK)"),
    "big5": tr_later("Traditional Chinese (Big5)"),
    "cp932": tr_later("Japanese (Shift JIS)"),
    "cp949": tr_later("Korean (949)"),
    "cp1252": tr_later("Western (1252)"),
    "mac-roman": tr_later("Western (Mac)"),
    "cp1250": tr_later("Central European (1250)"),
    "cp1251": tr_later("Cyrillic (1251)"),
    "cp1253": tr_later("Greek (1253)"),
    "cp1254": tr_later("Turkish (1254)"),
    "cp1255": tr_later("Hebrew (1255)"),
    "cp1256": tr_later("Arabic (1256)"),
    "cp1257": tr_later("Baltic (1257)"),
    "cp1258": tr_later("Vietnamese (1258)"),
    "cp874": tr_later("Thai (874)"),
}
_SPARE_LINES = 30  # how far below the present header another can be chosen


class ReadingBar(QWidget):
    def __init__(self, look: Look, stated: Reading, changed: Callable[[Reading], object]) -> None:
        super().__init__()
        self._stated = stated
        self._changed = changed
        self._sheets: Sequence[str] = ()
        self._has_encoding = True
        self.boxes: dict[str, Chooser] = {}
        self._labels: dict[str, QLabel] = {}
        layout = row(gap=look.px(10))
        for field, title in _TITLES.items():
            self._labels[field] = label(tr(title))
            self.boxes[field] = Chooser(tr(title), self._stating(field))
            self.boxes[field].setMaximumWidth(look.px(240))
            self.boxes[field].setMinimumWidth(look.px(110))
            layout.addWidget(self._labels[field])
            layout.addWidget(self.boxes[field])
        self.setLayout(row(layout, STRETCH))

    def _stating(self, field: str) -> Callable[[Any], None]:
        def state(value: Any) -> None:
            # What was stated for one sheet does not hold for another.
            base = Reading() if field == "sheet" else self._stated
            self._stated = replace(base, **{field: value})
            self._changed(self._stated)

        return state

    def show_reading(self, table: Table | None) -> None:
        """How the table was read or, if none could be, what has been stated."""
        reading = table.reading if table else self._stated
        if table:
            self._sheets = table.sheets
            self._has_encoding = reading.encoding is not None
            self._stated = replace(self._stated, sheet=reading.sheet)
        automatic: dict[Any, str] = {None: tr("automatic")}
        last_line = _SPARE_LINES + (reading.header if isinstance(reading.header, int) else 0)
        first_line = max(last_line - 10 * _SPARE_LINES, 1)
        lines = {line: tr("line {line}", line=line) for line in range(first_line, last_line + 1)}
        marks = {".": tr("point: 1.5"), ",": tr("comma: 1,5")}
        encodings = {name: tr(title) for name, title in _ENCODINGS.items()}
        if reading.encoding:
            encodings.setdefault(reading.encoding, reading.encoding)
        self.boxes["sheet"].offer({name: name for name in self._sheets}, reading.sheet)
        self.boxes["header"].offer(automatic | {"none": tr("none")} | lines, reading.header)
        self.boxes["decimal"].offer(automatic | marks, reading.decimal)
        self.boxes["encoding"].offer(automatic | encodings, reading.encoding)
        self._set_visible("sheet", bool(self._sheets))
        self._set_visible("encoding", self._has_encoding)

    def _set_visible(self, field: str, is_visible: bool) -> None:
        self._labels[field].setVisible(is_visible)
        self.boxes[field].setVisible(is_visible)
