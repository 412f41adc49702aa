"""The explaining panels, of which one is shown at a time."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QFrame, QSizePolicy, QStackedWidget

from lrviz.base.i18n import tr
from lrviz.gui.controls.boxes import column, row
from lrviz.gui.controls.buttons import Toggle
from lrviz.gui.drawing.view import View
from lrviz.gui.session.intents import Context
from lrviz.gui.views.catalogue import PANELS
from lrviz.state.snapshot import Snapshot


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
        if self.view:
            self.view.intents.set_display(replace(self.view.display, panel=name))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        name = snapshot.scene.display.panel
        if name not in PANELS:
            name = "side"
        if name not in self._views:
            self._views[name] = PANELS[name](self._context, snapshot)
            self._views[name].setObjectName(name)
            self._stack.addWidget(self._views[name])
        self.view = self._views[name]
        self.view.show_snapshot(snapshot)
        self._stack.setCurrentWidget(self.view)
        for each, tab in self.tabs.items():
            tab.setChecked(each == name)
