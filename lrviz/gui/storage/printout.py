"""A report's words and tables laid out for paper, where nothing can scroll.

Long texts wrap, columns that do not fit across follow in a further table, and rows go on from one
page to the next under their headings.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QTextLayout, QTextOption

from lrviz.base.i18n import tr
from lrviz.data.notation import Notation
from lrviz.explain.markup import has_formula, read_caption, with_dollars
from lrviz.gui.controls.table import Cells, Report
from lrviz.gui.drawing.ink import LEFT
from lrviz.gui.drawing.markers import draw_marker
from lrviz.gui.drawing.rich_text import RichText, TextStyle, typeset_formulas
from lrviz.gui.style.theme import Look

_UNCLIPPED = Qt.TextFlag.TextDontClip.value | Qt.TextFlag.TextSingleLine.value
# Widths at which texts wrap, as `Look.px` counts.
_WIDEST_CELL = 360
_WIDEST_HEADING = 170
_NARROWEST_NAMES = 140


class Text(NamedTuple):
    lines: list[str]
    left: float
    width: float
    font: QFont
    colour: str
    align: Qt.AlignmentFlag = LEFT


class Strip(NamedTuple):
    """What runs across the page and is never split: a line of words, or a row of a table."""

    height: int
    texts: Sequence[Text] = ()
    is_heading: bool = False  # of a table: ruled, and never last on a page
    heading: "Strip | None" = None  # of a row: repeated where it starts a page
    table: Cells | None = None  # with `row`, for what is painted in the row
    row: int = 0
    painted: Text | None = None  # the cell of the table's painted column
    draw: Callable[[QPainter], None] | None = None  # a line that has formulas among its words


class _Column(NamedTuple):
    place: int | None  # in the table; None for the rows' numbers
    texts: list[str]  # the heading, and then the rows
    width: float


def wrapped(text: str, font: QFont, width: float) -> list[str]:
    """Broken between words, or anywhere in one that is too long."""
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    lines = []
    for paragraph in text.splitlines():
        layout = QTextLayout(paragraph, font)
        layout.setTextOption(option)
        layout.beginLayout()
        units = paragraph.encode("utf-16-le")  # Qt counts in these
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            start = 2 * line.textStart()
            lines.append(units[start : start + 2 * line.textLength()].decode("utf-16-le").rstrip())
        layout.endLayout()
    return lines


def line_height(font: QFont) -> int:
    return round(1.35 * font.pixelSize())


def paragraph(text: str, font: QFont, colour: str, width: float) -> list[Strip]:
    return [
        Strip(line_height(font), [Text([line], 0, width, font, colour)])
        for line in wrapped(text, font, width)
    ]


def caption_strips(
    caption: str, font: QFont, colour: str, width: float, notation: Notation
) -> list[Strip]:
    """A paragraph in which `$…$` is a formula."""
    if not has_formula(caption):
        return paragraph(with_dollars(caption), font, colour, width)
    paragraphs = read_caption(caption)
    formulas = typeset_formulas(paragraphs, colour, notation)
    text = RichText(paragraphs, formulas, TextStyle(QFont(font), colour), width)
    strips = []
    for number, box in enumerate(text.line_boxes()):
        height = max(math.ceil(box.height()), line_height(font))
        corner = QPointF(0, height / 2 - box.center().y())
        draw = partial(text.draw, corner=corner, numbers={}, only_line=number)
        strips.append(Strip(height, draw=draw))
    return strips


def height_of(strips: Sequence[Strip]) -> int:
    return sum(strip.height for strip in strips)


def split(strips: Sequence[Strip], height: float) -> tuple[list[Strip], list[Strip]]:
    """The first strips that fit, and the rest under their table's heading."""
    count = 0
    while count < len(strips) and strips[count].height <= height:
        height -= strips[count].height
        count += 1
    if 0 < count < len(strips) and strips[count - 1].is_heading:
        count -= 1
    rest = list(strips[count:])
    if rest and rest[0].heading:
        rest.insert(0, rest[0].heading)
    return list(strips[:count]), rest


def pages_of(strips: Sequence[Strip], height: float) -> list[list[Strip]]:
    pages = []
    while strips:
        # A page takes at least a heading and a row, however tall, or it would never end.
        page, strips = split(strips, max(height, height_of(strips[:2])))
        pages.append(page)
    return pages


def draw_strips(painter: QPainter, look: Look, strips: Sequence[Strip], room: QRectF) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(room.topLeft())
    for strip in strips:
        for text in strip.texts:
            _draw_text(painter, text, strip.height)
        if strip.draw:
            strip.draw(painter)
        if strip.is_heading:
            painter.fillRect(QRectF(0, strip.height - 1, room.width(), 1), look.theme.border)
        if strip.table and strip.table.paint and strip.painted:
            cell = QRectF(strip.painted.left, 0, strip.painted.width, strip.height)
            strip.table.paint(painter, cell, strip.row)
        if strip.table and strip.table.is_green:
            kind = "green" if strip.table.is_green(strip.row) else "red"
            at = QPointF(look.px(7), strip.height / 2)
            draw_marker(painter, kind, at, look.stroke(3.5), look.theme)
        painter.translate(0, strip.height)
    painter.restore()


def _draw_text(painter: QPainter, text: Text, height: float) -> None:
    painter.setFont(text.font)
    painter.setPen(QColor(text.colour))
    pitch = line_height(text.font)
    top = (height - pitch * len(text.lines)) / 2
    for number, line in enumerate(text.lines):
        rect = QRectF(text.left, top + number * pitch, text.width, pitch)
        painter.drawText(rect, text.align.value | _UNCLIPPED, line)


class Printout:
    """A report, measured in one size of type."""

    def __init__(self, report: Report, look: Look) -> None:
        self.look = look
        self._title = report.title
        self._parts = [
            (part, self._measure(part) if isinstance(part, Cells) else [])
            for part in report.parts
            if part
        ]

    @property
    def width(self) -> int:
        """In which every table has all its columns side by side."""
        widths = [
            self._indent(part) + sum(column.width for column in columns)
            for part, columns in self._parts
            if isinstance(part, Cells)
        ]
        return math.ceil(max(widths, default=0))

    def strips(self, width: float) -> list[Strip]:
        look = self.look
        strips = paragraph(self._title, look.font(1.15, bold=True), look.theme.text, width)
        for part, columns in self._parts:
            strips.append(Strip(look.px(6)))
            if isinstance(part, str):
                strips += paragraph(part, look.font(), look.theme.text, width)
                continue
            room = width - self._indent(part)
            for number, band in enumerate(self._bands(part, columns, room)):
                if number:
                    strips.append(Strip(look.px(6)))
                strips += self._table(part, band, width)
        return strips

    def _indent(self, table: Cells) -> int:
        """The room for the classes' markers."""
        return self.look.px(18) if table.is_green else 0

    def _measure(self, table: Cells) -> list[_Column]:
        rows = table.rows(0, table.length)
        by_column = zip(table.headings, *rows, strict=True)
        return [self._column(place, list(texts)) for place, texts in enumerate(by_column)]

    def _column(self, place: int | None, texts: list[str]) -> _Column:
        look = self.look
        heading, *cells = texts
        for_the_heading = min(look.width(heading), look.px(_WIDEST_HEADING))
        for_the_cells = min(max(map(look.width, set(cells)), default=0), look.px(_WIDEST_CELL))
        return _Column(place, texts, math.ceil(max(for_the_heading, for_the_cells)) + self._gap)

    @property
    def _gap(self) -> int:
        return self.look.px(12)

    def _bands(self, table: Cells, columns: list[_Column], room: float) -> list[list[_Column]]:
        """The columns in groups that fit across. Each group starts with the rows' names."""
        if sum(column.width for column in columns) <= room:
            return [columns]
        if table.names:
            names, *others = columns
            left_for_names = room - sum(column.width for column in others)
            if left_for_names >= self.look.px(_NARROWEST_NAMES):
                return [[names._replace(width=left_for_names), *others]]
        else:
            numbers = [str(number) for number in range(1, table.length + 1)]
            names = self._column(None, [tr("row"), *numbers])
            others = columns
        names = names._replace(width=min(names.width, room / 2))
        bands = [[names]]
        for column in others:
            is_full = sum(each.width for each in bands[-1]) + column.width > room
            if is_full and len(bands[-1]) > 1:
                bands.append([names])
            bands[-1].append(column._replace(width=min(column.width, room - names.width)))
        return bands

    def _table(self, table: Cells, columns: list[_Column], width: float) -> list[Strip]:
        columns = self._spread(table, columns, width - self._indent(table))
        heading = self._row(table, columns, 0)._replace(is_heading=True)
        strips = [heading]
        for row in range(table.length):
            strip = self._row(table, columns, row + 1)
            strips.append(strip._replace(heading=heading, table=table, row=row))
        return strips

    def _spread(self, table: Cells, columns: list[_Column], room: float) -> list[_Column]:
        """The painted column takes the spare room. Without one, all share some of it."""
        spare = room - sum(column.width for column in columns)
        growing = [column for column in columns if column.place == table.wide]
        if not growing:
            growing = columns
            spare = min(spare, self.look.px(60) * len(columns))
        return [
            column._replace(width=column.width + spare / len(growing))
            if column in growing
            else column
            for column in columns
        ]

    def _row(self, table: Cells, columns: list[_Column], index: int) -> Strip:
        """Index 0 is the heading."""
        look = self.look
        texts = []
        painted = None
        left: float = self._indent(table)
        for column in columns:
            room = column.width - self._gap
            text = column.texts[index]
            lines = [text] if look.width(text) <= room else wrapped(text, look.font(), room)
            align = LEFT if column.place is None else table.alignment(column.place)
            start = left if align == LEFT else left + self._gap
            colour = self._colour(table, column, index)
            texts.append(Text(lines, start, room, look.font(), colour, align))
            if column.place == table.wide:
                painted = texts[-1]
            left += column.width
        height = max(len(text.lines) for text in texts) * line_height(look.font()) + look.px(2)
        return Strip(height, texts, painted=painted)

    def _colour(self, table: Cells, column: _Column, index: int) -> str:
        theme = self.look.theme
        if index == 0 or column.place is None:
            return theme.muted
        return theme.accent if column.place == table.accent else theme.text
