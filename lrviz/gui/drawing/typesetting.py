"""LaTeX as pictures, whose numbers change without being typeset again.

Each digit of a live number is typeset as a 0, which is as wide as any. The zeros are then taken out
of the picture, and the present digits are drawn in their places.
"""

import re
from functools import cache, lru_cache
from threading import Lock
from typing import NamedTuple
from xml.etree import ElementTree

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform
from PySide6.QtSvg import QSvgRenderer

from lrviz.base.i18n import tr

SIZE = 100  # of the type; a formula is scaled as it is drawn
_ZERO = "#000001"  # the colour that marks the zeros
_SIGNS = "#000002"  # and the rest of a live number
_typesetting = Lock()  # ziamath's settings and glyphs are global


class Formula(NamedTuple):
    svg: bytes
    box: QRectF  # with the baseline at 0
    zeros: list[QRectF]


class Unreadable(NamedTuple):
    reason: str


def with_zeros(number: str) -> str:
    """The LaTeX that stands in for a live number."""
    number = re.sub(r"e(.+?)(\)?)$", r"\\times 10^{\1}\2", number).replace("−", "{-}")
    marked = re.sub(r"\\times 10|(\d+)", lambda m: _marked(len(m[1])) if m[1] else m[0], number)
    return rf"{{\textcolor{{{_SIGNS}}}{{{marked.replace('.', '{.}')}}}}}"


def _marked(digits: int) -> str:
    return rf"\textcolor{{{_ZERO}}}{{{'0' * digits}}}"


@lru_cache(maxsize=512)
def typeset(latex: str, colour: str) -> Formula | Unreadable:
    """It takes up to 40 ms, so call it off the GUI thread."""
    if reason := _fault_in(latex):
        return Unreadable(reason)
    try:
        picture = _picture(latex, colour)
    except _UnknownCommand as error:
        return Unreadable(tr("{command} is not a known command", command=error))
    except Exception:  # ziamath and its parser raise anything, and seldom with words
        return Unreadable(tr("a command lacks its argument, or a symbol is out of place"))
    zeros = [
        (parent, each) for parent in picture.iter() for each in parent if each.get("fill") == _ZERO
    ]
    for parent, zero in zeros:
        parent.remove(zero)
    box = QRectF(*map(float, picture.attrib["viewBox"].split()))
    places = [_outline(zero).boundingRect() for _, zero in zeros]
    return Formula(ElementTree.tostring(picture), box, places)


class _UnknownCommand(Exception):
    pass


def _fault_in(latex: str) -> str:
    bare = re.sub(r"\\[\\{}]", "", latex)
    if bare.count("{") != bare.count("}"):
        return tr("its braces do not pair up")
    if re.search("[\u2e80-\uffff]", latex):
        return tr("the formula's font has no Chinese, so put words in the remark")
    return tr("it is too long") if len(latex) > 4000 else ""


def _picture(latex: str, colour: str) -> ElementTree.Element:
    with _typesetting:
        import ziamath  # not needed for the first frame
        from ziamath.zmath import Latex, tex2mml

        ziamath.config.svg2 = False  # Qt draws no <symbol>
        if unknown := re.search(r">(\\[A-Za-z]+)<", tex2mml(latex)):
            raise _UnknownCommand(unknown[1])
        picture: ElementTree.Element = Latex(latex, size=SIZE, color=colour).svgxml()
    return picture


def _outline(element: ElementTree.Element) -> QPainterPath:
    path = QPainterPath()
    draw = {"M": path.moveTo, "L": path.lineTo, "Q": path.quadTo, "C": path.cubicTo}
    for verb, numbers in re.findall(r"([MLQC])([^MLQCZ]+)", element.attrib["d"]):
        draw[verb](*map(float, numbers.split()))  # type: ignore[operator]
    return path


@cache
def digit_outlines() -> list[QPainterPath]:
    """0 to 9, placed and sized so that the 0 just fills the unit square."""
    outlines = [_outline(next(_picture(str(n), "black").iter("path"))) for n in range(10)]
    zero = outlines[0].boundingRect()
    fit = QTransform.fromScale(1 / zero.width(), 1 / zero.height()).translate(-zero.x(), -zero.y())
    return [fit.map(outline) for outline in outlines]


@lru_cache(maxsize=64)
def _renderer(svg: bytes, colour: str) -> QSvgRenderer:
    return QSvgRenderer(svg.replace(_SIGNS.encode(), colour.encode()))


def draw_formula(painter: QPainter, formula: Formula, digits: str, colour: str) -> None:
    """With its baseline at the painter's origin."""
    _renderer(formula.svg, colour).render(painter, formula.box)
    for zero, digit in zip(formula.zeros, digits, strict=False):
        place = QTransform.fromTranslate(zero.x(), zero.y()).scale(zero.width(), zero.height())
        painter.fillPath(place.map(digit_outlines()[int(digit)]), QColor(colour))
