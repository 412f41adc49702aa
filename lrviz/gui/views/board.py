"""The board: formulas that hold the scene's numbers, and lines of code."""

import math
import re
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetricsF, QPainter

from lrviz.base.declined import Declined
from lrviz.base.i18n import tr, tr_later
from lrviz.base.typing import Progress
from lrviz.data.notation import Notation
from lrviz.explain.latex import MOST_CHARACTERS, spelt, unwrapped
from lrviz.explain.live_numbers import FIELD, filled, live_numbers
from lrviz.gui.drawing import board_layout, typesetting
from lrviz.gui.drawing.board_layout import Extent
from lrviz.gui.drawing.ink import RIGHT, Ink
from lrviz.gui.drawing.typesetting import (
    Formula,
    Shapes,
    digit_outlines,
    draw_formula,
    shapes_in,
    typeset,
)
from lrviz.gui.drawing.view import View
from lrviz.gui.session.intents import Context
from lrviz.gui.style.language import translated
from lrviz.gui.workers.jobs import LatestResult
from lrviz.state.board import BoardLine
from lrviz.state.snapshot import Snapshot

_LARGEST = 1.9  # of the ordinary type
_IN_A_FIGURE = 1.2  # of the ordinary type, at least
_CODE = 0.72  # of the formulas' type
_REMARKS = 0.27  # of the width, at most
_GAP = 0.06 * typesetting.SIZE  # before an = that starts a part
_STILL_MS = 200  # after which numbers count as having come to rest
_MOST_QUOTED = 60  # characters of a formula that was declined
_RELATION = re.compile(r"=|\\leftarrow\b")
# A formula cannot be cut in two after these, which reach to its end or to a partner.
_REACHES_ON = re.compile(r"\\(left|begin|color|over|choose|atop|not|[a-z]*style|bf|rm|it)\b|[:\\]$")


class _Halves(NamedTuple):
    """A line's LaTeX, in two parts that meet where the lines are aligned."""

    left: str
    right: str


class _Source(NamedTuple):
    """All that a line's picture depends on."""

    line: BoardLine
    halves: _Halves
    shapes: Shapes
    notation: Notation


@dataclass(frozen=True, eq=False)
class _Written:
    """A line that is ready to draw: as one or two formulas, or else as it was typed."""

    line: BoardLine
    left: Formula | None = None
    right: Formula | None = None
    declined: Declined | None = None

    @property
    def as_typed(self) -> str:
        text = self.line.text
        if self.line.kind == "code":
            return text
        if not self.declined:
            return ""
        return text if len(text) <= _MOST_QUOTED else f"{text[:_MOST_QUOTED]}…"

    @property
    def remark(self) -> str:
        if self.declined:
            return tr("Not typeset: {reason}.", reason=self.declined.reason)
        return self.line.remark

    @cached_property
    def extent(self) -> Extent:
        if self.as_typed:
            metrics = QFontMetricsF(_code_font())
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


class Place(NamedTuple):
    """Where a line is drawn."""

    origin: QPointF  # on its baseline, where the lines are aligned
    scale: float
    remark: QRectF


class Board(View):
    title = tr_later("Board")
    help = tr_later("This scene's formulas and code.")

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context, snapshot)
        self._latest = LatestResult[list[_Written]](self, context.jobs, 0, self.refresh)
        self._lines: tuple[BoardLine, ...] = ()
        self._written: list[_Written] = []
        self._numbers: dict[str, str] = {}
        self._drawn_numbers: dict[str, str] = {}  # of the shapes that `_written` was typeset for
        self._scales: list[float] = []
        self._fitted_for: object = None
        self._places: list[Place] = []
        self._placed_for: object = None
        self._noted_scene = snapshot.scene
        self._is_moving = False
        self._stillness = QTimer(self, singleShot=True, interval=_STILL_MS)
        self._stillness.timeout.connect(self.refresh)

    def prepare(self) -> None:
        lines = translated(self.snapshot.scene.slide).board
        formulas = [line.text for line in lines if line.kind == "formula"]
        names = {name for formula in formulas for name in FIELD.findall(formula)}
        self._note_movement()
        is_moving = self._is_moving and lines == self._lines
        self._numbers = live_numbers(self.snapshot, names, is_moving=is_moving) if names else {}
        is_aligned = any(_RELATION.match(unwrapped(formula)) for formula in formulas)
        notation = self.snapshot.notation
        sources = [
            _Source(line, _halves(line, is_aligned), shapes_in(line.text, self._numbers), notation)
            for line in lines
        ]
        work = partial(_typeset, sources, self.theme.text)
        written = self._latest.want(sources, work, cancel=lines != self._lines)
        if written is not None:
            self._written = written
            self._drawn_numbers = self._numbers
        elif lines != self._lines:  # for the same lines, the last numbers stay a moment longer
            self._written = []
        self._lines = lines

    def _note_movement(self) -> None:
        """The numbers move while one change follows another closely, as in a drag or a run."""
        if not self._stillness.isActive():
            self._is_moving = False
        if self.snapshot.scene is not self._noted_scene:
            self._noted_scene = self.snapshot.scene
            self._is_moving = self._stillness.isActive()
            self._stillness.start()

    @property
    def _revealed(self) -> int:
        is_for_a_report = self.look.is_figure and not self.look.presenting
        if is_for_a_report or not self.snapshot.scene.slide.lines_to_reveal:
            return len(self._lines)
        return self.display.lines_shown

    def summary(self) -> str:
        said = []
        for line in self._lines[: self._revealed]:
            is_filled = line.kind == "formula" and len(line.text) <= MOST_CHARACTERS
            text = line.text
            if is_filled:
                text = filled(spelt(text, self.snapshot.notation), self._numbers)
            said.append(f"{text} {line.remark}")
        return "; ".join(said)

    def figure_size(self, usual: QSize) -> QSize:
        """Large enough for every line to be read, with its remark."""
        if not self._written:
            return usual
        look = self.look
        scale = _IN_A_FIGURE * look.size / typesetting.SIZE
        extents = [written.extent for written in self._written]
        formulas = scale * board_layout.aligned_width(extents)
        width = min(formulas + self._remarks_width(), formulas / (1 - _REMARKS)) + look.px(20)
        width = max(width, usual.width())
        height = float(look.px(12))
        for written, extent in zip(self._written, extents, strict=True):
            remark = self._height_of(written.remark, _REMARKS * width - look.px(20))
            height += max(scale * extent.height, remark) + scale * board_layout.LINE_GAP
        return usual.expandedTo(QSize(math.ceil(width), math.ceil(height)))

    def draw(self, ink: Ink) -> None:
        if not self._lines:
            hint = tr("Formulas appear here. Write them on the scene editor's Board tab.")
            ink.hint(self.rect().toRectF(), hint)
        if not self._written:
            return
        for written, place in zip(self._written[: self._revealed], self.places(), strict=False):
            self._draw_line(ink.painter, written, place)
            colour = self.theme.bad[0] if written.declined else self.theme.muted
            ink.paragraph(place.remark, written.remark, RIGHT, colour)

    def places(self) -> list[Place]:
        """They stay the same for as long as only digits change."""
        if self._placed_for != (self._written, self.size(), self.header):
            self._placed_for = (self._written, self.size(), self.header)
            self._places = self._lay_out()
        return self._places

    def _lay_out(self) -> list[Place]:
        look = self.look
        room = self.rect().toRectF().adjusted(look.px(10), look.px(6), -look.px(8), -look.px(6))
        width = room.width() - min(self._remarks_width(), _REMARKS * room.width())
        extents = [written.extent for written in self._written]
        scales = self._fit(extents, width, room)
        indents = board_layout.indents(extents, scales, width)

        remarks = []
        heights = []
        for written, extent, scale, indent in zip(
            self._written, extents, scales, indents, strict=True
        ):
            remark = QRectF(room)
            remark.setLeft(room.left() + indent + scale * extent.right + look.px(12))
            remarks.append(remark)
            heights.append(
                max(scale * extent.height, self._height_of(written.remark, remark.width()))
            )
        gap = min((room.height() - sum(heights)) / len(heights), 3.5 * look.line)
        top = room.center().y() - (sum(heights) + gap * (len(heights) - 1)) / 2

        places = []
        for number, remark in enumerate(remarks):
            extent = extents[number]
            remark.setTop(top)
            remark.setHeight(heights[number])
            if remark.center().y() - look.line / 2 < self.header.bottom():
                remark.setRight(min(self.header.right(), remark.right()))
            baseline = remark.center().y() + scales[number] * (extent.ascent - extent.descent) / 2
            origin = QPointF(room.left() + indents[number], baseline)
            places.append(Place(origin, scales[number], remark))
            top += heights[number] + gap
        return places

    def _remarks_width(self) -> float:
        widest = max(self.look.width(written.remark) for written in self._written)
        return widest + self.look.px(14)

    def _height_of(self, remark: str, width: float) -> float:
        if not remark:
            return 0
        if self.look.width(remark) <= width:
            return self.look.line
        metrics = QFontMetricsF(self.look.font())
        return metrics.boundingRect(
            QRectF(0, 0, width, 0), Qt.TextFlag.TextWordWrap, remark
        ).height()

    def _fit(self, extents: list[Extent], width: float, room: QRectF) -> list[float]:
        """The largest that fit. They never grow back, or they would pump as the numbers change."""
        largest = _LARGEST * self.look.size / typesetting.SIZE
        scales = board_layout.scales(extents, width, room.height(), largest)
        if self._fitted_for == (self._lines, room):
            scales = list(map(min, scales, self._scales))
        self._fitted_for = (self._lines, room)
        self._scales = scales
        return scales

    def _draw_line(self, painter: QPainter, written: _Written, place: Place) -> None:
        painter.save()
        painter.translate(place.origin)
        painter.scale(place.scale, place.scale)
        if written.as_typed:
            painter.setFont(_code_font())
            painter.setPen(QColor(self.theme.text))
            painter.drawText(QPointF(), written.as_typed)
        if written.right:
            draw_formula(painter, written.right, self._drawn_numbers, self.theme.accent)
        if written.left:
            painter.translate(-written.extent.left, 0)
            draw_formula(painter, written.left, self._drawn_numbers, self.theme.accent)
        painter.restore()


def _halves(line: BoardLine, is_aligned: bool) -> _Halves:
    """Where a line starts with =, all are aligned at their first one outside brackets."""
    text = "" if line.kind == "code" else unwrapped(line.text)
    is_one_row = "\\\\" not in text
    if is_aligned and is_one_row and len(text) <= MOST_CHARACTERS:
        for relation in _RELATION.finditer(text):
            before = text[: relation.start()]
            is_closed = sum(map(before.count, "([{")) == sum(map(before.count, ")]}"))
            if is_closed and not _REACHES_ON.search(before):
                return _Halves(before, text[relation.start() :])
    return _Halves("", text)


def _typeset(sources: list[_Source], colour: str, progress: Progress) -> list[_Written]:
    digit_outlines()
    written: list[_Written] = []
    for source in sources:
        progress(len(written) / len(sources))
        written.append(_typeset_line(source, colour))
    return written


def _typeset_line(source: _Source, colour: str) -> _Written:
    formulas: list[Formula | None] = []
    for half in source.halves:
        shapes = shapes_in(half, dict(source.shapes))
        formula = typeset(half, colour, shapes, source.notation) if half else None
        if isinstance(formula, Declined):
            return _Written(source.line, declined=formula)
        formulas.append(formula)
    left, right = formulas
    return _Written(source.line, left, right)


@cache
def _code_font() -> QFont:
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    font.setPixelSize(round(_CODE * typesetting.SIZE))
    return font
