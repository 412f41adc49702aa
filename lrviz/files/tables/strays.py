"""Decline a workbook with a stray cell far from its table, before it is loaded.

Calamine keeps 32 bytes for every place between a sheet's outermost cells, filled or not, so one
cell at XFD2000 costs a gigabyte. An xls sheet is too small to cost as much.
"""

import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import IO

import numpy as np

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr, tr_later

Place = tuple[int, int]  # a row and a column, from 1

_HARMLESS_AREA = 4_000_000  # places
_PLACES_PER_CELL = 50  # a sheet that is emptier than this has a stray cell
_QUICK_TO_SEARCH = 4_000_000  # bytes of XML
_MOST_SEARCHED = 100_000_000
_XLSX_SIZE = re.compile(rb'<dimension ref="\w+:([A-Z]{1,3})(\d{1,7})"')
_XLSX_FILLED_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,7})"[^<>]*(?<!/)><(?!/)')
_ODS_ROW_OR_CELL = re.compile(rb"<table:(?:covered-)?table-(row|cell)([\s/][^<>]*)?>")
_ODS_REPEATS = re.compile(rb'-repeated="(\d{1,9})"')
# What is no sound zip archive is left to calamine, which reads it as xls or declines it.
_UNSOUND = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)
_STRAY = tr_later(
    "A sheet of {name} is nearly empty, yet reaches to column {column} and row {row}; "
    "delete the stray cells there, or copy the table to a new workbook."
)


def decline_stray_cells(file: IO[bytes], name: str) -> None:
    with suppress(*_UNSOUND), zipfile.ZipFile(file) as book:
        for part in book.infolist():
            if re.fullmatch(r"xl/worksheets/[^/]+\.xml", part.filename):
                _check(_xlsx_cells(book, part), name)
            elif part.filename == "content.xml" and part.file_size <= _QUICK_TO_SEARCH:
                for sheet in book.read(part).split(b"</table:table>"):
                    _check((place for place, _ in ods_cells(sheet, b"value-type=")), name)


def _check(cells: Iterable[Place], name: str) -> None:
    places = np.fromiter(cells, np.dtype((np.int64, 2)))
    if not len(places):
        return
    top, left = places.min(axis=0).tolist()
    bottom, right = places.max(axis=0).tolist()
    area = (bottom - top + 1) * (right - left + 1)
    if area > max(_HARMLESS_AREA, _PLACES_PER_CELL * len(places)):
        raise Refusal(tr(_STRAY, name=name, column=_letters(right), row=bottom))


def _xlsx_cells(book: zipfile.ZipFile, part: zipfile.ZipInfo) -> Iterator[Place]:
    """The filled cells; none for a large sheet, unless the size that it states is suspicious."""
    with book.open(part) as sheet:
        xml = sheet.read(_QUICK_TO_SEARCH)
        if part.file_size > _QUICK_TO_SEARCH:
            size = _XLSX_SIZE.search(xml)
            if not size or _column(size[1]) * int(size[2]) <= part.file_size:
                return
            xml += sheet.read(_MOST_SEARCHED)
    # The stated size alone is no proof, as it includes cells that are formatted but empty.
    for cell in _XLSX_FILLED_CELL.finditer(xml):
        yield int(cell[2]), _column(cell[1])


def ods_cells(xml: bytes, having: bytes) -> Iterator[tuple[Place, bytes]]:
    """Cells with this attribute, and all theirs. An ods file has no addresses, only repeats."""
    row = 0
    column = 0
    for kind, attributes in _ODS_ROW_OR_CELL.findall(xml):
        stated = _ODS_REPEATS.search(attributes)
        repeats = int(stated[1]) if stated else 1
        if kind == b"row":
            row += repeats
            column = 0
        else:
            column += repeats
            if having in attributes:
                yield (row, column), attributes


def _column(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**i for i, letter in enumerate(reversed(letters)))


def _letters(column: int) -> str:
    before, last = divmod(column - 1, 26)
    return (_letters(before) if before else "") + chr(ord("A") + last)
