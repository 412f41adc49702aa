"""The board: formulas that hold the scene's numbers, code, texts and pictures."""

import math
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, QTimer
from PySide6.QtGui import QRegion

from lrviz.base.i18n import tr, tr_later
from lrviz.explain.live_numbers import live_numbers
from lrviz.gui.drawing.board_anchors import anchored_pixel, anchored_place, is_anchored
from lrviz.gui.drawing.board_arranging import Arrangement, arrange, legible_size
from lrviz.gui.drawing.board_lines import (
    ReadLine,
    Source,
    Written,
    read_lines,
    spoken,
    write_lines,
)
from lrviz.gui.drawing.board_places import Placed
from lrviz.gui.drawing.ink import Ink
from lrviz.gui.drawing.typesetting import shapes_in
from lrviz.gui.drawing.view import View
from lrviz.gui.session.annotations import Place
from lrviz.gui.session.intents import Context
from lrviz.gui.style.language import translated
from lrviz.gui.workers.jobs import LatestResult
from lrviz.state.board import BoardLine
from lrviz.state.snapshot import Snapshot

_STILL_MS = 200  # after which numbers count as having come to rest
_OUT_OF_SIGHT = QPointF(-1e3, -1e3)


class Board(View):
    title = tr_later("Board")
    help = tr_later("This scene's formulas, code, texts and pictures.")

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context, snapshot)
        self._latest = LatestResult[dict[Source, Written]](self, context.jobs, 0, self.refresh)
        self._lines: tuple[BoardLine, ...] = ()
        self._read: list[ReadLine] = []
        self._numbers: dict[str, str] = {}
        # What is on screen, which lags behind while a job is at work.
        self._written: list[Written] = []
        self._written_lines: tuple[BoardLine, ...] = ()
        self._drawn_numbers: dict[str, str] = {}  # of the shapes that `_written` was typeset for
        self._arrangement = Arrangement([])
        self._arranged: list[Written] = []
        self._arranged_for: object = None
        self._pixels: dict[Place, QPointF] = {}  # of the ink, which is asked for again and again
        self._painted_for: object = None
        self._noted_scene = snapshot.scene
        self._is_moving = False
        self._stillness = QTimer(self, singleShot=True, interval=_STILL_MS)
        self._stillness.timeout.connect(self.refresh)

    def prepare(self) -> None:
        scene = self.snapshot.scene
        lines = translated(scene.slide).board
        has_new_lines = lines != self._lines
        if has_new_lines:
            self._lines = lines
            self._read = read_lines(lines)
            # While one board is being edited it stays on screen, or each key would make it blink.
            if scene.identity != self._noted_scene.identity:
                self._written = []
        self._note_movement()
        names = {name for read in self._read for name in read.number_names}
        is_moving = self._is_moving and not has_new_lines
        self._numbers = live_numbers(self.snapshot, names, is_moving=is_moving) if names else {}
        notation = self.snapshot.notation
        sources = [
            Source(read, shapes_in(read.latex, self._numbers), notation) for read in self._read
        ]
        work = partial(write_lines, sources, self._latest.result or {}, self.theme)
        written = self._latest.want(sources, work, cancel=has_new_lines)
        if written is not None:
            self._written = [written[source] for source in sources]
            self._written_lines = lines
            self._drawn_numbers = self._numbers
        self._keep_arranged()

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
        if self.look.is_for_a_report or not self.snapshot.scene.slide.lines_to_reveal:
            return len(self._lines)
        return self.display.lines_shown

    def painted_region(self) -> QRegion:
        """Nothing, in the many frames of a run that leave the board as it is."""
        state = (self._lines, self._written, self._drawn_numbers, self._revealed)
        if state == self._painted_for:
            return QRegion()
        self._painted_for = state
        return super().painted_region()

    def summary(self) -> str:
        notation = self.snapshot.notation
        revealed = self._read[: self._revealed]
        return "; ".join(spoken(read, notation, self._numbers) for read in revealed)

    def figure_size(self, usual: QSize) -> QSize:
        """Large enough for every line to be read, with its remark."""
        if not self._written:
            return usual
        size = legible_size(self._written, self.look, usual.width())
        return usual.expandedTo(QSize(math.ceil(size.width()), math.ceil(size.height())))

    def draw(self, ink: Ink) -> None:
        if not self._lines and not self.look.presenting:
            hint = tr(
                "Formulas, texts and pictures appear here. "
                "Add them on the scene editor's Board tab."
            )
            ink.hint(self.rect().toRectF(), hint)
        for place in self.places()[: self._revealed]:
            place.draw(ink, self._drawn_numbers)

    def places(self) -> list[Placed]:
        """One for each line. They stay the same for as long as only digits change."""
        self._keep_arranged()
        return self._arrangement.places

    def _keep_arranged(self) -> None:
        occasion = (self._written_lines, self.snapshot.notation, self.size(), self.header)
        is_same_occasion = occasion == self._arranged_for
        if not is_same_occasion or self._written != self._arranged:
            has_earlier = is_same_occasion and bool(self._arranged)
            self._arrangement = self._arrange(self._arrangement if has_earlier else None)
            self._arranged = self._written
            self._arranged_for = occasion
            self._pixels.clear()

    def _arrange(self, earlier: Arrangement | None) -> Arrangement:
        """Clear of any controls in the corner."""
        if not self._written:
            return Arrangement([])
        room = self.rect().toRectF()
        arrangement = arrange(self._written, self.look, room, earlier)
        controls = self.corner.geometry().toRectF() if self.corner.isVisible() else QRectF()
        if any(place.body.intersects(controls) for place in arrangement.places):
            room.setTop(controls.bottom() - self.look.px(6))
            arrangement = arrange(self._written, self.look, room, earlier)
        for place in arrangement.places:
            if place.remark_words.intersects(controls):
                place.end_remark_at(self.header.right())
        return arrangement

    def place_of(self, pixel: QPointF) -> Place:
        if not self.places():
            return super().place_of(pixel)
        return anchored_place(pixel, self.places(), self.look.size)

    def pixel_of(self, place: Place) -> QPointF:
        if not is_anchored(place):
            return super().pixel_of(place)
        if place not in self._pixels:
            pixel = anchored_pixel(place, self.places(), self.look.size)
            self._pixels[place] = _OUT_OF_SIGHT if pixel is None else pixel
        return QPointF(self._pixels[place])
