"""The loss over two of the weights, with the others held."""

from dataclasses import dataclass

import numpy as np

from lrviz.core import sgd
from lrviz.core.design import Part
from lrviz.core.framing import Bounds
from lrviz.core.kinds import Floats, Progress, unwatched

SAMPLE = 10_000
_SIDE = 48


@dataclass(frozen=True, eq=False)
class Terrain:
    """The training points, or a fixed sample that stands in for them."""

    part: Part
    decay: float  # λ/m of all the training points

    @staticmethod
    def of(train: Part, l2: float) -> "Terrain":
        return Terrain(train.sample(SAMPLE), l2 / len(train))

    def gradient(self, weights: Floats) -> Floats:
        return sgd.step(weights, self.part.X, self.part.y.astype(float), 0, self.decay).gradient

    def surface(
        self, held: Floats, axes: tuple[int, int], bounds: Bounds, progress: Progress = unwatched
    ) -> Floats:
        """Losses on a grid over `bounds`, the bottom row first."""
        left, right, bottom, top = bounds
        weights = np.tile(held, (_SIDE, 1))
        weights[:, axes[0]] = np.linspace(left, right, _SIDE)
        rows = []
        for number, height in enumerate(np.linspace(bottom, top, _SIDE)):
            progress(number / _SIDE)
            weights[:, axes[1]] = height
            rows.append(self.part.loss(weights, self.decay * len(self.part)))
        return np.array(rows)
