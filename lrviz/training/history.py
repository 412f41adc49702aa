"""The numbers recorded at every step."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from lrviz.base.typing import Floats, read_only

# A row holds these, then the weights. CALM counts the steps in a row under the loss threshold.
ALPHA, LOSS, HELD_OUT_LOSS, CALM, WEIGHTS = range(5)


@dataclass(eq=False)
class _Buffer:
    rows: Floats
    used: int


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

    def up_to(self, step: int) -> History:
        return History(self._buffer, step + 1)

    def extended(self, rows: Floats) -> History:
        if not len(rows):
            return self
        buffer, length = self._buffer, self._length + len(rows)
        is_branch = buffer.used != self._length
        if is_branch or length > len(buffer.rows):
            roomier = np.empty((2 * length, rows.shape[1]))
            roomier[: self._length] = self.rows
            if is_branch:
                buffer = _Buffer(roomier, 0)
            else:  # its prefixes move too, or undo would keep every outgrown array alive
                buffer.rows = roomier
        buffer.rows[self._length : length] = rows
        buffer.used = length
        return History(buffer, length)
