"""Every command's words, its key and its place in the menus."""

from lrviz.core.text import tr
from lrviz.gui.commands.commands import Commands
from lrviz.gui.menu_bar.data import data_menu
from lrviz.gui.menu_bar.edit import edit_menu
from lrviz.gui.menu_bar.file import file_menu
from lrviz.gui.menu_bar.run import run_menu
from lrviz.gui.menu_bar.scenes import scenes_menu
from lrviz.gui.menu_bar.view import view_menu
from lrviz.gui.menus import Command, Menu


def menu_bar(commands: Commands) -> list[Menu]:
    tip = tr("Show the keys and the formulas.")
    guide = Command("guide", tr("Keys and formulas"), tip, commands.guide, ["F1"])
    menus = file_menu, edit_menu, data_menu, run_menu, view_menu, scenes_menu
    return [*(menu(commands) for menu in menus), Menu("help", tr("&Help"), [guide])]
