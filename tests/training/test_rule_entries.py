"""A rule's one entry is all that the rest of lrviz knows of it."""

import ast
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

import lrviz
from lrviz.analysis.verdict.causes import Cause
from lrviz.training.rules import NEWTON, RULES, other_rules, rules_of_kind
from lrviz.training.settings import SPECS
from tests.examples import best_of, finished, noisy, scene_of, verdict_of


def test_the_kinds():
    def names(kind):
        return {rule.name for rule in rules_of_kind(kind)}

    assert names("method") == {"standard", "newton"}
    assert names("variant") == {"sum", "penalised-bias"}
    assert names("rival") == {"squared-error", "no-sigmoid", "perceptron", "no-bias"}
    assert names("mistake") == {
        *("ascent", "flipped-sigmoid", "no-exp", "one-by-one", "collapsed"),
        *("penalty-sign", "signed-labels"),
    }


@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
def test_an_entry_is_complete(rule):
    assert rule.is_method or (rule.difference and rule.correction.format(batch=2, p="p"))
    assert set(rule.ignores) <= set(SPECS)


def test_no_source_file_tests_a_rules_name():
    found = []
    for path in Path(lrviz.__file__).parent.rglob("*.py"):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        for test in (node for node in nodes if isinstance(node, ast.Compare | ast.MatchValue)):
            constants = [node.value for node in ast.walk(test) if isinstance(node, ast.Constant)]
            if "rule" in ast.unparse(test) and RULES.keys() & constants:
                found.append(f"{path.name}:{test.lineno}")
    assert not found


def test_a_method_is_judged_like_any_run_and_is_no_students_mistake():
    scene = finished(scene_of(noisy(), rule="newton", batch_size=5, max_steps=8, loss_threshold=0))
    assert scene.model.display_weights == approx(best_of(scene).model.display_weights)
    assert scene.run.epochs_at(np.array([8])) == approx(8)
    assert verdict_of(scene).causes == (Cause.CONVERGED,)
    assert NEWTON not in other_rules(50, 1)


def test_advice_keeps_a_method_and_blames_no_setting_that_it_ignores():
    far_apart = noisy(features=8)
    verdict = verdict_of(finished(scene_of(far_apart, rule="newton", alpha=1e-6, max_steps=1)))
    assert (verdict.kind, verdict.changes) == ("unfinished", {"max_steps": 10_000})
