import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lrviz.data.basis import Basis
from lrviz.data.dataset import Dataset
from lrviz.data.model import Model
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
