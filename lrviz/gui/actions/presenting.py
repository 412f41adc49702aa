"""The View menu's entries for a projector."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication, QScreen

from lrviz.base.i18n import tr_later
from lrviz.gui.actions.app_window import AppWindow
from lrviz.gui.actions.menus import Command, Menu


def _is_presenting(app: AppWindow) -> bool:
    return app.appearance.presenting


@Command(
    "Present",
    "Full screen, in large type. A second screen shows it, and this one keeps your notes.",
    "F5 Shift+F5",
)
def present(app: AppWindow) -> None:
    app.appearance.present()


@Command(
    "Stop presenting", "Go back to the window.", icon="close", enabled=_is_presenting, short="Stop"
)
def leave(app: AppWindow) -> None:
    app.appearance.stop_presenting()


@Command(
    "Close the topmost thing",
    "End the blank screen, put the pen down or close a message. Then stop presenting.",
    "Esc",
    enabled=lambda app: app.appearance.presenting or app.session.tool == "pen",
)
def escape(app: AppWindow) -> None:
    appearance = app.appearance
    if appearance.is_blank:
        appearance.toggle_blank()
    elif app.close_topmost():
        pass
    elif app.session.tool == "pen":
        app.session.choose_tool("point")
    elif appearance.all_controls:
        appearance.toggle_controls()
    else:
        appearance.stop_presenting()


@Command(
    "Notes",
    "Show the scene's notes, or fold them away.",
    "N",
    enabled=lambda app: app.session.document.scenes and not app.appearance.fills_screen,
    checked=lambda app: app.appearance.shows_notes,
)
def notes(app: AppWindow) -> None:
    app.appearance.toggle_notes()


@Command(
    "All controls",
    "While presenting, show or hide all the controls.",
    "C",
    enabled=lambda app: app.appearance.fills_screen,
    checked=lambda app: app.appearance.all_controls,
)
def all_controls(app: AppWindow) -> None:
    app.appearance.toggle_controls()


@Command(
    "Blank the screen",
    "While presenting, show nothing until the next key or click.",
    "B .",
    short="Blank",
    enabled=_is_presenting,
    checked=lambda app: app.appearance.is_blank,
)
def blank(app: AppWindow) -> None:
    app.appearance.toggle_blank()


def _screens(app: AppWindow) -> list[tuple[str, Callable[[], object]]]:
    def title(screen: QScreen) -> str:
        return (
            f"{screen.model() or screen.name()}  {screen.size().width()}×{screen.size().height()}"
        )

    return [(title(s), partial(app.appearance.present_on, s)) for s in QGuiApplication.screens()]


SCREENS = Menu("screens", tr_later("Present on"), listed=_screens)
ENTRIES = present, SCREENS, leave, all_controls, blank, notes
