"""One point's loss and its slope against its score, by three measures."""

from collections.abc import Callable
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF

from lrviz.base.i18n import tr, tr_later
from lrviz.base.typing import Floats
from lrviz.gui.drawing.colours import tinted
from lrviz.gui.drawing.ink import CENTRE, LEFT, RIGHT, Ink
from lrviz.gui.drawing.legend import LegendEntry, Rows, line_entry
from lrviz.gui.drawing.markers import radius_for, stamp
from lrviz.gui.drawing.plot import Plot
from lrviz.gui.drawing.plot_area import PlotArea
from lrviz.gui.drawing.strokes import PIN_DASHES, Stroke
from lrviz.gui.session.intents import Context
from lrviz.marks.point_loss import (
    COUNT,
    LOG_LOSS,
    REACH,
    SQUARED_ERROR,
    TOP,
    Function,
    Measure,
    curve,
    margins_of,
    on_curve,
)
from lrviz.marks.points import point_kinds
from lrviz.state.snapshot import Snapshot

_SAMPLE = 300


class _Line(NamedTuple):
    measure: Measure
    name: str
    stroke: Stroke


class PointLoss(Plot):
    title = tr_later("Point loss")
    help = tr_later(
        "What one point costs the model, from far on its wrong side to far on its right, by "
        "three measures."
    )

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context, snapshot)
        self.margins: Floats = np.empty(0)  # scores, counted positive on the right side
        self.slope_area: PlotArea | None = None  # under the losses, where there is room
        self._legend: Rows = []
        theme = self.theme
        self._lines = [
            _Line(LOG_LOSS, tr("log loss"), Stroke(theme.accent, 2.4)),
            _Line(SQUARED_ERROR, tr("squared error"), Stroke(theme.pins[0], 2.4, PIN_DASHES[0])),
            _Line(COUNT, tr("0/1 count"), Stroke(theme.muted, 1.8, PIN_DASHES[1])),
        ]

    def summary(self) -> str:
        return tr(
            "{wrong:,} of {count:,} points have a score on the wrong side",
            wrong=int(np.count_nonzero(self.margins < 0)),
            count=len(self.margins),
        )

    def prepare(self) -> None:
        look = self.look
        sample = self.snapshot.matrix.sample(_SAMPLE)
        self.margins = margins_of(sample.scores(self.snapshot.model.weights), sample.y)
        entries = [line_entry(line.name, line.stroke) for line in self._lines]
        if len(self.snapshot.matrix.points) > len(sample):
            entries.append(LegendEntry(tr("a sample of {count:,}", count=len(sample))))
        self._legend = self.legend_rows(entries)

        below = (len(self._legend) + 1) * look.line
        room = self.height() - below - 3 * look.line
        has_slopes = room > 6 * look.line
        strip = round(0.42 * room) if has_slopes else 0
        self.arrange((-REACH, REACH, -0.15, TOP), strip=strip, below=below)
        self.slope_area = None
        if has_slopes:
            top = self.area.rect.bottom() + look.line + look.px(10)
            height = self.x_axis.geometry().top() - top
            bounds = (-REACH, REACH, -1.1, 0.1)
            self.slope_area = PlotArea(bounds, self.area.left, top, self.area.width, height)

    def draw(self, ink: Ink) -> None:
        area = self.area
        ink.text(self.header, tr("One point's loss"), LEFT, bold=True)
        under = QRectF(area.left, self.x_axis.geometry().bottom(), area.width, self.look.line)
        ink.text(under, tr("← wrong side  ·  score  ·  right side →"), CENTRE, self.theme.muted)
        self.draw_legend(ink, self._legend)
        self.draw_grid(ink)
        if self.slope_area:
            self._draw_slope_axis(ink, self.slope_area)
        self._draw_plot(ink, area, attrgetter("loss"))
        if self.slope_area:
            self._draw_plot(ink, self.slope_area, attrgetter("slope"))

    def _draw_slope_axis(self, ink: Ink, area: PlotArea) -> None:
        look = self.look
        muted = self.theme.muted
        above = QRectF(look.px(4), area.top - look.line - look.px(3), area.width, look.line)
        ink.text(above, tr("Its slope"), LEFT, bold=True)
        for slope, text in ((0, "0"), (-1, "−1")):
            y = area.point(0, slope).y()
            ink.painter.fillRect(QRectF(area.left, round(y), area.width, 1), tinted(muted, 0.15))
            beside = QRectF(0, y - look.line / 2, area.left - look.px(4), look.line)
            ink.text(beside, text, RIGHT, muted)

    def _draw_plot(self, ink: Ink, area: PlotArea, part: Callable[[Measure], Function]) -> None:
        """One part of each measure, with the points on the measure that the rule descends."""
        look = self.look
        ink.painter.setClipRect(
            area.rect.adjusted(-look.px(6), -look.px(3), look.px(6), look.px(3))
        )
        for line in reversed(self._lines):
            ink.curve(area.pixels(curve(part(line.measure))), *line.stroke)
        rule = self.snapshot.scene.leg.settings.step_rule
        descended = SQUARED_ERROR if rule.descends_squared_error else LOG_LOSS
        pixels = area.pixels(on_curve(part(descended), self.margins))
        kinds = point_kinds(self.snapshot.matrix.sample(_SAMPLE).y)
        stamp(ink.painter, pixels, kinds, look.stroke(0.8 * radius_for(len(pixels))), self.theme)
