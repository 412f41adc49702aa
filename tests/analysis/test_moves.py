"""The checker takes many steps' gradients at once, by the rules' flags. They must be the rules'."""

import numpy as np
import pytest

from lrviz.analysis.check.batching import Batching
from lrviz.analysis.check.moves import Candidate, moves_of
from lrviz.analysis.check.readings import readings
from lrviz.analysis.check.steps import Steps
from lrviz.analysis.check.updates import Comparison, Update
from lrviz.training.rules import RULES
from tests.examples import X, Y, scene_of


@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
def test_a_rules_own_steps_are_reproduced(rule):
    alpha = 1 if rule.uses_the_hessian else 0.01
    rows = [np.array([0.3, -0.2, 0.1])]
    for _ in range(3):
        rows.append(rule.step(rows[-1], np.c_[X, np.ones(10)], Y.astype(float), alpha, 0.2).w)
    steps = Steps(np.array(rows), np.full((4, 3), 1e-12))
    unscaled = readings(scene_of().leg)[0]
    moves = moves_of(Candidate(rule, unscaled, Batching("all", 10)), steps, np.arange(3))
    on_the_mean = alpha * 10 if rule.sums_over_the_batch else alpha
    update = Update(on_the_mean, decay=0.2, shrinks_the_bias=rule.shrinks_the_bias)
    comparison = Comparison(update, moves)
    assert comparison.misses.max() < 1 and comparison.clarity.max() > 1e4
