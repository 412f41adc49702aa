"""Every scene of the built-in lesson is run, and does what its words claim."""

import math
import re
import sys
from functools import cache

import numpy as np
import pytest
from pytest import approx

from lrviz.analysis.best_fit import best_fit
from lrviz.analysis.verdict.causes import Cause
from lrviz.base.numbers import percent
from lrviz.engine.logistic import logit, point_losses
from lrviz.explain.live_numbers import filled, live_numbers
from lrviz.files.lesson import FOLDER, open_lesson
from lrviz.files.opening import open_file
from lrviz.files.resources import RESOURCES
from lrviz.gui.drawing.typesetting import Formula, typeset, with_zeros
from lrviz.gui.views.catalogue import VIEWS
from lrviz.state.snapshot import Snapshot
from scripts.build_lesson import lesson, opening
from tests.examples import best_of, finished, stepped, verdict_of

SCENES = {scene.identity: scene for scene in open_lesson().scenes}


@cache
def played(key):
    """As the class sees it last."""
    return finished(SCENES[key]) if SCENES[key].slide.plays else SCENES[key]


def says(key, *figures):
    """In both languages."""
    slide = SCENES[key].slide
    for words in (slide.words, slide.in_chinese.words):
        text = " ".join([*words, *(line.text for line in slide.board)])
        assert all(re.search(rf"(?<![\d.]){re.escape(str(n))}(?!\.?\d)", text) for n in figures), (
            text
        )


def counts(key, step=None):
    scene = played(key) if step is None else played(key).at(step)
    return Snapshot(scene).counts(scene.display.held_out_scores)


def wrong(key, step=None):
    return sum(counts(key, step)[1:3])


def numbers(key):
    return live_numbers(Snapshot(played(key)))


def length(scene):
    return math.hypot(*scene.model.weights[:-1])


def gap(run):
    return run.losses[-1] - best_fit(run.legs[-1].matrix, run.legs[-1].settings.l2).loss


def test_the_files_are_what_the_script_builds():
    saved = [
        *open_file(FOLDER / "scenes.lrviz").scenes,
        open_file(RESOURCES / "opening.lrviz").scene,
    ]
    for scene, built in zip(saved, [*lesson().scenes, opening()], strict=True):
        assert (scene.settings, scene.slide, scene.step) == (
            built.settings,
            built.slide,
            built.step,
        )
        assert scene.model.display_weights == approx(built.model.display_weights)


def test_the_minutes_add_up_to_a_lecture_of_ten_chapters():
    slides = [scene.slide for scene in SCENES.values()]
    assert sum(slide.minutes for slide in slides) == 90
    assert len({slide.chapter for slide in slides}) == 10


@pytest.mark.parametrize("key", SCENES)
def test_each_scene_is_whole_in_both_languages(key):
    slide, now = SCENES[key].slide, numbers(key)
    assert slide.title and slide.caption and slide.notes and set(slide.views) <= set(VIEWS)
    assert ("board" in slide.views) == bool(slide.board)
    assert bool(slide.closing_caption) == bool(slide.plays or slide.board)
    assert not slide.plays or (not SCENES[key].finished and played(key).step > SCENES[key].step)
    assert all(re.search("[一-龥]", slide.chinese[text]) for text in slide.words[:5] if text)
    for line in slide.board:
        latex = filled(line.text, now, with_zeros)
        assert line.kind != "formula" or (
            "?" not in latex and isinstance(typeset(latex, "black"), Formula)
        )


def test_a_line():
    assert best_of(SCENES["drag"]).kind == "separable" and wrong("drag") > 25
    assert float(numbers("score")["z"]) > 0 and numbers("new-point")["z"] == "−1.50"
    says("no-bias", wrong("no-bias"), len(SCENES["no-bias"].dataset.points))
    assert (played("no-bias").model.display_weights[2], wrong("bias")) == (0, 0)
    assert np.argmax(abs(played("bias").model.weights - SCENES["bias"].model.weights)) == 2


def test_from_score_to_probability():
    assert (wrong("straight", SCENES["straight"].step), wrong("straight")) == (0, 2)
    assert played("straight").model.score(np.array([[25.0]])) > 1
    assert (
        SCENES["straight"].threshold == 0.5 == approx(logit(SCENES["straight"].sigmoid_threshold))
    )
    # What if the sigmoid were used? Switched before the run, or after it:
    before = SCENES["straight"].with_settings({"rule": "standard"})
    after = played("straight").with_settings({"rule": "standard"}).ready_to_play()
    assert all(Snapshot(finished(scene)).counts().accuracy == 1 for scene in (before, after))
    assert played("steep").model.display_weights == approx(
        5 * played("gentle").model.display_weights
    )
    assert counts("steep") == counts("gentle") and numbers("only-y")["p"] == "0.9994"


def test_how_wrong_a_line_is():
    assert (numbers("one-point")["y"], numbers("one-point")["P"]) == ("1", "0.27")
    points = SCENES["own-losses"].dataset.points
    losses = np.sort(point_losses(SCENES["own-losses"].model.score(points.x), points.y))
    misses = losses[losses > math.log(2)]
    assert len(misses) == wrong("misses") == 5
    says("own-losses", f"{misses[-1]:.1f}", f"{misses[:-1].sum():.1f}")
    race = played("race")
    standard, squared = (
        next(t for t in range(3000) if Snapshot(race.with_run(run).at(t)).counts().accuracy >= 0.8)
        for run in (race.run, *race.pins)
    )
    says("race", standard, squared // 100 * 100)


def test_the_gradient():
    assert [numbers("chain-rule")[name] for name in ("p", "x1", "g1")] == ["0.27", "−1.00", "0.73"]
    train, code = (
        SCENES["numpy"].matrix.train,
        "\n".join(line.text for line in SCENES["numpy"].slide.board),
    )
    names = {"np": np, "X": train.X, "y": train.y, "w": SCENES["numpy"].model.weights, "alpha": 2}
    exec(code, names)
    assert names["w"] == approx(stepped(SCENES["numpy"], 1).model.weights)
    paper = Snapshot(played("on-paper"))
    assert paper.step_detail.step.E.tolist() == [0.5, 0.5, -0.5, -0.5]
    assert paper.step_detail.step.gradient.tolist() == [-0.75, -0.75, 0]
    assert (paper.model.weights.tolist(), wrong("on-paper")) == ([2.5, 0.5, 0], 0)
    says("worked", *(f"{loss:.2f}" for loss in SCENES["worked"].run.losses))


def test_downhill():
    assert (
        verdict_of(played("landscape")).kind
        == verdict_of(played("three-alphas")).kind
        == "converged"
    )
    small, large = SCENES["three-alphas"].pins
    assert (
        (np.diff(small.losses) < 0).all() and gap(small) > 0.3 and np.diff(large.losses).max() > 1
    )
    ravine, scaled = played("ravine"), played("scaled")
    sideways = np.diff(ravine.run.path(np.arange(41), ravine.model.basis)[:, 1])
    assert (sideways[1:] * sideways[:-1] < 0).mean() > 0.4
    assert (verdict_of(ravine).kind, verdict_of(scaled).kind) == ("unfinished", "converged")
    says("scaled", 2, ravine.settings.alpha)


def test_batches():
    assert len(Snapshot(SCENES["one-point-batch"]).batch) == 1
    fifty, (one, every) = played("by-steps").run, SCENES["by-steps"].pins
    assert (np.diff(one.losses) > 0).mean() > 0.25 and fifty.losses == approx(
        every.losses, rel=0.05
    )
    runs = SCENES["by-epochs"].pins[0], played("by-epochs").run, SCENES["by-epochs"].pins[1]
    assert [run.epochs_at(np.array([run.last]))[0] for run in runs] == approx([3, 3, 3])
    assert gap(runs[0]) < gap(runs[1]) < gap(runs[2]) and runs[2].last == 3
    rattling, settling = played("rattle").run, played("anneal").run
    assert rattling.losses[-100:].std() > 20 * settling.losses[-100:].std()
    assert settling.alphas[21] == approx(0.8)
    says("stopping", played("stopping").step)
    assert verdict_of(played("stopping")).causes[0] == Cause.LUCKY


def test_too_sure():
    free, held = played("for-ever"), played("held")
    assert verdict_of(free).kind == "separable" and length(free) > 1.1 * length(free.at(1000))
    assert length(held) == approx(length(held.at(1000)))
    says("held", f"{length(held):.1f}")
    assert math.log(sys.float_info.max) < 710
    before, after = (
        math.atan2(*s.model.display_weights[:2]) for s in (SCENES["outlier"], played("outlier"))
    )
    assert abs(math.degrees(after - before)) > 30
    says("outlier", len(played("outlier").dataset.points))


def test_bending():
    says("xor-line", f"{played('xor-line').run.losses[-1]:.2f}")
    assert wrong("xor-curve") == wrong("rings") == 0
    assert np.argmax(abs(played("xor-curve").model.weights)) == 3
    overfit, cured = played("overfit"), played("cure")
    says("overfit", len(overfit.model.weights), len(overfit.matrix.train))
    assert (np.diff(overfit.run.losses[10:]) < 0).all()
    verdict = verdict_of(overfit)
    assert (verdict.cautions, verdict.tone, verdict.changes) == (
        ("overfits",),
        "caution",
        {"l2": 1},
    )
    says("cure", f"{cured.run.held_out_losses[-1]:.2f}")


def test_where_to_cut():
    says("rare", f"{counts('rare').accuracy:.0%}", sum(counts("rare")[2:]), "90%")
    says("rare", counts("rare").true_green)
    says("threshold", counts("threshold").true_green, sum(counts("threshold")[1::2]), 0.1)
    assert counts("threshold").precision < counts("rare").precision
    says("tumours", counts("tumours").false_red, sum(counts("tumours")[2:]))
    assert SCENES["tumours"].dataset.names.classes == ("benign", "malignant")


def test_a_real_table():
    assert verdict_of(played("many-columns")).kind == "converged"
    model = SCENES["odds-ratios"].model
    assert np.argmin(abs(model.display_weights[:-1])) == np.argmax(abs(model.weights[:-1])) == 0
    bug = SCENES["find-the-bug"]
    says("find-the-bug", percent(counts("find-the-bug").accuracy), f"{best_of(bug).loss:.3f}")
    assert numbers("find-the-bug")["loss"] == "1.947"
