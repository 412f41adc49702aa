"""Trying advice out before it is given."""

from collections.abc import Callable, Iterable

import numpy as np

from lrviz.analysis.best_fit import BestFit, best_fit
from lrviz.analysis.verdict.advice import Changes
from lrviz.analysis.verdict.outcome import success
from lrviz.base.errors import Refusal
from lrviz.base.typing import Floats, Progress
from lrviz.data.design_matrix import DesignMatrix
from lrviz.training.checkpoints import LARGE
from lrviz.training.loop import finish, weights_at_max_steps
from lrviz.training.run import Run
from lrviz.training.settings import SPECS, Settings

# Work is counted and not timed, so that a slow machine gives the same advice.
_BUDGET = 2e9  # about as many nanoseconds

Wanted = Callable[[DesignMatrix, Floats, BestFit], bool]


class Trials:
    """Reruns of a finished run from its start, by the standard rule, with settings changed."""

    def __init__(self, run: Run, best: BestFit, progress: Progress) -> None:
        self._run, self._progress = run.up_to(run.last), progress
        self._settings = self._run.legs[-1].settings
        self._best = {self._run.legs[-1].problem: best}
        self._tried, self._spent = {self._settings}, 0.0

    def first_success(
        self, candidates: Iterable[Changes], is_wanted: Wanted = lambda *_: True
    ) -> Changes | None:
        """Each call has a budget of its own, so that a hard problem does not crowd out the rest."""
        self._spent = 0
        for wanted in candidates:
            nearest = {name: SPECS[name].nearest(value) for name, value in wanted.items()}
            settings = self._settings.changed(nearest | {"rule": "standard"})
            if settings not in self._tried and self._spent < _BUDGET:
                self._tried.add(settings)
                try:
                    if changes := self._try(settings, is_wanted):
                        return changes
                except Refusal:  # such as too many terms
                    continue
        return None

    def _try(self, settings: Settings, is_wanted: Wanted) -> Changes | None:
        old = self._settings
        changes: Changes = {name: getattr(settings, name) for name in settings.differences(old)}
        run = self._run.restarted(settings)
        matrix = run.legs[0].matrix
        rows, terms = matrix.train.X.shape
        steps_cost = settings.max_steps * (7000 + min(settings.batch_size, rows) * (30 + 3 * terms))
        if steps_cost > 2 * _BUDGET:
            return None
        problem = run.legs[0].problem
        if problem not in self._best:
            self._best[problem] = best_fit(matrix, settings.l2, self._progress)
            self._spent += rows * (300 + 2 * terms**2)
        best = self._best[problem]

        def succeeds(weights: Floats) -> bool:
            is_near = np.isfinite(weights).all() and success(matrix, settings.l2, weights, best)
            return bool(is_near) and is_wanted(matrix, weights, best)

        self._spent += steps_cost
        if not succeeds(weights_at_max_steps(run, self._progress)):
            return None
        # That left the stop rule out. Where it fires too soon, or is slow to try, turn it off.
        if settings.loss_threshold and rows <= 10 * LARGE:
            run = finish(run, self._progress)
            if succeeds(run.model_at(run.last).weights):
                return changes
        return changes | ({"loss_threshold": 0} if settings.loss_threshold else {})
