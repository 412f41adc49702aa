"""Rebuild the opening scene, and the lesson's points and runs: `python scripts/build_lesson.py`.

The lesson's words are in `resources/lesson`, and changing them needs no rebuilding.
"""

import math
from dataclasses import replace

import numpy as np

from lrviz.analysis.best_fit import best_fit
from lrviz.data.dataset import Dataset
from lrviz.data.generators import Recipe, generate, sample_columns
from lrviz.data.model import Model
from lrviz.data.names import Names
from lrviz.files.documents import save_document
from lrviz.files.resources import RESOURCES
from lrviz.state.comparison import compared
from lrviz.state.document import Document
from lrviz.state.scene import Scene
from lrviz.state.slide import POINT_TOOLS, Slide
from lrviz.training.loop import finish, next_steps


def spaced(count, gap, **recipe):
    """Blobs whose markers do not touch, so that they can be told apart from the back row."""
    points, kept = generate("blobs", Recipe(count=600, **recipe)).points, []
    for row in np.argsort(points.priority):
        x = points.x[row]
        is_free = all(math.dist(x, points.x[other]) > gap for other in kept)
        if len(kept) < count and abs(x).max() < 3.3 and is_free:
            kept.append(row)
    return Dataset.of(points.x[kept].round(2), points.y[kept], spatial=True)


def stretched(dataset, shift=0):
    """Free of the canvas's equal scales, so that it fills a wide screen."""
    return Dataset.of(dataset.points.x + shift, dataset.points.y)


GROUPS = spaced(50, 0.35, distance=4, spread=0.9, seed=11)
OVERLAPPING = generate("blobs", Recipe(count=200, distance=2.2, seed=3))
FEW = Dataset.of(
    [
        (-1, 1),
        (0.7, 2.5),
        (1.9, 2.2),
        (2.4, -0.2),
        (-2.4, 1.2),
        (-2.6, -0.6),
        (-1.6, -1.5),
        (-0.6, -2.4),
        (0.2, -1.6),
    ],
    [1] * 4 + [0] * 5,
    spatial=True,
)
STUDENTS = Dataset.of(
    np.c_[[0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 5.5, 6, 6.5, 7, 7.5, 8]],
    [0] * 8 + [1] * 8,
    Names(("hours",), ("fail", "pass")),
)
BAD_LINE = 1.5, -2, 0


def start(dataset, line=None, **settings):
    scene = Scene.of(dataset).with_settings(settings)
    return scene.with_model(Model.line(np.array(line, float))) if line else scene


def steady(dataset, line, steps, **settings):
    """A run of just so many steps, at one alpha."""
    usual = {"anneal_factor": 1, "loss_threshold": 0, "max_steps": steps}
    return start(dataset, line, **usual | settings)


def stepped(scene, count):
    return scene.with_run(scene.run.extended(*next_steps(scene.run, count)))


def finished(scene):
    return scene.with_run(finish(scene.run))


def probed(scene, *probes):
    return replace(scene, probes=probes).fitted()


def show(
    key, scene, views="canvas", layers="shading", *, split=0.5, plays=False, controls=(), **display
):
    """`key` is the scene's identity, by which its words are found."""
    names = tuple(views.split())
    lead = names[0] if len(names) > 1 else scene.display.lead
    panel = names[-1] if names[-1] != lead else scene.display.panel
    slide = Slide(plays=plays, views=names, controls=controls, dividers=(split, 0.5, 0.5))
    usual = {"lead": lead, "panel": panel, "layers": tuple(layers.split()), "best_loss": False}
    return replace(scene, identity=key, slide=slide).displaying(**usual | display)


def play(*arguments, **options):
    return show(*arguments, plays=True, **options)


def board(key, scene, layers="shading", **display):
    return show(key, scene, "canvas board", layers, split=0.4, **display)


def a_line():
    yield show("drag", start(stretched(GROUPS), (-8, 3, 4)), layers="shading wrong count")
    line = start(FEW, (1, 2, -0.5))
    yield board("score", line, "vector", ringed=2)
    yield board("new-point", probed(line, (2.0, -1.5)), "vector riddle")
    origin = steady(
        stretched(GROUPS, 4), (2, -0.7, 0), 100, scaling="none", alpha=0.15, rule="no-bias"
    )
    origin = replace(origin, display=replace(origin.display, bounds=(-0.5, 8, -1, 8)))
    yield play("no-bias", origin, layers="shading wrong count")
    yield play(
        "bias",
        origin.with_settings({"rule": "standard", "alpha": 0.5, "max_steps": 400}),
        layers="shading wrong count",
    )


def from_score_to_probability():
    gentle = start(OVERLAPPING, (0.5, 0.5, 0))
    yield show("step", gentle, "canvas side", "", sigmoid=False)
    straight = finished(start(STUDENTS, rule="no-sigmoid", alpha=0.5))
    pulled = finished(straight.with_points(STUDENTS.add(np.c_[[19.0, 21, 23, 25]], True)))
    pulled = pulled.fitted().at(straight.step)
    yield play("straight", pulled, layers="wrong count")
    yield board("sigmoid", probed(start(STUDENTS, (1.2, -5)), (5.0,)))
    yield show("gentle", gentle, "canvas side")
    yield show("steep", start(OVERLAPPING, (2.5, 2.5, 0)), "canvas side")
    fitted = start(OVERLAPPING, (1.5, 1.5, 0))
    yield show("odds", fitted, "side board", split=0.44, log_odds=True)
    yield show(
        "neuron", probed(start(GROUPS, (0.5, 0.25, -0.5)), (3.0, -1.0)), "canvas neuron", split=0.42
    )
    yield board("only-y", probed(start(GROUPS, (1.5, 1.5, 0)), (8.0, -3.0)), "riddle")


def how_wrong():
    line = start(FEW, (2, 1, 0))
    yield board("one-point", line, ringed=0)
    yield board("likelihood", line)
    reds = [(1, 3), (2, 6), (3, 2), (2.5, 8), (5.3, 4), (5.2, 7), (5.4, 1.5)]
    greens = [(7, 3), (8, 6), (7.5, 8.5), (9, 2), (4.7, 5.5), (1, 4.7)]
    missed = start(Dataset.of(reds + greens, [0] * 7 + [1] * 6), (1.5, 0, -7.5))
    missed = replace(missed, display=replace(missed.display, bounds=(0, 10, 0.8, 9.6)))
    yield show("misses", missed, layers="shading wrong count")
    yield show("own-losses", missed, layers="shading losses")
    yield show("three-losses", missed, "canvas point_loss", "shading wrong", split=0.42)
    wrong = steady(OVERLAPPING, (-6, -6, 0), 3000, scaling="none")
    yield play("race", compared(wrong, "rule", ["squared-error", "standard"]), "canvas loss")


def the_gradient():
    line = start(FEW, (2, 1, 0), scaling="none")
    yield show("sigmoid-slope", line, "side board", split=0.4)
    yield board("chain-rule", line, ringed=0)
    yield board("matrices", line)
    yield show("numpy", line, "canvas board", split=0.4)
    four = Dataset.of([(-2, -2), (-1, -1), (1, 1), (2, 2)], [0, 0, 1, 1], spatial=True)
    paper = steady(four, (1, -1, 0), 1, scaling="none")
    paper = replace(paper, display=replace(paper.display, bounds=(-3, 3, -3, 3)))
    yield play("on-paper", paper, "canvas board", split=0.44)
    yield show("worked", finished(paper), "canvas step", split=0.42)


def downhill():
    yield play(
        "landscape",
        steady(OVERLAPPING, BAD_LINE, 150, alpha=1, batch_size=200, scaling="none"),
        "canvas landscape",
    )
    alphas = compared(steady(OVERLAPPING, BAD_LINE, 100), "alpha", [0.02, 2, 100])
    yield play("three-alphas", alphas, "canvas loss", log_loss=True, log_steps=False)
    points = OVERLAPPING.points
    uneven = Dataset.of(points.x * (1, 8), points.y)
    ravine = steady(uneven, (-2, 0.4, 0), 40, scaling="none", alpha=0.3, batch_size=200)
    yield play("ravine", ravine, "canvas landscape", split=0.42, pace=6.0)
    yield play(
        "scaled",
        ravine.with_settings({"scaling": "each", "alpha": 2}),
        "canvas landscape",
        split=0.42,
        pace=6.0,
    )


def batches():
    noisy = steady(OVERLAPPING, BAD_LINE, 100, alpha=0.5)
    yield show(
        "one-point-batch",
        stepped(noisy.with_settings({"batch_size": 1}), 8),
        "canvas landscape",
        "shading batch",
    )
    yield play(
        "by-steps",
        compared(noisy, "batch_size", [1, 50, 200]),
        "canvas loss",
        split=0.42,
        log_steps=False,
    )
    one, every = (
        finish(noisy.restarted({"batch_size": size, "max_steps": 600 // size}).run)
        for size in (1, 200)
    )
    by_epochs = noisy.restarted({"max_steps": 12}).pinned(one, every)
    yield play(
        "by-epochs", by_epochs, "canvas loss", split=0.42, log_steps=False, epochs=True, pace=2.0
    )
    rattling = steady(OVERLAPPING, BAD_LINE, 600, alpha=1, batch_size=1, anneal_every=20)
    yield play("rattle", rattling, "landscape loss", log_steps=False)
    settling = rattling.with_settings({"anneal_factor": 0.8}).pinned(finish(rattling.run))
    yield play("anneal", settling, "landscape loss", log_steps=False)
    hasty = start(
        OVERLAPPING,
        BAD_LINE,
        alpha=0.3,
        batch_size=5,
        loss_threshold=0.005,
        patience=1,
        max_steps=100,
    )
    yield play("stopping", hasty, "canvas loss", "shading best", best_loss=True, log_steps=False)


def too_sure():
    apart = generate("blobs", Recipe(count=30, distance=5, spread=0.8, seed=1))
    free = steady(apart, (0.2, -0.1, 0), 3000, scaling="none", alpha=0.4)
    yield play("for-ever", free, "canvas loss", weights_length=True)
    yield board("penalty", free.with_model(finished(free).model))
    held = free.with_settings({"l2": 1}).pinned(finish(free.run))
    yield play("held", held, "canvas loss", weights_length=True)
    before = stepped(steady(apart, (1, 1, 0), 80, l2=1, alpha=0.5, scaling="none"), 20)
    after = finished(before.with_points(before.dataset.add([(0.5, 5.5)], False)))
    yield play(
        "outlier",
        after.fitted().at(20),
        "canvas loss",
        "shading wrong",
        best_loss=True,
        controls=(POINT_TOOLS,),
        log_steps=False,
        pace=15.0,
    )


def bending():
    xor, rings = generate("xor", Recipe(count=120)), generate("rings", Recipe(count=120))
    yield play("xor-line", steady(xor, (3, 1, 0), 150, batch_size=120), "canvas loss")
    yield play(
        "xor-curve",
        steady(xor, None, 200, degree=2, alpha=0.5, scaling="none"),
        "canvas board",
        split=0.45,
        lines_shown=2,
    )
    yield play("rings", steady(rings, None, 400, degree=2, scaling="none"), "canvas loss")
    few = generate("moons", Recipe(count=60, spread=1.6, seed=3))
    wiggly = steady(few, None, 3000, degree=6, test_fraction=0.5, alpha=1)
    yield play("overfit", wiggly, "canvas loss")
    yield play("cure", wiggly.with_settings({"l2": 1}), "canvas loss")


def tumours(*features):
    table = sample_columns("breast_cancer")
    x = np.column_stack(
        [table[f"mean {name.split()[0]}"] * (100 if "%" in name else 1) for name in features]
    )
    return Dataset.of(
        x, table["class"] == "malignant", Names(features, ("benign", "malignant"), "class")
    )


def solved(scene):
    return scene.with_model(best_fit(scene.matrix, 0).model)


def where_to_cut():
    rare = solved(start(generate("blobs", Recipe(count=300, distance=2, green_share=0.1, seed=2))))
    yield show("rare", rare, "canvas scores", split=0.42)
    yield show(
        "threshold",
        rare.with_threshold(0.1),
        "canvas scores",
        split=0.42,
        controls=("decision_threshold",),
    )
    real = solved(start(tumours("radius", "texture"), test_fraction=0.3))
    yield show(
        "tumours",
        real,
        "canvas scores",
        split=0.42,
        held_out_scores=True,
        controls=("decision_threshold",),
    )


def a_real_table():
    table = start(tumours("area", "texture", "smoothness %", "symmetry %"))
    yield play(
        "many-columns",
        table.with_model(Model(table.model.basis, np.array([-0.5, 0.5, 0.5, 0.5, 0]))),
        "side loss",
    )
    yield show("odds-ratios", solved(table), "weights", chosen_term=0)
    reported = start(generate("article"), (123.016, 125.424, 11.782))
    yield show("find-the-bug", reported, "canvas board", split=0.45)
    yield board("recap", solved(start(OVERLAPPING)))


CHAPTERS = (
    a_line,
    from_score_to_probability,
    how_wrong,
    the_gradient,
    downhill,
    batches,
    too_sure,
    bending,
    where_to_cut,
    a_real_table,
)


def lesson():
    scenes = tuple(scene for chapter in CHAPTERS for scene in chapter())
    return Document(scenes[0], scenes)


def opening():
    scene = start(spaced(150, 0.2, distance=2.9, seed=9), (1.3, -1, 0))
    return replace(scene, identity="opening")


if __name__ == "__main__":
    save_document(RESOURCES / "opening.lrviz", Document(opening()))
    save_document(RESOURCES / "lesson" / "scenes.lrviz", lesson())
