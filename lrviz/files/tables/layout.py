"""Where the header and the data are, judged from the first rows."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.files.tables.cells import is_number, is_word, number, thousands_mark
from lrviz.files.tables.labels import identity
from lrviz.files.tables.splitting import GAPS, SPACES, Row, body_of, is_comment, is_filler

MAX_COLUMNS = 2_500  # a model's 2,000 terms, with room for a label, ids and notes
_COMMENT_SIGNS = ("#", "%", "//")
_PROSE = re.compile(r":(\s|$)|\s=\s|\w{4}\.$")  # as in `rows: 10`, `n = 10` or a sentence
_WIDE_GAP = re.compile(r"\s\s|\t")


@dataclass(frozen=True)
class Layout:
    header: list[str]  # empty if there is none
    rows: list[Row]  # those of the first rows that are data
    thousands: list[str | None]  # each column's thousands mark: "" for none, None if unknown


def layout_of(
    name: str, head: list[Row], separator: str | None = None, lines: Sequence[str] = ()
) -> Layout | None:
    """None if there are no rows. For text, `lines` are the rows as they stood before splitting."""
    head = _within_column_limit(name, head)
    body, _ = body_of(head)
    if not body:
        return None
    shape = _Shape(body)
    first = next(
        (i for i, (_, cells) in enumerate(head) if shape.is_data(cells)),
        next(i for i, (_, cells) in enumerate(head) if cells is body[0]) + 1,
    )
    source = _Source(separator, lines, [line for line, cells in head[first:] if any(cells)])
    # A title is emptied and not removed, so that the row above it does not seem to touch the data.
    above = [(row[0], []) if source.is_title(row, shape) else row for row in head[:first]]
    above = _with_split_header_joined(above, shape)
    if found := _header_among(above, shape, source):
        header = _fitted(found, shape, source)
        # A row of units is left as an unusable row, so that the user hears of it.
        rows = [
            (line, cells if any(map(is_number, cells)) else ["?"] * shape.width)
            for line, cells in above
            if line > found[0] and not is_filler(cells)
        ]
    else:
        header, rows = [], [row for row in above if shape.is_damaged_data(row[1])]
    marks = [thousands_mark(column) for column in shape.columns]
    marks += [None] * (len(header) - shape.width)
    usual = thousands_mark(cell for cells in body for cell in cells)
    usual = usual or ("" if separator == ";" else None)
    return Layout(header, rows + head[first:], [mark or usual for mark in marks])


def _within_column_limit(name: str, head: list[Row]) -> list[Row]:
    """The rows without the thousands of empty cells that a spreadsheet may pad them with."""
    rows = [cells for _, cells in head if not is_comment(cells)]
    if all(len(cells) <= MAX_COLUMNS for cells in rows):
        return head
    width = max((j + 1 for cells in rows for j, cell in enumerate(cells) if cell), default=0)
    if width > MAX_COLUMNS:
        raise Refusal(
            tr(
                "{name} has {count:,} columns, which is over the limit of {limit:,}.",
                name=name,
                count=width,
                limit=MAX_COLUMNS,
            )
        )
    return [(line, cells[:width]) for line, cells in head]


class _Shape:
    """What the data's rows look like."""

    def __init__(self, body: list[list[str]]) -> None:
        self.width = len(body[0])
        self.columns = list(zip(*body, strict=True))
        self.used = [j for j, column in enumerate(self.columns) if "".join(column).strip()]
        self.numeric = [
            j
            for j, column in enumerate(self.columns)
            if sum(map(is_number, column)) >= max(sum(map(is_word, column)), 1)
        ]
        # The columns that may be a label, each with its values below the first row.
        below = [set(map(identity, set(column[1:]))) for column in self.columns]
        self.labels = {j: below[j] for j in self.used if len(below[j]) <= 2 and len(body) > 8}

    @property
    def starts_with_row_names(self) -> bool:
        """Whether the first column holds whole numbers or words, each only once."""
        names = {cell for cell in self.columns[0] if cell.isdigit() or is_word(cell)}
        return len(names) == len(self.columns[0])

    @property
    def starts_with_row_numbers(self) -> bool:
        return _counts_up([number(cell) for cell in self.columns[0]])

    def _numbers_and_words(self, cells: list[str]) -> tuple[int, int]:
        """How many of each the row has in the columns where the data has numbers."""
        own = [cells[j] for j in self.numeric if j < len(cells)]
        return sum(map(is_number, own)), sum(map(is_word, own))

    def is_data(self, cells: list[str]) -> bool:
        numbers, _ = self._numbers_and_words(cells)
        return (
            2 * numbers > len(self.numeric)
            and len(cells) > self.used[-1]
            and not is_filler(cells)
            and not self.is_header(cells)
        )

    def is_damaged_data(self, cells: list[str]) -> bool:
        numbers, words = self._numbers_and_words(cells)
        filled = sum(map(bool, cells))
        return len(cells) == self.width and filled >= words + 1 + (not numbers and not words)

    def is_header(self, cells: list[str]) -> bool:
        is_mostly_empty = 2 * sum(map(bool, cells)) < len(self.used)
        if is_mostly_empty or (len(cells) == 1 and len(self.used) > 2):
            return False
        numbers, words = self._numbers_and_words(cells)
        if len(cells) != self.width or not self.numeric:
            return not any(map(is_number, cells)) or words > numbers
        known = [identity(cells[j]) in seen for j, seen in self.labels.items()]
        if all(is_word(cells[j]) for j in self.used):
            return True  # even if the label is named after one of its values, such as pass
        if words > numbers:
            return not (known and all(known))
        # Names can be numbers, such as years or pandas' 0, 1, 2. What gives them away is that
        # the cell above the label column is none of that column's values.
        counts_up = _counts_up([number(cell) for cell in cells if is_number(cell)])
        if known:
            return not any(known) and (words > 0 or counts_up)
        return words == numbers > 0 and all(is_word(cell) for cell in cells[-1:])


@dataclass(frozen=True)
class _Source:
    """The lines before splitting, as spacing and quotes tell a title from a header."""

    separator: str | None  # None for a workbook, which has no lines either
    lines: Sequence[str]
    data_lines: list[int]

    @property
    def is_spaced(self) -> bool:
        return self.separator in (GAPS, SPACES)

    def text(self, line: int) -> str:
        return self.lines[line - 1].rstrip() if line <= len(self.lines) else ""

    def is_title(self, row: Row, shape: _Shape) -> bool:
        """Whether the line is a title or a remark, however well its words fit the columns."""
        line, cells = row
        text = self.text(line)
        if text.startswith(_COMMENT_SIGNS):
            # A header may start with such a sign too, as in `% fat,Q1: age,ill`.
            is_table_row = not self.is_spaced and f"{self.separator} " not in text
            return bool(_PROSE.search(cells[0] if cells and is_table_row else text))
        is_phrase = text[:1].isupper() and not _WIDE_GAP.search(text)
        if not is_phrase or not self.data_lines or (len(cells) > 1 and not self.is_spaced):
            return False
        data_has_empty_lines = not self.text(self.data_lines[0] + 1)
        if len(shape.used) > 1 and not self.text(line + 1) and not data_has_empty_lines:
            return True
        data_is_aligned = any(_WIDE_GAP.search(self.text(at).strip()) for at in self.data_lines)
        return self.is_spaced and data_is_aligned and len(cells) != shape.width

    def is_written_by_r(self, line: int, shape: _Shape) -> bool:
        """Whether a header is quoted, aligned or separated as R does it, unlike a title."""
        text = self.text(line)
        if text.startswith('"') or self.separator is None:
            return True
        if not self.is_spaced:
            return self.separator in text and f"{self.separator} " not in text
        is_aligned = any(len(self.text(at)) == len(text) for at in self.data_lines[:1])
        return text[:1].isspace() and (is_aligned or shape.starts_with_row_numbers)


def _counts_up(numbers: list[float]) -> bool:
    return len(numbers) > 1 and all(b - a == 1 for a, b in pairwise(numbers))


def _with_split_header_joined(rows: list[Row], shape: _Shape) -> list[Row]:
    """The rows, with a header that merged cells spread over several of them made into one."""
    joined: list[Row] = []
    for line, cells in rows:
        if joined and joined[-1][0] == line - 1 and _is_split_header(joined[-1][1], cells, shape):
            cells = [own or upper for own, upper in zip(cells, joined.pop()[1], strict=True)]
        joined.append((line, cells))
    return joined


def _is_split_header(upper: list[str], lower: list[str], shape: _Shape) -> bool:
    """Whether the rows are like `Habits,,pass` over `hours,sleep,`: each fills the other's gaps."""
    if not len(upper) == len(lower) == shape.width or is_comment(upper) or is_comment(lower):
        return False
    # A merged cell's text is in one column; the others are empty, or repeat it.
    has_group = any(
        len({upper[j - 1], upper[j]} - {""}) == 1 and lower[j - 1] and lower[j]
        for j in shape.used[1:]
    )
    # Row numbers often have no name, and a title above them must not become one.
    named = shape.used[1:] if shape.starts_with_row_numbers else shape.used
    has_tall_name = any(upper[j] and not lower[j] for j in named)
    return has_group and has_tall_name and sum(map(is_word, upper)) > 1


def _names_in_comment(cells: list[str], shape: _Shape, source: _Source) -> list[str]:
    """The names in a header such as numpy's `# a b y`; none if the comment is not one."""
    names = [cells[0].removeprefix("# "), *cells[1:]]
    if names[0] in _COMMENT_SIGNS and source.is_spaced:
        is_column_name = len(names) == shape.width and shape.starts_with_row_numbers
        names = names if is_column_name else names[1:]
    fits = len(names) == shape.width and shape.is_header(names)
    return names if fits and not (source.is_spaced and any(map(is_number, names))) else []


def _header_among(rows: list[Row], shape: _Shape, source: _Source) -> Row | None:
    """The row of names, among titles, comments, group names and units."""

    def is_remark(cells: list[str]) -> bool:
        return is_comment(cells) or (source.is_spaced and bool(cells) and cells[0] in ("%", "//"))

    found = [
        (line, cells)
        for line, cells in rows
        if not is_filler(cells) and not is_remark(cells) and shape.is_header(cells)
    ]
    has_full_header = any(len(cells) == shape.width and all(cells) for _, cells in found)
    if rows and not has_full_header:
        line, cells = rows[-1]
        if is_remark(cells) and (names := _names_in_comment(cells, shape, source)):
            found.append((line, names))

    def fitness(row: Row) -> tuple[int, ...]:
        line, cells = row
        names = {cell for cell in cells if cell and cell[0] not in "(["}
        near_data = line >= found[-1][0] - 1
        return (
            min(len(names), shape.width),
            -abs(len(cells) - shape.width),
            near_data,
            sum(map(len, names)),
        )

    fitting = [row for row in found if shape.used[-1] <= len(row[1]) <= shape.width]
    return max(fitting or found, key=fitness, default=None)


def _fitted(row: Row, shape: _Shape, source: _Source) -> list[str]:
    """The header with a name, or "", for each column."""
    line, header = row
    needed = shape.used[-1] + 1
    if len(header) == needed - 1 and shape.starts_with_row_names:
        # R leaves its row names without a heading. But whole numbers could as well be a feature
        # below a title, and would then be lost.
        if 0 in shape.numeric and not source.is_written_by_r(line, shape):
            raise Refusal(
                tr(
                    "Line {line}, “{text}”, could be a title, or name all columns but the first; "
                    "put # before a title, or give the first column a name.",
                    line=line,
                    text=source.text(line).strip()[:60],
                )
            )
        header = ["", *header]
    if len(header) < needed or (len(header) > needed and source.is_spaced):
        raise Refusal(
            tr(
                "Line {line} names {names} columns, but the rows below it have {cells} cells; "
                "put quotes round any name or number that contains the separator, "
                "or # before a title.",
                line=line,
                names=len(header),
                cells=needed,
            )
        )
    return header + [""] * (shape.width - len(header))
