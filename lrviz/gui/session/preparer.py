"""Holds a change back while the large design matrix that it needs is built off the GUI thread."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from PySide6.QtCore import QObject

from lrviz.base.errors import Refusal
from lrviz.base.spec import Value
from lrviz.data.dataset import Dataset
from lrviz.data.design_matrix import DesignMatrix
from lrviz.engine.features import term_count
from lrviz.gui.workers.jobs import Jobs, LatestResult
from lrviz.state.scene import Scene
from lrviz.training.settings import Settings

_QUICK_CELLS = 4_000_000  # of a design matrix


def is_slow_to_build(dataset: Dataset, settings: Settings) -> bool:
    terms = term_count(len(dataset.names.features), settings.degree, dataset.names.groups)
    splitting = 4 if settings.test_fraction else 0  # it takes about as long as so many terms
    return len(dataset.points) * (terms + splitting) > _QUICK_CELLS


@dataclass(frozen=True)
class Edits:
    """The points and settings that the user has asked for, and does not see yet."""

    dataset: Dataset | None = None
    settings: Mapping[str, Value] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.dataset or self.settings)

    def applied_to(self, scene: Scene, *, marked: bool = True) -> Scene:
        scene = scene.with_points(self.dataset, marked=marked) if self.dataset else scene
        return scene.with_settings(self.settings, marked=marked)


class Preparer:
    """One build at a time. A newer request takes the place of one that waits."""

    def __init__(self, parent: QObject, jobs: Jobs) -> None:
        self.edits = Edits()
        self._latest = LatestResult[DesignMatrix | None](parent, jobs, 0, self._go_on)
        self._then: Callable[[], object] | None = None

    def prepare(self, scene: Callable[[], Scene], then: Callable[[], object]) -> None:
        def build(_: object) -> DesignMatrix | None:
            try:
                return scene().matrix
            except (Refusal, MemoryError):
                return None  # `then` meets it again, and reports it

        self._then = then
        self._latest.want(then, build, cancel=False)

    def hurry(self) -> None:
        """Make the waiting edits now, though the window stands still until they are built."""
        if self.edits and (then := self._then):
            self.drop()
            then()

    def drop(self) -> None:
        self.edits, self._then = Edits(), None

    def _go_on(self) -> None:
        if (then := self._then) and self._latest.key is then:
            self.drop()
            then()
        if not self._then:
            self._latest.forget()
