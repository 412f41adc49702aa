"""What the canvas's layers draw on."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor

from lrviz.base.i18n import tr
from lrviz.base.typing import Flags, Floats
from lrviz.data.dataset import Points
from lrviz.data.model import Model
from lrviz.gui.drawing.ink import Ink
from lrviz.gui.drawing.plot_area import PlotArea
from lrviz.gui.drawing.strokes import Dashes
from lrviz.marks.boundary import boundary
from lrviz.marks.points import point_pixels
from lrviz.state.snapshot import Snapshot
from lrviz.training.rules import Rule

SAMPLE = 2_500  # more rings than this would hide the points


class ScoredPoints(NamedTuple):
    pixels: Floats
    green: Flags
    z: Floats


@dataclass(frozen=True)
class LayerTarget:
    ink: Ink
    area: PlotArea
    snapshot: Snapshot
    radius: float  # of the points' markers
    remarks: set[str] = field(default_factory=set)  # on what was left out

    def in_plane(self, model: Model) -> Model:
        """With the features that the canvas does not show at their means."""
        return model.sliced(self.snapshot.scene.plane, self.snapshot.matrix.points.means)

    def draw_boundary(
        self,
        model: Model,
        colour: str | QColor,
        width: float,
        dashes: Dashes = (),
        rule: Rule | None = None,
    ) -> bool:
        """Whether any of it is in sight.

        `rule` is the one that made the model, where that is not the run on screen.
        """
        scene = self.snapshot.scene
        threshold = rule.on_the_sigmoid(scene.threshold) if rule else scene.sigmoid_threshold
        paths = boundary(self.in_plane(model), threshold, self.area.bounds)
        for path in paths:
            self.ink.curve(self.area.pixels(path), colour, width, dashes)
        return bool(paths)

    def pixels(self, points: Points) -> Floats:
        return point_pixels(points.x, points.y, self.area, self.snapshot.scene.plane)

    def first_pixel(self, points: Points) -> QPointF:
        return QPointF(*self.pixels(points)[0])

    def sample(self) -> ScoredPoints:
        """A fixed sample of the points, with their scores by the whole model."""
        matrix = self.snapshot.matrix
        sample = matrix.sample(SAMPLE)
        if len(matrix.points) > SAMPLE:
            self.remarks.add(tr("marks on a sample of {count:,}", count=SAMPLE))
        z = np.nan_to_num(sample.scores(self.snapshot.model.weights))
        return ScoredPoints(self.pixels(sample.points), sample.y, z)
