"""Weights with all that is needed to use them elsewhere: what a weights file holds."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.base.wording import first_few, paragraph
from lrviz.data.basis import Basis
from lrviz.data.dataset import Dataset
from lrviz.data.model import Model
from lrviz.data.names import Category, Names, are_alike, place_of
from lrviz.state.scene import Scene
from lrviz.state.snapshot import Snapshot

_MOST_NAMED = 10


@dataclass(frozen=True)
class Training:
    """How the weights came about, and how well they fit their training points."""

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
        return SavedModel(
            scene.dataset.names, scene.model, scene.sigmoid_threshold, _training_of(scene)
        )

    def applied_to(self, scene: Scene, *, playing: bool = False) -> Scene:
        """The scene with these weights. An empty canvas takes on their columns and classes."""
        if not len(scene.dataset.points) and scene.dataset.names != self.names:
            # The canvas's degree could be too high for so many features.
            scene = scene.with_settings({"degree": 1}).with_dataset(Dataset.empty(self.names))
        model = self._model_for(scene.dataset.names)
        scene = scene.with_model(model, playing=playing)
        scene = scene.with_threshold(scene.threshold_for(self.threshold))
        return scene if len(scene.dataset.points) else scene.fitted()

    def mismatch(self, names: Names) -> str:
        """A warning of each way in which the data's names differ from those of the weights."""
        warnings = []
        if not self._are_all_found(names):
            warnings.append(self._other_features(names))
        if other_classes := self._other_classes(names):
            warnings.append(other_classes)
        return paragraph(warnings)

    def _places_in(self, names: Names) -> list[int | None]:
        """Where the data has each of the weights' features, by name."""
        return [place_of(feature, names.features) for feature in self.names.features]

    def _are_all_found(self, names: Names) -> bool:
        """Whether the weights' features and the data's pair off by name."""
        if names.features == self.names.features:  # even if two of them share a name
            return True
        is_same_count = len(names.features) == len(self.names.features)
        return is_same_count and set(self._places_in(names)) == set(range(len(names.features)))

    def _model_for(self, names: Names) -> Model:
        """Features are matched by name. Numbers under other names are matched by place."""
        own = self.names
        if names.features == own.features and names.categories == own.categories:
            return self.model
        if self._are_all_found(names):
            _check_same_categories(own, names)
            return self._reordered(names)
        is_same_count = len(names.features) == len(own.features)
        has_text = bool(names.categories or own.categories)
        places = self._places_in(names)
        has_moved_feature = any(place not in (j, None) for j, place in enumerate(places))
        if not is_same_count or has_text or has_moved_feature:
            raise Refusal(self._other_features(names))
        return self.model

    def _reordered(self, names: Names) -> Model:
        """The same model, with its features in the data's order."""
        places = self._places_in(names)
        if len(set(places)) < len(places):  # two features share a name
            raise Refusal(self._other_features(names))
        order = [places.index(j) for j in range(len(places))]
        old = self.model.basis.display_basis
        new = Basis.of(old.centre[order], old.scale[order], old.degree, names.groups)
        terms = [tuple(powers) for powers in old.powers[:, order].tolist()]
        weight_of = dict(zip(terms, self.model.display_weights, strict=True))
        weights = [weight_of[tuple(powers)] for powers in new.powers.tolist()]
        return Model(new, np.array(weights))

    def _other_features(self, names: Names) -> str:
        return tr(
            "These weights are for {theirs}, but the data's features are {ours}.",
            theirs=_listed(self.names.features, others=names.features),
            ours=_listed(names.features, others=self.names.features),
        )

    def _other_classes(self, names: Names) -> str:
        saved_red, saved_green = self.names.classes
        red, green = names.classes
        if not are_alike(saved_green, green):
            return tr(
                "In these weights green means {theirs}, but in the data it means {ours}.",
                theirs=saved_green,
                ours=green,
            )
        if not are_alike(saved_red, red):
            return tr(
                "In these weights red means {theirs}, but in the data it means {ours}.",
                theirs=saved_red,
                ours=red,
            )
        return ""


def _training_of(scene: Scene) -> Training | None:
    """None if the scene's weights are not those of a step."""
    if not scene.step:
        return None
    recorded = scene.run.model_at(scene.step).weights_in(scene.model.basis)
    if not np.allclose(recorded, scene.model.weights):
        return None
    snapshot = Snapshot(scene.with_run(scene.run.up_to(scene.step)))
    accuracy = snapshot.counts().accuracy or 0.0
    return Training(len(snapshot.matrix.train), scene.step, snapshot.loss, accuracy)


def _check_same_categories(saved: Names, data: Names) -> None:
    """A text column's 0/1 features mean the same only beside the same first value."""
    for one, other in ((saved, data), (data, saved)):
        for category in one.categories:
            if not any(_is_same_category(category, each) for each in other.categories):
                raise Refusal(
                    tr(
                        "“{column}” has other values in these weights than in the data.",
                        column=category.column,
                    )
                )


def _is_same_category(one: Category, other: Category) -> bool:
    if not are_alike(one.column, other.column) or len(one.values) != len(other.values):
        return False
    return all(map(are_alike, one.values, other.values))


def _listed(features: tuple[str, ...], others: tuple[str, ...]) -> str:
    """Of many features, those that `others` lacks are named first."""
    if len(features) <= _MOST_NAMED:
        return ", ".join(features)
    lacking_first = sorted(features, key=lambda name: place_of(name, others) is not None)
    return first_few(lacking_first, _MOST_NAMED)
