"""How a scene is shown. None of it touches the maths."""

from dataclasses import dataclass

from lrviz.data.bounds import Bounds
from lrviz.training.pace import Pace

MOST_CONTROLS = 3  # that fit side by side on a projector


@dataclass(frozen=True)
class Display:
    """The state of the views."""

    bounds: Bounds = (0.0, 10.0, 0.0, 10.0)
    panel: str | None = "side"
    layers: tuple[str, ...] = ("batch", "wrong", "trail", "best")
    pace: Pace = "auto"
    log_loss: bool = False
    log_steps: bool = False
    landscape_axes: tuple[int, int] = (0, 1)  # the places of its two weights
    sigmoid: bool = True  # without it, the side view shows the perceptron's step alone
    held_out_scores: bool = False


@dataclass(frozen=True)
class Slide:
    """A scene's part in a lesson."""

    caption: str = ""
    plays: bool = False  # the clicker plays the run before it moves on
    controls: tuple[str, ...] = ()  # those that stay in sight while presenting
