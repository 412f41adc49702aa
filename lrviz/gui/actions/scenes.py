"""The Scenes menu."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr, tr_later
from lrviz.data.dataset import Dataset
from lrviz.files.pictures import save_bytes
from lrviz.gui.actions.app_window import AppWindow
from lrviz.gui.actions.clicker import next_scene, previous_scene
from lrviz.gui.actions.menus import Command, Menu
from lrviz.gui.controls.prompts import ask, open_dialog
from lrviz.gui.dialogs.scene_editor import SceneEditor
from lrviz.gui.dialogs.scene_list import SceneList
from lrviz.gui.session.arranger import Arranger
from lrviz.gui.storage.file_chooser import Target
from lrviz.gui.storage.lesson_pdf import LessonPdf, chapter_numbers, played
from lrviz.gui.views.catalogue import desktop_views
from lrviz.state.arranging import gap_after, gap_before, with_scenes_inserted
from lrviz.state.display import Display
from lrviz.state.document import Document
from lrviz.state.scene import Scene
from lrviz.state.slide import Slide
from lrviz.state.snapshot import Snapshot


def _has_scenes(app: AppWindow) -> bool:
    return bool(app.session.document.scenes)


def _is_changed(app: AppWindow) -> bool:
    return app.session.document.has_changed_scene


@Command(
    "List of scenes…",
    "Go to any scene, or move, hide, copy and delete scenes.",
    "L",
    enabled=_has_scenes,
)
def list_scenes(app: AppWindow) -> None:
    open_dialog(SceneList(app, app.context.look, app.session))


def _write_slide(
    app: AppWindow,
    scene: Scene,
    stored: Callable[[Slide], Document],
    show: Callable[[Document], object],
) -> None:
    """Open the editor. `stored` gives the document with a slide stored in it, for `show`."""
    session = app.session
    lesson = [each.slide for each in session.document.scenes]
    editor = SceneEditor(
        app,
        app.context,
        scene,
        lesson,
        session.document.notation,
        lambda slide: show(stored(slide)),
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

    _write_slide(app, scene, stored, app.session.rearrange)


@Command(
    "Add a scene with only a board…",
    "Write a title, an agenda or a question, to come after this scene.",
    enabled=_has_scenes,
)
def add_board_scene(app: AppWindow) -> None:
    session = app.session
    session.pause()
    gap = gap_after(session.document, session.document.index)
    slide = session.document.with_chapter(Slide(views=("board",)), gap.chapter)
    scene = Scene.of(Dataset.empty()).with_slide(slide)

    def stored(written: Slide) -> Document:
        document = session.document
        own_gap = gap._replace(chapter=written.chapter)
        return with_scenes_inserted(document, [scene.with_slide(written)], own_gap)

    _write_slide(app, scene, stored, partial(Arranger(app, session).show_added, index=gap.before))


@Command(
    "Edit this scene…",
    "Write its words and its board, and choose what is presented.",
    enabled=_has_scenes,
)
def edit_scene(app: AppWindow) -> None:
    app.session.pause()

    def stored(written: Slide) -> Document:
        return app.session.document.with_slide(written)

    _write_slide(app, app.scene, stored, app.session.rearrange)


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


@Command(
    "Move earlier",
    "Swap this scene with the one before.",
    enabled=lambda app: app.session.document.index > 0,
)
def earlier(app: AppWindow) -> None:
    document = app.session.document
    Arranger(app, app.session).move([document.index], gap_before(document, document.index - 1))


@Command(
    "Move later",
    "Swap this scene with the next.",
    enabled=lambda app: app.session.document.index + 1 < len(app.session.document.scenes),
)
def later(app: AppWindow) -> None:
    document = app.session.document
    Arranger(app, app.session).move([document.index], gap_after(document, document.index + 1))


@Command("Copy this scene", "Copy it, to paste into this lesson or another.", enabled=_has_scenes)
def copy_scene(app: AppWindow) -> None:
    app.session.confirm(Arranger(app, app.session).copy([app.session.document.index]))


@Command("Paste scenes", "Put the copied scenes after this one.")
def paste_scenes(app: AppWindow) -> None:
    app.opening.paste_scenes(QGuiApplication.clipboard().mimeData())


@Command("Delete this scene", "Take this scene out of the document.", enabled=_has_scenes)
def delete_scene(app: AppWindow) -> None:
    Arranger(app, app.session).delete([app.session.document.index])


@Command(
    "Export the lesson as a PDF…",
    "A page for each scene, with or without its notes.",
    enabled=_has_scenes,
)
def export_lesson(app: AppWindow) -> None:
    document = app.session.document

    def write(path: Path, pages: list[Snapshot]) -> None:
        pdf = LessonPdf(app, app.context, pages, chapter_numbers(document))
        app.saving.write(
            path, lambda path, progress: save_bytes(path, pdf.content(progress)), pdf.wrap_up
        )

    def choose_file(scenes: tuple[Scene, ...]) -> None:
        def play(path: Path) -> None:
            app.saving.prepare(partial(played, scenes, document.notation), partial(write, path))

        name = f"{app.session.path.stem if app.session.path else tr('lesson')}.pdf"
        app.file_chooser.to_save(tr("Export the lesson"), Target(name, "PDF"), play)

    scenes = tuple(scene for scene in document.scenes if not scene.slide.is_hidden)
    if not scenes:
        raise Refusal(tr("Every scene is hidden, so there is nothing to export."))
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
        add_board_scene,
        edit_scene,
        update_scene,
        drop_change,
        None,
        earlier,
        later,
        copy_scene,
        paste_scenes,
        delete_scene,
        None,
        export_lesson,
    ],
)
