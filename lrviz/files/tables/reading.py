"""Tables from files, pasted text and arrays."""

import io
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import IO

import numpy as np
from numpy.typing import ArrayLike

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr, tr_later
from lrviz.base.typing import Progress, unwatched
from lrviz.data.dataset import MAX_ROWS
from lrviz.files.atomic import check_file_size, not_read
from lrviz.files.tables.cells import spelt
from lrviz.files.tables.column import Marks
from lrviz.files.tables.layout import Head, Layout, layout_of
from lrviz.files.tables.options import Doubt, Reading
from lrviz.files.tables.splitting import Row, is_empty, split, split_of
from lrviz.files.tables.table import Table, build, too_many_rows
from lrviz.files.tables.workbooks import sheets_in

MAX_LINE = 1_000_000
ENCODINGS = "utf-8 utf-16 gb18030 big5 cp932 cp949 cp1250 cp1251 cp1252 cp1254".split()  # noqa: SIM905
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# Other programs' formats, by how their files start.
_FOREIGN = {
    "SPSS": rb"\$FL[23]",
    "Stata": rb"<stata_dta>|[\x69-\x73][\x01\x02]\x01",
    "MATLAB": rb"MATLAB \d\.\d MAT",
    "RData": rb"RD[AX]\d\n",
    "NumPy (npy)": rb"\x93NUMPY",
    "gzip": rb"\x1f\x8b",
    "ARFF": rb"(?i)(\xef\xbb\xbf)?(\s|%.*+)*+@relation\s",
    "libsvm": rb"(#.*\n)*+[-+.\d]++([ \t]+(qid|\d+):[-+.\deE]+)++ *(#|\r|\n)",
}
_NOT_READ = tr_later("{name} is not read, as lrviz reads no {kind} files; save its table as CSV.")
_HEAD_ROWS = 100
_HEAD_SIZE = 20_000  # characters
_MAX_PREAMBLE = 2000  # lines of comments and the like above the data
_BLOCK = 1 << 16
_JUDGED = Reading()


def read_tables(
    path: Path, progress: Progress = unwatched, reading: Reading = _JUDGED
) -> tuple[Table, ...]:
    """A table for each sheet that has data; a text file has one."""
    name = path.name or str(path)
    try:
        check_file_size(path)
        if not path.is_file():
            raise Refusal(tr("{name} is a folder or a device, not a file.", name=name))
        with path.open("rb") as file:
            if file.peek().startswith(_WORKBOOK_STARTS):
                return _read_workbook(file, name, progress, reading)
            return (_read_text(file, name, progress, reading),)
    except FileNotFoundError:
        raise Refusal(tr("There is no file {path}.", path=path)) from None
    except OSError as error:
        raise not_read(path, error) from None


def parse_table(
    text: str, name: str, progress: Progress = unwatched, reading: Reading = _JUDGED
) -> Table:
    """The table in pasted text."""
    file = io.BytesIO(text.encode(errors="replace"))  # a StringIO would take 4 bytes a character
    table = _read_text(file, name, progress, replace(reading, encoding="utf-8"))
    return replace(table, reading=replace(table.reading, encoding=None))


def table_of(name: str, columns: Mapping[str, ArrayLike]) -> Table:
    """A table of named columns of numbers or text."""
    rows = zip(*(np.asarray(column).tolist() for column in columns.values()), strict=True)
    numbered = ((line, list(map(spelt, row))) for line, row in enumerate(rows, 1))
    layout = Layout([Marks(".")] * len(columns), list(columns))
    return _required(build(name, layout, numbered, _JUDGED, lambda: None), name)


def _required(table: Table | None, name: str) -> Table:
    if table is None:
        raise Refusal(tr("{name} has no rows of data.", name=name))
    return table


def _read_workbook(
    file: IO[bytes], name: str, progress: Progress, reading: Reading
) -> tuple[Table, ...]:
    tables = []
    for sheet in sheets_in(file, name, reading, progress):
        own = replace(reading, sheet=sheet.name, decimal=sheet.decimal, encoding=None)
        if table := _read_rows(sheet.name, sheet.rows, own, lambda: None):
            tables.append(replace(table, sheets=sheet.siblings))
    return tuple(tables) or (_required(None, reading.sheet or name),)


def _read_text(file: IO[bytes], name: str, progress: Progress, reading: Reading) -> Table:
    _decline_foreign(file.read(_BLOCK), name)
    if reading.sheet is not None:
        raise Refusal(tr("{name} is no workbook, and so has no sheets.", name=name))
    file.seek(0)
    sample = _survey(file, name, progress)
    size = file.tell()
    file.seek(0)
    encoding = reading.encoding or _encoding_of(sample, name)
    codec = "utf-8-sig" if encoding == "utf-8" else encoding
    text = io.TextIOWrapper(file, codec, errors="strict" if reading.encoding else "replace")
    lines = iter(partial(text.readline, MAX_LINE), "")
    try:
        # What stands above a stated header is not split, as it may be anything.
        above = list(islice(lines, reading.header - 1)) if isinstance(reading.header, int) else []
        first = len(above) + 1
        head = _head((line, [each]) for line, each in enumerate(lines, first))
        head_lines = [each for _, (each,) in head]
        if MAX_LINE in map(len, above + head_lines):
            raise Refusal(tr("{name} has lines too long for a table.", name=name))
        how = split_of(head_lines)
        unsplit = ((line, [each]) for line, each in enumerate(above, 1))
        table = _read_rows(
            name,
            chain(unsplit, split(chain(head_lines, text), how, first)),
            replace(reading, encoding=encoding),
            lambda: progress(min(file.tell() / size, 1)),
            how.separator,
            {line: each.rstrip() for line, (each,) in head},
        )
    except UnicodeError:
        reason = tr("{name} is not written in {encoding}.", name=name, encoding=encoding)
        raise Doubt(reason, tr("Give its encoding with --encoding.")) from None
    finally:
        text.detach()  # the caller closes the file
    return _required(table, name)


def _read_rows(
    name: str,
    rows: Iterator[Row],
    reading: Reading,
    report: Callable[[], None],
    separator: str | None = None,
    texts: Mapping[int, str] | None = None,
) -> Table | None:
    top = list(islice(rows, reading.header)) if isinstance(reading.header, int) else []
    head = _head(rows)
    layout = layout_of(name, Head(head, separator, texts or {}), reading, top[-1] if top else None)
    if layout is None:
        return None
    decimal = min((marks.decimal for marks in layout.marks if marks.decimal), default=None)
    judged = replace(reading, header=layout.header_line or "none", decimal=decimal)
    return build(name, layout, chain(top, head, rows), judged, report)


def _head(rows: Iterator[Row]) -> list[Row]:
    """The first rows, from which the layout is judged: fewer of them if they are large."""
    head = []
    sizes = []  # of the rows that are likely to be data
    comments = 0
    for line, cells in rows:
        head.append((line, cells))
        if cells and cells[0].startswith(("#", "%")):
            comments += 1
        elif not is_empty(cells):
            sizes.append(sum(map(len, cells)))
        is_large = len(sizes) > 12 and sum(sizes) > _HEAD_SIZE
        if len(sizes) == _HEAD_ROWS or is_large or comments == _MAX_PREAMBLE:
            break
    return head


def _decline_foreign(start: bytes, name: str) -> None:
    found = [kind for kind, pattern in _FOREIGN.items() if re.match(pattern, start)]
    if name.lower().endswith((".rdata", ".rda", ".rds")):  # R compresses them
        found = ["RData"]
    if found:
        raise Refusal(tr(_NOT_READ, name=name, kind=found[0]))


def _survey(file: IO[bytes], name: str, progress: Progress) -> bytes:
    """The first lines that are not plain ASCII. Too many rows are declined before any is parsed."""
    sample = b""
    lines = 0
    while block := file.read(_BLOCK) + file.readline(_BLOCK):
        progress(0)
        lines += block.count(b"\n")
        if lines > MAX_ROWS + _MAX_PREAMBLE:
            raise too_many_rows(name)
        if not sample or (sample.isascii() and b"\0" not in sample and not block.isascii()):
            sample = block
    return sample


def _encoding_of(sample: bytes, name: str) -> str:
    if b"\0" not in sample:  # which UTF-16 and binary files have
        # Numbers and repeated words would drown out the few cells that tell.
        cells = dict.fromkeys(re.split(rb'[\r\n\t,;"]| +[-\d]', sample))
        sample = b" ".join(cell for cell in cells if not cell.isascii())
    if not sample:
        return "utf-8"
    import chardet

    allowed = [*ENCODINGS, "utf-8-sig", "utf-16-le", "utf-16-be"]
    encoding = chardet.detect(sample, include_encodings=allowed)["encoding"]
    if encoding is None:
        reason = tr("{name} is neither text nor a workbook.", name=name)
        raise Doubt(reason, tr("Save its table as CSV or, if it is text, give --encoding."))
    return encoding.lower().replace("windows-", "cp").removesuffix("-sig")
