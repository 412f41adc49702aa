import itertools

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from lrviz.data.basis import Basis
from lrviz.data.dataset import Dataset
from lrviz.data.model import Model
from lrviz.engine.features import products, term_count
from tests.examples import (
    X,
    Y,
    best_of,
    finished,
    noisy,
    scene_of,
)


@given(st.integers(1, 3), st.integers(1, 4), st.integers(0, 99))
def test_a_change_of_basis_keeps_every_score(features, degree, seed):
    x, rng = noisy(30, features, seed).points.x, np.random.default_rng(seed)
    old, terms = Basis.fit(x, "each", degree)
    model = Model(old, rng.normal(size=terms.shape[1]))
    assert model.score(x) == approx(terms @ model.weights)
    for new in (
        Basis.fit(x[:9] + 1, "shared", degree + 1)[0],
        Basis.plain(features, degree),
        old.display_basis,
    ):
        assert Model(new, model.weights_in(new)).score(x) == approx(model.score(x), abs=1e-6)


def test_terms_are_standardised_so_that_years_keep_their_digits():
    near, far = (Dataset.of(noisy().points.x + shift, noisy().points.y) for shift in (0, 2e6))
    terms = scene_of(far, degree=5).matrix.train.X[:, :-1]
    assert (terms.mean(axis=0), terms.std(axis=0)) == (approx(0, abs=1e-8), approx(1))
    assert best_of(scene_of(far, degree=5)).loss == approx(best_of(scene_of(near, degree=5)).loss)


def test_a_constant_column_keeps_a_weight_of_exactly_zero():
    assert finished(scene_of(Dataset.of(X * (1, 0) + (0, 0.1), Y))).model.display_weights[1] == 0


@given(st.integers(0, 3), st.lists(st.integers(1, 3), max_size=3), st.integers(1, 4))
def test_no_term_holds_two_columns_of_one_text_column(numeric, sizes, degree):
    edges = np.cumsum([numeric, *sizes]).tolist()
    groups, features = tuple(map(range, edges, edges[1:])), edges[-1] + 1
    wanted = [
        term
        for size in range(1, degree + 1)
        for term in itertools.combinations_with_replacement(range(features), size)
        if all(sum(j in group for j in term) < 2 for group in groups)
    ]
    assert products(features, degree, groups) == wanted
    assert term_count(features, degree, groups) == len(wanted)
