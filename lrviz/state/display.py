"""How a scene is shown. None of it touches the maths."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from lrviz.data.bounds import Bounds
from lrviz.training.pace import Pace

Place = Annotated[int, Meta(ge=0, le=10**9)]
Share = Annotated[float, Meta(ge=0, le=1)]
# The left column's share of the width, then the upper view's share of each column.
Dividers = tuple[Share, Share, Share]


@dataclass(frozen=True)
class Display:
    """The state of the views, which go by their names in `gui.views.catalogue`.

    It is saved as it is. A file that lacks a field gets the default, so a default never changes.
    """

    lead: str = "canvas"  # the large view of the normal window
    panel: str = "side"  # "loss" where a scene wants none: the side view then fills spare room
    filling: str | None = None  # the view that has the window to itself
    dividers: Dividers = (0.6, 0.5, 0.42)
    pace: Pace = "auto"
    # The canvas
    bounds: Bounds = (0.0, 10.0, 0.0, 10.0)
    layers: tuple[str, ...] = ("batch", "best", "shading", "trail", "wrong")
    canvas_axes: tuple[Place, Place] = (0, 1)  # the places of its two features, if there are more
    ringed: Place | None = None  # the id of the point whose numbers the board shows
    # The loss chart
    log_loss: bool = False
    log_steps: bool = True
    epochs: bool = False
    weights_length: bool = False  # in place of the loss
    best_loss: bool = True
    # The other views
    landscape_axes: tuple[Place, Place] = (0, 1)  # the places of its two weights
    sigmoid: bool = True  # without it, the side view shows the perceptron's step alone
    log_odds: bool = False
    held_out_scores: bool = False
    chosen_term: Place | None = None  # the row of Weights that is put into words
    lines_shown: Place = 1  # of the board; the clicker's stage, so one more shows the answer
