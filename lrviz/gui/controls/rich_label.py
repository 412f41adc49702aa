"""A label whose words may have formulas among them."""

import math

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from lrviz.data.notation import USUAL, Notation
from lrviz.explain.markup import has_formula, read_caption, with_dollars
from lrviz.explain.plain_text import plain_text
from lrviz.gui.drawing.rich_text import RichText, TextStyle, typeset_formulas
from lrviz.gui.style.theme import Look


class RichLabel(QLabel):
    """It wraps, and `$…$` in it is a formula. `role` is the style sheet's name for it.

    Without a formula it is an ordinary label of plain text, and needs no typesetter.
    """

    def __init__(self, look: Look, role: str = "") -> None:
        super().__init__()
        self._look = look
        self._source = ""
        self._notation = USUAL
        self._laid_out: RichText | None = None
        self._laid_out_for: object = None
        self.setObjectName(role)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)

    def show_text(self, text: str, notation: Notation) -> None:
        if (text, notation) == (self._source, self._notation):
            return
        self._source = text
        self._notation = notation
        # The label's own text is what a screen reader says.
        self.setText(plain_text(text, notation) if has_formula(text) else with_dollars(text))
        self.updateGeometry()
        self.update()

    def text(self) -> str:
        """As it was set, with its markup."""
        return self._source

    def height_for(self, text: str, width: int) -> int:
        """That any text would need, in the notation that was last shown."""
        self.ensurePolished()
        if has_formula(text):
            return math.ceil(self._lay_out(text, width).height)
        wrapped = Qt.TextFlag.TextWordWrap.value
        room = QRect(0, 0, width, 0)
        return self.fontMetrics().boundingRect(room, wrapped, with_dollars(text)).height()

    def heightForWidth(self, width: int) -> int:
        if has_formula(self._source):
            return self.height_for(self._source, width)
        return super().heightForWidth(width)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not has_formula(self._source):
            super().paintEvent(event)
            return
        room = self.contentsRect().toRectF()
        text = self._lay_out(self._source, self.contentsRect().width())
        corner = room.topLeft()
        if self.alignment() & Qt.AlignmentFlag.AlignVCenter:
            corner.setY(room.top() + max(room.height() - text.height, 0) // 2)
        with QPainter(self) as painter:
            text.draw(painter, corner, {})

    def _lay_out(self, text: str, width: int) -> RichText:
        colour = self.palette().color(self.foregroundRole()).name()
        font = self.font()
        font.setPixelSize(self.fontInfo().pixelSize())  # it may have come in points
        style = TextStyle(font, colour, self._look.theme.accent, self.alignment())
        wanted = (text, self._notation, style, width)
        if self._laid_out is None or self._laid_out_for != wanted:
            paragraphs = read_caption(text)
            formulas = typeset_formulas(paragraphs, colour, self._notation)
            self._laid_out = RichText(paragraphs, formulas, style, width)
            self._laid_out_for = wanted
        return self._laid_out
