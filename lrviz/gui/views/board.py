"""The board: formulas that hold the scene's numbers, and lines of code."""

import math
import re
from functools import cache, partial
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetricsF

from lrviz.base.i18n import tr, tr_later
from lrviz.explain.live_numbers import filled, live_numbers
from lrviz.gui.drawing import typesetting
from lrviz.gui.drawing.ink import RIGHT, Ink
from lrviz.gui.drawing.typesetting import (
    Formula,
    Unreadable,
    digit_outlines,
    draw_formula,
    typeset,
    with_zeros,
)
from lrviz.gui.drawing.view import View
from lrviz.gui.session.intents import Context
from lrviz.gui.style.language import translated
from lrviz.gui.workers.jobs import LatestResult
from lrviz.state.slide import BoardLine
from lrviz.state.snapshot import Snapshot

_LARGEST = 1.9  # of the ordinary type
_CODE = 0.72  # of the formulas' type
_GAP = 0.06 * typesetting.SIZE  # before an = that starts a part
_RELATION = re.compile(r"=|\\leftarrow")

Typeset = Formula | Unreadable | None


class _Source(NamedTuple):
    """A line's LaTeX, in two parts that meet where the lines are aligned."""

    left: str
    right: str


class Board(View):
    title = tr_later("Board")
    help = tr_later("This scene's formulas and code.")

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context, snapshot)
        self._latest = LatestResult[list[list[Typeset]]](self, context.jobs, 0, self.refresh)
        self._lines: tuple[BoardLine, ...] = ()
        self._parts: list[list[Typeset]] = []
        self._digits: list[list[str]] = []
        self._numbers: dict[str, str] = {}
        self._scale = math.inf
        self._fitted_for: object = None

    def prepare(self) -> None:
        lines = translated(self.snapshot.scene.slide).board
        self._numbers = live_numbers(self.snapshot) if lines else {}
        is_aligned = any(_RELATION.match(line.text.strip()) for line in lines if not line.is_code)
        halves = [_halves(line, is_aligned) for line in lines]
        sources = [
            _Source(*(filled(h, self._numbers, with_zeros) for h in pair)) for pair in halves
        ]
        parts = self._latest.want(
            sources, partial(_typeset, sources, self.theme.text), cancel=False
        )
        if parts is not None:
            self._parts, self._digits = parts, [[*map(self._digits_in, pair)] for pair in halves]
        elif lines != self._lines:  # for the same lines, the last numbers stay a moment longer
            self._parts, self._digits = [], []
        self._lines = lines

    def _digits_in(self, text: str) -> str:
        written: list[str] = []
        filled(text, self._numbers, lambda number: written.append(number) or "")  # type: ignore[func-returns-value]
        return re.sub(r"\D", "", "".join(written))

    def summary(self) -> str:
        lines = self._lines[: self.display.lines_shown] if self.look.presenting else self._lines
        return "; ".join(f"{filled(line.text, self._numbers)} {line.remark}" for line in lines)

    def draw(self, ink: Ink) -> None:
        look = self.look
        if not self._lines:
            ink.hint(
                self.rect().toRectF(),
                tr("Formulas appear here. Write them on the scene editor's Board tab."),
            )
        if not self._parts:
            return
        room = self.rect().toRectF().adjusted(look.px(10), look.px(6), -look.px(8), -look.px(6))
        sizes = np.array([self._size(*pair) for pair in zip(self._lines, self._parts, strict=True)])
        indent, width = sizes[:, 0].max(), sizes[:, 0].max() + sizes[:, 1].max()
        scale = self._fit(room, width, sizes[:, 2:].sum() + 0.45 * typesetting.SIZE * len(sizes))
        spare = min((room.height() - scale * sizes[:, 2:].sum()) / len(sizes), 3.5 * look.line)
        top = room.center().y() - (scale * sizes[:, 2:].sum() + spare * (len(sizes) - 1)) / 2
        shown = self.display.lines_shown if look.presenting else len(sizes)
        for number, (_, right, ascent, descent) in enumerate(sizes[:shown] * scale):
            line, origin = self._lines[number], QPointF(room.left() + indent * scale, top + ascent)
            self._draw_line(ink, number, origin, scale)
            beside = QRectF(room.left(), top - spare / 2, room.width(), ascent + descent + spare)
            beside.setLeft(origin.x() + right + look.px(12))
            if beside.center().y() - look.line / 2 < self.header.bottom():
                beside.setRight(self.header.right())
            faults = [part.reason for part in self._parts[number] if isinstance(part, Unreadable)]
            remark = tr("Not typeset: {reason}.", reason=faults[0]) if faults else line.remark
            ink.paragraph(beside, remark, RIGHT, self.theme.bad[0] if faults else self.theme.muted)
            top += ascent + descent + spare

    def _fit(self, room: QRectF, width: float, height: float) -> float:
        """The largest that fits. It never grows back, or it would pump as the numbers change."""
        is_unread = any(isinstance(part, Unreadable) for parts in self._parts for part in parts)
        remarks = max(self.look.width(line.remark) for line in self._lines) + 1e4 * is_unread
        across = room.width() - min(remarks + self.look.px(14), 0.27 * room.width())
        largest = _LARGEST * self.look.size / typesetting.SIZE
        if self._fitted_for != (self._lines, room):
            self._fitted_for, self._scale = (self._lines, room), largest
        self._scale = min(self._scale, across / max(width, 1), room.height() / height)
        return self._scale

    def _size(self, line: BoardLine, parts: list[Typeset]) -> tuple[float, float, float, float]:
        """Left and right of the alignment, then above and below the baseline."""
        if text := self._as_typed(line, parts):
            metrics = QFontMetricsF(_code_font())
            return 0, metrics.horizontalAdvance(text), metrics.ascent(), metrics.descent()
        left, right = (part.box if isinstance(part, Formula) else QRectF() for part in parts)
        ascent = max(-left.top(), -right.top(), 0.7 * typesetting.SIZE)
        return (
            left.right() + _GAP * bool(left.width()),
            right.right(),
            ascent,
            max(left.bottom(), right.bottom()),
        )

    def _as_typed(self, line: BoardLine, parts: list[Typeset]) -> str:
        return line.text if line.is_code or any(isinstance(p, Unreadable) for p in parts) else ""

    def _draw_line(self, ink: Ink, number: int, origin: QPointF, scale: float) -> None:
        painter, parts = ink.painter, self._parts[number]
        painter.save()
        painter.translate(origin)
        painter.scale(scale, scale)
        if text := self._as_typed(self._lines[number], parts):
            painter.setFont(_code_font())
            painter.setPen(QColor(self.theme.text))
            painter.drawText(QPointF(), text)
        else:
            left, right = parts
            if isinstance(right, Formula):
                draw_formula(painter, right, self._digits[number][1], self.theme.accent)
            if isinstance(left, Formula):
                painter.translate(-left.box.right() - _GAP, 0)
                draw_formula(painter, left, self._digits[number][0], self.theme.accent)
        painter.restore()


def _halves(line: BoardLine, is_aligned: bool) -> tuple[str, str]:
    """Where a line starts with =, all are aligned at their first one outside brackets."""
    text = "" if line.is_code else line.text.strip()
    for relation in _RELATION.finditer(text) if is_aligned else ():
        before = text[: relation.start()]
        is_closed = sum(map(before.count, "([{")) == sum(map(before.count, ")]}"))
        if is_closed and "\\left" not in before and "\\begin" not in before:
            return before, text[relation.start() :]
    return "", text


def _typeset(sources: list[_Source], colour: str, _: object) -> list[list[Typeset]]:
    digit_outlines()
    return [[typeset(part, colour) if part.strip() else None for part in each] for each in sources]


@cache
def _code_font() -> QFont:
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    font.setPixelSize(round(_CODE * typesetting.SIZE))
    return font
