"""Which points each step draws. It follows from the seed and the step, so none are stored."""

from functools import lru_cache

import numpy as np

from lrviz.core.kinds import Indices, read_only


def block_of(step: int, m: int, batch_size: int, seed: int) -> tuple[int, Indices]:
    """The batches of the block of steps that holds `step`, and that block's first step.

    Each row is `batch_size` distinct numbers below `m`, in order. Seeding a generator costs more
    than a step does, so small batches are drawn many steps at a time.
    """
    steps = min(max(8192 // batch_size, 1), 128)
    number = (step - 1) // steps
    return number * steps + 1, _block(number, steps, m, batch_size, seed)


@lru_cache(maxsize=2)
def _block(number: int, steps: int, m: int, batch_size: int, seed: int) -> Indices:
    rng = np.random.default_rng([seed, 1, number])
    if 4 * batch_size <= m and steps > 1:
        return read_only(_distinct(rng, m, (steps, batch_size)))
    rows = [rng.choice(m, batch_size, replace=False) for _ in range(steps)]
    return read_only(np.sort(rows))


def batch_of(step: int, m: int, batch_size: int, seed: int) -> Indices:
    if batch_size >= m:
        return np.arange(m)
    first, rows = block_of(step, m, batch_size, seed)
    return np.asarray(rows[step - first])


def _distinct(rng: np.random.Generator, m: int, shape: tuple[int, int]) -> Indices:
    # Drawing again for each repeat favours no point, so every batch stays equally likely.
    rows = rng.integers(m, size=shape, dtype=np.int32)
    while True:
        rows.sort()
        repeated = rows[:, 1:] == rows[:, :-1]
        repeats = np.count_nonzero(repeated)
        if not repeats:
            return rows.astype(np.intp)
        rows[:, 1:][repeated] = rng.integers(m, size=repeats, dtype=np.int32)
