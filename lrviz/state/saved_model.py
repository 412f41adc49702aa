"""Weights with all that is needed to use them elsewhere: what a weights file holds."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.data.dataset import Dataset
from lrviz.data.model import Model
from lrviz.data.names import Names
from lrviz.state.scene import Scene
from lrviz.state.snapshot import Snapshot


@dataclass(frozen=True)
class Training:
    rows: int
    steps: int
    loss: float
    accuracy: float


@dataclass(frozen=True)
class SavedModel:
    names: Names
    model: Model
    threshold: float
    training: Training | None  # None for weights set by hand

    @staticmethod
    def of(scene: Scene) -> SavedModel:
        training, stepped = None, scene.run.model_at(scene.step)
        if scene.step and np.allclose(stepped.weights_in(scene.model.basis), scene.model.weights):
            shown = Snapshot(scene.with_run(scene.run.up_to(scene.step)))
            accuracy = shown.counts().accuracy or 0.0
            training = Training(len(shown.matrix.train), scene.step, shown.loss, accuracy)
        return SavedModel(scene.dataset.names, scene.model, scene.threshold, training)

    def applied_to(self, scene: Scene, *, playing: bool = False) -> Scene:
        """The scene with these weights. An empty canvas takes on their columns and classes."""
        names = scene.dataset.names
        if not len(scene.dataset.points) and len(self.names.features) <= 2:
            if names != self.names:
                scene = scene.with_dataset(Dataset.empty(self.names))
        elif len(names.features) != len(self.names.features):
            raise Refusal(self._other_features(names))
        scene = replace(scene.with_model(self.model, playing=playing), threshold=self.threshold)
        return scene if len(scene.dataset.points) else scene.fitted()

    def mismatch(self, names: Names) -> str:
        """A warning where the weights were made for other columns or classes."""
        if names.features != self.names.features:
            return self._other_features(names)
        if names.classes != self.names.classes:
            return tr(
                "In these weights green means {theirs}, but in the data it means {ours}.",
                theirs=self.names.classes[1],
                ours=names.classes[1],
            )
        return ""

    def _other_features(self, names: Names) -> str:
        return tr(
            "These weights are for {theirs}, but the data's features are {ours}.",
            theirs=", ".join(self.names.features),
            ours=", ".join(names.features),
        )
