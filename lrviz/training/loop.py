"""The training loop of the window and the command line: `engine.sgd.train`, made quick."""

import math
import time
from typing import NamedTuple

import numpy as np

from lrviz.base.typing import Floats, Progress, unwatched
from lrviz.engine import sgd
from lrviz.engine.rules import RULES
from lrviz.fast.losses import calm_steps
from lrviz.training.checkpoints import LARGE, last_measured, next_checkpoint
from lrviz.training.history import ALPHA, CALM, HELD_OUT_LOSS, LOSS, WEIGHTS
from lrviz.training.run import MAX_WEIGHT, End, Run
from lrviz.training.settings import MAX_STEPS

_FIRST_ROUND = 200_000  # scores; the time that they take sizes the rounds after it
_LONGEST_ROUND = 128  # steps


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
    end, size = None, max(_FIRST_ROUND // len(descent.matrix.points), 1)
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
        descent.advance(descent.limit - descent.step)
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
        self.loss = last_measured(run.losses, leg.start_step, run.last)
        self.calm = 0 if leg.schedule_start == run.last else int(rows[-1, CALM])
        self.pass_seconds = 2e-9 * self.matrix.train.X.size  # a guess, until one has been timed
        self.block_first = 0
        self.block: list[tuple[Floats, Floats]] = []

    @property
    def checkpoint(self) -> int:
        origin = self.leg.schedule_start
        return min(origin + next_checkpoint(self.step + 1 - origin), self.limit)

    @property
    def is_at_a_long_pass(self) -> bool:
        return len(self.matrix.train) > LARGE and self.checkpoint == self.step + 1

    def advance(self, count: int) -> tuple[list[float], Floats]:
        """The alphas and the weights of up to `count` steps."""
        s, w, step = self.settings, self.w, RULES[self.settings.rule]
        decay, alphas, weights = s.l2 / len(self.matrix.train), [], []
        with np.errstate(all="ignore"):  # overflow is an outcome to report
            for t, (X, y) in enumerate(
                self._batches()[:count], self.step + 1 - self.leg.schedule_start
            ):
                alpha = sgd.annealed(s.alpha, s.anneal_factor, s.anneal_every, t)
                w = step(w, X, y, alpha, decay).w
                alphas.append(alpha)
                weights.append(w)
        self.w, self.step = w, self.step + len(alphas)
        return alphas, np.array(weights)

    def round(self, count: int) -> Steps:
        """Up to `count` steps with their losses, and what ended the run among them."""
        s, train, checkpoint = self.settings, self.matrix.train, self.checkpoint
        if is_large := len(train) > LARGE:  # a checkpoint gets a round to itself
            count = min(count, max(checkpoint - 1 - self.step, 1))
        alphas, W = self.advance(count)
        rows = np.full((len(W), WEIGHTS + W.shape[1]), np.nan)
        rows[:, ALPHA], rows[:, CALM], rows[:, WEIGHTS:] = alphas, self.calm, W
        with np.errstate(over="ignore", invalid="ignore"):
            finite = (np.abs(W) < MAX_WEIGHT).all(axis=1)
            finite &= s.l2 / len(train) * (W[:, :-1] ** 2).sum(axis=1) < 2e300
            if not is_large or self.step == checkpoint:
                measured = slice(-1 if is_large else 0, None)
                losses = train.loss(W[measured], s.l2)
                before = self.leg.start_loss if self.loss is None else self.loss
                calm = calm_steps(np.append(before, losses), s.loss_threshold, self.calm)
                rows[measured, LOSS], rows[measured, CALM] = losses, calm
                rows[measured, HELD_OUT_LOSS] = self.matrix.held_out.loss(W[measured])
                finite[measured] &= losses < 1e300
                self.loss, self.calm = losses[-1], calm[-1]
        stops = (rows[:, CALM] >= s.patience) & ~np.isnan(rows[:, LOSS])
        if not len(over := np.flatnonzero(~finite | stops)):
            return Steps(rows, None)
        at = over[0]
        return Steps(rows[: at + 1], "calm") if finite[at] else Steps(rows[:at], "overflow")

    def _batches(self) -> list[tuple[Floats, Floats]]:
        """The batches from the next step to the end of its block."""
        train, first = self.matrix.train, self.step + 1
        if self.leg.batches.are_whole:
            self.block = self.block or [(train.X, train.y.astype(np.float64))] * _LONGEST_ROUND
            return self.block
        if first >= self.block_first + len(self.block):
            self.block_first, rows = self.leg.batches.block(first)
            X = np.ascontiguousarray(train.X.T.take(rows, axis=1).transpose(1, 2, 0))
            self.block = list(zip(X, train.y[rows].astype(np.float64), strict=True))
        return self.block[first - self.block_first :]
