"""Rebuild the opening scene and the built-in lesson: `python scripts/build_lesson.py`."""

from dataclasses import replace

import numpy as np

from lrviz.data.dataset import Dataset
from lrviz.data.generators import Recipe, generate, sample_columns
from lrviz.data.model import Model
from lrviz.data.names import Names
from lrviz.files.documents import save_document
from lrviz.files.resources import RESOURCES
from lrviz.state.comparison import compared
from lrviz.state.display import Slide
from lrviz.state.document import Document
from lrviz.state.scene import Scene
from lrviz.training.loop import finish, next_steps
from lrviz.training.settings import ARTICLE_RECIPE

ARTICLE = generate("article")
OVERLAPPING = generate("blobs", Recipe(count=200, distance=2.2, seed=3))
TABLE = Dataset.of(
    np.array([[1, 2, 1, 3, 4, 2, 3, 4, 5, 4], [1, 1, 3, 2, 4, 2, 4, 2, 4, 5]]).T, [0] * 5 + [1] * 5
)
# The captions were written for runs of this length.
SHORT_SCHEDULE = {
    "anneal_factor": 0.8,
    "anneal_every": 100,
    "loss_threshold": 1e-5,
    "max_steps": 2000,
}


def start(dataset: Dataset, line: tuple[float, ...] | None = None, **settings: object) -> Scene:
    scene = Scene.of(dataset).with_settings(SHORT_SCHEDULE | settings)
    return scene.with_model(Model.line(np.array(line, float))) if line else scene


def stepped(scene: Scene, count: int) -> Scene:
    return scene.with_run(scene.run.extended(*next_steps(scene.run, count)))


def finished(scene: Scene) -> Scene:
    return scene.with_run(finish(scene.run))


def show(scene: Scene, caption: str, panel: str | None = None, **shown: object) -> Scene:
    slide = Slide(caption, shown.pop("plays", False), shown.pop("controls", ()))
    display = replace(scene.display, **{"panel": panel, "layers": ()} | shown)
    return replace(scene, slide=slide, display=display)


def play(scene: Scene, caption: str, panel: str | None = None, **shown: object) -> Scene:
    return show(scene, caption, panel, **{"plays": True, "layers": ("best",)} | shown)


def one_line():
    yield show(
        start(ARTICLE, (-0.1, 0.35, 1.5)),
        "Two clusters, one line. Who can drag it to where it belongs? "
        "Ringed points are on the wrong side. Watch the loss.",
        layers=("wrong",),
    )
    good = start(ARTICLE, (0.58, 0.55, -0.14))
    yield show(
        good,
        "This is about the best that a line can do: over 99% right. "
        "Now a new point arrives at (6,\u00a0−2). Which colour is it?",
        layers=("wrong",),
    )
    yield show(
        replace(good, probes=((-13.0, 3.0), (6.0, -2.0))),
        "Green, with p = 0.90. A point takes the colour of its side, "
        "and the further out it is, the surer. Drag it about.",
    )


def along_the_line():
    gentle = start(ARTICLE, (0.15, 0.15, 0))
    yield show(
        gentle,
        "Look along the line, and only the distance from it is left. "
        "A perceptron jumps from 0 to 1. What is lost that way?",
        "side",
        sigmoid=False,
    )
    yield show(
        gentle,
        "Doubt. The sigmoid is a smooth step that gives a probability. "
        "Now predict: what happens if we make all the weights five times as large?",
        "side",
    )
    yield show(
        start(ARTICLE, (0.75, 0.75, 0)),
        "The line stays where it is, and the curve steepens. "
        "Drag the handle on the curve to try other sizes.",
        "side",
    )
    yield show(
        replace(start(ARTICLE, (0.5, 0.25, -1)), probes=((6.0, -2.0),)),
        "The model is one neuron: multiply, add up, squash. "
        "The bias is the weight of a constant 1. Move the probe.",
        "neuron",
    )


def how_wrong():
    x = [
        (1, 3),
        (2, 6),
        (3, 2),
        (2.5, 8),
        (5.3, 4),
        (5.2, 7),
        (5.4, 1.5),
        (7, 3),
        (8, 6),
        (7.5, 8.5),
        (9, 2),
        (4.7, 5.5),
        (1, 5.2),
    ]
    points = Dataset.of(x, [0] * 7 + [1] * 6, spatial=True)
    scene = start(points, (1.5, 0, -7.5), scaling="none")
    yield show(
        scene,
        "How wrong is this line? Five points are on the wrong side. "
        "Which costs more: the four near misses together, or the far one?",
        layers=("wrong",),
    )
    yield show(
        scene,
        "The far one: 6.0 against 3.8. Each point costs −log P of its true class, "
        "so one confident mistake outweighs many near misses.",
        layers=("sizes",),
    )
    yield show(
        scene,
        "The likelihood is the product of every P, and is soon tiny. "
        "Its log is a sum. The loss is minus that sum, divided by the count.",
        "step",
        layers=("sizes",),
    )


def on_paper():
    paper = stepped(start(TABLE, scaling="none", alpha=0.1), 2)
    yield show(
        paper.at(0),
        "One step on paper: ten points, weights of zero, alpha 0.1. "
        "Work out E = σ(A) − y, and then the new w₁.",
        "step",
    )
    yield show(
        paper.at(1),
        "Every σ(A) is 0.5, so E is ±0.5. The gradient is the mean of x·E, "
        "and w₁ becomes 0.035. Now try step 2.",
        "step",
    )
    yield show(
        paper,
        "Step 2 gives w₁ = 0.054342, and the loss has fallen again. "
        "Training is only this, many times over.",
        "step",
    )


def downhill():
    bad = start(OVERLAPPING, (1.5, -2, 0), alpha=0.5, batch_size=16, max_steps=120)
    yield play(
        bad,
        "Each place on this map is a line, and its height is that line's loss. "
        "Which way will the weights roll? Afterwards, scrub back.",
        "landscape",
        layers=("batch", "trail"),
    )
    steady = start(OVERLAPPING, (1.5, -2, 0), anneal_factor=1, max_steps=100, loss_threshold=0)
    yield show(
        steady,
        "Alpha is the size of a step. We shall try 0.02, 2 and 100 on the same batches. "
        "Which gets lowest in 100 steps?",
        controls=("alpha",),
    )
    yield play(
        compared(steady, "alpha", [0.02, 2, 100]),
        "Alpha 0.02 crawls, alpha 100 leaps about, and alpha 2 arrives.",
        log_loss=True,
        layers=(),
    )
    noisy = steady.with_settings({"alpha": 0.5})
    yield show(
        stepped(noisy.with_settings({"batch_size": 1}), 7),
        "A batch only estimates which way is downhill. This one has a single point. "
        "What will 50 points do, or all 200?",
        "landscape",
        layers=("batch",),
    )
    yield play(
        compared(noisy, "batch_size", [1, 50, 200]),
        "One point staggers. All 200 glide, at 200 times the cost. "
        "50 come close for a quarter of that.",
        "landscape",
        layers=(),
    )


def annealing():
    base = start(
        OVERLAPPING,
        (1.5, -2, 0),
        alpha=1,
        batch_size=1,
        anneal_every=20,
        max_steps=500,
        loss_threshold=0,
    )
    rattling = base.with_settings({"anneal_factor": 1})
    yield play(
        rattling,
        "One point a step, and alpha never changes. Will the weights come to rest?",
        "landscape",
    )
    yield play(
        base.pinned(finish(rattling.run)),
        "No: they rattle round the minimum. Annealing cuts alpha by a fifth every 20 steps, "
        "and they settle. Would faster cuts be better still?",
    )
    yield play(
        base.with_settings({"anneal_factor": 0.3, "anneal_every": 2, "max_steps": 100}),
        "Now alpha loses 70% every 2 steps. The weights freeze before they arrive, "
        "and the verdict says so.",
        "landscape",
    )


def stopping():
    recipe = vars(ARTICLE_RECIPE)
    yield play(
        start(ARTICLE, **recipe),
        "An article's recipe stops as soon as one step barely changes the loss. "
        "How many steps will it take? Has it converged by then?",
    )
    shifted = generate("article", Recipe(centre=30))
    yield play(
        start(shifted, **recipe),
        "Two steps, and no: stopping is not converging. "
        "Here are the same points, moved by 30. Will the recipe notice?",
        log_loss=True,
    )
    yield play(
        start(shifted),
        "It stalled far from the best. The defaults centre and scale the columns first, "
        "and wait for ten calm steps.",
        controls=("scaling", "patience"),
    )


def separable():
    apart = generate("blobs", Recipe(count=30, distance=6, spread=0.8, seed=1))
    free = start(apart, anneal_factor=1, loss_threshold=0, max_steps=400)
    yield play(
        free,
        "Here a line can get every point right. Watch the length of the weights: "
        "where will it stop?",
        "side",
    )
    held = free.with_settings({"l2": 1})
    yield play(
        held,
        "Never: larger weights are always surer. A penalty λ makes size cost something, "
        "and holds them.",
        "side",
        controls=("l2",),
    )
    before = stepped(start(apart, l2=1, alpha=0.5, max_steps=60, loss_threshold=0), 14)
    after = before.with_points(before.dataset.add([(0.5, 5.5)], False))
    yield play(
        finished(after).fitted().at(0),
        "After step 14 a red outlier drops in at the top. Which way will the line turn? "
        "Add more of your own.",
        layers=("trail", "wrong"),
    )


def curves():
    xor, rings = generate("xor", Recipe(count=160)), generate("rings", Recipe(count=160))
    yield play(
        start(xor, (1, 0.3, 0), max_steps=150),
        "Four blobs, coloured crosswise. How far can a line bring the loss down?",
        layers=(),
    )
    yield play(
        start(xor, degree=2, max_steps=300),
        "Hardly at all. But add the products x₁², x₁x₂ and x₂² as inputs, "
        "and the same model can bend.",
        controls=("degree",),
        layers=(),
    )
    yield play(
        start(rings, (1, 0.3, 0), max_steps=150),
        "A line fails on rings too. Which degree will they need?",
        layers=(),
    )
    yield play(
        start(rings, degree=2, max_steps=300),
        "Degree 2 is enough for a circle. So is a higher degree always better?",
        controls=("degree",),
        layers=(),
    )
    few = generate("moons", Recipe(count=60, spread=1.6, seed=3))
    yield play(
        start(few, degree=6, test_fraction=0.5, anneal_factor=1, alpha=1, max_steps=1500),
        "No. Degree 6 on 30 points: the training loss keeps falling, "
        "while the loss on the hollow, held-out points climbs. It overfits.",
        log_steps=True,
        layers=(),
    )


def where_to_cut():
    rare = finished(
        start(generate("blobs", Recipe(count=400, distance=2, green_share=0.1, seed=2)))
    )
    yield show(
        rare,
        "One point in ten is green. Over 90% are called right, yet most greens are missed. "
        "How could we catch more?",
        "scores",
        layers=("wrong",),
    )
    yield show(
        rare.with_threshold(0.1),
        "Lower the threshold. Recall rises, precision falls, "
        "and the weights stay the same. Slide it.",
        "scores",
        layers=("wrong",),
        controls=("decision_threshold",),
    )


def real_data():
    table, features = sample_columns("breast_cancer"), ("mean radius", "mean texture")
    x = np.column_stack([table[name] for name in features])
    tumours = Dataset.of(
        x, table["class"] == "malignant", Names(features, ("benign", "malignant"), "class")
    )
    scene = start(tumours, test_fraction=0.3)
    yield play(
        scene,
        "Real data: 569 tumours from the Wisconsin breast cancer study. "
        "With only two measurements, how many will a line get right?",
    )
    yield show(
        finished(scene),
        "Nearly nine in ten, on patients that it never saw. "
        "But which mistake is worse, and where would you put the threshold?",
        "scores",
        held_out_scores=True,
        controls=("decision_threshold",),
    )


TOPICS = (
    one_line,
    along_the_line,
    how_wrong,
    on_paper,
    downhill,
    annealing,
    stopping,
    separable,
    curves,
    where_to_cut,
    real_data,
)


def lesson() -> Document:
    scenes = tuple(scene for topic in TOPICS for scene in topic())
    return Document(scenes[0], scenes)


if __name__ == "__main__":
    opening = Scene.of(ARTICLE).with_model(Model.line(np.array([0.3, -0.3, 0])))
    save_document(RESOURCES / "opening.lrviz", Document(opening))
    save_document(RESOURCES / "lesson.lrviz", lesson())
