"""The pen's ink and the pointer, which show on every screen that has their view."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

Place = tuple[float, float]  # as `View.place_of` gives it, and so the same at any size


class Stroke(NamedTuple):
    view: str
    places: list[Place]


class Pointer(NamedTuple):
    view: str
    place: Place
    source: QObject  # the layer that the real pointer is over


class Annotations(QObject):
    inked = Signal()
    pointed = Signal(object)  # a `Pointer`, or None once it has left the view

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.strokes: list[Stroke] = []

    def begin_stroke(self, view: str, place: Place) -> None:
        self.strokes.append(Stroke(view, [place]))
        self.inked.emit()

    def extend_stroke(self, view: str, place: Place) -> None:
        if self.strokes and self.strokes[-1].view == view:  # a key may have wiped it meanwhile
            self.strokes[-1].places.append(place)
            self.inked.emit()

    def wipe(self) -> None:
        self.strokes.clear()
        self.inked.emit()
