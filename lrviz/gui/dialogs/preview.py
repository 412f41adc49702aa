"""A canvas that only shows points."""

from PySide6.QtCore import Qt

from lrviz.core.dataset import Dataset
from lrviz.core.scene import Scene
from lrviz.core.snapshot import Snapshot
from lrviz.gui.drawing.ink import Ink
from lrviz.gui.intents import Context
from lrviz.gui.views.canvas import Canvas


class Preview(Canvas):
    def __init__(self, context: Context) -> None:
        super().__init__(context, Snapshot(Scene.of(Dataset.empty())))
        self.setObjectName("preview")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumSize(context.look.px(320), context.look.px(270))

    def show_points(self, dataset: Dataset | None) -> None:
        self.present(Snapshot(Scene.of(dataset or Dataset.empty()).staged(layers=())))

    def draw(self, ink: Ink) -> None:
        if len(self.snapshot.design.points):
            super().draw(ink)
