"""LaTeX as pictures, whose live numbers change without being typeset again.

Each digit of a live number is typeset as a 0, which is as wide as any, with a mark that says which
digit of which number it is. The zeros are then taken out of the picture, and the present digits
are drawn in their places.
"""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from threading import Lock
from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform
from PySide6.QtSvg import QSvgRenderer

from lrviz.base.declined import Declined
from lrviz.base.i18n import tr_later
from lrviz.data.notation import USUAL, Notation
from lrviz.explain.latex import MALFORMED, NO_SUCH_SIGN, mathml_of
from lrviz.explain.live_numbers import FIELD, MISSING
from lrviz.explain.mathml import LIVE_SIGN, MARK, Digit, Prepared, prepared

SIZE = 100  # of the type; a formula is scaled as it is drawn
_CHINESE = re.compile("[\u2e80-\u9fff\uff00-\uffef]")
_typesetting = Lock()  # ziamath's settings and glyphs are global

# Each live number's name, and its text with zeros for digits.
Shapes = tuple[tuple[str, str], ...]


class Slot(NamedTuple):
    digit: Digit
    box: QRectF  # of the 0 that stood there

    @property
    def transform(self) -> QTransform:
        """From the unit square."""
        box = self.box
        return QTransform(box.width(), 0, 0, box.height(), box.x(), box.y())


class Formula(NamedTuple):
    svg: bytes
    box: QRectF  # with the baseline at 0
    slots: list[Slot]


def with_zeros(number: str) -> str:
    """A number's shape: all that typesetting needs to know of it."""
    return re.sub(r"\d", "0", number)


def shapes_in(latex: str, numbers: Mapping[str, str]) -> Shapes:
    return tuple((name, with_zeros(numbers.get(name, MISSING))) for name in FIELD.findall(latex))


@lru_cache(maxsize=512)
def typeset(
    latex: str,
    colour: str,
    shapes: Shapes = (),
    notation: Notation = USUAL,
    *,
    is_inline: bool = False,
) -> Formula | Declined:
    """It takes tens of milliseconds, so call it off the GUI thread."""
    try:
        return _formula(prepared(latex, dict(shapes), notation, is_inline=is_inline), colour)
    except Declined as declined:
        return declined.with_traceback(None)
    except Exception:  # ziamath raises anything, and seldom with words
        return Declined(MALFORMED)


def _formula(source: Prepared, colour: str) -> Formula:
    mathml, digits = source
    for element in mathml.iter():
        name = element.get(MARK)
        is_a_typed_colour = name != LIVE_SIGN and name not in digits
        if name is not None and is_a_typed_colour:
            if not QColor(name).isValid():
                raise Declined(tr_later("{name} is not a known colour"), name=name)
            element.set(MARK, QColor(name).name())
    mathml.set(MARK, colour)
    picture = _picture(mathml)
    picture.set("fill", colour)  # for the bars that ziamath gives none

    zeros = [glyph for glyph in picture if glyph.get("fill") in digits]
    if sorted(zero.attrib["fill"] for zero in zeros) != sorted(digits):
        raise Declined(MALFORMED)  # a 0 that had lost its mark would pass for the number's digit
    slots = [Slot(digits[zero.attrib["fill"]], _outline(zero).boundingRect()) for zero in zeros]
    for zero in zeros:
        picture.remove(zero)
    box = QRectF(*map(float, picture.attrib["viewBox"].split()))
    return Formula(tostring(picture), box, slots)


def _picture(mathml: Element) -> Element:
    characters = "".join(element.text or "" for element in mathml.iter())
    if _CHINESE.search(characters):
        raise Declined(tr_later("the formula's font has no Chinese, so put words in the remark"))
    with _typesetting:
        import ziamath  # not needed for the first frame

        ziamath.config.svg2 = False  # Qt draws no <symbol>
        formula = ziamath.Math(mathml, size=SIZE)
        for character in characters:
            if not formula.font.glyphindex(character):
                raise Declined(NO_SUCH_SIGN, sign=character)
        picture: Element = formula.svgxml()
    return picture


def _outline(element: Element) -> QPainterPath:
    path = QPainterPath()
    draw = {"M": path.moveTo, "L": path.lineTo, "Q": path.quadTo, "C": path.cubicTo}
    for verb, numbers in re.findall(r"([MLQC])([^MLQCZ]+)", element.attrib["d"]):
        draw[verb](*map(float, numbers.split()))  # type: ignore[operator]
    return path


@cache
def digit_outlines() -> dict[str, QPainterPath]:
    """0 to 9, placed and sized so that the 0 just fills the unit square."""
    outlines = {
        digit: _outline(next(_picture(mathml_of(digit)).iter("path"))) for digit in "0123456789"
    }
    zero = outlines["0"].boundingRect()
    fit = QTransform.fromScale(1 / zero.width(), 1 / zero.height()).translate(-zero.x(), -zero.y())
    return {digit: fit.map(outline) for digit, outline in outlines.items()}


@lru_cache(maxsize=64)
def _renderer(svg: bytes, colour: str) -> QSvgRenderer:
    return QSvgRenderer(svg.replace(f'"{LIVE_SIGN}"'.encode(), f'"{colour}"'.encode()))


def draw_formula(
    painter: QPainter, formula: Formula, numbers: Mapping[str, str], colour: str
) -> None:
    """With its baseline at the painter's origin. The numbers have the shapes it was typeset for."""
    _renderer(formula.svg, colour).render(painter, formula.box)
    ink = QColor(colour)
    for slot in formula.slots:
        character = numbers[slot.digit.name][slot.digit.place]
        painter.fillPath(slot.transform.map(digit_outlines()[character]), ink)
