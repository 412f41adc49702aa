import numpy as np
import pytest
from pytest import approx

from lrviz.data.generators import Recipe, generate
from lrviz.data.model import Model
from lrviz.data.notation import USUAL
from lrviz.training.history import WEIGHTS
from lrviz.training.rules import RULES
from lrviz.training.settings import SPECS
from tests.examples import X, Y, scene_of, stepped
from tests.students import update

ONE_STEP = {
    "standard": (0.299384, -0.197062, 0.090098),
    "newton": (0.668381, 0.30563, -2.788878),
    "squared-error": (0.299593, -0.199392, 0.097574),
    "no-sigmoid": (0.332, -0.142, 0.109),
    "perceptron": (0.2, -0.28, 0.06),
    "no-bias": (0.299384, -0.197062, 0.1),
    "sum": (0.293845, -0.170617, 0.000978),
    "penalised-bias": (0.299384, -0.197062, 0.090098),
    "ascent": (0.300616, -0.202938, 0.109902),
    "flipped-sigmoid": (0.370616, -0.142938, 0.109902),
    "no-exp": (0.280432, -0.241595, 0.075047),
    "one-by-one": (0.299384, -0.196930, 0.089937),
    "collapsed": (0.292421, -0.207579, 0.092421),
    "penalty-sign": (0.299384, -0.197062, 0.090098),
    "signed-labels": (0.189384, -0.307062, 0.040098),
}


def test_every_rule_has_a_name_and_formulas():
    assert [*RULES] == [*SPECS["rule"].choices] == [*ONE_STEP]
    formulas = {name: rule.formulas for name, rule in RULES.items()}
    assert formulas["standard"].update_for(USUAL, 8, penalised=False) == "w ← w − α·g,  g = XᵀE / 8"
    assert formulas["sum"].update_for(USUAL, 8, penalised=True).endswith("g = XᵀE + 8·λ/m·w")
    assert len(set(formulas.values())) == len(formulas)


@pytest.mark.parametrize("rule", RULES)
def test_one_step_on_the_lessons_points(rule):
    scene = scene_of(line=(0.3, -0.2, 0.1), alpha=0.1, scaling="none", rule=rule)
    assert stepped(scene, 1).model.weights == approx(ONE_STEP[rule], abs=6e-7)


@pytest.mark.parametrize("rule", RULES)
def test_a_penalised_step_is_that_of_a_plain_program(rule):
    w, A = np.array([0.3, -0.2, 0.15]), np.c_[X, np.ones(10)]
    assert RULES[rule].step(w, A, 1.0 * Y, 0.1, 0.4).w == approx(update(rule, w, A, Y, 0.1, 0.4, 2))


def test_a_step_needs_no_second_class():
    step = RULES["standard"].step(np.zeros(3), np.array([[3.0, 2, 1]]), np.ones(1), 0.1, 0)
    assert step.w == approx([0.15, 0.1, 0.05])


def test_squared_error_stalls_where_it_is_confidently_wrong():
    def steps_to_80_percent(rule):
        points = generate("blobs", Recipe(count=200, distance=2.5))
        scene = scene_of(points, rule=rule, anneal_factor=1, loss_threshold=0)
        scene = stepped(scene.with_model(Model(scene.model.basis, [-6, -6, 0])), 3000)
        train = scene.matrix.train
        called = scene.run.history.rows[:, WEIGHTS:] @ train.X.T > 0
        return np.flatnonzero((called == train.y).mean(axis=1) > 0.8)[0]

    quick = steps_to_80_percent("standard")
    assert quick < 10 and steps_to_80_percent("squared-error") > 30 * quick
