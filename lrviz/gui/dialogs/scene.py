"""A scene's caption, and what it shows while presenting."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QDialog, QGridLayout, QPlainTextEdit, QWidget

from lrviz.core.scene import MOST_CONTROLS, Scene
from lrviz.core.settings import SPECS
from lrviz.core.text import tr
from lrviz.gui.controls.boxes import column, label
from lrviz.gui.dialogs.prompts import ok_and_cancel
from lrviz.gui.language import caption_of
from lrviz.gui.theme import Look


class SceneDialog(QDialog):
    def __init__(
        self, parent: QWidget, look: Look, scene: Scene, done: Callable[[dict[str, object]], object]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Scene"))
        self._scene, staging, gap = scene, scene.staging, look.px(8)
        self.caption = QPlainTextEdit(caption_of(scene))
        self.caption.setAccessibleName(tr("Caption"))
        self.caption.setTabChangesFocus(True)
        self.caption.setFixedHeight(5 * look.line)
        self.plays = QCheckBox(tr("PageDown plays the run before it moves on"))
        self.plays.setChecked(staging.plays)
        self.panel = QCheckBox(tr("Show the panel while presenting"))
        self.panel.setChecked(staging.panel is not None)
        titles = {name: tr(spec.label) for name, spec in SPECS.items()} | {"weights": tr("Weights")}
        self.controls, grid = (
            {name: QCheckBox(title) for name, title in titles.items()},
            QGridLayout(),
        )
        for place, (name, box) in enumerate(self.controls.items()):
            box.setChecked(name in staging.controls)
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
        self.accepted.connect(lambda: done(self._changes()))
        self._limit()

    def _chosen(self) -> tuple[str, ...]:
        return tuple(name for name, box in self.controls.items() if box.isChecked())

    def _limit(self) -> None:
        full = len(self._chosen()) >= MOST_CONTROLS
        for box in self.controls.values():
            box.setEnabled(box.isChecked() or not full)

    def _changes(self) -> dict[str, object]:
        staging, caption = self._scene.staging, self.caption.toPlainText().strip()
        return {
            # Left as it was, a lesson's caption stays translatable.
            "caption": staging.caption if caption == caption_of(self._scene) else caption,
            "plays": self.plays.isChecked(),
            "panel": (staging.panel or "side") if self.panel.isChecked() else None,
            "controls": self._chosen(),
        }
