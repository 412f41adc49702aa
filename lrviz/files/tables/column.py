"""One column, kept as arrays and not as the strings that it was read from."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import msgspec
import numpy as np
from numpy.typing import NDArray

from lrviz.base.typing import Floats, Indices, read_only
from lrviz.data.dataset import MAX_VALUE
from lrviz.files.tables.cells import either_way, is_missing, number
from lrviz.files.tables.labels import identity, natural_order, tidy

MAX_VALUES = 50
MANY_WORDS = 3  # more than the one or two ways in which a table says "unknown"
_MAX_SPELLINGS = 255


@dataclass(frozen=True, eq=False)
class Column:
    numbers: Floats  # NaN where a cell is unusable
    usable: int
    words: int  # cells that are neither numbers nor missing
    different_words: int  # counted up to MANY_WORDS
    values: tuple[tuple[str, int], ...]  # each different value and its count; () if too many
    codes: NDArray[np.int8]  # each row's place in `values`, or -1
    ambiguous: tuple[int, str] | None  # the line and text of a number like 1,250
    packed_text: tuple[bytes, ...]  # the cells of a text column with too many values, else ()

    @property
    def is_numeric(self) -> bool:
        return self.usable >= max(self.words, 1)

    @property
    def coded(self) -> int:
        """How many rows hold one of `values`."""
        return sum(count for _, count in self.values)

    def all_values(self) -> tuple[list[str], Indices]:
        """Like `values` and `codes`, but for text with any number of values."""
        if not self.packed_text:
            return [value for value, _ in self.values], self.codes.astype(np.intp)
        cells = [cell for chunk in self.packed_text for cell in msgspec.msgpack.decode(chunk)]
        spellings = [cell for cell in dict.fromkeys(cells) if not is_missing(cell)]
        code_of = {cell: code for code, cell in enumerate(spellings)}
        return list(map(tidy, spellings)), np.array([code_of.get(cell, -1) for cell in cells])

    def find(self, value: str) -> int | None:
        wanted = identity(value)
        return next((i for i, (v, _) in enumerate(self.values) if identity(v) == wanted), None)


class ColumnBuilder:
    """Takes a column's cells a chunk at a time."""

    def __init__(self, thousands: str | None) -> None:
        self._thousands = thousands
        self._numbers: list[Floats] = []
        self._usable = self._words = 0
        self._first_words: set[str] = set()
        self._ambiguous: tuple[int, str] | None = None
        # Each different cell text is numbered and parsed only once, until there are too many.
        self._spellings: dict[str, int] | None = {}
        self._meanings: list[tuple[float, bool]] = []
        self._codes: list[NDArray[np.uint8]] = []
        self._packed_text: list[bytes] | None = []  # None once the column has proved numeric

    def add(self, cells: list[str], lines: Sequence[int]) -> None:
        if (codes := self._coded(cells, lines)) is not None:
            meanings, words = map(np.array, zip(*self._meanings, strict=True))
            numbers = meanings[codes]
            self._words += int(words[codes].sum())
        elif self._words > 1000 + 10 * self._usable:
            # Names or dates are no feature, and trying each one as a number is slow.
            numbers = _blank(len(cells))
            self._words += len(cells)
        else:
            numbers = self._parsed(cells, lines)
        usable = np.abs(numbers) <= MAX_VALUE
        self._usable += int(usable.sum())
        if self._usable > 1000 + 10 * self._words:
            self._packed_text = None
        if self._packed_text is not None:
            self._packed_text.append(msgspec.msgpack.encode(cells))
        self._numbers.append(
            np.where(usable, numbers, np.nan) if usable.any() else _blank(len(cells))
        )

    def _meaning(self, cell: str, line: int) -> tuple[float, bool]:
        """The cell's number, and whether it is a word."""
        value = number(cell, self._thousands)
        if math.isnan(value):
            is_word = not is_missing(cell) and cell.strip() not in ("-", "None")
            if is_word and len(self._first_words) < MANY_WORDS:
                self._first_words.add(identity(cell))
            return value, is_word
        if self._thousands is None and not self._ambiguous and either_way(cell) == ",":
            self._ambiguous = line, cell
        return value, False

    def _coded(self, cells: list[str], lines: Sequence[int]) -> NDArray[np.uint8] | None:
        if (spellings := self._spellings) is None:
            return None
        fresh = [cell for cell in dict.fromkeys(cells) if cell not in spellings]
        if len(spellings) + len(fresh) > _MAX_SPELLINGS:
            self._spellings, self._codes = None, []
            return None
        for cell in fresh:
            spellings[cell] = len(spellings)
            self._meanings.append(self._meaning(cell, lines[cells.index(cell)]))
        self._codes.append(np.frombuffer(bytes(map(spellings.__getitem__, cells)), np.uint8))
        return self._codes[-1]

    def _parsed(self, cells: list[str], lines: Sequence[int]) -> Floats:
        """The cells' numbers. `float` is fast, so `_meaning` gets only the cells it fails on."""
        plain = iter(cells)
        if self._thousands == ".":
            plain = iter([cell.replace(".", "?").replace(",", ".") for cell in cells])
        elif self._thousands == "":
            plain = iter([cell.replace(",", ".") for cell in cells])
        numbers: list[float] = []
        others: dict[str, tuple[float, bool]] = {}
        while len(numbers) < len(cells):
            try:
                numbers.extend(map(float, plain))
            except ValueError:
                cell = cells[len(numbers)]
                if cell not in others:
                    others[cell] = self._meaning(cell, lines[len(numbers)])
                numbers.append(others[cell][0])
                self._words += others[cell][1]
        return np.fromiter(numbers, np.float64, len(numbers))

    def finish(self) -> Column:
        chunks, self._numbers = self._numbers, []
        rows = sum(map(len, chunks))
        numbers = np.concatenate(chunks) if self._usable else _blank(rows)
        values, codes = self._values_and_codes()
        packed_text, self._packed_text = self._packed_text or [], None
        has_too_many_words = not values and self._words > self._usable
        return Column(
            read_only(numbers),
            self._usable,
            self._words,
            len(self._first_words),
            values,
            codes,
            self._ambiguous,
            tuple(packed_text) if has_too_many_words else (),
        )

    def _values_and_codes(self) -> tuple[tuple[tuple[str, int], ...], NDArray[np.int8]]:
        identities = {cell: identity(cell) for cell in self._spellings or ()}
        first_spelling = {
            same: cell for cell, same in reversed(identities.items()) if not is_missing(same)
        }
        if not 0 < len(first_spelling) <= MAX_VALUES:
            return (), np.empty(0, np.int8)
        order = sorted(first_spelling, key=natural_order)
        place_of = {same: place for place, same in enumerate(order)}
        places = np.array([place_of.get(same, -1) for same in identities.values()])
        chunks = [places.astype(np.int8)[codes] for codes in self._codes]
        counts = np.sum([np.bincount(c + 1, minlength=len(order) + 1)[1:] for c in chunks], axis=0)
        names = [tidy(first_spelling[same]) for same in order]
        return tuple(zip(names, counts.tolist(), strict=True)), read_only(np.concatenate(chunks))


def _blank(rows: int) -> Floats:
    return np.broadcast_to(np.nan, rows)  # takes no memory
