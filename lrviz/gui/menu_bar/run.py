"""The Run menu."""

from functools import partial

from lrviz.core.pace import AUTO, MAX
from lrviz.core.text import tr
from lrviz.gui.commands.commands import Commands
from lrviz.gui.menu_bar.staging import staged
from lrviz.gui.menus import Command, Menu, pace_name


def run_menu(commands: Commands) -> Menu:
    session, player, editing, shown = (
        commands.session,
        commands.player,
        commands.editing,
        commands.snapshot,
    )
    paces = [
        staged(
            commands.session,
            f"pace_{pace}",
            pace_name(pace),
            tr("How many steps are played a second."),
            "pace",
            pace,
        )
        for pace in (AUTO, 1.0, 4.0, 15.0, 60.0, 1000.0, MAX)
    ]
    presets = [
        Command(
            "defaults",
            tr("Defaults"),
            tr("Settings that come near the best fit on most data."),
            editing.use_defaults,
        ),
        Command(
            "article",
            tr("The article's recipe"),
            tr("No scaling, fast annealing and a hasty stop: it often stalls."),
            editing.use_article_recipe,
        ),
    ]
    return Menu(
        "run",
        tr("&Run"),
        [
            Command(
                "train",
                tr("Train"),
                tr("Train or pause. After a finished run, start again."),
                player.toggle,
                ["Space"],
                icon="play",
                checked=lambda: session.playing,
                while_checked=(tr("Pause"), "pause"),
            ),
            Command(
                "on",
                tr("One step on"),
                tr("Take one step."),
                player.step_on,
                ["Right"],
                icon="on",
                enabled=lambda: not session.scene.finished,
            ),
            Command(
                "back",
                tr("One step back"),
                tr("Show the step before."),
                player.step_back,
                ["Left"],
                icon="back",
                enabled=lambda: session.scene.step,
            ),
            Command(
                "start",
                tr("Back to the start"),
                tr("Show step 0."),
                partial(session.seek, 0),
                ["Home"],
                icon="start",
                enabled=lambda: session.scene.step,
            ),
            Command(
                "finish",
                tr("Finish"),
                tr("Finish the run at once."),
                player.finish,
                ["End"],
                icon="finish",
                enabled=lambda: not session.scene.finished,
            ),
            Menu("pace", tr("Pace"), paces),
            None,
            Menu("presets", tr("Presets"), presets),
            Command(
                "random",
                tr("Random line"),
                tr("Start from random weights."),
                editing.random_line,
                ["R"],
            ),
            Command(
                "zero",
                tr("Zero weights"),
                tr("Start from weights of zero."),
                editing.zero_weights,
            ),
            Command(
                "advice",
                tr("Follow the advice"),
                tr("Make the suggested change, and train again."),
                lambda: editing.follow(shown().verdict),
                short=tr("Try it"),
                enabled=lambda: (v := shown().verdict) and v.changes,
            ),
            Command(
                "jump",
                tr("Jump to the best fit"),
                tr("Set the weights to the best possible ones."),
                lambda: editing.jump(shown()),
                enabled=lambda: (best := shown().best) and best.nearest,
            ),
            None,
            Command(
                "pin",
                tr("Pin run"),
                tr("Keep this run on the charts, to compare the next one with."),
                editing.pin,
                enabled=lambda: (
                    session.scene.run.last and session.scene.run not in session.scene.pins
                ),
            ),
            Command(
                "compare",
                tr("Compare three values…"),
                tr("Run one setting at three values, side by side."),
                editing.ask_compare,
                short=tr("Compare…"),
                enabled=lambda: shown().design.trainable,
            ),
            Command(
                "unpin",
                tr("Remove the pinned runs"),
                tr("Take the pinned runs off the charts."),
                editing.unpin,
                short=tr("Unpin"),
                enabled=lambda: session.scene.pins,
            ),
        ],
    )
