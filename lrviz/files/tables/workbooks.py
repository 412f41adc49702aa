"""The tables in a workbook's sheets."""

import re
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from io import BufferedReader
from itertools import islice, repeat
from typing import TYPE_CHECKING

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr, tr_later
from lrviz.base.typing import Progress
from lrviz.data.names import place_of
from lrviz.files.tables.cells import decimal_mark, spelt
from lrviz.files.tables.options import Reading
from lrviz.files.tables.splitting import Row
from lrviz.files.tables.strays import Place, decline_stray_cells, ods_cells
from lrviz.files.tables.table import Table, table_in

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

_NO_SHEET = tr_later("{name} has no sheet “{sheet}”; its sheets are {sheets}.")
_ODS_SPAN = re.compile(rb'number-rows-spanned="(\d{1,9})"')

Merge = tuple[Place, Place]  # its first and last cell, with rows and columns from 0


def read_workbook(
    file: BufferedReader, name: str, progress: Progress, reading: Reading
) -> tuple[Table, ...]:
    """The table in the sheet that was stated, or else those in all that are not hidden."""
    from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetVisibleEnum

    decline_stray_cells(file, name)
    file.seek(0)
    is_ods = b"opendocument" in file.peek(200)[:200]
    tables = []
    try:
        with CalamineWorkbook.from_filelike(file) as book:
            sheets = book.sheets_metadata
            visible = [each.name for each in sheets if each.visible == SheetVisibleEnum.Visible]
            wanted = visible
            if reading.sheet is not None:
                if (place := place_of(reading.sheet, book.sheet_names)) is None:
                    titles = ", ".join(book.sheet_names)
                    raise Refusal(tr(_NO_SHEET, name=name, sheet=reading.sheet, sheets=titles))
                wanted = [book.sheet_names[place]]
            for title in wanted:
                progress(0)
                sheet = book.get_sheet_by_name(title, load_merged_cells=not is_ods)
                if sheet.end is None:
                    continue
                # Only text cells can tell, and number cells are then written to match them.
                cells = (cell for row in islice(sheet.iter_rows(), 100) for cell in row)
                decimal = reading.decimal or decimal_mark(c for c in cells if isinstance(c, str))
                place = book.sheet_names.index(title)
                merges = _ods_merges(file, place) if is_ods else sheet.merged_cell_ranges
                rows = _rows(sheet, merges, decimal, progress)
                if table := table_in(title, rows, Reading(title, reading.header, decimal)):
                    tables.append(replace(table, sheets=list(dict.fromkeys(visible + wanted))))
    except PasswordError:
        raise Refusal(tr("{name} is locked with a password.", name=name)) from None
    except BaseException as error:
        # A Rust panic arrives as a BaseException whose class cannot be imported.
        if isinstance(error, CalamineError) or type(error).__name__ == "PanicException":
            raise Refusal(tr("{name} is damaged, or is not a workbook.", name=name)) from None
        raise
    return tuple(tables)


def _ods_merges(file: BufferedReader, sheet: int) -> Iterator[Merge]:
    """The cells that are merged down, which calamine does not report for ods."""
    with zipfile.ZipFile(file) as book:
        xml = book.read("content.xml").split(b"</table:table>")[sheet]
    if _ODS_SPAN.search(xml):  # much quicker than going through the cells
        for (row, column), attributes in ods_cells(xml, b"number-rows-spanned"):
            for span in _ODS_SPAN.findall(attributes):
                yield (row - 1, column - 1), (row + int(span) - 2, column - 1)


def _rows(
    sheet: "CalamineSheet", merges: Iterable[Merge], decimal: str | None, progress: Progress
) -> Iterator[Row]:
    """A cell that is merged down belongs to each of its rows that holds anything else."""
    assert sheet.start and sheet.end
    merged: dict[int, list[int]] = {}  # by row: the columns that go on from the row above
    for (top, column), (bottom, _) in merges:
        if sheet.start[1] <= column <= sheet.end[1]:
            for row in range(top + 1, min(bottom, sheet.end[0]) + 1):
                merged.setdefault(row, []).append(column - sheet.start[1])
    above: list[str] = []
    for row, values in enumerate(sheet.iter_rows()):
        if row % 1000 == 0:
            progress(row / (sheet.end[0] + 1))
        cells = list(map(spelt, values, repeat(decimal)))
        has_own_cells = any(cells)
        for j in merged.get(row, ()):
            cells[j] = above[j]
        above = cells
        yield row + 1, cells if has_own_cells else [""] * len(cells)
