"""Lines of text into rows of cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress

from lrviz.base.i18n import tr, tr_later
from lrviz.files.tables.cells import is_number
from lrviz.files.tables.options import Doubt

Row = tuple[int, list[str]]  # a line's number and its cells; every line of a file has one

GAPS = "  "  # as a separator: two or more spaces
SPACES = " "  # any number of them
WIDE_GAP = re.compile(r"\s{2,}|\t")
CONTINUED: list[str] = []  # stands for the cells of a line that goes on with a quoted cell
_EMPTY_OR_RULED = re.compile(r"[\s\x1a]*|(```|~~~|sep=)\w*|(?=.*(---|===))[-=:+\s]*")
_COMMENT = re.compile(r"#+(\s|$)")
_STRAY_QUOTES = tr_later("Quotes in lines {first} and {last} make one cell of the rows between.")
_BAD_QUOTE = tr_later("Line {line} has a stray or unclosed quote, or an overlong cell.")
_MEND_QUOTE = tr_later("Remove the quote or, if it is above the header, give --header LINE.")


def split(
    lines: Iterable[str], separator: str, first: int = 1, width: int | None = None
) -> Iterator[Row]:
    """Given the `width` of the table's rows, it is strict about quotes."""
    if separator == SPACES:
        lines = (" ".join(line.split()) + "\n" for line in lines)
    elif separator == GAPS:
        lines = (WIDE_GAP.sub("\t", line.strip()) + "\n" for line in lines)
        separator = "\t"
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=bool(width))
    line = first
    try:
        for cells in reader:
            yield line, cells
            start = line
            line = reader.line_num + first
            if line > start + 1:
                if width and _holds_rows(separator.join(cells), separator, width):
                    raise Doubt(tr(_STRAY_QUOTES, first=start, last=line - 1), tr(_MEND_QUOTE))
                yield from ((later, CONTINUED) for later in range(start + 1, line))
    except csv.Error:
        raise Doubt(tr(_BAD_QUOTE, line=line), tr(_MEND_QUOTE)) from None


def _holds_rows(text: str, separator: str, width: int) -> bool:
    """Whether a row of several lines would be several rows, but for two stray quotes."""
    lines = [line.split(separator) for line in text.splitlines() if line]
    whole = [cells for cells in lines if len(cells) == width]
    # Prose may have as many commas as a row by chance, but then only the first line has numbers.
    with_numbers = [cells for cells in whole if any(map(is_number, cells))]
    return len(whole) > max(len(lines) / 2, 1) and len(with_numbers) != 1


def is_empty(cells: list[str]) -> bool:
    """Whether the row says nothing: it is blank, a ruled line or a code fence."""
    return bool(_EMPTY_OR_RULED.fullmatch("".join(cells)))


def body_of(rows: Iterable[Row]) -> tuple[list[list[str]], float]:
    """Of the rows with a number in them, those of the commonest width, and their share."""
    filled = [cells for _, cells in rows if not is_empty(cells) and not _COMMENT.match(cells[0])]
    data = [cells for cells in filled if any(map(is_number, cells))] or filled
    widths = Counter(map(len, data))
    width = max(widths, key=lambda width: (widths[width], width), default=0)
    return [cells for cells in data if len(cells) == width], widths[width] / max(len(data), 1)


def separator_and_width(lines: list[str]) -> tuple[str, int]:
    """The first separator that splits most rows alike, unless a later one finds more numbers."""
    best = (",", 1)
    best_rows = 0
    best_numbers = -1
    best_disorder = (0.0, 0.0)
    for separator in ("\t", ";", ",", "，", "|", GAPS, SPACES):
        rows: list[Row] = []
        with suppress(Doubt):
            rows.extend(split(lines, separator))
        body, share = body_of(rows)
        if not body or len(body[0]) < 2 or share < 0.5:
            continue
        width = len(body[0])
        alike = [cells for _, cells in rows if len(cells) == width]
        if separator == GAPS and alike[0] is body[0]:  # so there is no header
            continue  # wide gaps are needed only for names like `Exam score`
        numbers = sum(is_number(cell) for cells in body for cell in cells)
        disorder = (width - numbers / len(body), 1 - share)  # columns of words, and odd rows
        # Rows like `1,5 2,5 0` split alike at commas too, but spaces give more numbers.
        is_better = disorder < best_disorder or best_numbers <= 0 or len(alike) > 2 * best_rows
        if numbers > best_numbers and is_better:
            best = (separator, width)
            best_rows = len(alike)
            best_numbers = numbers
            best_disorder = disorder
    return best
