"""Moving, hiding, deleting, copying and inserting many scenes of a lesson at once.

The scene on screen stays there, with what was changed in it, unless it is deleted.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from lrviz.state.document import Document
from lrviz.state.outline import chapters_of
from lrviz.state.scene import Scene, new_identity
from lrviz.state.slide import Slide


class Gap(NamedTuple):
    """A place between two scenes. Where one chapter ends and another begins there are two."""

    before: int  # the index of the scene that follows it
    chapter: str


def gap_before(document: Document, index: int) -> Gap:
    return Gap(index, document.scenes[index].slide.chapter)


def gap_after(document: Document, index: int) -> Gap:
    if not document.scenes:
        return Gap(0, "")
    return Gap(index + 1, document.scenes[index].slide.chapter)


def with_scenes_moved(document: Document, indices: Collection[int], gap: Gap) -> Document:
    """They join the gap's chapter. But a whole chapter that is put between two others stays one."""
    others = [index for index in range(len(document.scenes)) if index not in indices]
    earlier = [index for index in others if index < gap.before]
    later = others[len(earlier) :]
    is_between_chapters = _is_between_chapters([document.scenes[i] for i in others], len(earlier))
    if not (is_between_chapters and _has_whole_chapter(document, indices)):
        document = _with_slides_changed(document, indices, _joining(document, gap.chapter))
    order = [*earlier, *sorted(indices), *later]
    if order == sorted(order):
        return document
    scenes = tuple(document.scenes[index] for index in order)
    return replace(document, scenes=scenes, index=order.index(document.index))


def with_scenes_hidden(document: Document, indices: Collection[int], is_hidden: bool) -> Document:
    def change(slide: Slide) -> Slide:
        return replace(slide, is_hidden=is_hidden)

    return _with_slides_changed(document, indices, change)


def without_scenes(document: Document, indices: Collection[int]) -> Document:
    """A deleted scene on screen gives way to the next. The very last leaves its points there."""
    kept = [index for index in range(len(document.scenes)) if index not in indices]
    if not kept:
        return replace(document, scene=document.scene.with_slide(Slide()), scenes=(), index=0)
    shorter = replace(document, scenes=tuple(document.scenes[index] for index in kept))
    if document.index in kept:
        return replace(shorter, index=kept.index(document.index))
    following = next((index for index in kept if index > document.index), kept[-1])
    return shorter.showing(kept.index(following))


def copies_of(document: Document, indices: Collection[int]) -> tuple[Scene, ...]:
    """As they are stored. Chapters' names go with them only if a whole chapter is among them."""
    keeps_chapters = _has_whole_chapter(document, indices)
    scenes = [document.scenes[index] for index in sorted(indices)]
    if not keeps_chapters:
        scenes = [replace(scene, slide=replace(scene.slide, chapter="")) for scene in scenes]
    return tuple(map(_with_only_its_own_chinese, scenes))


def with_scenes_inserted(document: Document, scenes: Sequence[Scene], gap: Gap) -> Document:
    """As new scenes. They join the gap's chapter, unless they bring their own and split none."""
    has_chapters = any(scene.slide.chapter for scene in scenes)
    keeps_chapters = has_chapters and _is_between_chapters(document.scenes, gap.before)
    added = []
    for scene in scenes:
        chapter = scene.slide.chapter if keeps_chapters else gap.chapter
        slide = document.with_chapter(scene.slide, chapter)
        added.append(replace(scene, slide=slide, identity=new_identity()))
    all_scenes = (*document.scenes[: gap.before], *added, *document.scenes[gap.before :])
    longer = replace(document, scenes=all_scenes)
    if not document.scenes:
        return longer.showing(0)
    if document.index < gap.before:
        return longer
    return replace(longer, index=document.index + len(added))


def _has_whole_chapter(document: Document, indices: Collection[int]) -> bool:
    named = [chapter for chapter in chapters_of(document) if chapter.name]
    return any(set(chapter.indices) <= set(indices) for chapter in named)


def _is_between_chapters(scenes: Sequence[Scene], before: int) -> bool:
    if before in (0, len(scenes)):
        return True
    return scenes[before - 1].slide.chapter != scenes[before].slide.chapter


def _joining(document: Document, chapter: str) -> Callable[[Slide], Slide]:
    def join(slide: Slide) -> Slide:
        return slide if slide.chapter == chapter else document.with_chapter(slide, chapter)

    return join


def _with_slides_changed(
    document: Document, indices: Collection[int], change: Callable[[Slide], Slide]
) -> Document:
    """The very same document if nothing changes."""

    def changed(scene: Scene) -> Scene:
        slide = change(scene.slide)
        return scene if slide == scene.slide else replace(scene, slide=slide)

    scenes = tuple(
        changed(scene) if index in indices else scene for index, scene in enumerate(document.scenes)
    )
    if scenes == document.scenes:
        return document
    on_screen = document.scene
    if document.index in indices:
        on_screen = changed(on_screen) if document.has_draft else scenes[document.index]
    return replace(document, scene=on_screen, scenes=scenes)


def _with_only_its_own_chinese(scene: Scene) -> Scene:
    """A scene keeps the Chinese of words that have since been rewritten. A copy does not."""
    names = scene.dataset.names
    in_use = {*scene.slide.words, *names.features, *names.classes, names.label}
    chinese = {
        english: translation
        for english, translation in scene.slide.chinese.items()
        if english in in_use or translation in in_use  # columns may be in Chinese just now
    }
    return replace(scene, slide=replace(scene.slide, chinese=chinese))
