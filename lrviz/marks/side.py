"""Looking along the boundary: heights against the signed distance from it."""

import math
from dataclasses import dataclass

import numpy as np

from lrviz.base.typing import Flags, Floats
from lrviz.data.basis import Basis
from lrviz.data.dataset import Points
from lrviz.data.model import Model
from lrviz.engine.logistic import logit, sigmoid

_POINT_LOG_ODDS = 6.0  # where the points stand, whose own log-odds are infinite
_LARGEST_SCORE = 2 * _POINT_LOG_ODDS  # that is drawn
_HANDLE_SCORE = 1.5
_MOST_UNJITTERED = 60  # points
_GROUPS = 10
_FEWEST_GROUPED = 50  # points


def is_in_data_units(basis: Basis) -> bool:
    """Distance means little across columns of different units, so those stay scaled."""
    return basis.degree == 1 and bool((basis.scale == basis.scale[0]).all())


def weights_length(model: Model) -> float:
    """‖w‖, without the bias, in the units of the distances."""
    weights = model.display_weights if is_in_data_units(model.basis) else model.weights
    return math.hypot(*weights[:-1])


def distances(z: Floats, length: float) -> Floats:
    """z / ‖w‖, which is positive on the green side."""
    if not length:
        return np.zeros(len(z))
    with np.errstate(over="ignore"):
        return np.nan_to_num(z) / length


def axis_reach(distances: Floats, *, is_curved: bool) -> float:
    """How far the axis goes each way. It grows in steps, so that it seldom moves."""
    sizes = np.abs(distances)
    if not sizes.any():
        furthest = 5.0
    elif is_curved:  # a few of its points score far beyond the rest
        furthest = float(np.quantile(sizes, 0.95))
    else:
        furthest = float(sizes.max())
    needed = min(max(furthest * 1.05, 1e-100), 1e200)
    return float(1.5 ** math.ceil(math.log(needed, 1.5)))


def observed_log_odds(distances: Floats, green: Flags) -> list[tuple[float, float]]:
    """For each tenth of the points that has both classes: its mean distance and its log-odds."""
    if len(distances) < _FEWEST_GROUPED:
        return []
    places = []
    for rows in np.array_split(np.argsort(distances), _GROUPS):
        share = green[rows].mean()
        if 0 < share < 1:
            places.append((distances[rows].mean(), logit(share)))
    return places


@dataclass(frozen=True)
class Profile:
    """The model seen from the side. A height is a probability, log-odds, or a call of 0 or 1."""

    length: float  # ‖w‖
    reach: float  # of the distances, each way
    in_log_odds: bool
    has_sigmoid: bool

    @property
    def height_range(self) -> tuple[float, float]:
        if self.in_log_odds:
            return -1.15 * _POINT_LOG_ODDS, 1.15 * _POINT_LOG_ODDS
        return -0.12, 1.12

    def on_model(self, z: Floats) -> Floats:
        """The places on the model's curve that have these scores."""
        return np.column_stack([z / self.length, self._heights(z)])

    def _heights(self, z: Floats) -> Floats:
        if self.in_log_odds:
            return z.clip(-_LARGEST_SCORE, _LARGEST_SCORE)
        if self.has_sigmoid:
            return sigmoid(z)
        return np.where(z >= 0, 1.0, 0.0)

    def curve(self) -> Floats:
        """Finely where it bends, and straight from there to the edges."""
        bend = min(_LARGEST_SCORE / self.length, self.reach)
        x = np.concatenate([[-self.reach], np.linspace(-bend, bend, 81), [self.reach]])
        with np.errstate(over="ignore"):
            return np.column_stack([x, self._heights(x * self.length)])

    def step_function(self) -> Floats:
        return np.array([(-self.reach, 0), (0, 0), (0, 1), (self.reach, 1)])

    def point_places(self, points: Points, distances: Floats) -> Floats:
        """Red at the bottom and green at the top. Many points are spread a little in height."""
        spread = 0.14 if len(points) > _MOST_UNJITTERED else 0
        jitter = (points.priority % 1024 / 1024 - 0.5) * spread
        if self.in_log_odds:
            heights = (np.where(points.y, 1, -1) + jitter) * _POINT_LOG_ODDS
        else:
            heights = np.where(points.y, 1, 0) + jitter
        return np.column_stack([distances, heights])

    def height_of(self, p: float) -> float:
        return logit(p) if self.in_log_odds else p

    def probability_at(self, height: float) -> float:
        return float(sigmoid(np.array(height))) if self.in_log_odds else height

    def cut(self, threshold: float) -> tuple[float, float]:
        """Where the curve crosses the threshold."""
        return logit(threshold) / self.length, self.height_of(threshold)

    def handle(self) -> Floats:
        """The place on the curve by which it is made steeper or flatter. It stays in view."""
        z = min(_HANDLE_SCORE, 0.7 * self.reach * self.length)
        return np.asarray(self.on_model(np.array([z]))[0])

    def stretch(self, distance: float) -> float:
        """The factor on the weights that brings the handle's score to this distance."""
        start = float(self.handle()[0])
        nearest = min(self.reach / 200, start)
        return start / max(distance, nearest)
