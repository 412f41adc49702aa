"""Presenting: only what the scene names, in large type."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QComboBox, QLineEdit

from lrviz.analysis.verdict.judge import Verdict
from lrviz.base.i18n import tr
from lrviz.gui.actions.menus import Menus
from lrviz.gui.controls.boxes import column, framed, row
from lrviz.gui.controls.buttons import Button
from lrviz.gui.controls.settings import Controls
from lrviz.gui.drawing.view import View
from lrviz.gui.layout.grid import ViewGrid
from lrviz.gui.layout.message import Message, show_tone
from lrviz.gui.layout.pointer import halo_cursor
from lrviz.gui.layout.presenter_bar import PresenterBar
from lrviz.gui.layout.workspace import Workspace
from lrviz.gui.session.intents import Context
from lrviz.gui.session.session import Session
from lrviz.gui.views.catalogue import LOSS, presented_columns
from lrviz.state.slide import MAIN_CONTROLS, MOST_CONTROLS, POINT_TOOLS
from lrviz.state.snapshot import Snapshot


class ProjectorLayout(Workspace):
    def __init__(
        self, context: Context, menus: Menus, session: Session, *, has_laptop: bool = False
    ) -> None:
        """Beside a laptop, which has them all, it offers no menu or list and shows no notice."""
        look = context.look
        gap = look.px(3)
        self._strip = framed(column(gap=look.px(1), margin=look.px(6)), "card")
        super().__init__(context, menus, session, ViewGrid(context, gap, self._strip))
        self.is_for_lecturer = not has_laptop
        self.bar = PresenterBar(context, menus, has_menus=not has_laptop)
        self.message = Message(look, menus)
        self.controls = Controls(context, menus.actions["random_line"], [])
        self.pill = Button(
            "", tr("Show or hide the verdict's reason."), self._toggle_advice, "pill"
        )
        self.pill.setParent(self)
        self.pill.hide()
        self._toast = framed(column(self.message, margin=look.px(5)), "card")
        self._toast.setParent(self)
        self._toggled_for: Verdict | None = None
        self.blank = Button(
            "", tr("Show the screen again."), menus.actions["blank"].trigger, "blank"
        )
        self.blank.setParent(self)
        self.sidebar_card.setFixedWidth(self.sidebar.minimumWidth() + look.px(8))
        self.grid.dragged.connect(
            lambda new: session.set_slide(replace(session.scene.slide, dividers=new))
        )
        views = row(self.grid, self.sidebar_card, gap=gap, grow=self.grid)
        self.setLayout(
            column(self.warning, self.caption, views, self.bar, gap=gap, margin=gap, grow=views)
        )
        self.grid.installEventFilter(self)
        self.setCursor(halo_cursor(look, self.screen().devicePixelRatio()))

    def adopt(self, view: View) -> None:
        if view.objectName() == LOSS:
            view.add_to_corner(self.pill)

    def _toggle_advice(self) -> None:
        verdict = self.snapshot.verdict
        self._toggled_for = None if self._toggled_for is verdict else verdict
        self.show_controls(self.snapshot)

    def close_topmost(self) -> bool:
        if self._toast.isHidden():
            return False
        if self._notice:
            self.session.notify("")
        else:
            self._toggle_advice()
        return True

    @property
    def _notice(self) -> str:
        return self.session.notice if self.is_for_lecturer else ""

    def show_views(self, snapshot: Snapshot) -> None:
        self.grid.show_snapshot(
            snapshot, presented_columns(snapshot.scene), snapshot.scene.slide.dividers
        )

    def show_controls(self, snapshot: Snapshot) -> None:
        super().show_controls(snapshot)
        actions = self.menus.actions
        for card in self.grid.cards.values():
            card.fill.setVisible(self.is_for_lecturer)
        self.bar.show_snapshot(snapshot, self.session.document)
        self.sidebar_card.setVisible(actions["all_controls"].isChecked())
        self.blank.setVisible(actions["blank"].isChecked())
        self._name_controls(self._wanted_controls(snapshot))
        self.controls.show_snapshot(snapshot)
        self._show_verdict(snapshot)
        self.cover_views()

    def _wanted_controls(self, snapshot: Snapshot) -> tuple[str, ...]:
        scene = snapshot.scene
        has_all_controls = self.menus.actions["all_controls"].isChecked()
        if has_all_controls or scene.display.filling in self.grid.visible_views:
            return ()
        if scene.slide.controls or self.session.document.scenes:
            named = scene.slide.controls[:MOST_CONTROLS]
            return tuple(name for name in named if name != POINT_TOOLS)  # those are on the bar
        return MAIN_CONTROLS

    def _show_verdict(self, snapshot: Snapshot) -> None:
        verdict = snapshot.verdict
        self.pill.setVisible(verdict is not None and LOSS in self.grid.visible_views)
        if verdict:
            self.pill.setText(verdict.title)
            self.pill.setAccessibleName(verdict.title)
            show_tone(self.pill, verdict.tone)
        # In a lesson the caption explains. Elsewhere a failure is explained unasked.
        has_failure = any(each.tone in ("caution", "bad") for each in snapshot.verdicts)
        explains = has_failure and not self.session.document.scenes
        if verdict and verdict is self._toggled_for:
            explains = not explains
        self.message.say(self._notice, snapshot)
        if not self.pill.isHidden() and not self._notice:  # the words need the room
            self.message.pill.hide()
        self._toast.setVisible(explains or bool(self._notice))

    def _name_controls(self, names: tuple[str, ...]) -> None:
        self._strip.setVisible(bool(names))
        box = self._strip.layout()
        if names == tuple(self.controls.widgets) or box is None:
            return
        for widget in self.controls.widgets.values():
            widget.hide()
            widget.deleteLater()
        self.controls = Controls(
            self.context, self.menus.actions["random_line"], names, inline=True
        )
        for widget in self.controls.widgets.values():
            box.addWidget(widget)
        for chooser in self._strip.findChildren(QComboBox):
            chooser.setMaximumWidth(self.context.look.px(160))
            # Its list would open in front of the class.
            chooser.setAttribute(
                Qt.WidgetAttribute.WA_TransparentForMouseEvents, not self.is_for_lecturer
            )
        for field in self._strip.findChildren(QLineEdit):
            field.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move):
            self.cover_views()
        return False

    def cover_views(self) -> None:
        """Place what lies over the views."""
        if not self._toast.isHidden():
            # Over the left view, so that the controls stay free.
            room = self.grid.geometry()
            width = max(self.grid.widget(0).width(), room.width() // 2)  # type: ignore[union-attr]
            height = max(self._toast.heightForWidth(width), self._toast.minimumSizeHint().height())
            self._toast.setGeometry(room.left(), room.bottom() + 1 - height, width, height)
            self._toast.raise_()
        if not self.blank.isHidden():
            self.blank.setGeometry(self.rect())
            self.blank.raise_()
