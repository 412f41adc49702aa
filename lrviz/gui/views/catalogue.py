"""Every view, by the name that documents know it by. A new view is listed here."""

from lrviz.gui.drawing.view import View
from lrviz.gui.session.intents import Context
from lrviz.gui.views.board import Board
from lrviz.gui.views.canvas import Canvas
from lrviz.gui.views.landscape import Landscape
from lrviz.gui.views.loss import LossChart
from lrviz.gui.views.neuron import Neuron
from lrviz.gui.views.point_loss import PointLoss
from lrviz.gui.views.scores import Scores
from lrviz.gui.views.side import SideView
from lrviz.gui.views.step import StepView
from lrviz.gui.views.weights import WeightsView
from lrviz.state.display import Display
from lrviz.state.scene import Scene
from lrviz.state.slide import MOST_VIEWS
from lrviz.state.snapshot import Snapshot

VIEWS: dict[str, type[View]] = {
    "step": StepView,
    "side": SideView,
    "landscape": Landscape,
    "weights": WeightsView,
    "scores": Scores,
    "neuron": Neuron,
    "point_loss": PointLoss,
    "board": Board,
    "canvas": Canvas,
    "loss": LossChart,
}


def make_view(name: str, context: Context, snapshot: Snapshot) -> View:
    view = VIEWS[name](context, snapshot)
    view.setObjectName(name)
    return view


def desktop_views(display: Display) -> tuple[str, str, str]:
    """The lead, the loss and the panel. A name that this release does not know gives way."""
    lead = display.lead if display.lead in VIEWS and display.lead != "loss" else "canvas"
    panels = [display.panel, "side", "weights"]
    return (
        lead,
        "loss",
        next(name for name in panels if name in VIEWS and name not in (lead, "loss")),
    )


def presented_views(scene: Scene) -> tuple[str, ...]:
    named = tuple(dict.fromkeys(name for name in scene.slide.views if name in VIEWS))
    return named[:MOST_VIEWS] or desktop_views(scene.display)[:2]


def presented_columns(scene: Scene) -> list[list[str]]:
    """Of three views, the last gets a column to itself: the others bear being low."""
    names = presented_views(scene)
    left = 2 if len(names) > 2 else 1
    return [[*names[:left]], [*names[left:]]]
