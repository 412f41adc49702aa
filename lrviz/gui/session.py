"""The state of one window, and undo. Everything else reads it and asks it for changes."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from lrviz.core.dataset import Dataset
from lrviz.core.document import Document
from lrviz.core.features import Model
from lrviz.core.outcome import diverged
from lrviz.core.scene import Place, Scene
from lrviz.core.settings import Value
from lrviz.core.text import Refusal, tr
from lrviz.gui.intents import Gesture, Tool
from lrviz.gui.state import File, State, Work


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
        self.state = State(Work(document, File(saved=document)))
        self.version = 0  # counts the changes, so that a job can tell that its input is stale
        self.playing = False
        self.notice = ""
        self.warning = ""  # unlike a notice, it stays for as long as it is true
        self.tool: Tool = "point"
        self.green = False
        self.pointed: Place | None = None
        self.history = QUndoStack(self)
        self.history.setUndoLimit(1000)
        self._gesture: Gesture | None = None
        self._pending: Mapping[str, Value] = {}  # settings whose points are being prepared

    @property
    def document(self) -> Document:
        return self.state.work.document

    @property
    def scene(self) -> Scene:
        return self.document.scene

    @property
    def path(self) -> Path | None:
        return self.state.work.file.path

    @property
    def unsaved(self) -> bool:
        return self.state.work.unsaved

    @property
    def is_safe(self) -> bool:
        """Whether everything could be let go of without a question."""
        return not (self.unsaved or self.state.set_aside)

    def load(self, work: Work, set_aside: tuple[Work, ...] = ()) -> None:
        """Let go of everything else, undo included."""
        self.history.clear()
        self.state = State(work, set_aside)
        self._settle()

    def open(self, document: Document, path: Path | None, fingerprint: str | None = None) -> None:
        self.load(Work(document, File(path, fingerprint, document)))

    # Changes that can be undone

    def edit(
        self,
        change: Callable[[Scene], Scene],
        gesture: Gesture | None = None,
        *,
        play: bool | None = None,
        leaves: bool = False,
    ) -> bool:
        """Apply a change, or say why not. `play` starts or stops the run; None leaves it."""
        try:
            scene = change(self.scene)
        except Refusal as refusal:
            self.notify(str(refusal))
            return False
        if scene is not self.scene:
            document = replace(self.document, scene=scene)
            state = self.state.with_document(document)
            if leaves:  # Save must not write other work over the old, but a lesson goes on
                file = state.work.file if document.scenes else File()
                state = self.state.leaving_for(Work(document, file))
            self.version += 1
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
        return self.edit(lambda scene: scene.with_dataset(dataset), play=False, leaves=True)

    def rearrange(self, document: Document) -> None:
        """Change the stored scenes."""
        self._swap(self.state.with_document(document))

    def go_to(self, index: int) -> None:
        state = self.state.leaving_for(Work(self.document.showing(index), self.state.work.file))
        if self.history.count() or state.set_aside:
            self._swap(state)
        else:  # paging through a lesson that nobody has touched leaves nothing to undo
            self.state = state
            self._settle()

    def bring_back(self) -> None:
        self._swap(self.state.bringing_back())
        if self.document.has_changed_scene:
            self.notify(tr("To keep this change in the lesson, choose Scenes ▸ Update this scene."))

    def _swap(self, state: State) -> None:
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
        dataset = change(scene.newest_dataset)
        if dataset is not scene.newest_dataset:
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
        self.state = self.state.with_document(replace(self.document, scene=scene))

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

    def warn(self, message: str) -> None:
        if message != self.warning:
            self.warning = message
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
        self.version += 1
        self.changed.emit()
