"""Confusion counts, the shares that follow from them, and the ROC curve."""

import math
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QRectF

from lrviz.analysis.roc import Roc, roc
from lrviz.base.i18n import tr, tr_later
from lrviz.base.numbers import fixed, percent
from lrviz.base.typing import Floats, Progress
from lrviz.data.design_matrix import Split
from lrviz.data.names import Names
from lrviz.gui.controls.buttons import Toggle
from lrviz.gui.controls.table import Cells, TextTable
from lrviz.gui.drawing.ink import LEFT, RIGHT, Ink
from lrviz.gui.drawing.plot import Plot
from lrviz.gui.session.intents import Context
from lrviz.gui.workers.jobs import LatestResult
from lrviz.state.snapshot import Snapshot

_TABLE_LINES = 3.3


class Scores(Plot):
    title = tr_later("Scores")
    help = tr_later("Right and wrong calls, and the ROC curve with the decision threshold's dot.")
    rest_ms = 105

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context, snapshot)
        self.roc: Roc | None = None
        self._has_curve = self._is_beside = True  # the figures are beside the curve, or above
        self._lines = 0.0  # that there is room for, under the counts
        self._latest = LatestResult[tuple[Split, Roc]](self, context.jobs, 120, self.refresh)
        self.counts = TextTable(self.look, tr("The right and wrong calls"))
        self.counts.setParent(self)
        self._toggle = Toggle(
            tr("Held out"),
            tr("Score the held-out points instead of the training points."),
            lambda on: self.intents.set_display(replace(self.display, held_out_scores=on)),
        )
        self.add_options(self._toggle)

    @property
    def held_out(self) -> bool:
        return self.display.held_out_scores and bool(len(self.snapshot.matrix.held_out))

    def summary(self) -> str:
        return ", ".join(f"{name} {figure}" for name, figure in self._figures().items())

    def _figures(self) -> dict[str, str]:
        shown, split = self.snapshot, self.snapshot.split(self.held_out)
        counts, (red, green) = shown.counts(self.held_out), shown.scene.dataset.names.classes
        accuracy = tr("accuracy")
        if len(split) and not split.has_both_classes:
            accuracy = tr(
                "accuracy, {only}", only=tr("green only") if split.greens else tr("red only")
            )
        share = split.greens / len(split) if len(split) else None
        is_named = (red, green) != Names().classes
        red, green = (red, green) if is_named else (tr("red"), tr("green"))
        larger = green if (share or 0) > 0.5 else red
        return {
            accuracy: percent(counts.accuracy),
            tr("always guessing {name}", name=larger): percent(
                None if share is None else max(share, 1 - share)
            ),
            tr("precision for {name}", name=green): percent(counts.precision),
            tr("recall of {name}", name=green): percent(counts.recall),
            tr("ROC area"): fixed(self.roc.area, 3) if self.roc else "–",
        }

    def prepare(self) -> None:
        shown, look = self.snapshot, self.look
        split, weights = shown.split(self.held_out), shown.model.weights
        self._toggle.setChecked(self.held_out)
        self._toggle.setEnabled(bool(len(shown.matrix.held_out)))
        counts, (red, green) = shown.counts(self.held_out), shown.scene.dataset.names.classes
        rows = [[red, *(f"{n:,}" for n in counts[:2])], [green, *(f"{n:,}" for n in counts[2:])]]
        headings = tr("true class"), tr("called red"), tr("called green")
        self.counts.show_cells(Cells.of(headings, rows)._replace(is_green=bool))
        self.counts.setGeometry(0, round(self.header.bottom()), self.width(), 3 * look.line + 2)
        self.roc = None
        if split.has_both_classes:
            self._latest.want(
                (split, weights.tobytes()), partial(_roc, split, weights), cancel=False
            )
            if self._latest.result and self._latest.result[0] is split:  # at most a moment behind
                self.roc = self._latest.result[1]
        self._lines = (self.height() - look.header) / look.line - _TABLE_LINES
        needed = max(map(look.width, self._figures())) + look.px(82)
        figures_width = min(needed, max(look.px(260), self.width() // 2))
        fits_below = self._lines > 12
        least_width = figures_width + look.px(190 if fits_below else 110)
        self._is_beside = self._lines > 7 and self.width() > least_width
        self._has_curve = self._is_beside or fits_below
        for axis in (self.x_axis, self.y_axis):
            axis.setVisible(self._has_curve)
        self.arrange(
            (0, 1, 0, 1),
            above=(_TABLE_LINES + (1 if self._is_beside else 6)) * look.line + look.px(10),
            below=look.line,
            right=figures_width * self._is_beside,
        )

    def draw(self, ink: Ink) -> None:
        shown, look, theme, area = self.snapshot, self.look, self.theme, self.area
        split = shown.split(self.held_out)
        count = len(shown.matrix.held_out if self.held_out else shown.matrix.train)
        title = (
            tr("{count:,} held-out points", count=count)
            if self.held_out
            else tr("{count:,} training points", count=count)
        )
        if len(split) < count:
            title += "  ·  " + tr("a sample of {count:,}", count=len(split))
        ink.text(self.header, title, LEFT, bold=True)
        if self._has_curve:
            self._draw_curve(ink)
        if self._is_beside:
            left, pitch = (
                area.rect.right() + look.px(16),
                min(max(area.height / 5, look.line), 1.6 * look.line),
            )
            places = [
                QRectF(left, area.top + n * pitch - look.line / 2, self.width() - left, look.line)
                for n in range(5)
            ]
        else:  # a low view has them in two columns
            top, rows = self.counts.geometry().bottom() + look.px(2), 5 if self._lines >= 5 else 3
            width = self.width() / math.ceil(5 / rows)
            places = [
                QRectF(width * (n // rows), top + n % rows * look.line, width, look.line)
                for n in range(5)
            ]
        for place, (name, figure) in zip(places, self._figures().items(), strict=True):
            if place.bottom() > self.height() + look.px(3):
                continue
            rect = place.adjusted(look.px(4), 0, -look.px(8), 0)
            ink.text(
                rect.adjusted(0, 0, -look.width(figure, bold=True), 0), name, LEFT, theme.muted
            )
            ink.text(rect, figure, RIGHT, bold=True)

    def _draw_curve(self, ink: Ink) -> None:
        look, theme, area = self.look, self.theme, self.area
        counts = self.snapshot.counts(self.held_out)
        above = QRectF(look.px(4), area.top - look.line - look.px(8), area.rect.right(), look.line)
        ink.text(above, tr("ROC: recall"), LEFT, theme.muted)
        self.draw_x_name(ink, tr("false alarm rate"))
        self.draw_grid(ink)
        ink.line(area.point(0, 0), area.point(1, 1), theme.muted, 1, dashed=True)
        if self.roc:
            ink.curve(area.pixels(*self.roc[:2]), theme.accent, 2.2)
        if counts.recall is not None and counts.false_alarm_rate is not None:
            ink.dot(area.point(counts.false_alarm_rate, counts.recall), 5, theme.pins[0], width=2.5)


def _roc(split: Split, weights: Floats, progress: Progress) -> tuple[Split, Roc]:
    alarms, recall, area = roc(np.nan_to_num(split.scores(weights)).clip(-1e300, 1e300), split.y)
    # Keep the corners that lie a visible way apart along the curve.
    _, kept = np.unique(((alarms + recall) * 75).round(), return_index=True)
    kept = np.union1d(kept, np.append(np.maximum(kept - 1, 0), len(alarms) - 1))
    return split, Roc(alarms[kept], recall[kept], area)
