"""All that a view or a control may ask for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, Protocol

from lrviz.base.spec import Value
from lrviz.data.dataset import Dataset
from lrviz.data.model import Model
from lrviz.gui.session.annotations import Annotations
from lrviz.gui.style.theme import Look
from lrviz.gui.workers.jobs import Jobs
from lrviz.state.display import Display
from lrviz.state.scene import Position
from lrviz.state.slide import Slide

Tool = Literal["point", "spray", "erase", "probe", "flip", "ring", "pen"]


class Gesture:
    """One press and drag. Edits that share a gesture are one undo entry and one mark."""


class Intents(Protocol):
    tool: Tool
    green: bool  # the chosen class
    annotations: Annotations

    def edit_points(self, change: Callable[[Dataset], Dataset], gesture: Gesture) -> None: ...
    def set_probes(self, probes: tuple[Position, ...], gesture: Gesture) -> None: ...
    def set_model(self, model: Model, gesture: Gesture | None = None) -> None: ...
    def set_settings(
        self, changes: Mapping[str, Value], gesture: Gesture | None = None
    ) -> None: ...
    def set_threshold(self, threshold: float, gesture: Gesture | None = None) -> None: ...
    def set_display(self, display: Display) -> None: ...
    def set_slide(self, slide: Slide) -> None: ...
    def jump_to(self, best: Model) -> None: ...
    def seek(self, step: int) -> None: ...
    def point_at(self, row: int | None) -> None: ...
    def notify(self, message: str) -> None: ...


@dataclass(frozen=True)
class Context:
    """What every view and control is made with."""

    look: Look
    intents: Intents
    jobs: Jobs | None  # a figure has none, and works everything out at once
