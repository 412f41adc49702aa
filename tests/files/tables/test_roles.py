"""Text columns, counts, and columns that are left out."""

import itertools

import numpy as np
import pytest

from lrviz.base.errors import Refusal
from lrviz.data.names import Category
from lrviz.files.exports import save_points
from lrviz.files.tables import Columns, choose, extract, read_tables, table_of
from lrviz.files.tables.choosing.choice import left_out
from lrviz.files.tables.choosing.guessing import Unclear

ROWS = 60
AGE = np.arange(ROWS) * 7 % 31 + 20


def cycled(*values):
    return list(itertools.islice(itertools.cycle(values), ROWS))


def chosen(columns, **asked):
    table = table_of("t", {**columns, "age": AGE, "y": np.arange(ROWS) // 7 % 2})
    return choose([table], Columns(**asked))


def load(columns, **asked):
    return extract(*chosen(columns, **asked))


def test_text_becomes_a_column_for_each_value_but_the_first():
    dataset = load({"port": cycled("S", "c", "Q", " s", "C ")}).dataset
    assert dataset.names.features == ("port=Q", "port=S", "age")
    assert dataset.names.categories == (Category("port", ("c", "Q", "S"), 0),)
    assert dataset.points.x[:5, :2].tolist() == [[0, 1], [0, 0], [1, 0], [0, 1], [0, 0]]


@pytest.mark.parametrize(
    ("values", "asked", "features"),
    [
        ((True, False), {}, ("c=TRUE", "age")),
        (("1st", "2nd", "Crew"), {}, ("c=2nd", "c=Crew", "age")),
        ((10, 2, 1), {"categorical": ("c",)}, ("c=2", "c=10", "age")),
        ((10, 2, 1), {"categorical": ("c",), "x": ("age",)}, ("age", "c=2", "c=10")),
        (("a", "b"), {"x": ("age", "c")}, ("age", "c=b")),
        (("a", "b"), {"drop": ("age",)}, ("c=b",)),
    ],
)
def test_categories(values, asked, features):
    assert load({"c": cycled(*values)}, **asked).dataset.names.features == features


@pytest.mark.parametrize(
    ("name", "cells", "reason"),
    [
        ("id", [f"{i}.0" for i in range(ROWS)], "identifies"),
        ("name", [f"Ann {i}" for i in range(ROWS)], "over 50 values"),
        ("name", cycled(*(f"Ann {i}" for i in range(40))), "seldom repeats"),
        ("day", cycled("2024-01-16", "2024-02-03", "2024-02-04"), "dates"),
        ("day", cycled("3 Jan 2024", "4 Jan 2024", ""), "dates"),
        ("ticket", [f"K-{i}" if i % 4 else i for i in range(ROWS)], "codes with numbers"),
        ("ticket", [i if i % 4 else f"K-{i}" for i in range(ROWS)], "codes with numbers"),
        ("note", cycled("", "", "", "late", "ill"), "empty in most"),
        ("site", cycled("Oslo"), "one value"),
    ],
)
def test_a_column_is_left_out_by_name_before_any_row_is_skipped(name, cells, reason):
    table, choice = chosen({name: cells})
    assert reason in left_out(table, choice)[name]
    found = extract(table, choice)
    assert (found.dataset.names.features, found.account.skipped) == (("age",), 0)


@pytest.mark.parametrize(
    ("name", "cells", "option"),
    [
        ("record", 1000 + 3 * np.arange(ROWS), "--drop"),
        ("Freq", cycled(4, 0, 9), "--count"),
        ("children", cycled("0", "1", "2", "3+"), "--categorical"),
    ],
)
def test_doubts(name, cells, option):
    with pytest.raises(Unclear, match=f"“{name}”.*{option}"):
        load({name: cells})
    assert left_out(*chosen({name: cells}, drop=(name,))).keys() == {name}
    assert load({name: cells}, x=(name,)).dataset.names.features == (name,)


def test_rising_numbers_are_no_doubt_as_the_only_feature():
    assert load({"hours": np.arange(ROWS)}, drop=("age",)).dataset.names.features == ("hours",)


def test_counts_repeat_their_rows_and_are_never_passed_over():
    columns = {"n": cycled(2, 0, 1), "c": cycled("a", "b", "c")}
    found = load(columns, count="n")
    assert (found.dataset.names.features, found.account.skipped) == (("c=c", "age"), 0)
    assert found.dataset.points.x[:, 1].tolist() == np.repeat(AGE, columns["n"]).tolist()
    with pytest.raises(Unclear, match="--count"):
        load(columns, x=("age",))


@pytest.mark.parametrize(
    ("cells", "asked", "cause"),
    [
        (cycled(1, 2.5), {"count": "c"}, "“c” has 2.5 in line 2"),
        (cycled(1, -1), {"count": "c"}, "whole numbers from 0"),
        (cycled(1, 1e30), {"count": "c"}, "“c” add up to.*5,000,000"),
        (cycled(0), {"count": "c"}, "“c” add up to 0"),
        ([f"w{i}" for i in range(ROWS)], {"x": ("c",)}, "“c” is empty or has over 50.*feature"),
        (np.arange(ROWS), {"categorical": ("c",)}, "“c” is empty or has over 50"),
        (cycled("a"), {"categorical": ("c",)}, "“c” is “a” in every usable row"),
        (cycled(1, 2), {"x": ("c",), "drop": ("c",)}, "twice, as feature and as left out"),
    ],
)
def test_what_is_declined(cells, asked, cause):
    with pytest.raises(Refusal, match=cause):
        load({"c": cells}, **asked)


def test_skipped_rows_are_counted_by_their_cause():
    found = load({"a": cycled("", "5", "6", "9"), "port": cycled("S", "NA", *"CS" * 14)})
    assert "skipped: 15 without a usable “a”, 2 without a usable “port”" in found.account.note


@pytest.mark.parametrize("name", ["c", "id", "class", "=c"])
@pytest.mark.parametrize(
    "values",
    [
        ("no", "yes"),
        (1, 2, 3),
        ("=a", "#b", "c, d"),
        ("2024-01-01", "2024-01-02"),
        tuple(f"w{i}" for i in range(45)),
    ],
)
def test_exported_text_columns_come_back(tmp_path, name, values):
    dataset = load({name: cycled(*values)}, categorical=(name,)).dataset
    save_points(tmp_path / "p.csv", dataset)
    back = extract(*choose(read_tables(tmp_path / "p.csv"))).dataset
    assert back.names == dataset.names
    assert (back.points.x == dataset.points.x).all() and (back.points.y == dataset.points.y).all()


def test_a_point_between_two_values_is_exported_as_numbers(tmp_path):
    dataset = load({"c": cycled("a", "b")}).dataset.add([[0.4, 30]], True)
    save_points(tmp_path / "p.csv", dataset)
    back = extract(*choose(read_tables(tmp_path / "p.csv"))).dataset
    assert back.names.features == ("c=b", "age") and (back.points.x == dataset.points.x).all()
