"""The View menu."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from lrviz.base.i18n import tr_later
from lrviz.gui.actions.app_window import AppWindow
from lrviz.gui.actions.menus import Command, Menu, display_switch
from lrviz.gui.style.language import LANGUAGES
from lrviz.gui.style.theme import THEMES
from lrviz.gui.views.canvas import LAYERS, Canvas
from lrviz.gui.views.catalogue import PANELS
from lrviz.state.display import Display


@Command("Fit to view", "Show all the points.", "F", short="Fit")
def fit(app: AppWindow) -> None:
    app.session.set_display(app.scene.fitted().display)


def _zoom(factor: float, app: AppWindow) -> None:
    if isinstance(canvas := app.view("canvas"), Canvas):
        canvas.zoom(factor)


_ZOOM_IN = Command("Zoom in", "Look closer. The wheel does it too.", "Ctrl++ Ctrl+=", repeats=True)
_ZOOM_OUT = Command("Zoom out", "Look from further away.", "Ctrl+-", repeats=True)


_LOG_LOSS = Command("Log loss", "Show small losses as clearly as large ones.")
_LOG_STEPS = Command("Log steps", "Spread the first steps out.")
log_loss = display_switch(_LOG_LOSS, "log_loss", lambda shown, on: replace(shown, log_loss=on))
log_steps = display_switch(_LOG_STEPS, "log_steps", lambda shown, on: replace(shown, log_steps=on))


@Command("Next panel", "Show the next panel.", "P")
def next_panel(app: AppWindow) -> None:
    order, display = [None] * app.appearance.presenting + [*PANELS], app.scene.display
    place = order.index(display.panel) + 1 if display.panel in order else 0
    app.session.set_display(replace(display, panel=order[place % len(order)]))


@Command("Present", "Full screen, in large type, for a projector.", "F5 Shift+F5")
def present(app: AppWindow) -> None:
    app.appearance.present(True)


@Command(
    "Stop presenting",
    "Go back to the window.",
    "Esc",
    enabled=lambda app: app.appearance.presenting,
)
def leave(app: AppWindow) -> None:
    app.appearance.present(False)


@Command(
    "All controls, while presenting",
    "Show or hide all the controls.",
    "C",
    enabled=lambda app: app.appearance.presenting,
    checked=lambda app: app.appearance.all_controls,
)
def all_controls(app: AppWindow) -> None:
    app.appearance.toggle_controls()


def _layer(name: str) -> Command:
    def switch(display: Display, on: bool) -> Display:
        layers = {*display.layers, name} if on else {*display.layers} - {name}
        return (
            display if layers == {*display.layers} else replace(display, layers=(*sorted(layers),))
        )

    return display_switch(Command(LAYERS[name].title, LAYERS[name].help), f"layer_{name}", switch)


def _panel(name: str) -> Command:
    command = Command(PANELS[name].title, PANELS[name].help)
    return display_switch(command, f"panel_{name}", lambda shown, _: replace(shown, panel=name))


def _preference(key: str, tip: str, titles: Mapping[str, str]) -> list[Command]:
    def choice(value: str) -> Command:
        command = Command(
            titles[value], tip, checked=lambda app: app.appearance.chosen(key) == value
        )
        return command(lambda app: app.appearance.choose(key, value), f"{key}_{value}")

    return list(map(choice, titles))


_THEMES = _preference(
    "theme", tr_later("The colours of the window."), {n: t.title for n, t in THEMES.items()}
)
_LANGUAGES = _preference(
    "language",
    tr_later("The language of the window and the lesson."),
    {"": tr_later("As the system")} | LANGUAGES,
)
MENU = Menu(
    "view",
    tr_later("&View"),
    [
        *(
            fit,
            _ZOOM_IN(partial(_zoom, 0.8), "zoom_in"),
            _ZOOM_OUT(partial(_zoom, 1.25), "zoom_out"),
        ),
        Menu("layers", tr_later("Layers"), [*map(_layer, LAYERS)]),
        Menu("axes", tr_later("Loss chart"), [log_loss, log_steps]),
        Menu("panels", tr_later("Panel"), [*map(_panel, PANELS), None, next_panel]),
        None,
        Menu("themes", tr_later("Theme"), _THEMES),
        Menu("languages", tr_later("Language"), _LANGUAGES),
        *(None, present, leave, all_controls),
    ],
)
