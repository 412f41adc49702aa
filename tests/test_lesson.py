"""Every scene of the built-in lesson is run, and does what its caption claims."""

import math

import numpy as np
from pytest import approx

from lrviz.analysis.verdict import causes
from lrviz.engine.logistic import point_losses
from lrviz.files.opening import open_file
from lrviz.files.resources import RESOURCES
from lrviz.state.snapshot import Snapshot
from scripts.build_lesson import lesson
from tests.examples import best_of, finished, verdict_of

SCENES = open_file(RESOURCES / "lesson.lrviz").scenes


def scene(words):
    """As the class sees it last: played, if the clicker plays it."""
    (found,) = (each for each in SCENES if words in each.slide.caption)
    return finished(found) if found.slide.plays else found


def shown(words):
    return Snapshot(scene(words))


def length(scene):
    return math.hypot(*scene.model.display_weights[:2])


def test_the_file_is_what_the_script_builds():
    for saved, built in zip(SCENES, lesson().scenes, strict=True):
        assert (saved.settings, saved.slide.caption) == (built.settings, built.slide.caption)
        assert saved.model.display_weights == approx(built.model.display_weights)
        assert not saved.slide.plays or finished(saved).step > 0


def test_one_line_and_a_new_point():
    assert shown("Who can drag").counts().accuracy < 0.9
    good = shown("about the best")
    assert good.counts().accuracy > 0.99 and good.loss == approx(best_of(good.scene).loss, abs=1e-4)
    x, _, p = shown("p = 0.90").probed
    assert (x[-1].tolist(), round(p[-1], 2)) == ([6, -2], 0.9) and p[0] < 0.01


def test_larger_weights_steepen_the_curve_and_leave_the_line():
    assert not scene("A perceptron").display.sigmoid and scene("Doubt.").display.sigmoid
    assert scene("curve steepens").model.display_weights == approx(
        5 * scene("Doubt.").model.display_weights
    )
    assert scene("one neuron").probes and scene("one neuron").display.panel == "neuron"


def test_one_confident_mistake_outweighs_the_near_misses():
    for words in ("How wrong", "The far one", "The likelihood"):
        points, model = scene(words).dataset.points, scene(words).model
        losses = np.sort(point_losses(model.score(points.x), points.y))
        wrong = losses[losses > math.log(2)]
        assert (len(wrong), round(wrong[-1], 1), round(wrong[:-1].sum(), 1)) == (5, 6.0, 3.8)


def test_the_step_on_paper():
    start, first, second = shown("on paper"), shown("±0.5"), shown("Step 2 gives")
    assert not start.model.weights.any() and start.scene.settings.alpha == 0.1
    assert (abs(first.step_detail.step.E) == 0.5).all() and first.model.display_weights[
        0
    ] == approx(0.035)
    assert round(second.model.display_weights[0], 6) == 0.054342 and second.loss < first.loss


def test_rolling_downhill_at_three_alphas():
    assert verdict_of(scene("this map")).kind in ("converged", "close")
    assert scene("We shall try").settings.max_steps == 100
    right = scene("crawls")
    small, large = right.pins
    assert [run.legs[0].settings.alpha for run in (small, right.run, large)] == [0.02, 2, 100]
    assert (np.diff(small.losses) < 0).all() and small.losses[-1] > 2 * right.run.losses[-1]
    assert np.diff(large.losses).max() > 1 and large.losses[-1] > right.run.losses[-1]
    assert verdict_of(right).kind == "converged"


def test_batch_sizes():
    assert len(shown("a single point").batch) == 1
    fifty = scene("staggers")
    one, every = fifty.pins
    assert (np.diff(one.losses) > 0).mean() > 0.25 and (np.diff(every.losses) < 0).all()
    assert fifty.run.losses == approx(every.losses, rel=0.05)


def test_annealing():
    rattling, settling, frozen = scene("never changes"), scene("they settle"), scene("freeze")
    assert rattling.run.losses[-100:].std() > 20 * settling.run.losses[-100:].std()
    assert verdict_of(settling).kind == "close" and settling.run.alphas[21] == approx(0.8)
    assert verdict_of(frozen).causes[0] == causes.FROZEN and frozen.run.alphas[3] == approx(0.3)


def test_stopping_is_not_converging():
    hasty, moved, sound = scene("An article's"), scene("moved by 30"), scene("ten calm steps")
    assert (hasty.step, verdict_of(hasty).kind, verdict_of(hasty).causes[0]) == (
        2,
        "stalled",
        causes.LUCKY,
    )
    assert (verdict_of(moved).kind, verdict_of(moved).causes[0]) == ("stalled", causes.SCALE)
    assert moved.dataset.points.x == approx(hasty.dataset.points.x + 30)
    assert verdict_of(sound).kind in ("converged", "close")


def test_separable_points_and_an_outlier():
    free, held, pulled = scene("where will it stop"), scene("holds them"), scene("outlier")
    assert verdict_of(free).kind == "separable" and length(free) > 1.05 * length(free.at(200))
    assert length(held) == approx(length(held.at(200))) and length(held) < length(free) / 2
    assert [len(pulled.at(step).dataset.points) for step in (14, 15)] == [30, 31]
    before, after = (math.atan2(*s.model.display_weights[:2]) for s in (pulled.at(14), pulled))
    assert abs(math.degrees(after - before)) > 15


def test_curves():
    for words in ("crosswise", "fails on rings"):
        assert verdict_of(scene(words)).causes[0] == causes.TOO_STIFF
    for words in ("can bend", "enough for a circle"):
        assert shown(words).counts().accuracy == 1
    overfit = shown("It overfits")
    run = overfit.scene.run
    assert len(overfit.matrix.train) == 30 and (np.diff(run.losses[10:]) < 0).all()
    assert run.held_out_losses[-1] > 2 * run.held_out_losses.min()
    verdict = verdict_of(overfit.scene)
    assert (verdict.causes, verdict.tone, verdict.changes) == (
        (causes.OVERFITTING,),
        "caution",
        {"l2": 1},
    )


def test_where_to_cut():
    high, low = shown("One point in ten"), shown("Lower the threshold")
    assert high.matrix.points.y.mean() == 0.1
    assert high.counts().accuracy > 0.9 and high.counts().recall < 0.5
    assert (
        low.counts().recall > high.counts().recall
        and low.counts().precision < high.counts().precision
    )
    assert (low.model.weights == high.model.weights).all()


def test_real_data():
    assert len(scene("569 tumours").dataset.points) == 569
    assert scene("569 tumours").dataset.names.classes == ("benign", "malignant")
    assert round(shown("nine in ten").counts(held_out=True).recall, 3) == 0.787
    assert 0.87 < shown("nine in ten").counts(held_out=True).accuracy < 0.9
