"""What undo swaps, and whether it has been saved."""

from dataclasses import dataclass
from pathlib import Path

from lrviz.core.document import Document


@dataclass(eq=False)
class File:
    """Where a piece of work is saved, and how it was then. All its states share one."""

    path: Path | None = None
    saved: "State | None" = None


@dataclass(frozen=True, eq=False)
class State:
    document: Document
    file: File
    # Stands for the user's edits of the working scene. None while there are none.
    edits: object = None

    def mark_saved(self, path: Path | None) -> None:
        self.file.path, self.file.saved = path, self

    @property
    def unsaved(self) -> bool:
        saved, now = self.file.saved, self.document
        if saved is None:
            return bool(now.scenes) or not now.scene.is_blank
        if now.scenes != saved.document.scenes:
            return True
        if now.scenes:  # only what was tried in the scene on screen is left to lose
            return self.edits is not None and self.edits is not saved.edits
        has_new_steps = self.file.path is not None and now.scene.run is not saved.document.scene.run
        return has_new_steps or self.edits is not saved.edits
