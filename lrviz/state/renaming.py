"""Other names for the axes and the classes, in every step of a scene."""

from dataclasses import replace

import numpy as np

from lrviz.data.dataset import Dataset
from lrviz.data.names import Names
from lrviz.state.scene import Scene
from lrviz.training.run import Run


def renamed(scene: Scene, names: Names) -> Scene:
    done: dict[Dataset, Dataset] = {}

    def dataset(old: Dataset) -> Dataset:
        if old not in done:
            known = old.nearest_ancestor(done)
            edit = replace(old.since(known), names=names, parent=done[known] if known else None)
            done[old] = edit.erase(np.empty(0, np.intp))  # an edit, so it counts as hand-made
            scene.leg.matrices.share(old, done[old])
        return done[old]

    def run(old: Run) -> Run:
        return replace(
            old, legs=tuple(replace(leg, dataset=dataset(leg.dataset)) for leg in old.legs)
        )

    return replace(scene, run=run(scene.run), pins=tuple(map(run, scene.pins)))
