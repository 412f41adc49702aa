"""Best fits, verdicts and advice on awkward problems. LRVIZ_SWEEP sets how many."""

import os
from decimal import Decimal, localcontext

import numpy as np
import pytest
from pytest import approx
from sklearn.preprocessing import PolynomialFeatures

from lrviz.analysis.verdict.judge import judge
from lrviz.data.dataset import Dataset
from tests import oracle
from tests.examples import best_of, finished, scene_of

COUNT = int(os.environ.get("LRVIZ_SWEEP", 0))
SUCCESSES = "converged", "close", "separable", "partly-separable"


def scene_for(seed):
    """Every fourth has settings as a curious class would choose them."""
    x, y, settings = oracle.problem(seed)
    rng = np.random.default_rng([seed, 1])
    odd = {
        "alpha": 10 ** rng.uniform(-3, 2.5),
        "batch_size": int(rng.choice([1, 5, 500])),
        "anneal_every": int(rng.choice([2, 30])),
        "anneal_factor": 1,
        "loss_threshold": 1e-3,
        "max_steps": 40,
        "scaling": "none" if settings["degree"] < 4 else "shared",
    }
    chosen = {name: value for name, value in odd.items() if seed % 4 == 3 and rng.random() < 0.35}
    return scene_of(Dataset.of(x, y), **settings, **chosen)


def answer_for(scene):
    points, settings = scene.dataset.points, scene.settings
    if settings.l2:
        return oracle.penalised(np.array(scene.matrix.train.X), points.y, settings.l2)
    return oracle.unpenalised(points.x, points.y, settings.degree)


def exact_scores(model, x):
    """With 200 digits, which no cancellation here uses up."""
    basis, exact = model.basis, np.frompyfunc(Decimal, 1, 1)
    with localcontext(prec=200):
        u = (exact(x) - exact(basis.centre)) / exact(basis.scale)
        powers = PolynomialFeatures(basis.degree, include_bias=False).fit(x).powers_.tolist()
        terms = [np.prod([u[:, j] ** p for j, p in enumerate(row) if p], axis=0) for row in powers]
        scaled = (np.transpose(terms) - exact(basis.term_centre)) / exact(basis.term_scale)
        return (scaled @ exact(model.weights[:-1]) + Decimal(model.weights[-1])).astype(float)


@pytest.mark.parametrize("seed", range(COUNT or 54))
def test_the_best_fit_is_right_or_unknown(seed):
    scene = scene_for(seed)
    points, l2 = scene.dataset.points, scene.settings.l2
    if len(points) > 10_000 and not COUNT:
        scene = scene.with_dataset(Dataset.of(*rare_class_among(points, 3000)))
        points = scene.dataset.points
    best, answer = best_of(scene), answer_for(scene)
    if best.kind == "unknown":
        assert not answer.is_sure
        return
    assert best.kind == answer.kind or not answer.is_sure
    # The oracle's weights reach its loss, so a best fit that is above it is wrong.
    assert best.loss <= answer.loss + 1e-6 or answer.kind != best.kind
    z = exact_scores(best.nearest, points.x)
    if best.kind == "separable":
        assert ((z > 0) == points.y).all()
    else:
        penalty = l2 / 2 * np.sum(best.nearest.weights[:-1] ** 2) / len(points)
        assert oracle.mean_loss(z, points.y) + penalty == approx(best.loss, abs=1e-6)


def rare_class_among(points, count):
    kept = points.y | (np.arange(len(points)) < count)
    return points.x[kept], points.y[kept]


@pytest.mark.parametrize("seed", range(COUNT or 12))
def test_the_verdict_is_true_and_its_advice_succeeds(seed, record_property):
    scene = finished(scene_for(seed))
    best, answer, y = best_of(scene), answer_for(scene), scene.dataset.points.y
    verdict = judge(scene.run, best)
    baseline = oracle.mean_loss(np.log(y.mean() / (1 - y.mean())), y)
    # The test above shows that a lower loss than the oracle's is really reached.
    gap = scene.run.loss_at(scene.step) - np.fmin(answer.loss, best.loss)
    margin = min(0.001 * baseline, max(0.5 / len(y), 0.0001 * baseline))
    if verdict.kind == "separable":
        assert ((exact_scores(scene.model, scene.dataset.points.x) > 0) == y).all()
    elif best.kind == "unknown":
        assert verdict.kind in ("unknown", "diverged")
    elif best.kind == "separable" or gap > 0.02 * baseline:
        assert verdict.kind in ("diverged", "stalled", "unfinished")
    elif best.kind == "partly-separable":
        assert verdict.kind == "partly-separable"
    else:
        assert verdict.kind == ("converged" if gap <= margin else "close")
    assert "{" not in verdict.advice and "nan" not in verdict.advice
    then = "-"
    if verdict.changes:
        followed = finished(scene.restarted(verdict.changes))
        then = judge(followed.run, best_of(followed)).kind
        assert then in SUCCESSES
    elif verdict.kind not in SUCCESSES:
        then = "jump"
        assert verdict.jump, "a dead end"
        assert scene.with_model(verdict.jump).leg.start_loss < best.loss + 0.02 * baseline or (
            best.kind == "separable"
        )
    record_property("outcome", f"{verdict.kind} {then}")
