"""The state of one window, and undo. Everything else reads it and asks it for changes."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from lrviz.core.dataset import Dataset
from lrviz.core.document import Document
from lrviz.core.features import Model
from lrviz.core.scene import Place, Scene
from lrviz.core.settings import Value
from lrviz.core.text import Refusal
from lrviz.core.verdict import diverged
from lrviz.gui.intents import Gesture, Tool
from lrviz.gui.state import File, State


class _Swap(QUndoCommand):
    """The one undo command: it swaps the session's state with the one that it holds."""

    def __init__(self, session: "Session", other: State, *, keeps_view: bool = False) -> None:
        super().__init__()
        self._session, self._other, self._keeps_view = session, other, keeps_view

    def redo(self) -> None:
        session, staging = self._session, self._session.scene.staging
        session.state, self._other = self._other, session.state
        # Undoing a click must not also undo the zooming and the choice of panel since then.
        if self._keeps_view and session.scene.staging != staging:
            session.record(replace(session.scene, staging=staging))

    def undo(self) -> None:
        self.redo()


class Session(QObject):
    changed = Signal()
    deferred = Signal(object, object, object)  # work that fills the caches, `done` and `ended`

    def __init__(self, parent: QObject, document: Document) -> None:
        super().__init__(parent)
        self.state = State(document, File())
        self.state.mark_saved(None)
        self.playing = False
        self.notice = ""
        self.tool: Tool = "point"
        self.green = False
        self.pointed: Place | None = None
        self.history = QUndoStack(self)
        self.history.setUndoLimit(1000)
        self._gesture: Gesture | None = None
        self._pending: Mapping[str, Value] = {}  # settings whose points are being prepared

    @property
    def document(self) -> Document:
        return self.state.document

    @property
    def scene(self) -> Scene:
        return self.document.scene

    @property
    def path(self) -> Path | None:
        return self.state.file.path

    @property
    def unsaved(self) -> bool:
        return self.state.unsaved

    def load(self, document: Document, path: Path | None, *, unsaved: bool = False) -> None:
        self.history.clear()
        self.state = State(document, File(), object() if document.has_draft else None)
        if not unsaved:
            self.state.mark_saved(path)
        self._settle()

    # Changes that can be undone

    def edit(
        self,
        change: Callable[[Scene], Scene],
        gesture: Gesture | None = None,
        *,
        play: bool | None = None,
        file: File | None = None,
    ) -> bool:
        """Apply a change, or say why not. `play` starts or stops the run; None leaves it."""
        try:
            scene = change(self.scene)
        except Refusal as refusal:
            self.notify(str(refusal))
            return False
        if scene is not self.scene:
            state = State(replace(self.document, scene=scene), file or self.state.file, object())
            if self._continues(gesture):
                self.state = state
            else:
                self.history.push(
                    _Swap(self, state, keeps_view=scene.staging == self.scene.staging)
                )
            self._gesture, self.notice = gesture, ""
        self._set_playing(self.playing if play is None else play)
        self.changed.emit()
        return True

    def replace_points(self, dataset: Dataset) -> bool:
        """Other points are other work, which Save must not write over the old. A lesson goes on."""
        file = None if self.document.scenes else File()
        return self.edit(lambda scene: scene.with_dataset(dataset), play=False, file=file)

    def rearrange(self, document: Document) -> None:
        """Change the stored scenes, or go to one."""
        stored = document.scenes and not document.has_draft
        state = State(document, self.state.file, None if stored else self.state.edits or object())
        if (
            document.scenes is self.document.scenes
            and self.state.edits is None
            and not self.history.count()
        ):
            self.state = state  # paging through a lesson that nobody has touched
        else:
            self.history.push(_Swap(self, state))
        self._settle()

    def undo(self) -> None:
        self.history.undo()
        self._settle()

    def redo(self) -> None:
        self.history.redo()
        self._settle()

    def edit_points(self, change: Callable[[Dataset], Dataset], gesture: Gesture) -> None:
        scene, marked = self.scene, not self._continues(gesture)
        dataset = change(scene.dataset)
        if dataset is not scene.dataset:
            resume = scene.finished and not diverged(scene.run)
            self.edit(lambda s: s.with_points(dataset, marked=marked), gesture, play=resume or None)

    def set_probes(self, probes: tuple[Place, ...], gesture: Gesture) -> None:
        self.edit(lambda scene: replace(scene, probes=probes), gesture)

    def set_model(self, model: Model, gesture: Gesture | None = None) -> None:
        marked = not self._continues(gesture)
        self.edit(lambda s: s.with_model(model, playing=self.playing, marked=marked), gesture)

    def set_values(self, values: Mapping[str, Value], gesture: Gesture | None = None) -> None:
        scene, marked = self.scene, not self._continues(gesture)
        if not self._pending and not scene.is_slow_to_change(values):
            self.edit(lambda scene: scene.with_values(values, marked=marked), gesture)
            return
        wanted = self._pending = {**self._pending, **values}

        def apply(_: object) -> None:
            if wanted is self._pending:  # else a later request carries these values too
                self.edit(lambda scene: scene.with_values(wanted))

        def forget() -> None:
            if wanted is self._pending:
                self._pending = {}

        self.deferred.emit(lambda _: scene.with_values(wanted), apply, forget)

    # Changes that are no undo entries

    def record(self, scene: Scene) -> None:
        """Change the scene without a word: it is shown with the next change or frame."""
        self.state = replace(self.state, document=replace(self.document, scene=scene))

    def show(self, scene: Scene, *, playing: bool) -> None:
        """Steps, the cursor and the view."""
        if playing != self.playing or (scene.finished and not self.scene.finished):
            self.notice = ""  # it would hide the verdict
        self.record(scene)
        self._set_playing(playing)
        self.changed.emit()

    def stage(self, **changes: object) -> None:
        self.show(self.scene.staged(**changes), playing=self.playing)

    def seek(self, step: int) -> None:
        self.notice = ""
        self.show(self.scene.at(step), playing=False)

    def pause(self) -> None:
        self.seek(self.scene.step)

    def point_at(self, place: Place | None) -> None:
        if place != self.pointed:
            self.pointed = place
            self.changed.emit()

    def choose(self, tool: Tool, green: bool) -> None:
        self.tool, self.green = tool, green
        self.changed.emit()

    def notify(self, message: str) -> None:
        self.notice = message
        self.changed.emit()

    def confirm(self, message: str) -> None:
        """A notice that goes away by itself."""
        self.notify(message)
        QTimer.singleShot(4000, self, lambda: self.notify("") if self.notice == message else None)

    def _continues(self, gesture: Gesture | None) -> bool:
        return gesture is not None and gesture is self._gesture

    def _set_playing(self, playing: bool) -> None:
        scene = self.scene
        if playing and scene.at_last:
            try:
                scene.leg.design.check_trainable()
            except Refusal as refusal:
                self.notice, playing = str(refusal), False
        self.playing = playing and not scene.finished

    def _settle(self) -> None:
        self._gesture, self.playing, self.notice, self.pointed = None, False, "", None
        self._pending = {}
        self.changed.emit()
