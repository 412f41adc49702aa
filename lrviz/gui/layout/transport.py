"""Train and the timeline, with the figures and the verdict under them."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel

from lrviz.base.i18n import tr
from lrviz.base.numbers import significant
from lrviz.gui.actions.menus import Menus
from lrviz.gui.controls.boxes import CardFrame, column, row, set_tip
from lrviz.gui.controls.buttons import ActionButton, MenuButton
from lrviz.gui.controls.fields import Slider
from lrviz.gui.layout.message import Message, RuleBadge
from lrviz.gui.session.intents import Context, Intents
from lrviz.gui.style.theme import Look
from lrviz.state.scene import Scene
from lrviz.state.snapshot import Snapshot
from lrviz.training.pace import pace_name


class Figure(QLabel):
    """A number that changes with every frame. Its label never shrinks, which spares a layout."""

    def __init__(self, look: Look, tip: str, widest: str, role: str = "heading") -> None:
        super().__init__()
        self.setObjectName(role)
        self.setTextFormat(Qt.TextFormat.PlainText)
        set_tip(self, tip)
        self._look = look
        self._is_bold = role == "heading"
        self.setFont(look.font(bold=self._is_bold))
        self.setFixedSize(self._width(widest), look.line)

    def _width(self, text: str) -> int:
        return round(self._look.width(text, bold=self._is_bold)) + self._look.px(6)

    def show_text(self, text: str) -> None:
        if len(text) > len(self.text()):
            self.setFixedWidth(max(self.width(), self._width(text)))
        self.setText(text)


class TrainButton(ActionButton):
    """Train or Pause. It is as wide as the wider word needs, in any font, so it holds still."""

    def __init__(self, action: QAction, least_width: int) -> None:
        super().__init__(action, "primary")
        self._least_width = least_width

    def sizeHint(self) -> QSize:
        hint = super().sizeHint()
        metrics = self.fontMetrics()
        present = metrics.size(0, self.text()).width()
        widest = max(metrics.size(0, word).width() for word in (tr("Train"), tr("Pause")))
        return QSize(max(hint.width() - present + widest, self._least_width), hint.height())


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
    number = f"{epoch:,.0f}" if epoch >= 100 else significant(epoch, 2)
    return tr("epoch {epoch}", epoch=number)


class Transport(CardFrame):
    def __init__(self, context: Context, menus: Menus) -> None:
        super().__init__()
        look = context.look
        actions = menus.actions
        gap = look.px(6)
        buttons: list[ActionButton] = [TrainButton(actions["train"], look.px(84))]
        for name in ("to_start", "step_back", "step_on", "to_end"):
            buttons.append(ActionButton(actions[name], "outlined", text=False))
        for button in buttons:
            button.setIconSize(QSize(look.px(15), look.px(15)))
            button.setFixedHeight(look.px(32))
        self.timeline = Timeline(context.intents)
        self.message = Message(look, menus)
        self.rule = RuleBadge(menus)
        self.step = Figure(look, "", tr("step {step:,} / {last:,}", step=88888, last=88888))
        self.accuracy = Figure(
            look,
            tr("The accuracy: the share of the training points whose class is predicted rightly."),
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
        epoch = snapshot.epoch
        self.epoch.setVisible(epoch is not None)
        if epoch is not None:
            self.epoch.show_text(epoch_text(epoch))
        self.pace.setText(tr("Pace: {pace}", pace=pace_name(scene.display.pace)))
        self.rule.show_scene(scene)
        self.message.say(notice, snapshot, _prompt(snapshot))


def _prompt(snapshot: Snapshot) -> str:
    """What to do next, where no verdict's advice says so."""
    scene = snapshot.scene
    if scene.run.is_imported and not snapshot.playing:
        return tr("Space plays your steps. An edit goes back to lrviz's run.")
    if snapshot.playing or snapshot.verdict or not snapshot.matrix.trainable:
        return ""
    if scene.finished:
        return "" if scene.is_recorded else tr("Press Space to train again with this change.")
    if scene.step:
        return tr("Paused. Space goes on, and ← and → move one step.")
    takes_clicks = scene.model.basis.features <= 2 and scene.display.lead == "canvas"
    if not takes_clicks:
        return tr("Press Space to train.")
    has_straight_line = scene.model.basis.degree == 1 and scene.model.weights[:-1].any()
    if not has_straight_line:
        return tr("Press Space to train. Click to add points.")
    is_in_a_lesson = bool(scene.slide.title or scene.slide.caption)
    if is_in_a_lesson:
        return tr("Press Space to train. Click to add points, or drag the decision boundary.")
    return tr(
        "This is logistic regression. Press Space to train it, click to add points, "
        "or drag the decision boundary. New to it? Start with Lesson, at the top right."
    )
