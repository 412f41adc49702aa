"""Confusion counts, the shares that follow from them, and the ROC curve."""

import math
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF

from lrviz.base.i18n import tr, tr_later
from lrviz.base.numbers import fixed, percent
from lrviz.base.typing import Floats, Progress
from lrviz.data.design_matrix import Split
from lrviz.data.names import Names
from lrviz.gui.controls.buttons import Toggle
from lrviz.gui.controls.table import Cells, TextTable
from lrviz.gui.drawing.ink import LEFT, RIGHT, Ink
from lrviz.gui.drawing.plot import Plot
from lrviz.gui.drawing.view import TEXT_REST_MS
from lrviz.gui.session.intents import Context
from lrviz.gui.workers.jobs import LatestResult
from lrviz.marks.roc import RocCurve, roc_curve, threshold_place
from lrviz.state.snapshot import Snapshot

_TABLE_LINES = 3.3
_SHARES = 5  # that are listed


class _SplitRoc(NamedTuple):
    split: Split
    curve: RocCurve


class Scores(Plot):
    title = tr_later("Scores")
    help = tr_later(
        "How many points of each class are predicted rightly and wrongly, and the scores "
        "that follow."
    )
    rest_ms = TEXT_REST_MS

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context, snapshot)
        self.roc: RocCurve | None = None
        self._has_curve = True
        self._shares_are_beside = True  # the curve, or else above it
        self._free_lines = 0.0  # under the counts
        self._latest = LatestResult[_SplitRoc](self, context.jobs, 120, self.refresh)
        self.counts = TextTable(self.look, tr("The confusion matrix"))
        self.counts.setParent(self)
        self._toggle = Toggle(
            tr("Test points"),
            tr("Score the points that were kept out of training, instead of those that it used."),
            self._choose_held_out,
        )
        self.add_options(self._toggle)

    def _choose_held_out(self, held_out: bool) -> None:
        self.intents.set_display(replace(self.display, held_out_scores=held_out))

    @property
    def held_out(self) -> bool:
        return self.display.held_out_scores and len(self.snapshot.matrix.held_out) > 0

    def summary(self) -> str:
        return ", ".join(f"{name} {text}" for name, text in self._shares().items())

    def _class_names(self) -> tuple[str, str]:
        """Classes that nobody has named go by their colours."""
        classes = self.snapshot.scene.dataset.names.classes
        return (tr("red"), tr("green")) if classes == Names().classes else classes

    def _shares(self) -> dict[str, str]:
        """By their names."""
        split = self.snapshot.split(self.held_out)
        counts = self.snapshot.counts(self.held_out)
        red, green = self._class_names()
        accuracy = tr("accuracy")
        if len(split) and not split.has_both_classes:
            only = tr("green only") if split.greens else tr("red only")
            accuracy = tr("accuracy, {only}", only=only)
        reds = len(split) - split.greens
        larger_class = green if split.greens > reds else red
        larger_share = max(reds, split.greens) / len(split) if len(split) else None
        return {
            accuracy: percent(counts.accuracy),
            tr("always guessing {name}", name=larger_class): percent(larger_share),
            tr("precision for {name}", name=green): percent(counts.precision),
            tr("recall of {name}", name=green): percent(counts.recall),
            tr("AUC"): fixed(self.roc.area, 3) if self.roc else "–",
        }

    def prepare(self) -> None:
        self._toggle.setChecked(self.held_out)
        self._toggle.setEnabled(len(self.snapshot.matrix.held_out) > 0)
        self._fill_table()
        self.roc = self._latest_roc()
        self._lay_out()

    def _fill_table(self) -> None:
        counts = self.snapshot.counts(self.held_out)
        red, green = self._class_names()
        headings = [tr("true class")] + [tr("predicted {name}", name=name) for name in (red, green)]
        rows = [
            [red, f"{counts.true_red:,}", f"{counts.false_green:,}"],
            [green, f"{counts.false_red:,}", f"{counts.true_green:,}"],
        ]
        self.counts.show_cells(Cells.of(headings, rows)._replace(is_green=_is_green_row))
        top = round(self.header.bottom())
        self.counts.setGeometry(0, top, self.width(), 3 * self.look.line + 2)

    def _latest_roc(self) -> RocCurve | None:
        """Of the points on screen, and of weights that are at most a moment behind."""
        split = self.snapshot.split(self.held_out)
        weights = self.snapshot.model.weights
        if not split.has_both_classes:
            return None
        self._latest.want((split, weights.tobytes()), partial(_roc, split, weights), cancel=False)
        latest = self._latest.result
        return latest.curve if latest and latest.split is split else None

    def _lay_out(self) -> None:
        look = self.look
        self._free_lines = (self.height() - look.header) / look.line - _TABLE_LINES
        needed = max(map(look.width, self._shares())) + look.px(82)
        shares_width = min(needed, max(look.px(260), self.width() // 2))
        curve_fits_below = self._free_lines > 12
        least_curve_width = look.px(190 if curve_fits_below else 110)
        is_wide = self.width() > shares_width + least_curve_width
        self._shares_are_beside = is_wide and self._free_lines > 7
        self._has_curve = self._shares_are_beside or curve_fits_below
        for axis in (self.x_axis, self.y_axis):
            axis.setVisible(self._has_curve)
        lines_above = 1 if self._shares_are_beside else 1 + _SHARES
        self.arrange(
            (0, 1, 0, 1),
            above=(_TABLE_LINES + lines_above) * look.line + look.px(10),
            below=look.line,
            right=shares_width if self._shares_are_beside else 0,
        )

    def _heading(self) -> str:
        matrix = self.snapshot.matrix
        count = len(self.snapshot.split(self.held_out))
        if self.held_out:
            heading = tr("{count:,} test points", count=count)
            is_sample = count < len(matrix.held_out)
        else:
            heading = tr("{count:,} training points", count=count)
            is_sample = count < len(matrix.train)
        return tr("a sample of {points}", points=heading) if is_sample else heading

    def draw(self, ink: Ink) -> None:
        look = self.look
        ink.text(self.header, self._heading(), LEFT, bold=True)
        if self._has_curve:
            self._draw_curve(ink)
        lines = self._lines_beside() if self._shares_are_beside else self._lines_under_the_table()
        for line, (name, text) in zip(lines, self._shares().items(), strict=True):
            if line.bottom() > self.height() + look.px(3):
                continue
            room = line.adjusted(look.px(4), 0, -look.px(8), 0)
            name_room = room.adjusted(0, 0, -look.width(text, bold=True), 0)
            ink.text(name_room, name, LEFT, self.theme.muted)
            ink.text(room, text, RIGHT, bold=True)

    def _lines_beside(self) -> list[QRectF]:
        line = self.look.line
        left = self.area.rect.right() + self.look.px(16)
        top = self.area.top - line / 2
        pitch = min(max(self.area.height / _SHARES, line), 1.6 * line)
        return [
            QRectF(left, top + row * pitch, self.width() - left, line) for row in range(_SHARES)
        ]

    def _lines_under_the_table(self) -> list[QRectF]:
        """A low view has them in two columns."""
        line = self.look.line
        top = self.counts.geometry().bottom() + self.look.px(2)
        rows = _SHARES if self._free_lines >= _SHARES else 3
        width = self.width() / math.ceil(_SHARES / rows)
        cells = [divmod(number, rows) for number in range(_SHARES)]
        return [QRectF(column * width, top + row * line, width, line) for column, row in cells]

    def _draw_curve(self, ink: Ink) -> None:
        look = self.look
        theme = self.theme
        area = self.area
        above = QRectF(look.px(4), area.top - look.line - look.px(8), area.rect.right(), look.line)
        ink.text(above, tr("ROC: recall"), LEFT, theme.muted)
        self.draw_x_name(ink, tr("false positive rate"))
        self.draw_grid(ink)
        ink.line(area.point(0, 0), area.point(1, 1), theme.muted, 1, dashed=True)
        if self.roc:
            ink.curve(area.pixels(self.roc.path), theme.accent, 2.2)
        place = threshold_place(self.snapshot.counts(self.held_out))
        if place:
            ink.dot(area.point(*place), 5, theme.pins[0], width=2.5)


def _is_green_row(row: int) -> bool:
    return row == 1


def _roc(split: Split, weights: Floats, progress: Progress) -> _SplitRoc:
    return _SplitRoc(split, roc_curve(split.scores(weights), split.y))
