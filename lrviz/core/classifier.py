"""Weights with all that is needed to use them elsewhere: what a weights file holds."""

from __future__ import annotations

from dataclasses import dataclass, replace

from lrviz.core.dataset import Dataset, Names
from lrviz.core.features import Model
from lrviz.core.scene import Scene
from lrviz.core.scores import Confusion
from lrviz.core.text import Refusal, tr


@dataclass(frozen=True)
class Training:
    rows: int
    steps: int
    loss: float
    accuracy: float


@dataclass(frozen=True)
class Classifier:
    names: Names
    model: Model
    threshold: float
    training: Training | None  # None for weights set by hand

    @staticmethod
    def of(scene: Scene) -> Classifier:
        training = None
        if scene.step:
            model, part = scene.run.model_at(scene.step), scene.run.leg_of(scene.step).design.train
            counts = Confusion.of(part.X @ model.weights, part.y, scene.threshold)
            loss = float(scene.run.losses[scene.step])
            training = Training(len(part), scene.step, loss, counts.accuracy or 0.0)
        return Classifier(scene.dataset.names, scene.model, scene.threshold, training)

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
