"""The View menu."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from lrviz.base.i18n import tr_later
from lrviz.gui.actions import presenting
from lrviz.gui.actions.app_window import AppWindow
from lrviz.gui.actions.menus import Command, Menu, display_switch
from lrviz.gui.style.language import LANGUAGES
from lrviz.gui.style.theme import THEMES
from lrviz.gui.views.canvas import LAYERS, Canvas
from lrviz.gui.views.catalogue import VIEWS, desktop_views, presented_views
from lrviz.state.display import Display


@Command("Fit to view", "Show all the points.", "F")
def fit(app: AppWindow) -> None:
    app.session.set_display(app.scene.fitted().display)


def _zoom(factor: float, app: AppWindow) -> None:
    if isinstance(canvas := app.view("canvas"), Canvas):
        canvas.zoom(factor)


_ZOOM_IN = Command("Zoom in", "Look closer. The wheel does it too.", "Ctrl++ Ctrl+=", repeats=True)
_ZOOM_OUT = Command("Zoom out", "Look from further away.", "Ctrl+-", repeats=True)


_AXES = [
    display_switch(
        Command("Stretch the first steps", "Give the first steps, where most happens, more room."),
        "log_steps",
        lambda shown, on: replace(shown, log_steps=on),
    ),
    display_switch(
        Command("Count epochs", "Count the points seen, divided by the number of training points."),
        "epochs",
        lambda shown, on: replace(shown, epochs=on),
    ),
    display_switch(
        Command("Log scale", "Show small losses as clearly as large ones."),
        "log_loss",
        lambda shown, on: replace(shown, log_loss=on),
    ),
    display_switch(
        Command("Weights' length", "Chart the weights' length in place of the loss."),
        "weights_length",
        lambda shown, on: replace(shown, weights_length=on),
    ),
    display_switch(
        Command("Best possible loss", "Mark the lowest loss that any weights can have."),
        "best_loss",
        lambda shown, on: replace(shown, best_loss=on),
    ),
]


@Command("Next view", "Show the next of the views.", "P")
def next_panel(app: AppWindow) -> None:
    """While presenting, it takes the place of the last view."""
    scene = app.scene
    *staying, now = (
        presented_views(scene) if app.appearance.presenting else desktop_views(scene.display)
    )
    order = [
        name
        for name in VIEWS
        if name not in staying and (name != "board" or scene.slide.board or name == now)
    ]
    _show(order[(order.index(now) + 1) % len(order)], app)


def _show(name: str, app: AppWindow) -> None:
    display, slide = app.scene.display, app.scene.slide
    if app.appearance.presenting:
        views = presented_views(app.scene)
        app.session.set_slide(replace(slide, views=views if name in views else (*views[:-1], name)))
        app.session.set_display(replace(display, filling=display.filling and name))
    else:
        lead = desktop_views(display)[2] if name == display.lead else display.lead
        app.session.set_display(
            replace(display, lead=lead, panel=name, filling=display.filling and name)
        )


@Command("Swap with the large view", "Let the panel and the large view change places.")
def swap_views(app: AppWindow) -> None:
    _show(desktop_views(app.scene.display)[0], app)


def _layer(name: str) -> Command:
    def switch(display: Display, on: bool) -> Display:
        layers = {*display.layers, name} if on else {*display.layers} - {name}
        return (
            display if layers == {*display.layers} else replace(display, layers=(*sorted(layers),))
        )

    return display_switch(Command(LAYERS[name].title, LAYERS[name].help), f"layer_{name}", switch)


def _panel(name: str) -> Command:
    def is_shown(app: AppWindow) -> bool:
        presented = app.appearance.presenting
        return name in (
            presented_views(app.scene) if presented else desktop_views(app.scene.display)[2:]
        )

    return Command(VIEWS[name].title, VIEWS[name].help, checked=is_shown)(
        partial(_show, name), f"panel_{name}"
    )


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
        Menu("layers", tr_later("Layers"), [fit, None, *map(_layer, LAYERS)]),
        Menu("axes", tr_later("Loss chart"), _AXES),
        Menu(
            "panels",
            tr_later("Panel"),
            [*(_panel(name) for name in VIEWS if name != "loss"), None, next_panel, swap_views],
        ),
        None,
        Menu("themes", tr_later("Theme"), _THEMES),
        Menu("languages", tr_later("Language"), _LANGUAGES),
        *(None, *presenting.ENTRIES),
    ],
)
