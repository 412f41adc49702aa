"""A lesson as a PDF: a page for each scene as the class last sees it, with its notes.

The views keep their room on that page. Words and tables that do not fit go on after it, and a
board that is too small to read there is repeated on a page of its own.
"""

import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QObject, QPoint, QRect, QRectF, QSize, Qt, QTimer, Slot
from PySide6.QtGui import QColor, QFont, QPainter

from lrviz.analysis.best_fit import best_fit
from lrviz.analysis.best_losses import best_losses, legs_to_solve, solve
from lrviz.base.i18n import tr
from lrviz.base.typing import Progress
from lrviz.data.notation import Notation
from lrviz.gui.controls.table import Report
from lrviz.gui.session.intents import Context
from lrviz.gui.storage.figures import Growing, Page, Pdf, Tabular, draw_as_vectors, off_screen
from lrviz.gui.storage.printout import (
    Printout,
    Strip,
    caption_strips,
    draw_strips,
    height_of,
    pages_of,
    paragraph,
    split,
)
from lrviz.gui.style.language import translated
from lrviz.gui.style.theme import Look
from lrviz.gui.views.catalogue import presented_columns
from lrviz.state.clicker import at_last_stage
from lrviz.state.display import Dividers
from lrviz.state.document import Document
from lrviz.state.outline import chapters_of, numbered
from lrviz.state.scene import Scene
from lrviz.state.snapshot import Snapshot
from lrviz.training.loop import finish

_PAGE = QSize(1280, 905)  # the shape of A4
_PER_INCH = 110
_MARGIN = 36
_GAP = 10
_ROOM = QRect(QPoint(), _PAGE).adjusted(_MARGIN, _MARGIN // 2, -_MARGIN, -_MARGIN)
_TYPE = 19
_NOTES_TYPE = 16
_SMALLEST_TYPE = 13
_LOOSEST = 1.6  # times their height, that a table's rows are spread over a roomy card
_CRAMPED = 1.8  # times its card, that a view must need to get a page of its own
_LARGEST_PAGE = QSize(100 * _PER_INCH, 100 * _PER_INCH)
_TALLEST_TEXT = _PAGE.height() // 9  # so that even four of them leave the views half the page

_Setter = Callable[[str, QFont, str, float], list[Strip]]  # from a text, font, colour and width


def played(scenes: tuple[Scene, ...], notation: Notation, progress: Progress) -> list[Snapshot]:
    """Each scene with its board revealed and its run played. For a job."""
    snapshots = []
    for number, scene in enumerate(scenes):

        def report(_: float, done: float = number / len(scenes)) -> None:
            progress(done)

        snapshots.append(_played(scene, notation, report))
    return snapshots


def _played(scene: Scene, notation: Notation, progress: Progress) -> Snapshot:
    scene = at_last_stage(scene)
    if not scene.matrix.trainable:
        return Snapshot(scene, notation=notation)
    if scene.slide.plays:
        scene = scene.with_run(finish(scene.run, progress))
    best = best_fit(scene.matrix, scene.leg.settings.l2, progress)
    known = {scene.leg.problem: best.loss}
    known |= solve(legs_to_solve(scene.run, known), progress)
    stretches = best_losses(scene.run, known)
    return Snapshot(scene, best=best, best_losses=stretches, notation=notation)


def chapter_numbers(document: Document) -> dict[str, int | None]:
    """By the identity of each scene."""
    return {
        document.scenes[index].identity: chapter.number
        for chapter in chapters_of(document)
        for index in chapter.indices
    }


class _Card(NamedTuple):
    view_name: str
    rect: QRect


class LessonPdf(QObject):
    """Draws on the GUI thread, a page at a time between other events."""

    def __init__(
        self,
        parent: QObject,
        context: Context,
        snapshots: list[Snapshot],
        chapters: Mapping[str, int | None],
    ) -> None:
        super().__init__(parent)
        self._theme = context.look.theme
        look = Look(self._theme, _TYPE, presenting=True, is_for_print=True)
        self._context = replace(context, look=look)
        self._small = Look(self._theme, _NOTES_TYPE, is_for_print=True)
        self._snapshots = snapshots
        self._chapters = chapters  # as `chapter_numbers` gives them
        self._scene_number = 0  # of the scene that is being drawn, from 1
        self._further_pages: deque[Page] = deque()  # of that scene
        self._pdf = Pdf(_PAGE, _PER_INCH)
        self._content: bytes | None = None
        self._timer = QTimer(self, interval=5)
        self._timer.timeout.connect(self._draw_next)
        self._timer.start()

    def content(self, progress: Progress) -> bytes:
        """For the job's thread."""
        while self._content is None:
            progress(self._scene_number / len(self._snapshots))
            time.sleep(0.02)
        return self._content

    def wrap_up(self) -> None:
        self._timer.stop()
        if self._content is None:
            self._pdf.finish()
        self.deleteLater()

    @Slot()
    def _draw_next(self) -> None:
        try:
            if self._further_pages:
                page = self._further_pages.popleft()
                self._start_page(page.size)
                page.draw(self._pdf.painter)
            else:
                self._scene_number += 1
                self._start_page(_PAGE)
                self._draw_page(self._snapshots[self._scene_number - 1])
        finally:
            if self._scene_number == len(self._snapshots) and not self._further_pages:
                self._timer.stop()
                self._content = self._pdf.finish()

    def _start_page(self, size: QSize) -> None:
        self._pdf.start_page(size)
        self._pdf.painter.fillRect(QRect(QPoint(), size), self._theme.card)

    @property
    def _place(self) -> str:
        return f"{self._scene_number} / {len(self._snapshots)}"

    @property
    def _continued(self) -> list[Strip]:
        """The head of a further page."""
        return _spaced(self._remark(f"{self._place}  ·  {tr('continued')}", _ROOM.width()))

    def _draw_page(self, snapshot: Snapshot) -> None:
        look = self._context.look
        theme = self._theme
        slide = translated(snapshot.scene.slide)
        chapter = numbered(self._chapters.get(snapshot.scene.identity), slide.chapter)
        running_head = f"{self._place}  ·  {chapter}" if chapter else self._place
        caption = partial(caption_strips, notation=snapshot.notation)
        overflow: list[Strip] = []

        def fitted(text: str, font: QFont, colour: str, set_in: _Setter = paragraph) -> list[Strip]:
            strips, rest = self._fit_text(text, font, colour, set_in)
            overflow.extend(_spaced(rest))
            return _spaced(strips)

        above = fitted(running_head, self._small.font(), theme.muted)
        above += fitted(slide.title, look.font(1.45, bold=True), theme.text)
        above += fitted(slide.caption, look.font(1.1), theme.text, caption)
        below = [Strip(_GAP)]
        below += fitted(slide.closing_caption, look.font(1.1, bold=True), theme.accent, caption)
        below += fitted(slide.notes, self._small.font(), theme.muted)
        self._draw(above, _ROOM)
        self._draw(below, _ROOM.adjusted(0, _ROOM.height() - height_of(below), 0, 0))

        room = _ROOM.adjusted(0, height_of(above), 0, -height_of(below))
        for card in _cards(presented_columns(snapshot.scene), slide.dividers, room):
            overflow += _spaced(self._draw_card(card, snapshot))

        head = self._continued
        # Before any view's own page, as the words are said to continue on the next one.
        for strips in reversed(pages_of(overflow[:-1], _ROOM.height() - height_of(head))):
            draw = partial(draw_strips, look=self._small, strips=head + strips, room=QRectF(_ROOM))
            self._further_pages.appendleft(Page(_PAGE, draw))

    def _fit_text(
        self, text: str, font: QFont, colour: str, set_in: _Setter
    ) -> tuple[list[Strip], list[Strip]]:
        """What stands on the scene's page, and what goes on after it."""
        font = QFont(font)
        for size in range(font.pixelSize(), _NOTES_TYPE - 1, -1):
            font.setPixelSize(size)
            strips = set_in(text, font, colour, _ROOM.width())
            if height_of(strips) <= _TALLEST_TEXT:
                return strips, []
        remark = self._remark(tr("Continued on the next page."), _ROOM.width())
        first, rest = split(strips, _TALLEST_TEXT - height_of(remark))
        return first + remark, rest

    def _draw_card(self, card: _Card, snapshot: Snapshot) -> list[Strip]:
        """Returns what the card could not hold, laid out for whole pages."""
        painter = self._pdf.painter
        painter.setPen(QColor(self._theme.border))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(card.rect, 8, 8)
        inner = card.rect.adjusted(6, 6, -6, -6)
        with off_screen(self._context, card.view_name, snapshot, inner.size()) as view:
            if isinstance(view, Tabular):
                return self._draw_report(view.report(), inner.adjusted(6, 2, -6, -2))
            draw_as_vectors(painter, view, inner.topLeft())
            if isinstance(view, Growing):
                roomy = inner.size() * _CRAMPED
                if view.figure_size(roomy) != roomy:
                    self._add_own_page(view, card.view_name, snapshot)
        return []

    def _add_own_page(self, view: Growing, name: str, snapshot: Snapshot) -> None:
        head = self._continued
        room = _ROOM.adjusted(0, height_of(head), 0, 0)
        size = view.figure_size(room.size()).boundedTo(_LARGEST_PAGE)

        def draw(painter: QPainter) -> None:
            self._draw(head, _ROOM)
            with off_screen(self._context, name, snapshot, size) as larger:
                draw_as_vectors(painter, larger, room.topLeft())

        self._further_pages.append(Page(size + _PAGE - room.size(), draw))

    def _draw_report(self, report: Report, room: QRect) -> list[Strip]:
        """In the largest type in which it fits. Failing that, its start, and all of it later."""
        for size in range(_TYPE, _SMALLEST_TYPE - 1, -1):
            printout = Printout(report, replace(self._small, size=size))
            would_be_split = printout.width > room.width()
            if would_be_split and size > _NOTES_TYPE:
                continue
            strips = printout.strips(room.width())
            if height_of(strips) <= room.height():
                stretch = min(room.height() / height_of(strips), _LOOSEST)
                self._draw([s._replace(height=int(s.height * stretch)) for s in strips], room)
                return []
        remark = self._remark(tr("The whole of it follows this page."), room.width())
        first, _ = split(strips, room.height() - height_of(remark))
        self._draw(first + remark, room)
        return printout.strips(_ROOM.width())

    def _remark(self, text: str, width: int) -> list[Strip]:
        return paragraph(text, self._small.font(), self._theme.muted, width)

    def _draw(self, strips: list[Strip], room: QRect) -> None:
        draw_strips(self._pdf.painter, self._small, strips, QRectF(room))


def _spaced(strips: list[Strip]) -> list[Strip]:
    """With a gap below, unless there is nothing."""
    return [*strips, Strip(_GAP // 2)] if strips else []


def _cards(columns: list[list[str]], dividers: Dividers, room: QRect) -> Iterator[_Card]:
    across, *downs = dividers
    column_count = 2 if columns[1] else 1
    spans = _spans(room.width(), across, column_count)
    for names, (left, right), down in zip(columns, spans, downs, strict=False):
        levels = _spans(room.height(), down, len(names))
        for name, (top, bottom) in zip(names, levels, strict=True):
            rect = QRect(left, top, right - left, bottom - top).translated(room.topLeft())
            yield _Card(name, rect.adjusted(3, 3, -3, -3))


def _spans(length: int, share: float, count: int) -> list[tuple[int, int]]:
    """The start and end of one part, or of two, of which the first has this share."""
    divider = round(min(max(share, 0.2), 0.8) * length)
    return list(pairwise([0, divider, length] if count > 1 else [0, length]))
