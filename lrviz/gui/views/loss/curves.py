"""A run's numbers, thinned to what a chart can show, and the axis that they stand along."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from lrviz.base.typing import Floats, Indices
from lrviz.gui.style.theme import Look
from lrviz.training.history import HELD_OUT_LOSS, LOSS, WEIGHTS, History
from lrviz.training.run import Run

_SEGMENTS = 200  # a longer curve is drawn as this many stretches, each with its range of values


class StepAxis(NamedTuple):
    """Counts steps or epochs. Stretched, it gives the first twenty a third of 10,000's room."""

    is_stretched: bool
    in_epochs: bool
    unit: float  # what one step of the run on screen counts

    def counted(self, run: Run, steps: Floats) -> Floats:
        return run.epochs_at(steps) if self.in_epochs else steps

    def place(self, count: Floats) -> Floats:
        return np.log1p(count / self.unit) if self.is_stretched else count

    def step_at(self, run: Run, place: float) -> int:
        count = math.expm1(min(place, 30)) * self.unit if self.is_stretched else place
        return run.step_at_epoch(count) if self.in_epochs else round(count)

    def ticks(self, end: float, width: float, look: Look) -> list[tuple[float, str]]:
        """For a stretched axis: the roundest numbers that have room."""
        chosen, scale = [(0.0, "0")], width / float(self.place(np.array(end)))
        powers = range(math.floor(math.log10(end)), math.floor(math.log10(self.unit)) - 1, -1)
        counts = [k * 10.0**power for k in (1, 2, 5) for power in powers]
        for count in (count for count in counts if self.unit <= count <= end):
            place, text = float(self.place(np.array(count))), f"{count:,.10g}"
            gaps = (abs(place - at) * scale - look.width(text + other) / 2 for at, other in chosen)
            if min(gaps) > look.px(16):
                chosen.append((place, text))
        return chosen


class Curve(NamedTuple):
    steps: Indices
    values: Floats
    low: Floats  # from each step up to the next one
    high: Floats

    @staticmethod
    def of(history: History, column: int, is_stretched: bool) -> "Curve":
        """A large table has values at its checkpoints only, and NaN between them."""
        values, steps = history.rows[:, column], _thinned(len(history) - 1, is_stretched)
        if np.isnan(values[steps]).any():
            steps, wanted = history.measured_steps(column), steps
            if not len(steps):
                return Curve(steps, *[values[steps]] * 3)
            steps = np.unique(steps[np.searchsorted(steps, wanted).clip(0, len(steps) - 1)])
        return Curve(steps, values[steps], *history.ranges(column, steps))


def _thinned(last: int, is_stretched: bool) -> Indices:
    """Steps that stay the same while the run grows, so that the curve holds still."""
    if is_stretched:
        steps = _STRETCHED[: np.searchsorted(_STRETCHED, last)]
    else:
        steps = np.arange(0, last, 1 << max(math.ceil(math.log2((last + 1) / _SEGMENTS)), 0))
    return np.append(steps, last)


_STRETCHED = np.unique((1.04 ** np.arange(360)).astype(np.intp)) - 1


@lru_cache(maxsize=6)
def curves_of(run: Run, is_stretched: bool, weights_length: bool) -> tuple[Curve, Curve | None]:
    """The training points' curve, and the held-out points' if there is one."""
    if weights_length:
        steps = _thinned(run.last, is_stretched)
        lengths = np.hypot.reduce(run.history.rows[steps, WEIGHTS:-1], axis=1)
        return Curve(steps, *[np.abs(lengths)] * 3), None
    is_held_out = any(leg.settings.test_fraction for leg in run.legs)
    held_out = Curve.of(run.history, HELD_OUT_LOSS, is_stretched) if is_held_out else None
    return Curve.of(run.history, LOSS, is_stretched), held_out
