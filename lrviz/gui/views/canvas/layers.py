"""The optional layers. A new one is a function and an entry in `LAYERS`."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor

from lrviz.base.i18n import tr, tr_later
from lrviz.base.typing import Flags, Floats
from lrviz.data.model import Model
from lrviz.engine.logistic import point_losses
from lrviz.engine.metrics import called_green
from lrviz.gui.drawing.ink import Ink, tinted
from lrviz.gui.drawing.markers import BATCH, WRONG, stamp
from lrviz.gui.drawing.plot_area import PlotArea
from lrviz.gui.style.theme import Theme
from lrviz.gui.views.canvas.boundary import boundary
from lrviz.gui.views.canvas.point_image import point_pixels
from lrviz.state.snapshot import Snapshot

SAMPLE = 2_500  # more rings than this would hide the points
_MOST_SWOLLEN = 400


@dataclass(frozen=True)
class LayerTarget:
    """What a layer draws on."""

    ink: Ink
    area: PlotArea
    snapshot: Snapshot
    radius: float
    remarks: set[str] = field(default_factory=set)  # on what was left out

    def boundary(
        self, model: Model, colour: str | QColor, width: float, *, dashed: bool = False
    ) -> list[Floats]:
        paths = boundary(model, self.snapshot.scene.threshold, self.area)
        for path in paths:
            self.ink.curve(path, colour, width, dashed=dashed)
        return paths

    def sample(self) -> tuple[Floats, Flags, Floats]:
        """A fixed sample's pixels, labels and scores."""
        _, points = self.snapshot.matrix.points.sample(SAMPLE)
        if len(self.snapshot.matrix.points) > SAMPLE:
            self.remarks.add(tr("marks on a sample of {count:,}", count=SAMPLE))
        z = self.snapshot.model.score(points.x)
        return point_pixels(points.x, points.y, self.area), points.y, z


def _batch(target: LayerTarget) -> None:
    shown, train = target.snapshot, target.snapshot.matrix.train.points
    if shown.batch is None or not shown.scene.is_recorded:
        return
    if len(shown.batch) > SAMPLE or shown.scene.leg.batches.are_whole:
        target.remarks.add(
            tr("batch: {count:,} of {all:,}", count=len(shown.batch), all=len(train))
        )
        return
    pixels = point_pixels(train.x[shown.batch], train.y[shown.batch], target.area)
    stamp(target.ink.painter, pixels, BATCH, target.radius, target.ink.theme)


def _wrong(target: LayerTarget) -> None:
    shown = target.snapshot
    if not shown.model.weights[:-1].any():
        return  # no boundary, so no sides
    pixels, green, z = target.sample()
    wrong = pixels[called_green(z, shown.scene.threshold) != green]
    target.ink.painter.setOpacity(
        min(max(100 / (len(wrong) + 1), 0.3), 1)
    )  # many dark rings would hide the points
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


def _trail(target: LayerTarget) -> None:
    scene = target.snapshot.scene
    for back in (8, 6, 4, 3, 2, 1) if scene.model.basis.degree == 1 else (3,):
        if back <= scene.step:
            colour = tinted(target.ink.theme.muted, 0.5 - 0.05 * back)
            target.boundary(scene.run.model_at(scene.step - back), colour, 1)


def _best(target: LayerTarget) -> None:
    best = target.snapshot.best
    if (
        best and best.model and target.snapshot.scene.run.last
    ):  # not before the first step, when the class guesses
        target.boundary(best.model, target.ink.theme.muted, 1.5, dashed=True)


def _vector(target: LayerTarget) -> None:
    shown, area, look = target.snapshot, target.area, target.ink.look
    if shown.model.basis.degree > 1:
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
    draw: Callable[[LayerTarget], None]
    name: str  # in the legend, beside its sign
    sign: str = ""
    colour: Callable[[Theme], str] = lambda theme: theme.muted


# In the order in which they are drawn.
LAYERS = {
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
        "dashes",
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
