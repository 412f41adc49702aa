"""A file of steps, as np.savetxt, pandas or lrviz's trace writes it.

The reader of tables will not do: it skips rows, and forgets how many digits a number had.
"""

import codecs
import csv
import math
from pathlib import Path

import numpy as np

from lrviz.analysis.check.steps import Steps
from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.base.typing import Progress, unwatched
from lrviz.files.atomic import not_read
from lrviz.files.lab.digits import as_written
from lrviz.training.settings import MAX_STEPS

_MAX_BYTES = 100_000_000
_COUNTERS = {"", "step", "t", "i", "index", "iter", "iteration", "epoch"}
_EXTRAS = {"alpha", "lr", "loss", "cost", "accuracy", "batch"}
_BRACKETS = str.maketrans("", "", "[]")  # as print(w) writes them

Rows = dict[int, list[str]]  # each line's cells, by its number


def read_steps(path: Path, count: int, progress: Progress = unwatched) -> Steps:
    """Rows of `count` weights each."""
    try:
        header, rows = _split(_text(path), progress)
        if len(rows) < 2:
            raise Refusal(tr("It has fewer than two rows of numbers."))
        columns = _weight_columns(header, rows, count)
        cells = [row[j] for row in rows.values() for j in columns]
        weights = np.array([[_number(row[j], line) for j in columns] for line, row in rows.items()])
        if not np.isfinite(weights[0]).all():
            raise Refusal(tr("Its first row lacks a number."))
    except Refusal as fault:
        message = tr(
            "{name} should have a row of {count} weights for each step, the start first, "
            "with the bias first or last. {fault}",
            name=path.name,
            count=count,
            fault=fault,
        )
        raise Refusal(message) from None
    except OSError as error:
        raise not_read(path, error) from None
    return as_written(weights, cells)


def _text(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(_MAX_BYTES + 1)
    if len(data) > _MAX_BYTES or data.count(b"\n") > MAX_STEPS + 10:
        raise Refusal(tr("It is over the limit of 100 MB or {most:,} steps.", most=MAX_STEPS))
    is_wide = data.startswith(codecs.BOM_UTF16_LE)  # as PowerShell's > writes
    text = data.decode("utf-16" if is_wide else "utf-8-sig", errors="replace")
    if "\0" in text:
        raise Refusal(tr("It is not text: write it with np.savetxt, or as CSV."))
    return text


def _split(text: str, progress: Progress) -> tuple[list[str], Rows]:
    """The headings, if there are any, and the rows below them."""
    lines = {n: line for n, line in enumerate(text.splitlines(), 1) if line.strip()}
    comments = [lines.pop(n).lstrip("# ") for n in list(lines) if lines[n].lstrip()[0] == "#"]
    if not lines:
        return [], {}
    first, last = min(lines), max(lines)
    separator = next((each for each in ";\t," if each in lines[last]), None)
    rows = {}
    for n, line in lines.items():
        if n % 1000 == 0:
            progress(n / last)
        plain = line.translate(_BRACKETS)
        plain = plain if separator == "," else plain.replace(",", ".")  # a decimal comma
        rows[n] = [cell.strip(' "') for cell in plain.split(separator)]
    # Where the columns have no names, pandas writes their numbers.
    is_numbered = separator and rows[first] == [str(j) for j in range(len(rows[first]))]
    if is_numbered or not rows[first][0] or not any(map(_is_number, rows[first])):
        del rows[first]
        heading = lines[first]
    else:
        heading = comments[-1] if comments else ""
    names = next(csv.reader([heading[:100_000]], delimiter=separator or " "))
    return [name.strip().lower() for name in names], rows


def _weight_columns(header: list[str], rows: Rows, count: int) -> list[int]:
    width = len(next(iter(rows.values())))
    for line, row in rows.items():
        if len(row) != width:
            sizes = {"line": line, "cells": len(row), "width": width}
            raise Refusal(
                tr("Line {line:,} has {cells} cells, and the first row {width}.", **sizes)
            )
    names = dict(enumerate(header)) if len(header) == width else {}
    columns = list(range(width))
    for j in range(width):
        is_spare = len(columns) > count
        if is_spare and names.get(j) in _EXTRAS:
            columns.remove(j)
        elif j == columns[0] and (stride := _stride([row[j] for row in rows.values()])):
            is_named = names.get(j) in _COUNTERS
            if stride == 1 and (is_spare or is_named or len(rows) > 2):
                columns.remove(j)
            elif is_spare and (is_named or len(rows) > 2):
                raise Refusal(tr("Its step numbers do not go up by one."))
    if len(columns) != count:
        sizes = {"rows": len(rows), "found": len(columns)}
        raise Refusal(tr("It has {rows:,} rows of {found:,}.", **sizes))
    return columns


def _stride(cells: list[str]) -> float:
    """The largest rise in a column of rising whole numbers, and 0 for any other column."""
    if not all(_is_number(cell) and float(cell).is_integer() for cell in cells):
        return 0
    rises = np.diff([float(cell) for cell in cells])
    return float(rises.max()) if rises.min() > 0 else 0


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
