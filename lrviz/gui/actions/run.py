"""The Run menu."""

import secrets
from dataclasses import asdict, replace
from functools import partial

import numpy as np

from lrviz.base.i18n import tr, tr_later
from lrviz.base.spec import Value
from lrviz.data.model import Model
from lrviz.gui.actions.app_window import AppWindow
from lrviz.gui.actions.menus import Command, Menu, display_switch
from lrviz.gui.controls.prompts import open_dialog
from lrviz.gui.dialogs.compare import CompareDialog
from lrviz.gui.session.intents import Gesture
from lrviz.state.comparison import compared
from lrviz.state.manual_weights import random_model
from lrviz.state.scene import THRESHOLD, Scene, default_settings
from lrviz.training.pace import Pace, pace_name
from lrviz.training.rules import NEWTON, STANDARD
from lrviz.training.settings import ARTICLE_RECIPE, Settings


def _is_unfinished(app: AppWindow) -> bool:
    return not app.scene.finished


def _is_past_start(app: AppWindow) -> bool:
    return app.scene.step > 0


@Command(
    "Train",
    "Train or pause. After a finished run, start again.",
    "Space",
    icon="play",
    checked=lambda app: app.session.playing,
    while_checked=(tr_later("Pause"), "pause"),
)
def train(app: AppWindow) -> None:
    app.player.toggle()


@Command(
    "One step on",
    "Take one step.",
    "Right Shift+Right",
    lesson_keys="Shift+Right",
    icon="on",
    enabled=_is_unfinished,
    repeats=True,
)
def step_on(app: AppWindow) -> None:
    app.player.step_on()


@Command(
    "One step back",
    "Show the step before.",
    "Left Shift+Left",
    lesson_keys="Shift+Left",
    icon="back",
    enabled=_is_past_start,
    repeats=True,
)
def step_back(app: AppWindow) -> None:
    app.session.seek(app.scene.step - 1)


@Command("Back to the start", "Show step 0.", "Home", icon="start", enabled=_is_past_start)
def to_start(app: AppWindow) -> None:
    app.session.seek(0)


@Command("Finish", "Finish the run at once.", "End", icon="finish", enabled=_is_unfinished)
def to_end(app: AppWindow) -> None:
    app.player.finish()


@Command("Defaults", "Settings that come near the best fit on most data.")
def defaults(app: AppWindow) -> None:
    _use_preset(app, default_settings(app.scene.dataset))


@Command(
    "The article's recipe",
    "Columns as they are, steps that shrink fast and a hasty stop: it often ends too soon.",
)
def article(app: AppWindow) -> None:
    """The article sets no seed, so each use draws another."""
    _use_preset(app, replace(ARTICLE_RECIPE, seed=secrets.randbelow(10_000)))


def _use_preset(app: AppWindow, preset: Settings) -> None:
    one_undo_entry = Gesture()
    app.session.set_settings(asdict(preset), one_undo_entry)
    app.session.set_threshold(float(THRESHOLD.default), one_undo_entry)


@Command("Random weights", "Start from random weights.", "R", short="Randomise")
def random_line(app: AppWindow) -> None:
    scene = app.scene
    app.session.set_model(random_model(scene.matrix, scene.display.bounds, np.random.default_rng()))


@Command("Zero weights", "Start from weights of zero.")
def zero_weights(app: AppWindow) -> None:
    app.session.set_model(_zero_model(app.scene))


def _zero_model(scene: Scene) -> Model:
    return Model(scene.model.basis, np.zeros_like(scene.model.weights))


@Command(
    "Follow the advice",
    "Make the suggested change, and train again.",
    short="Try it",
    enabled=lambda app: app.snapshot.verdict and app.snapshot.verdict.has_remedy,
)
def follow_advice(app: AppWindow) -> None:
    verdict = app.snapshot.verdict
    if verdict and verdict.from_zero:
        app.session.edit(lambda scene: scene.with_model(_zero_model(scene)), play=True)
    elif verdict:
        app.session.edit(lambda scene: scene.restarted(verdict.changes), play=True)


@Command(
    "Jump to the best fit",
    "Set the weights to the best possible ones.",
    enabled=lambda app: app.snapshot.jump,
)
def jump(app: AppWindow) -> None:
    if app.snapshot.jump:
        app.session.jump_to(app.snapshot.jump)


@Command(
    "Back to the standard rule",
    "Take the steps by stochastic gradient descent again.",
    enabled=lambda app: app.scene.settings.step_rule is not STANDARD,
)
def standard_rule(app: AppWindow) -> None:
    app.session.set_settings({"rule": STANDARD.name})


@Command(
    "Back to lrviz's run",
    "Leave the checked steps, which stay pinned if there is room, for the run that was on screen.",
    enabled=lambda app: app.scene.run.is_imported,
)
def own_run(app: AppWindow) -> None:
    app.session.edit(Scene.with_own_run)


@Command(
    "Pin run",
    "Keep this run on the charts, to compare the next one with.",
    enabled=lambda app: app.scene.run.last and app.scene.run not in app.scene.pins,
)
def pin(app: AppWindow) -> None:
    app.session.edit(lambda scene: scene.pinned(scene.run))


@Command(
    "Remove the pinned runs",
    "Take the pinned runs off the charts.",
    enabled=lambda app: app.scene.pins,
)
def unpin(app: AppWindow) -> None:
    app.session.edit(lambda scene: replace(scene, pins=()))


@Command(
    "Compare values…",
    "Run one setting at several values, side by side.",
    enabled=lambda app: app.scene.matrix.trainable,
)
def compare(app: AppWindow) -> None:
    open_dialog(CompareDialog(app, app.context.look, app.scene, partial(race, app)))


def race(app: AppWindow, name: str, values: list[Value]) -> None:
    app.session.pause()
    version = app.session.version

    def show(raced: Scene) -> None:
        is_current = version == app.session.version
        app.session.show_comparison(version, raced, play=True)
        # On a plain axis, Newton's few steps would vanish beside thousands.
        if is_current and name == "rule" and NEWTON.name in values:
            app.session.set_display(replace(app.scene.display, log_steps=True))

    app.fetcher.fetch(tr("Training…"), partial(compared, app.scene, name, values), show)


def _pace(pace: Pace) -> Command:
    command = Command(pace_name(pace), "How many steps are played a second.")
    return display_switch(command, f"pace_{pace}", lambda display, _: replace(display, pace=pace))


def menu() -> Menu:
    paces: list[Pace] = ["auto", 1.0, 4.0, 15.0, 60.0, 1000.0, "max"]
    entries: list[Command | Menu | None] = [
        train,
        step_on,
        step_back,
        to_start,
        to_end,
        Menu("pace", tr_later("Pace"), [_pace(pace) for pace in paces]),
        None,
        Menu("presets", tr_later("Presets"), [defaults, article]),
        random_line,
        zero_weights,
        follow_advice,
        jump,
        standard_rule,
        own_run,
        None,
        pin,
        Menu("compare", tr_later("Compare"), [compare, unpin]),
    ]
    return Menu("run", tr_later("&Run"), entries)
