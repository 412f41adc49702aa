"""A table, and how rows of cells become one."""

import re
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, count, islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.base.typing import read_only
from lrviz.data.dataset import MAX_ROWS
from lrviz.files.tables.cells import unquoted
from lrviz.files.tables.column import FIRST_FEW, Column, ColumnBuilder
from lrviz.files.tables.footers import FOOTER_ROWS, footer_below_index, footer_of_statistics
from lrviz.files.tables.layout import Head, Layout, first_rows, layout_of
from lrviz.files.tables.lines import LineSorter, Tally
from lrviz.files.tables.options import Doubt, Reading
from lrviz.files.tables.splitting import Row
from lrviz.files.tables.totals import Suspects, totals_among

HELD_OUT = "held_out"  # the column that marks held-out rows in exported points
_MARGIN = 3  # a row of totals says so in one of its first columns
_MARKED = re.compile(r"(.+?) \((?:green=(.+)|(category)(?:=(.+))?)\)")


class Heading(NamedTuple):
    """A name, with what `(green=cat)`, `(category)` or `(category=S)` after it states."""

    name: str  # "" where the file has none
    green: str | None = None
    is_category: bool = False
    baseline: str | None = None

    @staticmethod
    def of(cell: str) -> "Heading":
        text = unquoted(cell)
        if marked := _MARKED.fullmatch(text):
            return Heading(marked[1], marked[2], bool(marked[3]), marked[4])
        return Heading(text)


@dataclass(frozen=True, eq=False, repr=False)
class Table:
    name: str
    columns: tuple[str, ...]  # a different name for each
    headings: tuple[Heading, ...]
    data: tuple[Column, ...]
    lines: NDArray[np.int32]  # where each row is in the file
    first_rows: tuple[tuple[str, ...], ...]
    emptied: dict[int, str]  # the lines of totals and of malformed rows, and why
    tally: Tally
    reading: Reading  # how it was read, whether that was stated or judged
    doubt: Doubt | None  # about which line is the header
    sheets: Sequence[str] = ()  # all that its workbook shows

    def __len__(self) -> int:
        return len(self.lines)

    @cached_property
    def has_header(self) -> bool:
        return any(heading.name for heading in self.headings)

    @cached_property
    def numeric(self) -> tuple[int, ...]:
        """The columns that are mostly numbers."""
        return tuple(j for j, column in enumerate(self.data) if column.is_numeric)


def too_many_rows(name: str) -> Refusal:
    return Refusal(tr("{name} is over the limit of {limit:,} rows.", name=name, limit=MAX_ROWS))


def table_in(
    name: str,
    rows: Iterator[Row],
    reading: Reading,
    report: Callable[[], None] = lambda: None,
    separator: str | None = None,
    texts: Mapping[int, str] | None = None,
) -> Table | None:
    """The table in all the lines of a file or sheet, or None if they hold no data."""
    top = list(islice(rows, reading.header)) if isinstance(reading.header, int) else []
    head = first_rows(rows)
    layout = layout_of(name, Head(head, separator, texts or {}), reading, top[-1] if top else None)
    if layout is None:
        return None
    decimal = min((marks.decimal for marks in layout.marks if marks.decimal), default=None)
    judged = replace(reading, header=layout.header_line or "none", decimal=decimal)
    return build(name, layout, chain(top, head, rows), judged, report)


def build(
    name: str, layout: Layout, rows: Iterator[Row], reading: Reading, report: Callable[[], None]
) -> Table | None:
    width = len(layout.marks)
    sorter = LineSorter(layout)
    builders = [ColumnBuilder(marks) for marks in layout.marks]
    line_chunks = []
    first_cells: list[str] = []
    last_cells: list[str] = []
    tail = 2 * FOOTER_ROWS * width  # cells: those of a footer, and as many to compare them with
    suspects = [Suspects() for _ in builders[:_MARGIN]]
    length = 0
    for cells, lines in sorter.chunks(rows):
        report()
        if length + len(lines) > MAX_ROWS:
            raise too_many_rows(name)
        if not lines:
            continue
        for j, builder in enumerate(builders):
            _let_others_run(j)
            builder.add(cells[j::width])
            if j < _MARGIN and builder.words:
                suspects[j].add(cells[j::width], length)
        line_chunks.append(np.array(lines, np.int32))
        first_cells += cells[: FIRST_FEW * width - len(first_cells)]
        last_cells = (last_cells + cells[-tail:])[-tail:]
        length += len(lines)
    if not length:
        return None
    all_lines = read_only(np.concatenate(line_chunks))
    totals = totals_among(suspects, [builder.numbers() for builder in builders], length)
    margin = [last_cells[j::width] for j in range(len(suspects))]
    footer = footer_of_statistics(margin, [builder.numbers() for builder in builders], totals)
    if sorter.starts_with_index:
        footer = max(footer, footer_below_index(margin[0], builders[0].words, length), key=len)
    emptied = dict.fromkeys(all_lines[footer].tolist(), tr("with summary statistics"))
    emptied |= sorter.emptied | dict.fromkeys(all_lines[totals].tolist(), tr("with totals"))
    data: list[Column] = []
    while builders:  # each is let go as soon as it can be, as it holds much memory
        _let_others_run(len(data))
        data.append(builders.pop(0).finish([*totals, *footer]))
    headings = [Heading.of(cell) for cell in layout.header]
    if not (kept := _kept_columns(headings, data)):
        return None
    top = [first_cells[start : start + width] for start in range(0, len(first_cells), width)]
    return Table(
        name,
        _unique([headings[j].name for j in kept]),
        tuple(headings[j] for j in kept),
        tuple(data[j] for j in kept),
        all_lines,
        tuple(tuple(unquoted(row[j]) for j in kept) for row in top),
        emptied,
        sorter.tally,
        reading,
        layout.doubt,
    )


def _kept_columns(headings: list[Heading], data: list[Column]) -> list[int]:
    """All but the marks of held-out rows, and the empty margins on either side."""
    used = [j for j, each in enumerate(data) if headings[j].name or each.usable or each.words]
    named = [j for j in used if headings[j].name == HELD_OUT and data[j].values]
    marks = [j for j in named if set(data[j].values) <= {"0", "1"}]
    return [j for j in range(used[0], used[-1] + 1) if j not in marks] if used else []


def _let_others_run(column: int) -> None:
    # Without a real pause the window freezes: file reads and numpy release the GIL so briefly
    # that this thread takes it back before the window's thread wakes up.
    if column % 32 == 0:
        time.sleep(1e-4)


def _unique(headings: Sequence[str]) -> tuple[str, ...]:
    names: dict[str, None] = {}
    taken = set(headings)
    stem = "column " if any(headings) else "x"
    for place, heading in enumerate(headings, 1):
        name = heading or f"{stem}{place}"
        if name in names or (not heading and name in taken):
            numbered = (f"{name} ({n})" for n in count(place))
            name = next(each for each in numbered if each not in taken)
        names[name] = None
        taken.add(name)
    return tuple(names)
