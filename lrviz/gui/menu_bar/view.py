"""The View menu."""

from functools import partial

from lrviz.core.text import tr
from lrviz.gui.commands.commands import Commands
from lrviz.gui.language import LANGUAGES
from lrviz.gui.menu_bar.staging import staged
from lrviz.gui.menus import Command, Menu
from lrviz.gui.panels import PANELS
from lrviz.gui.theme import THEMES
from lrviz.gui.views.canvas import LAYERS, Canvas


def view_menu(commands: Commands) -> Menu:
    session, look = commands.session, commands.appearance

    def zoom(factor: float) -> None:
        if isinstance(canvas := commands.view("canvas"), Canvas):
            canvas.zoom(factor)

    def layer(name: str) -> Command:
        title, tip = tr(LAYERS[name].title), tr(LAYERS[name].help)
        return Command(
            f"layer_{name}",
            title,
            tip,
            partial(commands.editing.toggle_layer, name),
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
        staged(session, f"panel_{name}", tr(view.title), tr(view.help), "panel", name)
        for name, view in PANELS.items()
    ]
    axes = [
        staged(
            session,
            "log_loss",
            tr("Log loss"),
            tr("Show small losses as clearly as large ones."),
            "log_loss",
            True,
        ),
        staged(
            session,
            "log_steps",
            tr("Log steps"),
            tr("Spread the first steps out."),
            "log_steps",
            True,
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
                commands.editing.fit,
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
                        commands.lecturing.next_panel,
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
