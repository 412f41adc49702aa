"""Tables from files, pasted text and arrays."""

import io
import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import chain, islice
from operator import itemgetter
from pathlib import Path
from typing import IO, TYPE_CHECKING, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.base.typing import Progress, unwatched
from lrviz.data.dataset import MAX_ROWS
from lrviz.files.atomic import check_file_size, not_read
from lrviz.files.tables.cells import spelt
from lrviz.files.tables.layout import Layout, layout_of
from lrviz.files.tables.splitting import GAPS, SPACES, Row, is_filler, separator_of, split
from lrviz.files.tables.strays import decline_stray_cells
from lrviz.files.tables.table import Table, build, too_many_rows

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

Item = TypeVar("Item")

MAX_LINE = 1_000_000
_ENCODINGS = [
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le"),
    *("gb18030", "big5", "cp932", "cp949", "cp1251", "cp1252"),
]
# A digit right after a non-ASCII byte may be part of a character.
_NUMBERS = re.compile(rb"(?<![\x80-\xff])[-+\d.,;\s\x1a]{4,}")
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_ARFF_RELATION = re.compile(r"\s*@relation\s", re.IGNORECASE)
_HEAD_ROWS, _HEAD_SIZE = 100, 20_000
_MAX_PREAMBLE = 2000  # rows of comments and the like above the data
_BLOCK = 1 << 16


def read_tables(path: Path, progress: Progress = unwatched) -> tuple[Table, ...]:
    """A table for each sheet that has data; a text file has one."""
    name = path.name or str(path)
    try:
        size = path.stat().st_size
        if not path.is_file():
            raise Refusal(tr("{name} is a folder or a device, not a file.", name=name))
        check_file_size(path)
        with path.open("rb") as file:
            if file.peek().startswith(_WORKBOOK_STARTS):
                return _read_workbook(file, name, progress)
            encoding = _survey(file, name, progress)
            file.seek(0)
            with io.TextIOWrapper(file, encoding, errors="replace") as text:
                return (_read_text(text, name, lambda: progress(min(file.tell() / size, 1))),)
    except FileNotFoundError:
        raise Refusal(tr("There is no file {path}.", path=path)) from None
    except OSError as error:
        raise not_read(path, error) from None


def parse_table(text: str, name: str, progress: Progress = unwatched) -> Table:
    """The table in pasted text."""
    data = io.BytesIO(text.encode(errors="replace"))  # a StringIO would take 4 bytes a character
    size = len(data.getvalue())
    with io.TextIOWrapper(data, "utf-8-sig") as lines:
        return _read_text(lines, name, lambda: progress(data.tell() / size))


def table_of(name: str, columns: Mapping[str, ArrayLike]) -> Table:
    """A table of named columns of numbers or text."""
    rows = zip(*(np.asarray(column).tolist() for column in columns.values()), strict=True)
    numbered = ((line, list(map(spelt, row))) for line, row in enumerate(rows, 1))
    layout = Layout(list(columns), [], [","] * len(columns))
    return _required(build(name, layout, numbered, lambda: None), name)


def _required(table: Table | None, name: str) -> Table:
    if table is None:
        raise Refusal(tr("{name} has no rows of data.", name=name))
    return table


def _survey(file: IO[bytes], name: str, progress: Progress) -> str:
    """The file's encoding. Too many rows are declined here, before any is parsed."""
    import chardet

    sample, lines = b"", 0
    while block := file.read(_BLOCK):
        progress(0)
        if (lines := lines + block.count(b"\n")) > MAX_ROWS + _MAX_PREAMBLE:
            raise too_many_rows(name)
        # ASCII is the same in nearly all encodings, so take the first block with anything else.
        if not sample or (sample.isascii() and not block.isascii()):
            sample = block
    if not sample.isascii():  # rows of numbers would drown out the few words that tell
        sample = _NUMBERS.sub(b" ", sample)
    encoding = chardet.detect(sample, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise Refusal(tr("{name} is neither text nor a workbook.", name=name))
    return encoding


def _head(items: Iterator[Item], cells_of: Callable[[Item], list[str]]) -> list[Item]:
    """The first items, from which the layout is judged: fewer of them if they are large."""
    head, filled, size = [], 0, 0
    for item in islice(items, _MAX_PREAMBLE):
        head.append(item)
        if not is_filler(cells := cells_of(item)):
            filled += 1
            size += sum(map(len, cells))
        if filled >= _HEAD_ROWS or (size > _HEAD_SIZE and filled > 12):
            break
    return head


def _read_text(text: IO[str], name: str, report: Callable[[], None]) -> Table:
    # Comments after % do not count, as an ARFF file may start with hundreds of them.
    lines = _head(
        iter(partial(text.readline, MAX_LINE), ""), lambda line: [] if line[0] == "%" else [line]
    )
    if any(_ARFF_RELATION.match(line) for line in lines):
        raise Refusal(tr("{name} is an ARFF file, which is not read; save it as CSV.", name=name))
    if MAX_LINE in map(len, lines):
        raise Refusal(tr("{name} has lines too long for a table.", name=name))
    separator = separator_of(lines)
    rows = split(chain(lines, text), separator)
    layout = layout_of(name, _head(rows, itemgetter(1)), separator, lines)
    pad = separator not in (GAPS, SPACES)
    return _required(build(name, layout, rows, report, pad=pad) if layout else None, name)


def _read_workbook(file: IO[bytes], name: str, progress: Progress) -> tuple[Table, ...]:
    from python_calamine import CalamineError, CalamineWorkbook, PasswordError

    decline_stray_cells(file, name)
    file.seek(0)
    try:
        with CalamineWorkbook.from_filelike(file) as book:
            count = len(book.sheet_names)

            def read(index: int) -> Table | None:
                progress(index / count)
                sheet = book.get_sheet_by_index(index, load_merged_cells=False)
                return _read_sheet(sheet, lambda share: progress((index + share) / count))

            tables = [table for index in range(count) if (table := read(index))]
    except PasswordError:
        raise Refusal(tr("{name} is locked with a password.", name=name)) from None
    except BaseException as error:
        # A Rust panic arrives as a BaseException whose class cannot be imported.
        if isinstance(error, CalamineError) or type(error).__name__ == "PanicException":
            raise Refusal(tr("{name} is damaged, or is not a workbook.", name=name)) from None
        raise
    return tuple(tables) or (_required(None, name),)


def _read_sheet(sheet: "CalamineSheet", progress: Progress) -> Table | None:
    if sheet.end is None:
        return None
    line, height = 0, sheet.end[0] + 1

    def numbered(decimal_mark: str) -> Iterator[Row]:
        nonlocal line
        for line, cells in enumerate(sheet.iter_rows(), 1):
            if cells.count("") < len(cells):
                yield line, [spelt(cell, decimal_mark) for cell in cells]

    layout = layout_of(sheet.name, _head(rows := numbered("."), itemgetter(1)))
    if layout and "." in layout.thousands:
        # Text cells like 1.234,5 make the point a thousands mark, which would turn a number
        # cell of 1.125 into 1125. So start again, and write number cells with a decimal comma.
        layout = layout_of(sheet.name, _head(rows := numbered(","), itemgetter(1)))
    return build(sheet.name, layout, rows, lambda: progress(line / height)) if layout else None
