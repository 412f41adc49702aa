"""A document: the scene on screen, and the stored scenes of a lesson."""

from __future__ import annotations

from dataclasses import dataclass, replace

from lrviz.state.display import Slide
from lrviz.state.scene import Scene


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
        """The scene on screen differs from the stored one that it came from."""
        return bool(self.scenes) and self.scene is not self.stored

    @property
    def has_changed_scene(self) -> bool:
        """The scene on screen was edited, and not just played or looked at."""
        return self.has_draft and not self.scene.has_inputs_of(self.stored)

    def showing(self, index: int) -> Document:
        return replace(self, scene=self.scenes[index], index=index)

    def with_scene_added(self, scene: Scene) -> Document:
        at = self.index + 1 if self.scenes else 0
        return Document(scene, (*self.scenes[:at], scene, *self.scenes[at:]), at)

    def with_scene_updated(self) -> Document:
        return self._storing(self.scene)

    def with_scene_described(self, described: Scene) -> Document:
        """Store another caption or the like, without storing what was tried in the scene."""
        display = replace(self.scene.display, panel=described.display.panel)
        draft = replace(self.scene, slide=described.slide, display=display)
        return replace(self._storing(described), scene=draft)

    def with_scene_moved(self, by: int) -> Document:
        scenes = list(self.scenes)
        scenes.insert(self.index + by, scenes.pop(self.index))
        return replace(self, scenes=tuple(scenes), index=self.index + by)

    def without_scene(self) -> Document:
        scenes = self.scenes[: self.index] + self.scenes[self.index + 1 :]
        if not scenes:
            return Document(replace(self.scene, slide=Slide()))
        return replace(self, scenes=scenes).showing(min(self.index, len(scenes) - 1))

    def _storing(self, scene: Scene) -> Document:
        scenes = (*self.scenes[: self.index], scene, *self.scenes[self.index + 1 :])
        return replace(self, scenes=scenes)
