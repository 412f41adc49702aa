"""The explaining panels, of which one is shown at a time. A new view is listed here."""

from functools import partial

from PySide6.QtWidgets import QFrame, QSizePolicy, QStackedWidget

from lrviz.core.snapshot import Snapshot
from lrviz.core.text import tr
from lrviz.gui.controls.boxes import column, row
from lrviz.gui.controls.buttons import Toggle
from lrviz.gui.drawing.view import View
from lrviz.gui.intents import Context
from lrviz.gui.views.landscape import Landscape
from lrviz.gui.views.neuron import Neuron
from lrviz.gui.views.scores import Scores
from lrviz.gui.views.side import SideView
from lrviz.gui.views.step import StepPanel

PANELS: dict[str, type[View]] = {
    "step": StepPanel,
    "side": SideView,
    "landscape": Landscape,
    "neuron": Neuron,
    "scores": Scores,
}


class PanelCard(QFrame):
    """A panel is made when it is first shown."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.setObjectName("card")
        self._context, look = context, context.look
        self._views: dict[str, View] = {}
        self._stack = QStackedWidget()
        self.view: View | None = None
        self.tabs: dict[str, Toggle] = {}
        if not look.presenting:
            for name, view in PANELS.items():
                tab = self.tabs[name] = Toggle(
                    tr(view.title), tr(view.help), partial(self._open, name), "tab"
                )
                tab.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        tabs = row(*self.tabs.values())
        self.setLayout(
            column(tabs, self._stack, gap=look.px(4) * bool(self.tabs), margin=look.px(5))
        )

    def _open(self, name: str, _: bool) -> None:
        self._context.intents.stage(panel=name)

    def present(self, snapshot: Snapshot) -> None:
        name = snapshot.scene.staging.panel
        if name not in PANELS:
            name = "side"
        if name not in self._views:
            self._views[name] = PANELS[name](self._context, snapshot)
            self._stack.addWidget(self._views[name])
        self.view = self._views[name]
        self.view.present(snapshot)
        self._stack.setCurrentWidget(self.view)
        for each, tab in self.tabs.items():
            tab.setChecked(each == name)
