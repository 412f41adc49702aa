"""Other names for the axes and the classes, in every step of a scene."""

from dataclasses import replace

import numpy as np

from lrviz.data.dataset import Dataset
from lrviz.data.design_matrix import MatrixCache
from lrviz.data.names import Names
from lrviz.state.document import Document
from lrviz.state.scene import Scene
from lrviz.state.work import Work
from lrviz.training.run import Run


class Renamer:
    """Gives scenes these names. What two scenes shared before, they share afterwards."""

    def __init__(self, names: Names) -> None:
        self._names = names
        self._datasets: dict[Dataset, Dataset] = {}
        self._runs: dict[Run, Run] = {}

    def scene(self, scene: Scene) -> Scene:
        return replace(scene, run=self._run(scene.run), pins=tuple(map(self._run, scene.pins)))

    def _run(self, run: Run) -> Run:
        if run not in self._runs:
            legs = [
                replace(leg, dataset=self._dataset(leg.dataset, leg.matrices)) for leg in run.legs
            ]
            displaced = self._run(run.displaced) if run.displaced else None
            self._runs[run] = replace(run, legs=tuple(legs), displaced=displaced)
        return self._runs[run]

    def _dataset(self, old: Dataset, matrices: MatrixCache) -> Dataset:
        if old not in self._datasets:
            ancestor = old.nearest_ancestor(self._datasets)
            parent = self._datasets[ancestor] if ancestor else None
            new = replace(old.since(ancestor), names=self._names, parent=parent)
            # An edit that erases nothing, so that the new names count as hand-made.
            self._datasets[old] = new.erase(np.empty(0, np.intp))
            matrices.share(old, self._datasets[old])
        return self._datasets[old]


def renamed(scene: Scene, names: Names) -> Scene:
    return Renamer(names).scene(scene)


class NameTranslator:
    """Puts the columns and classes of built-in scenes into Chinese, or back into English.

    Use one for all the states of a window, so that scenes that were the same stay the same.
    """

    def __init__(self, *, into_chinese: bool) -> None:
        self._into_chinese = into_chinese
        self._renamers: dict[Names, Renamer] = {}
        self._scenes: dict[Scene, Scene] = {}

    def work(self, work: Work) -> Work:
        saved = work.file.saved
        file = replace(work.file, saved=self.document(saved) if saved else None)
        return replace(work, document=self.document(work.document), file=file)

    def document(self, document: Document) -> Document:
        scenes = tuple(map(self._scene, document.scenes))
        return replace(document, scene=self._scene(document.scene), scenes=scenes)

    def _scene(self, scene: Scene) -> Scene:
        if scene not in self._scenes:
            names = self._names_for(scene)
            renamer = self._renamers.setdefault(names, Renamer(names))
            self._scenes[scene] = scene if names == scene.dataset.names else renamer.scene(scene)
        return self._scenes[scene]

    def _names_for(self, scene: Scene) -> Names:
        """Unchanged unless all are the scene's built-in ones, and so none is the user's."""
        names = scene.dataset.names
        words = scene.slide.chinese
        if not self._into_chinese:
            words = {chinese: english for english, chinese in words.items()}
        if not all(name in words for name in names.features + names.classes):
            return names
        red, green = names.classes
        return replace(
            names,
            features=tuple(words[feature] for feature in names.features),
            classes=(words[red], words[green]),
            label=words.get(names.label, names.label),
        )
