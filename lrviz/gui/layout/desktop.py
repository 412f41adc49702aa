"""The normal window: tools above, the views beside the settings, and the transport below."""

from dataclasses import replace

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from lrviz.base.i18n import tr
from lrviz.gui.actions.menus import Menus
from lrviz.gui.controls.boxes import STRETCH, column, framed, row
from lrviz.gui.controls.buttons import ActionButton, MenuButton
from lrviz.gui.drawing.view import View
from lrviz.gui.layout.grid import ViewGrid
from lrviz.gui.layout.transport import Transport
from lrviz.gui.layout.workspace import Workspace
from lrviz.gui.session.intents import Context
from lrviz.gui.session.session import Session
from lrviz.gui.style.theme import Look
from lrviz.gui.views.catalogue import VIEWS, desktop_views, presented_views
from lrviz.state.display import Dividers
from lrviz.state.snapshot import Snapshot

_TABS = [name for name, entry in VIEWS.items() if entry.has_tab]
_LOW = 800  # the height under which a lesson leaves too little room for three views


class DesktopLayout(Workspace):
    def __init__(self, context: Context, menus: Menus, session: Session) -> None:
        look = context.look
        gap = look.px(8)
        super().__init__(context, menus, session, ViewGrid(context, gap))
        self._is_low = False
        self.transport = Transport(context, menus)
        self.tabs = _PanelTabs(menus)
        self.sidebar_card.setFixedWidth(max(look.px(212), self.sidebar.minimumWidth() + look.px(8)))
        self.grid.dragged.connect(self.move_dividers)
        views = row(self.grid, self.sidebar_card, gap=gap, grow=self.grid)
        self.body = column(
            self.warning, self.caption, views, self.transport, gap=gap, margin=gap, grow=views
        )
        self.setLayout(
            column(_tool_bar(look, menus, self.teaching_buttons()), self.body, grow=self.body)
        )

    def teaching_buttons(self) -> list[QToolButton]:
        """At the tool bar's right end."""
        actions = self.menus.actions
        return [ActionButton(actions["open_lesson"]), ActionButton(actions["present"], "outlined")]

    def move_dividers(self, dividers: Dividers) -> None:
        self.session.set_display(replace(self.session.scene.display, dividers=dividers))

    def adopt(self, view: View) -> None:
        options = VIEWS[view.objectName()].options
        if options:
            menu = self.menus[options.name]
            view.add_to_corner(
                MenuButton(tr(options.button_title), tr(options.help), menu, "quiet")
            )

    def show_views(self, snapshot: Snapshot) -> None:
        display = snapshot.scene.display
        lead, loss, panel = desktop_views(display)
        card = self.grid.card(panel, snapshot)
        if self.tabs.parent() is not card:
            card.box.insertWidget(0, self.tabs)
            self.tabs.show()
        self.tabs.show_panel(panel)
        right = [loss, panel]
        if self._is_low and self.session.document.scenes:  # the panel would be a mere strip
            if display.panel == loss:
                right = [loss]
            elif loss not in presented_views(snapshot.scene):
                right = [panel]
        self.grid.show_snapshot(snapshot, [[lead], right], display.dividers)
        self.sidebar_card.setVisible(len(self.grid.visible_views) > 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_low = self.height() < self.context.look.px(_LOW)
        if is_low != self._is_low:
            self._is_low = is_low
            self.show_views(self.snapshot)

    def show_controls(self, snapshot: Snapshot) -> None:
        super().show_controls(snapshot)
        self.transport.show_snapshot(snapshot, self.session.notice)


class _PanelTabs(QWidget):
    def __init__(self, menus: Menus) -> None:
        super().__init__()
        self.buttons = {
            name: ActionButton(menus.actions[f"panel_{name}"], "tab", wide=True) for name in _TABS
        }
        self.more = MenuButton(tr("More"), tr("The other views."), menus["panels"], "tab")
        self.more.setCheckable(True)
        self.more.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setLayout(row(*self.buttons.values(), self.more))

    def show_panel(self, name: str) -> None:
        self.more.setChecked(name not in _TABS)
        self.more.setText(tr("More") if name in _TABS else tr(VIEWS[name].title))


def _tool_bar(look: Look, menus: Menus, teaching: list[QToolButton]) -> QWidget:
    def buttons(*names: str) -> list[QToolButton]:
        return [ActionButton(menus.actions[name]) for name in names]

    rule = framed(role="rule")
    rule.setFixedSize(1, look.px(20))
    tools = buttons("red", "green", "spray", "erase", "probe")
    generate = MenuButton(
        tr("Generate"), tr("Make points, or take a real table."), menus["generate"]
    )
    data = [generate, *buttons("open_any", "clear", "undo", "redo")]
    for button in (*tools, *data, *teaching):
        button.setIconSize(QSize(look.px(14), look.px(14)))
        button.setFixedHeight(look.px(30))
    return framed(
        row(*tools, rule, *data, STRETCH, *teaching, gap=look.px(5), margin=look.px(6)), "tools"
    )
