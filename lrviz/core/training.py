"""The training loop. The window and the command line both run this one."""

import math
import time
from typing import NamedTuple

import numpy as np

from lrviz.core import sgd
from lrviz.core.batches import block_of
from lrviz.core.history import ALPHA, CALM, HELD_LOSS, LOSS, WEIGHTS
from lrviz.core.kinds import Floats, Progress, unwatched
from lrviz.core.run import MAX_WEIGHT, End, Leg, Run
from lrviz.core.settings import MAX_STEPS

_FIRST_ROUND = 200_000  # scores; the time that they take sizes the rounds after it
_LONGEST_ROUND = 128  # steps


class Steps(NamedTuple):
    rows: Floats
    end: End | None


def next_steps(run: Run, count: int, seconds: float = math.inf) -> Steps:
    """Up to `count` further steps, or as many as fit in `seconds`. The run is not touched.

    The weights do not depend on how a run is cut into calls.
    """
    leg = run.legs[-1]
    deadline = time.perf_counter() + seconds
    previous = run.history.rows[-1].copy()
    if leg.after == run.last:
        previous[LOSS], previous[WEIGHTS:] = leg.start_loss, leg.start.weights
    if leg.clock == run.last:
        previous[CALM] = 0
    step = run.last
    # Max steps may have been lowered past the present step. The change still gets one step.
    limit = min(max(leg.clock + leg.settings.max_steps, leg.after + 1), MAX_STEPS)
    goal = min(step + count, limit)
    descent = _Descent(leg)
    taken = [np.empty((0, len(previous)))]
    end, size = None, max(_FIRST_ROUND // len(leg.design.points), 1)
    while step < goal and size:
        began = time.perf_counter()
        rows, end = descent.round(previous, step + 1, min(size, goal - step))
        taken.append(rows)
        step += len(rows)
        if end:
            break
        previous, now = rows[-1], time.perf_counter()
        fitting = len(rows) * (deadline - now) / max(now - began, 1e-6)
        size = int(min(max(fitting, 0), _LONGEST_ROUND))
    return Steps(np.concatenate(taken), end or ("limit" if step >= limit else None))


def finish(run: Run, progress: Progress = unwatched) -> Run:
    leg = run.legs[-1]
    leg.design.check_trainable()
    while run.end is None:
        progress((run.last - leg.clock) / leg.settings.max_steps)
        run = run.extended(*next_steps(run, MAX_STEPS, seconds=0.05))
    return run


class _Descent:
    """Takes steps in rounds, because many steps' losses at once cost far less than one by one."""

    def __init__(self, leg: Leg) -> None:
        self.leg, self.settings, self.design = leg, leg.settings, leg.design
        self.block_first = 0
        self.block: list[tuple[Floats, Floats]] = []

    def round(self, previous: Floats, first: int, count: int) -> Steps:
        s, train = self.settings, self.design.train
        batches = self._batches(first)[:count]
        rows = np.empty((len(batches), len(previous)))
        w, decay = previous[WEIGHTS:].copy(), s.l2 / len(train)
        alphas, weights = [], []
        # Overflow is an outcome to report, and is found below.
        with np.errstate(over="ignore", invalid="ignore"):
            for t, (X, y) in enumerate(batches, first - self.leg.clock):
                alpha = sgd.annealed(s.alpha, s.anneal_factor, s.anneal_every, t)
                w = sgd.step(w, X, y, alpha, decay).w
                alphas.append(alpha)
                weights.append(w)
            W = np.array(weights)
            rows[:, ALPHA], rows[:, WEIGHTS:] = alphas, W
            rows[:, LOSS], rows[:, HELD_LOSS] = train.loss(W, s.l2), self.design.held.loss(W)
            losses = np.concatenate([[previous[LOSS]], rows[:, LOSS]])
            rows[:, CALM] = sgd.calm_steps(losses, s.loss_threshold, int(previous[CALM]))
        finite = (rows[:, LOSS] < 1e300) & (np.abs(W) < MAX_WEIGHT).all(axis=1)
        over = np.flatnonzero(~finite | (rows[:, CALM] >= s.patience))
        if not len(over):
            return Steps(rows, None)
        at = over[0]
        return Steps(rows[: at + 1], "calm") if finite[at] else Steps(rows[:at], "overflow")

    def _batches(self, first: int) -> list[tuple[Floats, Floats]]:
        """The batches from step `first` to the end of its block."""
        s, train = self.settings, self.design.train
        if s.batch_size >= len(train):
            self.block = self.block or [(train.X, train.y.astype(np.float64))] * _LONGEST_ROUND
            return self.block
        if first >= self.block_first + len(self.block):
            self.block_first, rows = block_of(first, len(train), s.batch_size, s.seed)
            X = np.ascontiguousarray(train.X.T.take(rows, axis=1).transpose(1, 2, 0))
            self.block = list(zip(X, train.y[rows].astype(np.float64), strict=True))
        return self.block[first - self.block_first :]
