"""Train and the timeline, with the figures and the verdict under them."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLabel

from lrviz.base.i18n import tr
from lrviz.base.numbers import significant
from lrviz.gui.actions.menus import Menus
from lrviz.gui.controls.boxes import CardFrame, column, row
from lrviz.gui.controls.buttons import ActionButton, MenuButton
from lrviz.gui.controls.fields import Slider
from lrviz.gui.layout.message import Message, RuleBadge
from lrviz.gui.session.intents import Context, Intents
from lrviz.gui.style.theme import Look
from lrviz.state.scene import Scene
from lrviz.state.snapshot import Snapshot
from lrviz.training.pace import pace_name


class Figure(QLabel):
    """Only ever grows, so that a new number each frame sets off no layout."""

    def __init__(self, look: Look, tip: str, widest: str, role: str = "heading") -> None:
        super().__init__()
        self.setObjectName(role)
        self.setToolTip(tip)
        self._look = look
        self.setFont(look.font(bold=role == "heading"))
        self.setFixedSize(self._width(widest), look.line)

    def _width(self, text: str) -> int:
        return round(self._look.width(text, bold=self.objectName() == "heading")) + self._look.px(6)

    def show_text(self, text: str) -> None:
        if len(text) > len(self.text()):
            self.setFixedWidth(max(self.width(), self._width(text)))
        self.setText(text)


class Timeline(Slider):
    def __init__(self, intents: Intents) -> None:
        super().__init__(
            tr("Timeline"), tr("Go to any step of the run."), lambda step, _: intents.seek(step)
        )

    def show_scene(self, scene: Scene) -> None:
        self.setMaximum(scene.run.last)
        self.setValue(scene.step)
        self.setEnabled(scene.run.last > 0)


def epoch_text(epoch: float) -> str:
    return tr("epoch {epoch}", epoch=f"{epoch:,.0f}" if epoch >= 100 else significant(epoch, 2))


class Transport(CardFrame):
    def __init__(self, context: Context, menus: Menus) -> None:
        super().__init__()
        look, actions, gap = context.look, menus.actions, context.look.px(6)
        train = ActionButton(actions["train"], "primary")
        train.setFixedWidth(look.px(84))
        steps = "to_start", "step_back", "step_on", "to_end"
        buttons = [train, *(ActionButton(actions[name], "outlined", text=False) for name in steps)]
        for button in buttons:
            button.setIconSize(QSize(look.px(15), look.px(15)))
            button.setFixedHeight(look.px(32))
        self.timeline, self.message, self.rule = (
            Timeline(context.intents),
            Message(look, menus),
            RuleBadge(menus),
        )
        self.step = Figure(look, "", tr("step {step:,} / {last:,}", step=88888, last=88888))
        self.accuracy = Figure(
            look,
            tr("The share of the training points that are called right."),
            tr("{share} right", share="88.8%"),
        )
        self.epoch = Figure(
            look,
            tr("The points seen so far, divided by the number of training points."),
            epoch_text(8888),
            "muted",
        )
        self.pace = MenuButton(tr("Pace"), tr("How many steps are played a second."), menus["pace"])
        compare = MenuButton(tr("Compare"), tr("Set other runs beside this one."), menus["compare"])
        pin = ActionButton(actions["pin"], "outlined")
        above = row(
            *buttons, self.timeline, self.step, self.pace, compare, pin, gap=gap, grow=self.timeline
        )
        below = row(self.accuracy, self.epoch, self.rule, self.message, gap=gap, grow=self.message)
        below.setAlignment(self.rule, Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(column(above, below, gap=look.px(2), margin=look.px(7)))

    def show_snapshot(self, snapshot: Snapshot, notice: str) -> None:
        scene = snapshot.scene
        self.timeline.show_scene(scene)
        self.step.show_text(tr("step {step:,} / {last:,}", step=scene.step, last=scene.run.last))
        self.accuracy.show_text(snapshot.accuracy_text)
        self.epoch.show_text(epoch_text(snapshot.epoch))
        self.pace.setText(tr("Pace: {pace}", pace=pace_name(scene.display.pace)))
        self.rule.show_rule(scene.settings.rule)
        self.message.say(notice, snapshot, _prompt(snapshot))


def _prompt(snapshot: Snapshot) -> str:
    scene = snapshot.scene
    if snapshot.playing or not snapshot.matrix.trainable:
        return ""
    if scene.finished:
        return "" if scene.is_recorded else tr("Press Space to train again with this change.")
    if scene.step:
        return tr("Paused. Space goes on, and ← and → move one step.")
    if scene.model.basis.features > 2 or scene.display.lead != "canvas":
        return tr("Press Space to train.")
    if scene.model.basis.degree > 1 or not scene.model.weights[:-1].any():
        return tr("Press Space to train. Click to add points.")
    return tr("Press Space to train. Click to add points, or drag the line.")
