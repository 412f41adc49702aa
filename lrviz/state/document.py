"""A document: the scene on screen, and the stored scenes of a lesson."""

from __future__ import annotations

from dataclasses import dataclass, replace

from lrviz.state.scene import Scene
from lrviz.state.slide import Slide


@dataclass(frozen=True, eq=False)
class Document:
    """`scene` is a working copy, so playing about never spoils a stored scene."""

    scene: Scene
    scenes: tuple[Scene, ...] = ()
    index: int = 0  # which stored scene the working copy came from

    @property
    def stored(self) -> Scene:
        return self.scenes[self.index]

    @property
    def has_draft(self) -> bool:
        """The scene on screen is not the very one that is stored."""
        return bool(self.scenes) and self.scene is not self.stored

    @property
    def has_changed_scene(self) -> bool:
        """The scene on screen was edited, and not just played or looked at."""
        return self.has_draft and not self.scene.has_inputs_of(self.stored)

    @property
    def has_rearranged_scene(self) -> bool:
        """Its views were chosen, zoomed or resized."""
        if not self.has_draft:
            return False
        now, stored = self.scene, self.stored
        display = replace(now.display, lines_shown=stored.display.lines_shown)
        return (display, now.slide) != (stored.display, stored.slide)

    def showing(self, index: int) -> Document:
        return replace(self, scene=self.scenes[index], index=index)

    def with_scene_added(self, scene: Scene) -> Document:
        at, scene = self.index + 1 if self.scenes else 0, _rewound(scene)
        return Document(scene, (*self.scenes[:at], scene, *self.scenes[at:]), at)

    def with_scene_updated(self) -> Document:
        return self._storing(self.scene)

    def with_slide(self, slide: Slide) -> Document:
        """Store other words or views, without storing what was tried in the scene."""
        stored = self._storing(self.stored.with_slide(slide))
        return replace(stored, scene=self.scene.with_slide(slide))

    def with_scene_moved(self, old: int, new: int, chapter: str) -> Document:
        order, scenes, scene = list(range(len(self.scenes))), list(self.scenes), self.scene
        order.insert(new, order.pop(old))
        if chapter != scenes[old].slide.chapter:
            scenes[old] = replace(scenes[old], slide=replace(scenes[old].slide, chapter=chapter))
            if old == self.index:
                scene = replace(scene, slide=replace(scene.slide, chapter=chapter))
        return Document(scene, tuple(scenes[n] for n in order), order.index(self.index))

    def without_scene(self) -> Document:
        scenes = self.scenes[: self.index] + self.scenes[self.index + 1 :]
        if not scenes:
            return Document(replace(self.scene, slide=Slide()))
        return replace(self, scenes=scenes).showing(min(self.index, len(scenes) - 1))

    def _storing(self, scene: Scene) -> Document:
        scenes = (*self.scenes[: self.index], _rewound(scene), *self.scenes[self.index + 1 :])
        return replace(self, scenes=scenes)


def _rewound(scene: Scene) -> Scene:
    """Ready for the clicker to reveal and to play."""
    scene = replace(scene, display=replace(scene.display, lines_shown=1))
    return scene.at(0) if scene.slide.plays and scene.finished else scene
