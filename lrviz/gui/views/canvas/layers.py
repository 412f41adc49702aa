"""The optional layers. A new one is a function and an entry in `LAYERS`.

Each function says whether it drew anything, as the legend lists only what is drawn.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import QPointF

from lrviz.base.i18n import tr, tr_later
from lrviz.explain.live_numbers import two_decimals
from lrviz.gui.drawing.colours import tinted
from lrviz.gui.drawing.markers import BATCH, WRONG, stamp
from lrviz.gui.drawing.strokes import DASHED, Dashes
from lrviz.gui.style.theme import Theme
from lrviz.gui.views.canvas.shading import shade
from lrviz.gui.views.canvas.target import SAMPLE, LayerTarget
from lrviz.marks.arrows import weight_vector
from lrviz.marks.points import largest_losses, on_wrong_side, point_kinds, swellings
from lrviz.state.snapshot import Snapshot
from lrviz.training.pace import steps_a_second
from lrviz.training.rules import STANDARD

_MOST_NUMBERED = 25
_LARGEST_SWELLING = 5
_QUICKEST_BATCHES = 15  # steps a second; quicker rings would only flicker
_QUICKEST_TRAIL = 500  # steps a second; beyond it the earlier lines were never on screen
Level = Literal["under the points", "under the line", "on top"]


def _shading(target: LayerTarget) -> bool:
    snapshot = target.snapshot
    shade(
        target.ink, target.in_plane(snapshot.model), snapshot.scene.sigmoid_threshold, target.area
    )
    return True


def _steps_a_second(snapshot: Snapshot) -> float:
    if not snapshot.playing:
        return 0
    scene = snapshot.scene
    return steps_a_second(scene.display.pace, scene.step - scene.leg.schedule_start)


def _batch(target: LayerTarget) -> bool:
    snapshot = target.snapshot
    scene = snapshot.scene
    is_too_quick = _steps_a_second(snapshot) > _QUICKEST_BATCHES
    if is_too_quick or scene.finished or not scene.is_recorded or snapshot.batch is None:
        return False
    train = snapshot.matrix.train.points
    count = len(snapshot.batch)
    if count > SAMPLE or scene.leg.batches.are_whole:
        target.remarks.add(tr("batch: {count:,} of {all:,}", count=count, all=len(train)))
        return False
    batch = train.take(snapshot.batch)
    theme = target.ink.theme
    if count == 1:  # a thin ring would be lost among the points
        target.ink.dot(target.first_pixel(batch), 11, theme.accent, tinted(theme.accent, 0.25), 3)
    else:
        stamp(target.ink.painter, target.pixels(batch), BATCH, target.radius, theme)
    return True


def _wrong(target: LayerTarget) -> bool:
    has_boundary = target.snapshot.model.weights[:-1].any()
    if not has_boundary:
        return False
    pixels, green, z = target.sample()
    wrong = pixels[on_wrong_side(z, green, target.snapshot.scene.sigmoid_threshold)]
    painter = target.ink.painter
    opacity = 30 / (len(wrong) + 1)  # many dark rings would hide the points
    painter.setOpacity(min(max(opacity, 0.3), 1))
    stamp(painter, wrong, WRONG, target.radius, target.ink.theme)
    painter.setOpacity(1)
    return len(wrong) > 0


def _sizes(target: LayerTarget) -> bool:
    pixels, green, z = target.sample()
    rows, scales = swellings(z, green)
    painter = target.ink.painter
    # Large markers are shrunk, as small ones that were enlarged would blur.
    radius = _LARGEST_SWELLING * target.radius
    shrink = scales / _LARGEST_SWELLING
    painter.setOpacity(0.55)
    stamp(painter, pixels[rows], point_kinds(green[rows]), radius, target.ink.theme, shrink)
    painter.setOpacity(1)
    return True


def _losses(target: LayerTarget) -> bool:
    pixels, green, z = target.sample()
    look = target.ink.look
    lift = QPointF(0, target.radius + 0.75 * look.line)
    taken: list[QPointF] = []
    for row, loss in largest_losses(z, green, _MOST_NUMBERED).items():
        at = QPointF(*pixels[row]) - lift
        gaps = (at - other for other in taken)
        collides = any(abs(gap.x()) < look.px(36) and abs(gap.y()) < look.line for gap in gaps)
        if not collides:
            taken.append(at)
            is_worse_than_a_guess = loss > math.log(2)
            target.ink.label(at, two_decimals(loss), target.area.rect, bold=is_worse_than_a_guess)
    return bool(taken)


def _trail(target: LayerTarget) -> bool:
    scene = target.snapshot.scene
    if scene.finished or _steps_a_second(target.snapshot) > _QUICKEST_TRAIL:
        return False
    is_straight = scene.model.basis.degree == 1
    steps_back = (8, 6, 4, 3, 2, 1) if is_straight else (3,)
    are_in_sight = []
    for back in steps_back:
        if back <= scene.step:
            colour = tinted(target.ink.theme.muted, 0.5 - 0.05 * back)
            model = scene.run.model_at(scene.step - back)
            are_in_sight.append(target.draw_boundary(model, colour, 1))
    return any(are_in_sight)


def _best(target: LayerTarget) -> bool:
    best = target.snapshot.best
    has_begun = target.snapshot.scene.run.last > 0  # until then the class guesses
    if not (best and best.model and has_begun):
        return False
    return target.draw_boundary(best.model, target.ink.theme.muted, 1.5, DASHED, rule=STANDARD)


def _vector(target: LayerTarget) -> bool:
    snapshot = target.snapshot
    area = target.area
    ink = target.ink
    arrow = weight_vector(snapshot.model, snapshot.scene.sigmoid_threshold, area, ink.look.px(26))
    if arrow:
        ink.arrow(area.point(*arrow.tail), area.point(*arrow.tip), ink.theme.accent, 2.5)
    return arrow is not None


@dataclass(frozen=True)
class Layer:
    title: str  # in the menu
    help: str
    draw: Callable[[LayerTarget], bool] | None = None  # none if it only changes other marks
    name: str = ""  # in the legend, beside its sign
    sign: str = ""
    colour: Callable[[Theme], str] = lambda theme: theme.muted
    dashes: Dashes = ()
    level: Level = "under the line"
    applies: Callable[[Snapshot], bool] = lambda snapshot: True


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
        tr_later("Draw each point the larger, the more wrong the model is about it."),
        _sizes,
        tr_later("size: own loss"),
    ),
    "wrong": Layer(
        tr_later("Wrong-side points"),
        tr_later("Ring the points whose class is predicted wrongly."),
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
        applies=lambda snapshot: snapshot.has_batches,
    ),
    "losses": Layer(
        tr_later("Losses as numbers"),
        tr_later("Write above each point how wrong the model is about it."),
        _losses,
        level="on top",
    ),
    "count": Layer(
        tr_later("Count of mistakes"), tr_later("Say how many points are on the wrong side.")
    ),
    "riddle": Layer(
        tr_later("Probes without answers"),
        tr_later("Hide what the model predicts for each “?”, for the students to guess."),
    ),
    "trail": Layer(
        tr_later("Earlier boundaries"),
        tr_later("Show the last few steps' decision boundaries, fading."),
        _trail,
        tr_later("earlier"),
        "line",
        lambda theme: theme.border,
    ),
    "best": Layer(
        tr_later("Best possible boundary"),
        tr_later(
            "Once training has begun, show the decision boundary of the best possible weights."
        ),
        _best,
        tr_later("best possible"),
        "line",
        dashes=DASHED,
    ),
    "vector": Layer(
        tr_later("Weight vector"),
        tr_later("Show the weights as an arrow: across the decision boundary, towards green."),
        _vector,
        tr_later("weight vector"),
        "line",
        lambda theme: theme.accent,
    ),
}
