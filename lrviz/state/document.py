"""A document: the scene on screen, and the stored scenes of a lesson."""

from __future__ import annotations

from dataclasses import dataclass, replace

from lrviz.data.notation import USUAL, Notation
from lrviz.state.scene import Scene, new_identity
from lrviz.state.slide import Slide


@dataclass(frozen=True, eq=False)
class Document:
    """`scene` is a working copy, so playing about never spoils a stored scene."""

    scene: Scene
    scenes: tuple[Scene, ...] = ()
    index: int = 0  # which stored scene the working copy came from
    notation: Notation = USUAL

    @property
    def stored(self) -> Scene:
        return self.scenes[self.index]

    @property
    def has_draft(self) -> bool:
        """The scene on screen is not the very one that is stored."""
        return bool(self.scenes) and self.scene is not self.stored

    @property
    def has_changed_scene(self) -> bool:
        """The scene on screen was edited or rearranged, and not just played."""
        return self.has_draft and not self.scene.is_set_up_like(self.stored)

    @property
    def has_changed_run(self) -> bool:
        """The scene on screen has other points, settings or weights than the stored one."""
        return self.has_draft and not self.scene.has_run_of(self.stored)

    @property
    def change(self) -> Document:
        """The scene on screen and its stored form, without the rest of the lesson."""
        return replace(self, scenes=(self.stored,), index=0)

    @property
    def next_index(self) -> int | None:
        """Of the next scene that is not hidden."""
        return self._first_not_hidden(range(self.index + 1, len(self.scenes)))

    @property
    def previous_index(self) -> int | None:
        return self._first_not_hidden(range(self.index - 1, -1, -1))

    def _first_not_hidden(self, indices: range) -> int | None:
        return next((index for index in indices if not self.scenes[index].slide.is_hidden), None)

    def index_of(self, scene: Scene) -> int | None:
        """Where that scene stands now, however it was moved or edited. None if it was deleted."""
        identities = [stored.identity for stored in self.scenes]
        return identities.index(scene.identity) if scene.identity in identities else None

    def showing(self, index: int) -> Document:
        return replace(self, scene=self.scenes[index], index=index)

    def with_change(self, change: Document) -> Document:
        """Show again a `change` that was left, on top of all that was stored since.

        Where it would take the place of later work, it becomes a scene of its own.
        """
        before = change.stored
        index = self.index_of(before)
        if index is None:
            return self.with_scene_added(change.scene)
        stored = self.scenes[index]
        left_edits = change.scene.slide.changes_since(before.slide)
        later_edits = stored.slide.changes_since(before.slide)
        scene = change.scene.with_slide(replace(stored.slide, **left_edits))
        was_updated = stored.revision != before.revision
        if was_updated or left_edits.keys() & later_edits.keys():
            return self.showing(index).with_scene_added(scene)
        return replace(self, scene=scene, index=index)

    def with_scene_added(self, scene: Scene) -> Document:
        """After the scene on screen."""
        index = self.index + 1 if self.scenes else 0
        slide = self.with_chapter(scene.slide, scene.slide.chapter)
        added = _rewound(replace(scene, identity=new_identity(), slide=slide))
        scenes = (*self.scenes[:index], added, *self.scenes[index:])
        return replace(self, scenes=scenes).showing(index)

    def with_scene_updated(self) -> Document:
        return self._storing(replace(self.scene, revision=new_identity()))

    def with_slide(self, slide: Slide) -> Document:
        """Store other words or views, without storing what was tried in the scene."""
        slide = self.with_chapter(slide, slide.chapter)
        document = self._storing(self.stored.with_slide(slide))
        return replace(document, scene=self.scene.with_slide(slide))

    def with_chapter(self, slide: Slide, chapter: str) -> Slide:
        """The slide in that chapter, with the chapter's Chinese if another scene has it."""
        chinese = dict(slide.chinese)
        for other in (scene.slide for scene in self.scenes):
            if other.chapter == chapter and chapter in other.chinese:
                chinese[chapter] = other.chinese[chapter]
        return replace(slide, chapter=chapter, chinese=chinese)

    def _storing(self, scene: Scene) -> Document:
        scenes = (*self.scenes[: self.index], _rewound(scene), *self.scenes[self.index + 1 :])
        return replace(self, scenes=scenes)


def _rewound(scene: Scene) -> Scene:
    """Ready for the clicker to reveal and to play."""
    scene = scene.displaying(lines_shown=1)
    return scene.at(0) if scene.slide.plays and scene.finished else scene
