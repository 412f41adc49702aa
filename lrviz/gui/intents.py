"""All that a view or a control may ask for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, Protocol

from lrviz.core.dataset import Dataset
from lrviz.core.features import Model
from lrviz.core.scene import Place
from lrviz.core.settings import Value
from lrviz.gui.jobs import Jobs
from lrviz.gui.theme import Look

Tool = Literal["point", "spray", "erase", "probe"]


class Gesture:
    """One press and drag. Edits that share a gesture are one undo entry and one mark."""


class Intents(Protocol):
    tool: Tool
    green: bool  # the chosen class

    def edit_points(self, change: Callable[[Dataset], Dataset], gesture: Gesture) -> None: ...
    def set_probes(self, probes: tuple[Place, ...], gesture: Gesture) -> None: ...
    def set_model(self, model: Model, gesture: Gesture | None = None) -> None: ...
    def set_values(self, values: Mapping[str, Value], gesture: Gesture | None = None) -> None: ...
    def stage(self, **changes: object) -> None: ...
    def seek(self, step: int) -> None: ...
    def point_at(self, place: Place | None) -> None: ...
    def notify(self, message: str) -> None: ...


@dataclass(frozen=True)
class Context:
    """What every view and control is made with."""

    look: Look
    intents: Intents
    jobs: Jobs
