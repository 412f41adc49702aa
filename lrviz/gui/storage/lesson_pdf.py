"""A lesson as a PDF: a page for each scene as the class last sees it, with its notes."""

import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from PySide6.QtCore import QObject, QPoint, QRect, QSize, Qt, QTimer, Slot
from PySide6.QtGui import QColor, QFont

from lrviz.analysis.best_fit import best_fit
from lrviz.base.typing import Progress
from lrviz.gui.session.intents import Context
from lrviz.gui.storage.figures import Pdf, draw_as_vectors, off_screen
from lrviz.gui.style.language import translated
from lrviz.gui.style.theme import Look
from lrviz.gui.views.catalogue import presented_columns
from lrviz.state.display import Dividers
from lrviz.state.scene import Scene
from lrviz.state.snapshot import Snapshot
from lrviz.training.loop import finish
from lrviz.training.settings import MAX_STEPS

_PAGE, _MARGIN, _GAP = QSize(1280, 905), 36, 10  # the shape of A4
_TYPE, _NOTES_TYPE = 19, 16


def played(scenes: tuple[Scene, ...], progress: Progress) -> list[Snapshot]:
    """Each scene with its board revealed and its run played. For a job."""
    pages = []
    for number, scene in enumerate(scenes):

        def report(_: float, done: float = number / len(scenes)) -> None:
            progress(done)

        scene = replace(scene, display=replace(scene.display, lines_shown=len(scene.slide.board)))
        best = None
        best_losses: tuple[tuple[int, int, float], ...] = ()
        if scene.matrix.trainable:
            if scene.slide.plays:
                scene = scene.with_run(finish(scene.run, report))
            best = best_fit(scene.matrix, scene.leg.settings.l2, report)
            since = next(leg.start_step for leg in scene.run.legs if leg.dataset is scene.dataset)
            best_losses = () if best.kind == "unknown" else ((since, MAX_STEPS, best.loss),)
        pages.append(Snapshot(scene, best=best, best_losses=best_losses))
    return pages


class LessonPdf(QObject):
    """Draws on the GUI thread, a page at a time between other events."""

    def __init__(self, parent: QObject, context: Context, pages: list[Snapshot]) -> None:
        super().__init__(parent)
        look = Look(context.look.theme, _TYPE, presenting=True, is_for_print=True)
        self._context = replace(context, look=look)
        self._pages, self._drawn, self._pdf = pages, 0, Pdf(_PAGE, 110)
        self._content: bytes | None = None
        self._timer = QTimer(self, interval=5)
        self._timer.timeout.connect(self._draw_next)
        self._timer.start()

    def content(self, progress: Progress) -> bytes:
        """For the job's thread."""
        while self._content is None:
            progress(self._drawn / len(self._pages))
            time.sleep(0.02)
        return self._content

    def wrap_up(self) -> None:
        self._timer.stop()
        if self._content is None:
            self._pdf.finish()
        self.deleteLater()

    @Slot()
    def _draw_next(self) -> None:
        if self._drawn:
            self._pdf.writer.newPage()
        self._drawn += 1
        try:
            self._draw_page(self._pages[self._drawn - 1])
        finally:
            if self._drawn == len(self._pages):
                self._timer.stop()
                self._content = self._pdf.finish()

    def _draw_page(self, snapshot: Snapshot) -> None:
        painter, look, theme = self._pdf.painter, self._context.look, self._context.look.theme
        slide = translated(snapshot.scene.slide)
        room = QRect(QPoint(), _PAGE).adjusted(_MARGIN, _MARGIN // 2, -_MARGIN, -_MARGIN)
        painter.fillRect(QRect(QPoint(), _PAGE), theme.card)

        def write(text: str, font: QFont, colour: str, *, at_bottom: bool = False) -> None:
            if not text:
                return
            flags = Qt.TextFlag.TextWordWrap.value
            painter.setPen(QColor(colour))
            font = QFont(font)
            while True:  # long words get smaller type, so that the views keep their room
                painter.setFont(font)
                height = painter.boundingRect(room, flags, text).height()
                if height < _PAGE.height() / 6 or font.pixelSize() < 8:
                    break
                font.setPixelSize(font.pixelSize() - 1)
            painter.drawText(
                room.adjusted(0, room.height() - height if at_bottom else 0, 0, 0), flags, text
            )
            room.adjust(
                0, 0 if at_bottom else height + _GAP // 2, 0, -height - _GAP if at_bottom else 0
            )

        small = Look(theme, _NOTES_TYPE, is_for_print=True).font()
        write(
            "  ·  ".join(filter(None, [f"{self._drawn} / {len(self._pages)}", slide.chapter])),
            small,
            theme.muted,
        )
        write(slide.title, look.font(1.45, bold=True), theme.text)
        write(slide.caption, look.font(1.1), theme.text)
        write(slide.notes, small, theme.muted, at_bottom=True)
        write(slide.closing_caption, look.font(1.1, bold=True), theme.accent, at_bottom=True)
        for name, rect in _places(presented_columns(snapshot.scene), slide.dividers, room):
            painter.setPen(QColor(theme.border))
            painter.drawRoundedRect(rect, 8, 8)
            inner = rect.adjusted(6, 6, -6, -6)
            with off_screen(self._context, name, snapshot, inner.size()) as view:
                draw_as_vectors(painter, view, inner.topLeft())


def _places(
    columns: list[list[str]], dividers: Dividers, room: QRect
) -> Iterator[tuple[str, QRect]]:
    across, *downs = dividers
    edges = [
        0,
        round(min(max(across, 0.2), 0.8) * room.width()) if columns[1] else room.width(),
        room.width(),
    ]
    for names, (left, right), down in zip(columns, pairwise(edges), downs, strict=True):
        levels = [
            0,
            round(min(max(down, 0.2), 0.8) * room.height()) if len(names) > 1 else room.height(),
            room.height(),
        ]
        for name, (top, bottom) in zip(names, pairwise(levels), strict=False):
            yield (
                name,
                QRect(left, top, right - left, bottom - top)
                .translated(room.topLeft())
                .adjusted(3, 3, -3, -3),
            )
