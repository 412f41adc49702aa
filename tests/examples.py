"""Small data with known answers, and a slow, plain oracle that shares no code with the engine."""

import math
from dataclasses import replace
from pathlib import Path

import numpy as np

from lrviz.analysis.best_fit import best_fit
from lrviz.analysis.verdict.judge import judge
from lrviz.data.dataset import Dataset
from lrviz.data.model import Model
from lrviz.state.scene import Scene
from lrviz.state.slide import Slide
from lrviz.training.loop import finish, next_steps

RELEASED = Path(__file__).parent / "files" / "released"
X = np.array([[1, 2, 1, 3, 4, 2, 3, 4, 5, 4], [1, 1, 3, 2, 4, 2, 4, 2, 4, 5]], float).T
Y = np.array([0] * 5 + [1] * 5)
TABLE = Dataset.of(X, Y)
TABLE_CSV = "x1,x2,y\n" + "".join(f"{a:g},{b:g},{y}\n" for (a, b), y in zip(X, Y, strict=True))


def noisy(count=200, features=2, seed=0):
    rng = np.random.default_rng(seed)
    y = np.arange(count) % 2
    x = (rng.normal(size=(count, features)) + y[:, None]) * rng.uniform(0.5, 3, features) + 2
    return Dataset.of(x, y)


def scene_of(dataset=TABLE, line=None, decision_threshold=0.5, **settings):
    scene = Scene.of(dataset).with_settings(settings).with_threshold(decision_threshold)
    return scene if line is None else scene.with_model(Model.line(np.array(line, float)))


def displayed(scene, **display):
    return replace(scene, display=replace(scene.display, **display))


def captioned(scene, caption):
    return replace(scene, slide=Slide(caption=caption))


def stepped(scene, count):
    return scene.with_run(scene.run.extended(*next_steps(scene.run, count)))


def finished(scene):
    return scene.with_run(finish(scene.run))


def best_of(scene):
    return best_fit(scene.matrix, scene.settings.l2)


def verdict_of(scene):
    return judge(scene.run, best_of(scene))


def score(weights, point):
    return sum(w * x for w, x in zip(weights, [*point, 1], strict=True))


def probability(z):
    return 1 / (1 + math.exp(-z))


def plain_loss(weights, x, y, l2=0):
    chances = [probability(score(weights, p) * (1 if c else -1)) for p, c in zip(x, y, strict=True)]
    return (-sum(map(math.log, chances)) + l2 / 2 * sum(w * w for w in weights[:-1])) / len(y)


def plain_gradient(weights, x, y, decay=0):
    errors = [probability(score(weights, p)) - int(c) for p, c in zip(x, y, strict=True)]
    rows = [[*p, 1] for p in x]
    return [
        sum(e * row[j] for e, row in zip(errors, rows, strict=True)) / len(y)
        + (decay * w if j < len(weights) - 1 else 0)
        for j, w in enumerate(weights)
    ]
