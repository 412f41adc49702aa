"""The loss over two of the weights, with the others fixed."""

from dataclasses import dataclass

import numpy as np

from lrviz.base.typing import Floats, Progress, unwatched
from lrviz.data.bounds import Bounds
from lrviz.data.design_matrix import Split
from lrviz.engine import sgd

SAMPLE = 10_000
_SIDE = 48  # of the grid


@dataclass(frozen=True, eq=False)
class LossSurface:
    """The loss as a function of the weights, on the training points or a fixed sample of them."""

    split: Split
    decay: float  # λ/m of all the training points

    @staticmethod
    def of(train: Split, l2: float) -> "LossSurface":
        return LossSurface(train.sample(SAMPLE), l2 / len(train))

    def gradient(self, weights: Floats) -> Floats:
        y = self.split.y.astype(float)
        return sgd.step(weights, self.split.X, y, alpha=0, decay=self.decay).gradient

    def surface(
        self, fixed: Floats, axes: tuple[int, int], bounds: Bounds, progress: Progress = unwatched
    ) -> Floats:
        """Losses on a grid over `bounds`, the bottom row first."""
        left, right, bottom, top = bounds
        across, up = axes
        l2 = self.decay * len(self.split)  # the same penalty for each point of the sample
        weights = np.tile(fixed, (_SIDE, 1))
        weights[:, across] = np.linspace(left, right, _SIDE)
        rows = []
        for number, height in enumerate(np.linspace(bottom, top, _SIDE)):
            progress(number / _SIDE)
            weights[:, up] = height
            rows.append(self.split.loss(weights, l2))
        return np.array(rows)
