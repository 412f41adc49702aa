"""One column, kept as arrays and not as the strings that it was read from."""

import math
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from lrviz.base.typing import Floats, Indices, read_only
from lrviz.data.dataset import MAX_VALUE
from lrviz.files.tables.cells import PLAIN_NUMBER, ambiguous_mark, is_missing, number, spelt
from lrviz.files.tables.labels import identity, natural_order, tidy

MAX_VALUES = 50
FIRST_FEW = 10  # how many cells or lines of a kind are kept, to be quoted
_MAX_SPELLINGS = 255

Bytes = NDArray[np.uint8]


class Kind(IntEnum):
    """What a cell holds."""

    NUMBER = 0
    PERCENTAGE = 1
    AMBIGUOUS = 2  # a number like 1,250
    MISSING = 3
    WORD = 4


class Marks(NamedTuple):
    decimal: str | None
    doubtful: tuple[str, ...] = ()  # the marks that could stand for decimals or for thousands


@dataclass(frozen=True, eq=False)
class Column:
    numbers: Floats  # NaN where a cell is unusable
    usable: int
    words: int
    values: dict[str, int]  # each different value and its count; empty if there are too many
    codes: NDArray[np.int8]  # each row's place in `values`, or -1
    examples: dict[Kind, dict[int, str]]  # the first few cells of each kind but NUMBER, by row
    doubt: Kind | None  # the kind of cell that leaves the numbers open to two readings
    packed_text: list[bytes]  # the cells of a text column with too many values

    @property
    def is_numeric(self) -> bool:
        return self.usable >= max(self.words, 1)

    @property
    def coded(self) -> int:
        """How many rows hold one of `values`."""
        return sum(self.values.values())

    def all_values(self) -> tuple[list[str], Indices]:
        """Like `values` and `codes`, but for any number of values."""
        if self.values:
            return list(self.values), self.codes.astype(np.intp)
        if not self.packed_text:
            numbers = np.unique(self.numbers[~np.isnan(self.numbers)])
            codes = np.where(np.isnan(self.numbers), -1, np.searchsorted(numbers, self.numbers))
            return list(map(spelt, numbers.tolist())), codes
        cells = [cell for chunk in self.packed_text for cell in msgspec.msgpack.decode(chunk)]
        spellings = [cell for cell in dict.fromkeys(cells) if not is_missing(cell)]
        code_of = {cell: code for code, cell in enumerate(spellings)}
        return list(map(tidy, spellings)), np.array([code_of.get(cell, -1) for cell in cells])

    def cell(self, row: int) -> str:
        """What stands in one of the first few rows that hold no number, or in a coded row."""
        for cells in self.examples.values():
            if row in cells:
                return cells[row].strip()
        return list(self.values)[self.codes[row]] if self.values and self.codes[row] >= 0 else "…"

    def find(self, value: str) -> int | None:
        """The value's place in `values`, however it is spelt."""
        return {identity(own): code for code, own in enumerate(self.values)}.get(identity(value))


class ColumnBuilder:
    """Takes a column's cells a chunk at a time."""

    def __init__(self, marks: Marks) -> None:
        self._marks = marks
        self._rows = 0
        self._usable = 0
        self.words = 0
        self._numbers: list[Floats] = []
        self._kinds: list[Bytes] = []
        self._examples: dict[Kind, dict[int, str]] = {kind: {} for kind in Kind if kind}
        # Each different spelling is numbered and parsed only once, until there are too many.
        self._spellings: dict[str, int] = {}
        self._number_of = np.zeros(_MAX_SPELLINGS)
        self._kind_of = np.zeros(_MAX_SPELLINGS, np.uint8)
        self._codes: list[Bytes] | None = []
        self._packed_text: list[bytes] | None = []  # None once the column has proved numeric

    def add(self, cells: list[str]) -> None:
        if (codes := self._coded(cells)) is not None:
            numbers = self._number_of[codes]
            kinds = self._kind_of[codes]
        elif self.words > 1000 + 10 * self._usable:
            # Names or dates are no feature, and trying each one as a number is slow.
            numbers = _blank(len(cells))
            kinds = np.full(len(cells), Kind.WORD, np.uint8)
        else:
            numbers, kinds = _parsed(cells, self._marks)
        is_usable = np.abs(numbers) <= MAX_VALUE
        kinds[~is_usable & (kinds < Kind.MISSING.value)] = Kind.MISSING  # nan, inf and 1e101
        usable = np.count_nonzero(is_usable)
        self._numbers.append(np.where(is_usable, numbers, np.nan) if usable else _blank(len(cells)))
        self._kinds.append(kinds)
        if kinds.any():
            self.words += int(np.count_nonzero(kinds == Kind.WORD.value))
            for kind, examples in self._examples.items():
                rows = np.flatnonzero(kinds == kind.value)[: FIRST_FEW - len(examples)]
                examples.update({self._rows + row: cells[row] for row in rows.tolist()})
        self._usable += int(usable)
        self._rows += len(cells)
        if self._usable > 1000 + 10 * self.words:
            self._packed_text = None
        if self._packed_text is not None:
            self._packed_text.append(msgspec.msgpack.encode(cells))

    def _coded(self, cells: list[str]) -> Bytes | None:
        if self._codes is None:
            return None
        fresh = [cell for cell in dict.fromkeys(cells) if cell not in self._spellings]
        if len(self._spellings) + len(fresh) > _MAX_SPELLINGS:
            self._codes = None
            return None
        for code, cell in enumerate(fresh, len(self._spellings)):
            self._spellings[cell] = code
            self._number_of[code], self._kind_of[code] = _meaning(cell, self._marks)
        self._codes.append(np.frombuffer(bytes(map(self._spellings.__getitem__, cells)), np.uint8))
        return self._codes[-1]

    def numbers(self) -> Floats:
        if len(self._numbers) > 1:
            self._numbers = [np.concatenate(self._numbers) if self._usable else _blank(self._rows)]
        return self._numbers[0]

    def finish(self, emptied: list[int]) -> Column:
        """The column, without what it held in the `emptied` rows."""
        numbers = self.numbers()
        kinds = np.concatenate(self._kinds)
        kinds[emptied] = Kind.MISSING
        if self._usable:
            numbers[emptied] = np.nan
        usable = int(np.count_nonzero(kinds < Kind.MISSING.value))
        words = int(np.count_nonzero(kinds == Kind.WORD.value))
        values, codes = self._values_and_codes(emptied)
        examples = {
            kind: {row: cell for row, cell in cells.items() if kinds[row] == kind}
            for kind, cells in self._examples.items()
        }
        doubt = _doubt(numbers, kinds, examples)
        has_too_many_words = not values and words > 0
        packed = self._packed_text if self._packed_text and has_too_many_words else []
        return Column(read_only(numbers), usable, words, values, codes, examples, doubt, packed)

    def _values_and_codes(self, emptied: list[int]) -> tuple[dict[str, int], NDArray[np.int8]]:
        if self._codes is None:
            return {}, np.empty(0, np.int8)
        spellings = np.concatenate(self._codes)  # each row's number in `self._spellings`
        spellings[emptied] = _MAX_SPELLINGS
        tally = np.bincount(spellings, minlength=_MAX_SPELLINGS + 1)
        alike: dict[str, list[int]] = {}  # the numbers of each value's spellings
        for cell, spelling in self._spellings.items():
            if tally[spelling] and not is_missing(cell):
                alike.setdefault(identity(cell), []).append(spelling)
        if not 0 < len(alike) <= MAX_VALUES:
            return {}, np.empty(0, np.int8)
        cells = list(self._spellings)
        values = {}
        code_of = np.full(len(tally), -1, np.int8)
        for code, value in enumerate(sorted(alike, key=natural_order)):
            values[tidy(cells[alike[value][0]])] = int(tally[alike[value]].sum())
            code_of[alike[value]] = code
        return values, read_only(code_of[spellings])


@lru_cache(maxsize=20_000)
def _meaning(cell: str, marks: Marks) -> tuple[float, int]:
    """The cell's number, or NaN, and its kind."""
    value = number(cell, marks.decimal)
    if math.isnan(value):
        is_gap = is_missing(cell) or cell.strip() in ("-", "None")  # though a category may use them
        return value, Kind.MISSING if is_gap else Kind.WORD
    if marks.doubtful and ambiguous_mark(cell) in marks.doubtful:
        return value, Kind.AMBIGUOUS
    return value, Kind.PERCENTAGE if "%" in cell or "％" in cell else Kind.NUMBER


def _parsed(cells: list[str], marks: Marks) -> tuple[Floats, Bytes]:
    """The cells' numbers and kinds. `float` is fast, so `_meaning` gets only those it fails on."""
    plain = cells
    if marks.decimal == "," or "." in marks.doubtful:
        plain = [cell.replace(".", "?") for cell in plain]  # so that `float` fails on a point
        if "," not in marks.doubtful:
            plain = [cell.replace(",", ".") for cell in plain]
    remaining = iter(plain)
    numbers: list[float] = []
    kinds = bytearray(len(cells))
    while len(numbers) < len(cells):
        try:
            numbers.extend(map(float, remaining))
        except ValueError:
            value, kind = _meaning(cells[len(numbers)], marks)
            kinds[len(numbers)] = kind
            numbers.append(value)
    return np.fromiter(numbers, np.float64, len(numbers)), np.frombuffer(kinds, np.uint8)


def _doubt(numbers: Floats, kinds: Bytes, examples: dict[Kind, dict[int, str]]) -> Kind | None:
    """1,250 and €1.250 are always in doubt, 2.460 beside 450, and 45% beside 45 but not 0.45."""
    is_bare = kinds == Kind.NUMBER.value
    if ambiguous := examples[Kind.AMBIGUOUS].values():
        if is_bare.any() or not all(PLAIN_NUMBER.fullmatch(cell.strip()) for cell in ambiguous):
            return Kind.AMBIGUOUS
    elif examples[Kind.PERCENTAGE] and (np.abs(numbers[is_bare]) > 1).any():
        return Kind.PERCENTAGE
    return None


def _blank(rows: int) -> Floats:
    return np.broadcast_to(np.nan, rows)  # takes no memory
