"""The verdict with its advice, or a notice."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from lrviz.base.i18n import tr
from lrviz.base.wording import paragraph
from lrviz.gui.actions.menus import Menus
from lrviz.gui.controls.boxes import label, row
from lrviz.gui.controls.buttons import ActionButton, Button
from lrviz.gui.style.theme import Look
from lrviz.state.scene import Scene
from lrviz.state.snapshot import Snapshot
from lrviz.training.rules import STANDARD

_LONGEST_TITLE = 20  # characters


def show_tone(widget: QWidget, tone: str) -> None:
    if widget.property("tone") != tone:
        widget.setProperty("tone", tone)
        widget.style().polish(widget)


class Message(QFrame):
    def __init__(self, look: Look, menus: Menus) -> None:
        super().__init__()
        self.pill = label(role="pill")
        self.words = label(role="message", wrap=True)
        self.words.setMinimumSize(look.px(100), look.px(38))  # two lines, in Chinese too
        self._advice = ActionButton(menus.actions["follow_advice"], "outlined")
        self._jump = ActionButton(menus.actions["jump"], "outlined")
        box = row(self.pill, self.words, self._advice, self._jump, gap=look.px(8), grow=self.words)
        box.setAlignment(self.pill, Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(box)

    def say(self, notice: str, snapshot: Snapshot, prompt: str = "") -> None:
        """A notice stands alone. Otherwise the verdict, if any, is followed by the `prompt`."""
        verdict = None if notice else snapshot.verdict
        self._advice.setVisible(bool(verdict and verdict.has_remedy))
        self._jump.setVisible(bool(verdict and verdict.jump))
        self.pill.setVisible(bool(verdict or notice))
        self.pill.setText(verdict.title if verdict else tr("Note"))
        sentences = [text for text in (snapshot.verdict_text, prompt) if text]
        self.words.setText(notice or paragraph(sentences))
        show_tone(self.pill, verdict.tone if verdict else "neutral")


class RuleBadge(Button):
    """Says whose steps these are, if not the standard rule's. A click goes back to those."""

    def __init__(self, menus: Menus) -> None:
        super().__init__("", "", self._go_back, "pill")
        self._actions = menus.actions
        self._way_back = self._actions["standard_rule"]

    def _go_back(self) -> None:
        self._way_back.trigger()

    def show_scene(self, scene: Scene) -> None:
        rule = scene.settings.step_rule
        is_imported = scene.run.is_imported
        self.setVisible(is_imported or rule is not STANDARD)
        if is_imported:
            metrics = self.fontMetrics()
            room = _LONGEST_TITLE * metrics.averageCharWidth()
            title = metrics.elidedText(scene.run.title, Qt.TextElideMode.ElideMiddle, room)
            text = f"{title}  ×"
        elif rule.is_method:
            text = tr(rule.title)
        else:
            text = tr("Rule: {rule}", rule=tr(rule.title))
        self._way_back = self._actions["own_run" if is_imported else "standard_rule"]
        self.setText(text.replace("&", "&&"))
        self.describe(text, self._way_back.toolTip())
        show_tone(self, "neutral" if is_imported or rule.is_method else "caution")
