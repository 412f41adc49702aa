"""Paragraphs with formulas among their words, laid out by Qt's rich text.

The document is built piece by piece and never parsed, so no text can bring in a link or a file.
Each formula holds its room as an empty object, and is then drawn there on the line's baseline.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple, cast

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QPyTextObject,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextLine,
    QTextOption,
)

from lrviz.base.declined import Declined
from lrviz.data.notation import Notation
from lrviz.explain.live_numbers import FIELD
from lrviz.explain.markup import OBJECT, Paragraph, Paragraphs, Span
from lrviz.gui.drawing import typesetting
from lrviz.gui.drawing.typesetting import Formula, draw_formula, shapes_in, typeset

# The formulas' font has small letters. This much larger, they look as large as the words'.
FORMULA_TYPE = 1.14
_OBJECT_TYPE = QTextFormat.ObjectTypes.UserObject.value
_OBJECT_SIZE = QTextFormat.Property.UserProperty.value
# In multiples of the size of the type.
_SIDE_BEARING = 0.04  # on each side of a formula
_OVERHANG = 0.18  # that an index may reach below the words before its line needs more room
_AFTER_LABEL = 0.45
_UNDERLINED = 0.15  # above the baseline: the middle of a word with its underline

Formulas = Mapping[str, Formula]  # by their LaTeX


class TextStyle(NamedTuple):
    font: QFont
    colour: str
    accent: str = ""  # of the labels of lists, and of live numbers
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft
    gap: float = 0  # between paragraphs, in multiples of the size of the type
    heading: float = 1  # the first paragraph's type, as a multiple of the others'
    label_width: float = 0  # of the widest label of a list, in multiples of the size of the type


class _PlacedFormula(NamedTuple):
    formula: Formula
    position: int  # in the document
    scale: float


class _Line(NamedTuple):
    line: QTextLine
    corner: QPointF  # of its paragraph, from which it is measured
    block_position: int  # of its paragraph in the document

    @property
    def positions(self) -> range:
        """Of its characters in the document."""
        start = self.block_position + self.line.textStart()
        return range(start, start + self.line.textLength())

    @property
    def baseline(self) -> float:
        return self.corner.y() + self.line.y() + self.line.ascent()


def typeset_formulas(
    paragraphs: Paragraphs,
    colour: str,
    notation: Notation,
    numbers: Mapping[str, str] | None = None,
) -> dict[str, Formula]:
    """Those that can be typeset. Without `numbers`, none with a live number can."""
    formulas = {}
    for latex in [span.latex for each in paragraphs for span in each.spans if span.latex]:
        if numbers is None and FIELD.search(latex):
            continue
        shapes = shapes_in(latex, numbers or {})
        formula = typeset(latex, colour, shapes, notation, is_inline=True)
        if not isinstance(formula, Declined):
            formulas[latex] = formula
    return formulas


class _EmptyObject(QPyTextObject):
    def intrinsicSize(self, document: QTextDocument, position: int, format: QTextFormat) -> QSizeF:
        return QSizeF(format.property(_OBJECT_SIZE))

    def drawObject(self, *_: object) -> None:
        """Qt does not say where the baseline is, so `RichText.draw` draws the formula."""


@cache
def _empty_object() -> _EmptyObject:
    return _EmptyObject()


class RichText:
    """Laid out for one width. A formula that is not among `formulas` stays as it was typed."""

    def __init__(
        self, paragraphs: Paragraphs, formulas: Formulas, style: TextStyle, width: float
    ) -> None:
        self.style = style
        self._formulas = formulas
        self._width = width
        self._placed: list[_PlacedFormula] = []
        self._document = QTextDocument(undoRedoEnabled=False, documentMargin=0)
        self._document.setDefaultFont(style.font)
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setUseDesignMetrics(True)  # so that it wraps alike at every size
        self._document.setDefaultTextOption(option)
        cursor = QTextCursor(self._document)
        for place, paragraph in enumerate(paragraphs):
            if place:
                cursor.insertBlock()
            self._write(cursor, paragraph, is_first=place == 0)
        self._document.documentLayout().registerHandler(_OBJECT_TYPE, _empty_object())
        self._document.setTextWidth(width)
        self.height = self._document.size().height()

    def _write(self, cursor: QTextCursor, paragraph: Paragraph, *, is_first: bool) -> None:
        style = self.style
        size = style.font.pixelSize()
        font = QFont(style.font)
        if is_first:
            font.setPixelSize(round(style.heading * size))
        block = QTextBlockFormat()
        block.setTopMargin(0 if is_first else style.gap * size)
        block.setAlignment(style.align & Qt.AlignmentFlag.AlignHorizontal_Mask)
        if paragraph.label:
            hang = (style.label_width + _AFTER_LABEL) * size
            block.setLeftMargin((paragraph.level + 1) * hang)
            block.setTextIndent(-hang)
            block.setTabPositions([QTextOption.Tab(hang, QTextOption.TabType.LeftTab)])
        cursor.setBlockFormat(block)
        if paragraph.label:
            label = _letters(font, is_bold=True)
            label.setForeground(QColor(style.accent))
            cursor.insertText(f"{paragraph.label}\t", label)
        if not paragraph.spans and style.gap:  # an empty line parts paragraphs, and needs less
            font.setPixelSize(max(size // 4, 1))
            cursor.setBlockCharFormat(_letters(font, is_bold=False))
        for span in paragraph.spans:
            self._write_span(cursor, span, font, self._width - block.leftMargin())

    def _write_span(self, cursor: QTextCursor, span: Span, font: QFont, width: float) -> None:
        letters = _letters(font, is_bold=span.is_bold)
        formula = self._formulas.get(span.latex)
        if formula is None:
            cursor.insertText(span.text.replace("\t", " "), letters)
            return
        size = font.pixelSize()
        bearings = 2 * _SIDE_BEARING * size
        fitting = max(width - bearings - 1, 1) / max(formula.box.width(), 1)
        scale = min(FORMULA_TYPE * size / typesetting.SIZE, fitting)
        ascent = -scale * formula.box.top()
        descent = scale * formula.box.bottom()
        metrics = QFontMetricsF(font)
        if descent <= metrics.descent() + _OVERHANG * size:
            letters.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignBaseline)
            height = max(ascent, metrics.ascent()) + metrics.descent()
        else:
            letters.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
            middle = metrics.xHeight() / 4  # above the baseline, as Qt takes it
            height = 2 * max(ascent - middle, descent + middle)
        letters.setObjectType(_OBJECT_TYPE)
        letters.setProperty(_OBJECT_SIZE, QSizeF(scale * formula.box.width() + bearings, height))
        self._placed.append(_PlacedFormula(formula, cursor.position(), scale))
        cursor.insertText(OBJECT, letters)

    def _lines(self) -> Iterator[_Line]:
        block = self._document.firstBlock()
        while block.isValid():
            layout = block.layout()
            for number in range(layout.lineCount()):
                yield _Line(layout.lineAt(number), layout.position(), block.position())
            block = block.next()

    def line_boxes(self) -> list[QRectF]:
        """Round the words of each line."""
        return [each.line.naturalTextRect().translated(each.corner) for each in self._lines()]

    @property
    def used_width(self) -> float:
        """Of its longest line, with any indent."""
        return self._document.idealWidth()

    @property
    def wraps(self) -> bool:
        return len(list(self._lines())) > self._document.blockCount()

    @property
    def length(self) -> int:
        """How many positions its characters have."""
        return self._document.characterCount()

    def position_near(self, point: QPointF) -> int:
        """Of the nearest character. What is just under a line belongs to it, as an underline."""
        rise = _UNDERLINED * self.style.font.pixelSize()

        def distance(line: _Line) -> float:
            return abs(line.baseline - rise - point.y())

        line = min(self._lines(), key=distance)
        across = point.x() - line.corner.x()
        position = line.line.xToCursor(across, QTextLine.CursorPosition.CursorOnCharacter)
        # The position after a line's end is the next line's start.
        last = line.line.textStart() + max(line.line.textLength() - 1, 0)
        return line.block_position + min(position, last)

    def on_baseline(self, position: int) -> QPointF:
        """Where the character at this position of the document starts."""
        block = self._document.findBlock(position)
        in_block = position - block.position()
        line = block.layout().lineForTextPosition(in_block)
        x, _ = cast(tuple[float, int], line.cursorToX(in_block))
        return block.layout().position() + QPointF(x, line.y() + line.ascent())

    def draw(
        self,
        painter: QPainter,
        corner: QPointF,
        numbers: Mapping[str, str],
        only_line: int | None = None,
    ) -> None:
        lines = list(self._lines())
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(corner)
        for each in lines if only_line is None else [lines[only_line]]:
            painter.setPen(QColor(self.style.colour))
            each.line.draw(painter, each.corner)
            for placed in self._placed:
                if placed.position in each.positions:
                    self._draw_formula(painter, placed, numbers)
        painter.restore()

    def _draw_formula(
        self, painter: QPainter, placed: _PlacedFormula, numbers: Mapping[str, str]
    ) -> None:
        bearing = _SIDE_BEARING * self.style.font.pixelSize()
        painter.save()
        painter.translate(self.on_baseline(placed.position))
        painter.translate(bearing - placed.scale * placed.formula.box.left(), 0)
        painter.scale(placed.scale, placed.scale)
        draw_formula(painter, placed.formula, numbers, self.style.accent)
        painter.restore()


def _letters(font: QFont, *, is_bold: bool) -> QTextCharFormat:
    letters = QTextCharFormat()
    letters.setFont(font)
    if is_bold:
        letters.setFontWeight(QFont.Weight.Bold)
    return letters
