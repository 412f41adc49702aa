"""The views on their cards, in two columns with dividers that can be dragged."""

from dataclasses import replace
from itertools import chain

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter, QWidget

from lrviz.base.i18n import tr
from lrviz.gui.controls.boxes import CardFrame, column, framed
from lrviz.gui.controls.buttons import Button
from lrviz.gui.drawing.icons import icon
from lrviz.gui.drawing.view import CHART_REST_MS, View
from lrviz.gui.layout.pen import PenLayer
from lrviz.gui.layout.pointer import PointerTwin
from lrviz.gui.layout.turns import Turns
from lrviz.gui.session.intents import Context
from lrviz.gui.views.catalogue import make_view
from lrviz.state.display import Dividers
from lrviz.state.snapshot import Snapshot


class Card(CardFrame):
    def __init__(self, name: str, context: Context, snapshot: Snapshot) -> None:
        super().__init__()
        self.view = make_view(name, context, snapshot)
        self._theme = context.look.theme
        tip = tr("Let this view fill the window, or put it back. So does a double click here.")
        self.fill = Button("", tip, self._toggle_filling, "quiet")
        self.fill.setAccessibleName(tr("Fill the window with {name}", name=tr(self.view.title)))
        self.fill.setIconSize(QSize(context.look.px(13), context.look.px(13)))
        self.view.header_double_clicked.connect(self._toggle_filling)
        self.box = column(
            self.view, gap=context.look.px(2), margin=context.look.px(4), grow=self.view
        )
        self.setLayout(self.box)
        self.pen = PenLayer(self, self.view)
        self.pointer = PointerTwin(self, self.view)

    def _toggle_filling(self) -> None:
        name = None if self.view.display.filling else self.view.objectName()
        self.view.intents.set_display(replace(self.view.display, filling=name))

    def show_filling(self, is_filling: bool) -> None:
        self.fill.setIcon(icon("shrink" if is_filling else "fill", self._theme))


class ViewGrid(QSplitter):
    """A view is made when it is first shown."""

    made = Signal(object)  # a `View`
    dragged = Signal(object)  # the new `Dividers`

    def __init__(self, context: Context, gap: int, under_right: QWidget | None = None) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=gap)
        self._context = context
        self._under_right = under_right
        self.cards: dict[str, Card] = {}
        self.visible_views: tuple[str, ...] = ()
        self._columns: list[list[str]] = []
        self._dividers: Dividers = (0.5, 0.5, 0.5)
        self.turns = Turns(self)
        self._halves = [
            QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=gap)
            for _ in range(2)
        ]
        self._sides = [framed(column(half, gap=gap, grow=half)) for half in self._halves]
        for side in self._sides:
            self.addWidget(side)
        for splitter in (self, *self._halves):
            splitter.splitterMoved.connect(self._report)

    def card(self, name: str, snapshot: Snapshot) -> Card:
        if name not in self.cards:
            card = Card(name, self._context, snapshot)
            self.cards[name] = card
            self._halves[0].addWidget(card)
            card.hide()
            self.made.emit(card.view)
            card.view.add_to_corner(card.fill)
        return self.cards[name]

    def show_snapshot(
        self, snapshot: Snapshot, columns: list[list[str]], dividers: Dividers
    ) -> None:
        filling = snapshot.scene.display.filling
        if filling is not None and filling in chain(*columns):
            columns = [[filling], []]
        names = tuple(chain(*columns))
        lead = self.card(names[0], snapshot).view
        self.turns.lead = lead.refresh
        for name in names:
            view = self.card(name, snapshot).view
            if view.snapshot is not snapshot:
                self._hand_over(snapshot, view, is_lead=view is lead)
        if (columns, dividers) != (self._columns, self._dividers):
            self._columns = columns
            self._dividers = dividers
            self.visible_views = names
            self._arrange(is_filling=filling in names)

    def _hand_over(self, snapshot: Snapshot, view: View, *, is_lead: bool) -> None:
        can_wait = view.follow(snapshot)
        is_large_chart = is_lead and view.rest_ms == CHART_REST_MS  # which moves at every frame
        rest_ms = view.rest_ms if can_wait and not is_large_chart else 0
        self.turns.ask(view.refresh, rest_ms)

    def _arrange(self, *, is_filling: bool) -> None:
        for name, card in self.cards.items():
            card.show_filling(is_filling)
            if name not in self.visible_views:
                card.hide()
        for side, half, names in zip(self._sides, self._halves, self._columns, strict=True):
            for place, name in enumerate(names):
                half.insertWidget(place, self.cards[name])
                self.cards[name].show()
            side.setVisible(bool(names))
        last_side = self._sides[1] if self._columns[1] else self._sides[0]
        box = last_side.layout()
        if self._under_right and box:
            box.addWidget(self._under_right)
        self._share_out()

    def _share_out(self) -> None:
        for splitter, share in zip((self, *self._halves), self._dividers, strict=True):
            sizes = [max(round(10_000 * part), 1) for part in (share, 1 - share)]
            hidden_cards = splitter.count() - 2
            splitter.setSizes(sizes + [0] * hidden_cards)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_out()

    def _report(self) -> None:
        columns, left, right = self._dividers
        left_half, right_half = self._halves
        self._dividers = (
            _first_share(self, otherwise=columns),
            _first_share(left_half, otherwise=left),
            _first_share(right_half, otherwise=right),
        )
        self.dragged.emit(self._dividers)


def _first_share(splitter: QSplitter, otherwise: float) -> float:
    """Its first part's share of the room, if it has two parts on screen."""
    sizes = splitter.sizes()[:2]
    if len(sizes) < 2 or 0 in sizes:
        return otherwise
    return round(sizes[0] / sum(sizes), 4)
