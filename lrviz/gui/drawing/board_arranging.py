"""Where the board's lines go, and how large they are.

Formulas alone are spread over the board. With texts or pictures it is set like a slide: the
writing in one column and in the largest type that fits, and the pictures in the room that is left,
beside the writing or among it.
"""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QFont, QFontMetricsF

from lrviz.gui.drawing import board_layout, typesetting
from lrviz.gui.drawing.board_lines import Written, WrittenFormula, WrittenPicture, WrittenText
from lrviz.gui.drawing.board_places import (
    Placed,
    PlacedFormula,
    PlacedPicture,
    PlacedText,
    remark_width,
)
from lrviz.gui.drawing.ink import CENTRE, LEFT
from lrviz.gui.drawing.rich_text import FORMULA_TYPE, TextStyle
from lrviz.gui.style.theme import Look

# In multiples of the ordinary type.
_LARGEST_FORMULAS = 1.9
_IN_A_FIGURE = 1.2  # at least
_SLIDE_IN_A_SMALL_ROOM = 1.4
_SMALLEST_TYPE = 4  # pixels
# A slide's type is at most such that its room holds this many of it.
_TYPES_DOWN = 11
_TYPES_ACROSS = 25
_BESIDE_PICTURES = 0.8  # of that type
_UNWRAPPED = 0.8  # the type shrinks this far if that saves every line from wrapping
# In multiples of a slide's type.
_PARAGRAPH_GAP = 0.4
_LINE_GAP = 0.7
_HEADING = 1.25
_TITLE = 1.6
# Shares of the room.
_REMARKS = 0.27  # at most
_PICTURES = 0.55  # at least, if they can use it
_MARGIN = 0.035

# "The left one" should mean the same on every screen, so a few pictures stay in one row, and
# the lines in their order, unless another way is this much better.
_ONE_ROW = 3
_FEW_PICTURES = 3
_STACKED = 1.05
_WIDE = 1.3  # a room that is narrower for its height has nothing side by side

_LONGEST_HEADING = 80  # characters
_LONGEST_CENTRED = 240


class Arrangement(NamedTuple):
    places: list[Placed]  # one for each line
    type_size: int = 0  # of a slide
    is_side_by_side: bool = False

    @property
    def scales(self) -> list[float]:
        return [place.scale for place in self.places if isinstance(place, PlacedFormula)]


class _Column(NamedTuple):
    """The writing of a slide, which has yet to be moved to its place."""

    places: list[Placed]
    type_size: int
    size: QSizeF  # that it uses

    @property
    def wraps(self) -> bool:
        return any(isinstance(place, PlacedText) and place.text.wraps for place in self.places)


def arrange(
    lines: Sequence[Written], look: Look, board: QRectF, earlier: Arrangement | None
) -> Arrangement:
    """Nothing grows larger than it was `earlier`, or it would pump as the numbers change."""
    room = board.adjusted(look.px(10), look.px(6), -look.px(8), -look.px(6))
    formulas = _formulas_among(lines)
    if len(formulas) == len(lines):
        return _spread_formulas(formulas, look, room, earlier)
    slide = _Slide(lines, look, earlier)
    if slide.writing:
        margin = _MARGIN * min(room.width(), room.height())
        room.adjust(margin, margin / 2, -margin, -margin / 2)
    return slide.arrange(room)


def legible_size(lines: Sequence[Written], look: Look, least_width: float) -> QSizeF:
    """Of a board on which every line can be read, with its remark."""
    formulas = _formulas_among(lines)
    scale = _IN_A_FIGURE * look.size / typesetting.SIZE
    width = least_width
    if formulas:
        needed = scale * board_layout.aligned_width([formula.extent for formula in formulas])
        with_remarks = min(needed + _remarks_width(formulas, look), needed / (1 - _REMARKS))
        width = max(width, with_remarks + look.px(20))
    if len(formulas) == len(lines):
        places = _place_formulas(formulas, look, [scale] * len(formulas), width - look.px(18))
        heights = [place.box.height() + scale * board_layout.LINE_GAP for place in places]
        return QSizeF(width, sum(heights) + look.px(12))
    slide = _Slide(lines, look, None)
    inside_margins = 1 - 2 * _MARGIN
    column = slide.column(round(_IN_A_FIGURE * look.size), inside_margins * width - look.px(18))
    for_pictures = look.px(200) * math.ceil(len(slide.pictures) / 2)
    return QSizeF(width, (column.size.height() + for_pictures) / inside_margins + look.px(12))


def _formulas_among(lines: Sequence[Written]) -> list[WrittenFormula]:
    return [line for line in lines if isinstance(line, WrittenFormula)]


def _remarks_width(formulas: Sequence[WrittenFormula], look: Look) -> float:
    return max(remark_width(formula.remark, look) for formula in formulas) + look.px(14)


def _beside_remarks(formulas: Sequence[WrittenFormula], look: Look, width: float) -> float:
    return width - min(_remarks_width(formulas, look), _REMARKS * width)


def _scales(
    formulas: Sequence[WrittenFormula],
    look: Look,
    room: QSizeF,
    largest: float,
    earlier: Arrangement | None,
) -> list[float]:
    extents = [formula.extent for formula in formulas]
    width = _beside_remarks(formulas, look, room.width())
    scales = board_layout.scales(extents, width, room.height(), largest)
    return list(map(min, scales, earlier.scales)) if earlier else scales


def _place_formulas(
    formulas: Sequence[WrittenFormula], look: Look, scales: Sequence[float], width: float
) -> list[Placed]:
    extents = [formula.extent for formula in formulas]
    indents = board_layout.indents(extents, scales, _beside_remarks(formulas, look, width))
    return [
        PlacedFormula(formula, look, scale, indent, width)
        for formula, scale, indent in zip(formulas, scales, indents, strict=True)
    ]


def _spread_formulas(
    formulas: Sequence[WrittenFormula], look: Look, room: QRectF, earlier: Arrangement | None
) -> Arrangement:
    largest = _LARGEST_FORMULAS * look.size / typesetting.SIZE
    scales = _scales(formulas, look, room.size(), largest, earlier)
    places = _place_formulas(formulas, look, scales, room.width())
    height = sum(place.box.height() for place in places)
    gap = min((room.height() - height) / len(places), 3.5 * look.line)
    top = room.center().y() - (height + gap * (len(places) - 1)) / 2
    for place in places:
        place.box.moveTopLeft(QPointF(room.left(), top))
        top += place.box.height() + gap
    return Arrangement(places)


class _Slide:
    def __init__(self, lines: Sequence[Written], look: Look, earlier: Arrangement | None) -> None:
        self._lines = lines
        self._look = look
        self._earlier = earlier
        self.pictures = [line for line in lines if isinstance(line, WrittenPicture)]
        self.writing = [line for line in lines if not isinstance(line, WrittenPicture)]
        self._formulas = _formulas_among(lines)
        # Pictures that follow each other share a gallery.
        self._galleries = [
            [line for line in group if isinstance(line, WrittenPicture)]
            for is_picture, group in groupby(lines, _is_picture)
            if is_picture
        ]
        texts = [line for line in lines if isinstance(line, WrittenText)]
        paragraphs = [paragraph for text in texts for paragraph in text.paragraphs]
        self._labels = {paragraph.label for paragraph in paragraphs if paragraph.label}
        length = sum(len(span.text) for paragraph in paragraphs for span in paragraph.spans)
        self._is_brief = not self._labels and not self._formulas and length <= _LONGEST_CENTRED

    def arrange(self, room: QRectF) -> Arrangement:
        is_wide = room.width() >= _WIDE * room.height()
        if not is_wide or not self.writing or len(self._galleries) != 1:
            return self._stacked(room)
        if self._earlier:
            return (
                self._side_by_side(room) if self._earlier.is_side_by_side else self._stacked(room)
            )
        stacked = self._stacked(room)
        side_by_side = self._side_by_side(room)
        if _legibility(side_by_side) > _STACKED * _legibility(stacked):
            return side_by_side
        return stacked

    def _stacked(self, room: QRectF) -> Arrangement:
        """In the order of the lines, from the top down."""
        look = self._look
        wanted = sum(_gallery(each, look, room.size()).size.height() for each in self._galleries)
        for_writing = room.height() - min(wanted, _PICTURES * room.height())
        column = self._fit(room, QSizeF(room.width(), for_writing), is_centred=self._is_brief)
        gap = _LINE_GAP * column.type_size if self.writing else 0
        count = len(self._galleries)
        for_each = (room.height() - column.size.height() - count * gap) / max(count, 1)
        for_gallery = QSizeF(room.width(), max(for_each, 1))
        galleries = iter([_gallery(each, look, for_gallery) for each in self._galleries])
        writing = iter(column.places)

        places: list[Placed] = []
        top = 0.0
        for is_picture, group in groupby(self._lines, _is_picture):
            if is_picture:
                stretch, size = next(galleries)
            else:
                stretch = [next(writing) for _ in group]
                size = QSizeF(column.size.width(), stretch[-1].box.bottom() - stretch[0].box.top())
            left = room.center().x() - size.width() / 2
            _move(stretch, left, top if is_picture else top - stretch[0].box.top())
            places += stretch
            top += size.height() + gap
        _move(places, 0, room.center().y() - (top - gap) / 2)
        return Arrangement(places, column.type_size)

    def _side_by_side(self, room: QRectF) -> Arrangement:
        """The pictures are on the left if they come first."""
        look = self._look
        gap = 0.04 * room.width()
        share = QSizeF(_PICTURES * room.width() - gap, room.height())
        wanted = _gallery(self.pictures, look, share).size.width()
        for_writing = QSizeF(room.width() - gap - min(wanted, share.width()), room.height())
        column = self._fit(room, for_writing, is_centred=False)
        left_over = QSizeF(room.width() - gap - column.size.width(), room.height())
        gallery = _gallery(self.pictures, look, left_over)

        spare = room.width() - gap - column.size.width() - gallery.size.width()
        left = room.left() + spare / 3
        panes = (gallery, column) if _is_picture(self._lines[0]) else (column, gallery)
        for pane in panes:
            _move(pane.places, left, room.center().y() - pane.size.height() / 2)
            left += pane.size.width() + gap + spare / 3
        pictures = iter(gallery.places)
        writing = iter(column.places)
        places = [next(pictures if _is_picture(line) else writing) for line in self._lines]
        return Arrangement(places, column.type_size, is_side_by_side=True)

    def _fit(self, room: QRectF, for_writing: QSizeF, *, is_centred: bool) -> _Column:
        largest = min(room.height() / _TYPES_DOWN, room.width() / _TYPES_ACROSS)
        if self.pictures:
            largest *= _BESIDE_PICTURES
        largest = max(largest, _SLIDE_IN_A_SMALL_ROOM * self._look.size)
        if self._earlier:
            largest = self._earlier.type_size

        @cache
        def column_in(type_size: int) -> _Column:
            return self.column(type_size, for_writing.width(), is_centred=is_centred)

        def is_too_high(type_size: int) -> bool:
            return column_in(type_size).size.height() > for_writing.height()

        def wraps(type_size: int) -> bool:
            return column_in(type_size).wraps

        fitting = _largest_type(_SMALLEST_TYPE, round(largest), is_too_high)
        smaller = max(round(_UNWRAPPED * fitting), min(self._look.size, fitting))
        if not self._formulas and wraps(fitting) and not wraps(smaller):
            fitting = _largest_type(smaller, fitting, wraps)
        return column_in(fitting)

    def column(self, type_size: int, width: float, *, is_centred: bool = False) -> _Column:
        """All the writing, one line under another."""
        style = self._style(type_size, is_centred)
        texts = {
            number: PlacedText(line, self._look, self._style_of(line, number, style), width)
            for number, line in enumerate(self.writing)
            if isinstance(line, WrittenText)
        }
        ends = [max(text.body.right(), text.remark_words.right()) for text in texts.values()]
        used_width = width if is_centred else min(max(ends, default=0), width)
        formulas = self._formulas_in(type_size, width, least_width=used_width)
        if formulas:
            used_width = formulas[0].box.width()
        other_lines = iter(formulas)
        places = [texts.get(number) or next(other_lines) for number in range(len(self.writing))]
        for (above, below), line in zip(pairwise(places), self.writing[1:], strict=True):
            gap = _PARAGRAPH_GAP if _starts_with_item(line) else _LINE_GAP
            below.box.moveTop(above.box.bottom() + gap * type_size)
        height = places[-1].box.bottom() if places else 0
        return _Column(places, type_size, QSizeF(used_width, height))

    def _formulas_in(self, type_size: int, width: float, least_width: float) -> list[Placed]:
        """No wider than they need, so that their remarks stay near them."""
        if not self._formulas:
            return []
        largest = FORMULA_TYPE * type_size / typesetting.SIZE
        room = QSizeF(width, math.inf)
        scales = _scales(self._formulas, self._look, room, largest, self._earlier)
        places = _place_formulas(self._formulas, self._look, scales, width)
        formulas_end = max(place.body.right() for place in places)
        needed = formulas_end + _remarks_width(self._formulas, self._look) + type_size
        return _place_formulas(
            self._formulas, self._look, scales, min(max(needed, least_width), width)
        )

    def _style(self, type_size: int, is_centred: bool) -> TextStyle:
        font = QFont(self._look.font())
        font.setPixelSize(type_size)
        bold = QFont(font)
        bold.setBold(True)
        label_width = max(map(QFontMetricsF(bold).horizontalAdvance, self._labels), default=0)
        theme = self._look.theme
        return TextStyle(
            font,
            theme.text,
            theme.accent,
            CENTRE if is_centred else LEFT,
            _PARAGRAPH_GAP,
            label_width=label_width / type_size,
        )

    def _style_of(self, text: WrittenText, number: int, style: TextStyle) -> TextStyle:
        """Writing that starts with a short paragraph all in bold has that as its heading."""
        if number > 0 or not text.paragraphs or _starts_with_item(text):
            return style
        spans = text.paragraphs[0].spans
        is_short = sum(len(span.text) for span in spans) <= _LONGEST_HEADING
        if is_short and all(span.is_bold for span in spans):
            return style._replace(heading=_TITLE if self._is_brief else _HEADING)
        return style


class _Gallery(NamedTuple):
    places: list[Placed]
    size: QSizeF


def _gallery(pictures: Sequence[WrittenPicture], look: Look, room: QSizeF) -> _Gallery:
    """In as many rows as make the smallest of them largest."""
    count = len(pictures)
    row_lengths = {math.ceil(count / rows) for rows in range(1, count + 1)}
    galleries = [_in_rows(pictures, look, room, length) for length in sorted(row_lengths)]
    best = max(galleries, key=lambda gallery: _smallest_area(gallery.places))
    one_row = galleries[-1]
    is_good_enough = _ONE_ROW * _smallest_area(one_row.places) >= _smallest_area(best.places)
    return one_row if count <= _FEW_PICTURES and is_good_enough else best


def _in_rows(
    pictures: Sequence[WrittenPicture], look: Look, room: QSizeF, row_length: int
) -> _Gallery:
    """The pictures of a row share its width by their shapes, so that they are equally high."""
    gap = look.px(10)
    rows = [pictures[start : start + row_length] for start in range(0, len(pictures), row_length)]
    row_height = max((room.height() + gap) / len(rows) - gap, 1)
    placed_rows = []
    top = 0.0
    for row in rows:
        shapes = [picture.image.width() / picture.image.height() for picture in row]
        width = max(room.width() - gap * (len(row) - 1), 1)
        placed_row: list[Placed] = []
        left = 0.0
        for picture, shape in zip(row, shapes, strict=True):
            place = PlacedPicture(picture, look, QSizeF(width * shape / sum(shapes), row_height))
            place.box.moveTopLeft(QPointF(left, top))
            placed_row.append(place)
            left = place.box.right() + gap
        placed_rows.append(placed_row)
        top = max(place.box.bottom() for place in placed_row) + gap
    width = max(placed_row[-1].box.right() for placed_row in placed_rows)
    for placed_row in placed_rows:
        _move(placed_row, (width - placed_row[-1].box.right()) / 2, 0)
    return _Gallery([place for each in placed_rows for place in each], QSizeF(width, top - gap))


def _largest_type(least: int, most: int, is_too_large: Callable[[int], bool]) -> int:
    """That is not too large, or else the least."""
    if not is_too_large(most):
        return most
    return least + bisect_left(range(least + 1, most), True, key=is_too_large)


def _legibility(arrangement: Arrangement) -> float:
    """The size of its type, which counts twice, times that of its smallest picture."""
    pictures = [place for place in arrangement.places if isinstance(place, PlacedPicture)]
    formula_types = [scale * typesetting.SIZE / FORMULA_TYPE for scale in arrangement.scales]
    type_size = min([arrangement.type_size, *formula_types])
    return type_size**2 * math.sqrt(_smallest_area(pictures))


def _smallest_area(pictures: Sequence[Placed]) -> float:
    return min(picture.body.width() * picture.body.height() for picture in pictures)


def _move(places: Sequence[Placed], right: float, down: float) -> None:
    for place in places:
        place.box.translate(right, down)


def _is_picture(line: Written) -> bool:
    return isinstance(line, WrittenPicture)


def _starts_with_item(line: Written) -> bool:
    return isinstance(line, WrittenText) and any(each.label for each in line.paragraphs[:1])
