"""The menus, in their order."""

from lrviz.base.i18n import tr_later
from lrviz.gui.actions import data, edit, file, run, scenes, view
from lrviz.gui.actions.app_window import AppWindow
from lrviz.gui.actions.menus import Command, Menu
from lrviz.gui.dialogs.guide import Guide
from lrviz.gui.dialogs.prompts import open_dialog


@Command("Keys and formulas", "Show the keys and the formulas.", "F1")
def guide(app: AppWindow) -> None:
    open_dialog(Guide(app, app.context.look, app.actions()))


def menu_bar() -> list[Menu]:
    menus = file.MENU, edit.MENU, data.MENU, run.menu(), view.MENU, scenes.MENU
    return [*menus, Menu("help", tr_later("&Help"), [guide])]
