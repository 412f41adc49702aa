"""A table, and how rows of cells become one."""

import re
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, count, islice

import numpy as np
from numpy.typing import NDArray

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.base.typing import read_only
from lrviz.data.dataset import MAX_ROWS
from lrviz.files.tables.cells import folded, shown
from lrviz.files.tables.column import Column, ColumnBuilder
from lrviz.files.tables.labels import CATEGORY_MARK, split_heading
from lrviz.files.tables.layout import Layout
from lrviz.files.tables.splitting import Row, is_filler

HELD_OUT = "held_out"  # the column that marks held-out rows in exported points
PREVIEW_ROWS = 200
_TOTALS = re.compile(r"(grand |sub)?(totals?|sum|mean|average|合计|总计|平均值?):?")
_SUBTOTAL = re.compile(
    r"(?:.+ )?(?:sub-?total|小计)|(.+?) ?(?:total|average|汇总|平均值)|(?:sub-?)?total:? (.+)"
)
# A quick test for the above.
_SUBTOTAL_STARTS = ("Total", "TOTAL", "Subtotal", "Sub-total")
_SUBTOTAL_ENDS = ("otal", "OTAL", "verage", "小计", "汇总", "平均值")
_MAX_TOTALS = 5  # rows
_CHUNK_CELLS = 24_000  # a few milliseconds of work

Chunk = tuple[list[str], list[int]]  # some rows' cells in one flat list, and the rows' lines


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    columns: tuple[str, ...]
    headings: tuple[str, ...] = field(repr=False)  # as in the file, "" where it has none
    greens: tuple[str | None, ...] = field(repr=False)  # the green value that a heading states
    stated_categories: frozenset[int] = field(repr=False)  # the columns whose headings say so
    data: tuple[Column, ...] = field(repr=False)
    lines: NDArray[np.int32] = field(repr=False)  # where each row is in the file
    first_rows: tuple[tuple[str, ...], ...] = field(repr=False)
    totals: int = field(repr=False)  # how many rows were emptied as totals or subtotals

    def __len__(self) -> int:
        return len(self.lines)

    @property
    def has_header(self) -> bool:
        return any(self.headings)

    @cached_property
    def numeric(self) -> tuple[int, ...]:
        """The columns that are mostly numbers."""
        return tuple(j for j, column in enumerate(self.data) if column.is_numeric)

    def values(self, column: int) -> list[tuple[str, int]]:
        """The column's values as a label, with their counts; empty if there are too many."""
        return list(self.data[column].values)


def too_many_rows(name: str) -> Refusal:
    return Refusal(tr("{name} is over the limit of {limit:,} rows.", name=name, limit=MAX_ROWS))


def build(
    name: str, layout: Layout, rest: Iterable[Row], report: Callable[[], None], *, pad: bool = True
) -> Table | None:
    """None if there are no data rows. Without `pad`, a short row is unusable."""
    width = len(layout.thousands)
    builders = [ColumnBuilder(mark) for mark in layout.thousands]
    line_chunks: list[NDArray[np.int32]] = []
    first_cells: list[str] = []
    total = 0
    lines_of_totals: list[int] = []
    chunks = _chunks(chain(layout.rows, rest), layout.header, width, pad, lines_of_totals)
    for cells, lines in _with_totals_emptied(chunks, width, lines_of_totals):
        report()
        if not lines:
            continue
        if (total := total + len(lines)) > MAX_ROWS:
            raise too_many_rows(name)
        for j, builder in enumerate(builders):
            _let_others_run(j)
            builder.add(cells[j::width], lines)
        line_chunks.append(np.array(lines, np.int32))
        first_cells += cells[: PREVIEW_ROWS * width - len(first_cells)]
    data = []
    for j, builder in enumerate(builders if total else ()):
        _let_others_run(j)
        data.append(builder.finish())
    headings = [shown(cell) for cell in layout.header] or [""] * width
    used = [j for j, c in enumerate(data) if headings[j] or c.usable or c.words]
    if not used:
        return None
    # Empty columns on either side are margins, or come from trailing separators.
    kept = [j for j in range(used[0], used[-1] + 1) if not _marks_held_out(headings[j], data[j])]
    if not kept:
        return None
    names, greens = zip(*(split_heading(headings[j]) for j in kept), strict=True)
    return Table(
        name,
        _unique(names),
        names,
        greens,
        frozenset(place for place, j in enumerate(kept) if headings[j].endswith(CATEGORY_MARK)),
        tuple(data[j] for j in kept),
        read_only(np.concatenate(line_chunks)),
        tuple(
            tuple(shown(first_cells[start + j]) for j in kept)
            for start in range(0, len(first_cells), width)
        ),
        len(lines_of_totals),
    )


def _marks_held_out(heading: str, column: Column) -> bool:
    values = {value for value, _ in column.values}
    return heading == HELD_OUT and bool(values) and values <= {"0", "1"}


def _let_others_run(column: int) -> None:
    # Without a real pause the window freezes: file reads and numpy release the GIL so briefly
    # that this thread takes it back before the window's thread wakes up.
    if column % 32 == 0:
        time.sleep(1e-4)


def _chunks(
    rows: Iterator[Row], header: list[str], width: int, pad: bool, lines_of_totals: list[int]
) -> Iterator[Chunk]:
    """The rows of data. A list kept for each row would keep the garbage collector busy."""
    group = ""  # the first cell of the row before
    while True:
        flat: list[str] = []
        lines: list[int] = []
        line = 0
        for line, cells in islice(rows, max(_CHUNK_CELLS // width, 64)):
            # A quick test that most rows of data pass. A comment's # sorts before "+", and so
            # does an empty cell; a ruled line does not end in a letter or digit.
            if len(cells) != width or not cells[-1][-1:].isalnum() or cells[0] < "+":
                if is_filler(cells):
                    continue
                if "".join(cells[width:]).strip() or (len(cells) < width and not pad):
                    cells = []  # nobody can tell which cell belongs to which column
                cells = cells[:width] + [""] * (width - len(cells))
            first = cells[0]
            could_be = first.endswith(_SUBTOTAL_ENDS) or first.startswith(_SUBTOTAL_STARTS)
            if could_be and _is_subtotal(first, group):
                cells = [""] * width
                lines_of_totals.append(line)
            group = cells[0]
            if cells != header:  # files joined end to end repeat it
                flat += cells
                lines.append(line)
        if not line:
            return
        yield flat, lines


def _is_subtotal(cell: str, group: str) -> bool:
    """`Subtotal`, or under the rows of `North`, such as `North Total` or `Total North`."""
    found = _SUBTOTAL.fullmatch(folded(cell))
    return found is not None and (found[1] or found[2]) in (None, folded(group))


def _with_totals_emptied(
    chunks: Iterator[Chunk], width: int, lines_of_totals: list[int]
) -> Iterator[Chunk]:
    """The chunks, with rows of totals at the table's end emptied, so that they are skipped."""
    cells, lines = next(chunks, ([], []))
    for next_cells, next_lines in chunks:
        if len(next_lines) > _MAX_TOTALS:  # so the rows before these are not the last ones
            yield cells, lines
            cells, lines = next_cells, next_lines
        else:
            cells += next_cells
            lines += next_lines
            yield [], []  # lets the caller report progress
    for row in range(len(lines))[::-1][:_MAX_TOTALS]:
        start = row * width
        j = next((j for j in range(width) if cells[start + j]), 0)
        word = cells[start + j]
        # A word that the column has more than once is a value, as in good, average, poor.
        if _TOTALS.fullmatch(folded(word)) and cells[j::width].count(word) == 1:
            cells[start : start + width] = [""] * width
            lines_of_totals.append(lines[row])
    yield cells, lines


def _unique(headings: Sequence[str]) -> tuple[str, ...]:
    names: dict[str, None] = {}
    taken = set(headings)
    stem = "column " if any(headings) else "x"
    for j, heading in enumerate(headings):
        name = heading or f"{stem}{j + 1}"
        if name in names or (not heading and name in taken):
            name = next(new for n in count(j + 1) if (new := f"{name} ({n})") not in taken)
        names[name] = None
        taken.add(name)
    return tuple(names)
