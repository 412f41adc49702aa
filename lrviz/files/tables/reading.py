"""Tables from files, pasted text and arrays."""

import io
import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import IO, NoReturn

import numpy as np
from numpy.typing import ArrayLike

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr, tr_later
from lrviz.base.typing import Progress, unwatched
from lrviz.data.dataset import MAX_ROWS
from lrviz.files.atomic import check_file_size, not_read
from lrviz.files.tables.cells import spelt
from lrviz.files.tables.column import Marks
from lrviz.files.tables.layout import MAX_PREAMBLE, Layout, first_rows
from lrviz.files.tables.options import Doubt, Reading
from lrviz.files.tables.splitting import separator_and_width, split
from lrviz.files.tables.table import Table, build, table_in, too_many_rows
from lrviz.files.tables.workbooks import read_workbook

MAX_LINE = 1_000_000
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
_CODE_PAGES = ("gb18030", "big5", "cp932", "cp949", "cp1250", "cp1251", "cp1252", "cp1254")
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# Other programs' formats, by how their files start.
_FOREIGN = {
    "SPSS": rb"\$FL[23]",
    "Stata": rb"<stata_dta>|[\x69-\x73][\x01\x02]\x01",
    "MATLAB": rb"MATLAB \d\.\d MAT",
    "NumPy (npy)": rb"\x93NUMPY",
    "gzip": rb"\x1f\x8b",
    "ARFF": rb"(?i)(\xef\xbb\xbf)?(\s|%.*+)*+@relation\s",
    "libsvm": rb"(#.*\n)*+[-+.\d]++([ \t]+(qid|\d+):[-+.\deE]+)++ *(#|\r|\n)",
}
# These start as gzip files or workbooks do.
_FOREIGN_ENDINGS = {".rdata": "RData", ".rda": "RData", ".rds": "RData", ".zip": "zip"}
_NOT_READ = tr_later("{name} is not read, as lrviz reads no {kind} files; save its table as CSV.")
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
            start = file.read(_BLOCK)
            _decline_foreign(start, path)
            if not start.startswith(_WORKBOOK_STARTS):
                return (_read_text(file, name, progress, reading),)
            return read_workbook(file, name, progress, reading) or _no_rows(reading.sheet or name)
    except FileNotFoundError:
        raise Refusal(tr("There is no file {path}.", path=path)) from None
    except OSError as error:
        raise not_read(path, error) from None


def parse_table(
    text: str, name: str, progress: Progress = unwatched, reading: Reading = _JUDGED
) -> Table:
    """The table in pasted text."""
    file = io.BytesIO(text.encode(errors="replace"))  # a StringIO would take 4 bytes a character
    _decline_foreign(file.read(_BLOCK), Path(name))
    table = _read_text(file, name, progress, replace(reading, encoding="utf-8"))
    return replace(table, reading=replace(table.reading, encoding=None))


def table_of(name: str, columns: Mapping[str, ArrayLike]) -> Table:
    """A table of named columns of numbers or text."""
    rows = zip(*(np.asarray(column).tolist() for column in columns.values()), strict=True)
    numbered = ((line, list(map(spelt, row))) for line, row in enumerate(rows, 1))
    layout = Layout([Marks(".")] * len(columns), list(columns))
    return build(name, layout, numbered, _JUDGED, lambda: None) or _no_rows(name)


def _no_rows(name: str) -> NoReturn:
    raise Refusal(tr("{name} has no rows of data.", name=name))


def _read_text(file: IO[bytes], name: str, progress: Progress, reading: Reading) -> Table:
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
        head = first_rows((line, [each]) for line, each in enumerate(lines, first))
        head_lines = [each for _, (each,) in head]
        if MAX_LINE in map(len, above + head_lines):
            raise Refusal(tr("{name} has lines too long for a table.", name=name))
        separator, width = separator_and_width(head_lines)
        unsplit = ((line, [each]) for line, each in enumerate(above, 1))
        rows = chain(unsplit, split(chain(head_lines, text), separator, first, width))
        texts = {line: each.rstrip() for line, (each,) in head}
        own = replace(reading, encoding=encoding)
        table = table_in(name, rows, own, lambda: progress(file.tell() / size), separator, texts)
    except UnicodeError:
        reason = tr("{name} is not written in {encoding}.", name=name, encoding=encoding)
        raise Doubt(reason, tr("Give its encoding with --encoding.")) from None
    finally:
        text.close()
    return table or _no_rows(name)


def _decline_foreign(start: bytes, path: Path) -> None:
    found = (kind for kind, pattern in _FOREIGN.items() if re.match(pattern, start))
    if kind := _FOREIGN_ENDINGS.get(path.suffix.lower()) or next(found, None):
        raise Refusal(tr(_NOT_READ, name=path.name, kind=kind))


def _survey(file: IO[bytes], name: str, progress: Progress) -> bytes:
    """The first lines that are not plain ASCII. Too many rows are declined before any is parsed."""
    sample = b""
    lines = 0
    while block := file.read(_BLOCK) + file.readline(_BLOCK):
        progress(0)
        lines += block.count(b"\n")
        if lines > MAX_ROWS + MAX_PREAMBLE:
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

    encoding = chardet.detect(sample, include_encodings=_UNICODE + _CODE_PAGES)["encoding"]
    if encoding is None:
        reason = tr("{name} is neither text nor a workbook.", name=name)
        raise Doubt(reason, tr("Save its table as CSV or, if it is text, give --encoding."))
    return encoding.lower().replace("windows-", "cp").removesuffix("-sig")
