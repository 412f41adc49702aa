"""One setting at three values, on the same seed and start."""

from dataclasses import replace

from lrviz.base.numbers import rounded
from lrviz.base.spec import Value
from lrviz.base.typing import Progress, unwatched
from lrviz.state.scene import Scene
from lrviz.training.loop import finish
from lrviz.training.settings import SPECS


def suggested_values(scene: Scene, name: str) -> list[Value]:
    spec, now = SPECS[name], getattr(scene.settings, name)
    usual: dict[str, list[Value]] = {
        "batch_size": [1, 50, max(len(scene.matrix.train), 51)],
        "anneal_factor": [0.1, 0.5, 1.0],
        "degree": [1, 2, 6],
        "l2": [0.0, 1.0, 10.0],
        "test_fraction": [0.0, 0.3, 0.7],
        "seed": [0, 1, 2],
    }
    if isinstance(now, str):
        return [*spec.choices]
    middle = now or float(spec.default)
    return usual.get(name) or [spec.nearest(rounded(middle * k, 6)) for k in (0.1, 1, 10)]


def compared(scene: Scene, name: str, values: list[Value], progress: Progress = unwatched) -> Scene:
    """The outer values run to their ends and are pinned. The middle one waits at step 0."""
    first, middle, last = (scene.restarted({name: value}) for value in values)
    pins = (
        finish(first.run, lambda share: progress(share / 2)),
        finish(last.run, lambda share: progress(0.5 + share / 2)),
    )
    return replace(middle, pins=pins)
