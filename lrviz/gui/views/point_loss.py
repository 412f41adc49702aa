"""One point's loss and its slope against its score, by three measures."""

import numpy as np
from PySide6.QtCore import QRectF

from lrviz.base.i18n import tr, tr_later
from lrviz.base.typing import Floats
from lrviz.engine.logistic import point_losses, sigmoid
from lrviz.gui.drawing.ink import CENTRE, LEFT, PIN_DASHES, RIGHT, Ink, LegendEntry, Stroke, tinted
from lrviz.gui.drawing.markers import radius_for, stamp
from lrviz.gui.drawing.plot import Plot
from lrviz.gui.drawing.plot_area import PlotArea
from lrviz.gui.session.intents import Context
from lrviz.state.snapshot import Snapshot

_SAMPLE = 300
_REACH = 7.0  # of the scores shown
_TOP = 7.4  # of the losses shown


def _log_loss(z: Floats) -> tuple[Floats, Floats]:
    return point_losses(z, np.ones(1, np.bool_)), sigmoid(z) - 1


def _squared_error(z: Floats) -> tuple[Floats, Floats]:
    p = sigmoid(z)
    return (1 - p) ** 2, 2 * (p - 1) * p * (1 - p)


def _count(z: Floats) -> tuple[Floats, Floats]:
    return (z < 0).astype(float), np.zeros(len(z))


class PointLoss(Plot):
    title = tr_later("Point loss")
    help = tr_later(
        "One point's loss and its slope, for log loss, squared error and the 0/1 count."
    )
    rest_ms = 55

    def __init__(self, context: Context, snapshot: Snapshot) -> None:
        super().__init__(context, snapshot)
        self._has_slopes = True
        self.margins: Floats = np.empty(0)  # scores, counted positive on the right side
        self._legend: list[list[LegendEntry]] = []
        theme = self.theme
        self._measures = {
            _log_loss: (tr("log loss"), Stroke(theme.accent, 2.4)),
            _squared_error: (tr("squared error"), Stroke(theme.pins[0], 2.4, PIN_DASHES[0])),
            _count: (tr("0/1 count"), Stroke(theme.muted, 1.8, PIN_DASHES[1])),
        }

    def summary(self) -> str:
        wrong = int(np.count_nonzero(self.margins < 0))
        return tr(
            "{wrong:,} of {count:,} points have a score on the wrong side",
            wrong=wrong,
            count=len(self.margins),
        )

    def prepare(self) -> None:
        sample = self.snapshot.matrix.sample(_SAMPLE)
        self.margins = np.where(sample.y, 1, -1) * np.nan_to_num(
            sample.scores(self.snapshot.model.weights)
        )
        entries = [
            LegendEntry(name, "line", stroke.colour, stroke.dashes)
            for name, stroke in self._measures.values()
        ]
        if len(self.snapshot.matrix.points) > len(sample):
            entries.append(LegendEntry(tr("a sample of {count:,}", count=len(sample))))
        self._legend = self.legend_rows(entries)
        below = (len(self._legend) + 1) * self.look.line
        room = self.height() - below - 3 * self.look.line
        self._has_slopes = room > 6 * self.look.line
        self.arrange(
            (-_REACH, _REACH, -0.15, _TOP),
            strip=round(0.42 * room) if self._has_slopes else 0,
            below=below,
        )

    def _frame_slopes(self, ink: Ink) -> PlotArea:
        area, look, muted = self.area, self.look, self.theme.muted
        top = area.rect.bottom() + look.line + look.px(10)
        slopes = PlotArea(
            (-_REACH, _REACH, -1.1, 0.1),
            area.left,
            top,
            area.width,
            self.x_axis.geometry().top() - top,
        )
        ink.text(
            QRectF(look.px(4), top - look.line - look.px(3), area.width, look.line),
            tr("Its slope"),
            LEFT,
            bold=True,
        )
        for level, text in ((0, "0"), (-1, "−1")):
            y = slopes.point(0, level).y()
            ink.painter.fillRect(QRectF(area.left, round(y), area.width, 1), tinted(muted, 0.15))
            ink.text(
                QRectF(0, y - look.line / 2, area.left - look.px(4), look.line), text, RIGHT, muted
            )
        return slopes

    def draw(self, ink: Ink) -> None:
        area, look, muted = self.area, self.look, self.theme.muted
        ink.text(self.header, tr("One point's loss"), LEFT, bold=True)
        under = QRectF(area.left, self.x_axis.geometry().bottom(), area.width, look.line)
        ink.text(under, tr("← wrong side  ·  score  ·  right side →"), CENTRE, muted)
        self.draw_legend(ink, self._legend)
        self.draw_grid(ink)
        plots = [area, self._frame_slopes(ink)] if self._has_slopes else [area]
        z = np.union1d(np.linspace(-_REACH, _REACH, 81), [-1e-9])
        margins, kinds = (
            self.margins.clip(-_REACH, _REACH),
            self.snapshot.matrix.sample(_SAMPLE).y.astype(np.intp),
        )
        rule = self.snapshot.scene.leg.settings.step_rule
        in_use = _squared_error if rule.descends_squared_error else _log_loss
        for place, plot in enumerate(plots):
            ink.painter.setClipRect(
                plot.rect.adjusted(-look.px(6), -look.px(3), look.px(6), look.px(3))
            )
            for measure, (_, stroke) in reversed(self._measures.items()):
                ink.curve(plot.pixels(z, measure(z)[place]), *stroke)
            pixels = plot.pixels(margins, np.minimum(in_use(margins)[place], _TOP))
            stamp(
                ink.painter, pixels, kinds, look.stroke(0.8 * radius_for(len(pixels))), self.theme
            )
