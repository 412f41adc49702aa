"""The optional layers. A new one is a function and an entry in `LAYERS`."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor

from lrviz.base.i18n import tr, tr_later
from lrviz.base.typing import Flags, Floats
from lrviz.data.dataset import Points
from lrviz.data.model import Model
from lrviz.engine.logistic import point_losses
from lrviz.engine.metrics import called_green
from lrviz.explain.live_numbers import two_decimals
from lrviz.gui.drawing.ink import DASHED, Dashes, Ink, tinted
from lrviz.gui.drawing.markers import BATCH, WRONG, stamp
from lrviz.gui.drawing.plot_area import PlotArea, point_pixels
from lrviz.gui.style.theme import Theme
from lrviz.gui.views.canvas.boundary import boundary, shade
from lrviz.state.snapshot import Snapshot
from lrviz.training.pace import steps_a_second

SAMPLE = 2_500  # more rings than this would hide the points
_MOST_SWOLLEN = 400
_MOST_NUMBERED = 25
Level = Literal["under the points", "under the line", "on top"]


@dataclass(frozen=True)
class LayerTarget:
    """What a layer draws on."""

    ink: Ink
    area: PlotArea
    snapshot: Snapshot
    radius: float
    remarks: set[str] = field(default_factory=set)  # on what was left out

    def flat(self, model: Model) -> Model:
        return model.sliced(self.snapshot.scene.plane, self.snapshot.matrix.points.means)

    def boundary(
        self, model: Model, colour: str | QColor, width: float, dashes: Dashes = ()
    ) -> None:
        for path in boundary(self.flat(model), self.snapshot.scene.threshold, self.area):
            self.ink.curve(path, colour, width, dashes)

    def pixels(self, points: Points) -> Floats:
        return point_pixels(points.x, points.y, self.area, self.snapshot.scene.plane)

    def sample(self) -> tuple[Floats, Flags, Floats]:
        """A fixed sample's pixels and labels, and its scores by the whole model."""
        sample = self.snapshot.matrix.sample(SAMPLE)
        if len(self.snapshot.matrix.points) > SAMPLE:
            self.remarks.add(tr("marks on a sample of {count:,}", count=SAMPLE))
        return (
            self.pixels(sample.points),
            sample.y,
            np.nan_to_num(sample.scores(self.snapshot.model.weights)),
        )


def _shading(target: LayerTarget) -> None:
    shown = target.snapshot
    shade(
        target.ink.painter,
        target.flat(shown.model),
        shown.scene.threshold,
        target.area,
        target.ink.theme,
    )


def _steps_a_second(shown: Snapshot) -> float:
    scene = shown.scene
    return (
        steps_a_second(scene.display.pace, scene.step - scene.leg.schedule_start)
        if shown.playing
        else 0
    )


def _batch(target: LayerTarget) -> None:
    shown, scene, train = (
        target.snapshot,
        target.snapshot.scene,
        target.snapshot.matrix.train.points,
    )
    is_too_quick = _steps_a_second(shown) > 15  # to follow, so the rings would only flicker
    if is_too_quick or scene.finished or not scene.is_recorded or shown.batch is None:
        return
    if len(shown.batch) > SAMPLE or shown.scene.leg.batches.are_whole:
        target.remarks.add(
            tr("batch: {count:,} of {all:,}", count=len(shown.batch), all=len(train))
        )
        return
    pixels = target.pixels(train.take(shown.batch))
    theme = target.ink.theme
    if len(pixels) == 1:  # a thin ring would be lost among the points
        target.ink.dot(QPointF(*pixels[0]), 11, theme.accent, tinted(theme.accent, 0.25), 3)
    else:
        stamp(target.ink.painter, pixels, BATCH, target.radius, theme)


def _wrong(target: LayerTarget) -> None:
    shown = target.snapshot
    if not shown.model.weights[:-1].any():
        return  # no boundary, so no sides
    pixels, green, z = target.sample()
    wrong = pixels[called_green(z, shown.scene.threshold) != green]
    # Many dark rings would hide the points.
    target.ink.painter.setOpacity(min(max(30 / (len(wrong) + 1), 0.3), 1))
    stamp(target.ink.painter, wrong, WRONG, target.radius, target.ink.theme)
    target.ink.painter.setOpacity(1)


def _sizes(target: LayerTarget) -> None:
    pixels, green, z = target.sample()
    # The area added to a marker is in proportion to its loss, up to a limit.
    swell = np.sqrt(1 + 3 * np.minimum(point_losses(z, green), 8))
    order = np.argsort(-swell)[:_MOST_SWOLLEN]
    order = order[swell[order] > 1.1]
    ink, pixels, kinds = target.ink, pixels[order], green[order].astype(np.intp)
    ink.painter.setOpacity(0.55)
    stamp(ink.painter, pixels, kinds, 5 * target.radius, ink.theme, swell[order] / 5)
    ink.painter.setOpacity(1)


def _losses(target: LayerTarget) -> None:
    pixels, green, z = target.sample()
    losses = point_losses(z, green)
    look, taken = target.ink.look, list[QPointF]()
    for place in np.argsort(-losses)[:_MOST_NUMBERED]:
        at = QPointF(*pixels[place]) - QPointF(0, target.radius + 0.75 * target.ink.look.line)
        gaps = (at - other for other in taken)
        if any(abs(gap.x()) < look.px(36) and abs(gap.y()) < look.line for gap in gaps):
            continue
        taken.append(at)
        text = two_decimals(losses[place])
        target.ink.label(at, text, target.area.rect, bold=losses[place] > math.log(2))


def _trail(target: LayerTarget) -> None:
    scene = target.snapshot.scene
    if scene.finished or _steps_a_second(target.snapshot) > 500:  # they were never on screen
        return
    for back in (8, 6, 4, 3, 2, 1) if scene.model.basis.degree == 1 else (3,):
        if back <= scene.step:
            colour = tinted(target.ink.theme.muted, 0.5 - 0.05 * back)
            target.boundary(scene.run.model_at(scene.step - back), colour, 1)


def _best(target: LayerTarget) -> None:
    best = target.snapshot.best
    has_begun = target.snapshot.scene.run.last > 0  # until then the class guesses
    if best and best.model and has_begun:
        target.boundary(best.model, target.ink.theme.muted, 1.5, DASHED)


def _vector(target: LayerTarget) -> None:
    shown, area, look = target.snapshot, target.area, target.ink.look
    if shown.model.basis.degree > 1 or shown.model.basis.features > 2:
        return
    length = min(look.px(26) * math.hypot(*shown.model.weights[:-1]), area.height * 0.45)
    for start, end in boundary(shown.model, shown.scene.threshold, area):
        along = (end - start) / max(np.hypot(*(end - start)), 1e-9)
        foot = QPointF(*(start + end) / 2)
        target.ink.arrow(foot, foot + QPointF(along[1], -along[0]) * length, look.theme.accent, 2.5)


@dataclass(frozen=True)
class Layer:
    title: str  # in the menu
    help: str
    draw: Callable[[LayerTarget], None] = lambda _: None
    name: str = ""  # in the legend, beside its sign
    sign: str = ""
    colour: Callable[[Theme], str] = lambda theme: theme.muted
    dashes: Dashes = ()
    level: Level = "under the line"


# In the order in which they are drawn.
LAYERS = {
    "shading": Layer(
        tr_later("Probability as shading"),
        tr_later("Shade each place by its probability of green."),
        _shading,
        level="under the points",
    ),
    "sizes": Layer(
        tr_later("Point size by loss"),
        tr_later("Swell each point with its own loss."),
        _sizes,
        tr_later("size: own loss"),
    ),
    "wrong": Layer(
        tr_later("Wrong-side points"),
        tr_later("Ring the points that are called wrongly."),
        _wrong,
        tr_later("wrong side"),
        "wrong",
    ),
    "batch": Layer(
        tr_later("This step's batch"),
        tr_later("Ring the points that this step drew."),
        _batch,
        tr_later("batch"),
        "batch",
    ),
    "losses": Layer(
        tr_later("Losses as numbers"),
        tr_later("Write each point's own loss above it."),
        _losses,
        level="on top",
    ),
    "count": Layer(
        tr_later("Count of mistakes"), tr_later("Say how many points are on the wrong side.")
    ),
    "riddle": Layer(
        tr_later("Probes without answers"),
        tr_later("Leave each probe's class for the class to guess."),
    ),
    "trail": Layer(
        tr_later("Earlier lines"),
        tr_later("Show the last few steps' lines, fading."),
        _trail,
        tr_later("earlier"),
        "line",
        lambda theme: theme.border,
    ),
    "best": Layer(
        tr_later("Best possible line"),
        tr_later("Once training has begun, show the boundary with the lowest loss."),
        _best,
        tr_later("best possible"),
        "line",
        dashes=DASHED,
    ),
    "vector": Layer(
        tr_later("Weight vector"),
        tr_later("Show the weights as an arrow: across the line, towards green."),
        _vector,
        tr_later("weight vector"),
        "line",
        lambda theme: theme.accent,
    ),
}
