"""The View menu."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from lrviz.base.i18n import tr_later
from lrviz.data.notation import NOTATIONS, Notation
from lrviz.gui.actions import presenting
from lrviz.gui.actions.app_window import AppWindow
from lrviz.gui.actions.menus import Command, Menu, display_switch
from lrviz.gui.drawing.options import Options
from lrviz.gui.style.language import LANGUAGES
from lrviz.gui.style.theme import THEMES
from lrviz.gui.views.canvas import Canvas
from lrviz.gui.views.catalogue import CANVAS, LOSS, VIEWS, desktop_views, presented_views


@Command("Fit to view", "Show all the points.", "F")
def fit(app: AppWindow) -> None:
    app.session.set_display(app.scene.fitted().display)


def _zoom(factor: float, app: AppWindow) -> None:
    canvas = app.view(CANVAS)
    if isinstance(canvas, Canvas):
        canvas.zoom(factor)


_ZOOM_IN = Command("Zoom in", "Look closer. The wheel does it too.", "Ctrl++ Ctrl+=", repeats=True)
_ZOOM_OUT = Command("Zoom out", "Look from further away.", "Ctrl+-", repeats=True)


def _options_menu(options: Options) -> Menu:
    switches = [
        display_switch(Command(switch.title, switch.help), switch.name, switch.turned)
        for switch in options.switches
    ]
    entries = [fit, None, *switches] if options.offers_fit else switches
    return Menu(options.name, options.menu_title, entries)


@Command("Next view", "Show the next of the views.", "P")
def next_panel(app: AppWindow) -> None:
    """It takes the place of the last view."""
    scene = app.scene
    if app.appearance.presenting:
        *staying, last = presented_views(scene)
    else:
        *staying, last = desktop_views(scene.display)
    offered = [name for name, entry in VIEWS.items() if name == last or entry.has_content(scene)]
    order = [name for name in offered if name not in staying]
    _show(order[(order.index(last) + 1) % len(order)], app)


def _show(name: str, app: AppWindow) -> None:
    """As the panel, or while presenting as the last view."""
    display = app.scene.display
    if display.filling:
        display = replace(display, filling=name)
    if app.appearance.presenting:
        views = presented_views(app.scene)
        if name not in views:
            views = (*views[:-1], name)
        app.session.set_slide(replace(app.scene.slide, views=views))
    elif name == display.lead:
        display = replace(display, lead=desktop_views(display).panel, panel=name)
    else:
        display = replace(display, panel=name)
    app.session.set_display(display)


@Command("Swap with the large view", "Let the panel and the large view change places.")
def swap_views(app: AppWindow) -> None:
    _show(desktop_views(app.scene.display).lead, app)


def _panel(name: str) -> Command:
    def is_chosen(app: AppWindow) -> bool:
        if app.appearance.presenting:
            return name in presented_views(app.scene)
        return name == desktop_views(app.scene.display).panel

    view = VIEWS[name].view
    command = Command(view.title, view.help, checked=is_chosen)
    return command(partial(_show, name), f"panel_{name}")


def _preference(key: str, tip: str, titles: Mapping[str, str]) -> list[Command]:
    def choice(value: str) -> Command:
        command = Command(
            titles[value], tip, checked=lambda app: app.appearance.chosen(key) == value
        )
        return command(lambda app: app.appearance.choose(key, value), f"{key}_{value}")

    return list(map(choice, titles))


def _notation(notation: Notation) -> Command:
    def is_chosen(app: AppWindow) -> bool:
        return app.session.document.notation == notation

    def choose(app: AppWindow) -> None:
        app.session.set_notation(notation)

    command = Command(
        notation.title,
        "The symbols for the weights, the bias and the probability. No number changes.",
        checked=is_chosen,
    )
    return command(choose, f"notation_{notation.name}")


_THEMES = _preference(
    "theme",
    tr_later("The colours of the window."),
    {name: theme.title for name, theme in THEMES.items()},
)
_LANGUAGES = _preference(
    "language",
    tr_later("The language of the window and the lesson."),
    {"": tr_later("As the system")} | LANGUAGES,
)
_OPTIONS = [_options_menu(entry.options) for entry in VIEWS.values() if entry.options]
_PANELS = [_panel(name) for name in VIEWS if name != LOSS]
MENU = Menu(
    "view",
    tr_later("&View"),
    [
        fit,
        _ZOOM_IN(partial(_zoom, 0.8), "zoom_in"),
        _ZOOM_OUT(partial(_zoom, 1.25), "zoom_out"),
        *_OPTIONS,
        Menu("panels", tr_later("Panel"), [*_PANELS, None, next_panel, swap_views]),
        None,
        Menu("notations", tr_later("Notation"), list(map(_notation, NOTATIONS.values()))),
        Menu("themes", tr_later("Theme"), _THEMES),
        Menu("languages", tr_later("Language"), _LANGUAGES),
        None,
        *presenting.ENTRIES,
    ],
)
