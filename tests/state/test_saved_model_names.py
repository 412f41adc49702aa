"""Saved weights find their columns by name, in the window as in `predict`."""

import csv
import io
import subprocess
import sys

import numpy as np
import pytest
from pytest import approx
from scipy.special import expit

from lrviz.base.errors import Refusal
from lrviz.data.dataset import Dataset
from lrviz.data.model import Model
from lrviz.data.names import Category, Names
from lrviz.files.weights import save_weights
from lrviz.state.saved_model import SavedModel
from tests.examples import X, Y, scene_of, stepped

SAVED = SavedModel(
    Names(("income", "age"), ("no", "yes")), Model.line(np.array([2.0, -1.0, 0.5])), 0.5, None
)


def loaded(saved, names, x=X):
    return saved.applied_to(scene_of(Dataset.of(x, Y, names))).model


def test_the_window_and_predict_match_columns_alike(tmp_path):
    names = Names(("Age", "Income"), ("No", "Yes"))
    model = loaded(SAVED, names)
    assert model.display_weights == approx([-1, 2, 0.5])
    assert SAVED.mismatch(names) == ""

    save_weights(tmp_path / "weights.json", SAVED)
    np.savetxt(tmp_path / "new.csv", X, delimiter=",", header="Age,Income", comments="")
    command = [sys.executable, "-m", "lrviz", "predict", tmp_path / "weights.json"]
    done = subprocess.run([*command, tmp_path / "new.csv"], capture_output=True, text=True)
    predicted = [float(row["probability"]) for row in csv.DictReader(io.StringIO(done.stdout))]
    assert predicted == approx(expit(model.score(X)), abs=1e-5)


def test_a_curve_follows_its_columns():
    trained = stepped(scene_of(Dataset.of(X, Y, Names(("income", "age"))), degree=3), 20)
    model = loaded(SavedModel.of(trained), Names(("AGE", "INCOME")), X[:, ::-1])
    assert model.score(X[:, ::-1]) == approx(trained.model.score(X))


def test_a_column_that_is_known_to_be_elsewhere_is_never_matched_by_place():
    with pytest.raises(Refusal, match="income, age, but the data's features are Age, Salary"):
        loaded(SAVED, Names(("Age", "Salary")))


def test_two_features_never_take_one_column():
    saved = SavedModel(Names(("age", "AGE")), SAVED.model, 0.5, None)
    with pytest.raises(Refusal, match="These weights are for"):
        loaded(saved, Names(("Age", "height")))


def test_text_columns_match_in_any_case_but_only_with_the_same_values():
    def with_site(column, values):
        category = Category(column, values, 1)
        return Names(("age", *category.features), categories=(category,))

    saved = SavedModel(with_site("site", ("east", "west")), SAVED.model, 0.5, None)
    x = np.c_[X[:, 0], X[:, 1] > 2]
    assert loaded(saved, with_site("Site", ("East", "West")), x).score(x) == approx(
        saved.model.score(x)
    )
    with pytest.raises(Refusal, match="“site” has other values"):
        loaded(saved, with_site("Site", ("North", "West")), x)


def test_a_swapped_green_class_is_told_beside_any_other_warning():
    warning = SAVED.mismatch(Names(("a", "b"), ("yes", "no")))
    assert "These weights are for income, age" in warning
    assert "green means yes, but in the data it means no" in warning


def test_another_red_class_is_not_called_another_green_one():
    warning = SAVED.mismatch(Names(("income", "age"), ("maybe", "yes")))
    assert warning == "In these weights red means no, but in the data it means maybe."
