"""The Scenes menu."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from textwrap import shorten

from lrviz.base.i18n import tr_later
from lrviz.gui.actions.app_window import AppWindow
from lrviz.gui.actions.menus import Command, Menu
from lrviz.gui.dialogs.prompts import open_dialog
from lrviz.gui.dialogs.scene import SceneDialog
from lrviz.gui.style.language import caption_of
from lrviz.state.scene import Scene


def _has_scenes(app: AppWindow) -> bool:
    return bool(app.session.document.scenes)


@Command(
    "Play, or next scene",
    "Play this scene's run, finish it, or go to the next scene.",
    "PgDown",
    icon="on",
)
def next_scene(app: AppWindow) -> None:
    scene, plays = app.scene, app.scene.slide.plays or not _has_scenes(app)
    if app.session.playing:
        app.player.finish()
    elif plays and not scene.finished and scene.matrix.trainable:
        app.player.toggle()
    else:
        app.session.go_to(app.session.document.index + 1)


@Command("Previous scene", "Go to the scene before.", "PgUp", icon="back", enabled=_has_scenes)
def previous_scene(app: AppWindow) -> None:
    app.session.go_to(max(app.session.document.index - 1, 0))


@Command("Add as a scene…", "Store what is on screen as a new scene.")
def add_scene(app: AppWindow) -> None:
    app.session.pause()
    scene = replace(
        app.scene, slide=replace(app.scene.slide, caption="", plays=not app.scene.finished)
    )

    def add(described: Scene) -> None:
        app.session.rearrange(app.session.document.with_scene_added(described))

    open_dialog(SceneDialog(app, app.context.look, scene, add))


@Command(
    "Caption and controls…", "Write the caption, and choose what is presented.", enabled=_has_scenes
)
def edit_scene(app: AppWindow) -> None:
    def change(described: Scene) -> None:
        app.session.rearrange(app.session.document.with_scene_described(described))

    open_dialog(SceneDialog(app, app.context.look, app.session.document.stored, change))


@Command(
    "Update this scene", "Store what is on screen in place of this scene.", enabled=_has_scenes
)
def update_scene(app: AppWindow) -> None:
    app.session.rearrange(app.session.document.with_scene_updated())


@Command(
    "Move earlier",
    "Swap this scene with the one before.",
    enabled=lambda app: app.session.document.index > 0,
)
def earlier(app: AppWindow) -> None:
    app.session.rearrange(app.session.document.with_scene_moved(-1))


@Command(
    "Move later",
    "Swap this scene with the next.",
    enabled=lambda app: app.session.document.index + 1 < len(app.session.document.scenes),
)
def later(app: AppWindow) -> None:
    app.session.rearrange(app.session.document.with_scene_moved(1))


@Command("Delete this scene", "Take this scene out of the document.", enabled=_has_scenes)
def delete_scene(app: AppWindow) -> None:
    app.session.rearrange(app.session.document.without_scene())


def _listed(app: AppWindow) -> list[tuple[str, Callable[[], object]]]:
    return [
        (
            f"{n + 1}  {shorten(caption_of(scene), 48, placeholder='…')}",
            partial(app.session.go_to, n),
        )
        for n, scene in enumerate(app.session.document.scenes)
    ]


MENU = Menu(
    "scenes",
    tr_later("&Scenes"),
    [
        *(next_scene, previous_scene, Menu("go_to", tr_later("Go to"), listed=_listed), None),
        *(add_scene, edit_scene, update_scene, earlier, later, delete_scene),
    ],
)
