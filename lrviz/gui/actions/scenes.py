"""The Scenes menu."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from lrviz.base.i18n import tr, tr_later
from lrviz.files.pictures import save_bytes
from lrviz.gui.actions.app_window import AppWindow
from lrviz.gui.actions.clicker import next_scene, previous_scene
from lrviz.gui.actions.menus import Command, Menu
from lrviz.gui.controls.prompts import ask, open_dialog
from lrviz.gui.dialogs.scene_editor import SceneEditor
from lrviz.gui.dialogs.scene_list import SceneList
from lrviz.gui.storage.file_chooser import Target
from lrviz.gui.storage.lesson_pdf import LessonPdf, played
from lrviz.gui.views.catalogue import desktop_views
from lrviz.state.display import Display
from lrviz.state.document import Document
from lrviz.state.scene import Scene
from lrviz.state.slide import Slide
from lrviz.state.snapshot import Snapshot


def _has_scenes(app: AppWindow) -> bool:
    return bool(app.session.document.scenes)


def _is_changed(app: AppWindow) -> bool:
    return app.session.document.has_changed_scene


@Command("List of scenes…", "Go to any scene, or reorder them.", "L", enabled=_has_scenes)
def list_scenes(app: AppWindow) -> None:
    open_dialog(SceneList(app, app.context.look, app.session))


def _write_slide(app: AppWindow, scene: Scene, stored: Callable[[Slide], Document]) -> None:
    """Open the editor. `stored` gives the document with a slide stored in it."""
    lesson = [each.slide for each in app.session.document.scenes]
    editor = SceneEditor(
        app, app.context, scene, lesson, lambda slide: app.session.rearrange(stored(slide))
    )
    editor.typed.connect(lambda slide: app.recovery.keep_typed(stored(slide)))
    editor.finished.connect(lambda _: app.recovery.keep_typed(None))
    open_dialog(editor)


def _suggested_slide(snapshot: Snapshot) -> Slide:
    """What a scene that looks like this would show while presenting."""
    scene = snapshot.scene
    lead, loss, panel = desktop_views(scene.display)
    has_chosen_panel = panel != Display.panel
    is_at_best = snapshot.best is not None and snapshot.loss - snapshot.best.loss < 1e-9
    was_solved = is_at_best and not scene.run.last
    shows_result = scene.finished and has_chosen_panel
    plays = scene.matrix.trainable and not was_solved and not shows_result
    if scene.display.filling:
        views = [scene.display.filling]
    elif not plays:
        views = [lead, panel]
    elif has_chosen_panel:
        views = [lead, loss, panel]
    else:
        views = [lead, loss]
    return Slide(plays=plays, views=tuple(views))


@Command("Add as a scene…", "Store what is on screen as a new scene.")
def add_scene(app: AppWindow) -> None:
    app.session.pause()
    slide = _suggested_slide(app.snapshot)
    slide = app.session.document.with_chapter(slide, app.scene.slide.chapter)
    scene = replace(app.scene, slide=slide)

    def stored(written: Slide) -> Document:
        return app.session.document.with_scene_added(scene.with_slide(written))

    _write_slide(app, scene, stored)


@Command(
    "Edit this scene…",
    "Write its words and its board, and choose what is presented.",
    enabled=_has_scenes,
)
def edit_scene(app: AppWindow) -> None:
    app.session.pause()
    _write_slide(app, app.scene, lambda slide: app.session.document.with_slide(slide))


@Command(
    "Update this scene",
    "Store what is on screen in place of this scene.",
    short="Keep",
    enabled=_has_scenes,
)
def update_scene(app: AppWindow) -> None:
    app.session.rearrange(app.session.document.with_scene_updated())


@Command(
    "Restore this scene", "Show this scene as it is stored.", short="Drop", enabled=_is_changed
)
def drop_change(app: AppWindow) -> None:
    app.session.rearrange(app.session.document.showing(app.session.document.index))


def _move(by: int, app: AppWindow) -> None:
    document = app.session.document
    chapter = document.scenes[document.index + by].slide.chapter
    app.session.rearrange(document.with_scene_moved(document.index, document.index + by, chapter))


_EARLIER = Command(
    "Move earlier",
    "Swap this scene with the one before.",
    enabled=lambda app: app.session.document.index > 0,
)
_LATER = Command(
    "Move later",
    "Swap this scene with the next.",
    enabled=lambda app: app.session.document.index + 1 < len(app.session.document.scenes),
)


@Command("Delete this scene", "Take this scene out of the document.", enabled=_has_scenes)
def delete_scene(app: AppWindow) -> None:
    app.session.rearrange(app.session.document.without_scene())


@Command(
    "Export the lesson as a PDF…",
    "A page for each scene, with or without its notes.",
    enabled=_has_scenes,
)
def export_lesson(app: AppWindow) -> None:
    def write(path: Path, pages: list[Snapshot]) -> None:
        pdf = LessonPdf(app, app.context, pages)
        app.saving.write(
            path, lambda path, progress: save_bytes(path, pdf.content(progress)), pdf.wrap_up
        )

    def choose_file(scenes: tuple[Scene, ...]) -> None:
        def play(path: Path) -> None:
            app.saving.prepare(partial(played, scenes), partial(write, path))

        name = f"{app.session.path.stem if app.session.path else tr('lesson')}.pdf"
        app.file_chooser.to_save(tr("Export the lesson"), Target(name, "PDF"), play)

    scenes = app.session.document.scenes
    if not any(scene.slide.notes for scene in scenes):
        choose_file(scenes)
        return
    bare = tuple(replace(scene, slide=replace(scene.slide, notes="")) for scene in scenes)
    answers = {
        tr("Without notes"): partial(choose_file, bare),
        tr("With notes"): partial(choose_file, scenes),
    }
    ask(app, tr("Should the pages hold your notes? A handout is better without."), answers)


MENU = Menu(
    "scenes",
    tr_later("&Scenes"),
    [
        next_scene,
        previous_scene,
        list_scenes,
        None,
        add_scene,
        edit_scene,
        update_scene,
        drop_change,
        _EARLIER(partial(_move, -1), "earlier"),
        _LATER(partial(_move, 1), "later"),
        delete_scene,
        None,
        export_lesson,
    ],
)
