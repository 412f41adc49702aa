"""A real doubt is asked about, and the option that it names settles it."""

import gzip
import io
import zipfile

import numpy as np
import pytest
import scipy.io

from lrviz.base.errors import Refusal
from lrviz.files.exports import save_points
from lrviz.files.tables import Columns, choose, extract, read_tables
from lrviz.files.tables.options import Doubt, Reading
from lrviz.files.tables.reading import parse_table

ROWS = "22 120 0\n35 135 1\n41 128 0\n29 150 1\n"


def load(text, reading=None, **asked):
    table = parse_table(text, "t", reading=reading or Reading())
    return extract(*choose([table], Columns(**asked))).dataset


@pytest.mark.parametrize("rows", [ROWS, ROWS.replace(" ", "    ")])
@pytest.mark.parametrize("title", ["Spring exam results", "Results for 2024"])
def test_a_title_with_a_word_for_each_column_is_asked_about(title, rows):
    text = f"{title}\n{rows}"
    with pytest.raises(Doubt, match=f"“{title}”.*--header 1 or --header none"):
        load(text)
    without, with_header = load(text, Reading(header="none")), load(text, Reading(header=1))
    assert (without.names.features, len(without.points)) == (("x1", "x2"), 4)
    assert with_header.names.features == tuple(title.split()[:2])


@pytest.mark.parametrize(
    "text",
    [
        "Spring exam results\nage bp ill\n" + ROWS,
        "results of the spring exam\nage bp ill\n" + ROWS,
        "Spring Exam Results\nage   bp   ill\n" + ROWS,
        "Heart study, Leeds, England\nage,bp,ill\n" + ROWS.replace(" ", ","),
    ],
)
def test_such_a_title_does_not_beat_the_header_below_it(text):
    assert load(text).names.features == ("age", "bp")


def test_a_stated_header_may_be_anything_and_have_anything_above_it():
    text = '"Unclosed title\n' + "1,2\n" * 300 + "7,8,9\n" + ROWS.replace(" ", ",")
    dataset = load(text, Reading(header=302))
    assert (dataset.names.features, len(dataset.points)) == (("7", "8"), 4)
    with pytest.raises(Refusal, match="no rows"):
        load(text, Reading(header=400))


def test_no_header_keeps_a_first_row_of_words():
    table = parse_table("red,yes\nblue,no\n", "t", reading=Reading(header="none"))
    assert (table.columns, len(table)) == (("x1", "x2"), 2)


@pytest.mark.parametrize("separator", ";\t")
@pytest.mark.parametrize("before", [0, 20_000])
@pytest.mark.parametrize("cells", [("2.460", "450"), ("2.460 €", "1.450 €")])
def test_a_point_that_could_mark_thousands_is_asked_about(separator, before, cells):
    earlier = "".join(f"{300 + i % 600};{i % 2}\n" for i in range(before))
    text = f"rent;y\n{earlier}{cells[0]};0\n{cells[1]};1\n".replace(";", separator)
    with pytest.raises(
        Doubt, match=rf"“rent”, does 2.460.*line {before + 2}.*thousands.*--decimal"
    ):
        load(text)
    assert load(text, Reading(decimal=",")).points.x[before, 0] == 2460
    assert load(text, Reading(decimal=".")).points.x[before, 0] == 2.46


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("1.250;0\n2.375;1\n", 1.25),
        ("2.460;0\n450;1\n0.125;1\n", 2.46),
        ("2.460;1,5;0\n450;2;1\n", 2460),
        ("2.460,0\n450,1\n4.5,1\n", 2.46),
    ],
)
def test_a_point_that_is_settled_opens(text, first):
    assert load(text).points.x[0, 0] == first


@pytest.mark.parametrize(("separator", "thousands", "decimal"), [",.,", ";,."])
def test_a_mark_beside_whole_numbers_is_asked_about_between_any_separators(
    separator, thousands, decimal
):
    text = f"rent{separator}y\n2{thousands}460{separator}0\n450{separator}1\n"
    with pytest.raises(Doubt, match=r"“rent”, does 2.460.*--decimal"):
        load(text)
    assert load(text, Reading(decimal=decimal)).points.x[:, 0].tolist() == [2460, 450]


def test_a_stated_decimal_mark_settles_a_comma():
    text = "a\ty\n1,250\t1\n3\t0\n"
    assert [load(text, Reading(decimal=mark)).points.x[0, 0] for mark in ".,"] == [1250, 1.25]


@pytest.mark.parametrize("before", [0, 20_000])
def test_percentages_beside_bare_numbers_are_asked_about(before):
    earlier = "".join(f"{i / 250},{i % 7},{i % 2}\n" for i in range(before))
    text = f"attendance,b,y\n{earlier}45%,1.5,0\n45,2,1\n"
    with pytest.raises(Doubt, match=r"“attendance” mixes percentages.*45%.*--drop"):
        load(text)
    assert load(text, drop=("attendance",)).names.features == ("b",)


def test_percentages_beside_fractions_are_read():
    assert load("a,y\n45%,0\n0.5,1\n0,1\n120%,0\n").points.x[:, 0].tolist() == [0.45, 0.5, 0, 1.2]


COUNTED = "Dosis;geheilt;Anzahl\n1;1;4\n1;0;36\n2;1;9\n2;0;31\n3;1;17\n3;0;23\n4;1;40\n"


@pytest.mark.parametrize("x", [(), ("Dosis",)])
def test_counts_are_known_by_the_tables_shape(x):
    with pytest.raises(Doubt, match=r"“Anzahl”.*--count"):
        load(COUNTED, x=x)
    assert len(load(COUNTED, x=x, count="Anzahl").points) == 160


def test_matched_pairs_keep_their_feature():
    assert load(COUNTED, x=("Dosis", "Anzahl")).names.features == ("Dosis", "Anzahl")


def coded(*codes):
    return "code,a,y\n" + "".join(f"{codes[i % len(codes)]},{i}.5,{i // 6}\n" for i in range(12))


def test_codes_that_are_equal_as_numbers_stay_apart():
    names = load(coded("1.1", "1.10", "1.2", "2.0", "2"), categorical=("code",)).names
    assert names.categories[0].values == ("1.1", "1.10", "1.2", "2")


@pytest.mark.parametrize(
    ("option", "baseline"), [("code=S", "S"), ("1=<=q", "<=Q"), ("code", "<=Q")]
)
def test_the_baseline_can_be_chosen_and_is_exported(tmp_path, option, baseline):
    dataset = load(coded("C", "<=Q", "S"), categorical=(option,))
    others = [value for value in ("<=Q", "C", "S") if value != baseline]
    assert dataset.names.features == (*(f"code={value}" for value in others), "a")
    expected = [[value == other for other in others] for value in ("C", "<=Q", "S")]
    assert dataset.points.x[:3, :2].tolist() == expected
    save_points(tmp_path / "p.csv", dataset)
    assert extract(*choose(read_tables(tmp_path / "p.csv"))).dataset.names == dataset.names


def test_a_baseline_that_is_absent_is_declined():
    with pytest.raises(Refusal, match=r"no value “X”.*C \(6\)"):
        load(coded("C", "S"), categorical=("code=X",))
    with pytest.raises(Refusal, match="No usable row has “Q”"):
        load(coded("C", "S") + "Q,NA,1\n", categorical=("code=Q",))


def test_accents_do_not_decide_the_order_of_words():
    assert load("a,b\n1,succès\n2,échec\n").names.classes == ("échec", "succès")


@pytest.mark.parametrize(
    ("encoding", "names", "red", "green"),
    [
        ("cp1252", "année;prix;décès", "FAUX", "VRAI"),
        ("cp1250", "věk;příjem;koupil", "0", "1"),
        ("cp1250", "wiek;długość;kupił", "nie", "tak"),
        ("cp1254", "yaş;ağırlık;başarı", "evet", "hayır"),
        ("utf-16-be", "größe;durée;réussi", "0", "1"),
    ],
)
def test_repeated_words_do_not_drown_the_encoding(tmp_path, encoding, names, red, green):
    text = f"{names}\n" + f"1,5;2;{red}\n2,5;3;{green}\n" * 200
    (tmp_path / "t.csv").write_bytes(text.encode(encoding))
    (table,) = read_tables(tmp_path / "t.csv")
    assert (table.columns, list(table.data[2].values)) == (tuple(names.split(";")), [red, green])


def test_a_stated_encoding_is_used_and_checked(tmp_path):
    path = tmp_path / "t.csv"
    path.write_bytes("ύψος,y\n1,0\n2,1\n".encode("cp1253"))
    assert read_tables(path, reading=Reading(encoding="cp1253"))[0].columns == ("ύψος", "y")
    with pytest.raises(Doubt, match=r"not written in utf-8.*--encoding"):
        read_tables(path, reading=Reading(encoding="utf-8"))


def written(write):
    file = io.BytesIO()
    write(file)
    return file.getvalue()


def zipped(file):
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("t.csv", ROWS)


FOREIGN = {
    "a.sav": ("SPSS", b"$FL2@(#) SPSS DATA FILE" + bytes(200)),
    "a.dta": ("Stata", b"<stata_dta><header><release>118</release>" + bytes(200)),
    "old.dta": ("Stata", b"\x72\x02\x01\x00" + bytes(200)),
    "a.mat": ("MATLAB", written(lambda file: scipy.io.savemat(file, {"a": np.eye(3)}))),
    "a.RData": ("RData", gzip.compress(b"RDX3\nX\n" + bytes(200))),
    "a.npy": ("npy", written(lambda file: np.save(file, np.eye(3)))),
    "a.csv.gz": ("gzip", gzip.compress(ROWS.encode())),
    "a.zip": ("zip", written(zipped)),
    "a.txt": ("libsvm", b"+1 1:5 2:9\n-1 1:7 2:6\n" * 9),
}


@pytest.mark.parametrize("name", FOREIGN)
def test_other_formats_are_named(tmp_path, name):
    kind, data = FOREIGN[name]
    (tmp_path / name).write_bytes(data)
    with pytest.raises(Refusal, match=f"reads no .*{kind}.* files; save its table as CSV"):
        read_tables(tmp_path / name)
