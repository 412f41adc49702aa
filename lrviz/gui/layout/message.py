"""The verdict with its advice, or a notice."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from lrviz.base.i18n import tr
from lrviz.gui.actions.menus import Menus
from lrviz.gui.controls.boxes import label, row
from lrviz.gui.controls.buttons import ActionButton
from lrviz.gui.style.theme import Look
from lrviz.state.snapshot import Snapshot
from lrviz.training.rules import STANDARD
from lrviz.training.settings import SPECS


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

    def say(self, notice: str, snapshot: Snapshot, otherwise: str = "") -> None:
        """A notice comes before the verdict, and that before the other words."""
        verdict = None if notice else snapshot.verdict
        self._advice.setVisible(bool(verdict and verdict.changes))
        self._jump.setVisible(bool(verdict and verdict.jump))
        self.pill.setVisible(bool(verdict or notice))
        self.pill.setText(verdict.title if verdict else tr("Note"))
        self.words.setText(snapshot.verdict_text if verdict else notice or otherwise)
        show_tone(self.pill, verdict.tone if verdict else "neutral")


class RuleBadge(ActionButton):
    """Says that the steps are not the standard ones. A click goes back to those."""

    def __init__(self, menus: Menus) -> None:
        super().__init__(menus.actions["standard_rule"], "pill")
        show_tone(self, "caution")

    def show_rule(self, rule: str) -> None:
        self.setVisible(rule != STANDARD.name)
        self.setText(tr("Rule: {rule}", rule=SPECS["rule"].show(rule)))
