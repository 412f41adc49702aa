"""What undo swaps, and the one rule that keeps work from being lost.

Unsaved work that leaves the screen is set aside. It keeps its recovery copy, can be brought back,
and is asked about before the window lets go of it.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path

from lrviz.base.i18n import tr
from lrviz.state.document import Document


@dataclass(eq=False)
class File:
    """Where a piece of work is saved, and how it was then. All its undo states share one."""

    path: Path | None = None
    fingerprint: str | None = None  # of the file, when this window last read or wrote it
    saved: Document | None = None
    is_recovered: bool = False


@dataclass(frozen=True, eq=False)
class Work:
    document: Document
    file: File
    is_scene_only: bool = False  # set aside while the rest of its lesson stayed on screen

    @property
    def unsaved(self) -> bool:
        saved, now = self.file.saved, self.document
        if saved is None:
            return bool(now.scenes) or not now.scene.is_blank
        if now.scenes != saved.scenes:
            return True
        if now.scenes:
            return now.has_changed_scene and not now.scene.has_inputs_of(saved.scene)
        has_new_steps = self.file.path is not None and now.scene.run is not saved.scene.run
        return has_new_steps or not now.scene.has_inputs_of(saved.scene)

    @property
    def is_hand_made(self) -> bool:
        """Generated points and opened tables are not, as they can be had again."""
        scene, file = self.document.scene, self.file
        has_placed = scene.newest_dataset.parent or scene.probes
        return bool(has_placed or self.document.scenes or file.path or file.is_recovered)

    @property
    def description(self) -> str:
        if self.is_scene_only:
            return tr("a change to scene {number}", number=self.document.index + 1)
        if self.file.path:
            return tr("changes to {name}", name=self.file.path.name)
        if self.document.scenes:
            return tr("a lesson")
        return tr("{count:,} points", count=len(self.document.scene.newest_dataset.points))


@dataclass(frozen=True, eq=False)
class State:
    work: Work
    set_aside: tuple[Work, ...] = ()  # the newest last

    def with_document(self, document: Document) -> State:
        """The same work, gone on with."""
        return replace(self, work=Work(document, self.work.file))

    def leaving_for(self, work: Work) -> State:
        """Other work, or another scene of the same lesson, takes the screen."""
        old = self.work
        if work.file is old.file and work.document.scenes is old.document.scenes:
            kept = [replace(old, is_scene_only=True)] if old.document.has_changed_scene else []
        else:
            kept = [old] if old.unsaved and old.is_hand_made else []
        return State(work, (*self.set_aside, *kept))

    def bringing_back(self) -> State:
        """The newest that was set aside. What it replaces goes to the end of the queue."""
        *others, work = self.set_aside
        document, scenes = work.document, self.work.document.scenes
        if work.is_scene_only and work.file is self.work.file and scenes:
            stored = document.scenes[document.index]  # it may have been moved or deleted since
            index = (
                scenes.index(stored) if stored in scenes else min(document.index, len(scenes) - 1)
            )
            document = Document(document.scene, scenes, index)
        state = State(self.work).leaving_for(Work(document, work.file))
        return State(state.work, (*state.set_aside, *others))
