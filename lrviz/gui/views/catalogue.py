"""The explaining panels, by the names that documents know them by. A new view is listed here."""

from lrviz.gui.drawing.view import View
from lrviz.gui.views.landscape import Landscape
from lrviz.gui.views.neuron import Neuron
from lrviz.gui.views.scores import Scores
from lrviz.gui.views.side import SideView
from lrviz.gui.views.step import StepView

PANELS: dict[str, type[View]] = {
    "step": StepView,
    "side": SideView,
    "landscape": Landscape,
    "neuron": Neuron,
    "scores": Scores,
}
