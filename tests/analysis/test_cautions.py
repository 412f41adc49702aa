"""What is said of a run's result, beside the verdict on its descent."""

import json
import subprocess
import sys

import numpy as np
import pytest
import statsmodels.api as sm
from scipy.special import expit

from lrviz.analysis.verdict.causes import Cause
from lrviz.data.dataset import Dataset
from lrviz.data.generators import Recipe, generate
from lrviz.data.names import Category, Names
from tests.examples import best_of, finished, noisy, scene_of, verdict_of

STUDY = Names(("hours", "sleep", "mark"))


def marks(count=200):
    """Students who pass with a mark of 50."""
    rng = np.random.default_rng(0)
    x = rng.normal((5, 7, 52), (2, 1, 12), (count, 3)).round(1)
    return x, x[:, 2] >= 50


def verdict_on(dataset, **settings):
    return verdict_of(finished(scene_of(dataset, **settings)))


@pytest.mark.parametrize(
    "settings", [{}, {"l2": 1}, {"test_fraction": 0.3}, {"degree": 2}, {"max_steps": 3}]
)
@pytest.mark.parametrize("is_flipped", [False, True])
def test_a_column_that_decides_the_class_is_named_first(settings, is_flipped):
    x, passed = marks()
    verdict = verdict_on(Dataset.of(x, passed ^ is_flipped, STUDY), **settings)
    assert verdict.cautions[0] == "giveaway" and ", giveaway" in verdict.title
    assert verdict.advice.startswith("The column “mark” alone decides the class, so it may give")
    assert verdict.tone == "caution"


def test_fit_names_the_giveaway(tmp_path):
    path = tmp_path / "students.csv"
    np.savetxt(path, np.c_[*marks()], "%g", ",", header="hours,sleep,mark,passed", comments="")
    command = [sys.executable, "-m", "lrviz", "fit", path, "--json"]
    report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert "“mark”" in report["advice"] and "give the answer away" in report["advice"]


def test_a_text_column_whose_values_decide_the_class_is_named():
    rng = np.random.default_rng(1)
    grades = rng.integers(4, size=120)
    category = Category("grade", ("A", "B", "C", "D"), 1)
    x = np.c_[rng.normal(size=120), grades[:, None] == [1, 2, 3]]
    names = Names(("hours", *category.features), categories=(category,))
    passed = grades < 2
    assert "The column “grade” alone" in verdict_on(Dataset.of(x, passed, names)).advice
    passed[np.flatnonzero(grades == 0)[0]] = False
    assert "giveaway" not in verdict_on(Dataset.of(x, passed, names)).cautions


def test_a_diverged_run_stays_bad_beside_a_caution():
    verdict = verdict_on(Dataset.of(*marks(), STUDY), alpha=1000, l2=1000)
    assert (verdict.title, verdict.tone) == ("Diverged, giveaway", "bad")


def test_one_exception_among_many_points_clears_a_column():
    x, passed = marks(30_000)
    assert verdict_on(Dataset.of(x, passed, STUDY), max_steps=5).cautions == ("giveaway",)
    passed[np.argmax(x[:, 2])] = False
    assert verdict_on(Dataset.of(x, passed, STUDY), max_steps=5).cautions == ()


FAR_APART = generate("blobs", Recipe(distance=20))


def clicked(names):
    points = FAR_APART.points
    return Dataset.empty(names).add(points.x[points.y], True).add(points.x[~points.y], False)


def parted_by_two_columns():
    x = np.random.default_rng(2).normal(size=(100, 3))
    x = x[abs(x[:, 0] + x[:, 1]) > 0.3]
    return Dataset.of(x, x[:, 0] + x[:, 1] > 0, STUDY)


@pytest.mark.parametrize(
    "dataset",
    [
        pytest.param(FAR_APART, id="generated"),
        pytest.param(clicked(Names()), id="clicked"),
        pytest.param(clicked(Names(("age", "income"))), id="clicked under the names of weights"),
        pytest.param(Dataset.of(FAR_APART.points.x, FAR_APART.points.y), id="exported"),
        pytest.param(
            Dataset.of(FAR_APART.points.x, FAR_APART.points.y, Names(("a", "b")), spatial=True),
            id="generated and renamed",
        ),
        pytest.param(Dataset.of(*marks(8), STUDY), id="few enough for luck"),
        pytest.param(parted_by_two_columns(), id="no one column"),
    ],
)
def test_ordinary_separable_points_are_not_accused(dataset):
    verdict = verdict_on(dataset)
    assert (verdict.title, verdict.cautions, verdict.tone) == ("Linearly separable", (), "good")


def test_overfitting_is_told_beside_the_verdict_and_not_in_its_place():
    before = finished(scene_of(noisy(30), degree=6, test_fraction=0.5))
    verdict = verdict_of(before)
    assert (verdict.kind, verdict.cautions) == ("separable", ("overfits",))
    assert (verdict.title, verdict.tone) == ("Separable, overfits", "caution")
    assert "on its right side" in verdict.advice and "It overfits" in verdict.advice
    after = finished(before.restarted(verdict.changes))
    assert after.run.held_out_losses[-1] < before.run.held_out_losses[-1] / 2


def test_an_unsteady_run_is_not_called_overfitting():
    settings = {"alpha": 4, "batch_size": 2, "anneal_factor": 1, "test_fraction": 0.4}
    long_run = finished(scene_of(noisy(), max_steps=300, loss_threshold=0, **settings)).run
    # End it on a lurch of both losses, yet one that is too small to count as divergence.
    lurch = int(np.argmax(np.where(long_run.losses < 0.69, long_run.held_out_losses, 0)[50:])) + 50
    scene = finished(scene_of(noisy(), max_steps=lurch, loss_threshold=0, **settings))
    held_out, training = scene.run.held_out_losses[1:], scene.run.losses[1:]
    assert held_out[-1] > held_out.min() + 0.2 and training[-1] > training[held_out.argmin()]
    verdict = verdict_of(scene)
    assert (verdict.title, verdict.cautions) == ("Unfinished", ())
    assert verdict.causes[0] in (Cause.TOO_LARGE, Cause.NOISY)


@pytest.mark.parametrize(
    ("caution", "title", "dataset", "settings"),
    [
        ("held-back", "Converged, λ too large", generate("blobs"), {"alpha": 0.1, "l2": 3000}),
        ("underfits", "Converged, underfits", generate("rings"), {"alpha": 1e-4}),
        ("underfits", "Converged, underfits", generate("xor"), {}),
    ],
)
def test_the_advice_on_a_weak_best_fit_allows_a_better_one(caution, title, dataset, settings):
    before = finished(scene_of(dataset, **settings))
    verdict = verdict_of(before)
    assert (verdict.cautions, verdict.title, verdict.tone) == ((caution,), title, "caution")
    assert verdict.advice.startswith("The loss is") and "Try" in verdict.advice
    assert "{" not in verdict.advice
    after = finished(before.restarted(verdict.changes))
    assert verdict_of(after).kind in ("converged", "close", "separable")
    assert best_of(after).loss < 0.9 * best_of(before).loss


@pytest.mark.parametrize(("distance", "cautions"), [(0.6, ()), (0, ("no-signal",))])
def test_columns_say_little_only_where_chance_explains_their_fit(distance, cautions):
    scene = finished(scene_of(generate("blobs", Recipe(count=2000, distance=distance))))
    verdict = verdict_of(scene)
    assert best_of(scene).loss > 0.9 * scene.matrix.baseline
    assert (verdict.kind, verdict.cautions, verdict.changes) == ("converged", cautions, {})


def test_a_line_with_a_clear_weight_is_never_likened_to_guessing():
    rng = np.random.default_rng(0)
    x = rng.normal(size=(5000, 1))
    y = rng.random(5000) < expit(0.35 * x[:, 0] + 0.2 * x[:, 0] ** 2)
    assert sm.Logit(y, sm.add_constant(x)).fit(disp=False).pvalues[1] < 1e-20
    verdict = verdict_on(Dataset.of(x, y))
    assert (verdict.cautions, verdict.changes) == (("underfits",), {"degree": 2})
    assert "guess" not in verdict.advice and "chance" not in verdict.advice


def test_one_clear_weight_among_many_useless_ones_is_a_signal():
    rng = np.random.default_rng(0)
    x = rng.normal(size=(3000, 120))
    y = rng.random(3000) < expit(0.16 * x[:, 0])
    fit = sm.Logit(y, sm.add_constant(x)).fit(disp=False)
    assert fit.llr_pvalue > 0.05 and fit.pvalues[1] < 1e-4
    verdict = verdict_on(Dataset.of(x, y), batch_size=3000, max_steps=50)
    assert (verdict.kind, verdict.cautions) == ("converged", ())
