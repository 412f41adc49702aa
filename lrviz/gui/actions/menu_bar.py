"""The menus, in their order."""

from lrviz.base.i18n import tr_later
from lrviz.gui.actions import data, edit, file, presenting, run, scenes, view
from lrviz.gui.actions.app_window import AppWindow
from lrviz.gui.actions.menus import Command, Menu
from lrviz.gui.controls.prompts import open_dialog
from lrviz.gui.dialogs.guide import Guide


@Command("Keys and formulas", "Show the keys and the formulas.", "F1")
def guide(app: AppWindow) -> None:
    open_dialog(Guide(app, app.context.look, app.snapshot.notation, app.actions()))


def _working_menus() -> list[Menu]:
    return [file.MENU, edit.MENU, data.MENU, run.menu(), view.MENU, scenes.MENU]


def menu_bar() -> list[Menu]:
    return [*_working_menus(), Menu("help", tr_later("&Help"), [guide])]


def keys_only() -> Menu:
    """Commands that have a key, and are in no menu that is ever shown."""
    return Menu("keys", "", [presenting.escape])


def presenter_menu() -> Menu:
    """The menu that stands in for the menu bar and for the keys while presenting."""
    entries = [
        scenes.list_scenes,
        view.next_panel,
        presenting.all_controls,
        edit.wipe,
        None,
        *_working_menus(),
        None,
        presenting.blank,
        presenting.leave,
    ]
    return Menu("presenter", "", entries)
