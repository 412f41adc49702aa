"""Exported points come back as they were."""

import numpy as np
import pytest

from lrviz.data.dataset import Dataset
from lrviz.data.names import Names
from lrviz.files.exports import save_points
from lrviz.files.tables import Columns, choose, extract, read_tables
from lrviz.files.tables.choosing.matching import features_of

X = [[1.0, 0.0], [2.5, 1.0], [4.0, 1.0]]
HELD = np.array([False, True, False])


def exported(folder, classes, y=(0, 1, 1), held_out=None, label="pet"):
    save_points(folder / "p.csv", Dataset.of(X, y, Names(("a", "b"), classes, label)), held_out)
    return folder / "p.csv"


@pytest.mark.parametrize("held_out", [None, HELD])
@pytest.mark.parametrize("y", [(0, 1, 1), (0, 0, 0), (1, 1, 1)])
@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    "classes",
    [("cat", "dog"), ("0", "1"), ("1", "2"), ("no", "maybe"), ("not a", "a"), ("=a", "b, (c)")],
)
def test_green_stays_green(tmp_path, classes, order, y, held_out):
    classes = classes[::order]
    back = extract(*choose(read_tables(exported(tmp_path, classes, y, held_out)))).dataset
    assert (back.points.x.tolist(), back.points.y.tolist()) == (X, list(y))
    assert (back.names.features, back.names.label) == (("a", "b"), "pet")
    assert all(back.names.classes[green] == classes[green] for green in y)


@pytest.mark.parametrize("held_out", [None, np.zeros(3, bool)])
def test_the_usual_green_needs_no_mark(tmp_path, held_out):
    written = exported(tmp_path, ("cat", "dog"), held_out=held_out).read_bytes()
    assert written == b"\xef\xbb\xbfa,b,pet (green=dog)\n1.0,0.0,cat\n2.5,1.0,dog\n4.0,1.0,dog\n"


def test_the_marks(tmp_path):
    written = exported(tmp_path, ("dog", "cat"), held_out=HELD).read_text("utf-8-sig")
    assert written == "a,b,pet (green=cat),held_out\n1.0,0.0,dog,0\n2.5,1.0,cat,1\n4.0,1.0,cat,0\n"


@pytest.mark.parametrize("asked", [Columns(label="pet", positive="dog"), Columns(negative="cat")])
def test_options_overrule_the_heading(tmp_path, asked):
    tables = read_tables(exported(tmp_path, ("dog", "cat")))
    assert extract(*choose(tables, asked)).dataset.names.classes == ("cat", "dog")


def test_held_out_is_no_column_to_choose(tmp_path):
    tables = read_tables(exported(tmp_path, ("0", "1"), held_out=HELD))
    assert tables[0].columns == ("a", "b", "pet")
    assert features_of(tables, Names(("a", "b")), ()).x.tolist() == X


def test_a_label_of_words_may_be_named_held_out(tmp_path):
    tables = read_tables(exported(tmp_path, ("no", "yes"), held_out=HELD, label="held_out"))
    assert extract(*choose(tables)).dataset.points.y.tolist() == [False, True, True]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("classes", [("NA", "EU"), ("1", "1.0"), ("?", "null"), ("ａ", "a")])
def test_names_that_would_read_as_one_class_get_their_colour(tmp_path, classes, order):
    red, green = classes[::order]
    back = extract(*choose(read_tables(exported(tmp_path, (red, green))))).dataset
    assert back.points.y.tolist() == [False, True, True]
    assert back.names.classes == (f"{red} (red)", f"{green} (green)")
