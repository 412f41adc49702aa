"""Lines of text into rows of cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.files.tables.cells import is_missing, is_number

Row = tuple[int, list[str]]  # the line that it starts on, and its cells

GAPS, SPACES = "  ", " "  # separators: two or more spaces, and any number of them
_GAP = re.compile(r"\s{2,}|\t")
_DECORATION = re.compile(r"[\s\x1a]*|(```|~~~|sep=)\w*|(?=.*(---|===))[-=:+\s]*")


def split(lines: Iterable[str], separator: str, *, strict: bool = True) -> Iterator[Row]:
    if separator == SPACES:
        lines = (" ".join(line.split()) for line in lines)
    elif separator == GAPS:
        lines, separator = (_GAP.sub("\t", line.strip()) for line in lines), "\t"
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise Refusal(
            tr("Line {line} has a stray or unclosed quote, or an overlong cell.", line=line)
        ) from None


def is_comment(cells: list[str]) -> bool:
    return bool(cells) and cells[0].startswith("#") and not is_missing(cells[0])


def is_filler(cells: list[str]) -> bool:
    """Whether the row is empty, a ruled line, a code fence or a comment."""
    return bool(_DECORATION.fullmatch("".join(cells))) or is_comment(cells)


def body_of(rows: Iterable[Row]) -> tuple[list[list[str]], float]:
    """Of the rows with a number in them, those of the commonest width, and their share."""
    filled = [cells for _, cells in rows if not is_filler(cells)]
    data = [cells for cells in filled if any(map(is_number, cells))] or filled
    widths = Counter(map(len, data))
    width = max(widths, key=lambda width: (widths[width], width), default=0)
    return [cells for cells in data if len(cells) == width], widths[width] / max(len(data), 1)


class _Trial(NamedTuple):
    separator: str
    numbers: int
    disorder: tuple[float, float]  # (columns without numbers, share of rows of another width)


def separator_of(lines: list[str]) -> str:
    """The first separator that splits most rows alike, unless a later one finds more numbers."""
    best = None
    for separator in ("\t", ";", ",", "，", "|", GAPS, SPACES):
        if not any(separator[0] in line or "\t" in line for line in lines):
            continue
        rows: list[Row] = []
        with suppress(Refusal):
            rows.extend(split(lines, separator, strict=False))
        body, steadiness = body_of(rows)
        if not body or len(body[0]) < 2 or steadiness < 0.5:
            continue
        width = len(body[0])
        # Wide gaps are needed only for a header with names like `Exam score`. Without a header,
        # leave the file to SPACES.
        if separator == GAPS and next(c for _, c in rows if len(c) == width) is body[0]:
            continue
        numbers = sum(is_number(cell) for cells in body for cell in cells)
        trial = _Trial(separator, numbers, (width - numbers / len(body), 1 - steadiness))
        # Rows like `1,5 2,5 0` split alike at commas too, but spaces give more numbers.
        if not best or (
            trial.numbers > best.numbers and (trial.disorder < best.disorder or not best.numbers)
        ):
            best = trial
    return best.separator if best else ","
