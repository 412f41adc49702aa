"""Train and the timeline, with the figures and the verdict under them."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QLabel

from lrviz.base.i18n import tr
from lrviz.base.numbers import percent, significant
from lrviz.gui.actions.menus import Menus
from lrviz.gui.controls.boxes import column, label, row
from lrviz.gui.controls.buttons import ActionButton, MenuButton
from lrviz.gui.controls.fields import Slider
from lrviz.gui.session.intents import Context
from lrviz.state.snapshot import Snapshot
from lrviz.training.pace import pace_name


class Transport(QFrame):
    def __init__(self, context: Context, menus: Menus) -> None:
        super().__init__()
        look, actions, intents = context.look, menus.actions, context.intents
        self._look, self._tone = look, ""
        self.setObjectName("card")
        train = ActionButton(actions["train"], "primary")
        train.setFixedWidth(look.px(84))
        steps = ("to_start", "step_back", "step_on", "to_end")[
            slice(1, 3) if look.presenting else slice(4)
        ]
        buttons = [train, *(ActionButton(actions[name], "outlined", text=False) for name in steps)]
        if look.presenting:
            buttons += [ActionButton(actions[name], text=False) for name in ("red", "green")]
        for button in buttons:
            button.setIconSize(QSize(look.px(15), look.px(15)))
            button.setFixedHeight(look.px(26 if look.presenting else 32))
        self.timeline = Slider(
            tr("Timeline"), tr("Go to any step of the run."), lambda step, _: intents.seek(step)
        )
        self.step = self._figure("", tr("step {step:,} / {last:,}", step=88888, last=88888))
        self.accuracy = self._figure(
            tr("The share of the training points that are called right."),
            tr("{share} right", share="88.8%"),
        )
        self.alpha = self._figure(
            tr("Alpha at this step, after annealing."), "α = 0.00888", "muted"
        )
        self.pill, self.message = label(role="pill"), label(wrap=True)
        self.message.setObjectName("message")
        self.message.setMinimumSize(look.px(100), look.px(38))  # two lines, in Chinese too
        self.advice = ActionButton(actions["follow_advice"], "outlined")
        self.jump = ActionButton(actions["jump"], "outlined")
        self.pace = MenuButton(tr("Pace"), tr("How many steps are played a second."), menus["pace"])
        gap = look.px(6)
        above = row(*buttons, self.timeline, self.step, gap=gap, grow=self.timeline)
        below = row(
            self.pill, self.message, self.advice, self.jump, gap=gap + look.px(2), grow=self.message
        )
        below.setAlignment(self.pill, Qt.AlignmentFlag.AlignVCenter)
        if look.presenting:
            above.addWidget(self.accuracy)
            for unused in (self.alpha, self.pace):
                unused.setParent(self)
                unused.hide()
        else:
            below.insertWidget(0, self.accuracy)
            below.insertWidget(1, self.alpha)
            for widget in (
                self.pace,
                ActionButton(actions["compare"]),
                ActionButton(actions["unpin"]),
                ActionButton(actions["pin"], "outlined"),
            ):
                above.addWidget(widget)
        self.setLayout(
            column(above, below, gap=look.px(2), margin=look.px(4 if look.presenting else 8))
        )

    def _figure(self, tip: str, widest: str, role: str = "heading") -> QLabel:
        """Of a fixed size, so that a new number each frame sets off no layout."""
        figure = label(role=role)
        figure.setFont(self._look.font(bold=role == "heading"))
        figure.setToolTip(tip)
        figure.setFixedSize(
            round(self._look.width(widest, bold=True)) + self._look.px(6), self._look.line
        )
        return figure

    def show_snapshot(self, snapshot: Snapshot, notice: str) -> None:
        scene, accuracy = snapshot.scene, snapshot.counts().accuracy
        self.timeline.setMaximum(scene.run.last)
        self.timeline.setValue(scene.step)
        self.timeline.setEnabled(scene.run.last > 0)
        text = tr("step {step:,} / {last:,}", step=scene.step, last=scene.run.last)
        if len(text) > len(self.step.text()):
            needed = round(self._look.width(text, bold=True)) + self._look.px(6)
            self.step.setFixedWidth(max(self.step.width(), needed))
        self.step.setText(text)
        self.accuracy.setText(
            "" if accuracy is None else tr("{share} right", share=percent(accuracy))
        )
        self.alpha.setText(f"α = {significant(snapshot.alpha)}")
        self.pace.setText(tr("Pace: {pace}", pace=pace_name(scene.display.pace)))
        verdict = None if notice else snapshot.verdict
        self.advice.setVisible(bool(verdict and verdict.changes))
        self.jump.setVisible(bool(verdict and verdict.jump))
        if verdict:
            self._say(verdict.title, verdict.tone, verdict.advice)
        elif notice:
            self._say(tr("Note"), "neutral", notice)
        else:
            self._say("", "", "" if self._look.presenting else _prompt(snapshot))

    def _say(self, title: str, tone: str, message: str) -> None:
        self.pill.setVisible(bool(title))
        self.pill.setText(title)
        self.message.setText(message)
        if tone and tone != self._tone:
            self._tone = tone
            self.pill.setProperty("tone", tone)
            self.pill.style().polish(self.pill)


def _prompt(snapshot: Snapshot) -> str:
    scene = snapshot.scene
    if snapshot.playing or not snapshot.matrix.trainable:
        return ""
    if scene.finished:
        return (
            "" if snapshot.scene.is_recorded else tr("Press Space to train again with this change.")
        )
    if scene.step:
        return tr("Paused. Space goes on, and ← and → move one step.")
    return tr("Press Space to train. Click to add points, or drag the line.")
