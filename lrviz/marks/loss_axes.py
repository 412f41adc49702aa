"""The loss chart's axes: where a step and a value stand, and how far each axis goes."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from lrviz.base.typing import Floats, Indices
from lrviz.marks.loss_curves import Curve
from lrviz.state.display import Display
from lrviz.state.scene import Scene
from lrviz.training.run import Run

_FLOOR = 1e-12  # of the log axis
_FIRST_HORIZON = 20  # steps, on a plain axis or for Newton's method
_ROUND_TOPS = 1, 1.2, 1.5, 2, 3, 4, 6, 7.5, 10, 12


class StepAxis(NamedTuple):
    """Counts steps or epochs. Stretched, it gives the first twenty a third of 10,000's room."""

    is_stretched: bool
    in_epochs: bool
    unit: float  # what one step of the run on screen counts

    @staticmethod
    def of(scene: Scene) -> "StepAxis":
        unit = float(scene.run.epochs_at(np.ones(1))[0]) if scene.counts_epochs else 1
        return StepAxis(scene.display.log_steps, scene.counts_epochs, unit)

    def positions(self, run: Run, steps: Floats | Indices) -> Floats:
        return self._stretched(self._counted(run, np.asarray(steps, float)))

    def position_of_count(self, count: float) -> float:
        return float(self._stretched(np.array(count)))

    def _counted(self, run: Run, steps: Floats) -> Floats:
        return run.epochs_at(steps) if self.in_epochs else steps

    def _stretched(self, counts: Floats) -> Floats:
        return np.log1p(counts / self.unit) if self.is_stretched else counts

    def step_at(self, run: Run, position: float) -> int:
        count = math.expm1(min(position, 30)) * self.unit if self.is_stretched else position
        return run.step_at_epoch(count) if self.in_epochs else round(count)

    def horizon(self, scene: Scene) -> float:
        """The count at which the axis ends. It holds still, or doubles, while the curve grows."""
        run = scene.run
        last = max(run.last, 2)
        if not self.in_epochs:
            last = max([last, *(pin.last for pin in scene.pins)])
        if not run.end:
            limit = scene.leg.schedule_start + scene.leg.settings.max_steps
            ends_soon = scene.leg.settings.step_rule.uses_the_hessian
            if ends_soon or not self.is_stretched:
                doublings = math.ceil(math.log2(max(run.last / _FIRST_HORIZON, 1)))
                limit = min(limit, _FIRST_HORIZON * 2**doublings)
            last = max(last, limit)
        return float(self._counted(run, np.array([last], float))[0])

    def ticks(
        self, horizon: float, width: float, text_width: Callable[[str], float], gap: float
    ) -> list[tuple[float, str]]:
        """For a stretched axis `width` pixels long: the roundest counts that have room."""
        scale = width / self.position_of_count(horizon)
        highest_power = math.floor(math.log10(horizon))
        lowest_power = math.floor(math.log10(self.unit))
        powers = range(highest_power, lowest_power - 1, -1)
        roundest_first = [digit * 10.0**power for digit in (1, 2, 5) for power in powers]
        ticks = [(0.0, "0")]
        for count in roundest_first:
            if not self.unit <= count <= horizon:
                continue
            position = self.position_of_count(count)
            text = f"{count:,.10g}"
            gaps = (
                abs(position - other_position) * scale - text_width(text + other_text) / 2
                for other_position, other_text in ticks
            )
            if min(gaps) > gap:
                ticks.append((position, text))
        return ticks


def heights(values: Floats, *, is_log: bool) -> Floats:
    return np.log10(np.maximum(values, _FLOOR)) if is_log else values


def height_range(
    curves: Sequence[Curve], current: float, best_losses: Sequence[float], display: Display
) -> tuple[float, float]:
    """The bottom and top of an axis that holds the curves, the current value and the best."""
    parts = [np.array([current])]
    for curve in curves:
        parts += [curve.low, curve.high]
    values = np.concatenate(parts)
    values = values[np.isfinite(values)]
    if display.weights_length:
        best_losses = []
        if display.log_loss:
            values = values[values > 0]  # they often start at 0, which has no log
    lowest = values.min() if len(values) else 0
    highest = values.max() if len(values) else 1
    if display.log_loss:
        return _decades(min([lowest, *(loss for loss in best_losses if loss)]), highest)
    top = _round_top(max(highest, 1 if display.weights_length else math.log(2)))
    if not (best_losses and display.best_loss):
        return 0, top
    lowest = min(lowest, *best_losses)
    tenths = math.floor((lowest - 0.14 * (top - lowest)) / top * 10)
    return max(tenths, 0) * top / 10, top


def _decades(lowest: float, highest: float) -> tuple[float, float]:
    top = math.ceil(math.log10(max(highest, 1e-3)))
    bottom = math.floor(math.log10(max(lowest, _FLOOR)))
    return min(bottom, top - 1), top


def _round_top(highest: float) -> float:
    """One of a few round sizes, so that the dot moves, not the axis, as a line is dragged."""
    decade: float = 10 ** math.floor(math.log10(highest))
    return next(decade * size for size in _ROUND_TOPS if decade * size > highest)
