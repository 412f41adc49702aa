"""Where the header and the data are, judged from the first rows."""

from dataclasses import dataclass
from itertools import pairwise

from lrviz.core.text import Refusal, tr
from lrviz.files.tables.cells import is_number, is_word, number, thousands_mark
from lrviz.files.tables.labels import identity
from lrviz.files.tables.splitting import GAPS, SPACES, Row, body_of, is_comment, is_filler


@dataclass(frozen=True)
class Layout:
    header: list[str]  # empty if there is none
    rows: list[Row]  # those of the first rows that are data
    thousands: list[str | None]  # for each column; "" for no such mark, None if unknown


def layout_of(head: list[Row], separator: str | None) -> Layout | None:
    """None if there are no rows. Cells from a workbook have no separator."""
    body, _ = body_of(head)
    if not body:
        return None
    shape = _Shape(body)
    first = next(
        (i for i, (_, cells) in enumerate(head) if shape.is_data(cells)),
        next(i for i, (_, cells) in enumerate(head) if cells is body[0]) + 1,
    )
    if found := _header_among(head[:first], shape):
        line, header = found
        header = _fitted(header, line, shape, separator)
        # A row of units is left as an unusable row, so that the user hears of it.
        rows = [
            (at, cells if any(map(is_number, cells)) else ["?"] * shape.width)
            for at, cells in head[:first]
            if at > line and not is_filler(cells)
        ]
    else:
        header, rows = [], [row for row in head[:first] if shape.is_damaged_data(row[1])]
    marks = [thousands_mark(column) for column in shape.columns]
    marks += [None] * (len(header) - shape.width)
    usual = thousands_mark(cell for cells in body for cell in cells)
    usual = usual or ("" if separator == ";" else None)
    return Layout(header, rows + head[first:], [mark or usual for mark in marks])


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
        below = [set(map(identity, set(column[1:]))) for column in self.columns]
        self.labels = {j: below[j] for j in self.used if len(below[j]) <= 2 and len(body) > 8}

    def _numbers_and_words(self, cells: list[str]) -> tuple[int, int]:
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
        if 2 * sum(map(bool, cells)) < len(self.used) or (len(cells) == 1 < len(self.used) - 1):
            return False
        numbers, words = self._numbers_and_words(cells)
        if len(cells) != self.width or not self.numeric:
            return not any(map(is_number, cells)) or words > numbers
        known = [identity(cells[j]) in seen for j, seen in self.labels.items()]
        if words > numbers:
            return not (known and all(known))
        # Years, or pandas' 0, 1, 2, are names if the label's cell is no label.
        counted = [number(cell) for cell in cells if is_number(cell)]
        counts_up = len(counted) > 1 and all(b - a == 1 for a, b in pairwise(counted))
        if known:
            return not any(known) and (words > 0 or counts_up)
        return words == numbers > 0 and all(is_word(cell) for cell in cells[-1:])


def _header_among(rows: list[Row], shape: _Shape) -> Row | None:
    """The row of names, among titles, comments, group names and units."""
    found = [row for row in rows if not is_filler(row[1]) and shape.is_header(row[1])]
    for line, cells in rows[-1:]:
        if is_comment(cells):  # as numpy writes its header, or a first column named #
            names = [cells[0].removeprefix("# "), *cells[1:]]
            names = names[1:] if len(names) > shape.width and names[0] == "#" else names
            fits = any(len(cells) == shape.width == sum(map(bool, cells)) for _, cells in found)
            if len(names) == shape.width and shape.is_header(names) and not fits:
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


def _fitted(header: list[str], line: int, shape: _Shape, separator: str | None) -> list[str]:
    needed = shape.used[-1] + 1
    row_names = {cell for cell in shape.columns[0] if cell.isdigit() or is_word(cell)}
    if len(header) == needed - 1 and len(row_names) == len(shape.columns[0]):
        header = ["", *header]  # R leaves its row names without a heading
    if len(header) < needed or (len(header) > needed and separator in (GAPS, SPACES)):
        raise Refusal(
            tr(
                "Line {line} names {names} columns, but the rows below it have {cells} cells; "
                "put quotes round any name or number that contains the separator.",
                line=line,
                names=len(header),
                cells=needed,
            )
        )
    return header + [""] * (shape.width - len(header))
