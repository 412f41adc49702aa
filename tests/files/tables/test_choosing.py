import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lrviz.base.errors import Refusal
from lrviz.data.dataset import Dataset
from lrviz.data.names import Names
from lrviz.files.exports import protect, save_points
from lrviz.files.tables import Columns, choose, extract, table_of
from lrviz.files.tables.choosing.choice import Choice
from lrviz.files.tables.choosing.guessing import Unclear
from lrviz.files.tables.choosing.matching import features_of
from lrviz.files.tables.choosing.roles import Role
from lrviz.files.tables.labels import green_of
from lrviz.files.tables.reading import parse_table

FLOWERS = "length,width,kind\n1,5,rose\n2,4,rose\n5,1,iris\n6,2,iris\n8,8,lily\n9,7,lily\n"
TWO_FEATURES = {0: Role.FEATURE, 1: Role.FEATURE, 2: Role.LABEL}


def tables(text):
    return [parse_table(text, "t")]


def load(text, **asked):
    return extract(*choose(tables(text), Columns(**asked)))


def doubt(text, **asked):
    with pytest.raises(Unclear) as raised:
        choose(tables(text), Columns(**asked))
    return raised.value


def labelled(*labels):
    return "a,b,c\n" + "".join(f"{i}.5,{i * i},{label}\n" for i, label in enumerate(labels))


@pytest.mark.parametrize(
    ("labels", "classes"),
    [
        (("-1", "+1", "1"), ("-1", "1")),
        (("'-1'", "'1'", "1"), ("-1", "1")),
        (("'no'", "'yes'", "yes"), ("no", "yes")),
        (("control", "case", "Case"), ("control", "case")),
        (("1", "2", "2.0"), ("1", "2")),
        (("9", "10", "10"), ("9", "10")),
        (("0.0e+00", "1.0e+00", "1"), ("0", "1")),
        (("no", "Yes", "yes "), ("no", "Yes")),
        (("FALSE", "TRUE", "true"), ("FALSE", "TRUE")),
        (("否", "是", "是"), ("否", "是")),
        (("-", "+", "+"), ("-", "+")),
        (("rejected", "admitted", "admitted"), ("rejected", "admitted")),
        (("not iris", "iris", "iris"), ("not iris", "iris")),
        (("None", "Some", "Some"), ("None", "Some")),
        (("class 2", "class 10", "class 10"), ("class 2", "class 10")),
    ],
)
def test_label_codings(labels, classes):
    found = load(labelled(*labels))
    assert found.dataset.names.classes == classes
    assert found.dataset.points.y.tolist() == [False, True, True]
    assert green_of(*classes) == green_of(*reversed(classes)) == classes[1]
    swapped = load(labelled(*labels), positive=labels[0])
    assert swapped.dataset.names.classes == classes[::-1]


def test_a_third_value_is_never_silently_red():
    text = labelled(*["yes", "no"] * 4, "maybe")
    unclear = doubt(text)
    assert "maybe (1), no (4), yes (4)" in str(unclear)
    assert unclear.guess == Choice(TWO_FEATURES, "yes", "no")
    assert load(text, positive="yes", negative="no").account.skipped == 1
    assert doubt(text, negative="no").guess.positive == "yes"


def test_a_value_in_skipped_rows_does_not_name_the_red_class():
    found = load("a,b\n1,no\n2,yes\nSource: me,2020\n", label="b", positive="yes")
    assert (found.dataset.names.classes, found.account.skipped) == (("no", "yes"), 1)


def test_one_against_the_rest():
    found = load(FLOWERS + "3,3,NA\n", positive="IRIS")
    assert found.dataset.names == Names(("length", "width"), ("not iris", "iris"), "kind")
    assert (found.dataset.points.y.sum(), found.account.skipped) == (2, 1)


@pytest.mark.parametrize(
    ("label", "classes", "green"),
    [
        ("0", ("0", "1"), False),
        ("1", ("0", "1"), True),
        ("no", ("no", "yes"), False),
        ("iris", ("not iris", "iris"), True),
        ("not iris", ("not iris", "iris"), False),
    ],
)
def test_one_class(label, classes, green):
    dataset = load(labelled(label, label, label)).dataset
    assert (dataset.names.classes, dataset.points.y.tolist()) == (classes, [green] * 3)


@pytest.mark.parametrize(
    ("text", "features", "label"),
    [
        ("0,0,0\n1,1,1\n", (0, 1), 2),
        ("admit,gre,gpa\n0,380,3.6\n1,660,3.7\n1,800,4\n", (1, 2), 0),
        ("a,b,c\n1,7,0\n2,7,1\n3,7,1\n", (0, 1), 2),
        ("hours,pass\n1,0\n2,0\n3,1\n4,0\n5,1\n6,1\n", (0,), 1),
        ("a,b,c,d,y\n1,2,3,0,0\n4,5,6,1,1\n7,8,9,1,0\n", (0, 1, 2, 3), 4),
        ("sex,a,y\nm,1,0.0\nf,5,1.0\nm,2,1.0\nf,7.5,0.0\n", (0, 1), 2),
        ("a,b,note\n1,0,\n2,1,late\n3,1,\n4,0,\n5,1,ill\n", (0,), 1),
    ],
)
def test_no_doubt(text, features, label):
    _, choice = choose(tables(text))
    assert (choice.features, choice.column_with(Role.LABEL)) == (features, label)


@pytest.mark.parametrize("point", ["", ".0"])
def test_a_label_with_decimal_points_does_not_lose_to_text(point):
    rows = "".join(f"{i}.5,{i % 2}{point},{'mf'[i // 3]}\n" for i in range(6))
    assert "“passed”, “sex”" in str(doubt("hours,passed,sex\n" + rows))
    assert load("hours,y,sex\n" + rows).dataset.names.label == "y"


def test_a_label_may_be_named_after_one_of_its_values():
    rows = "".join(f"{i}.5,{'pass' if i % 3 else 'fail'}\n" for i in range(12))
    found = load("hours,pass\n" + rows)
    assert (found.dataset.names, found.account.skipped) == (
        Names(("hours",), ("fail", "pass"), "pass"),
        0,
    )


def test_doubts_list_the_columns():
    assert "age, sex, ill" in str(doubt("age,sex,ill\n30,0,1\n40,1,1\n50,1,0\n"))
    assert doubt("age,mass,ill\n30,60 kg,1\n40,70 kg,1\n50,80 kg,0\n").guess.features == (0,)
    assert doubt("".join(f"{i},{i * i},{i % 2}\n" for i in range(6))).guess.features == (1,)
    assert "two values" in str(doubt("a,b\n1,4\n2,5\n3,6\n"))
    assert doubt("x,y,z\n1,0,a\n2,1,b\n3,0,b\n").guess == Choice(TWO_FEATURES, "b", "a")


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"x": ("height",)}, "no column “height”.*length, width, kind"),
        ({"x": ("4",)}, "no column"),
        ({"x": ("length", "1")}, "twice"),
        ({"x": ("width",), "label": "Width"}, "twice, as feature and as label"),
        ({"count": "kind"}, "no usable numbers"),
        ({"positive": "oak"}, "no value “oak”.*iris"),
        ({"positive": "iris", "negative": "Iris"}, "both green and red"),
    ],
)
def test_what_cannot_work_is_no_doubt(asked, cause):
    with pytest.raises(Refusal, match=cause) as raised:
        load(FLOWERS, **asked)
    assert not isinstance(raised.value, Unclear)


def test_extract_checks_a_picked_choice():
    (table,) = tables(FLOWERS)
    with pytest.raises(Refusal, match="“kind” holds no usable numbers"):
        extract(table, Choice({0: Role.LABEL, 2: Role.FEATURE}, "1"))
    with pytest.raises(Refusal, match="column of numbers"):
        load("a,b\nx,y\nz,w\n")


@pytest.mark.parametrize(
    ("text", "names", "asked"),
    [
        ("B,y,a\n2,0,1\n4,1,?\n6,1,5\n", ("a", "b"), ()),
        ("p,q\n2,1\n4,?\n6,5\n", ("a", "b"), ("q", "1")),
        ("1,2\n?,4\n5,6\n", ("a", "b"), ()),
        ("1,2,no\n?,4,yes\n5,6,no\n", ("a", "b"), ()),
        ("no,1,2\nyes,?,4\nno,5,6\n", ("x1", "x2"), ()),
    ],
)
def test_features_for_predicting(text, names, asked):
    np.testing.assert_equal(
        features_of(tables(text), Names(names), asked).x, [[1, 2], [np.nan, 4], [5, 6]]
    )


@pytest.mark.parametrize("text", ["a,c\n1,2\n", "1,2,3\n4,5,6\n7,8,9\n", "1\n2\n"])
def test_features_that_differ(text):
    with pytest.raises(Refusal, match="features differ"):
        features_of(tables(text), Names(("a", "b")), ())


def test_protect():
    cells = ["=1+1", "@a", "-x", "+", "'=", "-1", "+2.5", "a=b"]
    assert list(map(protect, cells)) == ["'=1+1", "'@a", "'-x", "'+", "''=", "-1", "+2.5", "a=b"]


NAMES = st.sampled_from(
    ["x1", "y", "id", "=1+1", "<b>x</b>", "# of visits", "a, b", "a;b", 'the "x"', "密度", "'-a"]
)
CLASSES = st.sampled_from([("0", "1"), ("-1", "1"), ("not a;b", "a;b"), ("=a", "@b"), ("-", "+")])
NUMBERS = st.floats(-1e100, 1e100) | st.sampled_from([0.0, 1.0, 1.234])


@settings(deadline=None, derandomize=True, database=None, max_examples=200)
@given(
    st.lists(NAMES, min_size=2, max_size=3, unique=True),
    CLASSES,
    st.lists(st.tuples(NUMBERS, NUMBERS, st.booleans()), max_size=12),
)
def test_written_points_read_back(tmp_path_factory, names, classes, rows):
    rows = [*rows, (0.0, 1.0, False), (1.0, 0.0, True)]
    x = [list(row[: len(names) - 1]) for row in rows]
    y = [row[2] for row in rows]
    written = Dataset.of(x, y, Names(tuple(names[:-1]), classes, names[-1]))
    path = tmp_path_factory.getbasetemp() / "points.csv"
    save_points(path, written)
    dataset = load(path.read_text("utf-8")).dataset
    assert dataset.names == written.names
    assert (dataset.points.x.tolist(), dataset.points.y.tolist()) == (x, y)


@pytest.mark.parametrize(
    ("text", "reason", "option", "answer"),
    [
        ("age,sex,ill\n30,0,1\n40,1,1\n50,1,0\n", "“sex”, “ill”", "--label", {"label": "ill"}),
        ("a,mass,y\n3,60 kg,1\n4,7 kg,1\n6,8 kg,0\n", "text in “mass”", "--x", {"x": ("a",)}),
        ("a,b,y\n3,,1\n4,NA,1\n6,,0\n", "no usable values in “b”", "--x", {"x": ("a",)}),
        ("id,y\n3,1\n4,1\n6,0\n", "only numbers are in “id”", "--x", {"x": ("id",)}),
        ("1,5,0\n2,7,1\n3,4,0\n4,9,1\n5,2,1\n", "“x1” rise evenly", "--x", {"x": ("2",)}),
        (FLOWERS, "which value of “kind” is green", "--positive", {"positive": "iris"}),
        (
            "a,y (green=cat)\n1,ant\n2,bee\n",
            "which value of “y” is green",
            "--positive",
            {"positive": "ant"},
        ),
    ],
)
def test_a_doubt_names_its_cause_and_the_option_that_settles_it(text, reason, option, answer):
    unclear = doubt(text)
    assert reason in unclear.reason
    assert "--" not in unclear.reason
    assert str(unclear).startswith(unclear.reason)
    assert option in str(unclear)
    assert load(text, **answer).account.skipped == 0


def test_doubts_in_a_wide_table():
    columns = {f"g{j}": np.arange(30) * 0.5 + j for j in range(200)}
    columns["g100"] = np.arange(30) % 2
    columns["g150"] = [f"{i} kg" for i in range(30)]
    table = table_of("t", {**columns, "ill": np.arange(30) // 15})
    with pytest.raises(Unclear, match=r"“g100”, “ill”.*g9, …, g196.*ill\.$"):
        choose([table])
    with pytest.raises(Unclear, match="text in “g150”") as raised:
        choose([table], Columns(label="ill"))
    assert "--label" not in str(raised.value)
    with pytest.raises(Refusal, match=r"no column “sick”.*g0.*ill"):
        choose([table], Columns(label="sick"))


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("1,2,0\n#NULL!,3,1\n4,5,0\n,,1\n", "“y” is 1 were skipped.* usable “a” \\(line 3"),
        ("1,2,1\n?,3,0\n4,5,1\n6,?,0\n", "“y” is 0 were skipped.* usable “a”.* usable “b”"),
    ],
)
def test_skipping_never_silently_removes_a_class(rows, cause):
    with pytest.raises(Refusal, match=cause):
        load("a,b,y\n" + rows)


@pytest.mark.parametrize("rows", [4, 7999, 8000])
def test_totals_are_no_points(rows):
    body = "".join(f"p{i},{i}.5,{i % 2}\n" for i in range(rows))
    found = load(f"name,a,y\n{body}Total,99,1\nMean:,9,0.5\n", x=("a",))
    assert (len(found.dataset.points), found.account.skipped) == (rows, 2)
    assert list(found.account.first_skipped) == [rows + 2, rows + 3]


@pytest.mark.parametrize(
    "subtotal", ["North Total", "Total North", "North Average", "Subtotal", "North 汇总", "小计"]
)
def test_subtotals_are_no_points(subtotal):
    south = "".join(f"South,{i}.5,{i % 2}\n" for i in range(8))
    found = load(f"region,a,y\nNorth,1,0\nNorth,3,1\n{subtotal},4,1\n{south}", x=("a",))
    assert (len(found.dataset.points), found.account.skipped) == (10, 1)
    assert found.account.note == "Rows skipped: 1 with totals (line 4: with totals)."


def test_a_name_that_ends_in_total_is_a_value():
    assert (
        load("brand,a,y\nMint,1,0\nCare Total,2,1\nMint,4,1\nCare Total,7.5,0\n").account.skipped
        == 0
    )


@pytest.mark.parametrize(
    "columns",
    ["died,smoker,age", "died,age,weight,smoker", "age,died,smoker", "weight,died,smoker"],
)
def test_a_label_with_decimal_points_does_not_lose_to_whole_numbers(columns):
    cells = {"died": "{0}.0", "smoker": "{1}", "age": "{2}", "weight": "{2}.5"}
    line = ",".join(cells[name] for name in columns.split(","))
    rows = "".join(line.format(i % 2, i // 5, 20 + i * i) + "\n" for i in range(10))
    assert "“died”, “smoker”" in str(doubt(f"{columns}\n{rows}"))


def test_points_that_the_first_release_exported_are_guessed_rightly():
    choice = doubt("age,smoker,ill\n20.0,0.0,0\n31.0,1.0,0\n47.0,1.0,1\n").guess
    assert (choice.features, choice.column_with(Role.LABEL)) == ((0, 1), 2)


def test_average_can_be_a_value():
    assert load("grade,a,y\naverage,1,0\ngood,2,1\npoor,4,1\naverage,7,0\n").account.skipped == 0


def test_without_a_header_a_first_column_of_two_values_is_a_rival_for_the_label():
    rows = "".join(f"{i % 2},{i * 7 % 11 + 0.5},{i // 6}\n" for i in range(12))
    with pytest.raises(Unclear, match="--label"):
        choose((parse_table(rows, "t"),))
