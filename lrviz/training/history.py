"""The numbers recorded at every step."""

from __future__ import annotations

from dataclasses import dataclass, field
from threading import Lock

import numpy as np

from lrviz.base.typing import Floats, Indices, read_only

# A row holds these, then the weights. CALM counts the steps in a row under the loss threshold.
ALPHA, LOSS, HELD_OUT_LOSS, CALM, WEIGHTS = range(5)
_ROOMY = 8_000_000  # numbers; up to here the buffer grows in leaps, as each copy costs a frame


@dataclass(eq=False)
class _Buffer:
    rows: Floats
    used: int
    lock: Lock = field(default_factory=Lock)  # a job may extend a run that is on screen
    # By column, so that a chart of a long run reads only the new rows at each frame.
    ranges: dict[int, tuple[Indices, Floats]] = field(default_factory=dict)
    measured: dict[int, tuple[int, Indices]] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class History:
    """An immutable list of rows that grows in constant time.

    Histories share a buffer while one is a prefix of the other, and only a branch copies.
    """

    _buffer: _Buffer
    _length: int

    @staticmethod
    def of(rows: Floats) -> History:
        return History(_Buffer(rows, len(rows)), len(rows))

    def __len__(self) -> int:
        return self._length

    @property
    def rows(self) -> Floats:
        return read_only(self._buffer.rows[: self._length])

    def measured_steps(self, column: int) -> Indices:
        """Those at which the column has a number."""
        read, steps = self._buffer.measured.get(column, (0, np.empty(0, np.intp)))
        if read < self._length:
            steps = np.append(steps, read + np.flatnonzero(~np.isnan(self.rows[read:, column])))
            self._buffer.measured[column] = self._length, steps
        return steps[: np.searchsorted(steps, self._length)]

    def last_measured(self, column: int, after: int, step: int) -> float | None:
        """The column's last number that is later than `after`, and no later than `step`."""
        if np.isnan(self.rows[step, column]):
            step = int(self.up_to(step).measured_steps(column)[-1:].max(initial=after))
        return float(self.rows[step, column]) if step > after else None

    def ranges(self, column: int, steps: Indices) -> Floats:
        """(2, steps): the column's lowest and highest from each step up to the next."""
        old_steps, old = self._buffer.ranges.get(column, (steps[:0], np.empty((2, 0))))
        shared = min(len(steps), len(old_steps))
        common_prefix = int(np.cumprod(steps[:shared] == old_steps[:shared]).sum())
        kept = max(common_prefix - 1, 0)  # the last of those ranges may have grown
        values, starts = self.rows[steps[kept] :, column], steps[kept:] - steps[kept]
        new = [end.reduceat(values, starts) for end in (np.fmin, np.fmax)]
        found = np.hstack([old[:, :kept], new])
        self._buffer.ranges[column] = steps, found
        return found

    def up_to(self, step: int) -> History:
        return History(self._buffer, step + 1)

    def extended(self, rows: Floats) -> History:
        if not len(rows):
            return self
        with self._buffer.lock:
            return self._appended(rows)

    def _appended(self, rows: Floats) -> History:
        buffer, length = self._buffer, self._length + len(rows)
        is_branch = buffer.used != self._length
        if is_branch or length > len(buffer.rows):
            roomier = np.empty(
                (max(2 * length, min(8 * length, _ROOMY // rows.shape[1])), rows.shape[1])
            )
            roomier[: self._length] = self.rows
            if is_branch:
                buffer = _Buffer(roomier, 0)
            else:  # its prefixes move too, or undo would keep every outgrown array alive
                buffer.rows = roomier
        buffer.rows[self._length : length] = rows
        buffer.used = length
        return History(buffer, length)
