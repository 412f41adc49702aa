import datetime
import struct
import zipfile

import openpyxl
import pytest

from lrviz.base.errors import Refusal
from lrviz.data.names import Names
from lrviz.files.tables import Columns, choose, extract, read_tables
from lrviz.files.tables.choosing.guessing import Unclear
from lrviz.files.tables.choosing.matching import features_of
from lrviz.files.tables.options import Reading

ROWS = [["hours", "score", "pass"], [1.125, 20, 0], [2.5, 35, 1], [3, 14, 0]]
POINTS = [[1.125, 20], [2.5, 35], [3, 14]]


def xlsx(folder, **sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(folder / "book.xlsx")
    return folder / "book.xlsx"


def ods(folder, rows, more_xml=""):
    def cell(value):
        kind = "string" if isinstance(value, str) else "float"
        number = f'office:value="{value}"' if kind == "float" else ""
        return (
            f'<table:table-cell office:value-type="{kind}" {number}>'
            f"<text:p>{value}</text:p></table:table-cell>"
        )

    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    with zipfile.ZipFile(folder / "book.ods", "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr(
            "content.xml",
            "<office:document-content><office:body><office:spreadsheet>"
            f'<table:table table:name="data">{body}{more_xml}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return folder / "book.ods"


def xls(folder, rows):
    """The least BIFF8 workbook, in a compound file of one FAT, one directory and eight sectors."""

    def record(kind, data=b""):
        return struct.pack("<HH", kind, len(data)) + data

    def section(kind, body):
        return record(0x809, struct.pack("<HH12x", 0x600, kind)) + body + record(0x0A)

    def cell(row, column, value):
        place = struct.pack("<HHH", row, column, 0)
        if isinstance(value, str):
            return record(0x204, place + struct.pack("<HB", len(value), 0) + value.encode())
        return record(0x203, place + struct.pack("<d", value))

    def contents(sheet_at):
        return section(5, record(0x85, struct.pack("<IHBB", sheet_at, 0, 4, 0) + b"data"))

    def entry(name, kind, child, start, size):
        name = (name + "\0").encode("utf-16-le")
        return struct.pack("<64sHBB3i36xiQ", name, len(name), kind, 1, -1, -1, child, start, size)

    cells = b"".join(cell(i, j, v) for i, row in enumerate(rows) for j, v in enumerate(row))
    stream = contents(len(contents(0))) + section(0x10, cells)
    header = bytes.fromhex("d0cf11e0a1b11ae1") + struct.pack(
        "<16x5H10x2i4x5i109i", 0x3E, 3, 0xFFFE, 9, 6, 1, 1, 4096, -2, 0, -2, 0, 0, *[-1] * 108
    )
    fat = struct.pack("<128i", -3, -2, *range(3, 10), -2, *[-1] * 118)
    directory = entry("Root Entry", 5, 1, -2, 0) + entry("Workbook", 2, -1, 2, 4096)
    path = folder / "book.xls"
    path.write_bytes(header + fat + directory.ljust(512, b"\0") + stream.ljust(4096, b"\0"))
    return path


@pytest.mark.parametrize("write", [lambda folder, rows: xlsx(folder, data=rows), ods, xls])
def test_kinds_of_workbook(tmp_path, write):
    (table,) = read_tables(write(tmp_path, ROWS))
    assert (table.name, table.columns) == ("data", ("hours", "score", "pass"))
    assert extract(*choose([table])).dataset.points.x.tolist() == POINTS


def test_margins_titles_and_kinds_of_cell(tmp_path):
    day = datetime.date(2024, 5, 1)
    rows = [["day", "a", "ok"], [day, 1, True], [day, "#DIV/0!", True], [day, "2.5", False]]
    path = xlsx(tmp_path, data=[[], [None, "Title"], [], *([None, *row] for row in rows)])
    found = extract(*choose(read_tables(path), Columns(x=("2",))))
    assert found.dataset.points.x.tolist() == [[1], [2.5]]
    assert found.dataset.names.classes == ("FALSE", "TRUE")
    assert "line 6" in found.account.note


def test_true_numbers_beside_text_with_decimal_commas(tmp_path):
    path = xlsx(tmp_path, data=[["a", "y"], ["2,5", 0], ["1.339", 1], [1.125, 1]])
    assert extract(*choose(read_tables(path))).dataset.points.x.tolist() == [[2.5], [1339], [1.125]]


def test_sheets(tmp_path):
    notes = [["About"], ["Made up"]]
    assert choose(read_tables(xlsx(tmp_path, notes=notes, data=ROWS)))[0].name == "data"
    tables = read_tables(xlsx(tmp_path, first=ROWS, second=[["a", "b", "c"], *ROWS[1:]]))
    with pytest.raises(Unclear, match="first, second"):
        choose(tables)
    assert choose(tables, Columns(label="c"))[0].name == "second"
    with pytest.raises(Refusal, match="no rows"):
        read_tables(xlsx(tmp_path))


def changed(path, change):
    book = openpyxl.load_workbook(path)
    change(book["data"])
    book.save(path)
    return path


def test_a_header_merged_over_two_rows(tmp_path):
    def merge(sheet):
        sheet.merge_cells("A1:B1")
        sheet.merge_cells("C1:C2")

    path = xlsx(tmp_path, data=[["Habits", None, "pass"], ["hours", "score"], *ROWS[1:]])
    (table,) = read_tables(changed(path, merge))
    assert (table.columns, len(table)) == (("hours", "score", "pass"), 3)


@pytest.mark.parametrize(
    ("row", "column", "cause"),
    [
        (2000, 16384, "column XFD and row 2000"),
        (1048576, 26, "column Z and row 1048576"),
        (2, 16384, "16,384 columns"),
    ],
)
def test_a_stray_cell_is_declined(tmp_path, row, column, cause):
    path = changed(xlsx(tmp_path, data=ROWS), lambda sheet: sheet.cell(row, column, "x"))
    with pytest.raises(Refusal, match=cause):
        read_tables(path)


def test_a_stray_cell_in_ods_is_declined(tmp_path):
    stray = (
        '<table:table-row table:number-rows-repeated="1995"><table:table-cell/></table:table-row>'
        '<table:table-row><table:table-cell table:number-columns-repeated="16383"/>'
        '<table:table-cell office:value-type="float" office:value="1"/></table:table-row>'
    )
    with pytest.raises(Refusal, match="column XFD and row 2000"):
        read_tables(ods(tmp_path, ROWS, stray))


def test_a_far_cell_that_is_only_formatted_does_no_harm(tmp_path):
    def format_far_cell(sheet):
        sheet["XFD2000"].number_format = "0.00"

    tables = read_tables(changed(xlsx(tmp_path, data=ROWS), format_far_cell))
    assert extract(*choose(tables)).dataset.points.x.tolist() == POINTS


def test_two_sheets_that_fit_are_asked_about_and_hidden_ones_are_passed_over(tmp_path):
    path = xlsx(tmp_path, data=ROWS[:3], main=ROWS)
    with pytest.raises(Unclear, match=r"data, main.*--sheet"):
        choose(read_tables(path), Columns(label="pass"))
    with pytest.raises(Refusal, match="--sheet"):
        features_of(read_tables(path), Names(("hours", "score")), ())
    changed(path, lambda sheet: setattr(sheet, "sheet_state", "hidden"))
    table, choice = choose(read_tables(path), Columns(label="pass"))
    assert (len(table), table.reading.sheet) == (3, "main")
    assert "“main”" in extract(table, choice).account.note
    assert len(read_tables(path, reading=Reading(sheet="DATA"))[0]) == 2
    with pytest.raises(Refusal, match=r"no sheet “other”.*data, main"):
        read_tables(path, reading=Reading(sheet="other"))


def test_a_name_that_is_merged_down_belongs_to_each_row(tmp_path):
    def merge(sheet):
        sheet.merge_cells("B3:B5")
        sheet.merge_cells("B6:B7")

    sites = ["east", None, None, "west", None, None]
    rows = [[None, site, i + 0.5, i % 2] for i, site in enumerate(sites)]
    path = changed(xlsx(tmp_path, data=[[], [None, "site", "a", "y"], *rows]), merge)
    found = extract(*choose(read_tables(path)))
    assert found.dataset.points.x[:, 0].tolist() == [0, 0, 0, 1, 1]
    assert found.account.first_skipped == {8: "“site” is empty"}
    assert (found.account.tally.total, found.account.tally.empty) == (8, 1)


def test_a_name_that_is_merged_down_in_ods_belongs_to_each_row(tmp_path):
    def row(start, a, y):
        numbers = [
            f'<table:table-cell office:value-type="float" office:value="{v}"/>' for v in (a, y)
        ]
        return f"<table:table-row>{start}{''.join(numbers)}</table:table-row>"

    east = (
        '<table:table-cell office:value-type="string" table:number-rows-spanned="3">'
        "<text:p>east</text:p></table:table-cell>"
    )
    covered = "<table:covered-table-cell/>"
    more = row(east, 3.5, 0) + row(covered, 4.5, 1) + row(covered, 5.5, 0)
    more += row("<table:table-cell/>", 6.5, 1)
    path = ods(tmp_path, [["site", "a", "y"], ["west", 1.5, 0], ["west", 2.5, 1]], more)
    found = extract(*choose(read_tables(path), Columns(label="y")))
    assert found.dataset.names.features == ("site=west", "a")
    assert found.dataset.points.x[:, 0].tolist() == [1, 1, 0, 0, 0]
    assert found.account.first_skipped == {7: "“site” is empty"}


@pytest.mark.parametrize("tall", [1, 2])
def test_a_row_whose_cells_are_all_merged_down_is_one_row(tmp_path, tall):
    def merge(sheet):
        for column in "ABC":
            sheet.merge_cells(f"{column}{tall}:{column}{tall + 1}")

    path = changed(xlsx(tmp_path, data=[*ROWS[:tall], [], *ROWS[tall:]]), merge)
    dataset = extract(*choose(read_tables(path))).dataset
    assert (dataset.names.features, dataset.points.x.tolist()) == (("hours", "score"), POINTS)


def test_a_stated_header_is_a_row_of_the_sheet(tmp_path):
    path = xlsx(tmp_path, data=[[], ["Title"], [2023, 2024, 1], *ROWS[1:]])
    (table,) = read_tables(path, reading=Reading(header=3))
    assert (table.columns, len(table)) == (("2023", "2024", "1"), 3)
