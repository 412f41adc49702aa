"""The optional layers. Each draws itself and returns its entries for the legend."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor

from lrviz.core.features import Model
from lrviz.core.kinds import Floats, Indices
from lrviz.core.logistic import point_losses
from lrviz.core.scores import called_green
from lrviz.core.snapshot import Snapshot
from lrviz.core.text import tr, tr_later
from lrviz.gui.drawing.frame import Frame
from lrviz.gui.drawing.ink import Ink, Key, tinted
from lrviz.gui.drawing.markers import BATCH, WRONG, stamp
from lrviz.gui.views.canvas.boundary import boundary
from lrviz.gui.views.canvas.cloud import pixels_of

SAMPLE = 2_000  # more rings than this would hide the points
_MOST_SWOLLEN = 400


@dataclass(frozen=True)
class Sheet:
    """What a layer draws on."""

    ink: Ink
    frame: Frame
    snapshot: Snapshot
    radius: float

    def boundary(
        self, model: Model, colour: str | QColor, width: float, *, dashed: bool = False
    ) -> list[Floats]:
        paths = boundary(model, self.snapshot.scene.threshold, self.frame)
        for path in paths:
            self.ink.curve(path, colour, width, dashed=dashed)
        return paths

    def sample(self) -> tuple[Indices, Floats, list[Key]]:
        """A fixed sample's rows and scores, and the remark that says so."""
        points = self.snapshot.design.points
        rows = points.sample(SAMPLE)
        remark = [Key(tr("marks: a sample of {count:,}", count=SAMPLE))] * (len(points) > SAMPLE)
        return rows, self.snapshot.model.score(points.x[rows]), remark

    def pixels(self, rows: Indices) -> Floats:
        points = self.snapshot.design.points
        return pixels_of(points.x[rows], points.y[rows], self.frame)


def _batch(sheet: Sheet) -> list[Key]:
    shown = sheet.snapshot
    if shown.batch is None or not shown.is_recorded:
        return []
    train = shown.design.train.points
    if len(shown.batch) == len(train):
        return [Key(tr("batch: all points"))]
    rows = shown.batch[:: len(shown.batch) // SAMPLE + 1]
    pixels = pixels_of(train.x[rows], train.y[rows], sheet.frame)
    stamp(sheet.ink.painter, pixels, BATCH, sheet.radius, sheet.ink.theme)
    return [
        Key(
            tr("this batch") if len(rows) == len(shown.batch) else tr("part of this batch"), "batch"
        )
    ]


def _wrong(sheet: Sheet) -> list[Key]:
    shown = sheet.snapshot
    if not shown.model.weights[:-1].any():
        return []  # no boundary, so no sides
    rows, z, remark = sheet.sample()
    wrong = rows[called_green(z, shown.scene.threshold) != shown.design.points.y[rows]]
    sheet.ink.painter.setOpacity(1 if len(wrong) < 150 else 0.4)
    stamp(sheet.ink.painter, sheet.pixels(wrong), WRONG, sheet.radius, sheet.ink.theme)
    sheet.ink.painter.setOpacity(1)
    return [Key(tr("wrong side"), "wrong"), *remark]


def _sizes(sheet: Sheet) -> list[Key]:
    rows, z, remark = sheet.sample()
    green = sheet.snapshot.design.points.y[rows]
    # The area added to a marker is in proportion to its loss, up to a limit.
    swell = np.sqrt(1 + 3 * np.minimum(point_losses(z, green), 8))
    order = np.argsort(-swell)[:_MOST_SWOLLEN]
    order = order[swell[order] > 1.1]
    ink, kinds = sheet.ink, green[order].astype(np.intp)
    ink.painter.setOpacity(0.55)
    stamp(
        ink.painter, sheet.pixels(rows[order]), kinds, 5 * sheet.radius, ink.theme, swell[order] / 5
    )
    ink.painter.setOpacity(1)
    return [Key(tr("size: own loss")), *remark]


def _trail(sheet: Sheet) -> list[Key]:
    scene, colour = sheet.snapshot.scene, sheet.ink.theme.muted
    back = (8, 6, 5, 4, 3, 2, 1) if scene.model.basis.degree == 1 else (4, 2)
    steps = [scene.step - n for n in back if n <= scene.step]
    for step in steps:
        sheet.boundary(
            scene.run.model_at(step), tinted(colour, 0.5 - 0.05 * (scene.step - step)), 1
        )
    return [Key(tr("earlier"), "line", sheet.ink.theme.border)] if steps else []


def _best(sheet: Sheet) -> list[Key]:
    best, colour = sheet.snapshot.best, sheet.ink.theme.muted
    if not best or not best.model or not sheet.snapshot.scene.run.last:
        return []  # before the first step it would give the answer away
    sheet.boundary(best.model, colour, 1.5, dashed=True)
    return [Key(tr("best possible"), "dashes", colour)]


def _vector(sheet: Sheet) -> list[Key]:
    shown, frame, look = sheet.snapshot, sheet.frame, sheet.ink.look
    if shown.model.basis.degree > 1:
        return []
    for start, end in boundary(shown.model, shown.scene.threshold, frame):
        along = (end - start) / max(np.hypot(*(end - start)), 1e-9)
        length = min(
            look.px(26) * np.hypot.reduce(np.abs(shown.model.weights[:-1])), frame.height * 0.45
        )
        foot = QPointF(*(start + end) / 2)
        sheet.ink.arrow(foot, foot + QPointF(along[1], -along[0]) * length, look.theme.accent, 2.5)
        return [Key(tr("weight vector"), "line", look.theme.accent)]
    return []


@dataclass(frozen=True)
class Layer:
    title: str
    help: str
    draw: Callable[[Sheet], list[Key]]


# In the order in which they are drawn.
LAYERS = {
    "sizes": Layer(
        tr_later("Point size by loss"), tr_later("Swell each point with its own loss."), _sizes
    ),
    "wrong": Layer(
        tr_later("Wrong-side points"), tr_later("Ring the points that are called wrongly."), _wrong
    ),
    "batch": Layer(
        tr_later("This step's batch"), tr_later("Ring the points that this step drew."), _batch
    ),
    "trail": Layer(
        tr_later("Earlier lines"), tr_later("Show the last few steps' lines, fading."), _trail
    ),
    "best": Layer(
        tr_later("Best possible line"),
        tr_later("Once training has begun, show the boundary with the lowest loss."),
        _best,
    ),
    "vector": Layer(
        tr_later("Weight vector"),
        tr_later("Show the weights as an arrow: across the line, towards green."),
        _vector,
    ),
}
