"""What undo swaps, and the rules that keep work from being lost.

Unsaved work that leaves the screen is set aside. It keeps its recovery copy, can be brought back,
and is asked about before the window lets go of it. Bringing it back never undoes later work.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from lrviz.base.i18n import tr
from lrviz.state.document import Document
from lrviz.state.outline import place_of
from lrviz.state.scene import new_identity


@dataclass(frozen=True, eq=False)
class File:
    """Where a piece of work is saved, and how it was then."""

    path: Path | None = None
    fingerprint: str | None = None  # of the file, when this window last read or wrote it
    saved: Document | None = None
    is_recovered: bool = False
    identity: str = field(default_factory=new_identity)  # it stays through saving and undo

    def detached(self) -> File:
        """For work whose file has since been written over. It must be saved under a new name."""
        return File(is_recovered=True, identity=self.identity)


@dataclass(frozen=True, eq=False)
class Work:
    document: Document
    file: File
    is_change: bool = False  # the document is only the `change` to one scene of the file's lesson

    @property
    def unsaved(self) -> bool:
        saved = self.file.saved
        now = self.document
        if saved is None:
            return bool(now.scenes) or not now.scene.is_blank
        if now.scenes != saved.scenes:
            return True
        is_file_or_lesson = self.file.path is not None or bool(now.scenes)
        if is_file_or_lesson and now.notation != saved.notation:
            return True
        if now.scenes:
            is_saved_draft = now.index == saved.index and now.scene.is_set_up_like(saved.scene)
            return now.has_changed_scene and not is_saved_draft
        has_new_steps = self.file.path is not None and now.scene.run is not saved.scene.run
        return has_new_steps or not now.scene.has_inputs_of(saved.scene)

    @property
    def is_hand_made(self) -> bool:
        """Generated points and opened tables are not, as they can be had again."""
        scene = self.document.scene
        has_placed = scene.newest_dataset.parent is not None or bool(scene.probes)
        has_file = self.file.path is not None or self.file.is_recovered
        return has_placed or has_file or bool(self.document.scenes)

    def has_file_of(self, other: Work) -> bool:
        return self.file.identity == other.file.identity


@dataclass(frozen=True, eq=False)
class State:
    work: Work
    set_aside: tuple[Work, ...] = ()  # the newest last

    def with_document(self, document: Document) -> State:
        """The same work, gone on with."""
        return replace(self, work=Work(document, self.work.file))

    def leaving_scene(self, document: Document) -> State:
        """Another scene of the same lesson, or other points in this one, take the screen."""
        old = self.work
        set_aside = self.set_aside
        if old.document.has_changed_scene:
            set_aside += (Work(old.document.change, old.file, is_change=True),)
        return State(Work(document, old.file), set_aside)

    def leaving_for(self, work: Work) -> State:
        """Other work takes the screen."""
        old = self.work
        set_aside = self.set_aside
        if old.unsaved and old.is_hand_made:
            set_aside += (old,)
        return State(work, set_aside)

    def bringing_back(self) -> State:
        """The newest that was set aside. What it replaces goes to the end of the queue."""
        *others, newest = self.set_aside
        state = State(self.work)
        lesson = self.lesson_of(newest)
        if not newest.is_change:
            state = state.leaving_for(newest)
        elif lesson is None:
            state = state.leaving_for(Work(newest.document, File(is_recovered=True)))
        else:
            if lesson is not self.work:
                state = state.leaving_for(lesson)
                others = [work for work in others if work is not lesson]
            state = state.leaving_scene(lesson.document.with_change(newest.document))
        return State(state.work, (*state.set_aside, *others))

    def lesson_of(self, change: Work) -> Work | None:
        """The newest form of the lesson that a change belongs to. None if it has no scenes now."""
        candidates = [self.work, *self.set_aside]
        if change.file.saved:
            candidates.append(Work(change.file.saved, change.file))
        for work in candidates:
            if work.has_file_of(change) and not work.is_change:
                return work if work.document.scenes else None
        return None

    def describe(self, work: Work) -> str:
        """In a few words, for a list of what is set aside."""
        if work.is_change:
            lesson = self.lesson_of(work)
            index = lesson.document.index_of(work.document.stored) if lesson else None
            if lesson is None or index is None:
                return tr("a change to a deleted scene")
            number = place_of(lesson.document, index).number
            if number is None:
                return tr("a change to a hidden scene")
            return tr("a change to scene {number}", number=number)
        if work.file.path:
            return tr("changes to {name}", name=work.file.path.name)
        if work.document.scenes:
            return tr("a lesson")
        return tr("{count:,} points", count=len(work.document.scene.newest_dataset.points))

    def after_saving(self, file: File) -> State:
        """Work on that file knows what is saved now. Other work that had its path loses it."""

        def update(work: Work) -> Work:
            if work.file.identity == file.identity:
                return replace(work, file=file)
            if work.file.path == file.path:
                return replace(work, file=work.file.detached())
            return work

        return self.with_each_work(update)

    def with_each_work(self, change: Callable[[Work], Work]) -> State:
        return State(change(self.work), tuple(map(change, self.set_aside)))
