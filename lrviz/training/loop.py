"""The training loop of the window and the command line: `engine.sgd.train`, made quick."""

import math
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice, repeat
from typing import NamedTuple

import numpy as np

from lrviz.base.typing import Floats, Progress, unwatched
from lrviz.engine import sgd
from lrviz.fast.losses import calm_steps
from lrviz.training.checkpoints import LARGE, next_checkpoint
from lrviz.training.history import ALPHA, CALM, HELD_OUT_LOSS, LOSS, WEIGHTS
from lrviz.training.run import MAX_WEIGHT, End, Leg, Run
from lrviz.training.settings import MAX_STEPS

_FIRST_ROUND = 200_000  # scores; the time that they take sizes the rounds after it
_STEP_COST = 2_000  # scores that take as long as a step does
_LONGEST_ROUND = 1024  # steps
_PIECE = 200_000  # scores; the steps that make so many have their losses taken together
_CHECKED_EVERY = 64  # steps, for overflow and for cancelling where no loss is taken

# The losses of earlier steps are taken beside the later ones, as numpy needs no lock for them.
_helpers = ThreadPoolExecutor(2, "lrviz-loss")


class Steps(NamedTuple):
    rows: Floats
    end: End | None


def next_steps(run: Run, count: int, seconds: float = math.inf) -> Steps:
    """Up to `count` further steps, or as many as fit in `seconds`. The run is not touched.

    The weights do not depend on how a run is cut into calls.
    """
    deadline = time.perf_counter() + seconds
    descent = _Descent(run)
    goal = min(run.last + count, descent.limit)
    taken = [np.empty((0, run.history.rows.shape[1]))]
    end, size = None, max(_FIRST_ROUND // (len(descent.matrix.points) + _STEP_COST), 1)
    while descent.step < goal and size and not end:
        began, is_long = time.perf_counter(), descent.is_at_a_long_pass
        if is_long and descent.step > run.last and began + descent.pass_seconds > deadline:
            break
        rows, end = descent.round(min(size, goal - descent.step))
        taken.append(rows)
        now = time.perf_counter()
        if is_long:
            descent.pass_seconds = now - began
        else:
            fitting = max(len(rows), 1) * (deadline - now) / max(now - began, 1e-6)
            size = int(min(max(fitting, 0), _LONGEST_ROUND))
    return Steps(np.concatenate(taken), end or ("limit" if descent.step >= descent.limit else None))


def begins_with_a_long_pass(run: Run) -> bool:
    """Whether the next step takes a large table's loss, which numpy does without Python's lock."""
    return _Descent(run).is_at_a_long_pass


def finish(run: Run, progress: Progress = unwatched) -> Run:
    leg = run.legs[-1]
    leg.matrix.check_trainable()
    while run.end is None:
        progress((run.last - leg.schedule_start) / leg.settings.max_steps)
        run = run.extended(*next_steps(run, MAX_STEPS, seconds=0.05))
    return run


def weights_at_max_steps(run: Run, progress: Progress = unwatched) -> Floats:
    """Where the run would end without its stop rule. No loss is taken, so this is quick."""
    descent = _Descent(run)
    while descent.step < descent.limit and (np.abs(descent.w) < MAX_WEIGHT).all():
        progress(descent.step / descent.limit)
        descent.advance(min(descent.limit - descent.step, _CHECKED_EVERY))
    return descent.w


class _Descent:
    """Takes steps in rounds, because many steps' losses at once cost far less than one by one."""

    def __init__(self, run: Run) -> None:
        leg, rows = run.legs[-1], run.history.rows
        self.leg, self.settings, self.matrix = leg, leg.settings, leg.matrix
        self.step = run.last
        # Max steps may have been lowered past the present step. The change still gets one step.
        self.limit = min(
            max(leg.schedule_start + leg.settings.max_steps, leg.start_step + 1), MAX_STEPS
        )
        self.w = leg.start.weights if leg.start_step == run.last else rows[-1, WEIGHTS:].copy()
        self.loss = run.history.last_measured(LOSS, leg.start_step, run.last)
        self.calm = 0 if leg.schedule_start == run.last else int(rows[-1, CALM])
        self.pass_seconds = 2e-9 * self.matrix.train.X.size  # a guess, until one has been timed
        self.batches = _batches(leg, run.last + 1)

    @property
    def checkpoint(self) -> int:
        origin, rows = self.leg.schedule_start, self.leg.training_rows
        return min(origin + next_checkpoint(self.step + 1 - origin, rows), self.limit)

    @property
    def is_at_a_long_pass(self) -> bool:
        return len(self.matrix.train) > LARGE and self.checkpoint == self.step + 1

    def _loss_before(self) -> float:
        """After a change, a large table's first checkpoint is compared with nothing."""
        if self.loss is not None:
            return self.loss
        is_slow = len(self.matrix.train) > LARGE and self.leg.start_step > 0
        return math.nan if is_slow else self.leg.start_loss

    def advance(self, count: int) -> Floats:
        """Take `count` steps. Their rows lack the losses."""
        s, w, step = self.settings, self.w, self.settings.step_rule.step
        decay, alphas, weights = s.l2 / len(self.matrix.train), [], []
        with np.errstate(all="ignore"):  # overflow is an outcome to report
            for t, (X, y) in enumerate(
                islice(self.batches, count), self.step + 1 - self.leg.schedule_start
            ):
                alpha = sgd.annealed(s.alpha, s.anneal_factor, s.anneal_every, t)
                w = step(w, X, y, alpha, decay).w
                alphas.append(alpha)
                weights.append(w)
        self.w, self.step = w, self.step + len(alphas)
        rows = np.full((count, WEIGHTS + len(w)), np.nan)
        rows[:, ALPHA], rows[:, CALM], rows[:, WEIGHTS:] = alphas, self.calm, weights
        return rows

    def _with_losses(self, rows: Floats) -> Floats:
        W = np.ascontiguousarray(rows[:, WEIGHTS:])
        rows[:, LOSS] = self.matrix.train.loss(W, self.settings.l2)
        rows[:, HELD_OUT_LOSS] = self.matrix.held_out.loss(W)
        return rows

    def round(self, count: int) -> Steps:
        """Up to `count` steps with their losses, and what ended the run among them."""
        s, size = self.settings, len(self.matrix.train)
        is_measured = size <= LARGE or self.is_at_a_long_pass
        if self.is_at_a_long_pass:  # a checkpoint gets a round to itself
            rows = self._with_losses(self.advance(1))
        elif size > LARGE:
            rows = self.advance(min(count, self.checkpoint - 1 - self.step))
        else:
            piece = min(_PIECE // size, _LONGEST_ROUND // 4)
            early = [
                _helpers.submit(self._with_losses, self.advance(piece))
                for _ in range((count - 1) // piece)
            ]
            last = self._with_losses(self.advance(count - piece * len(early)))
            rows = np.concatenate([*(each.result() for each in early), last])
        W, losses = rows[:, WEIGHTS:], rows[:, LOSS]
        with np.errstate(over="ignore", invalid="ignore"):
            finite = (np.abs(W) < MAX_WEIGHT).all(axis=1)
            finite &= s.l2 / size * (W[:, :-1] ** 2).sum(axis=1) < 2e300
            if is_measured:
                calm = calm_steps(
                    np.append(self._loss_before(), losses), s.loss_threshold, self.calm
                )
                rows[:, CALM], self.loss, self.calm = calm, losses[-1], calm[-1]
                finite &= losses < 1e300
        stops = (rows[:, CALM] >= s.patience) & ~np.isnan(rows[:, LOSS])
        if not len(over := np.flatnonzero(~finite | stops)):
            return Steps(rows, None)
        at = over[0]
        return Steps(rows[: at + 1], "calm") if finite[at] else Steps(rows[:at], "overflow")


def _batches(leg: Leg, step: int) -> Iterator[tuple[Floats, Floats]]:
    """The points and labels of each step from this one on."""
    train = leg.matrix.train
    if leg.batches.are_whole:
        yield from repeat((train.X, train.y.astype(np.float64)))
    while True:
        first, block = leg.batches.block(step)
        rows, step = block[step - first :], first + len(block)
        X = np.ones((*rows.shape, train.X.shape[1]))  # the constant need not be looked up
        X[..., :-1] = train.X.T[:-1].take(rows, axis=1).transpose(1, 2, 0)
        yield from zip(X, train.y.take(rows).astype(np.float64), strict=True)
