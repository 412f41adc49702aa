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
_MAX_LOSS = 1e300  # beyond this the next sum could overflow
_CHECKED_EVERY = 64  # steps, for overflow and for cancelling where no loss is taken

# The losses of earlier steps are taken beside the later ones, as numpy needs no lock for them.
_helpers = ThreadPoolExecutor(2, "lrviz-loss")


class Steps(NamedTuple):
    """New rows for a run's history, and what ended the run if anything did."""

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
    end: End | None = None
    round_size = max(_FIRST_ROUND // (len(descent.matrix.points) + _STEP_COST), 1)
    while descent.step < goal and round_size and not end:
        began = time.perf_counter()
        is_long_pass = descent.is_at_a_long_pass
        has_stepped = descent.step > run.last
        if is_long_pass and has_stepped and began + descent.pass_seconds > deadline:
            break
        rows, end = descent.round(min(round_size, goal - descent.step))
        taken.append(rows)
        now = time.perf_counter()
        if is_long_pass:
            descent.pass_seconds = now - began
        else:
            steps_a_second = max(len(rows), 1) / max(now - began, 1e-6)
            seconds_left = max(deadline - now, 0)
            round_size = int(min(steps_a_second * seconds_left, _LONGEST_ROUND))
    if not end and descent.step >= descent.limit:
        end = "limit"
    return Steps(np.concatenate(taken), end)


def begins_with_a_long_pass(run: Run) -> bool:
    """Whether the next step is a pass over all points, which numpy makes without Python's lock."""
    return run.legs[-1].training_rows > LARGE and _Descent(run).is_at_a_long_pass


def finish(run: Run, progress: Progress = unwatched) -> Run:
    """The run, taken to its end."""
    leg = run.legs[-1]
    leg.matrix.check_trainable()
    while run.end is None:
        progress((run.last - leg.schedule_start) / leg.settings.max_steps)
        rows, end = next_steps(run, MAX_STEPS, seconds=0.05)
        run = run.extended(rows, end)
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
        leg = run.legs[-1]
        last_row = run.history.rows[-1]
        self.leg = leg
        self.settings = leg.settings
        self.matrix = leg.matrix
        self.has_checkpoints = leg.has_checkpoints
        self.step = run.last
        # Max steps may have been lowered past the present step. The change still gets one step.
        last_step = max(leg.schedule_start + leg.settings.max_steps, leg.start_step + 1)
        self.limit = min(last_step, MAX_STEPS)
        self.w = leg.start.weights if leg.start_step == run.last else last_row[WEIGHTS:].copy()
        self.loss = run.history.last_measured(LOSS, leg.start_step, run.last)
        self.calm = 0 if leg.schedule_start == run.last else int(last_row[CALM])
        self.pass_seconds = 2e-9 * self.matrix.train.X.size  # a guess, until one has been timed
        self.batches = _batches(leg, run.last + 1)

    @property
    def checkpoint(self) -> int:
        """The next step at which a large table's loss is taken."""
        origin = self.leg.schedule_start
        ahead = next_checkpoint(self.step + 1 - origin, self.leg.training_rows)
        return min(origin + ahead, self.limit)

    @property
    def is_at_a_long_pass(self) -> bool:
        """Whether the next step is Newton's, or takes the loss over all of a large table."""
        if self.settings.step_rule.uses_the_hessian:
            return True
        return self.has_checkpoints and self.checkpoint == self.step + 1

    def round(self, count: int) -> Steps:
        """Up to `count` steps with their losses, and what ended the run among them."""
        if self.is_at_a_long_pass:  # it gets a round to itself
            rows = self._with_losses(self.advance(1))
            self._count_calm_steps(rows)
            return self._up_to_the_end(rows, has_losses=True)
        if self.has_checkpoints:
            rows = self.advance(min(count, self.checkpoint - 1 - self.step))
            return self._up_to_the_end(rows, has_losses=False)
        rows = self._advance_with_losses(count)
        self._count_calm_steps(rows)
        return self._up_to_the_end(rows, has_losses=True)

    def advance(self, count: int) -> Floats:
        """Take `count` steps. Their rows lack the losses."""
        settings = self.settings
        step = settings.step_rule.step
        decay = settings.l2 / len(self.matrix.train)
        first = self.step + 1 - self.leg.schedule_start  # as annealing counts the steps
        w = self.w
        alphas = []
        weights = []
        with np.errstate(all="ignore"):  # overflow is an outcome to report
            for t, (X, y) in enumerate(islice(self.batches, count), first):
                alpha = sgd.annealed(
                    settings.alpha, settings.anneal_factor, settings.anneal_every, t
                )
                w = step(w, X, y, alpha, decay).w
                alphas.append(alpha)
                weights.append(w)
        self.w = w
        self.step += count
        rows = np.full((count, WEIGHTS + len(w)), np.nan)
        if settings.uses("alpha"):
            rows[:, ALPHA] = alphas
        rows[:, CALM] = self.calm
        rows[:, WEIGHTS:] = weights
        return rows

    def _advance_with_losses(self, count: int) -> Floats:
        """Take the steps in pieces. The helpers take each piece's losses, but for the last's."""
        piece = min(_PIECE // len(self.matrix.train), _LONGEST_ROUND // 4)
        earlier = []
        while count > piece:
            earlier.append(_helpers.submit(self._with_losses, self.advance(piece)))
            count -= piece
        last = self._with_losses(self.advance(count))
        pieces = [future.result() for future in earlier]
        return np.concatenate([*pieces, last])

    def _with_losses(self, rows: Floats) -> Floats:
        weights = np.ascontiguousarray(rows[:, WEIGHTS:])
        rows[:, LOSS] = self.matrix.train.loss(weights, self.settings.l2)
        rows[:, HELD_OUT_LOSS] = self.matrix.held_out.loss(weights)
        return rows

    def _count_calm_steps(self, rows: Floats) -> None:
        """Fill in the rows' CALM from their losses, and remember the last of both."""
        losses = np.append(self._loss_before(), rows[:, LOSS])
        with np.errstate(over="ignore", invalid="ignore"):
            calm = calm_steps(losses, self.settings.loss_threshold, self.calm)
        rows[:, CALM] = calm
        self.loss = losses[-1]
        self.calm = calm[-1]

    def _loss_before(self) -> float:
        if self.loss is not None:
            return self.loss
        # After a change, a large table's first checkpoint is compared with nothing, to save a pass.
        if self.has_checkpoints and self.leg.start_step > 0:
            return math.nan
        return self.leg.start_loss

    def _up_to_the_end(self, rows: Floats, *, has_losses: bool) -> Steps:
        """Drop the steps after the stop rule fired, or those from an overflow on."""
        weights = rows[:, WEIGHTS:]
        decay = self.settings.l2 / len(self.matrix.train)
        with np.errstate(over="ignore", invalid="ignore"):
            penalties = decay / 2 * (weights[:, :-1] ** 2).sum(axis=1)
        is_finite = (np.abs(weights) < MAX_WEIGHT).all(axis=1) & (penalties < _MAX_LOSS)
        stops = np.zeros(len(rows), np.bool_)
        if has_losses:
            is_finite &= rows[:, LOSS] < _MAX_LOSS
            stops = rows[:, CALM] >= self.settings.calm_steps_to_stop
        endings = np.flatnonzero(~is_finite | stops)
        if not len(endings):
            return Steps(rows, None)
        first = endings[0]
        if is_finite[first]:
            return Steps(rows[: first + 1], "calm")
        return Steps(rows[:first], "overflow")


def _batches(leg: Leg, step: int) -> Iterator[tuple[Floats, Floats]]:
    """The points and labels of each step from this one on."""
    train = leg.matrix.train
    batches = leg.batches
    if batches.are_whole:
        yield from repeat((train.X, train.y.astype(np.float64)))
    while batches.in_file_order:
        next_rows = batches.next_in_file(step)
        yield train.X[next_rows], train.y[next_rows].astype(np.float64)
        step += 1
    while True:
        first, block = batches.block(step)
        rows = block[step - first :]  # (steps, batch)
        X = np.ones((*rows.shape, train.X.shape[1]))  # the constant need not be looked up
        X[..., :-1] = train.X.T[:-1].take(rows, axis=1).transpose(1, 2, 0)
        y = train.y.take(rows).astype(np.float64)
        yield from zip(X, y, strict=True)
        step = first + len(block)
