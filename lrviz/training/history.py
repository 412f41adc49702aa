"""The numbers recorded at every step."""

from __future__ import annotations

from dataclasses import dataclass, field
from threading import Lock
from typing import NamedTuple

import numpy as np

from lrviz.base.typing import Floats, Indices, read_only

# A row holds these, then the weights. CALM counts the steps in a row under the loss threshold.
ALPHA, LOSS, HELD_OUT_LOSS, CALM, WEIGHTS = range(5)
_ROOMY = 8_000_000  # numbers; up to here the buffer grows in leaps, as each copy costs a frame


class _Measured(NamedTuple):
    rows_read: int
    steps: Indices  # among those rows


class _Ranges(NamedTuple):
    steps: Indices
    lows_and_highs: Floats


_NO_STEPS: Indices = read_only(np.empty(0, np.intp))


@dataclass(eq=False)
class _Buffer:
    """Room for rows, of which the first `used` are filled."""

    rows: Floats
    used: int
    lock: Lock = field(default_factory=Lock)  # a job may extend a run that is on screen
    # The last answers, by column, so that a chart of a long run reads only the new rows each frame.
    ranges: dict[int, _Ranges] = field(default_factory=dict)
    measured: dict[int, _Measured] = field(default_factory=dict)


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
        """The steps at which the column has a number."""
        rows_read, steps = self._buffer.measured.get(column, _Measured(0, _NO_STEPS))
        if rows_read < self._length:
            has_number = ~np.isnan(self.rows[rows_read:, column])
            steps = np.append(steps, rows_read + np.flatnonzero(has_number))
            self._buffer.measured[column] = _Measured(self._length, steps)
        return steps[: np.searchsorted(steps, self._length)]

    def last_measured(self, column: int, after: int, step: int) -> float | None:
        """The column's last number that is later than `after`, and no later than `step`."""
        if np.isnan(self.rows[step, column]):
            measured = self.up_to(step).measured_steps(column)
            if not len(measured):
                return None
            step = int(measured[-1])
        return float(self.rows[step, column]) if step > after else None

    def ranges(self, column: int, steps: Indices) -> Floats:
        """(2, steps): the column's lowest and highest from each step up to the next."""
        old = self._buffer.ranges.get(column, _Ranges(_NO_STEPS, np.empty((2, 0))))
        # The last range that both lists of steps begin with may have grown, so it is not kept.
        kept = max(_common_prefix_length(steps, old.steps) - 1, 0)
        values = self.rows[steps[kept] :, column]
        starts = steps[kept:] - steps[kept]
        lows = np.fmin.reduceat(values, starts)
        highs = np.fmax.reduceat(values, starts)
        found = np.hstack([old.lows_and_highs[:, :kept], [lows, highs]])
        self._buffer.ranges[column] = _Ranges(steps, found)
        return found

    def up_to(self, step: int) -> History:
        return History(self._buffer, step + 1)

    def extended(self, rows: Floats) -> History:
        if not len(rows):
            return self
        with self._buffer.lock:
            return self._appended(rows)

    def _appended(self, rows: Floats) -> History:
        buffer = self._buffer
        length = self._length + len(rows)
        is_branch = buffer.used != self._length
        if is_branch:
            buffer = _Buffer(self._copy_with_room_for(length), 0)
        elif length > len(buffer.rows):
            # Its prefixes move too, or undo would keep every outgrown array alive.
            buffer.rows = self._copy_with_room_for(length)
        buffer.rows[self._length : length] = rows
        buffer.used = length
        return History(buffer, length)

    def _copy_with_room_for(self, length: int) -> Floats:
        width = self.rows.shape[1]
        leap = min(8 * length, _ROOMY // width)
        copy = np.empty((max(2 * length, leap), width))
        copy[: self._length] = self.rows
        return copy


def _common_prefix_length(a: Indices, b: Indices) -> int:
    shorter = min(len(a), len(b))
    differences = np.flatnonzero(a[:shorter] != b[:shorter])
    return int(differences[0]) if len(differences) else shorter
