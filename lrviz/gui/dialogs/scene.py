"""A scene's caption, and what it shows while presenting."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QDialog, QGridLayout, QPlainTextEdit, QWidget

from lrviz.base.i18n import tr
from lrviz.gui.controls.boxes import column, label
from lrviz.gui.controls.settings import CONTROLS
from lrviz.gui.dialogs.prompts import ok_and_cancel
from lrviz.gui.style.language import caption_of
from lrviz.gui.style.theme import Look
from lrviz.state.display import MOST_CONTROLS, Slide
from lrviz.state.scene import Scene


class SceneDialog(QDialog):
    def __init__(
        self, parent: QWidget, look: Look, scene: Scene, done: Callable[[Scene], object]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Scene"))
        self._scene, slide, gap = scene, scene.slide, look.px(8)
        self.caption = QPlainTextEdit(caption_of(scene))
        self.caption.setAccessibleName(tr("Caption"))
        self.caption.setTabChangesFocus(True)
        self.caption.setFixedHeight(5 * look.line)
        self.plays = QCheckBox(tr("PageDown plays the run before it moves on"))
        self.plays.setChecked(slide.plays)
        self.panel = QCheckBox(tr("Show the panel while presenting"))
        self.panel.setChecked(scene.display.panel is not None)
        titles = {name: tr(spec.label) for name, spec in CONTROLS.items()} | {
            "weights": tr("Weights")
        }
        self.controls, grid = (
            {name: QCheckBox(title) for name, title in titles.items()},
            QGridLayout(),
        )
        for place, (name, box) in enumerate(self.controls.items()):
            box.setChecked(name in slide.controls)
            box.toggled.connect(self._limit)
            grid.addWidget(box, *divmod(place, 3))
        which = tr("Controls to show while presenting, up to {count}", count=MOST_CONTROLS)
        parts = (
            label(tr("Caption"), "heading"),
            self.caption,
            self.plays,
            self.panel,
            label(which, "heading"),
            grid,
        )
        self.setLayout(column(*parts, ok_and_cancel(self, tr("OK")), gap=gap, margin=2 * gap))
        self.accepted.connect(lambda: done(self._described()))
        self._limit()

    def _chosen(self) -> tuple[str, ...]:
        return tuple(name for name, box in self.controls.items() if box.isChecked())

    def _limit(self) -> None:
        full = len(self._chosen()) >= MOST_CONTROLS
        for box in self.controls.values():
            box.setEnabled(box.isChecked() or not full)

    def _described(self) -> Scene:
        scene, caption = self._scene, self.caption.toPlainText().strip()
        # Left as it was, a lesson's caption stays translatable.
        caption = scene.slide.caption if caption == caption_of(scene) else caption
        panel = (scene.display.panel or "side") if self.panel.isChecked() else None
        slide = Slide(caption, self.plays.isChecked(), self._chosen())
        return replace(scene, slide=slide, display=replace(scene.display, panel=panel))
