"""Confusion counts, the shares that follow from them, and the ROC curve."""

from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from lrviz.core.design import Part
from lrviz.core.kinds import Floats, Progress
from lrviz.core.numbers import fixed, percent
from lrviz.core.scores import Roc, roc
from lrviz.core.snapshot import Snapshot
from lrviz.core.text import tr, tr_later
from lrviz.gui.controls.buttons import Toggle
from lrviz.gui.drawing.ink import CENTRE, LEFT, RIGHT, Ink
from lrviz.gui.drawing.markers import draw_marker
from lrviz.gui.drawing.plot import Plot
from lrviz.gui.intents import Context
from lrviz.gui.jobs import Latest

_TABLE_LINES = 3.5


class Scores(Plot):
    title = tr_later("Scores")
    help = tr_later("Right and wrong calls, and the ROC curve with the decision threshold's dot.")

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context, snapshot)
        self.setObjectName("scores")
        self.roc: Roc | None = None
        self._latest = Latest(self, context.jobs, 120, self.refresh)
        self._toggle = Toggle(
            tr("Held out"),
            tr("Score the held-out points instead of the training points."),
            lambda on: self.intents.stage(held_scores=on),
        )
        if not self.look.presenting:
            self.add_to_corner(self._toggle)

    @property
    def held(self) -> bool:
        return self.snapshot.scene.staging.held_scores and bool(len(self.snapshot.design.held))

    def prepare(self) -> None:
        shown, look = self.snapshot, self.look
        part, weights = shown.part(self.held), shown.model.weights
        self._toggle.setChecked(self.held)
        self._toggle.setEnabled(bool(len(shown.design.held)))
        self.roc = None
        if 0 < part.greens < len(part):
            self._latest.want((part, weights.tobytes()), partial(_roc, part, weights), cancel=False)
            if self._latest.result and self._latest.result[0] is part:  # at most a moment behind
                self.roc = self._latest.result[1]
        self.arrange(
            (0, 1, 0, 1),
            above=(_TABLE_LINES + 1) * look.line + look.px(10),
            below=look.line,
            right=max(look.px(135), self.width() * 0.4),
        )

    def draw(self, ink: Ink) -> None:
        shown, look, theme, frame = self.snapshot, self.look, self.theme, self.frame
        part = shown.part(self.held)
        count = len(part)
        title = (
            tr("{count:,} held-out points", count=count)
            if self.held
            else tr("{count:,} training points", count=count)
        )
        ink.text(self.header, title, LEFT, bold=True)
        self._draw_counts(ink)
        counts = shown.counts(self.held)
        above = QRectF(
            look.px(4), frame.top - look.line - look.px(8), frame.rect.right(), look.line
        )
        ink.text(above, tr("ROC: recall"), LEFT, theme.muted)
        self.draw_x_name(ink, tr("false alarm rate"))
        self.draw_grid(ink)
        ink.line(frame.point(0, 0), frame.point(1, 1), theme.muted, 1, dashed=True)
        if self.roc:
            ink.curve(frame.pixels(*self.roc[:2]), theme.accent, 2.2)
        if counts.recall is not None and counts.false_alarm_rate is not None:
            ink.dot(
                frame.point(counts.false_alarm_rate, counts.recall), 5, theme.pins[0], width=2.5
            )
        figures = {
            tr("accuracy"): percent(counts.accuracy),
            tr("precision"): percent(counts.precision),
            tr("recall"): percent(counts.recall),
            tr("ROC area"): fixed(self.roc.area, 3) if self.roc else "–",
        }
        if count and part.greens in (0, count):
            only = tr("green only") if part.greens else tr("red only")
            figures = {tr("accuracy, {only}", only=only): figures.pop(tr("accuracy")), **figures}
        left = frame.rect.right() + look.px(16)
        pitch = min(max(frame.height / 4, look.line), 1.6 * look.line)
        for number, (name, figure) in enumerate(figures.items()):
            rect = QRectF(
                left,
                frame.top + number * pitch - look.line / 2,
                self.width() - left - look.px(4),
                look.line,
            )
            ink.text(rect, name, LEFT, theme.muted)
            ink.text(rect, figure, RIGHT, bold=True)

    def _draw_counts(self, ink: Ink) -> None:
        look, theme, counts = self.look, self.theme, self.snapshot.counts(self.held)
        classes = self.snapshot.scene.dataset.names.classes
        width, height = (self.width() - look.px(8)) / 3, look.line * (_TABLE_LINES - 1) / 2

        def cell(row: int, column: int) -> QRectF:
            top = self.header.bottom() + look.line + row * height
            return QRectF(look.px(4) + column * width, top, width, height).adjusted(1, 1, -1, -1)

        for place, (name, kind) in enumerate(zip(classes, ("red", "green"), strict=True)):
            called = tr("called green") if place else tr("called red")
            ink.text(
                cell(0, place + 1).translated(0, -(height + look.line) / 2),
                called,
                CENTRE,
                theme.muted,
            )
            side = cell(place, 0)
            draw_marker(
                ink.painter,
                kind,
                QPointF(side.left() + look.px(6), side.center().y()),
                look.stroke(4),
                theme,
            )
            ink.text(side.adjusted(look.px(16), 0, 0, 0), name, LEFT)
        for place, number in enumerate(counts):
            row, column = divmod(place, 2)
            text, fill = (theme.text, theme.accent_soft) if row == column else theme.caution
            ink.plate(cell(row, column + 1), fill)
            ink.text(cell(row, column + 1), f"{number:,}", CENTRE, text, bold=True)


def _roc(part: Part, weights: Floats, progress: Progress) -> tuple[Part, Roc]:
    alarms, recall, area = roc(np.nan_to_num(part.scores(weights)).clip(-1e300, 1e300), part.y)
    # Keep the corners that lie a visible way apart along the curve.
    _, kept = np.unique(((alarms + recall) * 75).round(), return_index=True)
    kept = np.union1d(kept, np.append(np.maximum(kept - 1, 0), len(alarms) - 1))
    return part, Roc(alarms[kept], recall[kept], area)
