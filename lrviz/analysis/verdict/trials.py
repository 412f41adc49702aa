"""Trying advice out before it is given."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from lrviz.analysis.best_fit import BestFit, best_fit
from lrviz.analysis.verdict.advice import Changes
from lrviz.analysis.verdict.outcome import Success, success
from lrviz.base.errors import Refusal
from lrviz.base.typing import Floats, Progress
from lrviz.data.design_matrix import DesignMatrix
from lrviz.training.checkpoints import LARGE
from lrviz.training.loop import finish, next_steps, weights_at_max_steps
from lrviz.training.rules import STANDARD
from lrviz.training.run import Leg, Run
from lrviz.training.settings import SPECS, Settings

# Work is counted and not timed, so that a slow machine gives the same advice.
_BUDGET = 2e9  # about as many nanoseconds
_MOST_NEWTON_STEPS = 50  # it arrives in far fewer, if it ever does


class Arrival(NamedTuple):
    """The end of a trial that came near its best fit."""

    kind: Success
    matrix: DesignMatrix
    weights: Floats


Test = Callable[[Arrival], bool]


class Trials:
    """Reruns of a finished run from its start, with settings changed.

    A method is kept, and any other rule gives way to the standard one.
    """

    def __init__(self, run: Run, best: BestFit, progress: Progress) -> None:
        self._run = run.up_to(run.last)
        self._progress = progress
        leg = self._run.legs[-1]
        self._settings = leg.settings
        self._best_fits = {leg.problem: best}
        self._tried = {leg.settings}
        self._spent = 0.0

    def first_success(self, candidates: Iterable[Changes], test: Test | None = None) -> Changes:
        """The first changes that arrive, and pass the `test` if there is one. Empty if none do.

        Each call has a budget of its own, so that a hard problem does not crowd out the rest.
        """
        self._spent = 0
        for candidate in candidates:
            settings = self._settings_with(candidate)
            if settings in self._tried or self._spent >= _BUDGET:
                continue
            self._tried.add(settings)
            try:
                successful = self._try(settings, test)
            except Refusal:  # such as too many terms
                continue
            if successful:
                names = successful.differences(self._settings)
                return {name: getattr(successful, name) for name in names}
        return {}

    def succeeds_from_zero(self) -> bool:
        """Whether Newton's method arrives with the same settings, from weights of zero."""
        leg = self._run.legs[-1]
        from_zero = Run.begin(Leg.of(leg.dataset, leg.settings, None, leg.matrices))
        return self._newton_succeeds(from_zero, None)

    def _settings_with(self, changes: Changes) -> Settings:
        own_rule = self._settings.step_rule
        rule = own_rule if own_rule.is_method else STANDARD
        allowed = {
            name: SPECS[name].nearest(value)
            for name, value in changes.items()
            if name not in rule.ignores
        }
        return self._settings.changed(allowed | {"rule": rule.name})

    def _try(self, settings: Settings, test: Test | None) -> Settings | None:
        """The settings if they succeed, without their stop rule if that is what it takes."""
        run = self._run.restarted(settings)
        if settings.step_rule.uses_the_hessian:
            return settings if self._newton_succeeds(run, test) else None
        leg = run.legs[0]
        cost = _cost_of_steps(leg)
        if cost > 2 * _BUDGET:
            return None
        self._spent += cost
        # Without the stop rule no loss is taken, so most failures show quickly.
        if not self._succeeds(leg, weights_at_max_steps(run, self._progress), test):
            return None
        is_quick_to_rerun = leg.training_rows <= 10 * LARGE
        if settings.loss_threshold and is_quick_to_rerun:
            run = finish(run, self._progress)
            if self._succeeds(leg, run.model_at(run.last).weights, test):
                return settings
        return settings.changed({"loss_threshold": 0})

    def _newton_succeeds(self, run: Run, test: Test | None) -> bool:
        leg = run.legs[0]
        cost = _cost_of_best_fit(leg)  # which takes much the same steps
        if cost > 2 * _BUDGET:
            return False
        self._spent += cost
        while not run.end and run.last < _MOST_NEWTON_STEPS:
            self._progress(run.last / _MOST_NEWTON_STEPS)
            run = run.extended(*next_steps(run, 1))
        return self._succeeds(leg, run.model_at(run.last).weights, test)

    def _succeeds(self, leg: Leg, weights: Floats, test: Test | None) -> bool:
        if not np.isfinite(weights).all():
            return False
        kind = success(leg.matrix, leg.settings.l2, weights, self._best_fit(leg))
        if kind is None:
            return False
        return test is None or test(Arrival(kind, leg.matrix, weights))

    def _best_fit(self, leg: Leg) -> BestFit:
        if leg.problem not in self._best_fits:
            self._best_fits[leg.problem] = best_fit(leg.matrix, leg.settings.l2, self._progress)
            self._spent += _cost_of_best_fit(leg)
        return self._best_fits[leg.problem]


def _cost_of_steps(leg: Leg) -> float:
    rows, terms = leg.matrix.train.X.shape
    batch_size = min(leg.settings.batch_size, rows)
    return float(leg.settings.max_steps * (7000 + batch_size * (30 + 3 * terms)))


def _cost_of_best_fit(leg: Leg) -> float:
    rows, terms = leg.matrix.train.X.shape
    return float(rows * (300 + 2 * terms**2))
