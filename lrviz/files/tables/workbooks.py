"""The rows of a workbook's sheets."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import IO, TYPE_CHECKING, NamedTuple

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr, tr_later
from lrviz.base.typing import Progress
from lrviz.data.names import place_of
from lrviz.files.tables.cells import decimal_mark, spelt
from lrviz.files.tables.options import Reading
from lrviz.files.tables.splitting import Row
from lrviz.files.tables.strays import check_archive

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

_NO_SHEET = tr_later("{name} has no sheet “{sheet}”; its sheets are {sheets}.")


class Sheet(NamedTuple):
    name: str
    siblings: list[str]  # the sheets that are not hidden, with this one
    rows: Iterator[Row]
    decimal: str | None


def sheets_in(file: IO[bytes], name: str, reading: Reading, progress: Progress) -> Iterator[Sheet]:
    """The sheet that was stated, or else all that are not hidden."""
    from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetVisibleEnum

    is_ods = b"opendocument" in file.read(200)  # for which calamine cannot tell the merged cells
    check_archive(file, name)
    file.seek(0)
    try:
        with CalamineWorkbook.from_filelike(file) as book:
            sheets = book.sheets_metadata
            visible = [each.name for each in sheets if each.visible == SheetVisibleEnum.Visible]
            wanted = visible
            if reading.sheet is not None:
                wanted = [_sheet_named(reading.sheet, book.sheet_names, name)]
            siblings = list(dict.fromkeys(visible + wanted))
            for title in wanted:
                progress(0)
                sheet = book.get_sheet_by_name(title, load_merged_cells=not is_ods)
                if sheet.end is None:
                    continue
                # Only text cells can tell, and number cells are then written to match them.
                cells = (cell for row in islice(sheet.iter_rows(), 100) for cell in row)
                decimal = reading.decimal or decimal_mark(c for c in cells if isinstance(c, str))
                yield Sheet(title, siblings, _rows(sheet, decimal, progress), decimal)
    except PasswordError:
        raise Refusal(tr("{name} is locked with a password.", name=name)) from None
    except BaseException as error:
        # A Rust panic arrives as a BaseException whose class cannot be imported.
        if isinstance(error, CalamineError) or type(error).__name__ == "PanicException":
            raise Refusal(tr("{name} is damaged, or is not a workbook.", name=name)) from None
        raise


def _sheet_named(wanted: str, titles: list[str], name: str) -> str:
    if (place := place_of(wanted, titles)) is None:
        raise Refusal(tr(_NO_SHEET, name=name, sheet=wanted, sheets=", ".join(titles)))
    return titles[place]


def _rows(sheet: "CalamineSheet", decimal: str | None, progress: Progress) -> Iterator[Row]:
    """A cell that is merged down several rows belongs to each of them."""
    from python_calamine import MergedCellsNotSupported

    assert sheet.start and sheet.end
    merges: dict[int, list[tuple[int, int]]] = {}  # by their first row: each column and last row
    with suppress(MergedCellsNotSupported):  # in ods
        for (top, left), (bottom, _) in sheet.merged_cell_ranges:
            if sheet.start[1] <= left <= sheet.end[1]:
                merges.setdefault(top, []).append((left - sheet.start[1], bottom))
    carried: dict[int, tuple[str, int]] = {}  # by column: the text, and its last row
    for row, values in enumerate(sheet.iter_rows()):
        if row % 1000 == 0:
            progress(row / (sheet.end[0] + 1))
        cells = [spelt(value, decimal) for value in values]
        for j, bottom in merges.get(row, ()):
            carried[j] = cells[j], bottom
        for j, (text, bottom) in carried.items():
            if row <= bottom and any(cells):
                cells[j] = text
        yield row + 1, cells
