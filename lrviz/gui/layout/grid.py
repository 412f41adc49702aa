"""The views on their cards, in two columns with dividers that drag."""

from dataclasses import replace
from itertools import chain

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter, QWidget

from lrviz.base.i18n import tr
from lrviz.gui.controls.boxes import CardFrame, column, framed
from lrviz.gui.controls.buttons import Button
from lrviz.gui.drawing.icons import icon
from lrviz.gui.layout.turns import Turns
from lrviz.gui.session.intents import Context
from lrviz.gui.views.catalogue import make_view
from lrviz.state.display import Dividers
from lrviz.state.snapshot import Snapshot

_QUICK_MS = 100  # the large view does without a rest that is shorter than this


class Card(CardFrame):
    def __init__(self, name: str, context: Context, snapshot: Snapshot) -> None:
        super().__init__()
        self.view, self._theme = make_view(name, context, snapshot), context.look.theme
        tip = tr("Let this view fill the window, or put it back. So does a double click here.")
        self.fill = Button("", tip, self._toggle_filling, "quiet")
        self.fill.setAccessibleName(tr("Fill the window with {name}", name=tr(self.view.title)))
        self.fill.setIconSize(QSize(context.look.px(13), context.look.px(13)))
        self.view.header_double_clicked.connect(self._toggle_filling)
        self.box = column(
            self.view, gap=context.look.px(2), margin=context.look.px(4), grow=self.view
        )
        self.setLayout(self.box)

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
        self._context, self._under_right = context, under_right
        self.cards: dict[str, Card] = {}
        self.shown: tuple[str, ...] = ()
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
            card = self.cards[name] = Card(name, self._context, snapshot)
            self._halves[0].addWidget(card)
            card.hide()
            self.made.emit(card.view)
            card.view.add_to_corner(card.fill)
        return self.cards[name]

    def show_snapshot(
        self, snapshot: Snapshot, columns: list[list[str]], dividers: Dividers
    ) -> None:
        names = tuple(chain(*columns))
        filling = snapshot.scene.display.filling
        if filling in names:
            names, columns = (filling,), [[filling], []]
        self.turns.lead = self.card(names[0], snapshot).view.refresh
        for name in names:
            view = self.card(name, snapshot).view
            if view.snapshot is not snapshot:
                rests = view.follow(snapshot) and (name != names[0] or view.rest_ms > _QUICK_MS)
                self.turns.ask(view.refresh, view.rest_ms * rests)
        if (columns, dividers) != (self._columns, self._dividers):
            self._columns, self._dividers, self.shown = columns, dividers, names
            self._arrange(filling in names)

    def _arrange(self, is_filling: bool) -> None:
        for name, card in self.cards.items():
            card.show_filling(is_filling)
            if name not in self.shown:
                card.hide()
        for side, half, names in zip(self._sides, self._halves, self._columns, strict=True):
            for place, name in enumerate(names):
                half.insertWidget(place, self.cards[name])
                self.cards[name].show()
            side.setVisible(bool(names))
        box = self._sides[bool(self._columns[1])].layout()
        if self._under_right and box:
            box.addWidget(self._under_right)
        self._share_out()

    def _share_out(self) -> None:
        for splitter, share in zip((self, *self._halves), self._dividers, strict=True):
            sizes = [max(round(10_000 * part), 1) for part in (share, 1 - share)]
            splitter.setSizes(sizes + [0] * (splitter.count() - 2))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_out()

    def _report(self) -> None:
        shares = []
        for splitter, old in zip((self, *self._halves), self._dividers, strict=True):
            first, second, *_ = *splitter.sizes(), 0, 0
            shares.append(round(first / (first + second), 4) if first and second else old)
        self._dividers = (shares[0], shares[1], shares[2])
        self.dragged.emit(self._dividers)
