"""A file of steps, as numpy, pandas, a spreadsheet or lrviz's trace writes it.

The reader of tables will not do: it skips rows, and forgets how many digits a number had. Text is
read line by line, and only its numbers are kept, so a trace's batches take no room.
"""

import codecs
import csv
import io
import math
import re
from array import array
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from tokenize import TokenError
from typing import NamedTuple, TextIO

import numpy as np

from lrviz.analysis.check.steps import Steps
from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.base.typing import Progress, unwatched
from lrviz.files.atomic import not_read
from lrviz.files.lab.digits import Writing, most_digits
from lrviz.files.lab.layout import check_size, steps_from_array, steps_from_grid

_LONGEST_LINE = 100_000_000  # characters; a trace's batch of 5 million rows takes 40 million
_MOST_TITLES = 100  # lines before the first row of numbers
_CELLS_FOR_DIGITS = 1_000
_PRINTED_DECIMALS = 8  # as print(w) writes, unless it turns to exponents

_COUNTERS = {"", "step", "t", "i", "index", "iter", "iteration", "epoch"}
_EXTRAS = {"alpha", "lr", "loss", "cost", "accuracy", "batch"}
# As print(w) writes it. Other round brackets stay, as a spreadsheet may mean a minus by them.
_WRAPPED = re.compile(r"(?:array|tensor|np\.float\d\d)\(([^()]*)\)")
_TUPLE = re.compile(r"^\s*\(([^()]*)\)\s*$")
_DECIMAL_COMMAS = re.compile(r"[-+\deE]+(,[-+\deE]+)?( +[-+\deE]+(,[-+\deE]+)?)+")
_BLANK = ' \t\r\n,;"'


class _Line(NamedTuple):
    number: int
    text: str


def read_steps(path: Path, count: int, progress: Progress = unwatched) -> Steps:
    """Steps of `count` weights each."""
    try:
        with path.open("rb") as file:
            is_npy = file.peek(6).startswith(np.lib.format.MAGIC_PREFIX)
            if is_npy:
                return steps_from_array(_mapped_array(path), count)
            is_wide = file.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
            encoding = "utf-16" if is_wide else "utf-8-sig"  # PowerShell's > writes the first
            with io.TextIOWrapper(file, encoding, errors="replace") as stream:
                return _steps_from_text(_lines(stream, path.stat().st_size, progress), count)
    except Refusal as fault:
        message = tr(
            "{name} should have a row of {count} weights for each step, the start first, "
            "with the bias first or last. {fault}",
            name=path.name,
            count=count,
            fault=fault,
        )
        raise type(fault)(message) from None
    except OSError as error:
        raise not_read(path, error) from None


def _mapped_array(path: Path) -> np.ndarray:
    """Mapping reads nothing before the size is known, and never unpickles."""
    try:
        return np.asarray(np.load(path, mmap_mode="r", allow_pickle=False))
    except (ValueError, EOFError, SyntaxError, TokenError, OverflowError):
        message = tr(
            "It is cut short, or holds Python objects, which lrviz never unpickles. "
            "Save one array of numbers with np.save."
        )
        raise Refusal(message) from None


def _lines(stream: TextIO, size: int, progress: Progress) -> Iterator[_Line]:
    """Those that are not blank. A row that print(w) wrapped within its brackets is one line."""
    number = 0
    characters = 0
    unclosed = ""
    while text := stream.readline(_LONGEST_LINE):
        number += 1
        characters += len(text)
        if number % 1000 == 0 or len(text) > 10_000:
            progress(characters / max(size, characters))
        if "\0" in text:
            raise Refusal(tr("It is not text: write it with np.savetxt or np.save, or as CSV."))
        if len(unclosed) + len(text) >= _LONGEST_LINE:
            raise Refusal(tr("Line {line:,} is over the limit of 100 MB.", line=number))
        text = unclosed + text
        goes_on = text.rfind("[") > text.rfind("]") and "#" not in text
        unclosed = text.rstrip("\n") + " " if goes_on else ""
        if text.strip(_BLANK) and not goes_on:
            yield _Line(number, text.rstrip("\n"))
    if unclosed:
        yield _Line(number, unclosed)


def _steps_from_text(lines: Iterator[_Line], count: int) -> Steps:
    heading, first = _first_row(lines)
    first_cells = _cells(first.text)
    names = _names(heading, len(first_cells))
    columns = _columns_of_numbers(names, first_cells, count)
    numbers = array("d")
    early_cells: list[str] = []
    for line in chain([first], lines):
        if _is_comment(line.text):
            continue
        cells = _cells(line.text)
        if len(cells) != len(first_cells):
            message = tr(
                "Line {line:,} has {cells} cells, and the first row {width}.",
                line=line.number,
                cells=len(cells),
                width=len(first_cells),
            )
            raise Refusal(message)
        cells = [cells[j] for j in columns]
        numbers.extend([_number(cell, line.number) for cell in cells])
        check_size(len(numbers), len(numbers) // len(columns) - 1)
        if len(early_cells) < _CELLS_FOR_DIGITS:
            early_cells += cells

    grid = np.frombuffer(numbers).reshape(-1, len(columns))
    is_used = np.asarray(~np.isnan(grid).all(axis=0))  # a spreadsheet may add empty columns
    written = Writing(most_digits(early_cells))
    is_printed = "array" in first.text or ("[" in first.text and "," not in first.text)
    if is_printed and written.digits.significant < 15:
        written = written._replace(most_decimals=_PRINTED_DECIMALS)
    has_counter = bool(names) and is_used[0] and names[columns[0]] in _COUNTERS
    return steps_from_grid(grid[:, is_used], count, written, has_counter=has_counter)


def _first_row(lines: Iterator[_Line]) -> tuple[str, _Line]:
    """The line above the first row of numbers, which may name its columns, and that row."""
    heading = ""
    for line in islice(lines, _MOST_TITLES):
        cells = [cell for cell in _cells(line.text) if cell]
        # Where the columns have no names, pandas writes their numbers.
        is_numbered = cells == [str(j) for j in range(len(cells))] and " " not in line.text.strip()
        numbers = sum(map(_is_number, cells))
        is_row = numbers >= 2 and 2 * numbers > len(cells)
        if is_row and not _is_comment(line.text) and not (is_numbered and not heading):
            return heading, line
        heading = line.text.lstrip("# ") if _is_comment(line.text) else line.text
    raise Refusal(tr("It has fewer than two rows of numbers."))


def _names(heading: str, width: int) -> list[str]:
    """The columns' names, if the heading has one for each."""
    heading = heading[:100_000]
    names = next(csv.reader([heading], delimiter=_separator(heading) or " "), [])
    if len(names) != width:
        names = heading.split()
    return [name.strip().lower() for name in names] if len(names) == width else []


def _columns_of_numbers(names: list[str], first_cells: list[str], count: int) -> list[int]:
    """The step numbers first. Spare columns of text, or headed as extras, are left out."""
    # pandas may put its index before a column of step numbers.
    counters = [j for j, name in enumerate(names) if name in _COUNTERS and first_cells[j]]
    if len(first_cells) - len(counters) < count:  # a weight may have no name
        counters = counters[:1]
    columns = [j for j in range(len(first_cells)) if j not in counters]
    for j in list(columns):
        is_text = bool(first_cells[j]) and not _is_number(first_cells[j])
        is_extra = bool(names) and (is_text or names[j] in _EXTRAS) and len(columns) > count
        names_the_row = j == 0 and is_text
        if is_extra or names_the_row:
            columns.remove(j)
    return [j for j in counters[-1:] if _is_number(first_cells[j])] + columns


def _is_comment(text: str) -> bool:
    return text.lstrip().startswith(("#", "%", "```"))


def _separator(text: str) -> str | None:
    """None is for spaces."""
    for separator in ";\t|":
        if separator in text:
            return separator
    return "," if "," in text and not _DECIMAL_COMMAS.fullmatch(text.strip()) else None


def _cells(text: str) -> list[str]:
    text = text.replace("−", "-")
    if "[" in text or "(" in text:
        text = _TUPLE.sub(r"\1", _WRAPPED.sub(r"\1", text))
        text = text.replace("[", "").replace("]", "").strip(_BLANK)
    separator = _separator(text)
    if '"' in text and separator and len(text) < csv.field_size_limit():
        cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    else:
        cells = text.split(separator)
    return [cell.strip(' "').replace(",", ".") for cell in cells]  # a comma here is a decimal one


def _is_number(cell: str) -> bool:
    try:
        float(cell)
    except ValueError:
        return False
    return True


def _number(cell: str, line: int) -> float:
    try:
        return float(cell) if cell else math.nan  # pandas writes NaN as an empty cell
    except ValueError:
        message = tr("Line {line:,} has “{cell}”, which is no number.", line=line, cell=cell[:30])
        raise Refusal(message) from None
