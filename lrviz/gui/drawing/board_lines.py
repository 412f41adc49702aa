"""The board's lines made ready to draw: formulas typeset, and pictures decoded."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF, QImage

from lrviz.base.declined import Declined
from lrviz.base.i18n import tr, tr_later
from lrviz.base.typing import Progress
from lrviz.data.notation import Notation
from lrviz.explain.latex import MOST_CHARACTERS, TOO_LONG, spelt, unwrapped
from lrviz.explain.live_numbers import FIELD, filled
from lrviz.explain.markup import Paragraph, Paragraphs, Span, read_board_texts, read_caption
from lrviz.explain.plain_text import plain_paragraph, plain_text
from lrviz.files.board_pictures import picture_pixels
from lrviz.gui.drawing import typesetting
from lrviz.gui.drawing.board_layout import Extent
from lrviz.gui.drawing.rich_text import Formulas, typeset_formulas
from lrviz.gui.drawing.typesetting import Formula, Shapes, digit_outlines, shapes_in, typeset
from lrviz.gui.style.theme import Theme
from lrviz.state.board import MOST_PICTURES, BoardLine

_CODE = 0.72  # of the formulas' type
_GAP = 0.06 * typesetting.SIZE  # before an = that starts a part
_MOST_QUOTED = 60  # characters of what was declined
_RELATION = re.compile(r"=|\\leftarrow\b")
# A formula cannot be cut in two after these, which reach to its end or to a partner.
_REACHES_ON = re.compile(r"\\(left|begin|color|over|choose|atop|not|[a-z]*style|bf|rm|it)\b|[:\\]$")


class Halves(NamedTuple):
    """A line's LaTeX, in two parts that meet where the lines are aligned."""

    left: str
    right: str


class ReadLine(NamedTuple):
    """A line as it is read among the others of its board."""

    line: BoardLine
    halves: Halves  # of a formula
    paragraphs: Paragraphs  # of a text
    latex: str  # all that may hold live numbers
    pictures_before: int

    @property
    def number_names(self) -> list[str]:
        return FIELD.findall(self.latex)


class Source(NamedTuple):
    """All that a written line depends on."""

    read: ReadLine
    shapes: Shapes
    notation: Notation


@dataclass(frozen=True, eq=False)
class Remark:
    paragraphs: Paragraphs = ()
    formulas: Formulas = field(default_factory=dict)
    is_warning: bool = False

    @cached_property
    def words(self) -> str:
        """With any formula as it was typed."""
        return "\n".join("".join(span.text for span in each.spans) for each in self.paragraphs)


@dataclass(frozen=True, eq=False)
class WrittenFormula:
    """One or two typeset formulas, or else characters as they were typed, such as code."""

    remark: Remark
    left: Formula | None = None
    right: Formula | None = None
    as_typed: str = ""

    @cached_property
    def extent(self) -> Extent:
        if self.as_typed:
            metrics = QFontMetricsF(code_font())
            width = metrics.horizontalAdvance(self.as_typed)
            return Extent(0, width, metrics.ascent(), metrics.descent())
        left = self.left.box if self.left else QRectF()
        right = self.right.box if self.right else QRectF()
        return Extent(
            left=left.right() + _GAP if self.left else 0,
            right=right.right(),
            ascent=max(-left.top(), -right.top(), 0.7 * typesetting.SIZE),
            descent=max(left.bottom(), right.bottom()),
        )


@dataclass(frozen=True, eq=False)
class WrittenText:
    remark: Remark
    paragraphs: Paragraphs
    formulas: Formulas


@dataclass(frozen=True, eq=False)
class WrittenPicture:
    remark: Remark
    image: QImage


Written = WrittenFormula | WrittenText | WrittenPicture


def read_lines(lines: Sequence[BoardLine]) -> list[ReadLine]:
    is_aligned = any(
        line.kind == "formula" and _RELATION.match(unwrapped(line.text)) for line in lines
    )
    texts = [line.text if line.kind == "text" and not _is_too_long(line) else "" for line in lines]
    read = []
    pictures = 0
    for line, paragraphs in zip(lines, read_board_texts(texts), strict=True):
        if line.kind == "formula":
            read.append(ReadLine(line, halves_of(line.text, is_aligned), (), line.text, pictures))
        else:
            latex = " ".join(span.latex for each in paragraphs for span in each.spans)
            read.append(ReadLine(line, Halves("", ""), paragraphs, latex, pictures))
        if line.kind == "picture":
            pictures += 1
    return read


def halves_of(latex: str, is_aligned: bool) -> Halves:
    """Where a line starts with =, all are aligned at their first one outside brackets."""
    text = unwrapped(latex)
    is_one_row = "\\\\" not in text
    if is_aligned and is_one_row and len(text) <= MOST_CHARACTERS:
        for relation in _RELATION.finditer(text):
            before = text[: relation.start()]
            is_closed = sum(map(before.count, "([{")) == sum(map(before.count, ")]}"))
            if is_closed and not _REACHES_ON.search(before):
                return Halves(before, text[relation.start() :])
    return Halves("", text)


def spoken(read: ReadLine, notation: Notation, numbers: Mapping[str, str]) -> str:
    """What a screen reader says."""
    line = read.line
    remark = plain_text(line.remark, notation)
    if line.kind == "picture":
        return tr("A picture: {description}", description=remark) if remark else tr("A picture")
    text = line.text
    if read.paragraphs:
        text = "\n".join(plain_paragraph(each, notation, numbers) for each in read.paragraphs)
    elif line.kind == "formula" and not _is_too_long(line):
        text = filled(spelt(text, notation), numbers)
    return f"{text} {remark}"


def write_lines(
    sources: Sequence[Source], earlier: Mapping[Source, Written], theme: Theme, progress: Progress
) -> dict[Source, Written]:
    """For a job. Lines that are among the `earlier` ones are not written again."""
    written: dict[Source, Written] = {}
    for source in sources:
        progress(len(written) / len(sources))
        if source.shapes:
            digit_outlines()  # here, or the first drawing would have to wait for them
        written[source] = earlier.get(source) or _write(source, theme)
    return written


def _write(source: Source, theme: Theme) -> Written:
    line = source.read.line
    paragraphs = read_caption(line.remark)
    remark = Remark(paragraphs, typeset_formulas(paragraphs, theme.muted, source.notation))
    if line.kind == "code":
        return WrittenFormula(remark, as_typed=line.text)
    if line.kind == "picture":
        return _write_picture(source.read, remark)
    if line.kind == "text":
        return _write_text(source, remark, theme.text)
    return _write_formula(source, remark, theme.text)


def _write_formula(source: Source, remark: Remark, colour: str) -> WrittenFormula:
    formulas: list[Formula | None] = []
    for half in source.read.halves:
        shapes = shapes_in(half, dict(source.shapes))
        formula = typeset(half, colour, shapes, source.notation) if half else None
        if isinstance(formula, Declined):
            return _not_typeset(source.read.line, formula)
        formulas.append(formula)
    left, right = formulas
    return WrittenFormula(remark, left, right)


def _write_text(source: Source, remark: Remark, colour: str) -> WrittenText | WrittenFormula:
    if _is_too_long(source.read.line):
        return _not_typeset(source.read.line, Declined(TOO_LONG, most=MOST_CHARACTERS))
    paragraphs = source.read.paragraphs
    formulas = typeset_formulas(paragraphs, colour, source.notation, dict(source.shapes))
    return WrittenText(remark, paragraphs, formulas)


def _write_picture(read: ReadLine, remark: Remark) -> WrittenPicture | WrittenText:
    """If it cannot be shown, its caption stands in for it."""
    try:
        if read.pictures_before >= MOST_PICTURES:
            raise Declined(tr_later("a board holds at most {most} pictures"), most=MOST_PICTURES)
        return WrittenPicture(remark, image_of_picture(read.line.picture))
    except Declined as declined:
        warning = _warning(tr("The picture is not shown: {reason}.", reason=declined.reason))
        return WrittenText(warning, remark.paragraphs, remark.formulas)


def _not_typeset(line: BoardLine, declined: Declined) -> WrittenFormula:
    quoted = line.text if len(line.text) <= _MOST_QUOTED else f"{line.text[:_MOST_QUOTED]}…"
    warning = _warning(tr("Not typeset: {reason}.", reason=declined.reason))
    return WrittenFormula(warning, as_typed=quoted.replace("\n", " "))


def _is_too_long(line: BoardLine) -> bool:
    return len(line.text) > MOST_CHARACTERS


def _warning(sentence: str) -> Remark:
    return Remark((Paragraph((Span(sentence),)),), is_warning=True)


@lru_cache(maxsize=6)  # each takes up to 26 MB
def image_of_picture(stored: bytes) -> QImage:
    """It raises `Declined`, and takes tens of milliseconds."""
    pixels = picture_pixels(stored)
    height, width, _ = pixels.shape
    image = QImage(pixels.data, width, height, 3 * width, QImage.Format.Format_RGB888)
    return image.convertToFormat(QImage.Format.Format_RGB32)


@cache
def code_font() -> QFont:
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    font.setPixelSize(round(_CODE * typesetting.SIZE))
    return font
