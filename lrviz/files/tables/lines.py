"""Sorts a file's lines into the header, rows of data, and lines that are passed over."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from lrviz.base.i18n import tr
from lrviz.files.tables.cells import is_missing, is_number
from lrviz.files.tables.column import FIRST_FEW
from lrviz.files.tables.layout import Layout
from lrviz.files.tables.splitting import CONTINUED, Row, is_empty

# The headings of columns that identify the rows.
INDEX_NAME = re.compile(
    r"(?i:#|id|idx|index|no\.?|nr\.?|obs|row|row[ ._]?names?|unnamed: 0|\.\.\.1|编号|序号|学号"
    r"|.*[ ._]id|(row|sample|serial|case)[ ._]?(no\.?|number))|.*[a-z](Id|ID)"
)
_CHUNK_CELLS = 24_000  # a few milliseconds of work


@dataclass
class Tally:
    """What became of the lines that are no rows of data."""

    total: int = 0  # all the lines of the file
    header: int | None = None  # its line
    passed_over: int = 0
    empty: int = 0  # those of the lines passed over that are blank or ruled
    continued: int = 0  # lines that go on with a quoted cell of the line before
    first_passed_over: dict[int, str] = field(default_factory=dict)  # their texts, by line
    # The lines passed over from the first row on, which a spreadsheet would show as rows.
    among_rows: list[int] = field(default_factory=list)
    last_commented: int = 0  # the line of the last row that is commented out


class LineSorter:
    def __init__(self, layout: Layout) -> None:
        self.tally = Tally(header=layout.header_line)
        self.emptied: dict[int, str] = {}  # the lines of rows whose cells are of no use, and why
        self._layout = layout
        self._width = len(layout.marks)
        heading = layout.header[0]
        is_unnamed = not heading and any(layout.header)
        self.starts_with_index = is_unnamed or bool(INDEX_NAME.fullmatch(heading))
        self._starts_with_feature = 0 in layout.numeric and not self.starts_with_index

    def chunks(self, rows: Iterator[Row]) -> Iterator[tuple[list[str], list[int]]]:
        """Some rows' cells in one flat list, to spare the garbage collector, and their lines."""
        width = self._width
        header = self._layout.header
        for line, cells in islice(rows, self._layout.first_line - 1):
            self.tally.total = line
            if line != self.tally.header:
                self._pass_over(line, cells)
        while True:
            flat: list[str] = []
            lines: list[int] = []
            line = 0
            for line, cells in islice(rows, max(_CHUNK_CELLS // width, 64)):
                # A quick test that most rows of data pass, and no empty, ruled or comment line.
                is_plain = len(cells) == width and cells[-1][-1:].isalnum() and cells[0] >= "$"
                if not is_plain or cells == header:
                    if not self._is_row(cells):
                        self._pass_over(line, cells)
                        continue
                    cells = self._fitted(line, cells)
                flat += cells
                lines.append(line)
            if not line:
                return
            self.tally.total = line
            yield flat, lines

    def _is_row(self, cells: list[str]) -> bool:
        """Files that were joined end to end repeat the header, and a value may start with #."""
        if is_empty(cells) or cells == self._layout.header:
            return False
        if not cells[0].startswith("#") or is_missing(cells[0]):
            return True
        if len(cells) != self._width or self._is_commented_out(cells):
            return False
        numeric = self._layout.numeric
        return not numeric or any(is_number(cells[j]) or is_missing(cells[j]) for j in numeric)

    def _is_commented_out(self, cells: list[str]) -> bool:
        return self._starts_with_feature and cells[0][:1] == "#" and is_number(cells[0].lstrip("#"))

    def _fitted(self, line: int, cells: list[str]) -> list[str]:
        """As many cells as the table has columns; empty if it is unclear which belongs where."""
        is_too_long = bool("".join(cells[self._width :]).strip())
        is_too_short = len(cells) < self._width and self._layout.is_spaced
        if is_too_long or is_too_short:
            self.emptied[line] = tr("with the wrong number of cells")
            cells = []
        return cells[: self._width] + [""] * (self._width - len(cells))

    def _pass_over(self, line: int, cells: list[str]) -> None:
        tally = self.tally
        if cells is CONTINUED:
            tally.continued += 1
            return
        tally.passed_over += 1
        is_commented_out = bool(cells) and self._is_commented_out(cells)
        is_blank_row = len(cells) == self._width and not any(cells)
        if tally.header:  # a row of words, such as units, but not a ruled line
            is_like_row = line > tally.header and (is_blank_row or not is_empty(cells))
        else:
            is_like_row = is_blank_row and not tally.first_passed_over
        if line >= self._layout.first_line or is_commented_out or is_like_row:
            tally.among_rows.append(line)
        if is_commented_out:
            tally.last_commented = line
        if is_empty(cells):
            tally.empty += 1
        elif len(tally.first_passed_over) < FIRST_FEW:
            gap = " " if self._layout.is_spaced else ", "
            text = " ".join(gap.join(filter(None, cells)).split())
            tally.first_passed_over[line] = text[:200]
