import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lrviz.base.errors import Refusal
from lrviz.data.basis import Basis
from lrviz.data.checks import checked_features
from lrviz.data.dataset import MAX_ROWS, Dataset, Points
from lrviz.data.model import Model
from lrviz.data.names import Names
from tests.examples import (
    TABLE,
    X,
    Y,
    noisy,
)


def test_arrays_are_never_shared_with_the_caller_or_written_to():
    x, weights = np.ones((3, 2), order="F"), np.ones(3)
    dataset, model = Dataset.of(x, [0, 1, 1]), Model.line(weights)
    x[0], weights[0] = 7, 7
    assert (dataset.points.x[0, 0], model.weights[0]) == (1, 1)
    for array in (dataset.points.x, model.weights, model.display_weights, Basis.plain(2).scale):
        with pytest.raises(ValueError, match="read-only"):
            array[0] = 2


@given(st.lists(st.tuples(st.sampled_from("ame"), st.integers(0, 99), st.booleans()), max_size=25))
def test_edits_match_a_plain_list_and_spoil_no_earlier_dataset(edits):
    dataset, plain = TABLE, [(tuple(x), bool(y)) for x, y in zip(X, Y, strict=True)]
    versions = []
    for kind, number, green in edits:
        row = number % max(len(plain), 1)
        if kind == "a" or not plain:
            dataset, plain = dataset.add([(number, 1)], green), [*plain, ((number, 1), green)]
        elif kind == "m":
            dataset = dataset.move(dataset.points.ids[row], (2, number))
            plain = [*plain[:row], ((2, number), plain[row][1]), *plain[row + 1 :]]
        else:
            dataset, plain = (
                dataset.erase(dataset.points.ids[[row]]),
                plain[:row] + plain[row + 1 :],
            )
        versions.append((dataset, plain))
    for dataset, plain in reversed(versions):
        assert list(zip(map(tuple, dataset.points.x), dataset.points.y, strict=True)) == plain


def test_an_edit_holds_only_its_own_points():
    edited = noisy(5000).add([(0, 0)], True).erase(np.array([3]))
    assert len(edited.points) == 5000
    assert (len(edited.placed), len(edited.parent.placed)) == (0, 1)


def test_edits_do_not_reshuffle_the_held_out_points():
    data = noisy(160)
    held = data.points.held_out(0.4, 3)
    assert held.sum() == 64
    assert (data.add(np.zeros((900, 2)), True).points.held_out(0.4, 3)[:160] == held).all()
    assert (data.erase(np.array([0])).points.held_out(0.4, 3) == held[1:]).all()
    assert (data.points.held_out(0.4, 4) != held).any()


TWO = [(1, 2), (3, 4)]
BAD_INPUT = [
    (TWO, [-1, 1], "0 or 1, but that of point 1 is -1"),
    (TWO, [1, 2], "0 or 1, but that of point 2 is 2"),
    (TWO, [0, 0.5], "0 or 1, but that of point 2 is 0.5"),
    (TWO, [0, np.nan], "0 or 1, but that of point 2 is nan"),
    (TWO, [0, None], "0 or 1, but that of point 2 is nan"),
    (TWO, ["no", "yes"], "list of 0s and 1s"),
    (TWO, [0, 1, 1], r"each of the 2 points, but the labels have the shape \(3,\)"),
    (TWO, [[0], [1]], r"each of the 2 points, but the labels have the shape \(2, 1\)"),
    ([(1, 2), (np.nan, 4)], [0, 1], r"Feature 1 of point 2 is missing \(NaN\)"),
    (np.asfortranarray([(1, np.nan), (np.inf, 4)]), [0, 1], "Feature 2 of point 1 is missing"),
    ([(1, None), (3, 4)], [0, 1], "Feature 2 of point 1 is missing"),
    ([(1, 2), (3, np.inf)], [0, 1], "Feature 2 of point 2 is infinite"),
    ([(-np.inf, 2), (3, 4)], [0, 1], "Feature 1 of point 1 is infinite"),
    ([(1, 2), (-2e100, 4)], [0, 1], "point 2 is -2e100, which is past the limit of ±1e100"),
    ([1, 2], [0, 1], "table of numbers, with a row for each point"),
    (np.ones((2, 2, 2)), [0, 1], "table of numbers"),
    ([(1, 2), (3,)], [0, 1], "table of numbers"),
    ([("a", "b"), ("c", "d")], [0, 1], "table of numbers"),
    ([(1j, 2), (3, 4)], [0, 1], "table of numbers"),
    (np.empty((2, 0)), [0, 1], "at least one feature"),
]


@pytest.mark.parametrize(("x", "y", "cause"), BAD_INPUT)
def test_bad_points_are_declined_with_the_cause_by_each_way_in(x, y, cause):
    with pytest.raises(Refusal, match=cause):
        Dataset.of(x, y)
    with pytest.raises(Refusal, match=cause):
        Dataset(Names(), False, Points.of(x, y, [0, 1]), 2)


@pytest.mark.parametrize(
    "y", [[0, 1], [0.0, 1.0], [False, True], np.array([0, 1], "u1"), np.array([0, True], object)]
)
def test_labels_of_any_type_and_values_at_the_limit_are_taken(y):
    points = Dataset.of([(1e100, True), (-1e100, 2)], y).points
    assert points.y.tolist() == [False, True] and points.x.tolist() == [[1e100, 1], [-1e100, 2]]


@pytest.mark.parametrize("ids", [[1, 0], [1, 1], [-1, 0], [0]])
def test_ids_must_ascend(ids):
    with pytest.raises(Refusal, match="id of its own"):
        Points.of(TWO, [0, 1], ids)


def test_names_must_fit_the_features():
    with pytest.raises(Refusal, match="have 2 features, but 3 are named"):
        Dataset.of(TWO, [0, 1], Names(("a", "b", "c")))


def test_too_many_points_are_declined():
    rows = MAX_ROWS + 1
    with pytest.raises(Refusal, match="5,000,001 points is over the limit of 5,000,000"):
        Dataset.of(np.broadcast_to(0.0, (rows, 1)), np.broadcast_to(False, rows))


def test_edits_are_checked_too():
    with pytest.raises(Refusal, match="missing"):
        TABLE.add([(1, np.nan)], True)
    with pytest.raises(Refusal, match="3 features"):
        TABLE.add([(1, 2, 3)], True)
    with pytest.raises(Refusal, match="infinite"):
        TABLE.move(0, (np.inf, 1))


def test_an_edit_checks_only_its_own_points(monkeypatch):
    table, counts = noisy(5000), []

    def counting(x, limit):
        counts.append(len(x))
        return checked_features(x, limit)

    monkeypatch.setattr("lrviz.data.dataset.checked_features", counting)
    points = table.add([(0, 0)], True).move(3, (1, 1)).flip(4).points
    assert len(points.where(points.y)) == 2502 and set(counts) == {1}
    assert points.x.flags.f_contiguous and not points.x.flags.writeable
