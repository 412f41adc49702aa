"""Text as people save and type it gives the points of the clean file, or names the cause."""

import os

import numpy as np
import pytest

from lrviz.base.errors import Refusal
from lrviz.files.tables import Columns, choose, extract, read_tables, table
from lrviz.files.tables.options import Reading
from lrviz.files.tables.reading import parse_table

ROWS = "1.5,20,0\n-2.25,35,1\n3,1400.5,0\n0.5,12,1\n"
CLEAN = "hours,score,pass\n" + ROWS
POINTS = [[1.5, 20], [-2.25, 35], [3, 1400.5], [0.5, 12]]
GERMAN = CLEAN.replace(",", ";").replace(".", ",")


def load(text, **asked):
    return extract(*choose([parse_table(text, "t")], Columns(**asked)))


def saved(tmp_path, data):
    path = tmp_path / "t.csv"
    path.write_bytes(data)
    return path


def numbered(header, form):
    return header + "".join(form.format(i + 1, row) for i, row in enumerate(ROWS.splitlines()))


SAME = {
    "clean": CLEAN,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "doubled line ends": CLEAN.replace("\n", "\r\r\n"),
    "no last line end": CLEAN.strip(),
    "tabs": CLEAN.replace(",", "\t"),
    "semicolons": CLEAN.replace(",", ";"),
    "full-width commas": CLEAN.replace(",", "，"),
    "decimal commas": GERMAN,
    "thousands points": GERMAN.replace("1400", "1.400"),
    "thousands spaces": GERMAN.replace(";", "\t").replace("1400", "1\xa0400"),
    "thousands commas": CLEAN.replace("1400.5", '"1,400.5"'),
    "spaces and decimal commas": GERMAN.replace(";", " "),
    "aligned": "hours   score pass\n  1.5 20 0\n-2.25     35  1\n 3 1400.5\t0\n 0.5  12 1 \n",
    "space after comma": CLEAN.replace(",", ", "),
    "quoted": '"' + CLEAN.strip().replace(",", '","').replace("\n", '"\n"') + '"',
    "trailing separators": CLEAN.replace("\n", ",\n") + ",,,\n",
    "trailing separators below the header": "hours,score,pass\n" + ROWS.replace("\n", ",\n"),
    "title": "Exam results\n\n" + CLEAN,
    "title with a comma": "Exams, 2024\n" + CLEAN,
    "padded title": "Exam results,,\nYear,2024,\n,,\n" + CLEAN,
    "group names": "Input,Input,Output\n" + CLEAN,
    "qualtrics": "hours,score,pass\nHow long?,What score?,Passed?\n"
    + ",".join(f'"{{""ImportId"":""QID{j}""}}"' for j in range(3))
    + f"\n{ROWS}",
    "comments": "# made by hand, twice\n" * 300 + CLEAN.replace("\n3,", "\n# 1,2,3\n\n3,"),
    "numpy header": "# " + CLEAN.replace(",", " "),
    "sep line": "sep=;\n" + GERMAN,
    "code fence": f"```csv\n{CLEAN}```\n",
    "markdown": numbered("| hours,score,pass |\n|---,---,---|\n", "| {1} |\n").replace(",", "|"),
    "repeated header": CLEAN.replace("\n3,", "\nhours,score,pass\n3,"),
    "pandas index": numbered(",hours,score,pass\n", "{},{}\n"),
    "id column": numbered("StudentId,hours,score,pass\n", "{},{}\n"),
    "number sign column": numbered("#,hours,score,pass\n", "{},{}\n"),
    "r row names": numbered("hours,score,pass\n", '"{}",{}\n'),
    "r printout": numbered("  hours score pass\n", "{} {}\n").replace(",", " "),
    "names of people": numbered("name,hours,score,pass\n", '"Li, the {}th",{}\n'),
    "typography": CLEAN.replace("-", "−").replace("35", "３５"),
    "accounting": CLEAN.replace("-2.25", "(2.25)").replace("20", "$20"),
    "excel's accounting": CLEAN.replace("-2.25", " $ (2.25)").replace("20", " $ 20.00 "),
    "sums beside the table": numbered("hours,score,pass,,\n", "{1},,\n").replace(
        ",,\n3", ",,7.5\n3"
    ),
}


@pytest.mark.parametrize("form", SAME)
def test_forms_of_one_table(form):
    found = load(SAME[form])
    assert found.dataset.points.x.tolist() == POINTS
    assert found.dataset.points.y.tolist() == [False, True, False, True]
    assert found.dataset.names.features == ("hours", "score")
    assert (found.dataset.names.label, found.account.skipped) == ("pass", 0)


@pytest.mark.parametrize("above", ["", "Results\n", "Results,,\n", "# a comment\n"])
def test_no_header(above):
    found = load(above + ROWS)
    assert (found.dataset.points.x.tolist(), found.account.skipped) == (POINTS, 0)
    assert (found.dataset.names.features, found.dataset.names.label) == (("x1", "x2"), "y")


@pytest.mark.parametrize("first", ["NA,7,1", "about 3,7,1", "#N/A,7,1", ",,1"])
def test_a_damaged_first_row_is_no_header(first):
    found = load(f"{first}\n{ROWS}")
    assert (found.dataset.names.label, found.account.skipped) == ("y", 1)


@pytest.mark.parametrize("header", ["0,1,2", "2023,2024,pass", "2024,score,pass"])
def test_numbers_as_names(header):
    assert parse_table(f"{header}\n{ROWS * 3}", "t").columns == tuple(header.split(","))


def test_numbers_as_names_beside_the_index_of_pandas():
    rows = "".join(f"{i},{row}\n" for i, row in enumerate(ROWS.splitlines() * 3))
    dataset = load(",0,1,2\n" + rows).dataset
    assert (dataset.names.features, dataset.points.x.tolist()) == (("0", "1"), POINTS * 3)


def test_a_mistyped_first_row_keeps_its_place_among_the_rows():
    table = parse_table("hours,score,pass\n1;2;0\n" + ROWS, "t")
    assert table.tally.among_rows == [2]


@pytest.mark.parametrize("remark", ["late; 2", "room|12", "ill\t3"])
def test_a_separator_in_one_remark_does_not_split_the_table(remark):
    rows = numbered("name,hours,score,pass,remark\n", "p{},{},\n")
    dataset = load(rows.replace(",\np3", f",{remark}\np3"), label="pass").dataset
    assert dataset.points.x.tolist() == POINTS


def test_wide_gaps_keep_names_together():
    text = "Hours studied   Exam score   Pass\n" + ROWS.replace(",", "     ")
    assert load(text).dataset.names.features == ("Hours studied", "Exam score")


def test_names_are_unique():
    assert parse_table("a,a,,a (2)\n1,2,3,4\n", "t").columns == ("a", "a (3)", "column 3", "a (2)")


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        *((encoding, "密度,größe,好瓜") for encoding in ("utf-8", "utf-8-sig", "utf-16")),
        ("gbk", "密度,含糖率,好瓜"),
        ("cp1252", "Größe,durée,réussi"),
        ("cp1252", "Größe,Gewicht,krank"),
        ("cp1252", "Länge,Höhe,Güte"),
        ("cp1252", "âge,durée,réussi"),
        ("utf-16-le", "größe,durée,réussi"),
    ],
)
def test_encodings(tmp_path, encoding, names):
    (found,) = read_tables(saved(tmp_path, f"{names}\n{ROWS}".encode(encoding)))
    assert found.columns == tuple(names.split(","))


def test_the_first_accent_may_come_late(tmp_path):
    (found,) = read_tables(saved(tmp_path, ("1.2345678,no\n" * 20_000 + "2,sí\n").encode()))
    assert found.data[1].values == {"no": 20_000, "sí": 1}


def test_a_decimal_comma_is_not_thousands():
    assert load("1,250;2,5;1\n3;4;0").dataset.points.x[0].tolist() == [1.25, 2.5]
    assert load("1,250;2;1\n3,125;4;0").dataset.points.x[0].tolist() == [1.25, 2]


def test_a_comma_that_could_be_either_is_declined():
    with pytest.raises(Refusal, match=r"1,250 \(line 2\).*--decimal"):
        load("a\tb\ty\n1,250\t2\t1\n3\t4\t0")


@pytest.mark.parametrize("cell", ["", "NA", "?", "inf", "nan", "1e101", "#DIV/0!", "abc"])
@pytest.mark.parametrize("rows", [4, 9000])
def test_unusable_cells_are_skipped_and_counted(cell, rows):
    body = "".join(f"{i}.5,{cell},{i % 2}\n" for i in range(rows))
    found = load(f"a,b,y\n\n{body}{cell},1,0\n", x=("a",))
    assert (len(found.dataset.points), found.account.skipped) == (rows, 1)
    assert f"line {rows + 3}" in found.account.note


def test_lines_are_the_files_own():
    found = load(
        'a,note,y\n1,"two\nlines",0\n# why\n?,x,1\n2,,1\n3,z,\n4,a,1,extra\n5,b,1', x=("a",)
    )
    assert list(found.account.first_skipped) == [5, 7, 8]


@pytest.mark.parametrize("units", ["h,points,", "(h),(points),(0/1)", "h,h,-"])
def test_a_row_of_units_is_reported(units):
    found = load(f"hours,score,pass\n{units}\n{ROWS}")
    assert found.dataset.names.features == ("hours", "score")
    assert "line 2" in found.account.note


def test_two_lines_that_name_every_column_are_asked_about():
    text = "hours,score,pass\nh,points,0/1\n" + ROWS
    with pytest.raises(Refusal, match=r"Line 1 or line 2.*--header"):
        load(text)
    found = extract(*choose([parse_table(text, "t", reading=Reading(header=1))]))
    assert (found.dataset.points.x.tolist(), found.dataset.names.label) == (POINTS, "pass")


def test_a_short_row_of_spaces_is_not_shifted():
    assert load("y a b\n0 1.5 2\n1    3\n1 2.5 4\n0 7 8", x=("a",)).account.skipped == 1


@pytest.mark.parametrize("form", ["{0}.25;{1}", "{0},25;{1}"])
def test_many_chunks(form):
    found = load("\n".join(form.format(i, i % 2) for i in range(30_000)))
    assert np.array_equal(found.dataset.points.x[:, 0], np.arange(30_000) + 0.25)
    assert found.dataset.points.y.sum() == 15_000


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no rows"),
        (b"a,b,y\n", "no rows"),
        (bytes(range(256)) * 9, "neither text nor"),
        (b"PK\x03\x04 and no more", "damaged"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "damaged"),
        (b'a,y\n1,0\n"2,1\n3,0\n', "Line 3 .* quote"),
        (b"a,b,y\n1,5,2,5,0\n3,5,4,5,1\n", "Line 1 names 3 columns"),
        (b"1," * 600_000, "too long"),
    ],
    ids=range(8),
)
def test_refusals_name_the_cause(tmp_path, data, cause):
    with pytest.raises(Refusal, match=cause):
        read_tables(saved(tmp_path, data))


def test_paths_that_are_no_files(tmp_path):
    with pytest.raises(Refusal, match="no file"):
        read_tables(tmp_path / "gone.csv")
    with pytest.raises(Refusal, match="folder"):
        read_tables(tmp_path)
    with pytest.raises(Refusal, match="no file" if os.name == "nt" else "cannot be read"):
        read_tables(tmp_path / ("long" * 300))


def test_limits(tmp_path, monkeypatch):
    with pytest.raises(Refusal, match="5,000,000 rows"):
        read_tables(saved(tmp_path, b"1\n" * 5_100_000))
    monkeypatch.setattr(table, "MAX_ROWS", 3)
    with pytest.raises(Refusal, match="3 rows"):
        parse_table(CLEAN, "t")
    monkeypatch.setattr("lrviz.files.atomic.MAX_BYTES", 10)
    with pytest.raises(Refusal, match="1 GB"):
        read_tables(saved(tmp_path, CLEAN.encode()))


def test_progress_rises_and_cancels(tmp_path):
    path = saved(tmp_path, ROWS.encode() * 8000)
    shares = []
    read_tables(path, shares.append)
    assert shares == sorted(shares)
    assert len(set(shares)) > 3
    assert shares[-1] == 1

    def cancel(share):
        if share > 0.3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        read_tables(path, cancel)


ALIGNED = "  22   120   0\n  35   135   1\n  41   128   0\n  29   150   1\n"
AGES = [[22, 120], [35, 135], [41, 128], [29, 150]]
SPACED = "22 120 0\n35 135 1\n41 128 0\n29 150 1\n"


@pytest.mark.parametrize(
    "text",
    [
        "# Created by Octave\n# name: data\n# rows: 4\n# columns: 3\n" + ALIGNED,
        "# made by hand\n# rows: 4\n" + SPACED,
        "# Heart study\n" + SPACED,
        "% Heart study\n" + SPACED,
        "# study of 2024\n" + SPACED,
        "# Source: Ann, Bo, Cy\n" + SPACED.replace(" ", ","),
        "% Source: Ann, Bo, Cy\n" + SPACED.replace(" ", ","),
        "// Ages, pressures, outcomes.\n" + SPACED.replace(" ", ","),
        "Heart study\n" + ALIGNED,
        "Results of the heart study\n" + ALIGNED,
        "Spring heart study\n\n" + ALIGNED,
        "Heart study\n\n" + SPACED,
        "Heart study\n" + SPACED.replace(" ", "\t"),
    ],
)
def test_comments_and_titles_name_no_columns(text):
    found = load(text)
    assert (found.dataset.points.x.tolist(), found.account.skipped) == (AGES, 0)
    assert found.dataset.names.features == ("x1", "x2")


@pytest.mark.parametrize(
    "text",
    [
        "Heart study\n" + SPACED,
        "Heart study, Leeds\n" + SPACED.replace(" ", ","),
    ],
)
def test_a_title_that_could_be_a_header_is_declined(text):
    with pytest.raises(Refusal, match=r"Line 1, “Heart study.*could be a title"):
        load(text)
    assert load("# " + text).dataset.points.x[:3, 0].tolist() == [22, 35, 41]


@pytest.mark.parametrize(
    "text",
    [
        '"bp" "ill"\n' + SPACED,
        "        bp ill\n" + ALIGNED,
        "bp\till\n" + SPACED.replace(" ", "\t"),
    ],
)
def test_r_row_numbers_need_not_be_in_order(text):
    dataset = load(text).dataset
    assert (dataset.names.features, dataset.points.x[0].tolist()) == (("bp",), [120])


@pytest.mark.parametrize(
    "text",
    [
        "Age Bp Ill\n" + ALIGNED,
        "Age   Bp   Ill\n\n" + ALIGNED,
        "% Age Bp Ill\n" + ALIGNED,
        ("Age Bp Ill\n" + SPACED).replace("\n", "\n\n"),
        "Body,,Ill\nAge,Bp,\n" + SPACED.replace(" ", ","),
        ",Body,Ill\nAge,Bp,\n" + SPACED.replace(" ", ","),
        "Body,Body,Ill\nAge,Bp,\n" + SPACED.replace(" ", ","),
        "Study,,\nPatient,,Ill\nAge,Bp,\n" + SPACED.replace(" ", ","),
        "'Age','Bp','Ill'\n" + SPACED.replace(" ", ","),
    ],
)
def test_headers_that_look_like_something_else(text):
    found = load(text)
    assert (found.dataset.points.x.tolist(), found.account.skipped) == (AGES, 0)
    assert (found.dataset.names.features, found.dataset.names.label) == (("Age", "Bp"), "Ill")


def test_a_title_does_not_name_the_row_numbers():
    text = numbered("Author,Ann,,\n,hours,score,pass\n", "{},{}\n")
    assert load(text).dataset.names.features == ("hours", "score")


@pytest.mark.parametrize("comments", [0, 300])
def test_arff_is_declined_by_name(comments):
    text = "% made up, by hand, twice\n" * comments + "@RELATION exam\n@attribute a real\n@data\n"
    with pytest.raises(Refusal, match="ARFF file"):
        load(text + ROWS)


@pytest.mark.parametrize(
    ("encoding", "names", "red", "green"),
    [
        ("big5", "學習時間,睡眠,及格", "否", "是"),
        ("cp1251", "часы,сон,сдал", "нет", "да"),
        ("cp1251", "часы,сон,сдал", "ЛОЖЬ", "ИСТИНА"),
        ("cp932", "勉強時間,睡眠,合格", "いいえ", "はい"),
        ("cp949", "공부시간,수면,합격", "아니요", "예"),
    ],
)
def test_labels_in_local_encodings(tmp_path, encoding, names, red, green):
    text = f"{names}\n" + ROWS.replace(",0\n", f",{red}\n").replace(",1\n", f",{green}\n")
    found = extract(*choose(read_tables(saved(tmp_path, text.encode(encoding))))).dataset.names
    assert ([*found.features, found.label], found.classes) == (names.split(","), (red, green))


def wide(rows, features):
    header = ",".join(["id", *(f"g{j}" for j in range(features)), "ill"])
    body = (
        ",".join([str(i), *(f"{i + j}.5" for j in range(features)), str(i % 2)])
        for i in range(rows)
    )
    return "\n".join([header, *body])


def test_the_limit_on_columns():
    x = load(wide(5, 2000)).dataset.points.x
    assert (x.shape, x[4, 1999]) == ((5, 2000), 2003.5)
    with pytest.raises(Refusal, match=r"20,002 columns.*limit of 2,500"):
        load(wide(20, 20_000))


def test_padding_does_not_count_as_columns():
    assert load(CLEAN.replace("\n", "," * 16_000 + "\n")).dataset.points.x.tolist() == POINTS


@pytest.mark.parametrize("header", ["% fat,Q1: age,ill", "#,Q1: age,ill"])
def test_a_header_may_start_like_a_comment(header):
    assert parse_table(f"{header}\n{ROWS}", "t").columns == tuple(header.split(","))
