"""What all the layouts share.

A layout holds no state, so a new theme, language or screen simply gets a new one.
"""

from PySide6.QtWidgets import QWidget

from lrviz.gui.actions.menus import Menus
from lrviz.gui.controls.boxes import column, framed, label
from lrviz.gui.drawing.view import TEXT_REST_MS, View
from lrviz.gui.layout.caption import CaptionBar
from lrviz.gui.layout.grid import ViewGrid
from lrviz.gui.layout.message import show_tone
from lrviz.gui.layout.sidebar import Sidebar
from lrviz.gui.session.intents import Context
from lrviz.gui.session.session import Session
from lrviz.state.snapshot import Snapshot


class Workspace(QWidget):
    is_for_lecturer = True  # and so has the menus and the messages

    def __init__(self, context: Context, menus: Menus, session: Session, grid: ViewGrid) -> None:
        super().__init__()
        self.context = context
        self.menus = menus
        self.session = session
        self.grid = grid
        self.caption = CaptionBar(context.look, menus)
        self.sidebar = Sidebar(context, menus)
        self.sidebar_card = framed(column(self.sidebar, margin=context.look.px(2)), "card")
        self.warning = label(role="pill", wrap=True)
        show_tone(self.warning, "caution")
        self.snapshot = Snapshot(session.scene)
        self._inputs: object = None  # what the user had chosen at the last snapshot
        grid.made.connect(self.adopt)

    def adopt(self, view: View) -> None:
        """Give a new view the controls that this layout wants on it."""

    def close_topmost(self) -> bool:
        """Close what lies over the views. False if nothing does."""
        return False

    def show_views(self, snapshot: Snapshot) -> None:
        raise NotImplementedError

    def show_controls(self, snapshot: Snapshot) -> None:
        self.menus.update()
        self.caption.show_document(self.session.document, snapshot.verdict)
        self.warning.setText(self.session.warning)
        self.warning.setVisible(bool(self.session.warning) and self.is_for_lecturer)
        self.sidebar.show_snapshot(snapshot)
        for card in self.grid.cards.values():
            card.pen.follow_tool()

    def show_snapshot(self, snapshot: Snapshot) -> None:
        """The views follow every frame. The controls do so only for what the user changes."""
        session = self.session
        scene = snapshot.scene
        steps = scene.step - self.snapshot.scene.step
        self.snapshot = snapshot
        self.show_views(snapshot)
        inputs = (
            session.version,
            session.tool,
            session.green,
            session.notice,
            snapshot.notation,
            scene.display,
            scene.slide,
        )
        has_only_stepped = snapshot.playing and inputs == self._inputs
        self._inputs = inputs
        self.grid.turns.ask(self._update_controls, TEXT_REST_MS if has_only_stepped else 0)
        self.grid.turns.end_frame(steps)

    def _update_controls(self) -> None:
        self.show_controls(self.snapshot)
