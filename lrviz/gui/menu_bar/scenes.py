"""The Scenes menu."""

from collections.abc import Callable
from functools import partial

from lrviz.core.text import tr
from lrviz.gui.commands.commands import Commands
from lrviz.gui.language import caption_of
from lrviz.gui.menus import Command, Menu


def scenes_menu(commands: Commands) -> Menu:
    session, lecturing = commands.session, commands.lecturing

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
