"""The board's lines at their sizes. Each knows its box, and draws itself there."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter

from lrviz.gui.drawing import typesetting
from lrviz.gui.drawing.board_lines import (
    Remark,
    WrittenFormula,
    WrittenPicture,
    WrittenText,
    code_font,
)
from lrviz.gui.drawing.ink import CENTRE, RIGHT, Ink
from lrviz.gui.drawing.markers import is_raster
from lrviz.gui.drawing.rich_text import RichText, TextStyle
from lrviz.gui.drawing.typesetting import draw_formula
from lrviz.gui.style.theme import Look

Numbers = Mapping[str, str]

_UNWRAPPED = 1e5  # pixels


class Anchor(NamedTuple):
    """A point that can be found again at any size, and the length by which to measure from it."""

    point: QPointF
    unit: float


class SetRemark:
    """A remark that is wrapped for a width."""

    def __init__(self, remark: Remark, look: Look, width: float, align: Qt.AlignmentFlag) -> None:
        self._words = remark.words
        self._align = align
        self._colour = look.theme.bad[0] if remark.is_warning else look.theme.muted
        self._width = max(width, look.size)
        self._rich: RichText | None = None
        self.size = _plain_size(self._words, look, self._width)
        has_overlong_word = self.size.width() > self._width  # such as a picture's address
        if remark.formulas or has_overlong_word:
            style = TextStyle(look.font(), self._colour, align=align)
            self._rich = RichText(remark.paragraphs, remark.formulas, style, self._width)
            self.size = QSizeF(self._rich.used_width, self._rich.height)

    def words_in(self, rect: QRectF) -> QRectF:
        """The part of `rect` that its words take up."""
        words = QRectF(QPointF(), self.size)
        words.moveCenter(rect.center())
        if self._align & Qt.AlignmentFlag.AlignLeft:
            words.moveLeft(rect.left())
        elif self._align & Qt.AlignmentFlag.AlignRight:
            words.moveRight(rect.right())
        return words

    def draw(self, ink: Ink, rect: QRectF) -> None:
        if self._rich:
            corner = QPointF(rect.right() - self._width, self.words_in(rect).top())
            self._rich.draw(ink.painter, corner, {})
        elif self._words:
            ink.paragraph(rect, self._words, self._align, self._colour)


def _plain_size(words: str, look: Look, width: float) -> QSizeF:
    if not words:
        return QSizeF(0, 0)
    if look.width(words) <= width:
        return QSizeF(look.width(words), look.line)
    room = QRectF(0, 0, width, 0)
    return QFontMetricsF(look.font()).boundingRect(room, Qt.TextFlag.TextWordWrap, words).size()


def remark_width(remark: Remark, look: Look) -> float:
    """That it has in one line."""
    return math.ceil(SetRemark(remark, look, _UNWRAPPED, RIGHT).size.width())


class Placed:
    """A line and its remark. They move with `box`, from whose corner their rectangles count."""

    def __init__(self, body: QRectF, remark: SetRemark, remark_rect: QRectF, size: QSizeF) -> None:
        self.box = QRectF(QPointF(), size)
        self._body = body
        self._remark = remark
        self._remark_rect = remark_rect

    @property
    def body(self) -> QRectF:
        """Round the formula, the words or the picture."""
        return self._body.translated(self.box.topLeft())

    @property
    def remark(self) -> QRectF:
        """The room for it."""
        return self._remark_rect.translated(self.box.topLeft())

    @property
    def remark_words(self) -> QRectF:
        return self._remark.words_in(self.remark)

    def end_remark_at(self, right: float) -> None:
        self._remark_rect.setRight(min(right - self.box.left(), self._remark_rect.right()))

    def draw(self, ink: Ink, numbers: Numbers) -> None:
        self._draw_body(ink, numbers)
        self._remark.draw(ink, self.remark)

    def _draw_body(self, ink: Ink, numbers: Numbers) -> None:
        raise NotImplementedError

    def part_near(self, pixel: QPointF) -> int:
        """The number of the body's nearest part. A body that only scales is one part."""
        return 0

    def anchor(self, part: int) -> Anchor:
        raise NotImplementedError


class PlacedFormula(Placed):
    """With its remark at the right. `indent` is to the point at which the lines are aligned."""

    def __init__(
        self, written: WrittenFormula, look: Look, scale: float, indent: float, width: float
    ) -> None:
        self._written = written
        self.scale = scale
        extent = written.extent
        remark_left = indent + scale * extent.right + look.px(12)
        remark = SetRemark(written.remark, look, width - remark_left, RIGHT)
        height = max(scale * extent.height, remark.size.height())
        body = QRectF(indent - scale * extent.left, 0, scale * extent.width, scale * extent.height)
        body.moveTop((height - body.height()) / 2)
        remark_rect = QRectF(remark_left, 0, width - remark_left, height)
        super().__init__(body, remark, remark_rect, QSizeF(width, height))

    @property
    def origin(self) -> QPointF:
        """On its baseline, where the lines are aligned."""
        extent = self._written.extent
        return self.body.topLeft() + QPointF(extent.left, extent.ascent) * self.scale

    def anchor(self, part: int) -> Anchor:
        return Anchor(self.origin, self.scale * typesetting.SIZE)

    def _draw_body(self, ink: Ink, numbers: Numbers) -> None:
        written = self._written
        painter = ink.painter
        painter.save()
        painter.translate(self.origin)
        painter.scale(self.scale, self.scale)
        if written.as_typed:
            painter.setFont(code_font())
            painter.setPen(QColor(ink.theme.text))
            painter.drawText(QPointF(), written.as_typed)
        if written.right:
            draw_formula(painter, written.right, numbers, ink.theme.accent)
        if written.left:
            painter.translate(-written.extent.left, 0)
            draw_formula(painter, written.left, numbers, ink.theme.accent)
        painter.restore()


class PlacedText(Placed):
    """With its remark below."""

    def __init__(self, written: WrittenText, look: Look, style: TextStyle, width: float) -> None:
        self.text = RichText(written.paragraphs, written.formulas, style, width)
        body = QRectF(0, 0, self.text.used_width, self.text.height)
        if style.align == CENTRE:
            body.moveLeft((width - body.width()) / 2)
        remark = SetRemark(written.remark, look, width, style.align)
        remark_rect = QRectF(0, body.bottom(), width, remark.size.height())
        super().__init__(body, remark, remark_rect, QSizeF(width, remark_rect.bottom()))

    def part_near(self, pixel: QPointF) -> int:
        """Each character is a part, as words wrap differently at another size."""
        return self.text.position_near(pixel - self.box.topLeft())

    def anchor(self, part: int) -> Anchor:
        on_baseline = self.text.on_baseline(min(part, self.text.length - 1))
        return Anchor(self.box.topLeft() + on_baseline, self.text.style.font.pixelSize())

    def _draw_body(self, ink: Ink, numbers: Numbers) -> None:
        self.text.draw(ink.painter, self.box.topLeft(), numbers)


class PlacedPicture(Placed):
    """As large as fits into `room`, with its remark below as a caption."""

    def __init__(self, written: WrittenPicture, look: Look, room: QSizeF) -> None:
        self._image = written.image
        self._scaled = QImage()
        remark = SetRemark(written.remark, look, room.width(), CENTRE)
        gap = 0 if remark.size.isEmpty() else look.px(4)
        for_picture = QSizeF(room.width(), max(room.height() - gap - remark.size.height(), 1))
        size = QSizeF(self._image.size()).scaled(for_picture, Qt.AspectRatioMode.KeepAspectRatio)
        width = max(size.width(), remark.size.width())
        body = QRectF(QPointF((width - size.width()) / 2, 0), size)
        remark_rect = QRectF(0, body.bottom() + gap, room.width(), remark.size.height())
        remark_rect.moveLeft((width - room.width()) / 2)
        super().__init__(body, remark, remark_rect, QSizeF(width, remark_rect.bottom()))

    def anchor(self, part: int) -> Anchor:
        return Anchor(self.body.topLeft(), max(self.body.width(), self.body.height()))

    def _draw_body(self, ink: Ink, numbers: Numbers) -> None:
        rect = self.body.toRect()
        ratio = ink.ratio
        is_enlarged_on_paper = (
            not is_raster(ink.painter) and ratio * rect.width() > self._image.width()
        )
        size = self._image.size() if is_enlarged_on_paper else rect.size() * ratio
        if self._scaled.size() != size:  # once, as scaling it well takes longer than a frame
            self._scaled = self._image.scaled(
                size,
                Qt.AspectRatioMode.IgnoreAspectRatio,
                Qt.TransformationMode.SmoothTransformation,
            )
        ink.painter.save()
        ink.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        ink.painter.drawImage(rect, self._scaled)
        ink.painter.restore()
