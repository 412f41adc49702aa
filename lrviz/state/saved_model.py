"""Weights with all that is needed to use them elsewhere: what a weights file holds."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.base.wording import first_few
from lrviz.data.basis import Basis
from lrviz.data.dataset import Dataset
from lrviz.data.model import Model
from lrviz.data.names import Names
from lrviz.state.scene import Scene
from lrviz.state.snapshot import Snapshot

_MOST_NAMED = 10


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
        if not len(scene.dataset.points) and scene.dataset.names != self.names:
            # The canvas's degree could be too high for so many features.
            scene = scene.with_settings({"degree": 1}).with_dataset(Dataset.empty(self.names))
        model = self._model_for(scene.dataset.names)
        scene = replace(scene.with_model(model, playing=playing), threshold=self.threshold)
        return scene if len(scene.dataset.points) else scene.fitted()

    def mismatch(self, names: Names) -> str:
        """A warning where the weights were made for other columns or classes."""
        if sorted(names.features) != sorted(self.names.features):
            return self._other_features(names)
        if names.classes != self.names.classes:
            return tr(
                "In these weights green means {theirs}, but in the data it means {ours}.",
                theirs=self.names.classes[1],
                ours=names.classes[1],
            )
        return ""

    def _model_for(self, names: Names) -> Model:
        """Features are matched by name. Numbers under other names are matched by place."""
        own = self.names
        if (names.features, names.categories) == (own.features, own.categories):
            return self.model
        if sorted(names.features) == sorted(own.features):
            return self._reordered(names)
        shared = set(names.features) & set(own.features)
        if (
            len(names.features) != len(own.features)
            or names.categories
            or own.categories
            or any(names.features.index(name) != own.features.index(name) for name in shared)
        ):
            raise Refusal(self._other_features(names))
        return self.model

    def _reordered(self, names: Names) -> Model:
        values = [{c.column: c.values for c in each.categories} for each in (self.names, names)]
        for column in values[0] | values[1]:
            if values[0].get(column) != values[1].get(column):
                raise Refusal(
                    tr(
                        "“{column}” has other values in these weights than in the data.",
                        column=column,
                    )
                )
        order = [self.names.features.index(name) for name in names.features]
        if len(set(order)) < len(order):  # two features share a name
            raise Refusal(self._other_features(names))
        old = self.model.basis.display_basis
        new = Basis.of(old.centre[order], old.scale[order], old.degree, names.groups)
        terms = map(tuple, old.powers[:, order].tolist())
        weight_of = dict(zip(terms, self.model.display_weights, strict=True))
        return Model(new, np.array([weight_of[tuple(term)] for term in new.powers.tolist()]))

    def _other_features(self, names: Names) -> str:
        """Of many features, those that differ are named first."""
        theirs, ours = self.names.features, names.features
        return tr(
            "These weights are for {theirs}, but the data's features are {ours}.",
            theirs=_some(theirs, set(ours)),
            ours=_some(ours, set(theirs)),
        )


def _some(features: tuple[str, ...], shared: set[str]) -> str:
    if len(features) <= _MOST_NAMED:
        return ", ".join(features)
    return first_few(sorted(features, key=shared.__contains__), _MOST_NAMED)
