"""Every command, with its words, its key and its place in the menus."""

from collections.abc import Callable
from functools import partial

from lrviz.core.generators import GENERATORS, SAMPLES
from lrviz.core.pace import AUTO, MAX
from lrviz.core.snapshot import Snapshot
from lrviz.core.text import tr
from lrviz.gui.appearance import Appearance
from lrviz.gui.commands.editing import Editing
from lrviz.gui.commands.exporting import Exporting
from lrviz.gui.commands.host import Host
from lrviz.gui.commands.lecturing import Lecturing
from lrviz.gui.commands.opening import Opening
from lrviz.gui.commands.saving import Saving
from lrviz.gui.drawing.view import View
from lrviz.gui.intents import Tool
from lrviz.gui.language import LANGUAGES, caption_of
from lrviz.gui.menus import Command, Menu, pace_name
from lrviz.gui.panels import PANELS
from lrviz.gui.player import Player
from lrviz.gui.theme import THEMES
from lrviz.gui.views.canvas import LAYERS, Canvas


class Catalogue:
    def __init__(
        self,
        host: Host,
        player: Player,
        appearance: Appearance,
        snapshot: Callable[[], Snapshot],
        view: Callable[[str], View | None],
        guide: Callable[[], object],
    ) -> None:
        self._host, self._session, self._player = host, host.session, player
        self._appearance, self._snapshot, self._view, self._guide = (
            appearance,
            snapshot,
            view,
            guide,
        )
        self.saving = Saving(host)
        self.opening = Opening(host, self.saving)
        self.editing = Editing(host)
        self.exporting = Exporting(host, snapshot, view)
        self.lecturing = Lecturing(host, player)

    def menu_bar(self) -> list[Menu]:
        guide = Command(
            "guide",
            tr("Keys and formulas"),
            tr("Show the keys and the formulas."),
            self._guide,
            ["F1"],
        )
        return [
            self._file(),
            self._edit(),
            self._data(),
            self._run(),
            self._views(),
            self._scenes(),
            Menu("help", tr("&Help"), [guide]),
        ]

    def _has_steps(self) -> bool:
        return self._session.scene.run.last > 0

    def _file(self) -> Menu:
        opening, saving, exporting = self.opening, self.saving, self.exporting
        views = {"canvas": tr("Canvas"), "loss": tr("Loss chart"), "panel": tr("Panel")}
        tip = tr("A clean picture, at print resolution.")

        def pictures(verb: str, take: Callable[[str], None]) -> list[Command]:
            return [
                Command(f"{verb}_{name}", title, tip, partial(take, name))
                for name, title in views.items()
            ]

        def recent() -> list[tuple[str, Callable[[], object]]]:
            return [
                (str(path), partial(opening.open, path)) for path in self._host.preferences.recent
            ]

        return Menu(
            "file",
            tr("&File"),
            [
                Command(
                    "open",
                    tr("Open…"),
                    tr("Open a document, a table or weights."),
                    opening.ask,
                    ["Ctrl+O"],
                    tr("Open…"),
                ),
                Menu("recent", tr("Open recent"), listed=recent),
                Command(
                    "lesson",
                    tr("Open the lesson"),
                    tr("Open the built-in lesson."),
                    opening.lesson,
                    ["Ctrl+L"],
                    tr("Lesson"),
                ),
                None,
                Command(
                    "save",
                    tr("Save"),
                    tr("Save points, settings, runs and scenes."),
                    saving.save,
                    ["Ctrl+S"],
                ),
                Command(
                    "save_as",
                    tr("Save as…"),
                    tr("Save the document under another name."),
                    saving.save_as,
                    ["Ctrl+Shift+S"],
                ),
                None,
                Command(
                    "save_weights",
                    tr("Save the weights…"),
                    tr("Save the weights on screen as JSON."),
                    exporting.weights,
                    ["Ctrl+E"],
                    tr("Save…"),
                ),
                Command(
                    "load_weights",
                    tr("Load weights…"),
                    tr("Draw saved weights, and train on from them."),
                    opening.ask_weights,
                    short=tr("Load…"),
                ),
                Command(
                    "points",
                    tr("Export the points…"),
                    tr("Save the points as CSV."),
                    exporting.points,
                    enabled=lambda: len(self._snapshot().design.points),
                ),
                Command(
                    "trace",
                    tr("Export the trace…"),
                    tr("Save every step's weights, loss and batch as CSV."),
                    exporting.trace,
                    enabled=self._has_steps,
                ),
                None,
                Menu(
                    "copy_picture", tr("Copy a picture"), pictures("copy", exporting.copy_picture)
                ),
                Menu(
                    "save_picture", tr("Save a picture"), pictures("save", exporting.save_picture)
                ),
                Command(
                    "film",
                    tr("Save the run as a GIF…"),
                    tr("An animation of the canvas and the loss."),
                    exporting.film,
                    enabled=self._has_steps,
                ),
                None,
                Command(
                    "quit", tr("Quit"), tr("Close the window."), self._host.window.close, ["Ctrl+Q"]
                ),
            ],
        )

    def _edit(self) -> Menu:
        session, editing = self._session, self.editing

        def colour(name: str, text: str, tip: str, key: str) -> Command:
            green = name == "green"
            return Command(
                name,
                text,
                tip,
                partial(editing.choose_class, green),
                [key],
                f"{text} {key}",
                name,
                checked=lambda: session.green == green and session.tool in ("point", "spray"),
            )

        def tool(name: Tool, text: str, tip: str, key: str) -> Command:
            return Command(
                name,
                text,
                tip,
                partial(editing.toggle_tool, name),
                [key],
                checked=lambda: session.tool == name,
            )

        return Menu(
            "edit",
            tr("&Edit"),
            [
                Command(
                    "undo",
                    tr("Undo"),
                    tr("Take back the last change."),
                    session.undo,
                    ["Ctrl+Z"],
                    enabled=session.history.canUndo,
                ),
                Command(
                    "redo",
                    tr("Redo"),
                    tr("Make the change again."),
                    session.redo,
                    ["Ctrl+Shift+Z", "Ctrl+Y"],
                    enabled=session.history.canRedo,
                ),
                None,
                colour("red", tr("Red"), tr("Clicks add red points, of class 0."), "0"),
                colour("green", tr("Green"), tr("Clicks add green points, of class 1."), "1"),
                tool(
                    "spray",
                    tr("Spray"),
                    tr("Hold and drag to add many points of the chosen class."),
                    "S",
                ),
                tool("erase", tr("Erase"), tr("Rub out points and probes."), "E"),
                tool(
                    "probe",
                    tr("Probe"),
                    tr("Drop unlabelled points for the model to classify."),
                    "Q",
                ),
            ],
        )

    def _data(self) -> Menu:
        editing, opening = self.editing, self.opening
        made = tr("Replace the points with made-up ones.")
        shapes = [
            Command(
                f"generate_{name}",
                tr(each.title) + "…" * bool(each.options),
                made,
                partial(editing.ask_generate, name),
            )
            for name, each in GENERATORS.items()
        ]
        samples = [
            Command(
                f"sample_{name}",
                tr(title) + "…",
                tr("A real table that comes with scikit-learn."),
                partial(opening.sample, name),
            )
            for name, title in SAMPLES.items()
        ]
        return Menu(
            "data",
            tr("&Data"),
            [
                Command(
                    "clear",
                    tr("Empty canvas"),
                    tr("Remove all the points, and set the weights to zero."),
                    editing.clear,
                    ["Ctrl+N"],
                    tr("Clear"),
                ),
                Command("generate", tr("Generate…"), made, editing.ask_generate, ["Ctrl+G"]),
                Menu("generate", tr("Shapes and samples"), [*shapes, None, *samples]),
                None,
                Command(
                    "paste",
                    tr("Paste a table"),
                    tr("Take cells that were copied from a spreadsheet."),
                    opening.paste,
                    ["Ctrl+V"],
                ),
                Command(
                    "columns",
                    tr("Pick the columns…"),
                    tr("Use other columns of the last table, or swap its classes."),
                    opening.pick_again,
                    enabled=lambda: opening.source,
                ),
            ],
        )

    def _run(self) -> Menu:
        session, player, editing, shown = self._session, self._player, self.editing, self._snapshot
        paces = [
            self._staged(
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
                None,
                Command(
                    "pin",
                    tr("Pin run"),
                    tr("Keep this run on the charts, to compare the next one with."),
                    editing.pin,
                    enabled=lambda: (
                        self._has_steps() and session.scene.run not in session.scene.pins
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

    def _staged(self, name: str, text: str, tip: str, field: str, value: object) -> Command:
        """Sets a field of the staging. `True` makes a switch of it."""

        def is_set() -> bool:
            return bool(getattr(self._session.scene.staging, field) == value)

        def run() -> None:
            self._session.stage(**{field: not is_set() if value is True else value})

        return Command(name, text, tip, run, checked=is_set)

    def _views(self) -> Menu:
        session, look = self._session, self._appearance

        def zoom(factor: float) -> None:
            if isinstance(canvas := self._view("canvas"), Canvas):
                canvas.zoom(factor)

        def layer(name: str) -> Command:
            title, tip = tr(LAYERS[name].title), tr(LAYERS[name].help)
            return Command(
                f"layer_{name}",
                title,
                tip,
                partial(self.editing.toggle_layer, name),
                checked=lambda: name in session.scene.staging.layers,
            )

        def choice(key: str, value: str, text: str, tip: str) -> Command:
            return Command(
                f"{key}_{value}",
                text,
                tip,
                partial(look.choose, key, value),
                checked=lambda: look.chosen(key) == value,
            )

        panels = [
            self._staged(f"panel_{name}", tr(view.title), tr(view.help), "panel", name)
            for name, view in PANELS.items()
        ]
        axes = [
            self._staged(
                "log_loss",
                tr("Log loss"),
                tr("Show small losses as clearly as large ones."),
                "log_loss",
                True,
            ),
            self._staged(
                "log_steps", tr("Log steps"), tr("Spread the first steps out."), "log_steps", True
            ),
        ]
        themes = [
            choice("theme", name, tr(theme.title), tr("The colours of the window."))
            for name, theme in THEMES.items()
        ]
        languages = [
            choice("language", code, name, tr("The language of the window and the lesson."))
            for code, name in ({"": tr("As the system")} | LANGUAGES).items()
        ]
        return Menu(
            "view",
            tr("&View"),
            [
                Command(
                    "fit",
                    tr("Fit to view"),
                    tr("Show all the points."),
                    self.editing.fit,
                    ["F"],
                    tr("Fit"),
                ),
                Command(
                    "zoom_in",
                    tr("Zoom in"),
                    tr("Look closer. The wheel does it too."),
                    partial(zoom, 0.8),
                    ["Ctrl++", "Ctrl+="],
                ),
                Command(
                    "zoom_out",
                    tr("Zoom out"),
                    tr("Look from further away."),
                    partial(zoom, 1.25),
                    ["Ctrl+-"],
                ),
                Menu("layers", tr("Layers"), [layer(name) for name in LAYERS]),
                Menu("axes", tr("Loss chart"), axes),
                Menu(
                    "panels",
                    tr("Panel"),
                    [
                        *panels,
                        None,
                        Command(
                            "next_panel",
                            tr("Next panel"),
                            tr("Show the next panel."),
                            self.lecturing.next_panel,
                            ["P"],
                        ),
                    ],
                ),
                None,
                Menu("themes", tr("Theme"), themes),
                Menu("languages", tr("Language"), languages),
                None,
                Command(
                    "present",
                    tr("Present"),
                    tr("Full screen, in large type, for a projector."),
                    partial(look.present, True),
                    ["F5", "Shift+F5"],
                ),
                Command(
                    "leave",
                    tr("Stop presenting"),
                    tr("Go back to the window."),
                    partial(look.present, False),
                    ["Esc"],
                    enabled=lambda: look.presenting,
                ),
                Command(
                    "controls",
                    tr("All controls, while presenting"),
                    tr("Show or hide all the controls."),
                    look.toggle_controls,
                    ["C"],
                    enabled=lambda: look.presenting,
                    checked=lambda: look.all_controls,
                ),
            ],
        )

    def _scenes(self) -> Menu:
        session, lecturing = self._session, self.lecturing

        def has_scenes() -> bool:
            return bool(session.document.scenes)

        def scenes() -> list[tuple[str, Callable[[], object]]]:
            return [
                (f"{n + 1}  {_opening_words(caption_of(scene))}", partial(lecturing.go_to, n))
                for n, scene in enumerate(session.document.scenes)
            ]

        return Menu(
            "scenes",
            tr("&Scenes"),
            [
                Command(
                    "next",
                    tr("Play, or next scene"),
                    tr("Play this scene's run, finish it, or go to the next scene."),
                    lecturing.forward,
                    ["PgDown"],
                    icon="on",
                ),
                Command(
                    "previous",
                    tr("Previous scene"),
                    tr("Go to the scene before."),
                    lecturing.back,
                    ["PgUp"],
                    icon="back",
                    enabled=has_scenes,
                ),
                Menu("go_to", tr("Go to"), listed=scenes),
                None,
                Command(
                    "add_scene",
                    tr("Add as a scene…"),
                    tr("Store what is on screen as a new scene."),
                    lecturing.add,
                ),
                Command(
                    "caption",
                    tr("Caption and controls…"),
                    tr("Write the caption, and choose what is presented."),
                    lecturing.edit_caption,
                    enabled=has_scenes,
                ),
                Command(
                    "update_scene",
                    tr("Update this scene"),
                    tr("Store what is on screen in place of this scene."),
                    lecturing.update,
                    enabled=has_scenes,
                ),
                Command(
                    "earlier",
                    tr("Move earlier"),
                    tr("Swap this scene with the one before."),
                    partial(lecturing.move, -1),
                    enabled=lambda: session.document.index > 0,
                ),
                Command(
                    "later",
                    tr("Move later"),
                    tr("Swap this scene with the next."),
                    partial(lecturing.move, 1),
                    enabled=lambda: session.document.index + 1 < len(session.document.scenes),
                ),
                Command(
                    "delete_scene",
                    tr("Delete this scene"),
                    tr("Take this scene out of the document."),
                    lecturing.delete,
                    enabled=has_scenes,
                ),
            ],
        )


def _opening_words(caption: str) -> str:
    words = " ".join(caption.split())
    return words if len(words) <= 48 else words[:47] + "…"
