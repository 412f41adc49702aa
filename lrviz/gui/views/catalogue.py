"""Every view, by the name that documents know it by. A new view is listed here."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from lrviz.base.i18n import tr_later
from lrviz.gui.drawing.options import Options, flag, layer
from lrviz.gui.drawing.view import View
from lrviz.gui.session.intents import Context
from lrviz.gui.views.board import Board
from lrviz.gui.views.canvas import LAYERS, Canvas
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


@dataclass(frozen=True)
class Entry:
    """All that the window needs to know of a view. Its menu entries and exports follow."""

    view: type[View]
    has_tab: bool = False  # the other panels are under More
    has_tall_figure: bool = False  # 5 inches high, and not 4
    options: Options | None = None
    has_content: Callable[[Scene], bool] = lambda _: True  # or Next view passes it over

    @property
    def title(self) -> str:
        return self.view.title


_LAYERS = Options(
    "layers",
    menu_title=tr_later("Layers"),
    button_title=tr_later("Layers"),
    help=tr_later("Choose what the canvas shows."),
    switches=tuple(layer(name, each.title, each.help) for name, each in LAYERS.items()),
    offers_fit=True,
)
_AXES = Options(
    "axes",
    menu_title=tr_later("Loss chart"),
    button_title=tr_later("Axes"),
    help=tr_later("Choose what the chart's axes show."),
    switches=(
        flag(
            "log_steps",
            tr_later("Stretch the first steps"),
            tr_later("Give the first steps, where most happens, more room."),
        ),
        flag(
            "epochs",
            tr_later("Count epochs"),
            tr_later("Count the points seen, divided by the number of training points."),
        ),
        flag(
            "log_loss",
            tr_later("Log scale"),
            tr_later("Show small losses as clearly as large ones."),
        ),
        flag(
            "weights_length",
            tr_later("Weights' length"),
            tr_later("Chart the weights' length in place of the loss."),
        ),
        flag(
            "best_loss",
            tr_later("Best possible loss"),
            tr_later("Mark the lowest loss that any weights can have."),
        ),
    ),
)

# The first screen's two views. The loss chart always keeps its place, and carries the verdict.
CANVAS = "canvas"
LOSS = "loss"

VIEWS: dict[str, Entry] = {
    "step": Entry(StepView, has_tab=True),
    "side": Entry(SideView, has_tab=True),
    "landscape": Entry(Landscape, has_tab=True, has_tall_figure=True),
    "weights": Entry(WeightsView),
    "scores": Entry(Scores),
    "neuron": Entry(Neuron),
    "point_loss": Entry(PointLoss),
    "board": Entry(Board, has_content=lambda scene: bool(scene.slide.board)),
    CANVAS: Entry(Canvas, has_tall_figure=True, options=_LAYERS),
    LOSS: Entry(LossChart, options=_AXES),
}


class DesktopViews(NamedTuple):
    """The three views of the normal window."""

    lead: str
    loss: str
    panel: str


def make_view(name: str, context: Context, snapshot: Snapshot) -> View:
    view = VIEWS[name].view(context, snapshot)
    view.setObjectName(name)
    return view


def desktop_views(display: Display) -> DesktopViews:
    """A name that this release does not know gives way."""
    movable = VIEWS.keys() - {LOSS}
    lead = display.lead if display.lead in movable else CANVAS
    panels = [display.panel, "side", "weights"]
    panel = next(name for name in panels if name in movable and name != lead)
    return DesktopViews(lead, LOSS, panel)


def presented_views(scene: Scene) -> tuple[str, ...]:
    named = tuple(dict.fromkeys(name for name in scene.slide.views if name in VIEWS))
    return named[:MOST_VIEWS] or (desktop_views(scene.display).lead, LOSS)


def presented_columns(scene: Scene) -> list[list[str]]:
    """Of three views, the last gets a column to itself: the others bear being low."""
    names = list(presented_views(scene))
    on_the_left = 2 if len(names) > 2 else 1
    return [names[:on_the_left], names[on_the_left:]]
