"""A canvas that only shows points."""

from dataclasses import replace

from PySide6.QtCore import Qt

from lrviz.data.dataset import Dataset
from lrviz.gui.drawing.ink import Ink
from lrviz.gui.session.intents import Context
from lrviz.gui.views.canvas import Canvas
from lrviz.state.scene import Scene
from lrviz.state.snapshot import Snapshot


class Preview(Canvas):
    def __init__(self, context: Context) -> None:
        super().__init__(context, Snapshot(Scene.of(Dataset.empty())))
        self.setObjectName("preview")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumSize(context.look.px(320), context.look.px(270))

    def show_points(self, dataset: Dataset | None) -> None:
        scene = Scene.of(dataset or Dataset.empty())
        without_layers = replace(scene.display, layers=())
        self.show_snapshot(Snapshot(replace(scene, display=without_layers)))
        self.setVisible(dataset is not None)  # or its axes would stand round nothing

    def draw(self, ink: Ink) -> None:
        if len(self.snapshot.matrix.points):
            super().draw(ink)
